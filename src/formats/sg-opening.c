/* Opening a file in the background. */
#include "formats/sg-opening.h"

#include "formats/sg-game-file.h"

/* In milliseconds: how long a pipe may stay silent. */
enum
{
  PATIENCE = 1000
};

static void
load (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  SgGame *game = sg_game_file_load (file, PATIENCE, &error);

  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  /* It may be from the library of an earlier release, on any machine. */
  sg_game_get_info (game)->even_match = SG_EVEN_MATCH_NO;
  sg_game_get_info (game)->at_stake = 0;
  sg_game_get_info (game)->on_path = FALSE;
  g_clear_pointer (&sg_game_get_info (game)->opening, g_free);
  SG_FOREACH_SIDE (side)
    sg_game_edit_players (game)->ids[side] = 0;
  g_task_return_pointer (task, game, g_object_unref);
}

void
sg_opening_start (GFile *file, GCancellable *cancellable, GAsyncReadyCallback opened, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, opened, data);

  g_task_run_in_thread (task, load);
}

SgGame *
sg_opening_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
