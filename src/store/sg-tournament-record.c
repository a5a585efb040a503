/* A tournament's row. */
#include "store/sg-tournament-record.h"

#include "store/sg-schema.h"
#include "tournament/sg-tournament-text.h"

#define FAMILY "SELECT number, version FROM tournaments WHERE family = ?1"
#define IS_LISTED \
  "bin = 0 AND EXISTS (SELECT * FROM players WHERE players.bin = 0 AND " SG_SQL_HAS_ENTERED ")"

static SgTournamentRecord *
make_record (const SgTournament *tournament, SgId family, char *version, gint64 changed)
{
  SgTournamentRecord *self = g_atomic_rc_box_new (SgTournamentRecord);
  GString *entrants = g_string_new (" ");

  for (guint i = 0; i < tournament->n_entrants; i++)
    g_string_append_printf (entrants, SG_ID_FORMAT " ", tournament->entrants[i]);
  *self = (SgTournamentRecord){ family, version, changed, g_string_free (entrants, FALSE),
                                sg_tournament_to_text (tournament) };
  return self;
}

SgTournamentRecord *
sg_tournament_record_new (const SgTournament *tournament, const SgTournamentRecord *before,
                          SgId spell, gint64 stamp)
{
  return make_record (tournament, before != NULL ? before->family : sg_id_new (),
                      sg_version_advance (before != NULL ? before->version : NULL, spell), stamp);
}

SgTournamentRecord *
sg_tournament_record_read (SgDb *db, gint64 number, SgTournament *tournament)
{
  g_autoptr (SgRows) row =
      sg_db_query (db, "SELECT family, version, changed, text FROM tournaments WHERE number = ?1",
                   SG_INT (number));

  if (!sg_rows_next (row) || !sg_tournament_parse (tournament, sg_rows_get_text (row, 3)))
    return NULL;
  return make_record (tournament, sg_rows_get_int (row, 0), g_strdup (sg_rows_get_text (row, 1)),
                      sg_rows_get_int (row, 2));
}

SgTournamentRecord *
sg_tournament_record_ref (SgTournamentRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
record_clear (gpointer data)
{
  SgTournamentRecord *self = data;

  g_free (self->version);
  g_free (self->entrants);
  g_free (self->text);
}

void
sg_tournament_record_unref (SgTournamentRecord *self)
{
  g_atomic_rc_box_release_full (self, record_clear);
}

SgNews
sg_tournament_record_put (const SgTournamentRecord *self, SgDb *db, guint *number)
{
  SgNews news =
      sg_version_judge (self->version, sg_db_query (db, FAMILY, SG_INT (self->family)), number);

  if (news == SG_NEWS_NEW)
    *number = (guint) sg_db_get_int (db, SG_SQL_FREE_NUMBER ("tournaments"), SG_INT (0));
  if (news == SG_NEWS_NEW || news == SG_NEWS_LATER)
    sg_db_run (db, "INSERT OR REPLACE INTO tournaments VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6)",
               SG_INT (*number), SG_INT (self->family), SG_TEXT (self->version),
               SG_INT (self->changed), SG_TEXT (self->entrants), SG_TEXT (self->text));
  return news;
}

guint
sg_tournament_record_find (const SgTournamentRecord *self, SgDb *db)
{
  guint number;
  SgNews news = sg_version_judge (
      self->version, sg_db_query (db, FAMILY " AND " IS_LISTED, SG_INT (self->family)), &number);

  return news >= SG_NEWS_SAME ? number : 0;
}

GArray *
sg_tournament_records_list (SgDb *db)
{
  g_autoptr (SgRows) rows = sg_db_query (db, "SELECT number FROM tournaments WHERE " IS_LISTED
                                             " ORDER BY changed DESC, family, version");
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  while (sg_rows_next (rows))
    g_array_append_vals (numbers, &(guint){ (guint) sg_rows_get_int (rows, 0) }, 1);
  return numbers;
}
