/* The animal across the table, the endings, and the moment to try again. */
#include "game/sg-rematch.h"
#include "sg-test-board.h"
#include "sg-test-session.h"

#include "activities/review/sg-moment.h"
#include "ai/sg-view.h"
#include "paint/sg-theme.h"
#include "util/sg-language.h"
#include "words/sg-words-animal.h"

#define LONG_RUN ".,T1,.,R1,.,.,.,G5,S3,E1,.,.,F7,P3,D3,N2,C0 H d1,s1/-/a3,n5/- s standard"

static void
assert_shows (SgLiveGame *live, SgMood mood, const char *line)
{
  g_assert_cmpuint (sg_test_get_number (ANIMAL (live), "mood"), ==, mood);
  sg_test_assert_says (ANIMAL (live), "line", line);
}

static void
test_lines_are_its_own (gconstpointer language)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);

  sg_language_set (language);
  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    for (guint line = 0; line < SG_N_LINES; line++)
      {
        g_assert_true (g_hash_table_add (lines, (gpointer) sg_words_animal (rung, line)));
        g_assert_cmpint (g_utf8_strlen (sg_words_animal (rung, line), -1), <=, 45);
      }
  sg_language_set ("en");
}

static void
test_greets_thinks_and_is_quiet (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_OPENING, "0010", FALSE);
  g_autoptr (SgLiveGame) people = new_live (SG_TEST_OPENING, "0000", FALSE);

  sg_test_assert_says (ANIMAL (live), "animal-name", "Snail");
  assert_shows (live, SG_MOOD_CALM, sg_words_animal (1, SG_LINE_GREETING));
  sg_test_assert_says (WORDS (live), "news", sg_words_animal (1, SG_LINE_GREETING));
  play_any (live);
  assert_shows (live, SG_MOOD_THINKING, NULL);
  run_until (live, 2);
  assert_shows (live, SG_MOOD_CALM, NULL);
  g_assert_cmpuint (sg_test_get_number (ANIMAL (people), "animal"), ==, 0);
}

static void
test_admires_a_run_once (void)
{
  g_autoptr (SgLiveGame) live = new_live (LONG_RUN, "0010", FALSE);

  sg_controller_play (BOARD (live), sg_test_move ("H2@4:s1-n1"));
  assert_shows (live, SG_MOOD_SURPRISED, sg_words_animal (1, SG_LINE_YOUR_RUN));
  sg_game_history_undo (HISTORY (live));
  assert_shows (live, SG_MOOD_CALM, NULL);
  sg_controller_play (BOARD (live), sg_test_move ("H2@4:s1-n1"));
  assert_shows (live, SG_MOOD_SURPRISED, NULL);
}

/* The most rows that the north could gain with `tile`, on its way to one of `ends`. */
static int
find_longest (SgPosition position, SgTile tile, SgSpotSet ends)
{
  SgMoveList legal;
  int longest = 0;

  position.mover = SG_SIDE_NORTH;
  position.swap_tile = tile;
  sg_position_list_moves (&position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (sg_spots_has (ends, legal.moves[i].to))
      longest = MAX (longest, sg_move_rows_gained (SG_SIDE_NORTH, legal.moves[i]));
  return longest;
}

static gboolean
shortens (const SgPosition *before, const SgPosition *after, SgSpotSet ends)
{
  return find_longest (*after, after->swap_tile, ends)
         < find_longest (*before, after->swap_tile, ends);
}

/* Each new line is checked against the move that it follows. */
static void
check_line (SgLiveGame *live, SgLine line, guint n_heard[SG_N_LINES])
{
  SgGame *game = sg_controller_get_game (BOARD (live));
  const SgPosition *before = sg_game_get_position (game) - 1;
  SgMove move = sg_game_get_move (game, get_cursor (live) - 1);

  n_heard[line]++;
  g_assert_cmpint (before->mover == SG_SIDE_NORTH, ==, line == SG_LINE_MY_RUN);
  if (line == SG_LINE_YOUR_BLOCK)
    g_assert_true (shortens (before, before + 1, sg_board_stops ())
                   || shortens (before, before + 1, sg_side_finish (SG_SIDE_NORTH)));
  else
    g_assert_cmpint (sg_move_rows_gained (before->mover, move), >=, 3);
}

static void
test_lines_are_true (void)
{
  guint n_heard[SG_N_LINES] = { 0 };

  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (SgLiveGame) live = new_live (SG_TEST_MIDDLE, "0010", FALSE);
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgGame *game = sg_controller_get_game (BOARD (live));
      g_autofree char *last = NULL;
      guint said = 0;

      sg_controller_set_watched (BOARD (live), FALSE);
      while (get_cursor (live) < 30 && sg_game_get_status (game) == SG_STATUS_PLAYING)
        {
          g_autofree char *before = g_steal_pointer (&last);

          sg_controller_enact_move (BOARD (live),
                                    sg_test_random_move (sg_game_get_position (game), rand));
          last = sg_companion_dup_line (ANIMAL (live));
          for (SgLine line = SG_LINE_YOUR_RUN; line <= SG_LINE_MY_RUN; line++)
            if (g_strcmp0 (last, before) != 0 && g_strcmp0 (last, sg_words_animal (1, line)) == 0)
              {
                g_assert_cmpuint (said >> line & 1, ==, 0);
                said |= 1U << line;
                check_line (live, line, n_heard);
              }
        }
    }
  for (SgLine line = SG_LINE_YOUR_RUN; line <= SG_LINE_MY_RUN; line++)
    g_assert_cmpuint (n_heard[line], >, 0);
}

static void
test_twins_have_colours (void)
{
  g_autoptr (SgLiveGame) live = new_live (
      SG_TEST_FACE_DOWN " K s1,s3,s5/w1,w3,w5/n1,n3,n5/e1,e3,e5 s standard", "0121", FALSE);

  sg_test_assert_says (ANIMAL (live), "animal-name", "Yellow Snail");
  play_any (live);
  run_until (live, 2);
  sg_test_assert_says (WORDS (live), "headline", "Frog’s turn");
  g_assert_cmpuint (sg_test_get_number (ANIMAL (live), "animal"), ==, 3);
}

static gboolean
wears_rays (SgController *board)
{
  SgScene scene;

  sg_controller_make_scene (board, &scene);
  return !scene.lost;
}

static void
test_win_and_loss (void)
{
  g_autoptr (SgLiveGame) won = new_live (SG_TEST_WIN_IN_ONE, "0010", FALSE);
  g_autoptr (SgLiveGame) lost = new_live (SG_TEST_WIN_IN_ONE, "5000", FALSE);

  sg_controller_play (BOARD (won), sg_test_move ("H2@2:c3-n2"));
  assert_shows (won, SG_MOOD_BEATEN, sg_words_animal (1, SG_LINE_YOU_WON));
  g_assert_true (sg_test_is (ENDING (won), "won") && wears_rays (BOARD (won)));

  run_until (lost, 1);
  assert_shows (lost, SG_MOOD_CALM, sg_words_animal (12, SG_LINE_I_WON));
  g_assert_false (sg_test_is (ENDING (lost), "won") || sg_controller_celebrates (BOARD (lost))
                  || wears_rays (BOARD (lost)));
}

static SgSession *
open_loss (const char *home)
{
  SgSession *session = launch (home);
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "samples", "lost-to-frog.sekizgen", NULL));

  open_file (session, file);
  while (!sg_test_is (get_ending (session), "has-moment"))
    g_main_context_iteration (NULL, TRUE);
  return session;
}

static void
test_moment_is_the_costliest (const char *home)
{
  g_autoptr (SgSession) session = open_loss (home);
  guint index = 0;
  const SgReport *report = sg_ending_get_moment (get_ending (session), &index);
  const SgJudgement *moment = sg_report_get_judgement (report, index);
  guint n_others = 0;

  sg_test_assert_says (get_companion (session), "line", "brought a stone to the flags");
  g_assert_false (sg_test_is (get_ending (session), "offers-review"));
  g_assert_true (index % 2 == 0 && moment->is_costly && moment->why.kind != SG_WHY_OTHER);
  for (guint i = 0; i < sg_report_count_judged (report); i += 2)
    {
      const SgJudgement *other = sg_report_get_judgement (report, i);

      if (i != index && other->is_costly && other->why.kind != SG_WHY_OTHER)
        {
          g_assert_cmpfloat (other->cost, <, moment->cost);
          n_others++;
        }
    }
  g_assert_cmpuint (n_others, >, 0);

  sg_game_history_undo (get_history (session));
  g_assert_false (sg_test_is (get_ending (session), "has-moment"));
  g_assert_false (sg_open (session, "moment", NULL));
}

static void
test_trying_the_moment (const char *home)
{
  g_autoptr (SgSession) session = open_loss (home);
  SgGame *game = get_game (session);
  g_autofree char *before = sg_game_file_write_kept (game);
  g_autofree char *after = NULL;
  guint index = 0;
  const SgReport *report = sg_ending_get_moment (get_ending (session), &index);
  SgMove better = sg_report_get_judgement (report, index)->why.better.moves[0];
  SgScene scene;

  show (session, "moment");
  sg_test_assert_says (get_model (session), "line", "could have run farther");
  sg_controller_make_scene (get_board (session), &scene);
  g_assert_true (scene.n_trails == 1 && scene.trails[0].style == SG_TRAIL_GUIDE);

  sg_moment_try (get_model (session));
  sg_test_assert_says (get_model (session), "line", "Can you run farther?");
  sg_controller_play (get_board (session), sg_game_get_move (game, index));
  sg_test_assert_says (get_model (session), "line", "try once more");
  tap (session, "9");
  sg_controller_make_scene (get_board (session), &scene);
  g_assert_cmpuint (scene.ringed, ==, sg_spots_of (better.from) | sg_spots_of (better.to));

  sg_controller_pick (get_board (session), better.from);
  sg_controller_drop (get_board (session), better.from, better.to);
  g_assert_true (sg_test_is (get_model (session), "found"));
  after = sg_game_file_write_kept (game);
  g_assert_cmpstr (after, ==, before);

  show (session, "review");
  g_assert_true (sg_review_get_game (get_review (session)) == game);
  g_assert_cmpuint (sg_review_get_selected (get_review (session)), ==, index);
  go_back (session);
  assert_page (session, "play");
}

static void
test_won_sequel_leads_to_a_whole_game (const char *home)
{
  g_autoptr (SgSession) session = open_loss (home);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  SgPosition start = sg_test_position (SG_TEST_WIN_IN_ONE);
  g_autoptr (SgGame) sequel = sg_game_new_sequel (get_game (session), &start, rand);

  sg_game_get_info (sequel)->on_path = TRUE;
  sg_play_game (session, sequel);
  sg_controller_play (get_board (session), sg_test_move ("H2@2:c3-n2"));
  sg_test_assert_says (get_ending (session), "star-note", "Win a whole game");
  sg_test_assert_says (get_ending (session), "other-label", NULL);
  g_assert_false (sg_test_is (get_ending (session), "leads-to-path"));
  sg_play_again (sg_get_shown (session));
  g_assert_true (sg_position_is_covered (get_position (session)));
  g_assert_true (sg_game_get_info (get_game (session))->on_path);
  g_assert_null (sg_game_get_info (get_game (session))->opening);
}

static void
test_playing_on_from_the_moment (const char *home)
{
  g_autoptr (SgSession) session = open_loss (home);
  guint index = 0;
  const SgReport *report = sg_ending_get_moment (get_ending (session), &index);
  SgMove better = sg_report_get_judgement (report, index)->why.better.moves[0];
  SgPosition opening = *sg_game_get_position_at (get_game (session), 0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *kept = NULL;
  g_autoptr (SgGame) reopened = NULL;
  g_autoptr (SgGame) rematch = NULL;

  /* Nobody has been beaten yet. */
  sg_test_assert_says (get_ending (session), "other-label", "Easier: Play with Snail");
  show (session, "moment");
  sg_moment_try (get_model (session));
  sg_controller_play (get_board (session), better);
  sg_reviewing_play_on (sg_get_shown (session));
  assert_page (session, "play");
  g_assert_cmpuint (sg_game_get_mover_rung (get_game (session)), ==, 3);
  g_assert_true (sg_spots_has (get_position (session)->stones[SG_SIDE_SOUTH], better.to));

  /* Also after a restart, the next game is a whole one. */
  kept = sg_game_file_write_kept (get_game (session));
  reopened = sg_game_file_read (kept, strlen (kept), NULL);
  rematch = sg_game_new_rematch (reopened, 1, FALSE, rand);
  g_assert_true (sg_position_is_covered (sg_game_get_position (rematch)));
  g_assert_cmpmem (sg_game_get_position (rematch)->stones, sizeof opening.stones, opening.stones,
                   sizeof opening.stones);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_data_func ("/animal/lines-are-its-own/english", "en", test_lines_are_its_own);
  g_test_add_data_func ("/animal/lines-are-its-own/turkish", "tr", test_lines_are_its_own);
  g_test_add_func ("/animal/greets-thinks-and-is-quiet", test_greets_thinks_and_is_quiet);
  g_test_add_func ("/animal/admires-a-run-once", test_admires_a_run_once);
  g_test_add_func ("/animal/lines-are-true", test_lines_are_true);
  g_test_add_func ("/animal/twins-have-colours", test_twins_have_colours);
  g_test_add_func ("/animal/win-and-loss", test_win_and_loss);
  sg_test_add_with_folder ("/animal/moment-is-the-costliest", test_moment_is_the_costliest);
  sg_test_add_with_folder ("/animal/trying-the-moment", test_trying_the_moment);
  sg_test_add_with_folder ("/animal/playing-on-from-the-moment", test_playing_on_from_the_moment);
  sg_test_add_with_folder ("/animal/won-sequel-leads-to-a-whole-game",
                           test_won_sequel_leads_to_a_whole_game);
  return g_test_run ();
}
