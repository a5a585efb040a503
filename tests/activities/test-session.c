/* The session's pages, where Back leads, and what outlasts a page or a launch. */
#include "sg-test-session.h"

#include <pango/pangocairo.h>

#include "util/sg-language.h"

static void
test_back (const char *home)
{
  static const char *const ways[][2] = {
    { "setup", "welcome" },
    { "editor", "welcome" },
    { "lesson", "welcome" },
    { "practice", "welcome" },
    { "drill", "welcome" },
    { "puzzle", "puzzles" },
    { "play", "welcome" },
    { "play setup", "play" },
    { "play review", "play" },
    { "practice review", "practice" },
    { "practice lesson", "practice" },
    { "play puzzles", "welcome" },
    { "play setup editor", "setup" },
  };
  SgSession *session = launch (home);

  show (session, "play");
  show (session, "review");
  show (session, "nowhere");
  assert_page (session, "welcome");

  play_from (session, SG_TEST_OPENING, 1);
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_auto (GStrv) pages = sg_split_words (ways[i][0]);

      show (session, "welcome");
      for (guint n = 0; pages[n] != NULL; n++)
        show (session, pages[n]);
      go_back (session);
      assert_page (session, ways[i][1]);
      g_assert_null (get_review (session));
    }
  g_assert_finalize_object (session);
}

static void
test_page_at_launch (const char *home)
{
  static const char *const cases[][2] = {
    { "welcome", "play" },  { "setup", "play" },    { "review", "play" },
    { "lesson", "lesson" }, { "editor", "editor" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SgSession) before = launch (home);
      g_autoptr (SgSession) after = NULL;

      play_from (before, SG_TEST_OPENING, 1);
      show (before, cases[i][0]);
      g_assert_true (sg_session_flush (before));
      after = launch (home);
      assert_page (after, cases[i][1]);
    }
}

static void
test_refusal_leads_to_its_lesson_and_back (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_OPENING, 0);
  sg_play_explain_refusal (sg_get_shown (session));
  assert_page (session, "play");
  tap (session, "s1 w1");
  sg_play_explain_refusal (sg_get_shown (session));
  sg_test_assert_says (get_tutor (session), "title", "Closed Ways");
  sg_test_assert_says (get_tutor (session), "rule", "only at your own flags");
  sg_test_assert_says (get_tutor (session), "news", "only at your own flags");
  tap (session, "12 a2 a2");
  sg_test_assert_says (get_tutor (session), "way-on", "Back to the Game");

  sg_tutor_go_on (get_tutor (session));
  tap (session, "b1 b1");
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 1);
  sg_test_assert_spots (get_position (session)->stones[SG_SIDE_SOUTH], "b1 s2 s3 s4 s5");
  g_assert_cmpuint (count_total (session), ==, 1);
  reset_progress (session);
  g_assert_cmpuint (count_total (session), ==, 0);

  show (session, "learn");
  show (session, "lesson");
  sg_test_assert_says (get_tutor (session), "rule", NULL);
}

static void
test_only_the_shown_board_plays (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (SgGame) left = NULL;

  sg_setup_set_rung (get_setup (session), SG_SIDE_SOUTH, 1);
  start_game (session);
  sg_controller_set_delay (get_board (session), 0);
  left = g_object_ref (get_game (session));

  /* The practice game's computer takes its usual time, which the other has had too by then. */
  show (session, "practice");
  tap (session, "s1 b1 b1");
  while (sg_game_get_n_moves (get_game (session)) < 2)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sg_game_get_n_moves (left), ==, 0);

  show (session, "play");
  while (sg_game_get_n_moves (left) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_first_setup_has_the_computer (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  start_game (session);
  g_assert_cmpuint (sg_game_get_players (get_game (session))->rungs[SG_SIDE_SOUTH], ==, 0);
  g_assert_cmpuint (sg_game_get_players (get_game (session))->rungs[SG_SIDE_NORTH], ==, 1);

  sg_setup_set_computer_rung (get_setup (session), 3);
  sg_setup_set_with_computer (get_setup (session), FALSE);
  start_game (session);
  relaunch (&session, home);
  g_assert_false (sg_setup_get_with_computer (get_setup (session)));
  sg_setup_set_with_computer (get_setup (session), TRUE);
  g_assert_cmpuint (sg_setup_get_computer_rung (get_setup (session)), ==, 3);
}

static void
test_remarks_go_with_their_page (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPositionEditor *editor = sg_editing_get_editor (session);
  SgSetup *setup = get_setup (session);

  show (session, "setup");
  g_assert_cmpint (sg_setup_tap_point (setup, sg_test_spot ("s1")), ==, SG_POINT_LOCKED);
  show (session, "editor");
  g_assert_cmpint (sg_setup_get_answer (setup), ==, SG_POINT_CHANGED);

  g_free (sg_position_editor_copy (editor));
  sg_test_assert_says (editor, "message", "Position copied");
  go_back (session);
  sg_test_assert_says (editor, "message", NULL);

  show (session, "editor");
  g_free (sg_position_editor_copy (editor));
  sg_session_set_language (session, "tr", FALSE);
  sg_test_assert_says (editor, "message", NULL);
}

static void
test_language (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  guint n_changes = 0;

  g_signal_connect_swapped (session, "language-changed", G_CALLBACK (sg_test_count), &n_changes);
  play_from (session, SG_TEST_OPENING, 0);
  sg_session_set_language (session, "tr", FALSE);
  sg_session_set_language (session, "tr", FALSE);
  g_assert_cmpuint (n_changes, ==, 1);
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Mavi");
  g_object_unref (launch (home));
  g_assert_cmpstr (sg_language_get (), ==, "en");

  sg_session_set_language (session, "tr", TRUE);
  sg_language_set ("en");
  g_object_unref (launch (home));
  g_assert_cmpstr (sg_language_get (), ==, "tr");
}

static void
assert_left_to_right (gpointer object, const char *property)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  sg_test_assert_holds (text, "محمد");
  pango_layout_set_text (layout, text, -1);
  for (int i = 0; i < pango_layout_get_line_count (layout); i++)
    g_assert_cmpint (pango_layout_get_line_readonly (layout, i)->resolved_dir, ==,
                     PANGO_DIRECTION_LTR);
  g_object_unref (context);
}

static void
test_arabic_name (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "samples", "arabic-name.sekizgen", NULL));

  open_file (session, file);
  sg_game_history_jump (get_history (session), 1);
  assert_left_to_right (get_commentary (session), "headline");

  sg_session_set_language (session, "tr", FALSE);
  show (session, "review");
  while (sg_report_count_judged (sg_review_get_report (get_review (session))) < 2)
    g_main_context_iteration (NULL, TRUE);
  sg_review_select (get_review (session), 1);
  assert_left_to_right (get_review (session), "headline");
}

static void
keep_body (char **kept, const char *heading, const char *body)
{
  g_free (*kept);
  *kept = g_strdup (body);
}

static void
test_arabic_path (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "nowhere", "محمد", NULL);
  g_autofree char *isolated = sg_isolate (g_file_peek_path (file));
  g_autofree char *body = NULL;

  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (keep_body),
                            &body);
  open_file (session, file);
  sg_test_assert_holds (body, isolated);

  g_clear_pointer (&body, g_free);
  play_from (session, SG_TEST_OPENING, 0);
  sg_save_game (session, get_game (session), file);
  sg_session_flush (session);
  sg_test_assert_holds (body, isolated);
}

/* From wherever random steps have led, Back reaches the start page, and passes no page twice. */
static void
test_back_has_no_circle (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GRand) rand = sg_rand_new (1);
  int n_kinds = 0;

  while (sg_activities[n_kinds].name != NULL)
    n_kinds++;
  play_from (session, SG_TEST_OPENING, 1);
  sg_authoring_begin (session);
  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);

      for (int n = g_rand_int_range (rand, 1, 12); n > 0; n--)
        show (session, sg_activities[g_rand_int_range (rand, 0, n_kinds)].name);
      for (; sg_activity_get_kind (sg_get_shown (session)) != sg_activities; go_back (session))
        g_assert_true (
            g_hash_table_add (passed, (gpointer) sg_activity_get_kind (sg_get_shown (session))));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/session/back", test_back);
  sg_test_add_with_folder ("/session/page-at-launch", test_page_at_launch);
  sg_test_add_with_folder ("/session/refusal", test_refusal_leads_to_its_lesson_and_back);
  sg_test_add_with_folder ("/session/only-the-shown-board-plays", test_only_the_shown_board_plays);
  sg_test_add_with_folder ("/session/first-setup", test_first_setup_has_the_computer);
  sg_test_add_with_folder ("/session/remarks", test_remarks_go_with_their_page);
  sg_test_add_with_folder ("/session/language", test_language);
  sg_test_add_with_folder ("/session/arabic-name", test_arabic_name);
  sg_test_add_with_folder ("/session/arabic-path", test_arabic_path);
  sg_test_add_with_folder ("/session/back-has-no-circle", test_back_has_no_circle);
  return g_test_run ();
}
