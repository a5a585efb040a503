/* The library as a whole: what is in it, and renaming and deleting its games. */
#include "storage/sg-library-private.h"

#include "util/sg-i18n.h"
#include "util/sg-text.h"

const char *
sg_library_get_folder (SgLibrary *self)
{
  return self->folder.path;
}

GArray *
sg_library_tidy (SgLibrary *self, SgMigrating migrating, gpointer data, GPtrArray *troubles)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) numbers = sg_game_folder_list (self->folder.path, others);

  for (guint i = 0; i < others->len; i++)
    sg_game_folder_sweep (&self->folder, others->pdata[i]);
  if (sg_migrate (&self->folder, others, migrating, data, troubles))
    return sg_game_folder_list (self->folder.path, NULL);
  return g_steal_pointer (&numbers);
}

GArray *
sg_library_list_held (SgLibrary *self)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->held->len; i++)
    g_array_append_val (numbers, ((SgHeld *) self->held->pdata[i])->number);
  return numbers;
}

SgKeptGame *
sg_library_describe (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = sg_game_folder_get_file (self->folder.path, number);
  SgHeld *held = sg_library_find (self, number);

  if (held == NULL)
    return sg_kept_game_read (number, file, NULL);
  return sg_game_has_moves (held->game) ? sg_kept_game_new (number, held->game) : NULL;
}

/* Without the date that the library gave it, which only some files carry. */
static char *
write_undated (SgGame *game)
{
  char *kept = g_steal_pointer (&sg_game_get_info (game)->kept);
  char *text = sg_game_file_write (game);

  sg_game_get_info (game)->kept = kept;
  return text;
}

static gboolean
is_same (SgGame *kept, SgGame *game)
{
  g_autofree char *text = write_undated (game);
  g_autofree char *undated = write_undated (kept);
  g_autofree char *dated = sg_game_file_write (kept);

  return g_str_equal (text, undated) || g_str_equal (text, dated);
}

SgGame *
sg_library_open_if_same (SgLibrary *self, guint number, SgGame *game)
{
  gboolean was_held = sg_library_find (self, number) != NULL;
  SgHeld *held = sg_library_hold (self, number, NULL);

  if (held != NULL && is_same (held->game, game))
    return sg_library_open (self, number, NULL);
  if (held != NULL && !was_held)
    sg_library_settle (self, held);
  return NULL;
}

gboolean
sg_library_has_games (SgLibrary *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder.path, 0, NULL);

  for (guint i = 0; i < self->held->len; i++)
    if (sg_game_has_moves (((SgHeld *) self->held->pdata[i])->game))
      return TRUE;
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (sg_migration_wants (name)
        && sg_library_find (self, sg_game_folder_read_number (name)) == NULL)
      return TRUE;
  return FALSE;
}

/* Holds a game that is to be changed in place. One without a file yet is this instance's alone. */
static SgHeld *
hold_own (SgLibrary *self, guint number, GError **error)
{
  SgHeld *held = sg_library_hold (self, number, error);

  if (held == NULL || held->claimed || held->unsaved)
    return held;
  /* This names the cause. If the other instance has let go, what is held here may be out of date.
   */
  if (sg_game_folder_claim (&self->folder, number, error))
    {
      sg_game_folder_release (&self->folder, number);
      SG_REFUSE_FILE (error, _("The game is open in another Sekizgen window."));
    }
  sg_library_settle (self, held);
  return NULL;
}

gboolean
sg_library_set_title (SgLibrary *self, guint number, const char *title, GError **error)
{
  SgHeld *held = hold_own (self, number, error);
  gboolean fits =
      held != NULL && (*title == '\0' || sg_game_file_has_room (held->game, 0, title, FALSE));

  if (held == NULL)
    return FALSE;
  if (fits)
    {
      sg_take_string (&sg_game_get_info (held->game)->title, sg_text_tidy (title));
      sg_library_save (self, held->game);
    }
  if (!held->unsaved)
    sg_library_settle (self, held);
  return fits
         || SG_REFUSE_FILE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
}

gboolean
sg_library_delete (SgLibrary *self, guint number, GError **error)
{
  SgHeld *held = sg_library_find (self, number);

  if (held != NULL && held->writing)
    sg_writer_wait (self->writer);
  held = hold_own (self, number, error);
  if (held == NULL)
    return FALSE;
  if (held->claimed && !sg_game_folder_set_deleted (&self->folder, number, TRUE, error))
    {
      sg_library_settle (self, held);
      return FALSE;
    }
  held->open = FALSE;
  g_ptr_array_remove (self->held, held);
  g_ptr_array_add (self->deleted, held);
  sg_library_tell_change (self, number);
  return TRUE;
}

gboolean
sg_library_undelete (SgLibrary *self, GError **error)
{
  SgHeld *held;
  guint number;

  g_return_val_if_fail (self->deleted->len > 0, FALSE);

  held = self->deleted->pdata[self->deleted->len - 1];
  number = held->number;
  if (held->claimed && !sg_game_folder_set_deleted (&self->folder, number, FALSE, error))
    return FALSE;
  g_ptr_array_add (self->held, g_ptr_array_steal_index (self->deleted, self->deleted->len - 1));
  sg_library_tell_change (self, number);
  sg_library_settle (self, held);
  return TRUE;
}

guint
sg_library_count_deleted (SgLibrary *self)
{
  return self->deleted->len;
}
