/* The position editor's model. */
#include "sg-test.h"

#include <string.h>

#include "activities/editor/sg-position-editor.h"

static void
assert_fault (SgPositionEditor *editor, const char *expected)
{
  g_autofree char *fault = sg_position_editor_dup_fault (editor);

  g_assert_cmpstr (fault, ==, expected);
}

static void
test_editing (void)
{
  SgPositionEditor *editor = sg_position_editor_new ("");

  sg_position_editor_tap (editor, sg_test_spot ("1"));
  sg_position_editor_lay (editor, sg_face (sg_tile_from_name ("K"), 0));
  sg_position_editor_tap (editor, sg_test_spot ("1"));
  sg_position_editor_tap (editor, sg_test_spot ("2"));
  sg_position_editor_lay (editor, sg_face (sg_tile_from_name ("A"), 0));
  sg_position_editor_tap (editor, sg_test_spot ("b2"));
  assert_fault (editor, "Blue has more than five stones.");
  sg_position_editor_tap (editor, sg_test_spot ("s2"));
  sg_position_editor_tap (editor, sg_test_spot ("w1"));
  sg_test_assert_says (editor, "message", "can stand only on");
  sg_position_editor_set_mover (editor, SG_SIDE_EAST);
  assert_fault (editor, "Green is to move, but has no stones.");
  sg_position_editor_undo (editor);
  sg_test_assert_position (
      sg_position_editor_get_position (editor),
      "K1,A0,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. B b2,s1,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard");

  sg_position_editor_paste (editor, "rubbish");
  sg_test_assert_says (editor, "message", "five fields");
  g_assert_true (sg_test_is (editor, "warning"));
  g_assert_true (sg_position_editor_can_redo (editor));
  sg_position_editor_paste (editor, "\xc2\xa0" SG_TEST_MIDDLE "\r\n");
  sg_test_assert_says (editor, "message", NULL);
  sg_test_assert_position (sg_position_editor_get_position (editor), SG_TEST_MIDDLE);
  sg_position_editor_show_best (editor);
  g_assert_finalize_object (editor);
}

static void
test_start_over (void)
{
  g_autoptr (SgPositionEditor) editor = sg_position_editor_new (SG_TEST_MIDDLE);

  g_assert_false (sg_position_editor_can_undo (editor));
  sg_position_editor_start_over (editor, 2);
  sg_position_editor_set_leave_room (editor, FALSE);
  sg_test_assert_position (sg_position_editor_get_position (editor),
                           SG_TEST_FACE_DOWN " A s1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s printed");
  sg_position_editor_undo (editor);
  sg_position_editor_undo (editor);
  sg_test_assert_position (sg_position_editor_get_position (editor), SG_TEST_MIDDLE);
}

static void
test_no_tile_twice (void)
{
  g_autoptr (SgPositionEditor) editor = sg_position_editor_new ("");
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition first = *sg_position_editor_get_position (editor);

  for (guint i = 0; i < 1000; i++)
    {
      SgTile tile = g_rand_int_range (rand, 0, SG_N_TILES + 1);

      sg_position_editor_tap (editor, g_rand_int_range (rand, SG_N_STOPS, SG_N_SPOTS));
      sg_position_editor_lay (editor, tile < SG_N_TILES ? sg_face (tile, i) : SG_FACE_DOWN);
      assert_fault (editor, NULL);
    }
  while (sg_position_editor_can_undo (editor))
    sg_position_editor_undo (editor);
  g_assert_true (sg_position_equal (sg_position_editor_get_position (editor), &first));
}

static gboolean
shows_answer (SgPositionEditor *editor)
{
  g_autofree char *message = NULL;
  SgScene scene;

  sg_position_editor_make_scene (editor, &scene);
  g_object_get (editor, "message", &message, NULL);
  g_assert_cmpint (scene.n_trails > 0, ==, message != NULL && strstr (message, "and wins") != NULL);
  return scene.n_trails > 0;
}

static void
test_worksheet (void)
{
  g_autoptr (SgPositionEditor) editor = sg_position_editor_new (SG_TEST_WIN_IN_ONE);
  guint n_ready = 0;

  g_signal_connect_swapped (editor, "worksheet-ready", G_CALLBACK (sg_test_count), &n_ready);
  sg_position_editor_prepare_worksheet (editor);
  sg_position_editor_prepare_worksheet (editor);
  while (n_ready == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sg_position_editor_get_best (editor).to, ==, sg_test_spot ("n2"));
  sg_position_editor_set_brush (editor, SG_SIDE_WEST);
  g_assert_false (shows_answer (editor));
  g_assert_cmpuint (n_ready, ==, 1);

  sg_position_editor_show_best (editor);
  g_assert_true (shows_answer (editor));
  sg_position_editor_prepare_worksheet (editor);
  g_assert_false (shows_answer (editor));
  g_assert_cmpuint (n_ready, ==, 2);
  /* No second search is left to ask again. */
  sg_test_assert_says (editor, "message", NULL);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/position-editor/worksheet", test_worksheet);
  g_test_add_func ("/position-editor/editing", test_editing);
  g_test_add_func ("/position-editor/start-over", test_start_over);
  g_test_add_func ("/position-editor/no-tile-twice", test_no_tile_twice);
  return g_test_run ();
}
