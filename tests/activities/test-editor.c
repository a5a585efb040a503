/* The ways into the position editor and out of it. */
#include "sg-test-session.h"

#include "activities/editor/sg-move-checker.h"

static void
visit (SgSession *session, const char *names)
{
  g_auto (GStrv) pages = sg_split_words (names);

  for (guint i = 0; pages[i] != NULL; i++)
    {
      show (session, pages[i]);
      assert_page (session, pages[i]);
    }
}

static void
assert_edits (SgSession *session, const SgPosition *position)
{
  g_autofree char *text = sg_position_to_string (position);

  sg_test_assert_position (sg_position_editor_get_position (sg_editing_get_editor (session)), text);
}

static void
test_opens_on_the_board (const char *home)
{
  static const char *const boards[] = { "play", "play review", "practice", "puzzle", "drill" };
  g_autoptr (SgSession) session = launch (home);
  SgPositionEditor *editor = sg_editing_get_editor (session);
  SgPosition draft = sg_test_position (SG_TEST_WIN_IN_ONE);

  play_from (session, SG_TEST_MIDDLE, 3);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (boards); i++)
    {
      SgPosition shown;

      sg_position_editor_paste (editor, SG_TEST_WIN_IN_ONE);
      visit (session, "welcome editor");
      assert_edits (session, &draft);

      visit (session, boards[i / 2]);
      if (get_position (session) != NULL)
        shown = *get_position (session);
      else
        {
          SgScene scene;

          sg_controller_make_scene (get_board (session), &scene);
          shown = scene.position;
        }
      visit (session, i % 2 == 0 ? "editor" : "teaching editor");
      assert_edits (session, &shown);
      sg_position_editor_undo (editor);
      assert_edits (session, &draft);

      /* A look at another page of the editor's own, or for teaching, loses no edit. */
      visit (session, "trial editor seats editor");
      go_back (session);
      if (i % 2 != 0)
        {
          visit (session, "editor teaching");
          go_back (session);
        }
      assert_edits (session, &draft);
      assert_page (session, g_str_has_prefix (boards[i / 2], "play") ? "play" : boards[i / 2]);
    }
  visit (session, "play teaching welcome editor");
  assert_edits (session, &draft);
}

/* Whatever a lesson's board shows, the editor can show it too. */
static void
test_opens_on_any_step (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCourse *course = sg_course_map_get_course (sg_session_get_learner (session)->lessons);

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step))
    {
      SgScene scene;

      show_lesson (session, step);
      visit (session, "editor");
      sg_position_editor_make_scene (sg_editing_get_editor (session), &scene);
      g_assert_cmpuint (scene.position.swap_tile, <, SG_N_TILES);
    }
}

static void
test_back_never_goes_round (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 1);
  sg_authoring_begin (session);
  visit (session, "maker editor");
  go_back (session);
  assert_page (session, "maker");
  go_back (session);
  assert_page (session, "play");

  visit (session, "maker editor maker editor");
  go_back (session);
  assert_page (session, "maker");
  go_back (session);
  assert_page (session, "play");
}

static void
test_move_checker (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgMoveChecker *checker;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  SgScene scene;

  play_from (session, SG_TEST_MIDDLE, 0);
  before = sg_game_file_write (get_game (session));
  visit (session, "editor trial");
  checker = get_model (session);
  tap (session, "10 c1 w1");
  sg_test_assert_says (checker, "headline", "No,");
  sg_test_assert_says (checker, "advice", "That point is not yours");
  sg_controller_make_scene (get_board (session), &scene);
  sg_test_assert_spots (scene.culprits, "w1");

  sg_controller_play (get_board (session), sg_test_move ("J1@10:c1-c4"));
  sg_test_assert_says (checker, "headline", "Yes,");
  sg_controller_make_scene (get_board (session), &scene);
  sg_test_assert_spots (scene.position.stones[SG_SIDE_SOUTH], "b2 c4 n2 s1");
  g_assert_true (sg_spots_has (scene.hidden, SG_SPOT_SWAP_TILE));
  tap (session, "9");
  sg_test_assert_says (checker, "headline", "Blue’s turn");

  go_back (session);
  sg_test_assert_position (get_position (session), SG_TEST_MIDDLE);
  go_back (session);
  after = sg_game_file_write (get_game (session));
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpuint (count_kept (session), ==, 0);
}

static void
test_seats (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPositionEditor *editor = sg_editing_get_editor (session);
  SgSetup *seats = sg_position_editor_get_seats (editor);

  sg_setup_set_colour (get_setup (session), SG_SIDE_SOUTH, SG_COLOUR_GREEN);
  sg_setup_set_name (get_setup (session), SG_SIDE_SOUTH, "Işık");
  start_game (session);
  visit (session, "editor");
  sg_position_editor_paste (editor, SG_TEST_FACE_DOWN " K s1,s5/w1,w5/-/- w standard");
  visit (session, "seats");
  SG_FOREACH_SIDE (side)
    g_assert_cmpint (sg_setup_is_seated (seats, side), ==, side <= SG_SIDE_WEST);
  sg_setup_set_rung (seats, SG_SIDE_WEST, 2);
  sg_editing_play_seated (session);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==, "Işık");
  while (sg_game_get_n_moves (get_game (session)) == 0)
    g_main_context_iteration (NULL, TRUE);

  /* From the editor itself, people play. */
  visit (session, "editor");
  sg_editing_play (session);
  g_assert_cmpuint (sg_game_get_players (get_game (session))->rungs[SG_SIDE_WEST], ==, 0);
  g_assert_cmpint (sg_game_get_players (get_game (session))->colours[SG_SIDE_SOUTH], ==,
                   SG_COLOUR_GREEN);
}

static void
test_draft_outlasts_the_launch (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  visit (session, "setup editor");
  sg_position_editor_tap (sg_editing_get_editor (session), sg_test_spot ("b1"));
  sg_position_editor_tap (sg_editing_get_editor (session), sg_test_spot ("s1"));
  relaunch (&session, home);
  assert_page (session, "editor");
  sg_test_assert_spots (get_position (session)->stones[SG_SIDE_SOUTH], "b1 s2 s3 s4 s5");
  visit (session, "seats");
  sg_editing_play_seated (session);
  sg_test_assert_says (get_commentary (session), "headline", "Blue’s turn");
}

static void
test_no_help_in_a_timed_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPositionEditor *editor = sg_editing_get_editor (session);
  SgScene scene;

  sg_setup_set_timed (get_setup (session), TRUE);
  start_game (session);
  visit (session, "editor");
  g_assert_false (sg_test_is (editor, "open"));
  sg_position_editor_make_scene (editor, &scene);
  g_assert_true (scene.strict);
  show (session, "trial");
  assert_page (session, "editor");
  sg_position_editor_show_best (editor);
  sg_test_assert_says (editor, "message", "gives no help");
  show (session, "seats");
  sg_authoring_begin (session);
  assert_page (session, "editor");
  sg_position_editor_paste (editor, SG_TEST_MIDDLE);
  g_assert_true (sg_test_is (editor, "open"));

  visit (session, "play");
  sg_game_history_end (get_history (session), SG_STATUS_DRAWN_AGREED, 0);
  visit (session, "editor seats");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/editor/opens-on-the-board", test_opens_on_the_board);
  sg_test_add_with_folder ("/editor/opens-on-any-step", test_opens_on_any_step);
  sg_test_add_with_folder ("/editor/back-never-goes-round", test_back_never_goes_round);
  sg_test_add_with_folder ("/editor/move-checker", test_move_checker);
  sg_test_add_with_folder ("/editor/seats", test_seats);
  sg_test_add_with_folder ("/editor/draft", test_draft_outlasts_the_launch);
  sg_test_add_with_folder ("/editor/no-help-in-a-timed-game", test_no_help_in_a_timed_game);
  return g_test_run ();
}
