/* Whether the findings name the rule that a simulated pupil misunderstands. docs/needs.md has the
 * figures, for which PUPILS_PER_RULE and PUPILS_SEED are set. */
#include "sg-test-pupil.h"

#include "activities/needs/sg-findings.h"

enum
{
  /* The first six stages of the path. */
  N_TASKS = 87
};

/* The first is a pupil who knows them all. */
static const SgReason rules[] = {
  SG_REASON_NONE,        SG_REASON_NO_PATH,   SG_REASON_NO_STOP,        SG_REASON_FACE_DOWN,
  SG_REASON_MISSES_TILE, SG_REASON_OCCUPIED,  SG_REASON_NOT_YOUR_STONE, SG_REASON_STONE_RESTING,
  SG_REASON_OTHER_SIDE,  SG_REASON_OWN_START,
};

/* The date chooses today's puzzle, and so which others a pupil is given. This stands in for GLib's
 * clock, so that every day's run is the same. */
gint64
g_get_real_time (void)
{
  return (gint64) 1800014400 * G_USEC_PER_SEC;
}

static guint
read_number (const char *variable, guint otherwise)
{
  return g_getenv (variable) != NULL ? (guint) g_ascii_strtoull (g_getenv (variable), NULL, 10)
                                     : otherwise;
}

/* So many for each rule, in turn, in one class. */
static GPtrArray *
enrol_pupils (SgSession *session, guint n_per_rule)
{
  g_autoptr (GString) list = g_string_new ("Class;No;Name\n");

  for (guint i = 0; i < n_per_rule * G_N_ELEMENTS (rules); i++)
    g_string_append_printf (list, "5/A;%u;Pupil %c%c%c\n", 100 + 3 * i, 'A' + i / 676,
                            'a' + i / 26 % 26, 'a' + i % 26);
  enrol (session, list->str);
  return sg_roster_list (sg_session_get_roster (session), "5/A");
}

static void
let_work (SgSession *session, const GPtrArray *pupils, guint first_station, guint n_tasks)
{
  guint seed = read_number ("PUPILS_SEED", 0);

  for (guint i = 0; i < pupils->len; i++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed + i);
      Pupil pupil = { rules[i % G_N_ELEMENTS (rules)], rand, g_rand_double_range (rand, 0.5, 0.9) };

      sg_session_set_seed (session, 1000 * (guint64) (seed + i));
      sg_choose_player (session, sg_player_info_get_id (pupils->pdata[i]));
      walk_path (&pupil, session, first_station, n_tasks);
    }
}

/* For each of `rules`, how many of its pupils the class's page lists under it, and under another.
 */
static void
count_named (SgSession *session, GPtrArray *pupils, guint *rightly, guint *wrongly)
{
  g_autoptr (GPtrArray) findings = sg_classes_list_findings (session);

  for (guint i = 0; i < findings->len; i++)
    {
      const SgFinding *finding = findings->pdata[i];

      for (guint k = 0; finding->kind == SG_FINDING_RULE && k < finding->pupils->len; k++)
        {
          guint index = 0;

          g_assert_true (g_ptr_array_find (pupils, finding->pupils->pdata[k], &index));
          index %= G_N_ELEMENTS (rules);
          (finding->rule == rules[index] ? rightly : wrongly)[index]++;
        }
    }
}

static void
test_rule_is_named (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  guint n = read_number ("PUPILS_PER_RULE", 10);
  g_autoptr (GPtrArray) pupils = enrol_pupils (session, n);
  guint rightly[G_N_ELEMENTS (rules)] = { 0 };
  guint wrongly[G_N_ELEMENTS (rules)] = { 0 };

  let_work (session, pupils, 0, N_TASKS);
  count_named (session, pupils, rightly, wrongly);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    g_test_message ("%s: %u of %u named, %u under another rule", sg_reason_to_code (rules[i]),
                    rightly[i], n, wrongly[i]);
  g_assert_cmpuint (100 * wrongly[0], <=, n);
  for (guint i = 1; i < G_N_ELEMENTS (rules); i++)
    g_assert_cmpuint (10 * rightly[i], >=, 9 * n);
}

/* Even at drills, where a wrong rule shows at once. */
static void
test_too_few_attempts (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GPtrArray) pupils = enrol_pupils (session, read_number ("PUPILS_PER_RULE", 10));
  SgJourney *journey = sg_session_get_learner (session)->journey;
  guint named[G_N_ELEMENTS (rules)] = { 0 };
  guint drills = 0;

  while (sg_journey_get_station (journey, drills)->kind != SG_STATION_DRILL)
    drills++;
  let_work (session, pupils, drills, 5);
  count_named (session, pupils, named, named);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    g_assert_cmpuint (named[i], ==, 0);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/diagnosis/rule-is-named", test_rule_is_named);
  sg_test_add_with_folder ("/diagnosis/too-few-attempts", test_too_few_attempts);
  return g_test_run ();
}
