/* From the libraries' files to games and seats. */
#include "migration/sg-old-games.h"

#include <string.h>

#include "formats/sg-typed-notation.h"
#include "store/sg-bin.h"
#include "store/sg-game-record.h"
#include "store/sg-origins.h"

typedef struct
{
  SgOldHome *home;
  SgDb *db;
  gint64 now;
  /* SgGameRecord: copies that stay beside their games. They get their numbers last. */
  GPtrArray *others;
} Taking;

/* Without the folder of players it is a file from anywhere, whose ids are other players'. */
static SgOldPlayer *
find_seated (Taking *self, const SgOldGame *old, SgSide side)
{
  return self->home->roster != NULL && sg_game_get_position (old->game)->stones[side] != 0
             ? sg_old_home_find_player (self->home, sg_game_get_players (old->game)->ids[side])
             : NULL;
}

/* Copies were given only to those who sat in a game. */
static gboolean
is_original (const SgOldGame *old)
{
  SG_FOREACH_SIDE (side)
    if (sg_game_get_players (old->game)->ids[side] == old->owner->old_id)
      return FALSE;
  return TRUE;
}

/* A game's first ending was counted, and copied. One that now says otherwise was changed since. */
static gboolean
is_corrected (const SgOldGame *old)
{
  gpointer counted;
  SgGameSummary summary;
  guint place = 0;

  sg_game_summary_init (&summary, old->game);
  SG_FOREACH_SIDE (side)
    if (sg_game_get_players (old->game)->ids[side] == old->owner->old_id)
      place = summary.result.places[side];
  sg_game_summary_clear (&summary);
  return g_hash_table_lookup_extended (old->owner->places, old->fingerprint, NULL, &counted)
         && GPOINTER_TO_UINT (counted) != place;
}

static int
rank_authority (const SgOldGame *old)
{
  return is_original (old) ? 2 : is_corrected (old);
}

/* The one whose result stands comes last. Files' times decide only between equals, as looking
 * through a game writes it too. */
static int
compare_authority (gconstpointer a, gconstpointer b)
{
  const SgOldGame *first = *(SgOldGame *const *) a;
  const SgOldGame *second = *(SgOldGame *const *) b;
  int order = rank_authority (first) - rank_authority (second);

  return order != 0 ? order
                    : (first->modified > second->modified) - (first->modified < second->modified);
}

/* Whether each move, comment and annotation of one is in the other too. */
static gboolean
is_part_of (const SgGameRecord *part, const SgGameRecord *whole)
{
  g_auto (GStrv) lines = g_strsplit (part->text, "\n", -1);
  g_auto (GStrv) others = g_strsplit (whole->text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (!g_str_has_prefix (lines[i], "result:") && !g_str_has_prefix (lines[i], "cursor:")
        && !g_str_has_prefix (lines[i], "live:")
        && !g_strv_contains ((const char *const *) others, lines[i]))
      return FALSE;
  return TRUE;
}

static gboolean
has_same_result (const SgGameRecord *self, const SgGameRecord *other)
{
  return self->summary.result.status == other->summary.result.status
         && self->summary.result.winner == other->summary.result.winner;
}

/* `records` are in order of authority. A copy stays only for what was added to it alone. */
static void
drop_copies (GPtrArray *records)
{
  for (guint i = 0; i < records->len;)
    {
      gboolean is_spare = FALSE;

      for (guint k = 0; k < records->len; k++)
        is_spare |= k != i && (k > i || has_same_result (records->pdata[i], records->pdata[k]))
                    && is_part_of (records->pdata[i], records->pdata[k]);
      if (is_spare)
        g_ptr_array_remove_index (records, i);
      else
        i++;
    }
}

/* A finished game counts if it is among the player's results, unless those have been lost. */
static void
put_seat (Taking *self, const SgOldGame *old, SgId family, SgOldPlayer *player, SgSeat seat)
{
  seat.player = player->id;
  seat.counts = seat.side != SG_SIDE_NONE && !sg_old_game_is_practice (old)
                && (!sg_game_is_finished (old->game) || player->is_damaged);
  sg_seat_put (&seat, self->db, family);
}

/* Returns the game as the store keeps it, in which only a seat that has lost its player is named.
 */
static SgGameRecord *
take_copy (Taking *self, const SgOldGame *old, SgId family)
{
  SgSide lone = sg_game_find_lone_person (old->game);
  SgGameInfo *info = sg_game_get_info (old->game);
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, family);

  SG_FOREACH_SIDE (side)
    {
      SgOldPlayer *player = find_seated (self, old, side);

      if (player == NULL)
        {
          sg_game_edit_players (old->game)->ids[side] = 0;
          continue;
        }
      put_seat (self, old, family, player, (SgSeat){ .side = side, .named = TRUE });
      sg_origins_add_owner (self->db, old->aside, player->id);
    }
  put_seat (self, old, family, old->owner, (SgSeat){ .side = lone });
  sg_origins_add_owner (self->db, old->aside, family);
  if (sg_old_game_is_open (old))
    sg_old_player_put_note (old->owner, self->db, "game", id);
  if (sg_old_game_is_practice (old))
    sg_old_player_put_note (old->owner, self->db, "practice-game", id);
  /* The rung that it led to may have been lost. */
  if (old->owner->is_damaged && info->even_match == SG_EVEN_MATCH_COUNTED)
    info->even_match = SG_EVEN_MATCH_OPEN;
  return sg_game_record_new (old->game);
}

static void
put_in_bin (Taking *self, const SgOldGame *old, SgId family)
{
  SgBinEntry entry = { family, self->now, SG_BINNED_GAME, old->owner->id, self->now };

  sg_bin_entry_put (&entry, self->db);
  sg_db_run (self->db, "UPDATE games SET bin = ?1 WHERE family = ?1", SG_INT (family));
}

/* Ids follow from the files, so that one home that is migrated on two machines stays one. */
static void
take_game (Taking *self, GPtrArray *copies, gint64 stamp)
{
  const SgOldGame *first = copies->pdata[0];
  SgId family =
      sg_id_derive (SG_ID_FORMAT " %s %s", first->owner->id, first->name, first->fingerprint);
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sg_game_record_unref);
  g_autoptr (SgGameRecord) standing = NULL;
  guint number;

  g_ptr_array_sort (copies, compare_authority);
  for (guint i = 0; i < copies->len; i++)
    g_ptr_array_add (records, take_copy (self, copies->pdata[i], family));
  drop_copies (records);
  for (guint i = 0; i < records->len; i++)
    {
      SgGameRecord *record = records->pdata[i];

      record->family = family;
      record->version = sg_version_advance (NULL, sg_id_derive ("%s", record->text));
      record->stamp = stamp;
      /* Before any real change, and never equal to another machine's state of the game. */
      record->changed = (gint64) i * G_MAXINT32 + sg_id_derive ("%s", record->text) % G_MAXINT32;
    }
  standing = g_ptr_array_steal_index (records, records->len - 1);
  standing->number = first->owner->old_id == SG_OLD_FIRST_PLAYER ? first->number : 0;
  sg_game_record_put (standing, self->db, &number);
  /* The same file may have been taken in before, and its game deleted. */
  sg_db_run (self->db, "UPDATE games SET bin = 0 WHERE number = ?1", SG_INT (number));
  while (records->len > 0)
    g_ptr_array_add (self->others, g_ptr_array_steal_index (records, 0));
  if (first->is_deleted)
    put_in_bin (self, first, family);
}

static gboolean
may_have_copies (Taking *self, const SgOldGame *old)
{
  gboolean any = FALSE;

  SG_FOREACH_SIDE (side)
    any |= find_seated (self, old, side) != NULL;
  return any && !old->is_deleted;
}

/* An array for each game, with its copy from each library that has one. */
static GPtrArray *
group_copies (Taking *self)
{
  g_autoptr (GHashTable) by_fingerprint = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < self->home->players->len; i++)
    {
      const SgOldPlayer *player = self->home->players->pdata[i];

      for (guint k = 0; k < player->games->len; k++)
        {
          SgOldGame *old = player->games->pdata[k];
          GPtrArray *group = may_have_copies (self, old)
                                 ? g_hash_table_lookup (by_fingerprint, old->fingerprint)
                                 : NULL;

          if (!sg_game_has_moves (old->game) && !sg_old_game_is_open (old)
              && !sg_old_game_is_practice (old))
            continue;
          if (group == NULL || ((SgOldGame *) group->pdata[group->len - 1])->owner == player)
            g_ptr_array_add (groups, group = g_ptr_array_new ());
          g_ptr_array_add (group, old);
          if (may_have_copies (self, old)
              && !g_hash_table_contains (by_fingerprint, old->fingerprint))
            g_hash_table_insert (by_fingerprint, old->fingerprint, group);
        }
    }
  return groups;
}

void
sg_old_games_take (SgOldHome *home, SgDb *db, gint64 now)
{
  g_autoptr (GPtrArray) others =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sg_game_record_unref);
  Taking self = { home, db, now, others };
  g_autoptr (GPtrArray) groups = group_copies (&self);
  gint64 latest = sg_db_get_int (db, "SELECT max (stamp) FROM games");
  const SgOldPlayer *owner = NULL;
  gint64 stamp = 0;

  /* A library's order was in its numbers, as a school board's clock may be wrong. */
  for (guint i = 0; i < groups->len; i++)
    {
      const SgOldGame *old = ((GPtrArray *) groups->pdata[i])->pdata[0];

      stamp = MAX (MIN (sg_old_fingerprint_to_stamp (old->fingerprint), now),
                   (old->owner == owner ? stamp : MIN (latest, G_MAXINT64 / 2)) + 1);
      owner = old->owner;
      take_game (&self, groups->pdata[i], stamp);
    }
  for (guint i = 0, number; i < others->len; i++)
    sg_game_record_put (others->pdata[i], db, &number);
}

/* NULL if the text has no deal. */
static char *
read_fingerprint (const char *kept, const char *text)
{
  const char *line = strstr (text, "\ndeal: ");
  g_autofree char *tiles = line != NULL ? g_strndup (line + 7, strcspn (line + 7, "\n")) : NULL;
  SgDeal deal;

  return tiles != NULL && sg_typed_deal_parse (tiles, &deal) ? sg_old_fingerprint_new (kept, &deal)
                                                             : NULL;
}

void
sg_old_games_claim_results (SgOldPlayer *player, SgDb *db)
{
  g_autoptr (SgRows) rows =
      sg_db_query (db,
                   "SELECT family, kept, text FROM seats JOIN games USING (family)"
                   " WHERE player = ?1 AND side != ?2",
                   SG_INT (player->id), SG_INT (SG_SIDE_NONE));

  while (g_hash_table_size (player->places) > 0 && sg_rows_next (rows))
    {
      g_autofree char *fingerprint =
          read_fingerprint (sg_rows_get_text (rows, 1), sg_rows_get_text (rows, 2));

      if (fingerprint != NULL && g_hash_table_remove (player->places, fingerprint))
        sg_db_run (db, "UPDATE seats SET counts = 1 WHERE (player, family) = (?1, ?2)",
                   SG_INT (player->id), SG_INT (sg_rows_get_int (rows, 0)));
    }
}
