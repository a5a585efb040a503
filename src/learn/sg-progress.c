/* Which steps one learner has done. */
#include "learn/sg-progress.h"

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

void
sg_star_row_add (SgStarRow *self, guint index, SgOutcome outcome)
{
  self->done |= (guint) (outcome != SG_OUTCOME_LEFT) << index;
  self->gold |= (guint) (outcome > SG_OUTCOME_HELPED) << index;
}

gboolean
sg_star_row_is_done (SgStarRow self)
{
  return (guint) __builtin_popcount (self.done) == self.n;
}

guint
sg_star_row_count (SgStarRow self)
{
  return (guint) __builtin_popcount (self.gold);
}

guint
sg_star_row_find_resume (SgStarRow self)
{
  return (guint) __builtin_ctz (~(sg_star_row_is_done (self) ? self.gold : self.done)) % self.n;
}

char *
sg_star_row_dup_words (SgStarRow self)
{
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", self.n),
                          sg_star_row_count (self), self.n);
}

struct _SgProgress
{
  GObject parent_instance;

  /* NULL if it is nobody's. */
  SgPlayer *player;
  SgKind kind;
  /* The best SgOutcome by id. It is read when it is first needed. */
  GHashTable *done;
};

G_DEFINE_FINAL_TYPE (SgProgress, sg_progress, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_progress_finalize (GObject *object)
{
  g_clear_pointer (&SG_PROGRESS (object)->done, g_hash_table_unref);
  G_OBJECT_CLASS (sg_progress_parent_class)->finalize (object);
}

static void
sg_progress_class_init (SgProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_progress_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_PROGRESS, G_TYPE_NONE);
}

static void
sg_progress_init (SgProgress *self)
{
}

SgProgress *
sg_progress_new (void)
{
  return g_object_new (SG_TYPE_PROGRESS, NULL);
}

static void
on_store_changed (SgProgress *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_PROGRESS) != 0)
    sg_progress_reset (self);
}

SgProgress *
sg_progress_new_for (SgPlayer *player, SgKind kind)
{
  SgProgress *self = sg_progress_new ();

  self->player = sg_object_own (self, g_object_ref (player));
  self->kind = kind;
  sg_signal_follow (sg_player_get_store (player), "changed", on_store_changed, self);
  return self;
}

static SgOutcome
look_up (SgProgress *self, const char *id)
{
  if (self->done == NULL)
    self->done = self->player != NULL
                     ? sg_player_list_done (self->player, self->kind)
                     : g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return GPOINTER_TO_INT (g_hash_table_lookup (self->done, id));
}

/* `ids` may be NULL. */
static SgOutcome
look_up_any (SgProgress *self, GStrv ids)
{
  SgOutcome best = SG_OUTCOME_LEFT;

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    best = MAX (best, look_up (self, ids[i]));
  return best;
}

static SgOutcome
find_best (SgProgress *self, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  return MAX (look_up (self, id), look_up_any (self, step->replaces));
}

SgStarRow
sg_progress_get_row (SgProgress *self, const SgLesson *lesson)
{
  SgStarRow row = { lesson->steps->len };

  for (guint i = 0; i < row.n; i++)
    sg_star_row_add (&row, i, find_best (self, sg_lesson_get_step (lesson, i)));
  return row;
}

guint
sg_progress_count_cut_stars (SgProgress *self, const SgLesson *lesson)
{
  guint n = 0;

  for (guint i = 0; i < lesson->cut->len; i++)
    n += look_up_any (self, lesson->cut->pdata[i]) > SG_OUTCOME_HELPED;
  return n;
}

gboolean
sg_progress_was_helped (SgProgress *self, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  return self->player != NULL && sg_player_was_helped (self->player, self->kind, id);
}

gboolean
sg_progress_has (SgProgress *self, const SgStep *step)
{
  return find_best (self, step) != SG_OUTCOME_LEFT;
}

gboolean
sg_progress_has_star (SgProgress *self, const SgStep *step)
{
  return find_best (self, step) > SG_OUTCOME_HELPED;
}

static guint
count_steps (SgProgress *self, const SgLesson *lesson,
             gboolean (*counts) (SgProgress *self, const SgStep *step))
{
  guint n = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    n += counts (self, sg_lesson_get_step (lesson, i));
  return n;
}

guint
sg_progress_count (SgProgress *self, const SgLesson *lesson)
{
  return count_steps (self, lesson, sg_progress_has);
}

guint
sg_progress_count_stars (SgProgress *self, const SgLesson *lesson)
{
  return count_steps (self, lesson, sg_progress_has_star);
}

guint
sg_progress_add_up (SgProgress *self, SgCourse *course,
                    guint (*count) (SgProgress *self, const SgLesson *lesson))
{
  guint n = 0;

  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    n += count (self, sg_course_get_lesson (course, i));
  return n;
}

const SgStep *
sg_progress_find_next (SgProgress *self, const SgLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (!sg_progress_has (self, sg_lesson_get_step (lesson, i)))
      return sg_lesson_get_step (lesson, i);
  return NULL;
}

void
sg_progress_record (SgProgress *self, const SgStep *step, SgAttempt *attempt)
{
  g_autofree char *id = sg_step_dup_id (step);
  gboolean is_best = attempt->outcome > look_up (self, id);

  if (self->player != NULL)
    sg_player_log (self->player, self->kind, id, attempt);
  if (!is_best)
    return;
  g_hash_table_insert (self->done, g_steal_pointer (&id), GINT_TO_POINTER (attempt->outcome));
  g_signal_emit (self, changed_signal, 0);
}

void
sg_progress_reset (SgProgress *self)
{
  g_clear_pointer (&self->done, g_hash_table_unref);
  g_signal_emit (self, changed_signal, 0);
}
