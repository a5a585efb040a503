/* Runs a lesson's steps. */
#include "learn/sg-tutor.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "game/sg-setup-text.h"
#include "learn/sg-puzzle.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

/* Everything that starts afresh with each attempt at a step. */
typedef struct
{
  SgTurn *turn;
  SgHint *hint;
  SgSetup *setup;
  SgTutorState state;
  guint goal_index;
  /* Whether the tutor is playing the learner's part too. */
  gboolean showing;

  SgSpotSet found;
  SgSpot wrong;
  guint n_wrong;
  /* The mistake's name, still to be translated. */
  const char *fault;
  SgPointAnswer point_answer;
} Attempt;

struct _SgTutor
{
  GObject parent_instance;

  SgCourse *course;
  const SgStep *step;
  Attempt attempt;
};

G_DEFINE_FINAL_TYPE (SgTutor, sg_tutor, G_TYPE_OBJECT)

enum
{
  OPENED,
  MOVED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (SgTutor *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static SgGame *
get_game (SgTutor *self)
{
  return sg_turn_get_game (self->attempt.turn);
}

static void
meet_goal (SgTutor *self)
{
  Attempt *attempt = &self->attempt;

  attempt->fault = NULL;
  if (attempt->goal_index + 1 == self->step->goals->len)
    {
      attempt->state = SG_TUTOR_DONE;
      /* Being shown a lesson is learning it, but being shown a puzzle is not solving it. */
      if (!attempt->showing || sg_tutor_get_goal (self)->kind != SG_GOAL_PUZZLE)
        sg_course_finish (self->course, self->step);
      return;
    }
  attempt->goal_index++;
  attempt->state = attempt->showing || sg_tutor_get_goal (self)->kind == SG_GOAL_REPLY
                       ? SG_TUTOR_WAITING
                       : SG_TUTOR_ASKING;
}

static void
on_moved (SgTutor *self)
{
  const SgGoal *goal = sg_tutor_get_goal (self);

  if (goal->kind == SG_GOAL_REFUSAL)
    self->attempt.fault = N_("That move is allowed. This time, try the one that is not.");
  else
    self->attempt.fault =
        (goal->kind == SG_GOAL_PUZZLE ? sg_puzzle_find_fault
                                      : sg_goal_find_fault) (goal, get_game (self));
  if (self->attempt.fault != NULL)
    self->attempt.state = SG_TUTOR_MISSED;
  else if (goal->kind == SG_GOAL_PUZZLE
           && sg_game_get_status (get_game (self)) == SG_STATUS_PLAYING)
    self->attempt.state = self->attempt.showing || sg_game_get_cursor (get_game (self)) % 2 == 1
                              ? SG_TUTOR_WAITING
                              : SG_TUTOR_ASKING;
  else
    meet_goal (self);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
on_refused (SgTutor *self)
{
  if (sg_turn_get_refusal (self->attempt.turn)->reason == sg_tutor_get_goal (self)->reason)
    meet_goal (self);
}

static gboolean
is_chosen (SgTutor *self)
{
  g_auto (GStrv) made = sg_setup_list_choices (self->attempt.setup);

  for (GStrv accepted = sg_tutor_get_goal (self)->accepted; *accepted != NULL; accepted++)
    if (g_strv_contains ((const char *const *) made, *accepted))
      return TRUE;
  return FALSE;
}

static void
on_setup_changed (SgTutor *self)
{
  self->attempt.point_answer = SG_POINT_CHANGED;
  if (is_chosen (self))
    meet_goal (self);
  else
    {
      self->attempt.state = SG_TUTOR_ASKING;
      self->attempt.fault =
          N_("You may choose that in a game, but this step asks for something else.");
    }
  emit_changed (self);
}

static void
end_attempt (SgTutor *self)
{
  Attempt *attempt = &self->attempt;

  if (attempt->turn != NULL)
    {
      g_signal_handlers_disconnect_by_data (get_game (self), self);
      g_signal_handlers_disconnect_by_data (attempt->turn, self);
      g_object_unref (attempt->hint);
      g_object_unref (attempt->turn);
    }
  if (attempt->setup != NULL)
    {
      g_signal_handlers_disconnect_by_data (attempt->setup, self);
      g_object_unref (attempt->setup);
    }
  *attempt = (Attempt){ .wrong = SG_NOWHERE };
}

static void
begin_setup (SgTutor *self)
{
  self->attempt.setup = sg_setup_new ();
  for (GStrv given = sg_tutor_get_goal (self)->given; *given != NULL; given++)
    if (!sg_setup_choose (self->attempt.setup, *given))
      g_critical ("Step %s is given the unknown choice %s", self->step->id, *given);
  sg_signal_follow (self->attempt.setup, "changed", on_setup_changed, self);
}

static void
begin_game (SgTutor *self)
{
  const SgStep *step = self->step;
  g_autoptr (GRand) rand = sg_rand_new (step->seed);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&step->position, NULL, rand);

  for (guint i = 0; i < step->history->len; i++)
    if (sg_game_play (game, g_array_index (step->history, SgMove, i)).reason != SG_REASON_NONE)
      g_critical ("Move %u in the history of step %s is not legal", i + 1, step->id);
  self->attempt.turn = sg_turn_new (game);
  self->attempt.hint = sg_hint_new (self->attempt.turn, 0);
  sg_turn_set_assist (self->attempt.turn, step->assist);
  sg_signal_follow (game, "moved", on_moved, self);
  sg_signal_follow (self->attempt.turn, "refused", on_refused, self);
  sg_signal_follow (self->attempt.turn, "changed", emit_changed, self);
}

static void
sg_tutor_dispose (GObject *object)
{
  end_attempt (SG_TUTOR (object));
  g_clear_object (&SG_TUTOR (object)->course);
  G_OBJECT_CLASS (sg_tutor_parent_class)->dispose (object);
}

static void
sg_tutor_class_init (SgTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_tutor_dispose;
  signals[OPENED] = sg_signal_new ("opened", SG_TYPE_TUTOR, G_TYPE_NONE);
  signals[MOVED] = sg_signal_new ("moved", SG_TYPE_TUTOR, G_TYPE_NONE);
  signals[CHANGED] = sg_signal_new ("changed", SG_TYPE_TUTOR, G_TYPE_NONE);
}

static void
sg_tutor_init (SgTutor *self)
{
}

SgTutor *
sg_tutor_new (SgCourse *course)
{
  SgTutor *self = g_object_new (SG_TYPE_TUTOR, NULL);

  self->course = g_object_ref (course);
  sg_tutor_open (self, sg_lesson_get_step (sg_course_get_lesson (course, 0), 0));
  return self;
}

void
sg_tutor_open (SgTutor *self, const SgStep *step)
{
  end_attempt (self);
  self->step = step;
  if (sg_tutor_get_goal (self)->kind == SG_GOAL_CHOICE)
    begin_setup (self);
  else
    begin_game (self);
  g_signal_emit (self, signals[OPENED], 0);
  emit_changed (self);
}

const SgStep *
sg_tutor_get_step (SgTutor *self)
{
  return self->step;
}

const SgGoal *
sg_tutor_get_goal (SgTutor *self)
{
  return sg_step_get_goal (self->step, self->attempt.goal_index);
}

SgTutorState
sg_tutor_get_state (SgTutor *self)
{
  return self->attempt.state;
}

SgTurn *
sg_tutor_get_turn (SgTutor *self)
{
  return self->attempt.turn;
}

SgSetup *
sg_tutor_get_setup (SgTutor *self)
{
  return self->attempt.setup;
}

gboolean
sg_tutor_wants_move (SgTutor *self)
{
  SgGoalKind kind = sg_tutor_get_goal (self)->kind;

  return self->attempt.state == SG_TUTOR_ASKING
         && (kind == SG_GOAL_MOVE || kind == SG_GOAL_REFUSAL || kind == SG_GOAL_PUZZLE);
}

/* The next tap that brings the half-made move nearer to `target`. A tap on the tile turns it. */
static SgSpot
lead_towards (SgTurn *turn, SgMove target)
{
  SgMove choice = sg_turn_get_choice (turn);

  if (target.place != SG_NOWHERE
      && (choice.place != target.place
          || (target.face != SG_FACE_DOWN && choice.face != target.face)))
    return sg_place_to_spot (target.place);
  if (choice.from != target.from
      && (target.to == SG_NOWHERE || choice.to == target.to || choice.from != SG_NOWHERE
          || !sg_turn_get_assist (turn)))
    return target.from;
  return target.to;
}

/* A point that the goal is about: a locked one, or one that the first accepted choice adds. */
static SgSpot
find_point (SgTutor *self)
{
  const char *accepted = sg_tutor_get_goal (self)->accepted[0];
  SgPosition position = sg_setup_get_position (self->attempt.setup);
  SgSpotSet points = 0;

  if (accepted == NULL)
    return sg_side_point (position.mover, 0);
  if (strstr (accepted, "-points=") == NULL
      || !sg_spots_parse (strchr (accepted, '=') + 1, &points))
    return SG_NOWHERE;
  return sg_spots_first (points & ~sg_position_occupied (&position));
}

/* What to tap next on the board, or SG_NOWHERE if the next thing is a button. */
static SgSpot
find_next_tap (SgTutor *self)
{
  const SgGoal *goal = sg_tutor_get_goal (self);
  SgTurn *turn = self->attempt.turn;
  SgMove target = goal->solution;

  if (goal->kind == SG_GOAL_CHOICE)
    return find_point (self);
  if (goal->kind == SG_GOAL_TAP || goal->kind == SG_GOAL_PREDICT)
    return sg_spots_first (goal->spots & ~self->attempt.found);
  if (goal->kind == SG_GOAL_MOVE)
    sg_goal_solve (goal, get_game (self), sg_turn_get_choice (turn), &target);
  return sg_move_equal (target, SG_PASS) ? SG_NOWHERE : lead_towards (turn, target);
}

SgTutorMarks
sg_tutor_get_marks (SgTutor *self)
{
  const Attempt *attempt = &self->attempt;
  const SgGoal *goal = sg_tutor_get_goal (self);
  gboolean done = attempt->state == SG_TUTOR_DONE;
  SgTutorMarks marks = { done ? 0 : self->step->rings, attempt->found, attempt->wrong, SG_NOWHERE,
                         goal->route };

  if (self->step->arrow && attempt->state == SG_TUTOR_ASKING)
    marks.arrow = find_next_tap (self);
  if (attempt->hint != NULL)
    marks.rings |= sg_hint_get_rings (attempt->hint);
  /* Each wrong guess gives one more tile of the path away. */
  if (!done && !self->step->arrow && attempt->n_wrong + 1 < marks.guide.n_crossings)
    marks.guide.n_crossings = attempt->n_wrong + 1;
  return marks;
}

gboolean
sg_tutor_is_correcting (SgTutor *self)
{
  const Attempt *attempt = &self->attempt;

  if (attempt->state == SG_TUTOR_DONE)
    return FALSE;
  return attempt->fault != NULL || attempt->point_answer != SG_POINT_CHANGED
         || (attempt->turn != NULL && sg_turn_get_refusal (attempt->turn) != NULL);
}

/* What the board or the editor itself has to say to the last action. */
static char *
dup_answer (SgTutor *self)
{
  const Attempt *attempt = &self->attempt;

  if (attempt->point_answer != SG_POINT_CHANGED)
    return g_strdup (sg_words_point_answer (attempt->point_answer));
  if (attempt->setup != NULL && !sg_setup_is_complete (attempt->setup))
    return sg_words_missing (attempt->setup);
  if (attempt->fault != NULL)
    return g_strdup (_(attempt->fault));
  if (attempt->turn != NULL && sg_turn_get_refusal (attempt->turn) != NULL)
    return g_strdup (sg_words_refusal (sg_turn_get_refusal (attempt->turn)->reason));
  return NULL;
}

char *
sg_tutor_dup_feedback (SgTutor *self)
{
  const SgStep *step = self->step;
  SgTurn *turn = self->attempt.turn;
  g_autofree char *answer = dup_answer (self);
  g_autofree char *hint = turn != NULL ? sg_hint_dup_text (self->attempt.hint) : NULL;

  if (self->attempt.state == SG_TUTOR_DONE)
    return answer != NULL                ? g_strconcat (answer, "\n", _(step->praise), NULL)
                                         : g_strdup (_(step->praise));
  if (answer != NULL)
    return step->hint != NULL                ? g_strconcat (answer, "\n", _(step->hint), NULL)
                                             : g_steal_pointer (&answer);
  if (hint != NULL)
    return g_steal_pointer (&hint);
  if (turn != NULL && sg_game_get_cursor (get_game (self)) > step->history->len)
    if (sg_turn_get_phase (turn) == SG_PHASE_START && !sg_turn_tapped_too_early (turn))
      return sg_words_headline (get_game (self));
  if (sg_tutor_wants_move (self)
      && (sg_turn_get_phase (turn) > SG_PHASE_START || sg_turn_tapped_too_early (turn)))
    return g_strdup (sg_words_advice (turn));
  return NULL;
}

static const char *
name_wrong_tap (SgTutor *self, SgSpot spot)
{
  const SgPosition *position = sg_game_get_position (get_game (self));
  const SgGoal *goal = sg_tutor_get_goal (self);
  SgSide owner = sg_position_owner (position, spot);

  if (goal->kind == SG_GOAL_PREDICT && goal->spots == sg_spots_of (goal->route.to))
    return sg_spot_is_place (spot)
        ? N_("A stone never stops on a tile. Follow the path further.")
        : N_("The path does not end there. Follow it with your finger, and go straight on at crossings.");
  if (spot == SG_SPOT_SWAP_TILE)
    return N_("Not that one: that is the tile in the circle.");
  if (sg_spot_is_place (spot))
    return position->faces[sg_spot_to_place (spot)] == SG_FACE_DOWN
        ? N_("Not that one: that is a face-down tile.")
        : N_("Not that one: that is a face-up tile.");
  if (owner != SG_SIDE_NONE)
    return owner == position->mover ? N_("Not that one: that is one of your own stones.")
                                    : N_("Not that one: that is another player’s stone.");
  if (sg_stop_side (spot) == SG_SIDE_NONE)
    return N_("Not that one: that is an empty square.");
  if (sg_stop_side (spot) == position->mover)
    return N_("Not that one: that is one of your start points.");
  return sg_spots_has (sg_side_finish (position->mover), spot)
      ? N_("Not that one: that is one of your finish points.")
      : N_("Not that one: that point is on another side.");
}

static void
tap_thing (SgTutor *self, SgSpot spot)
{
  const SgGoal *goal = sg_tutor_get_goal (self);
  Attempt *attempt = &self->attempt;
  gboolean right = sg_spots_has (goal->spots, spot);

  attempt->wrong = right ? SG_NOWHERE : spot;
  attempt->fault = right ? NULL : name_wrong_tap (self, spot);
  attempt->n_wrong += !right;
  attempt->found |= goal->spots & sg_spots_of (spot);
  if (sg_spots_count (attempt->found) == goal->n_taps)
    meet_goal (self);
  emit_changed (self);
}

static void
tap_point (SgTutor *self, SgSpot spot)
{
  Attempt *attempt = &self->attempt;
  SgPointAnswer answer = sg_setup_tap_point (attempt->setup, spot);

  if (answer == SG_POINT_CHANGED)
    return;
  attempt->point_answer = answer;
  if (answer == SG_POINT_LOCKED && sg_tutor_get_goal (self)->accepted[0] == NULL)
    meet_goal (self);
  emit_changed (self);
}

void
sg_tutor_tap (SgTutor *self, SgSpot spot)
{
  if (self->attempt.state == SG_TUTOR_MISSED)
    sg_tutor_try_again (self);
  else if (self->attempt.state != SG_TUTOR_ASKING)
    return;
  else if (self->attempt.setup != NULL)
    tap_point (self, spot);
  else if (sg_tutor_wants_move (self))
    sg_turn_tap (self->attempt.turn, spot);
  else
    tap_thing (self, spot);
}

void
sg_tutor_proceed (SgTutor *self)
{
  SgMove move;

  if (self->attempt.state != SG_TUTOR_WAITING)
    return;
  if (sg_tutor_get_goal (self)->kind == SG_GOAL_PUZZLE)
    sg_game_play (get_game (self), sg_puzzle_find_move (sg_tutor_get_goal (self), get_game (self)));
  else if (sg_goal_solve (sg_tutor_get_goal (self), get_game (self), SG_ANY_MOVE, &move))
    sg_game_play (get_game (self), move);
  else
    g_critical ("No move meets goal %u of step %s", self->attempt.goal_index + 1, self->step->id);
}

gboolean
sg_tutor_can_hint (SgTutor *self)
{
  return sg_tutor_get_goal (self)->kind == SG_GOAL_PUZZLE && sg_tutor_wants_move (self)
         && sg_hint_can_ask (self->attempt.hint);
}

void
sg_tutor_hint (SgTutor *self)
{
  if (sg_tutor_can_hint (self))
    sg_hint_give (self->attempt.hint,
                  sg_puzzle_find_move (sg_tutor_get_goal (self), get_game (self)));
}

void
sg_tutor_try_again (SgTutor *self)
{
  sg_tutor_open (self, self->step);
}

void
sg_tutor_show_me (SgTutor *self)
{
  const guint most_taps = 2 * SG_N_EDGES;
  const SgGoal *goal = sg_step_get_goal (self->step, 0);

  sg_tutor_try_again (self);
  self->attempt.showing = TRUE;
  if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_PUZZLE)
    {
      self->attempt.state = SG_TUTOR_WAITING;
      sg_tutor_proceed (self);
    }
  else if (goal->kind == SG_GOAL_CHOICE && goal->accepted[0] != NULL)
    sg_setup_choose (self->attempt.setup, goal->accepted[0]);
  else if (goal->reason == SG_REASON_CAN_MOVE)
    sg_turn_pass (self->attempt.turn);
  else
    for (guint i = 0; i < most_taps && self->attempt.state == SG_TUTOR_ASKING; i++)
      {
        SgSpot spot = find_next_tap (self);

        if (spot != SG_NOWHERE)
          sg_tutor_tap (self, spot);
        else
          sg_turn_play (self->attempt.turn);
      }
}

gboolean
sg_tutor_can_go (SgTutor *self, int direction)
{
  return sg_course_get_neighbour (self->course, self->step, direction) != NULL
         && (direction < 0 || sg_tutor_get_goal (self)->kind == SG_GOAL_PUZZLE
             || sg_course_is_finished (self->course, self->step));
}

void
sg_tutor_go (SgTutor *self, int direction)
{
  if (sg_tutor_can_go (self, direction))
    sg_tutor_open (self, sg_course_get_neighbour (self->course, self->step, direction));
}
