/* Generated drills, proved with the engine for every skill and level. */
#include "sg-test.h"

#include "course/sg-drill.h"

enum
{
  /* From 0, which is also the generator's spare seed. */
  N_SEEDS = 100
};

static SgDrill drills[SG_N_SKILLS][SG_DRILL_LEVELS][N_SEEDS];

typedef void (*Check) (const SgDrill *drill, SgSkill skill, guint level);

static void
for_each_drill (gconstpointer check)
{
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    for (guint level = 1; level <= SG_DRILL_LEVELS; level++)
      for (guint seed = 0; seed < N_SEEDS; seed++)
        ((Check) check) (&drills[skill][level - 1][seed], skill, level);
}

static SgRoute
route_of (const SgDrill *drill, SgMove move)
{
  SgRoute route = { 0 };

  g_assert_true (sg_position_find_route (&drill->position, move, &route));
  return route;
}

static guint
count_tiles (const SgDrill *drill, SgMove move)
{
  SgRoute route = route_of (drill, move);

  return sg_spots_count (sg_route_places (&route));
}

static guint
count_decoys (const SgDrill *drill)
{
  SgRoute route = route_of (drill, drill->solution);
  guint n = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    n += drill->position.faces[place] != SG_FACE_DOWN && !sg_route_crosses (&route, place);
  return n;
}

static gboolean
takes_bend (const SgDrill *drill)
{
  SgRoute route = route_of (drill, drill->solution);

  for (guint i = 1; i < route.n_crossings; i++)
    if ((sg_port_edge (route.crossings[i - 1].out) ^ sg_port_edge (route.crossings[i].in)) != 4)
      return TRUE;
  return FALSE;
}

/* South's start is row -1. */
static int
row_of (SgStop stop)
{
  return stop < SG_N_SQUARES ? stop / 4 : -1;
}

static gboolean
reaches_ring (const SgDrill *drill, SgFace face)
{
  SgMove move = drill->solution;

  move.face = face;
  return sg_judge_move (&drill->position, move).reason == SG_REASON_NONE;
}

static void
check_position (const SgDrill *drill, SgSkill skill, guint level)
{
  const SgPosition *position = &drill->position;
  g_autofree char *text = sg_position_to_string (position);
  SgPosition read = sg_test_position (text);
  SgPosition alone = *position;
  SgMoveList legal;
  SgMoveList unhindered;

  g_assert_true (sg_position_equal (&read, position));
  g_assert_cmpint (position->rules, ==, SG_RULES_STANDARD);
  g_assert_cmpint (position->mover, ==, SG_SIDE_SOUTH);
  g_assert_cmpuint (position->stones[SG_SIDE_SOUTH], ==, sg_spots_of (drill->solution.from));
  g_assert_cmpuint (position->stones[SG_SIDE_WEST] | position->stones[SG_SIDE_EAST], ==, 0);
  g_assert_cmpuint (sg_spots_count (position->stones[SG_SIDE_NORTH]), <=, 2);
  SG_FOREACH_SIDE (side)
    g_assert_cmpuint (sg_position_runners (position, side), ==, position->stones[side]);

  alone.stones[SG_SIDE_NORTH] = 0;
  sg_position_list_moves (position, &legal);
  sg_position_list_runs (&alone, SG_SIDE_SOUTH, alone.stones[SG_SIDE_SOUTH], &unhindered);
  g_assert_cmpuint (legal.n, ==, unhindered.n);
}

static void
check_solution (const SgDrill *drill, SgSkill skill, guint level)
{
  SgMove move = drill->solution;
  const SgExits *exits = sg_stop_exits (move.from);
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_handed = sg_position_list_handed (&drill->position, move, handed);

  g_assert_cmpint (sg_judge_move (&drill->position, move).reason, ==, SG_REASON_NONE);
  g_assert_true (sg_spots_has (sg_board_squares (), move.to));
  g_assert_cmpint (row_of (move.to), >=, row_of (move.from));
  for (guint i = 0; i < n_handed; i++)
    {
      SgPosition next = sg_position_after (&drill->position, move, handed[i]);

      g_assert_cmpint (sg_position_status (&next), ==, SG_STATUS_PLAYING);
    }

  /* The ring is beside none of the stone's tiles, and no path leads there yet. */
  for (guint i = 0; i < exits->n; i++)
    {
      SgPort exit = exits->ports[i];

      g_assert_cmpuint (sg_position_follow (&drill->position, move.from, exit).to, !=, move.to);
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        {
          SgLink link = sg_board_link (sg_port (sg_port_place (exit), edge));

          g_assert_false (sg_link_is_stop (link) && sg_link_to_stop (link) == move.to);
        }
    }
}

static void
check_follow (const SgDrill *drill)
{
  SgPosition laid = sg_position_with_face (&drill->position, drill->solution.place, drill->laid);
  const SgExits *exits = sg_stop_exits (drill->solution.from);
  guint n_paths = 0;

  g_assert_cmpuint (drill->laid, ==, drill->solution.face);
  for (guint i = 0; i < exits->n; i++)
    n_paths += sg_position_follow (&laid, drill->solution.from, exits->ports[i]).n_crossings > 0;
  g_assert_cmpuint (n_paths, ==, 1);
}

static void
check_turn (const SgDrill *drill)
{
  SgTile tile = drill->position.swap_tile;
  guint n_right = 0;

  g_assert_cmpuint (drill->laid, ==, sg_face (tile, sg_face_rotation (drill->laid)));
  g_assert_false (reaches_ring (drill, drill->laid));
  for (guint rotation = 0; rotation < sg_tile_n_rotations (tile); rotation++)
    n_right += reaches_ring (drill, sg_face (tile, rotation));
  g_assert_cmpuint (n_right, >, 0);
  g_assert_cmpuint (2 * n_right, <=, sg_tile_n_rotations (tile));
}

static void
check_place (const SgDrill *drill)
{
  SgMove to_ring = SG_ANY_MOVE;
  SgMoveList legal;
  SgMoveList right;

  g_assert_cmpuint (drill->laid, ==, SG_FACE_DOWN);
  g_assert_false (sg_position_find_finish (&drill->position, NULL));
  to_ring.to = drill->solution.to;
  sg_position_list_moves (&drill->position, &legal);
  sg_move_list_filter (&legal, to_ring, &right);
  g_assert_cmpuint (5 * right.n, <=, legal.n);
  for (guint i = 0; i < right.n; i++)
    {
      g_assert_cmpuint (right.moves[i].place, ==, drill->solution.place);
      g_assert_cmpuint (count_tiles (drill, right.moves[i]), >=,
                        count_tiles (drill, drill->solution));
    }
}

static void
check_skill (const SgDrill *drill, SgSkill skill, guint level)
{
  if (skill == SG_SKILL_FOLLOW)
    check_follow (drill);
  else if (skill == SG_SKILL_TURN)
    check_turn (drill);
  else
    check_place (drill);
}

static gboolean
drills_equal (const SgDrill *a, const SgDrill *b)
{
  return sg_position_equal (&a->position, &b->position) && sg_move_equal (a->solution, b->solution)
         && a->laid == b->laid;
}

static void
test_seeds (void)
{
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    for (guint level = 1; level <= SG_DRILL_LEVELS; level++)
      {
        SgDrill again = sg_drill_generate (skill, level, 7);
        SgDrill other = sg_drill_generate (skill, level, 7 + ((guint64) 1 << 40));

        g_assert_true (drills_equal (&again, &drills[skill][level - 1][7]));
        g_assert_false (drills_equal (&again, &other));
      }
}

static void
check_variety (const SgDrill *batch)
{
  guint n_ending_on[SG_N_SQUARES] = { 0 };
  SgSpotSet starts = 0;
  SgSpotSet rings = 0;
  SgSpotSet places = 0;
  guint n_forward = 0;
  guint n_at_home = 0;

  for (guint i = 0; i < N_SEEDS; i++)
    {
      SgMove move = batch[i].solution;

      starts |= sg_spots_of (move.from);
      rings |= sg_spots_of (move.to);
      places |= sg_spots_of (sg_place_to_spot (move.place));
      n_at_home += move.from >= SG_N_SQUARES;
      n_forward += row_of (move.to) > row_of (move.from);
      g_assert_cmpuint (++n_ending_on[move.to], <, N_SEEDS / 3);
      for (guint j = 0; j < i; j++)
        g_assert_false (drills_equal (&batch[i], &batch[j]));
    }
  g_assert_cmpuint (sg_spots_count (starts), >=, 10);
  g_assert_cmpuint (sg_spots_count (rings), >=, 10);
  g_assert_cmpuint (sg_spots_count (places), >=, 10);
  g_assert_cmpuint (n_forward, >=, N_SEEDS * 3 / 4);
  g_assert_cmpuint (n_at_home, >, 0);
  g_assert_cmpuint (n_at_home, <, N_SEEDS / 3);
}

static void
test_variety (void)
{
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    for (guint level = 1; level <= SG_DRILL_LEVELS; level++)
      check_variety (drills[skill][level - 1]);
}

static void
check_growth (const SgDrill *drill, SgSkill skill, guint level)
{
  guint n_tiles = count_tiles (drill, drill->solution);
  const SgDrill *easier;

  if (level == 1)
    {
      g_assert_cmpuint (route_of (drill, drill->solution).n_crossings, ==, 2);
      g_assert_cmpuint (n_tiles, ==, 2);
      g_assert_cmpuint (count_decoys (drill), ==, 0);
      return;
    }
  easier = &drills[skill][level - 2][drill - drills[skill][level - 1]];
  g_assert_cmpuint (n_tiles, >=, count_tiles (easier, easier->solution));
  /* The longest routes leave no room for more decoys. */
  if (n_tiles > 7)
    g_assert_cmpuint (n_tiles, ==, level - 1);
  else
    g_assert_cmpuint (count_decoys (drill), >=, count_decoys (easier));
  g_assert_cmpuint (n_tiles + count_decoys (drill) + (n_tiles > 7), >,
                    count_tiles (easier, easier->solution) + count_decoys (easier));
  g_assert_cmpfloat (sg_drill_get_difficulty (level), >, sg_drill_get_difficulty (level - 1));
}

static void
test_late_ideas (void)
{
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    for (guint level = 1; level <= SG_DRILL_LEVELS; level++)
      {
        guint n_bends = 0;
        guint n_swaps = 0;

        for (guint seed = 0; seed < N_SEEDS; seed++)
          {
            const SgDrill *drill = &drills[skill][level - 1][seed];

            n_bends += takes_bend (drill);
            n_swaps += !sg_position_lifts_face_down (&drill->position, drill->solution);
          }
        g_assert_true (level >= 4 ? n_bends > N_SEEDS / 3 : n_bends == 0);
        g_assert_true (level >= 6 && skill == SG_SKILL_PLACE ? n_swaps > N_SEEDS / 8
                                                             : n_swaps == 0);
      }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    for (guint level = 1; level <= SG_DRILL_LEVELS; level++)
      for (guint seed = 0; seed < N_SEEDS; seed++)
        drills[skill][level - 1][seed] = sg_drill_generate (skill, level, seed);

  g_test_add_data_func ("/drill/position", check_position, for_each_drill);
  g_test_add_data_func ("/drill/solution", check_solution, for_each_drill);
  g_test_add_data_func ("/drill/skill", check_skill, for_each_drill);
  g_test_add_data_func ("/drill/growth", check_growth, for_each_drill);
  g_test_add_func ("/drill/late-ideas", test_late_ideas);
  g_test_add_func ("/drill/seeds", test_seeds);
  g_test_add_func ("/drill/variety", test_variety);
  return g_test_run ();
}
