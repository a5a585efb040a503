/* The bin keeps no words of its own: they come from the rows that are in it. */
#include "activities/bin/sg-bin-item.h"

#include "player/sg-kept-game.h"
#include "player/sg-namesakes.h"
#include "store/sg-tournament-record.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* Tags a player among those of the same name, in the bin or out of it. */
static void
tag_among_all (SgPlayerInfo *info, SgRoster *roster)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (SgRows) rows =
      sg_db_query (sg_store_get_db (sg_roster_get_store (roster)),
                   "SELECT id FROM players WHERE name = ?1 ORDER BY ordinal, id",
                   SG_TEXT (sg_player_info_get_fields (info)->name));

  while (sg_rows_next (rows))
    if (sg_rows_get_int (rows, 0) == sg_player_info_get_id (info))
      g_ptr_array_add (infos, g_object_ref (info));
    else
      g_ptr_array_extend_and_steal (infos,
                                    sg_roster_list_binned (roster, -1, sg_rows_get_int (rows, 0)));
  sg_namesakes_tag (infos);
}

/* A pupil always has the class and the number, which are enough unless the tag needs a picture. */
static char *
dup_full_label (SgPlayerInfo *info, SgRoster *roster)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  g_autofree char *name = sg_player_info_dup_name (info);
  g_autofree char *place =
      g_strjoin (*fields->number != '\0' ? ", " : "", fields->class_name, fields->number, NULL);
  g_autofree char *quoted = sg_excerpt (place);

  tag_among_all (info, roster);
  return *fields->class_name != '\0' && sg_player_info_get_tag (info)->picture == NULL
             ? sg_name_tag_dup_label (&(SgNameTag){ .text = quoted }, name)
             : sg_player_info_dup_label (info);
}

static void
name_players (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster)
{
  g_autoptr (GPtrArray) infos = sg_roster_list_binned (roster, entry->id, entry->player);

  if (infos->len == 0)
    return;
  if (entry->kind == SG_BINNED_CLASS)
    {
      self->title = sg_excerpt (sg_player_info_get_fields (infos->pdata[0])->class_name);
      self->detail = g_strdup_printf (
          ngettext ("Class of %u pupil", "Class of %u pupils", infos->len), infos->len);
      return;
    }
  self->title = dup_full_label (infos->pdata[0], roster);
  self->detail =
      g_strdup (entry->kind == SG_BINNED_PLAYER ? _("Player") : _("Progress that was reset"));
}

static void
name_game (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster)
{
  g_autoptr (SgKeptGame) game = sg_kept_game_read (
      roster, (guint) sg_db_get_int (sg_store_get_db (sg_roster_get_store (roster)),
                                     "SELECT number FROM games WHERE bin = ?1 AND bin != 0",
                                     SG_INT (entry->id)));
  g_autofree char *date = NULL;

  if (game == NULL)
    return;
  g_object_get (game, "name", &self->title, "date", &date, NULL);
  /* Translators: %s is a date and a time. */
  self->detail = g_strdup_printf (_("Game of %s"), date);
}

static void
name_set (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster)
{
  g_autofree char *title =
      sg_db_dup_text (sg_store_get_db (sg_roster_get_store (roster)),
                      "SELECT title FROM sets WHERE bin = ?1", SG_INT (entry->id));

  self->title = title != NULL ? sg_excerpt_within (title, 100) : NULL;
  self->detail = g_strdup (_("Set of exercises"));
}

static void
name_tournament (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster)
{
  SgDb *db = sg_store_get_db (sg_roster_get_store (roster));
  g_autofree SgTournament *tournament = g_new0 (SgTournament, 1);
  g_autoptr (SgTournamentRecord) record = sg_tournament_record_read (
      db, sg_db_get_int (db, "SELECT number FROM tournaments WHERE bin = ?1", SG_INT (entry->id)),
      tournament);

  self->title = sg_tournament_dup_label (tournament);
  self->detail = g_strdup (_("Tournament"));
}

void
sg_bin_item_init (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster)
{
  guint n_days = sg_bin_entry_count_days_left (entry);
  g_autofree char *left =
      g_strdup_printf (ngettext ("%u day left", "%u days left", n_days), n_days);

  *self = (SgBinItem){ 0 };
  if (entry->kind == SG_BINNED_GAME)
    name_game (self, entry, roster);
  else if (entry->kind == SG_BINNED_SET)
    name_set (self, entry, roster);
  else if (entry->kind == SG_BINNED_TOURNAMENT)
    name_tournament (self, entry, roster);
  else
    name_players (self, entry, roster);
  if (self->title == NULL)
    self->title = g_strdup (_("Game without a move"));
  sg_take_string (&self->detail, g_strjoin (" · ", self->detail != NULL ? self->detail : left,
                                            self->detail != NULL ? left : NULL, NULL));
}

void
sg_bin_item_clear (SgBinItem *self)
{
  g_free (self->title);
  g_free (self->detail);
}
