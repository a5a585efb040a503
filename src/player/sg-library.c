/* A player's games in the store, and those of them that are open. */
#include "player/sg-library.h"

#include <string.h>

#include "formats/sg-game-file.h"
#include "store/sg-bin.h"
#include "store/sg-schema.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* The games of the player ?1. */
#define OWN "seats JOIN games USING (family) WHERE player = ?1 AND games.bin = 0"
#define DELETED \
  "bin CROSS JOIN games ON games.bin = bin.id AND games.bin != 0 WHERE player = ?1 AND bin.stamp > ?2 AND kind = ?3"

typedef struct
{
  SgGame *game;
  /* As it was last read or saved. It is NULL for a new game. */
  SgGameRecord *saved;
  /* Names the changes that are made while it is open. */
  SgId spell;
  /* Whether its players get its result, should it need seats. */
  gboolean counts;
} Open;

struct _SgLibrary
{
  GObject parent_instance;

  SgRoster *roster;
  SgStore *store;
  SgId player;
  GPtrArray *open;
};

G_DEFINE_FINAL_TYPE (SgLibrary, sg_library, G_TYPE_OBJECT)

static guint changed_signal;

static SgDb *
get_db (SgLibrary *self)
{
  return sg_store_get_db (self->store);
}

static void
open_free (gpointer data)
{
  Open *open = data;

  g_object_unref (open->game);
  g_clear_pointer (&open->saved, sg_game_record_unref);
  g_free (open);
}

static void
sg_library_finalize (GObject *object)
{
  g_ptr_array_unref (SG_LIBRARY (object)->open);
  G_OBJECT_CLASS (sg_library_parent_class)->finalize (object);
}

static gboolean
can_undelete (SgLibrary *self)
{
  return sg_library_count_deleted (self) > 0;
}

static void
sg_library_class_init (SgLibraryClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("can-undelete", can_undelete) };

  G_OBJECT_CLASS (klass)->finalize = sg_library_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_LIBRARY, G_TYPE_UINT);
}

static void
sg_library_init (SgLibrary *self)
{
  self->open = g_ptr_array_new_with_free_func (open_free);
}

static void
on_store_changed (SgLibrary *self, SgTopics topics)
{
  for (guint i = 0; (topics & SG_TOPIC_PLAYERS) != 0 && i < self->open->len; i++)
    {
      const Open *open = self->open->pdata[i];

      if (open->saved != NULL)
        sg_kept_game_name_seats (self->roster, open->saved->family,
                                 sg_game_edit_players (open->game));
    }
  if ((topics & SG_TOPIC_BIN) != 0)
    sg_object_refresh (self);
}

SgLibrary *
sg_library_new (SgRoster *roster, SgId player)
{
  SgLibrary *self = g_object_new (SG_TYPE_LIBRARY, NULL);

  self->roster = sg_object_own (self, g_object_ref (roster));
  self->store = sg_roster_get_store (roster);
  self->player = player;
  sg_signal_follow (self->store, "changed", on_store_changed, self);
  return self;
}

SgRoster *
sg_library_get_roster (SgLibrary *self)
{
  return self->roster;
}

/* What is there */

GArray *
sg_library_list (SgLibrary *self)
{
  g_autoptr (SgRows) rows = sg_db_query (
      get_db (self), "SELECT number FROM " OWN " AND moves > 0 ORDER BY " SG_SQL_LATEST_FIRST,
      SG_INT (self->player));
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  while (sg_rows_next (rows))
    g_array_append_vals (numbers, &(guint){ (guint) sg_rows_get_int (rows, 0) }, 1);
  return numbers;
}

gboolean
sg_library_has_games (SgLibrary *self)
{
  return sg_db_get_int (get_db (self), "SELECT 1 FROM " OWN " AND moves > 0", SG_INT (self->player))
         != 0;
}

static gboolean
has_number (SgLibrary *self, guint number)
{
  return sg_db_get_int (get_db (self), "SELECT 1 FROM " OWN " AND number = ?2",
                        SG_INT (self->player), SG_INT (number))
         != 0;
}

SgKeptGame *
sg_library_describe (SgLibrary *self, guint number)
{
  return has_number (self, number) ? sg_kept_game_read (self->roster, number) : NULL;
}

guint
sg_library_find_family (SgLibrary *self, SgId family)
{
  return (guint) sg_db_get_int (get_db (self),
                                "SELECT number FROM " OWN " AND family = ?2 ORDER BY changed DESC",
                                SG_INT (self->player), SG_INT (family));
}

guint
sg_library_find_unfinished (SgLibrary *self, SgId except)
{
  return (guint) sg_db_get_int (
      get_db (self),
      "SELECT number FROM games CROSS JOIN seats USING (family) WHERE open AND moves > 0"
      " AND player = ?1 AND games.bin = 0 AND family != ?2"
      " ORDER BY " SG_SQL_LATEST_FIRST " LIMIT 1",
      SG_INT (self->player), SG_INT (except));
}

/* The open games */

static Open *
find_open (SgLibrary *self, SgGame *game)
{
  for (guint i = 0; i < self->open->len; i++)
    if (((Open *) self->open->pdata[i])->game == game)
      return self->open->pdata[i];
  return NULL;
}

/* The row that holds just what was saved, or 0. */
static guint
find_row (SgLibrary *self, const Open *open)
{
  if (open == NULL || open->saved == NULL)
    return 0;
  return (guint) sg_db_get_int (
      get_db (self), "SELECT number FROM games WHERE (family, version, bin) = (?1, ?2, 0)",
      SG_INT (open->saved->family), SG_TEXT (open->saved->version));
}

static Open *
find_open_number (SgLibrary *self, guint number)
{
  for (guint i = 0; number != 0 && i < self->open->len; i++)
    if (find_row (self, self->open->pdata[i]) == number)
      return self->open->pdata[i];
  return NULL;
}

static Open *
add_open (SgLibrary *self, SgGame *game, SgGameRecord *saved, gboolean counts)
{
  Open *open =
      g_memdup2 (&(Open){ g_object_ref (game), saved, sg_id_new (), counts }, sizeof (Open));

  g_ptr_array_add (self->open, open);
  return open;
}

guint
sg_library_get_number (SgLibrary *self, SgGame *game)
{
  return find_row (self, find_open (self, game));
}

SgId
sg_library_get_family (SgLibrary *self, SgGame *game)
{
  const Open *open = find_open (self, game);

  return open != NULL && open->saved != NULL ? open->saved->family : 0;
}

gboolean
sg_library_is_stale (SgLibrary *self, SgGame *game)
{
  return game != NULL && sg_library_get_number (self, game) == 0;
}

static SgGame *
open_row (SgLibrary *self, guint number, GError **error)
{
  const Open *open = find_open_number (self, number);
  SgGameRecord *record = NULL;
  SgGame *game;

  if (open != NULL)
    return g_object_ref (open->game);
  game = sg_game_record_read (get_db (self), number, &record, error);
  if (game == NULL)
    return NULL;
  sg_kept_game_name_seats (self->roster, record->family, sg_game_edit_players (game));
  add_open (self, game, record,
            sg_db_get_int (get_db (self), "SELECT max (counts) FROM seats WHERE family = ?1",
                           SG_INT (record->family))
                != 0);
  return game;
}

SgGame *
sg_library_open (SgLibrary *self, guint number, GError **error)
{
  gboolean is_own = find_open_number (self, number) != NULL || has_number (self, number);

  return open_row (self, is_own ? number : 0, error);
}

SgGame *
sg_library_borrow (SgLibrary *self, SgId family)
{
  return open_row (self,
                   (guint) sg_db_get_int (get_db (self),
                                          "SELECT number FROM games WHERE family = ?1 AND open"
                                          " AND status = 0 AND bin = 0 ORDER BY changed DESC",
                                          SG_INT (family)),
                   NULL);
}

/* Without the date that the library gave it, which only some files carry. */
static char *
write_undated (SgGame *game, GNode *live)
{
  char *kept = g_steal_pointer (&sg_game_get_info (game)->kept);
  GNode *own_live = sg_game_get_live (game);
  char *text;

  sg_game_set_live (game, live);
  text = sg_game_file_write (game);
  sg_game_set_live (game, own_live);
  sg_game_get_info (game)->kept = kept;
  return text;
}

/* Both sides are written anew, so the formats in which they were stored do not matter. */
static gboolean
is_same (SgGame *kept, const char *text)
{
  g_autofree char *dated = sg_game_file_write (kept);
  g_autofree char *undated = write_undated (kept, sg_game_get_live (kept));
  /* A file of format 1 does not say where play stands, either. */
  g_autofree char *bare = write_undated (kept, sg_game_get_main_end (kept));

  return g_str_equal (text, dated) || g_str_equal (text, undated) || g_str_equal (text, bare);
}

SgGame *
sg_library_open_same (SgLibrary *self, SgGame *game)
{
  g_autofree char *text = write_undated (game, sg_game_get_live (game));
  const char *start = strstr (text, "\nstart: ");
  const char *deal = strstr (start, "\ndeal: ") + 1;
  g_autofree char *lines = g_strndup (start, deal + strcspn (deal, "\n") - start);
  /* A class may play one start many times, and reading each again takes a while. */
  g_autoptr (SgRows) rows = sg_db_query (
      get_db (self), "SELECT number FROM " OWN " AND instr (text, ?2) ORDER BY stamp DESC LIMIT 16",
      SG_INT (self->player), SG_TEXT (lines));

  while (sg_rows_next (rows))
    {
      guint n_open = self->open->len;
      g_autoptr (SgGame) kept = sg_library_open (self, (guint) sg_rows_get_int (rows, 0), NULL);

      if (kept != NULL && is_same (kept, text))
        return g_steal_pointer (&kept);
      g_ptr_array_set_size (self->open, (int) n_open);
    }
  return NULL;
}

void
sg_library_switch (SgLibrary *self, SgGame *left, SgGame *game, gboolean counts)
{
  Open *old = left != game ? find_open (self, left) : NULL;

  if (old != NULL && old->saved != NULL && !sg_game_has_moves (left))
    sg_store_write (self->store, SG_TOPIC_NONE,
                    "DELETE FROM games WHERE (family, version, moves) = (?1, ?2, 0);"
                    "DELETE FROM seats WHERE family = ?1"
                    " AND NOT EXISTS (SELECT * FROM games WHERE family = ?1)",
                    SG_INT (old->saved->family), SG_TEXT (old->saved->version));
  if (old != NULL)
    g_ptr_array_remove (self->open, old);
  if (game != NULL && find_open (self, game) == NULL)
    add_open (self, game, NULL, counts);
}

/* Saving */

typedef struct
{
  SgGameRecord *record;
  /* Those of them that have a player. */
  SgSeat seats[SG_N_SIDES + 1];
} Saving;

static void
saving_free (gpointer saving)
{
  sg_game_record_unref (((Saving *) saving)->record);
  g_free (saving);
}

static void
save_game (SgDb *db, gpointer data)
{
  const Saving *saving = data;
  const SgGameRecord *record = saving->record;
  guint number;

  if (sg_game_record_put (record, db, &number) == SG_NEWS_SAME)
    sg_db_run (db, "UPDATE games SET (text, file) = (?2, ?3) WHERE number = ?1", SG_INT (number),
               SG_TEXT (record->text), SG_TEXT (record->file));
  if (sg_db_get_int (db, "SELECT 1 FROM seats WHERE family = ?1", SG_INT (record->family)) != 0)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (saving->seats); i++)
    if (saving->seats[i].player != 0)
      {
        sg_db_run (db, SG_SQL_ENSURE_PLAYER, SG_INT (saving->seats[i].player));
        sg_seat_put (&saving->seats[i], db, record->family);
      }
}

/* The only person in a game is whoever is playing. Otherwise they have it without a seat, unless
 * they are a pupil who merely happened to be at the board when others sat down. */
static void
list_seats (SgLibrary *self, const Open *open, SgSeat seats[SG_N_SIDES + 1])
{
  const SgId *seated = sg_game_get_first_players (open->game)->ids;
  SgPlayerInfo *own = sg_roster_find (self->roster, self->player);
  SgSide lone = sg_game_find_first_person (open->game);
  gboolean any = FALSE;

  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (open->game, side) && sg_roster_find (self->roster, seated[side]) != NULL)
      {
        seats[side] = (SgSeat){ seated[side], side, TRUE, open->counts };
        any = TRUE;
      }
  if (any)
    lone = SG_SIDE_NONE;
  if (!any || own == NULL || *sg_player_info_get_fields (own)->class_name == '\0')
    seats[SG_N_SIDES] = (SgSeat){ self->player, lone, FALSE, open->counts && lone != SG_SIDE_NONE };
}

/* Looking at another of its moves is no change that a merge would have to keep. */
static gboolean
differs_before_cursor (const char *text, const char *other)
{
  return strncmp (text, other, g_strrstr (text, "\ncursor: ") + strlen ("\ncursor: ") - text) != 0;
}

static void
date_first_move (SgGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (g_get_real_time () / G_USEC_PER_SEC);

  if (sg_game_get_info (game)->kept == NULL && sg_game_has_moves (game))
    sg_game_get_info (game)->kept = g_date_time_format_iso8601 (now);
}

static void
follow_on (SgLibrary *self, const Open *open, SgGameRecord *record)
{
  const SgGameRecord *before = open->saved;
  gboolean is_change = before == NULL || differs_before_cursor (record->text, before->text);

  record->changed = is_change ? sg_store_next_stamp (self->store) : before->changed;
  record->family = before != NULL ? before->family : sg_id_new ();
  record->stamp = before != NULL && before->summary.n_moves > 0 ? before->stamp : record->changed;
  record->version = is_change
                        ? sg_version_advance (before != NULL ? before->version : NULL, open->spell)
                        : g_strdup (before->version);
}

static gboolean
has_result (const SgGameRecord *record)
{
  return record != NULL && record->summary.result.status != SG_STATUS_PLAYING;
}

void
sg_library_save (SgLibrary *self, SgGame *game)
{
  Open *open = find_open (self, game);
  g_autoptr (SgGameRecord) before = NULL;
  g_autoptr (SgGameRecord) record = NULL;
  Saving *saving;

  if (open == NULL)
    return;
  date_first_move (game);
  record = sg_game_record_new (game);
  if (open->saved != NULL && g_str_equal (record->text, open->saved->text)
      && g_strcmp0 (record->file, open->saved->file) == 0)
    return;
  follow_on (self, open, record);
  before = g_steal_pointer (&open->saved);
  open->saved = sg_game_record_ref (record);
  saving = g_new0 (Saving, 1);
  saving->record = sg_game_record_ref (record);
  list_seats (self, open, saving->seats);
  sg_store_change (self->store,
                   has_result (before) || has_result (record) ? SG_TOPIC_RESULTS : SG_TOPIC_NONE,
                   save_game, saving, saving_free);
  g_signal_emit (self, changed_signal, 0, sg_library_get_number (self, game));
}

/* Renaming and deleting */

gboolean
sg_library_set_title (SgLibrary *self, guint number, const char *title, GError **error)
{
  gboolean was_open = find_open_number (self, number) != NULL;
  g_autoptr (SgGame) game = sg_library_open (self, number, error);
  gboolean fits = game != NULL && (*title == '\0' || sg_game_file_has_room (game, 0, title, FALSE));

  if (game == NULL)
    return FALSE;
  if (fits)
    {
      sg_take_string (&sg_game_get_info (game)->title, sg_text_tidy (title));
      sg_library_save (self, game);
    }
  if (!was_open)
    g_ptr_array_remove (self->open, find_open (self, game));
  return fits
         || SG_REFUSE_FILE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
}

gboolean
sg_library_delete (SgLibrary *self, guint number)
{
  Open *open = find_open_number (self, number);
  g_autoptr (SgRows) row = sg_db_query (
      get_db (self), "SELECT family, version FROM games WHERE number = ?1", SG_INT (number));
  g_autofree char *version = NULL;
  SgId family;

  if ((open == NULL && !has_number (self, number)) || !sg_rows_next (row))
    return FALSE;
  family = sg_rows_get_int (row, 0);
  version = g_strdup (sg_rows_get_text (row, 1));
  g_clear_pointer (&row, sg_rows_free);
  if (open != NULL)
    g_ptr_array_remove (self->open, open);
  sg_bin_take_game (self->store, self->player, family, version);
  g_signal_emit (self, changed_signal, 0, number);
  return TRUE;
}

#define DELETED_VALUES(self)                                                  \
  SG_INT ((self)->player), SG_INT (sg_store_get_first_stamp ((self)->store)), \
      SG_INT (SG_BINNED_GAME)

guint
sg_library_count_deleted (SgLibrary *self)
{
  return (guint) sg_db_get_int (get_db (self), "SELECT count (*) FROM " DELETED,
                                DELETED_VALUES (self));
}

void
sg_library_undelete (SgLibrary *self)
{
  SgId entry = sg_db_get_int (get_db (self),
                              "SELECT bin.id FROM " DELETED " ORDER BY bin.stamp DESC LIMIT 1",
                              DELETED_VALUES (self));
  guint number = (guint) sg_db_get_int (get_db (self), "SELECT number FROM games WHERE bin = ?1",
                                        SG_INT (entry));

  if (entry == 0)
    return;
  sg_bin_bring_back (self->store, entry, SG_TOPIC_RESULTS);
  g_signal_emit (self, changed_signal, 0, number);
}
