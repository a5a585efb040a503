/* Weighing the evidence in one pupil's log. */
#include "learn/sg-needs.h"

#include "course/sg-journey.h"
#include "learn/sg-wrong-try.h"
#include "util/sg-i18n.h"

enum
{
  /* Wrong tries at one task that are more than a slip; and as many if they are not all different.
   */
  MANY_TRIES = 3,
  MANY_REPEATS = 5,
  /* After so many attempts at other things, a pupil has moved on from an unfinished task. */
  MOVED_ON = 10,
  HELPED_IN_A_ROW = 3,

  /* A rule is judged by so many of the latest tasks, and not by fewer. */
  MOST_TASKS = 50,
  LEAST_TASKS = 6,
  /* It must have been broken in so many of them, and once among the very latest. */
  LEAST_BROKEN = 3,
  LATEST_TASKS = 20,
  /* Few tasks have a path to a forbidden point, so fewer and older ones will do if the pupil has
   * followed that path. */
  LEAST_PROVED = 2,
  /* One stray tap is enough to touch a rival's stone. */
  LEAST_TOUCHED = 5,
  /* Anyone who is searching lays a tile off the path or loses the path now and then. Practice is
   * chosen so that one task in five is missed, so the path must be lost more often than that. */
  LEAST_OFF_PATH = 6,
  LEAST_LOST = 4,
  TASKS_PER_LOST = 4,
  SYMPTOMS_PER_CAUSE = 5
};

SgMark
sg_past_attempt_get_mark (const SgPastAttempt *attempt)
{
  if (attempt->outcome == SG_OUTCOME_LEFT)
    return SG_MARK_TRIED;
  return attempt->outcome == SG_OUTCOME_HELPED
                 || sg_wrong_tries_count (attempt->tries) >= MANY_TRIES
             ? SG_MARK_HELPED
             : SG_MARK_UNAIDED;
}

const char *
sg_mark_get_sign (SgMark mark)
{
  static const char *const signs[SG_N_MARKS] = { "", "◯", "◐", "✓" };

  return signs[mark];
}

const char *
sg_mark_get_words (SgMark mark)
{
  /* Translators: how a pupil has done at a task. */
  const char *const words[SG_N_MARKS] = { C_("mark", "not begun"), C_("mark", "tried"),
                                          C_("mark", "helped"), C_("mark", "unaided") };

  return words[mark];
}

static const SgPastAttempt *
get_latest (const GArray *attempts, guint age)
{
  return &g_array_index (attempts, SgPastAttempt, attempts->len - 1 - age);
}

static gboolean
is_same_item (const SgPastAttempt *a, const SgPastAttempt *b)
{
  return a->kind == b->kind && g_str_equal (a->item, b->item);
}

/* Being stuck */

/* A station's slot gets a new task at each visit. Try Again's slots are nobody's place. */
static gboolean
is_same_place (const SgPastAttempt *a, const SgPastAttempt *b)
{
  return is_same_item (a, b)
         || (a->station != NULL && g_strcmp0 (a->station, b->station) == 0 && a->slot == b->slot
             && !g_str_equal (a->station, sg_again_station.id));
}

/* Whether it has been missed often since it was last done, and never done unaided. */
static gboolean
stands_in_way (const GArray *attempts, const SgPastAttempt *attempt)
{
  gboolean is_open = TRUE;
  guint n_different = 0;
  guint n_all = 0;

  for (guint age = 0; age < attempts->len; age++)
    {
      const SgPastAttempt *other = get_latest (attempts, age);
      g_autoptr (GArray) tries = NULL;

      if (!is_same_place (attempt, other))
        continue;
      if (other->outcome > SG_OUTCOME_HELPED)
        return FALSE;
      is_open &= other->outcome == SG_OUTCOME_LEFT;
      if (!is_open)
        continue;
      tries = sg_wrong_tries_read (other->tries);
      n_different += tries->len;
      n_all += sg_wrong_tries_count (other->tries);
    }
  return n_different >= MANY_TRIES || n_all >= MANY_REPEATS;
}

/* Whether the latest tasks were all done only with help. */
static const SgPastAttempt *
find_leaning (const GArray *attempts)
{
  const SgPastAttempt *latest = NULL;
  const SgPastAttempt *last = NULL;
  guint n = 0;

  for (guint age = 0; age < attempts->len && n < HELPED_IN_A_ROW; age++)
    {
      const SgPastAttempt *attempt = get_latest (attempts, age);

      if (attempt->outcome > SG_OUTCOME_HELPED)
        break;
      if (attempt->outcome == SG_OUTCOME_LEFT || (last != NULL && is_same_item (attempt, last)))
        continue;
      last = attempt;
      latest = n++ == 0 ? attempt : latest;
    }
  return n == HELPED_IN_A_ROW ? latest : NULL;
}

SgLoggedTask *
sg_needs_find_obstacle (const GArray *attempts, SgSets *sets)
{
  const SgPastAttempt *leaning = find_leaning (attempts);
  SgLoggedTask *task = NULL;

  for (guint age = 0; age < MIN (attempts->len, MOVED_ON) && task == NULL; age++)
    {
      const SgPastAttempt *attempt = get_latest (attempts, age);

      if (attempt->failed && stands_in_way (attempts, attempt))
        task = sg_logged_task_find (attempt, sets);
    }
  return task == NULL && leaning != NULL ? sg_logged_task_find (leaning, sets) : task;
}

/* Breaking a rule */

/* Looking for a rotation that works breaks no rule, and nor does a stone that slips from the hand.
 * The only question outside the lessons is where a path ends. */
static SgReason
find_rule (const SgWrongTry *wrong)
{
  if (wrong->kind == SG_TRY_TAP && wrong->tapped != SG_SPOT_SWAP_TILE)
    return sg_spot_is_place (wrong->tapped) ? SG_REASON_NO_STOP : SG_REASON_NO_PATH;
  switch (wrong->broken)
    {
    case SG_REASON_NOT_YOUR_STONE:
    case SG_REASON_STONE_RESTING:
    case SG_REASON_OWN_START:
    case SG_REASON_OTHER_SIDE:
    case SG_REASON_OCCUPIED:
    case SG_REASON_LEAVE_ROOM:
    case SG_REASON_FACE_DOWN:
      return wrong->broken;
    case SG_REASON_MISSES_TILE:
    case SG_REASON_OUT_OF_REACH:
    case SG_REASON_FAR_FROM_HOME:
      return SG_REASON_MISSES_TILE;
    case SG_REASON_NO_PATH:
    case SG_REASON_NO_WAY:
      return SG_REASON_NO_PATH;
    case SG_REASON_NO_STOP:
      return wrong->tried.to != SG_NOWHERE ? SG_REASON_NO_STOP : SG_REASON_NONE;
    default:
      return SG_REASON_NONE;
    }
}

/* A lesson sets its board so that its own rules are met, and may ask outright for a forbidden move.
 */
static gboolean
is_invited (SgCourse *lessons, const SgPastAttempt *attempt, const SgWrongTry *wrong)
{
  const SgStep *step;
  SgGoalKind goal;

  if (attempt->kind != SG_KIND_STEP)
    return FALSE;
  step = sg_course_find_step (lessons, attempt->item);
  if (step == NULL)
    return TRUE;
  goal = sg_step_get_goal (step, 0)->kind;
  return goal == SG_GOAL_REFUSAL || goal == SG_GOAL_TAP
         || sg_course_explain (lessons, find_rule (wrong))->lesson == step->lesson;
}

/* The evidence of one task, or one turn of a game, with a bit for each rule: that it was broken,
 * and along a true path. */
typedef struct
{
  /* Of its latest attempt. */
  gint64 stamp;
  guint rules;
  guint proved;
} Broken;

static Broken
list_broken (SgCourse *lessons, const SgPastAttempt *attempt)
{
  g_autoptr (GArray) tries = sg_wrong_tries_read (attempt->tries);
  Broken broken = { attempt->stamp };

  for (guint i = 0; i < tries->len; i++)
    {
      const SgWrongTry *wrong = &g_array_index (tries, SgWrongTry, i);

      if (find_rule (wrong) == SG_REASON_NONE || is_invited (lessons, attempt, wrong))
        continue;
      broken.rules |= 1U << find_rule (wrong);
      broken.proved |= (guint) wrong->has_path << find_rule (wrong);
    }
  return broken;
}

/* The rules that were broken at each of the latest tasks, however often it was opened. A step that
 * went well shows little, as an arrow led through it, and does not push older tasks out. */
static guint
list_tasks (SgCourse *lessons, const GArray *attempts, Broken broken[MOST_TASKS])
{
  const SgPastAttempt *tasks[MOST_TASKS];
  guint n = 0;

  for (guint age = 0; age < attempts->len && n < MOST_TASKS; age++)
    {
      const SgPastAttempt *attempt = get_latest (attempts, age);
      Broken found = list_broken (lessons, attempt);
      guint i = 0;

      if (attempt->kind == SG_KIND_STEP && found.rules == 0)
        continue;
      while (i < n && !is_same_item (tasks[i], attempt))
        i++;
      if (i == n)
        {
          broken[n].stamp = found.stamp;
          tasks[n++] = attempt;
        }
      broken[i].rules |= found.rules;
      broken[i].proved |= found.proved;
    }
  return n;
}

/* Other misunderstandings lead to these two mistakes as well, so they weigh less. */
static gboolean
is_symptom (SgReason rule)
{
  return rule == SG_REASON_NO_PATH || rule == SG_REASON_MISSES_TILE;
}

static guint
get_least (SgReason rule)
{
  switch (rule)
    {
    case SG_REASON_NO_PATH:
      return LEAST_LOST;
    case SG_REASON_MISSES_TILE:
      return LEAST_OFF_PATH;
    case SG_REASON_NOT_YOUR_STONE:
      return LEAST_TOUCHED;
    default:
      return LEAST_BROKEN;
    }
}

/* Each is listed from the latest back, and then has zeros. */
typedef struct
{
  Broken tasks[MOST_TASKS];
  guint n_tasks;
  Broken turns[MOST_TASKS];
  guint n_turns;
} Evidence;

typedef struct
{
  guint n_broken;
  guint n_proved;
  gboolean is_lately;
} Count;

/* Adds those that are no older than the tasks by which a rule is judged. */
static void
add_up (Count *count, const Evidence *evidence, const Broken *broken, guint n, SgReason rule)
{
  for (guint i = 0; i < n && broken[i].stamp >= evidence->tasks[MOST_TASKS - 1].stamp; i++)
    if (broken[i].rules >> rule & 1)
      {
        count->n_broken++;
        count->n_proved += broken[i].proved >> rule & 1;
        count->is_lately |= broken[i].stamp >= evidence->tasks[LATEST_TASKS - 1].stamp;
      }
}

/* In how many tasks and turns it was broken, or 0 if that is too few or too long ago. */
static guint
count_broken (const Evidence *evidence, SgReason rule)
{
  Count count = { 0 };

  add_up (&count, evidence, evidence->tasks, evidence->n_tasks, rule);
  add_up (&count, evidence, evidence->turns, evidence->n_turns, rule);
  if ((rule == SG_REASON_OWN_START || rule == SG_REASON_OTHER_SIDE)
      && count.n_proved >= LEAST_PROVED)
    return count.n_broken;
  if (!count.is_lately
      || (rule == SG_REASON_NO_PATH && count.n_broken * TASKS_PER_LOST < evidence->n_tasks))
    return 0;
  return count.n_broken >= get_least (rule) ? count.n_broken : 0;
}

SgReason
sg_needs_find_rule (const GArray *attempts, const GArray *game_mistakes, guint *n_times)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  Evidence evidence = { 0 };
  SgReason worst = SG_REASON_NONE;
  guint most = 0;

  evidence.n_tasks = list_tasks (lessons, attempts, evidence.tasks);
  evidence.n_turns = list_tasks (lessons, game_mistakes, evidence.turns);
  *n_times = 0;
  for (SgReason rule = 0; rule < SG_N_REASONS && attempts->len >= LEAST_TASKS; rule++)
    {
      guint n_broken = count_broken (&evidence, rule);
      guint weight = n_broken * (is_symptom (rule) ? 1 : SYMPTOMS_PER_CAUSE);

      if (weight <= most)
        continue;
      worst = rule;
      most = weight;
      *n_times = n_broken;
    }
  return worst;
}
