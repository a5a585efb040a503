/* One state of a tournament, as a row of the store. It never changes, so any thread may use it. */
#pragma once

#include "store/sg-version.h"
#include "tournament/sg-tournament.h"

typedef struct
{
  SgId family;
  char *version;
  gint64 changed;
  /* The ids, each between spaces, for queries. */
  char *entrants;
  char *text;
} SgTournamentRecord;

/* The state that follows `before` by a change in `spell`. Without `before` it begins a family. */
SgTournamentRecord *sg_tournament_record_new (const SgTournament *tournament,
                                              const SgTournamentRecord *before, SgId spell,
                                              gint64 stamp);

/* NULL if there is no such row, or it makes no sense. */
SgTournamentRecord *sg_tournament_record_read (SgDb *db, gint64 number, SgTournament *tournament);

SgTournamentRecord *sg_tournament_record_ref (SgTournamentRecord *self);
void sg_tournament_record_unref (SgTournamentRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgTournamentRecord, sg_tournament_record_unref)

/* Stores it, unless that state or a later one is there. `number` is the row that stands for it. */
SgNews sg_tournament_record_put (const SgTournamentRecord *self, SgDb *db, guint *number);

/* The row that has this state or a later one; 0 if there is none on the list. */
guint sg_tournament_record_find (const SgTournamentRecord *self, SgDb *db);

/* The numbers of those that are not in the bin, and nor are all their entrants. The one that was
 * changed last comes first. */
GArray *sg_tournament_records_list (SgDb *db);
