/* The position editor's model. */
#include "sg-test.h"

#include "analysis/sg-position-editor.h"

static void
assert_fault (SgPositionEditor *draft, const char *expected)
{
  g_autofree char *fault = sg_position_editor_dup_fault (draft);

  g_assert_cmpstr (fault, ==, expected);
}

static void
test_editing (void)
{
  SgPositionEditor *draft = sg_position_editor_new ("");

  sg_position_editor_tap (draft, sg_test_spot ("1"));
  sg_position_editor_lay (draft, sg_tile_from_name ("K"));
  sg_position_editor_tap (draft, sg_test_spot ("1"));
  sg_position_editor_tap (draft, sg_test_spot ("2"));
  sg_position_editor_lay (draft, sg_tile_from_name ("A"));
  sg_position_editor_tap (draft, sg_test_spot ("b2"));
  assert_fault (draft, "Blue has more than five stones.");
  sg_position_editor_tap (draft, sg_test_spot ("s2"));
  g_assert_false (sg_position_editor_tap (draft, sg_test_spot ("w1")));
  sg_position_editor_set_mover (draft, SG_SIDE_EAST);
  assert_fault (draft, "Green is to move, but has no stones.");
  sg_position_editor_step (draft, -1);
  sg_test_assert_position (
      sg_position_editor_get_position (draft),
      "K1,A0,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. B b2,s1,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard");

  g_assert_false (sg_position_editor_paste (draft, "rubbish", NULL));
  g_assert_true (sg_position_editor_can_step (draft, 1));
  g_assert_true (sg_position_editor_paste (draft, "\xc2\xa0" SG_TEST_MIDDLE "\r\n", NULL));
  sg_test_assert_position (sg_position_editor_get_position (draft), SG_TEST_MIDDLE);
  sg_position_editor_ask_best (draft);
  g_assert_finalize_object (draft);
}

static void
test_start_over (void)
{
  g_autoptr (SgPositionEditor) draft = sg_position_editor_new (SG_TEST_MIDDLE);

  g_assert_false (sg_position_editor_can_step (draft, -1));
  sg_position_editor_start_over (draft);
  sg_position_editor_set_rules (draft, SG_RULES_PRINTED);
  sg_test_assert_position (sg_position_editor_get_position (draft),
                           SG_TEST_FACE_DOWN " A s1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s printed");
  sg_position_editor_step (draft, -1);
  sg_position_editor_step (draft, -1);
  sg_test_assert_position (sg_position_editor_get_position (draft), SG_TEST_MIDDLE);
}

static void
test_no_tile_twice (void)
{
  g_autoptr (SgPositionEditor) draft = sg_position_editor_new ("");
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition first = *sg_position_editor_get_position (draft);

  for (guint i = 0; i < 3000; i++)
    {
      SgTile tile = g_rand_int_range (rand, 0, SG_N_TILES + 1);

      sg_position_editor_tap (draft, g_rand_int_range (rand, SG_N_STOPS, SG_N_SPOTS));
      sg_position_editor_lay (draft, tile < SG_N_TILES ? tile : SG_NO_TILE);
      assert_fault (draft, NULL);
    }
  while (sg_position_editor_can_step (draft, -1))
    sg_position_editor_step (draft, -1);
  g_assert_true (sg_position_equal (sg_position_editor_get_position (draft), &first));
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/draft/editing", test_editing);
  g_test_add_func ("/draft/start-over", test_start_over);
  g_test_add_func ("/draft/no-tile-twice", test_no_tile_twice);
  return g_test_run ();
}
