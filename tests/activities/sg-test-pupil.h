/* A simulated pupil, who works through the path by gestures, under rules of their own. They know
 * nothing of the log or of how it is read. docs/needs.md describes them. */
#pragma once

#include "sg-test-path.h"

#include "ai/sg-evaluation.h"

typedef struct
{
  /* The refusal that they do not expect, or none. They never learn better. */
  SgReason ignores;
  GRand *rand;
  /* The chance that they look for the goal, and do not just try what they think is allowed. */
  double sight;
} Pupil;

/* Everyone's chances: of losing a path at a tile, and of a stray tap before a try. */
#define SLIP 0.04
#define STRAY 0.03
/* That of one who does not know that crossings are bridges. */
#define SWERVE 0.4

enum
{
  PATIENCE_IN_TRIES = 4
};

static inline gboolean
happens (const Pupil *self, double chance)
{
  return g_rand_double (self->rand) < chance;
}

static inline guint
roll (const Pupil *self, guint n)
{
  return (guint) g_rand_int_range (self->rand, 0, (int) n);
}

/* Where they think that a path ends: at a stop, on a tile, or nowhere. */
static inline SgSpot
trace_path (const Pupil *self, const SgPosition *position, SgLink link, SgSpotSet *crossed)
{
  for (guint n = 0; n < SG_N_PLACES && !sg_link_is_stop (link); n++)
    {
      SgPlace place = sg_port_place (link);
      SgFace face = position->faces[place];
      gboolean guesses = face == SG_FACE_DOWN
                         || happens (self, self->ignores == SG_REASON_NO_PATH ? SWERVE : SLIP);

      if (face == SG_FACE_DOWN && self->ignores != SG_REASON_FACE_DOWN)
        return SG_NOWHERE;
      *crossed |= sg_spots_of (sg_place_to_spot (place));
      if (self->ignores == SG_REASON_NO_STOP && happens (self, 0.3))
        return sg_place_to_spot (place);
      link = sg_board_link (
          sg_port (place, guesses ? (sg_port_edge (link) + 1 + roll (self, 7)) % SG_N_EDGES
                                  : sg_face_exit (face, sg_port_edge (link))));
    }
  return sg_link_is_stop (link) ? sg_link_to_stop (link) : SG_NOWHERE;
}

static inline SgSpotSet
list_flags (const Pupil *self, SgSide side)
{
  return self->ignores == SG_REASON_OTHER_SIDE
             ? sg_board_stops () & ~sg_board_squares () & ~sg_side_start (side)
             : sg_side_finish (side);
}

static inline SgSpotSet
list_ends (const Pupil *self, const SgPosition *position)
{
  SgSpotSet ends = sg_board_squares () | list_flags (self, position->mover) | sg_board_places ();

  if (self->ignores == SG_REASON_OWN_START)
    ends |= sg_side_start (position->mover);
  return self->ignores == SG_REASON_OCCUPIED ? ends : ends & ~sg_position_occupied (position);
}

static inline SgSpotSet
list_stones (const Pupil *self, const SgPosition *position)
{
  if (self->ignores == SG_REASON_NOT_YOUR_STONE)
    return sg_position_occupied (position) & ~sg_side_finish (position->mover);
  return self->ignores == SG_REASON_STONE_RESTING ? position->stones[position->mover]
                                                  : sg_position_runners (position, position->mover);
}

/* All that they think is allowed. A tile that was laid for them to turn stays on its place. */
static inline GArray *
list_believed (const Pupil *self, const SgPosition *position, SgPlace only)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SgMove));

  for (guint place = 0; place < SG_N_PLACES; place++)
    for (guint turn = 0;
         (only == SG_NOWHERE || place == only) && turn < sg_tile_n_rotations (position->swap_tile);
         turn++)
      {
        SgMove move = { place, sg_face (position->swap_tile, turn) };
        SgPosition laid = sg_position_with_face (position, move.place, move.face);

        SG_FOREACH_SPOT (stone, list_stones (self, position))
          for (guint i = 0; i < sg_stop_exits (stone)->n; i++)
            {
              SgSpotSet crossed = 0;

              move.from = stone;
              move.to = trace_path (self, &laid, sg_stop_exits (stone)->ports[i], &crossed);
              if (sg_spots_has (list_ends (self, position), move.to)
                  && (self->ignores == SG_REASON_MISSES_TILE
                      || sg_spots_has (crossed, sg_place_to_spot (place))))
                g_array_append_val (moves, move);
            }
      }
  return moves;
}

static inline gboolean
seems_right (const Pupil *self, const SgGoal *goal, SgGame *game, SgMove move, SgMove best)
{
  SgSide side = sg_game_get_position (game)->mover;

  if (goal->kind == SG_GOAL_PUZZLE && sg_spots_has (sg_side_finish (side), best.to))
    return sg_spots_has (list_flags (self, side), move.to);
  return move.to == best.to;
}

/* Half the time they reach for the stone before the tile. */
static inline void
make_gestures (const Pupil *self, SgController *board, SgMove move)
{
  if (happens (self, 0.5) && !sg_controller_pick (board, move.from))
    return;
  sg_controller_lay (board, move.place);
  if (sg_turn_get_choice (sg_controller_get_turn (board)).place != move.place)
    return;
  for (guint i = 0;
       i < SG_N_EDGES && sg_turn_get_choice (sg_controller_get_turn (board)).face != move.face; i++)
    sg_controller_rotate_right (board);
  if (sg_controller_pick (board, move.from))
    sg_controller_drop (board, move.from, move.to);
}

static inline void
try_move (const Pupil *self, SgSession *session, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  SgGame *game = get_game (session);
  SgMove best = goal->kind == SG_GOAL_PUZZLE ? sg_puzzle_find_move (goal, game) : goal->solution;
  g_autoptr (GArray) moves = list_believed (
      self, sg_game_get_position (game), step->laid.place == best.place ? best.place : SG_NOWHERE);
  g_autoptr (GArray) right = g_array_new (FALSE, FALSE, sizeof (SgMove));
  const GArray *choice;

  for (guint i = 0; i < moves->len; i++)
    if (seems_right (self, goal, game, g_array_index (moves, SgMove, i), best))
      g_array_append_val (right, g_array_index (moves, SgMove, i));
  choice = right->len > 0 && happens (self, self->sight) ? right : moves;
  if (sg_move_is_pass (best) || choice->len == 0)
    sg_controller_play (get_board (session), best);
  else
    make_gestures (self, get_board (session),
                   g_array_index (choice, SgMove, roll (self, choice->len)));
}

static inline void
try_once (const Pupil *self, SgSession *session)
{
  const SgStep *step = sg_tutor_get_step (get_tutor (session));
  const SgGoal *goal = sg_step_get_goal (step, 0);

  if (goal->kind != SG_GOAL_CHOICE && happens (self, STRAY))
    sg_controller_tap (get_board (session), roll (self, SG_SPOT_SWAP_TILE));
  else if (goal->kind == SG_GOAL_PREDICT)
    {
      SgPosition laid =
          step->laid.place != SG_NOWHERE
              ? sg_position_with_face (get_position (session), step->laid.place, step->laid.face)
              : *get_position (session);
      SgSpot end = trace_path (self, &laid, goal->route.crossings[0].in, &(SgSpotSet){ 0 });

      sg_controller_tap (get_board (session),
                         end != SG_NOWHERE ? end : (SgSpot) roll (self, SG_N_SQUARES));
    }
  /* They do as an arrow or the words say, forbidden or not. */
  else if ((goal->kind != SG_GOAL_MOVE && goal->kind != SG_GOAL_PUZZLE)
           || (step->arrow && happens (self, self->sight)))
    solve_step (session);
  else
    try_move (self, session, step);
}

/* After some tries they press Show Me, and copy it. */
static inline void
do_task (const Pupil *self, SgSession *session)
{
  SgTutor *tutor = get_tutor (session);
  const SgStep *step = sg_tutor_get_step (tutor);

  sg_controller_set_delay (get_board (session), 0);
  for (guint n = 0; sg_tutor_get_step (tutor) == step && sg_tutor_get_state (tutor) != SG_STEP_DONE;
       n++)
    {
      if (sg_tutor_get_state (tutor) == SG_STEP_MISSED)
        sg_tutor_try_again (tutor);
      if (n < PATIENCE_IN_TRIES + sg_step_get_goal (step, 0)->n_turns)
        try_once (self, session);
      else
        {
          watch_solution (session);
          solve_step (session);
        }
    }
}

/* How near it brings them to what they take for a flag. */
static inline int
weigh_move (const Pupil *self, SgSide side, SgMove move)
{
  if (sg_spots_has (list_flags (self, side), move.to))
    return G_MAXINT;
  return sg_spot_is_stop (move.to) ? sg_move_rows_gained (side, move) : 0;
}

static inline SgMove
choose_in_game (const Pupil *self, SgSide side, const SgMove *moves, guint n)
{
  guint first = roll (self, n);
  SgMove best = moves[first];

  if (happens (self, self->sight))
    for (guint i = 1; i < n; i++)
      if (weigh_move (self, side, moves[(first + i) % n]) > weigh_move (self, side, best))
        best = moves[(first + i) % n];
  return best;
}

/* After some tries they follow the dots. A stray finger may also let the stone go anywhere. */
static inline void
take_turn (const Pupil *self, SgSession *session)
{
  SgGame *game = get_game (session);
  const SgPosition position = *sg_game_get_position (game);
  guint cursor = sg_game_get_cursor (game);
  SgMoveList legal;

  for (guint n = 0; n < PATIENCE_IN_TRIES && sg_game_get_cursor (game) == cursor; n++)
    {
      g_autoptr (GArray) moves = list_believed (self, &position, SG_NOWHERE);
      SgMove move;

      if (moves->len == 0)
        break;
      move = choose_in_game (self, position.mover, &g_array_index (moves, SgMove, 0), moves->len);
      if (happens (self, STRAY))
        move.to = roll (self, SG_SPOT_SWAP_TILE);
      if (happens (self, STRAY))
        sg_controller_tap (get_board (session), roll (self, SG_SPOT_SWAP_TILE));
      else
        make_gestures (self, get_board (session), move);
    }
  if (sg_game_get_cursor (game) > cursor)
    return;
  sg_position_list_moves (&position, &legal);
  sg_controller_play (get_board (session),
                      sg_move_is_pass (legal.moves[0])
                          ? SG_PASS
                          : choose_in_game (self, position.mover, legal.moves, legal.n));
}

/* One game, won or lost, with the settings as they come. The animal's moves are asked for here, so
 * that nothing waits for a thread. */
static inline void
play_animal (const Pupil *self, SgSession *session, const SgStation *station)
{
  SgGame *game;

  sg_open (session, "animal", station->id);
  sg_challenge_play (sg_get_shown (session));
  game = get_game (session);
  set_covered (session, TRUE);
  while (sg_game_get_status (game) == SG_STATUS_PLAYING)
    if (sg_game_get_mover_rung (game) == 0)
      take_turn (self, session);
    else
      {
        SgQuestion question =
            sg_game_make_question (game, sg_game_get_mover_rung (game), g_rand_int (self->rand));

        sg_controller_enact_move (get_board (session), sg_computer_choose (&question));
      }
  go_home (session);
  set_covered (session, FALSE);
}

/* The present player does so many tasks of the path, from its station `first`, and plays each
 * animal that those lead to. */
static inline void
walk_path (const Pupil *self, SgSession *session, guint first, guint n_tasks)
{
  SgJourney *journey = sg_session_get_learner (session)->journey;

  for (guint i = first;
       n_tasks > 0 || sg_journey_get_station (journey, i)->kind == SG_STATION_ANIMAL; i++)
    {
      const SgStation *station = sg_journey_get_station (journey, i);

      if (station->kind == SG_STATION_ANIMAL)
        play_animal (self, session, station);
      for (guint task = 0;
           station->kind != SG_STATION_ANIMAL && task < station->size && n_tasks > 0;
           task++, n_tasks--)
        {
          if (station->kind == SG_STATION_LESSON)
            show_lesson (session, sg_lesson_get_step (station->lesson, task));
          else if (task == 0)
            sg_open (session, station->kind == SG_STATION_DRILL ? "drill" : "round", station->id);
          else
            sg_tutor_go_on (get_tutor (session));
          do_task (self, session);
        }
    }
}
