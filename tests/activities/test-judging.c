/* A board judges the move that it was shown; and in a timed game it gives nothing else away. */
#include "../gestures/sg-test-gestures.h"

#include "activities/editor/sg-move-checker.h"
#include "play/sg-scene-words.h"

/* The stone on s2 has no move. */
#define ONE_STUCK ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. E s1,s2/-/n1,n5/- s standard"

static SgGame *
new_game (const SgPosition *position, gboolean timed)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgGame *game = sg_game_new_shuffled (position, NULL, rand);

  sg_game_get_info (game)->timed.on = timed;
  return game;
}

static Table *
new_table (const SgPosition *position, gboolean assist, gboolean timed)
{
  g_autoptr (SgGame) game = new_game (position, timed);
  g_autoptr (SgController) controller = g_object_new (SG_TYPE_CONTROLLER, NULL);

  sg_controller_set_assist (controller, assist);
  sg_controller_begin (controller, game);
  return table_new_for (controller);
}

static SgTurn *
turn_of (const Table *table)
{
  return sg_controller_get_turn (table->controller);
}

/* One of the known positions in which the mover has a move. */
static SgPosition
pick_position (GPtrArray *rows, GRand *rand)
{
  for (;;)
    {
      SgPosition position =
          sg_test_position (((GStrv) rows->pdata[g_rand_int_range (rand, 0, (int) rows->len)])[1]);
      SgMoveList legal;

      sg_position_list_moves (&position, &legal);
      if (legal.n > 0 && !sg_move_is_pass (legal.moves[0]))
        return position;
    }
}

static SgSpot
pick_spot (SgSpotSet spots, GRand *rand)
{
  int skipped = g_rand_int_range (rand, 0, (int) sg_spots_count (spots));

  SG_FOREACH_SPOT (spot, spots)
    if (skipped-- == 0)
      return spot;
  g_assert_not_reached ();
}

/* A legal move that ends on a free stop, or the same with another stone, end or place. */
static SgMove
pick_try (const SgPosition *position, GRand *rand)
{
  SgSpotSet empty = sg_board_stops () & ~sg_position_occupied (position);
  SgMove move = sg_test_random_move (position, rand);
  int change = g_rand_int_range (rand, 0, 6);

  if (change < 2)
    move.from = pick_spot (position->stones[position->mover], rand);
  else if (change == 2)
    move.from = pick_spot (sg_position_occupied (position), rand);
  else if (change == 3)
    move.place = g_rand_int_range (rand, 0, SG_N_PLACES);
  if (change == 4 || !sg_spots_has (empty, move.to))
    move.to = pick_spot (empty, rand);
  return move;
}

static void
lay (Table *table, SgMove move)
{
  sg_controller_lay (table->controller, move.place);
  for (guint i = 0; i < SG_N_EDGES && choice_of (table).face != move.face; i++)
    sg_controller_rotate_left (table->controller);
}

static void
tap (Table *table, SgSpot spot)
{
  touch (table, sg_stop_centre (spot));
}

/* By taps, with the tile or the stone first; or by a drag, with a tap if the stone stayed behind.
 */
static void
show_move (Table *table, SgMove move, GRand *rand)
{
  int order = g_rand_int_range (rand, 0, 3);
  const SgPosition *position = sg_game_get_position (game_of (table));
  gboolean is_own = sg_spots_has (sg_position_runners (position, position->mover), move.from);

  if (order == 0)
    {
      sg_controller_tap (table->controller, SG_SPOT_SWAP_TILE);
      tap (table, move.from);
    }
  lay (table, move);
  /* With a stone in hand, a tap on a rival's asks to go there. */
  if (order == 2 || (order == 1 && !is_own && choice_of (table).from != SG_NOWHERE))
    drag (table, sg_stop_centre (move.from), sg_stop_centre (move.to));
  else if (order == 1)
    tap (table, move.from);
  if (!sg_game_has_moves (game_of (table)) && (order != 2 || !is_own))
    tap (table, move.to);
}

static gboolean
draws (const SgScene *scene, const SgRoute *route)
{
  for (guint i = 0; i < scene->n_trails; i++)
    if (sg_route_equal (&scene->trails[i].route, route))
      return TRUE;
  return FALSE;
}

static void
test_stuck_stone (void)
{
  SgPosition position = sg_test_position (ONE_STUCK);
  g_autoptr (SgGame) game = new_game (&position, FALSE);
  g_autoptr (SgMoveChecker) checker = sg_move_checker_new (game);
  g_autoptr (Table) table = table_new_for (sg_move_checker_get_controller (checker));

  lay (table, sg_test_move ("E2@16:s1-c1"));
  sg_test_tap (table->controller, "s2 c1");
  sg_test_assert_says (checker, "headline", "No, that is not allowed");
  g_assert_cmpuint (table->scene.n_trails, >, 0);
  for (guint i = 0; i < table->scene.n_trails; i++)
    g_assert_cmpuint (table->scene.trails[i].route.from, ==, sg_test_spot ("s2"));
  sg_test_tap (table->controller, "s1 c1");
  sg_test_assert_says (checker, "headline", "Yes");

  /* An end alone is no move. */
  sg_move_checker_restart (checker);
  lay (table, sg_test_move ("E2@16:s1-c1"));
  sg_test_tap (table->controller, "c1 c1");
  g_assert_false (sg_test_is (checker, "allowed") || sg_test_is (checker, "refused"));
  sg_test_assert_says (checker, "advice", "First tap the stone");
}

/* Each try follows whatever the one before has left on the board. */
static void
test_checker_agrees_with_the_judge (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");
  guint n_verdicts[SG_N_REASONS] = { 0 };

  for (guint seed = 0; seed < 300; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = pick_position (rows, rand);
      g_autoptr (SgGame) game = new_game (&position, FALSE);
      g_autoptr (SgMoveChecker) checker = sg_move_checker_new (game);
      g_autoptr (Table) table = table_new_for (sg_move_checker_get_controller (checker));

      for (guint i = 0; i < 10; i++)
        {
          SgMove move = pick_try (&position, rand);
          SgVerdict verdict = sg_judge_move (&position, move);

          if (sg_game_has_moves (game_of (table)))
            sg_move_checker_restart (checker);
          show_move (table, move, rand);
          n_verdicts[verdict.reason]++;
          g_assert_cmpint (sg_test_is (checker, "allowed"), ==, verdict.reason == SG_REASON_NONE);
          if (sg_game_has_moves (game_of (table)))
            g_assert_true (sg_move_equal (sg_game_get_move (game_of (table), 0), move));
          else if (verdict.reason == SG_REASON_NONE)
            g_assert_true (sg_move_equal (choice_of (table), move));
          else
            g_assert_cmpint (sg_turn_get_refusal (turn_of (table))->reason, ==, verdict.reason);
          for (guint j = 0; j < verdict.n_routes; j++)
            g_assert_true (draws (&table->scene, &verdict.routes[j]));
        }
    }
  g_assert_cmpuint (n_verdicts[SG_REASON_NONE], >, 0);
  g_assert_cmpuint (n_verdicts[SG_REASON_NOT_YOUR_STONE], >, 0);
  g_assert_cmpuint (n_verdicts[SG_REASON_FACE_DOWN], >, 0);
  g_assert_cmpuint (n_verdicts[SG_REASON_NO_PATH], >, 0);
}

/* Games and lessons, which have one kind of turn with dots and one without. */
static void
test_no_other_stone_is_played (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");
  guint n_refused = 0;

  for (guint seed = 0; seed < 1500; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = pick_position (rows, rand);
      gboolean assist = g_rand_boolean (rand);
      g_autoptr (Table) table = new_table (&position, assist, FALSE);
      SgMove move = sg_test_random_move (&position, rand);
      SgStop stone = pick_spot (sg_position_runners (&position, position.mover), rand);

      if (stone == move.from || move.from == move.to)
        continue;
      lay (table, move);
      if (g_rand_boolean (rand))
        sg_turn_choose (turn_of (table), move);
      if (g_rand_boolean (rand))
        sg_controller_pick (table->controller, stone);
      else
        tap (table, stone);
      n_refused += sg_turn_get_refusal (turn_of (table)) != NULL;
      tap (table, move.to);
      g_assert_false (sg_game_has_moves (game_of (table)));
      /* A dot that is tapped shows whose road it ends, and that road may then be played. */
      if (assist)
        continue;
      tap (table, move.to);
      if (sg_game_has_moves (game_of (table)))
        g_assert_cmpuint (sg_game_get_move (game_of (table), 0).from, ==, stone);
    }
  g_assert_cmpuint (n_refused, >, 0);
}

/* All that the board marks, and all that is said of the half-made move but the tile's own paths. */
static char *
dup_answer (Table *table)
{
  const SgScene *scene = &table->scene;
  g_autofree char *pointed = sg_scene_list_pointed (scene);
  SgSpotSet sets[] = { scene->offers, scene->ends,   scene->selected,
                       scene->ringed, scene->useful, scene->culprits };
  GString *answer = g_string_new (sg_words_advice (turn_of (table)));

  g_assert_cmpuint (scene->n_trails, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    g_string_append_printf (answer, " %" G_GINT64_MODIFIER "x", sets[i]);
  g_string_append_printf (answer, " %d %s", scene->preview, pointed != NULL ? pointed : "");
  return g_string_free (answer, FALSE);
}

/* Returns where the stone is seen half way. */
static SgVec
act (Table *table, int kind, SgStop stone, SgSpot spot)
{
  SgVec from = sg_stop_centre (stone);
  SgVec to = sg_spot_centre (spot, table->scene.active);
  SgSprite carried = { 0 };
  SgScene scene;

  if (kind == 0)
    sg_controller_confirm (table->controller);
  else if (kind < 5)
    sg_controller_tap (table->controller, kind == 1 ? stone : spot);
  else
    {
      down (table, 1, from);
      slide (table, 1, from, sg_vec_mix (from, to, 0.5));
      show (table, &scene, &carried);
      move_to (table, 1, to);
      up (table, 1, to);
    }
  return carried.centre;
}

/* Whether a path takes the stone there, over the laid tile or not. */
static gboolean
leads_to (const Table *table, SgStop stone, SgSpot end)
{
  for (guint i = 0; stone != SG_NOWHERE && i < sg_stop_exits (stone)->n; i++)
    if (sg_position_follow (&table->scene.position, stone, sg_stop_exits (stone)->ports[i]).to
        == end)
      return TRUE;
  return FALSE;
}

/* On two boards whose tiles are turned differently, every try that is wrong on both gets one
 * answer. So the answer says nothing of where the paths lead. */
static void
test_timed_game_gives_nothing_away (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");
  guint n_refused = 0;

  for (guint seed = 0; seed < 300; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = pick_position (rows, rand);
      SgPosition twisted = position;
      g_autoptr (Table) one = new_table (&position, TRUE, TRUE);
      g_autoptr (Table) other = NULL;

      for (guint place = 0; place < SG_N_PLACES; place++)
        if (position.faces[place] != SG_FACE_DOWN)
          twisted.faces[place] =
              sg_face (sg_face_tile (position.faces[place]), g_rand_int_range (rand, 0, 8));
      other = new_table (&twisted, TRUE, TRUE);
      for (guint i = 0; i < 40 && sg_controller_is_choosing (other->controller); i++)
        {
          int kind = g_rand_int_range (rand, 0, 7);
          SgStop stone = pick_spot (sg_position_runners (&position, position.mover), rand);
          SgSpot spot = pick_spot (sg_board_stops () | sg_board_places (), rand);
          SgStop from = kind < 5 ? choice_of (one).from : stone;
          SgSpot end = kind == 1 ? stone : spot;
          g_autofree char *first = NULL;
          g_autofree char *second = NULL;

          if (leads_to (one, from, end) || leads_to (other, from, end))
            continue;
          g_assert_cmpfloat (
              sg_vec_distance (act (one, kind, stone, spot), act (other, kind, stone, spot)), ==,
              0);
          g_assert_false (sg_game_has_moves (game_of (one)) || sg_game_has_moves (game_of (other)));
          first = dup_answer (one);
          second = dup_answer (other);
          g_assert_cmpstr (first, ==, second);
          n_refused += sg_turn_get_refusal (turn_of (one)) != NULL;
        }
    }
  g_assert_cmpuint (n_refused, >, 0);
}

static void
test_timed_game_takes_every_move (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");
  guint n_loops = 0;

  for (guint seed = 0; seed < 600; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = pick_position (rows, rand);
      g_autoptr (Table) table = new_table (&position, TRUE, TRUE);
      SgMove move = sg_test_random_move (&position, rand);

      n_loops += move.from == move.to;
      if (g_rand_boolean (rand))
        play_by_dragging (table, move, g_rand_boolean (rand));
      else
        {
          lay (table, move);
          tap (table, move.from);
          tap (table, move.to);
          tap (table, move.to);
        }
      g_assert_true (sg_game_has_moves (game_of (table)));
      g_assert_true (sg_move_equal (sg_game_get_move (game_of (table), 0), move));
    }
  g_assert_cmpuint (n_loops, >, 0);
}

static void
test_timed_game_explains_a_refusal (void)
{
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  g_autoptr (Table) table = new_table (&position, TRUE, TRUE);
  SgScene scene;

  lay (table, sg_test_move ("J1@10:c1-c4"));
  sg_test_tap (table->controller, "c1 a4");
  sg_test_assert_advice (table->controller, "path does not lead there");
  sg_test_assert_spots (table->scene.culprits, "a4");
  sg_test_tap (table->controller, "c3");
  sg_test_assert_advice (table->controller, "Another stone");
  sg_test_assert_spots (table->scene.culprits, "c3");

  g_assert_null (sg_gesture_reader_trace_next (table->gestures, sg_test_spot ("c1")));
  show (table, &scene, NULL);
  g_assert_cmpuint (scene.n_traces + scene.n_trails, ==, 0);
  g_assert_cmpuint (table->n_misses, ==, 1);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/judging/stuck-stone", test_stuck_stone);
  g_test_add_func ("/judging/checker-agrees-with-the-judge", test_checker_agrees_with_the_judge);
  g_test_add_func ("/judging/no-other-stone-is-played", test_no_other_stone_is_played);
  g_test_add_func ("/judging/timed/gives-nothing-away", test_timed_game_gives_nothing_away);
  g_test_add_func ("/judging/timed/takes-every-move", test_timed_game_takes_every_move);
  g_test_add_func ("/judging/timed/explains-a-refusal", test_timed_game_explains_a_refusal);
  return g_test_run ();
}
