/* From round to round. */
#include "tournament/sg-tournament.h"

#include "util/sg-i18n.h"
#include "util/sg-text.h"

void
sg_tournament_set_title (SgTournament *self, const char *title)
{
  g_autofree char *line = sg_text_to_line (title);

  g_utf8_strncpy (self->title, line, SG_LONGEST_TOURNAMENT_TITLE);
}

char *
sg_tournament_dup_label (const SgTournament *self)
{
  return *self->title != '\0' ? sg_isolate (self->title) : g_strdup (_("Tournament"));
}

guint
sg_tournament_find (const SgTournament *self, SgId id)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i] == id)
      return i;
  return SG_NOBODY;
}

/* A Swiss needs enough to leave only one player who has won every game. */
guint
sg_tournament_propose_rounds (guint n_players)
{
  return n_players <= SG_MOST_ALL_PLAY_ALL ? sg_tournament_limit_rounds (n_players)
                                           : g_bit_storage (n_players - 1);
}

guint
sg_tournament_limit_rounds (guint n_players)
{
  return MIN (sg_pairing_count_berger_rounds (MAX (n_players, SG_FEWEST_ENTRANTS)),
              SG_MOST_PLANNED_ROUNDS);
}

SgSystem
sg_tournament_choose_system (const SgTournament *self, guint n_entrants)
{
  guint n_needed = sg_pairing_count_berger_rounds (n_entrants);
  gboolean fits = self->n_rounds == 0
                      ? n_entrants <= SG_MOST_ALL_PLAY_ALL && self->n_planned == n_needed
                      : self->system == SG_SYSTEM_ALL_PLAY_ALL && self->n_planned <= n_needed
                            && n_needed == sg_pairing_count_berger_rounds (self->n_entrants);

  return fits ? SG_SYSTEM_ALL_PLAY_ALL : SG_SYSTEM_SWISS;
}

static guint
enter (SgTournament *self, SgId id)
{
  if (sg_tournament_find (self, id) == SG_NOBODY)
    self->entrants[self->n_entrants++] = id;
  return sg_tournament_find (self, id);
}

static SgEntrants
enter_all (SgTournament *self, const SgId *ids, guint n_ids)
{
  SgEntrants entered = 0;

  for (guint i = 0; i < n_ids; i++)
    entered |= sg_entrant_bit (enter (self, ids[i]));
  self->withdrawn &= ~entered;
  return entered;
}

static gboolean
is_played (const SgPair *pair)
{
  return !sg_pair_is_bye (pair) && pair->result != SG_PAIR_OPEN
         && pair->result < SG_PAIR_FIRST_ABSENT;
}

/* A game that has a result stays, whoever has gone home since. */
static void
forfeit_absent (SgPairing *pairing, SgEntrants here)
{
  static const SgPairResult results[2][2] = { { SG_PAIR_BOTH_ABSENT, SG_PAIR_FIRST_ABSENT },
                                              { SG_PAIR_SECOND_ABSENT, SG_PAIR_OPEN } };

  for (SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
    if (sg_pair_is_bye (pair))
      pairing->n_pairs -= !sg_entrants_have (here, pair->first);
    else if (!is_played (pair))
      pair->result =
          results[sg_entrants_have (here, pair->first)][sg_entrants_have (here, pair->second)];
}

void
sg_tournament_pair (SgTournament *self, const SgId *here, guint n_here)
{
  SgPairing *pairing = &self->rounds[self->n_rounds];
  g_autofree SgCrosstable *before = NULL;
  guint n_entrants = self->n_entrants;
  SgEntrants present;

  for (guint i = 0; i < n_here; i++)
    n_entrants += sg_tournament_find (self, here[i]) == SG_NOBODY;
  g_return_if_fail (n_entrants <= SG_MOST_ENTRANTS && self->n_rounds < self->n_planned);

  self->system = sg_tournament_choose_system (self, n_entrants);
  present = enter_all (self, here, n_here);
  before = sg_tournament_dup_crosstable (self, self->n_rounds);
  if (self->system == SG_SYSTEM_SWISS)
    sg_pairing_make_swiss (pairing, before, present);
  else
    sg_pairing_make_berger (pairing, n_entrants, self->n_rounds);
  forfeit_absent (pairing, present);
  self->n_rounds++;
  self->clock = (SgRoomClock){ 0 };
}

gboolean
sg_tournament_has_games (const SgTournament *self)
{
  const SgPairing *last = &self->rounds[self->n_rounds - 1];

  for (guint i = 0; i < last->n_pairs; i++)
    if (is_played (&last->pairs[i]) || last->pairs[i].game != 0)
      return TRUE;
  return FALSE;
}

gboolean
sg_tournament_is_under_way (const SgTournament *self)
{
  return sg_tournament_has_games (self) || self->clock.used != 0 || self->clock.started_at != 0;
}

/* With those who forfeit. */
static SgEntrants
find_paired (const SgPairing *pairing)
{
  SgEntrants paired = 0;

  for (const SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
    paired |= sg_entrant_bit (pair->first) | sg_entrant_bit (pair->second);
  return paired;
}

/* Those after the first `n_kept` who never had a round go, and the rest close up. */
static void
drop_unpaired (SgTournament *self, guint n_kept)
{
  guint moved[SG_MOST_ENTRANTS + 1] = { [SG_NOBODY] = SG_NOBODY };
  SgEntrants paired = 0;
  SgEntrants withdrawn = 0;
  guint n = 0;

  for (guint round = 0; round < self->n_rounds; round++)
    paired |= find_paired (&self->rounds[round]);
  for (guint i = 0; i < self->n_entrants; i++)
    if (i < n_kept || sg_entrants_have (paired, i))
      {
        withdrawn |= sg_entrants_have (self->withdrawn, i) ? sg_entrant_bit (n) : 0;
        self->entrants[n] = self->entrants[i];
        moved[i] = n++;
      }
  self->n_entrants = n;
  self->withdrawn = withdrawn;
  for (SgPairing *pairing = self->rounds; pairing < self->rounds + self->n_rounds; pairing++)
    for (SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
      {
        pair->first = moved[pair->first];
        pair->second = moved[pair->second];
      }
}

/* Seats someone who has no table with whoever has the bye, or with another of `free`, unless they
 * have met. */
static void
seat_late (SgPairing *pairing, const SgCrosstable *before, guint player, SgEntrants free)
{
  SgEntrants strangers = free & ~sg_entrant_bit (player)
                         & ~sg_crosstable_find_opponents (before, player, SG_CELL_GAME);
  SgPair *bye = pairing->n_pairs > 0 ? &pairing->pairs[pairing->n_pairs - 1] : NULL;

  if (bye != NULL && sg_pair_is_bye (bye)
      && !sg_entrants_have (sg_crosstable_find_opponents (before, player, SG_CELL_GAME),
                            bye->first))
    *bye = (SgPair){ bye->first, player };
  else if (strangers != 0)
    sg_pairing_add (pairing, player, (guint) __builtin_ctzll (strangers));
}

guint
sg_tournament_amend (SgTournament *self, const SgId *here, guint n_here)
{
  SgPairing *last = &self->rounds[self->n_rounds - 1];
  guint n_before = self->n_entrants;
  SgEntrants present = enter_all (self, here, n_here);
  g_autofree SgCrosstable *before = sg_tournament_dup_crosstable (self, self->n_rounds - 1);
  SgPairing schedule;
  guint n_waiting;

  /* Whoever's turn it is to have the bye has it, however late they come. */
  sg_pairing_make_berger (&schedule, n_before, self->n_rounds - 1);
  if (self->system == SG_SYSTEM_ALL_PLAY_ALL && n_before % 2 == 1
      && (guint) __builtin_popcountll (find_paired (last)) == n_before - 1
      && !sg_entrants_have (find_paired (last), schedule.pairs[n_before / 2].first))
    sg_pairing_add (last, schedule.pairs[n_before / 2].first, SG_NOBODY);
  forfeit_absent (last, present);
  for (guint player = 0; player < self->n_entrants; player++)
    if (sg_entrants_have (present & ~find_paired (last), player))
      seat_late (last, before, player, present & ~find_paired (last));
  n_waiting = (guint) __builtin_popcountll (present & ~find_paired (last));
  drop_unpaired (self, n_before);
  if (sg_pairing_count_berger_rounds (self->n_entrants)
      != sg_pairing_count_berger_rounds (n_before))
    self->system = SG_SYSTEM_SWISS;
  return n_waiting;
}

void
sg_tournament_take_back (SgTournament *self)
{
  self->n_rounds--;
  self->clock = (SgRoomClock){ 0 };
  drop_unpaired (self, self->n_rounds > 0 ? SG_FEWEST_ENTRANTS : 0);
}

SgEntrants
sg_tournament_find_present (const SgTournament *self, guint round)
{
  const SgPairing *pairing = &self->rounds[round];
  SgEntrants present = find_paired (pairing);

  for (const SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
    {
      if (pair->result == SG_PAIR_FIRST_ABSENT || pair->result == SG_PAIR_BOTH_ABSENT)
        present &= ~sg_entrant_bit (pair->first);
      if (pair->result == SG_PAIR_SECOND_ABSENT || pair->result == SG_PAIR_BOTH_ABSENT)
        present &= ~sg_entrant_bit (pair->second);
    }
  return present;
}

guint
sg_tournament_count_open (const SgTournament *self)
{
  guint n = 0;

  for (guint i = 0; self->n_rounds > 0 && i < self->rounds[self->n_rounds - 1].n_pairs; i++)
    n += self->rounds[self->n_rounds - 1].pairs[i].result == SG_PAIR_OPEN;
  return n;
}

guint
sg_tournament_count_finished_rounds (const SgTournament *self)
{
  return self->n_rounds - (sg_tournament_count_open (self) > 0);
}

gboolean
sg_tournament_is_over (const SgTournament *self)
{
  return sg_tournament_count_finished_rounds (self) >= self->n_planned;
}

SgCrosstable *
sg_tournament_dup_crosstable (const SgTournament *self, guint n_rounds)
{
  static const guint8 halves[SG_N_PAIR_RESULTS][2] = {
    [SG_PAIR_FIRST_WON] = { SG_HALVES_WIN, SG_HALVES_LOSS },
    [SG_PAIR_DRAWN] = { SG_HALVES_DRAW, SG_HALVES_DRAW },
    [SG_PAIR_SECOND_WON] = { SG_HALVES_LOSS, SG_HALVES_WIN },
    [SG_PAIR_FIRST_ABSENT] = { SG_HALVES_LOSS, SG_HALVES_WIN },
    [SG_PAIR_SECOND_ABSENT] = { SG_HALVES_WIN, SG_HALVES_LOSS },
  };
  SgCrosstable *table = g_new0 (SgCrosstable, 1);

  table->n_players = self->n_entrants;
  table->n_rounds = n_rounds;
  for (guint round = 0; round < n_rounds; round++)
    for (guint i = 0; i < self->rounds[round].n_pairs; i++)
      {
        const SgPair *pair = &self->rounds[round].pairs[i];
        SgCellKind kind = is_played (pair) ? SG_CELL_GAME : SG_CELL_FORFEIT;

        if (sg_pair_is_bye (pair))
          {
            table->cells[pair->first][round] = (SgCell){ SG_CELL_BYE, SG_HALVES_WIN };
            continue;
          }
        table->cells[pair->first][round] =
            (SgCell){ kind, halves[pair->result][0], (guint8) pair->second, kind == SG_CELL_GAME };
        table->cells[pair->second][round] =
            (SgCell){ kind, halves[pair->result][1], (guint8) pair->first };
      }
  return table;
}

/* The computer's own clock may have been set back. */
static GTimeSpan
find_time_used (const SgTournament *self, gint64 now)
{
  GTimeSpan running = self->clock.started_at != 0 ? MAX (0, now - self->clock.started_at) : 0;

  return MIN (self->clock.used + running, self->minutes * G_TIME_SPAN_MINUTE);
}

GTimeSpan
sg_tournament_find_time_left (const SgTournament *self, gint64 now)
{
  return self->minutes * G_TIME_SPAN_MINUTE - find_time_used (self, now);
}

void
sg_tournament_run_clock (SgTournament *self, gboolean running, gint64 now)
{
  self->clock = (SgRoomClock){ find_time_used (self, now), running ? now : 0 };
}
