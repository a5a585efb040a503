/* One of the store's tournaments. It saves each change, follows changes from elsewhere, and enters
 * the results of games that were played on the screen.
 *
 * Signal: "changed", also when a name has. */
#pragma once

#include "player/sg-roster.h"
#include "tournament/sg-tournament.h"

#define SG_TYPE_OPEN_TOURNAMENT (sg_open_tournament_get_type ())
G_DECLARE_FINAL_TYPE (SgOpenTournament, sg_open_tournament, SG, OPEN_TOURNAMENT, GObject)

/* Stores one that has its first round. */
SgOpenTournament *sg_open_tournament_create (SgRoster *roster, const SgTournament *tournament);

/* All of the store's, the one that was changed last first. */
GPtrArray *sg_open_tournaments_list (SgRoster *roster);

/* A new reference to the first of those, without reading the rest; or NULL. */
SgOpenTournament *sg_open_tournament_find_latest (SgRoster *roster);

const SgTournament *sg_open_tournament_get (SgOpenTournament *self);

/* Whether it has been deleted, or all its entrants have. */
gboolean sg_open_tournament_is_gone (SgOpenTournament *self);

/* Gives it to be changed. Save it straight afterwards. */
SgTournament *sg_open_tournament_edit (SgOpenTournament *self);

typedef enum
{
  SG_EDIT_UNDOABLE,
  /* Undo passes it by, as it does whatever happens to the clock. */
  SG_EDIT_CLOCK,
  /* Nothing before it can be undone. */
  SG_EDIT_FINAL
} SgEdit;

void sg_open_tournament_save (SgOpenTournament *self, SgEdit edit);

gboolean sg_open_tournament_can_undo (SgOpenTournament *self);
void sg_open_tournament_undo (SgOpenTournament *self);

/* Puts it in the bin. */
void sg_open_tournament_delete (SgOpenTournament *self);

/* NULL for an entrant who has been removed, or is on another computer. */
SgPlayerInfo *sg_open_tournament_find_player (SgOpenTournament *self, guint entrant);

/* An entrant's name, fit to be shown or to stand in a sentence. */
char *sg_open_tournament_dup_name (SgOpenTournament *self, guint entrant);

/* The class or club that most of its entrants are in; "" if there is none. */
char *sg_open_tournament_dup_class (SgOpenTournament *self);

/* Such as "Round 2 of 5 · 24 players · 2026-12-31". */
char *sg_open_tournament_dup_summary (SgOpenTournament *self);

/* Of the day on which the last round was paired. */
char *sg_open_tournament_dup_date (SgOpenTournament *self);
