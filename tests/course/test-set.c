/* A set's file, its versions, and the proofs of its exercises. */
#include "sg-test-files.h"

#include "ai/sg-solver.h"
#include "course/sg-set.h"

#define SAMPLE "four-goals.sekizgen-set"
#define TWO_MOVES "R1,U0,.,F6,.,.,.,.,E7,.,.,.,.,P1,.,T0,H3 J b3,n2/-/c4,s2/- s standard"
#define TOO_LARGE \
  "C0,M1,P4,N2,J0,D0,E3,L1,H5,U0,.,S0,T0,A1,F1,R1,K0 G d1,n4/a1,a3/b4,s3/c1,e1 n standard"
#define REACH "<move to=\"a2\" solution=\"J2@8:b3-a2\"/>"

static SgLesson *
read_set (const char *data, gssize length)
{
  g_autoptr (GError) error = NULL;
  SgLesson *set = sg_set_read (data, length < 0 ? strlen (data) : (gsize) length, &error);

  g_assert_no_error (error);
  g_assert_true (sg_set_prove (set, NULL, NULL));
  return set;
}

/* With the first `old` replaced. */
static SgLesson *
read_edited (const char *xml, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (xml);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return read_set (text->str, -1);
}

static void
assert_set_refused (const char *xml, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgLesson) set = sg_set_read (xml, strlen (xml), &error);

  g_assert_false (set != NULL && sg_set_prove (set, NULL, &error));
  sg_test_assert_holds (error->message, cause);
  g_assert_cmpint (g_utf8_strlen (error->message, -1), <, 400);
}

static void
assert_edit_refused (const char *old, const char *new, const char *cause)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autoptr (GString) text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  assert_set_refused (text->str, cause);
}

static void
test_round_trip (void)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autoptr (SgLesson) set = read_set (sample, -1);
  g_autofree char *written = sg_set_write (set);
  g_autoptr (SgLesson) again = read_set (written, -1);
  g_autofree char *rewritten = sg_set_write (again);
  g_autofree char *name = sg_set_dup_file_name (set);

  g_assert_cmpstr (written, ==, rewritten);
  g_assert_cmpstr (name, ==, "3-B Sınıfı- Çağrı-nın Soruları.sekizgen-set");
  for (guint task = 0; task < SG_N_TASKS; task++)
    g_assert_cmpuint (sg_goal_get_task (sg_step_get_goal (sg_lesson_get_step (again, task), 0)), ==,
                      task);
  g_assert_cmpstr (sg_lesson_get_step (again, 0)->hint, ==, "Sekizgeni sola koy.");
  g_assert_cmpstr (sg_step_get_praise (sg_lesson_get_step (again, 0)), ==, "Çok iyi!");
  g_assert_cmpstr (sg_lesson_get_step (again, 1)->text, ==, "1 & <b>%s%n</b>");
  sg_test_assert_spots (sg_lesson_get_step (again, 1)->rings, "9 b3");
  g_assert_true (sg_lesson_get_step (again, 3)->assist);
  /* Progress is stored under this, so no release may change it. */
  g_assert_cmpstr (sg_lesson_get_step (again, 0)->id, ==, "0ce4c97b90");
}

static void
test_as_people_save_it (void)
{
  static const char *const charsets[] = { "UTF-8", "WINDOWS-1254" };
  g_autofree char *sample = read_sample (SAMPLE);
  g_autoptr (SgLesson) clean = read_set (sample, -1);
  g_autoptr (GString) text = g_string_new (sample);
  g_autofree char *decomposed = g_utf8_normalize (sample, -1, G_NORMALIZE_NFD);
  g_autofree char *marked = g_strconcat ("\ufeff", decomposed, NULL);
  g_autoptr (SgLesson) from_marked = read_set (marked, -1);

  g_assert_cmpint (sg_set_compare (from_marked, clean), ==, SG_KIN_SAME);
  g_string_replace (text, "\n", "\r\n", 0);
  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize length = 0;
      g_autofree char *data = g_convert (text->str, -1, charsets[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (SgLesson) set = read_set (data, (gssize) length);

      g_assert_cmpint (sg_set_compare (set, clean), ==, SG_KIN_SAME);
    }
}

static void
test_utf_16_is_refused (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sample = read_sample (SAMPLE);
  gsize length = 0;
  g_autofree char *data = g_convert (sample, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  g_assert_null (sg_set_read (data, length, &error));
  sg_test_assert_holds (error->message, "UTF-16");
}

static void
test_title_of_marks (void)
{
  g_autoptr (GString) title = g_string_new ("<title>a");
  g_autoptr (GString) text = NULL;

  while (title->len < 1000000)
    g_string_append (title, "\u0301\u0316");
  text = edit_sample (SAMPLE, "<title>", title->str);
  assert_set_refused (text->str, "at most 60 characters");
}

static void
test_history (void)
{
  g_autoptr (SgLesson) set =
      read_set ("<lesson id='h' group='exercises'><title>T</title><step position='" TWO_MOVES
                "' history='J3@4:b3-c3'><predict from='c3' over='4'/></step></lesson>",
                -1);

  sg_test_assert_position (&sg_lesson_get_step (set, 0)->position,
                           "R1,U0,.,J3,.,.,.,.,E7,.,.,.,.,P1,.,T0,H3 F c3,n2/-/c4,s2/- n standard");
  sg_test_assert_spots (sg_step_get_goal (sg_lesson_get_step (set, 0), 0)->spots, "b3");
}

static void
test_broken (void)
{
  static const char *const cases[][3] = {
    { "<lesson ", "<!DOCTYPE lesson [<!ENTITY a SYSTEM 'x'>]><lesson ", "DOCTYPE" },
    { "<lesson ", "<?xml-stylesheet href='x'?><lesson ", "instruction is not allowed" },
    { "Çok iyi!", "&secret;", "secret" },
    { "<title>", "<title href='x'>", "href" },
    { "<title>", "<xi:include href='x'/><title>", "cannot hold <xi:include>" },
    { "Çok iyi!", "<b>x</b>", "nested too deep" },
    { "\"sample\"", "'../../x'", "a set’s id" },
    { "\"exercises\"", "'rules'", "must be “exercises”" },
    { "group=", "versions='../x' group=", "“versions”" },
    { "<step ", "<step replaces='a/b' ", "replaces" },
    { "<step ", "<step continues='yes' ", "continues" },
    { "<step ", "<step help='arrow' ", "“none” or “marks”" },
    { "<step ", "<step history='pass' ", "move 1 of the history is not legal" },
    { "R1,U0", "R1,R0", "Tile R appears twice" },
    { "3-B Sınıfı: Çağrı’nın Soruları", " ", "needs a title" },
    { "</lesson>", "", "line" },
    { REACH, "", "an exercise has one" },
    { REACH, REACH REACH, "an exercise has one" },
    { REACH, "<tap spots='9'/>", "cannot hold <tap>" },
    { "to=\"a2\"", "", "either one stop" },
    { "to=\"a2\"", "to='a2,c2'", "either one stop" },
    { "to=\"a2\"", "to='c2'", "Exercise 1: The solution J2@8:b3-a2 does not meet" },
    { "J2@8", "J1@8", "Exercise 1: The move J1@8:b3-a2 is not legal" },
    { "over=\"9\"", "over='1'", "no path leaves" },
    { "over=\"9\"", "over='8'", "Exercise 2: That path runs into a face-down tile" },
    { "turns=\"2\"", "turns='1'", "Exercise 3: The solution R1@11:d4-c1 does not meet" },
    { "turns=\"2\"", "turns='4'", "from 1 to 3 turns" },
    { "J0@9:b3-c2 ", "J0@9:b3-c3 ", "Exercise 4: The move J0@9:b3-c3 is not legal" },
    { " J3@4:b3-c3\"", "\"", "Exercise 4: The solution J3@4:b3-c3 does not meet" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_edit_refused (cases[i][0], cases[i][1], cases[i][2]);
  assert_set_refused ("", "empty");
}

static char *
repeat (const char *before, const char *part, guint n, const char *after)
{
  GString *text = g_string_new (before);

  for (guint i = 0; i < n; i++)
    g_string_append (text, part);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_limits (void)
{
  static const struct
  {
    const char *old, *before, *part;
    guint most;
    const char *after, *cause;
  } cases[] = {
    { "Çok iyi!", "", "ş", SG_SET_LONGEST_TEXT, "", "<praise> can have at most 300" },
    { "3-B Sınıfı: Çağrı’nın Soruları", "", "ş", SG_SET_LONGEST_TITLE, "", "at most 60" },
    { "</lesson>", "", "<step position='" TWO_MOVES "'>" REACH "</step>", SG_SET_MOST_EXERCISES - 4,
      "</lesson>", "at most 50 exercises" },
    { "J0@9:b3-c2 ", "", "J0@9:b3-c2 ", SG_GOAL_MOST_MOVES - 1, "", "at most 32 moves" },
  };
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *padding = g_strnfill (SG_SET_MOST_BYTES, ' ');
  g_autofree char *long_name = repeat ("<", "x", 5000, "/>");
  g_autofree char *history = repeat ("<step history='", "pass ", SG_SET_LONGEST_HISTORY + 1, "' ");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *most =
          repeat (cases[i].before, cases[i].part, cases[i].most, cases[i].after);
      g_autofree char *more =
          repeat (cases[i].before, cases[i].part, cases[i].most + 1, cases[i].after);

      sg_lesson_free (read_edited (sample, cases[i].old, most));
      assert_edit_refused (cases[i].old, more, cases[i].cause);
    }
  assert_edit_refused ("Çok iyi!", padding, "at most 1 MiB");
  assert_edit_refused ("<step ", history, "at most 200 moves");
  assert_edit_refused (REACH, long_name, "cannot hold <xxx");
}

/* As the program saves a change, and another machine then reads it. */
static SgLesson *
send (SgLesson *changed)
{
  g_autoptr (SgLesson) own = changed;
  g_autofree char *xml = NULL;

  sg_set_seal (own);
  xml = sg_set_write (own);
  return read_set (xml, -1);
}

static SgLesson *
send_without (const SgLesson *set, guint first, guint n, const char *title)
{
  SgLesson *copy = sg_set_copy (set);

  g_ptr_array_remove_range (copy->steps, first, n);
  if (title != NULL)
    sg_take_string (&copy->title, g_strdup (title));
  return send (copy);
}

static void
test_versions (void)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autoptr (SgLesson) first = read_set (sample, -1);
  g_autofree char *saved = sg_set_write (first);
  g_autoptr (SgLesson) second = send_without (first, 0, 1, NULL);
  g_autoptr (SgLesson) fork = send_without (first, 3, 1, NULL);
  g_autoptr (SgLesson) renamed = send_without (first, 0, 0, "New");
  g_autoptr (SgLesson) named_back = send_without (renamed, 0, 0, first->title);
  g_autoptr (SgLesson) remade = send_without (first, 1, 3, "Mine");
  g_autoptr (SgLesson) reworded = read_edited (saved, "Işık", "Mavi");
  g_autoptr (SgLesson) retyped = read_edited (sample, "\"b3\" over=\"9\"", "'c3' over='9'");
  g_autoptr (SgLesson) stranger = read_edited (sample, "\"sample\"", "'other'");
  g_autoptr (SgLesson) namesake = read_set (
      "<lesson id='sample' group='exercises'><title>3-B Sınıfı: Çağrı’nın Soruları</title>"
      "<step position='" TWO_MOVES "'><predict from='c3' over='9'/></step></lesson>",
      -1);

  g_assert_cmpint (sg_set_compare (second, first), ==, SG_KIN_NEWER);
  g_assert_cmpint (sg_set_compare (first, second), ==, SG_KIN_OLDER);
  g_assert_cmpint (sg_set_compare (renamed, first), ==, SG_KIN_NEWER);
  g_assert_cmpint (sg_set_compare (named_back, renamed), ==, SG_KIN_NEWER);
  g_assert_cmpint (sg_set_compare (renamed, named_back), ==, SG_KIN_OLDER);
  g_assert_cmpint (sg_set_compare (reworded, first), ==, SG_KIN_NEWER);
  g_assert_cmpint (sg_set_compare (retyped, first), ==, SG_KIN_NEWER);
  g_assert_cmpint (sg_set_compare (retyped, second), ==, SG_KIN_OTHER);
  g_assert_cmpint (sg_set_compare (fork, second), ==, SG_KIN_OTHER);
  g_assert_cmpint (sg_set_compare (remade, first), ==, SG_KIN_OTHER);
  g_assert_cmpint (sg_set_compare (stranger, first), ==, SG_KIN_OTHER);
  g_assert_cmpint (sg_set_compare (namesake, first), ==, SG_KIN_OTHER);
  g_assert_cmpint (sg_set_compare (first, namesake), ==, SG_KIN_OTHER);

  g_assert_cmpstr (sg_lesson_get_step (second, 0)->id, ==, sg_lesson_get_step (first, 1)->id);
  g_assert_cmpstr (sg_lesson_get_step (reworded, 0)->id, ==, sg_lesson_get_step (first, 0)->id);
  g_assert_cmpstr (sg_lesson_get_step (retyped, 1)->id, !=, sg_lesson_get_step (first, 1)->id);
}

static void
assert_unsolved (const char *text, SgGoal goal, GCancellable *cancellable, const char *cause)
{
  SgPosition position = sg_test_position (text);
  g_autoptr (GError) error = NULL;
  SgProof proof;

  g_assert_false (sg_exercise_solve (&position, &goal, &proof, cancellable, &error));
  sg_test_assert_holds (error->message, cause);
}

static void
test_unsolvable (void)
{
  const SgGoal in_three = { SG_GOAL_PUZZLE, .n_turns = 3 };
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  SgPosition position = sg_test_position (TOO_LARGE);
  SgGoal stored = in_three;
  guint n_too_large = 0;
  SgMoveList legal;

  assert_unsolved (TWO_MOVES, (SgGoal){ SG_GOAL_MOVE, .to = sg_spots_of (sg_test_spot ("d1")) },
                   NULL, "no stone can get there");
  assert_unsolved (TWO_MOVES, (SgGoal){ SG_GOAL_MOVE, .to = sg_spots_of (sg_test_spot ("c4")) },
                   NULL, "Another stone");
  assert_unsolved (TWO_MOVES, (SgGoal){ SG_GOAL_PUZZLE, .n_turns = 1 }, NULL, "No move wins");
  assert_unsolved (SG_TEST_OPENING, in_three, NULL, "5 stones have still to finish");
  g_cancellable_cancel (cancelled);
  assert_unsolved (TOO_LARGE, in_three, cancelled, "ancelled");

  sg_position_list_moves (&position, &legal);
  for (guint i = 0; i < legal.n && n_too_large == 0; i++)
    {
      g_autoptr (GError) error = NULL;

      stored.solution = legal.moves[i];
      g_assert_false (sg_exercise_check (&position, &stored, TRUE, &error));
      n_too_large += strstr (error->message, "too much to try") != NULL;
    }
  g_assert_cmpuint (n_too_large, ==, 1);
}

/* Where the mover has one stone left that cannot finish at once. */
static SgPosition
find_ending (const char *stones, GRand *rand)
{
  g_autofree char *text = g_strconcat (SG_TEST_FACE_DOWN " K ", stones, " s standard", NULL);
  SgPosition start = sg_test_position (text);

  for (;;)
    {
      g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, rand);

      while (sg_game_get_status (game) == SG_STATUS_PLAYING)
        {
          const SgPosition *position = sg_game_get_position (game);
          SgMove move = sg_test_random_move (position, rand);

          if (!sg_position_find_finish (position, &move) && !sg_move_is_pass (move)
              && sg_spots_count (sg_position_runners (position, position->mover)) == 1)
            return *position;
          sg_game_play (game, move);
        }
    }
}

/* The bounded proof agrees with the plain search, and what is made here opens elsewhere. */
static void
test_seeded_wins (void)
{
  static const char *const seats[] = { "s1,s5/-/n1,n5/-", "s1,s5/w1,w5/n1,n5/-",
                                       "s1,s5/w1,w5/n1,n5/e1,e5" };
  g_autoptr (GRand) rand = sg_rand_new (16);

  for (guint n_rivals = 1; n_rivals <= G_N_ELEMENTS (seats); n_rivals++)
    for (guint n_wins = 0; n_wins < 2;)
      {
        SgPosition position = find_ending (seats[n_rivals - 1], rand);
        SgGoal goal = { SG_GOAL_PUZZLE, .n_turns = 2 };
        SgLesson *set;
        SgProof proof;
        SgMoveList at_once;
        SgMoveList in_two;

        sg_solver_list_wins (&position, 1, &at_once);
        sg_solver_list_wins (&position, 2, &in_two);
        g_assert_cmpint (sg_exercise_solve (&position, &goal, &proof, NULL, NULL), ==,
                         at_once.n == 0 && in_two.n > 0);
        if (proof.n_answers == 0)
          continue;
        n_wins++;
        goal.n_turns = 3;
        set = sg_set_new ("T");
        sg_set_put (set, 0, &position, &goal, NULL);
        sg_lesson_free (send (set));
      }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/set/round-trip", test_round_trip);
  g_test_add_func ("/set/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/set/utf-16-is-refused", test_utf_16_is_refused);
  g_test_add_func ("/set/title-of-marks", test_title_of_marks);
  g_test_add_func ("/set/history", test_history);
  g_test_add_func ("/set/broken", test_broken);
  g_test_add_func ("/set/limits", test_limits);
  g_test_add_func ("/set/versions", test_versions);
  g_test_add_func ("/set/unsolvable", test_unsolvable);
  g_test_add_func ("/set/seeded-wins", test_seeded_wins);
  return g_test_run ();
}
