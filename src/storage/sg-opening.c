/* Opening a file in the background. */
#include "storage/sg-opening.h"

#include <string.h>

#include "util/sg-file.h"
#include "util/sg-text.h"

/* In milliseconds: how long a pipe may stay silent. */
enum
{
  PATIENCE = 1000
};

typedef struct
{
  /* The thread leaves it alone. It outlives the job, unless that is cancelled. */
  SgLibrary *library;
  char *folder;
  GFile *file;
  SgOpened opened;
  gpointer data;

  SgGame *game;
  /* The numbers of the games that have its deal. */
  GArray *alike;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->folder);
  g_object_unref (job->file);
  g_clear_object (&job->game);
  g_array_unref (job->alike);
  g_free (job);
}

/* The lines of the start and the deal, as every file of the library has them. */
static char *
dup_mark (SgGame *game)
{
  g_autofree char *text = sg_game_file_write (game);
  const char *start = strstr (text, "\nstart: ");
  const char *deal = strstr (start, "\ndeal: ");

  return g_strndup (start, deal + 1 + strcspn (deal + 1, "\n") - start);
}

/* A class may play one start many times, and reading each again is work for the main thread. */
static void
find_alike (Job *job, GCancellable *cancellable)
{
  const guint most = 16;
  g_autoptr (GArray) numbers = sg_game_folder_list (job->folder, NULL);
  g_autofree char *mark = dup_mark (job->game);

  for (guint i = 0;
       i < numbers->len && job->alike->len < most && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (GFile) file =
          sg_game_folder_get_file (job->folder, g_array_index (numbers, guint, i));
      g_autoptr (GBytes) head = sg_file_read (file, 4096, 0, NULL);

      if (head != NULL && g_bytes_get_size (head) > 0
          && g_strstr_len (g_bytes_get_data (head, NULL), (gssize) g_bytes_get_size (head), mark))
        g_array_append_val (job->alike, g_array_index (numbers, guint, i));
    }
}

static void
load (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  Job *job = data;

  job->game = sg_game_file_load (job->file, PATIENCE, &error);
  if (job->game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  /* It may be a copy from any library, and must neither move this player's even match nor count
   * for the players who have its numbers here. */
  sg_game_get_info (job->game)->even_match = SG_EVEN_MATCH_NO;
  SG_FOREACH_SIDE (side)
    sg_game_edit_players (job->game)->profiles[side] = 0;
  find_alike (job, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) numbers = NULL;
  g_autoptr (SgGame) same = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      numbers = sg_library_list_held (job->library);
      g_array_append_vals (numbers, job->alike->data, job->alike->len);
      for (guint i = 0; same == NULL && i < numbers->len; i++)
        same = sg_library_open_if_same (job->library, g_array_index (numbers, guint, i), job->game);
    }
  job->opened (job->data, job->file, same != NULL ? same : job->game, error);
}

void
sg_opening_start (SgLibrary *library, GFile *file, GCancellable *cancellable, SgOpened opened,
                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_loaded, NULL);
  Job job = {
    library, g_strdup (sg_library_get_folder (library)),         g_object_ref (file), opened,
    data,    .alike = g_array_new (FALSE, FALSE, sizeof (guint))
  };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, load);
}
