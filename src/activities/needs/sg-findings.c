/* Gathering the pupils who need the same. */
#include "activities/needs/sg-findings.h"

#include "player/sg-player.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"
#include "words/sg-words.h"

static void
finding_free (gpointer data)
{
  SgFinding *self = data;

  sg_logged_task_free (self->task);
  g_ptr_array_unref (self->pupils);
  g_free (self);
}

/* Each pupil is given drills and puzzles of their own. */
static gboolean
is_same_place (const SgLoggedTask *a, const SgLoggedTask *b)
{
  if (a->kind != b->kind)
    return FALSE;
  if (a->kind == SG_KIND_PUZZLE)
    return a->step->lesson == b->step->lesson;
  return a->kind == SG_KIND_STEP || a->kind == SG_KIND_EXERCISE ? a->step == b->step
                                                                : a->skill == b->skill;
}

/* Takes the finding's task. */
static void
add (GPtrArray *findings, SgFinding found, SgPlayerInfo *pupil)
{
  for (guint i = 0; i < findings->len; i++)
    {
      SgFinding *known = findings->pdata[i];

      if (known->kind != found.kind || known->rule != found.rule
          || !is_same_place (known->task, found.task))
        continue;
      g_ptr_array_add (known->pupils, g_object_ref (pupil));
      known->n_times += found.n_times;
      sg_logged_task_free (found.task);
      return;
    }
  found.pupils = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (found.pupils, g_object_ref (pupil));
  g_ptr_array_add (findings, g_memdup2 (&found, sizeof found));
}

static void
examine (GPtrArray *findings, SgPlayer *pupil, SgCourse *lessons, SgSets *sets)
{
  g_autoptr (GArray) attempts = sg_player_list_attempts (pupil);
  g_autoptr (GArray) game_mistakes = sg_player_list_game_mistakes (pupil);
  SgFinding stuck = { SG_FINDING_STUCK, sg_needs_find_obstacle (attempts, sets) };
  SgFinding broken = { SG_FINDING_RULE };

  if (stuck.task != NULL)
    add (findings, stuck, sg_player_get_info (pupil));
  broken.rule = sg_needs_find_rule (attempts, game_mistakes, &broken.n_times);
  if (broken.rule != SG_REASON_NONE)
    {
      broken.task = sg_logged_task_new_for_step (sg_course_explain (lessons, broken.rule));
      add (findings, broken, sg_player_get_info (pupil));
    }
}

static int
compare (gconstpointer first, gconstpointer second)
{
  const SgFinding *a = *(SgFinding *const *) first;
  const SgFinding *b = *(SgFinding *const *) second;

  if (a->kind != b->kind)
    return (int) a->kind - (int) b->kind;
  return a->pupils->len != b->pupils->len ? (int) b->pupils->len - (int) a->pupils->len
                                          : (int) b->n_times - (int) a->n_times;
}

GPtrArray *
sg_findings_list (SgRoster *roster, const GPtrArray *pupils, SgSets *sets)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);
  gboolean has_anyone_begun = FALSE;

  for (guint i = 0; i < pupils->len; i++)
    {
      g_autoptr (SgPlayer) pupil = sg_player_new (roster, sg_player_info_get_id (pupils->pdata[i]));

      examine (findings, pupil, lessons, sets);
      if (sg_player_has_begun (pupil))
        has_anyone_begun = TRUE;
      else
        add (findings,
             (SgFinding){ SG_FINDING_NOT_BEGUN,
                          sg_logged_task_new_for_step (sg_course_get_first_step (lessons)) },
             pupils->pdata[i]);
    }
  /* Nobody in a new class is behind. */
  if (!has_anyone_begun)
    g_ptr_array_set_size (findings, 0);
  g_ptr_array_sort (findings, compare);
  return findings;
}

char *
sg_finding_dup_title (const SgFinding *self)
{
  guint n = self->pupils->len;

  if (self->kind == SG_FINDING_RULE)
    return g_strdup (sg_words_rule (self->rule));
  if (self->kind == SG_FINDING_NOT_BEGUN)
    return g_strdup_printf (ngettext ("%u pupil has not tried anything yet",
                                      "%u pupils have not tried anything yet", n),
                            n);
  return self->task->kind == SG_KIND_PUZZLE && n > 1
             ? g_strdup (sg_lesson_get_title (self->task->step->lesson))
             : sg_logged_task_dup_title (self->task);
}

char *
sg_finding_dup_detail (const SgFinding *self)
{
  if (self->kind == SG_FINDING_RULE)
    return g_strdup_printf (
        ngettext ("%u pupil keeps breaking it", "%u pupils keep breaking it", self->pupils->len),
        self->pupils->len);
  return self->kind == SG_FINDING_STUCK ? sg_isolate (sg_step_get_question (self->task->step))
                                        : NULL;
}

/* A rule is the class's only if several pupils break it, and more than any other. */
static gboolean
is_most_broken (const GPtrArray *findings, guint index)
{
  const SgFinding *finding = findings->pdata[index];
  guint n_as_broken = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      const SgFinding *other = findings->pdata[i];

      n_as_broken += other->kind == SG_FINDING_RULE && other->pupils->len >= finding->pupils->len;
    }
  return finding->kind == SG_FINDING_RULE && finding->pupils->len > 1 && n_as_broken == 1;
}

const char *
sg_findings_get_heading (const GPtrArray *findings, guint index)
{
  const char *const headings[] = { _("Stuck"), _("Rules to Go Over"), _("Not Begun") };
  SgFindingKind kind = ((const SgFinding *) findings->pdata[index])->kind;

  if (is_most_broken (findings, index))
    return _("The Rule That the Class Breaks Most");
  if (index == 0 || ((const SgFinding *) findings->pdata[index - 1])->kind != kind)
    return headings[kind];
  return is_most_broken (findings, index - 1) ? _("Other Rules to Go Over") : NULL;
}
