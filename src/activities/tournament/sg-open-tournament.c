/* A tournament, and its row. */
#include "activities/tournament/sg-open-tournament.h"

#include "store/sg-bin.h"
#include "store/sg-game-record.h"
#include "store/sg-tournament-record.h"
#include "tournament/sg-tournament-text.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

struct _SgOpenTournament
{
  GObject parent_instance;

  SgRoster *roster;
  SgStore *store;
  SgTournament *tournament;
  /* As it was last read or saved. */
  SgTournamentRecord *saved;
  /* Names the changes that are made while it is open. */
  SgId spell;
  /* The texts that Undo goes back to. */
  GPtrArray *earlier;
};

G_DEFINE_FINAL_TYPE (SgOpenTournament, sg_open_tournament, G_TYPE_OBJECT)

static void
put_record (SgDb *db, gpointer record)
{
  sg_tournament_record_put (record, db, &(guint){ 0 });
}

static void
store (SgOpenTournament *self, SgId spell)
{
  g_autoptr (SgTournamentRecord) before = self->saved;

  self->saved =
      sg_tournament_record_new (self->tournament, before, spell, sg_store_next_stamp (self->store));
  sg_store_change (self->store, SG_TOPIC_TOURNAMENTS, put_record,
                   sg_tournament_record_ref (self->saved),
                   (GDestroyNotify) sg_tournament_record_unref);
}

/* Whoever starts sits in the south. A win by someone who took the seat over is nobody's, and a
 * clock that ran out before any move decides nothing. */
static SgPairResult
read_result (SgDb *db, SgId family)
{
  guint number = (guint) sg_db_get_int (
      db, "SELECT number FROM games WHERE family = ?1 AND bin = 0 ORDER BY changed DESC",
      SG_INT (family));
  SgGameSummary summary;
  gboolean is_over = sg_game_summary_read (&summary, db, number)
                     && summary.result.status != SG_STATUS_PLAYING
                     && (summary.n_moves > 0 || summary.result.status != SG_STATUS_TIME_CALLED);
  SgResult result = summary.result;

  sg_game_summary_clear (&summary);
  if (!is_over || (result.winner != SG_SIDE_NONE && !result.whole[result.winner]))
    return SG_PAIR_OPEN;
  if (result.winner == SG_SIDE_NONE)
    return SG_PAIR_DRAWN;
  return result.winner == SG_SIDE_SOUTH ? SG_PAIR_FIRST_WON : SG_PAIR_SECOND_WON;
}

/* The game names the change, so that it is the same change wherever it is noticed. */
static void
enter_results (SgOpenTournament *self)
{
  SgPairing *last = &self->tournament->rounds[self->tournament->n_rounds - 1];

  for (SgPair *pair = last->pairs; pair < last->pairs + last->n_pairs; pair++)
    {
      if (pair->game == 0 || pair->result != SG_PAIR_OPEN)
        continue;
      pair->result = read_result (sg_store_get_db (self->store), pair->game);
      if (pair->result != SG_PAIR_OPEN)
        store (self, pair->game);
    }
}

static void
tell (SgOpenTournament *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_store_changed (SgOpenTournament *self, SgTopics topics)
{
  SgDb *db = sg_store_get_db (self->store);
  g_autofree SgTournament *stored = NULL;
  g_autoptr (SgTournamentRecord) record = NULL;

  if ((topics & (SG_TOPIC_TOURNAMENTS | SG_TOPIC_RESULTS)) == 0)
    return;
  stored = g_new (SgTournament, 1);
  record = sg_tournament_record_read (db, sg_tournament_record_find (self->saved, db), stored);
  if (record != NULL && !g_str_equal (record->version, self->saved->version))
    {
      *self->tournament = *stored;
      sg_tournament_record_unref (self->saved);
      self->saved = sg_tournament_record_ref (record);
      g_ptr_array_set_size (self->earlier, 0);
    }
  if (record != NULL && (topics & SG_TOPIC_RESULTS) != 0)
    enter_results (self);
  tell (self);
}

static void
sg_open_tournament_finalize (GObject *object)
{
  SgOpenTournament *self = SG_OPEN_TOURNAMENT (object);

  g_clear_pointer (&self->saved, sg_tournament_record_unref);
  g_ptr_array_unref (self->earlier);
  g_free (self->tournament);
  G_OBJECT_CLASS (sg_open_tournament_parent_class)->finalize (object);
}

static void
sg_open_tournament_class_init (SgOpenTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_open_tournament_finalize;
  sg_signal_new ("changed", SG_TYPE_OPEN_TOURNAMENT, G_TYPE_NONE);
}

static void
sg_open_tournament_init (SgOpenTournament *self)
{
  self->tournament = g_new (SgTournament, 1);
  self->spell = sg_id_new ();
  self->earlier = g_ptr_array_new_with_free_func (g_free);
}

static SgOpenTournament *
make (SgRoster *roster)
{
  SgOpenTournament *self = g_object_new (SG_TYPE_OPEN_TOURNAMENT, NULL);

  self->roster = sg_object_own (self, g_object_ref (roster));
  self->store = sg_roster_get_store (roster);
  sg_signal_follow (self->store, "changed", on_store_changed, self);
  sg_signal_follow (roster, "changed", tell, self);
  return self;
}

SgOpenTournament *
sg_open_tournament_create (SgRoster *roster, const SgTournament *tournament)
{
  SgOpenTournament *self = make (roster);

  *self->tournament = *tournament;
  store (self, self->spell);
  return self;
}

static GPtrArray *
open_latest (SgRoster *roster, guint most)
{
  SgDb *db = sg_store_get_db (sg_roster_get_store (roster));
  g_autoptr (GArray) numbers = sg_tournament_records_list (db);
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < numbers->len && all->len < most; i++)
    {
      g_autoptr (SgOpenTournament) self = make (roster);

      self->saved =
          sg_tournament_record_read (db, g_array_index (numbers, guint, i), self->tournament);
      if (self->saved == NULL)
        continue;
      enter_results (self);
      g_ptr_array_add (all, g_steal_pointer (&self));
    }
  return all;
}

GPtrArray *
sg_open_tournaments_list (SgRoster *roster)
{
  return open_latest (roster, G_MAXUINT);
}

SgOpenTournament *
sg_open_tournament_find_latest (SgRoster *roster)
{
  g_autoptr (GPtrArray) latest = open_latest (roster, 1);

  return latest->len > 0 ? g_object_ref (latest->pdata[0]) : NULL;
}

const SgTournament *
sg_open_tournament_get (SgOpenTournament *self)
{
  return self->tournament;
}

gboolean
sg_open_tournament_is_gone (SgOpenTournament *self)
{
  return sg_tournament_record_find (self->saved, sg_store_get_db (self->store)) == 0;
}

SgTournament *
sg_open_tournament_edit (SgOpenTournament *self)
{
  return self->tournament;
}

void
sg_open_tournament_save (SgOpenTournament *self, SgEdit edit)
{
  g_autofree char *text = sg_tournament_to_text (self->tournament);

  if (g_str_equal (text, self->saved->text))
    return;
  if (edit == SG_EDIT_UNDOABLE)
    g_ptr_array_add (self->earlier, g_strdup (self->saved->text));
  else if (edit == SG_EDIT_FINAL)
    g_ptr_array_set_size (self->earlier, 0);
  store (self, self->spell);
}

gboolean
sg_open_tournament_can_undo (SgOpenTournament *self)
{
  return self->earlier->len > 0;
}

void
sg_open_tournament_undo (SgOpenTournament *self)
{
  SgRoomClock clock = self->tournament->clock;
  guint n_rounds = self->tournament->n_rounds;
  g_autofree char *text = NULL;

  if (!sg_open_tournament_can_undo (self))
    return;
  text = g_ptr_array_steal_index (self->earlier, self->earlier->len - 1);
  sg_tournament_parse (self->tournament, text);
  if (self->tournament->n_rounds == n_rounds)
    self->tournament->clock = clock;
  store (self, self->spell);
  enter_results (self);
}

void
sg_open_tournament_delete (SgOpenTournament *self)
{
  sg_bin_take_tournament (self->store, self->saved->family, self->saved->version);
}

SgPlayerInfo *
sg_open_tournament_find_player (SgOpenTournament *self, guint entrant)
{
  return sg_roster_find (self->roster, self->tournament->entrants[entrant]);
}

char *
sg_open_tournament_dup_name (SgOpenTournament *self, guint entrant)
{
  SgPlayerInfo *info = sg_open_tournament_find_player (self, entrant);

  return info != NULL ? sg_player_info_dup_label (info) : g_strdup (_("Removed player"));
}

/* Of two that hold as many, the smaller is the club. */
char *
sg_open_tournament_dup_class (SgOpenTournament *self)
{
  g_auto (GStrv) classes = sg_roster_list_classes (self->roster);
  const char *best = "";
  int best_fit = 0;

  for (guint i = 0; classes[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) members = sg_roster_list (self->roster, classes[i]);
      int fit = -(int) MIN (members->len, 999);

      for (guint k = 0; k < members->len; k++)
        if (sg_tournament_find (self->tournament, sg_player_info_get_id (members->pdata[k]))
            != SG_NOBODY)
          fit += 1000;
      best = fit > best_fit ? classes[i] : best;
      best_fit = MAX (best_fit, fit);
    }
  return g_strdup (best);
}

char *
sg_open_tournament_dup_date (SgOpenTournament *self)
{
  g_autoptr (GDateTime) day =
      g_date_time_new_from_unix_local (self->tournament->paired_at / G_USEC_PER_SEC);

  return g_date_time_format (day, C_("date on paper", "%Y-%m-%d"));
}

char *
sg_open_tournament_dup_summary (SgOpenTournament *self)
{
  const SgTournament *tournament = self->tournament;
  guint n = tournament->n_entrants;
  g_autofree char *round =
      g_strdup_printf (_("Round %1$u of %2$u"), tournament->n_rounds, tournament->n_planned);
  g_autofree char *players = g_strdup_printf (ngettext ("%u player", "%u players", n), n);
  g_autofree char *date = sg_open_tournament_dup_date (self);

  return g_strjoin (" · ",
                    sg_tournament_is_over (tournament) ? C_("tournament", "Finished") : round,
                    players, date, NULL);
}
