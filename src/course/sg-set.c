/* A set of exercises: its ids, its versions and its file. */
#include "course/sg-set.h"

#include <string.h>

#include "course/sg-lesson-read.h"
#include "engine/sg-notation.h"
#include "util/sg-decode.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

enum
{
  DIGEST_LENGTH = 10,
  /* In milliseconds: how long a pipe may stay silent. */
  PATIENCE = 1000
};

/* Writing */

G_GNUC_PRINTF (2, 3)
static void
append_markup (GString *xml, const char *format, ...)
{
  g_autofree char *escaped = NULL;
  va_list arguments;

  va_start (arguments, format);
  escaped = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (xml, escaped);
}

static void
write_text (GString *xml, const char *element, const char *text)
{
  if (text != NULL)
    append_markup (xml, "    <%s>%s</%s>\n", element, text, element);
}

/* The goal's element, up to its solution. */
static void
write_task (GString *xml, const SgGoal *goal)
{
  SgSpot over = sg_spots_first (sg_exercise_find_rings (goal) & sg_board_places ());
  g_autofree char *moves = sg_exercise_dup_solution (goal);
  SgTask task = sg_goal_get_task (goal);

  if (task == SG_TASK_PATH)
    append_markup (xml, "<predict from=\"%s\" over=\"%s\"", sg_spot_name (goal->route.from),
                   sg_spot_name (over));
  else if (task == SG_TASK_WIN)
    append_markup (xml, "<win turns=\"%u\"", goal->n_turns);
  else if (task == SG_TASK_REACH)
    append_markup (xml, "<move to=\"%s\"", sg_spot_name (sg_spots_first (goal->to)));
  else
    append_markup (xml, "<move among=\"%s\"", moves);
}

static void
write_step (GString *xml, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  g_autofree char *position = sg_position_to_string (&step->position);
  g_autofree char *solution = sg_move_to_string (goal->solution);

  append_markup (xml, "\n  <step id=\"%s\" help=\"%s\"\n        position=\"%s\">\n", step->id,
                 step->assist ? "marks" : "none", position);
  write_text (xml, "text", step->text);
  g_string_append (xml, "    ");
  write_task (xml, goal);
  if (goal->kind != SG_GOAL_PREDICT)
    append_markup (xml, " solution=\"%s\"", solution);
  g_string_append (xml, "/>\n");
  write_text (xml, "hint", step->hint);
  write_text (xml, "praise", step->praise);
  g_string_append (xml, "  </step>\n");
}

static void
write_contents (GString *xml, const SgLesson *self)
{
  append_markup (xml, "  <title>%s</title>\n", self->title);
  for (guint i = 0; i < self->steps->len; i++)
    write_step (xml, sg_lesson_get_step (self, i));
}

char *
sg_set_write (const SgLesson *self)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_autofree char *versions = g_strjoinv (" ", self->versions);

  append_markup (xml, "<lesson group=\"%s\" id=\"%s\"\n        versions=\"%s\">\n",
                 sg_group_to_name (self->group), self->id, versions);
  write_contents (xml, self);
  g_string_append (xml, "</lesson>\n");
  return g_string_free (xml, FALSE);
}

char *
sg_set_dup_file_name (const SgLesson *self)
{
  g_autofree char *name = sg_regex_replace ("^\\.|[^\\w\\p{L}\\p{N} .,()+-]", self->title, "-");

  return g_strconcat (name, SG_SET_FILE_SUFFIX, NULL);
}

/* Ids and versions */

static char *
dup_digest (const GString *text)
{
  char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);

  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static gboolean
has_step (const SgLesson *self, guint n_steps, const char *id)
{
  for (guint i = 0; i < n_steps; i++)
    if (g_strcmp0 (sg_lesson_get_step (self, i)->id, id) == 0)
      return TRUE;
  return FALSE;
}

/* Two exercises may differ in their words alone, so there is a series of ids for each. */
static char *
dup_id (const SgStep *step, guint n_before)
{
  g_autofree char *position = sg_position_to_string (&step->position);
  g_autoptr (GString) essence = g_string_new (position);

  write_task (essence, sg_step_get_goal (step, 0));
  for (guint i = 0; i < n_before; i++)
    g_string_append_c (essence, '+');
  return dup_digest (essence);
}

static gboolean
may_keep_id (const SgStep *step)
{
  for (guint i = 0; step->id != NULL && i < SG_SET_MOST_EXERCISES; i++)
    {
      g_autofree char *id = dup_id (step, i);

      if (g_str_equal (id, step->id))
        return !has_step (step->lesson, step->index, id);
    }
  return FALSE;
}

static void
name_step (SgStep *step)
{
  for (guint i = 0; step->id == NULL; i++)
    {
      g_autofree char *id = dup_id (step, i);

      if (!has_step (step->lesson, step->lesson->steps->len, id))
        step->id = g_steal_pointer (&id);
    }
}

static const char *
get_version (const SgLesson *self)
{
  return self->versions[g_strv_length (self->versions) - 1];
}

void
sg_set_seal (SgLesson *self)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  g_autoptr (GStrvBuilder) versions = g_strv_builder_new ();
  g_auto (GStrv) before = self->versions;
  guint n = before != NULL ? g_strv_length (before) : 0;
  g_autofree char *digest = NULL;

  for (guint i = 0; i < self->steps->len; i++)
    {
      SgStep *step = self->steps->pdata[i];

      step->index = i;
      step->rings = sg_exercise_find_rings (sg_step_get_goal (step, 0));
      if (!may_keep_id (step))
        g_clear_pointer (&step->id, g_free);
    }
  for (guint i = 0; i < self->steps->len; i++)
    name_step (self->steps->pdata[i]);
  write_contents (contents, self);
  digest = dup_digest (contents);
  self->retyped = n == 0 || !g_str_equal (before[n - 1], digest);
  n -= !self->retyped;
  for (guint i = n - MIN (n, SG_SET_MOST_VERSIONS - 1); i < n; i++)
    g_strv_builder_add (versions, before[i]);
  g_strv_builder_add (versions, digest);
  self->versions = g_strv_builder_end (versions);
}

static gboolean
descends_from (const SgLesson *self, const SgLesson *other)
{
  return g_strv_contains ((const char *const *) self->versions, get_version (other));
}

SgKin
sg_set_compare (const SgLesson *self, const SgLesson *kept)
{
  guint n_own = g_strv_length (self->versions);
  guint n_kept = g_strv_length (kept->versions);
  gboolean same_title = g_str_equal (self->title, kept->title);
  /* A file that was typed names no versions, and nor does its copy until that is changed. */
  gboolean follows = n_own > 1 ? descends_from (self, kept) : n_kept == 1 && same_title;
  guint n_shared = 0;

  if (!g_str_equal (self->id, kept->id))
    return SG_KIN_OTHER;
  if (g_str_equal (get_version (self), get_version (kept)))
    return SG_KIN_SAME;
  /* After a change was taken back, each descends from the other. */
  if (descends_from (kept, self) && (!follows || n_kept > n_own))
    return SG_KIN_OLDER;
  for (guint i = 0; i < kept->steps->len; i++)
    n_shared += has_step (self, self->steps->len, sg_lesson_get_step (kept, i)->id);
  /* Whoever makes a new set out of another keeps its id and its versions. */
  return follows && (2 * n_shared >= kept->steps->len || (same_title && !self->retyped))
             ? SG_KIN_NEWER
             : SG_KIN_OTHER;
}

/* Changing */

SgLesson *
sg_set_new (const char *title)
{
  SgLesson *self = sg_lesson_new ();

  self->id = g_uuid_string_random ();
  self->title = g_strdup (title);
  self->group = SG_GROUP_EXERCISES;
  return self;
}

void
sg_set_put (SgLesson *self, guint index, const SgPosition *position, const SgGoal *goal,
            const char *question)
{
  SgStep *step = index < self->steps->len ? self->steps->pdata[index] : sg_lesson_add_step (self);

  step->position = *position;
  sg_take_string (&step->text, g_strdup (question));
  g_array_set_size (step->goals, 0);
  g_array_append_vals (step->goals, goal, 1);
}

SgLesson *
sg_set_copy (const SgLesson *self)
{
  SgLesson *copy = sg_set_new (self->title);

  sg_take_string (&copy->id, g_strdup (self->id));
  copy->versions = g_strdupv (self->versions);
  for (guint i = 0; i < self->steps->len; i++)
    {
      const SgStep *step = sg_lesson_get_step (self, i);
      SgStep *twin;

      sg_set_put (copy, i, &step->position, sg_step_get_goal (step, 0), step->text);
      twin = copy->steps->pdata[i];
      twin->id = g_strdup (step->id);
      twin->hint = g_strdup (step->hint);
      twin->praise = g_strdup (step->praise);
      twin->assist = step->assist;
    }
  return copy;
}

/* Reading */

static gboolean
check (const SgLesson *self, gboolean prove, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      const SgStep *step = sg_lesson_get_step (self, i);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (!sg_exercise_check (&step->position, sg_step_get_goal (step, 0), prove, error))
        {
          /* Translators: a whole sentence follows. */
          g_prefix_error (error, _("Exercise %u: "), i + 1);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
sg_set_prove (const SgLesson *self, GCancellable *cancellable, GError **error)
{
  return check (self, TRUE, cancellable, error);
}

SgLesson *
sg_set_read (const char *data, gsize length, GError **error)
{
  g_autofree char *xml = NULL;
  g_autoptr (SgLesson) self = NULL;

  if (length > SG_SET_MOST_BYTES)
    sg_fail (error, SG_ERROR_BAD_FILE, _("A set of exercises can be at most 1 MiB large."));
  else
    xml = sg_decode (data, length, error);
  self = xml != NULL ? sg_lesson_parse_set (xml, error) : NULL;
  if (self == NULL || !check (self, FALSE, NULL, error))
    return NULL;
  sg_set_seal (self);
  return g_steal_pointer (&self);
}

SgLesson *
sg_set_load (GFile *file, int patience, GError **error)
{
  g_autoptr (GBytes) bytes = sg_file_read (file, SG_SET_MOST_BYTES + 1, patience, error);

  return bytes != NULL
             ? sg_set_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
             : NULL;
}

static gboolean
looks_like_set (GFile *file)
{
  g_autoptr (GBytes) head =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
          ? sg_file_read (file, SG_SET_MOST_BYTES, 0, NULL)
          : NULL;
  g_autofree char *text =
      head != NULL ? sg_decode (g_bytes_get_data (head, NULL), g_bytes_get_size (head), NULL)
                   : NULL;

  return text != NULL && strstr (text, "<lesson") != NULL;
}

static void
open_in_thread (GTask *task, gpointer file, gpointer otherwise, GCancellable *cancellable)
{
  g_autoptr (SgLesson) set = NULL;
  GError *error = NULL;

  if (otherwise != NULL && !looks_like_set (file))
    error = g_error_copy (otherwise);
  else
    set = sg_set_load (file, PATIENCE, &error);
  if (set != NULL && sg_set_prove (set, cancellable, &error))
    g_task_return_pointer (task, g_steal_pointer (&set), (GDestroyNotify) sg_lesson_free);
  else
    g_task_return_error (task, error);
}

void
sg_set_open (GFile *file, const GError *otherwise, GCancellable *cancellable,
             GAsyncReadyCallback opened, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, opened, data);

  if (otherwise != NULL)
    g_task_set_task_data (task, g_error_copy (otherwise), (GDestroyNotify) g_error_free);
  g_task_run_in_thread (task, open_in_thread);
}

SgLesson *
sg_set_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
