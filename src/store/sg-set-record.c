/* A set's row. Its version has a spell for each of the set's own digests. */
#include "store/sg-set-record.h"

#include <string.h>

#include "util/sg-text.h"

#define FAMILY "SELECT number, version FROM sets WHERE family = ?1"

static SgSetRecord *
make_record (const SgLesson *set, SgId family, char *version)
{
  SgSetRecord record = { family, version, 0, g_strdup (set->title), sg_set_write (set) };

  return g_memdup2 (&record, sizeof record);
}

/* Adds the set's digests from the index `first` on. */
static char *
extend (const char *version, const SgLesson *set, guint first)
{
  char *longer = g_strdup (version);

  for (guint i = first; set->versions[i] != NULL; i++)
    sg_take_string (&longer, sg_version_advance (longer, sg_id_derive ("%s", set->versions[i])));
  return longer;
}

SgSetRecord *
sg_set_record_new (const SgLesson *set, SgDb *db)
{
  SgSetRecord *self = make_record (set, sg_id_derive ("set %s", set->id), extend (NULL, set, 0));

  /* Whoever makes a new set out of another keeps its id. */
  while (sg_db_get_int (db, FAMILY, SG_INT (self->family)) != 0)
    self->family = sg_id_derive (SG_ID_FORMAT " %s", self->family, self->text);
  return self;
}

SgSetRecord *
sg_set_record_new_after (const SgLesson *set, const SgSetRecord *before)
{
  g_autofree char *own = extend (NULL, set, 0);

  if (sg_version_leads_to (before->version, own) && !g_str_equal (before->version, own))
    return make_record (set, before->family, g_steal_pointer (&own));
  return make_record (set, before->family,
                      extend (before->version, set, g_strv_length (set->versions) - 1));
}

SgSetRecord *
sg_set_record_read (SgDb *db, guint number)
{
  g_autoptr (SgRows) row = sg_db_query (
      db, "SELECT family, version, title, text FROM sets WHERE number = ?1", SG_INT (number));

  if (!sg_rows_next (row))
    return NULL;
  return g_memdup2 (&(SgSetRecord){ sg_rows_get_int (row, 0), g_strdup (sg_rows_get_text (row, 1)),
                                    number, g_strdup (sg_rows_get_text (row, 2)),
                                    g_strdup (sg_rows_get_text (row, 3)) },
                    sizeof (SgSetRecord));
}

void
sg_set_record_free (SgSetRecord *self)
{
  g_free (self->version);
  g_free (self->title);
  g_free (self->text);
  g_free (self);
}

SgLesson *
sg_set_record_parse (const SgSetRecord *self, GError **error)
{
  return sg_set_read (self->text, strlen (self->text), error);
}

static SgNews
judge (const SgSetRecord *self, SgDb *db, guint *number)
{
  return sg_version_judge (self->version, sg_db_query (db, FAMILY, SG_INT (self->family)), number);
}

SgNews
sg_set_record_put (const SgSetRecord *self, SgDb *db, guint *number)
{
  SgNews news = judge (self, db, number);

  if (news == SG_NEWS_NEW)
    *number = (guint) sg_db_get_int (db, SG_SQL_FREE_NUMBER ("sets"), SG_INT (self->number));
  if (news == SG_NEWS_NEW || news == SG_NEWS_LATER)
    sg_db_run (db, "INSERT OR REPLACE INTO sets VALUES (?1, ?2, ?3, 0, ?4, ?5)", SG_INT (*number),
               SG_INT (self->family), SG_TEXT (self->version), SG_TEXT (self->title),
               SG_TEXT (self->text));
  return news;
}

/* The row that has this version or a later one, or 0. */
static guint
find_row (const SgSetRecord *self, SgDb *db)
{
  guint number;

  return judge (self, db, &number) >= SG_NEWS_SAME ? number : 0;
}

static gboolean
has_same_exercises (const SgSetRecord *self, const SgSetRecord *other)
{
  return g_strcmp0 (strstr (self->text, "<step"), strstr (other->text, "<step")) == 0;
}

/* NULL unless each of the title and the exercises was changed by one of them at most. */
static SgSetRecord *
combine (const SgSetRecord *before, const SgSetRecord *mine, const SgSetRecord *theirs)
{
  gboolean keeps_title = g_str_equal (mine->title, before->title);
  gboolean keeps_exercises = has_same_exercises (mine, before);
  g_autoptr (SgLesson) set = NULL;

  if ((keeps_title || g_str_equal (theirs->title, before->title))
      && (keeps_exercises || has_same_exercises (theirs, before)))
    set = sg_set_record_parse (keeps_exercises ? theirs : mine, NULL);
  if (set == NULL)
    return NULL;
  sg_take_string (&set->title, g_strdup (keeps_title ? theirs->title : mine->title));
  sg_set_seal (set);
  return sg_set_record_new_after (set, theirs);
}

/* The row that has taken the place of `before`. If that was combined with another's change, no row
 * has its version, and it is the family's only one. */
static guint
find_successor (const SgSetRecord *before, SgDb *db)
{
  guint number = find_row (before, db);

  if (number != 0)
    return number;
  return (guint) sg_db_get_int (
      db, "SELECT number FROM sets WHERE family = ?1 GROUP BY family HAVING count (*) = 1",
      SG_INT (before->family));
}

void
sg_set_record_put_after (const SgSetRecord *self, const SgSetRecord *before, SgDb *db)
{
  g_autoptr (SgSetRecord) theirs = NULL;
  g_autoptr (SgSetRecord) both = NULL;
  guint number;

  if (judge (self, db, &number) == SG_NEWS_NEW)
    theirs = sg_set_record_read (db, find_successor (before, db));
  if (theirs != NULL)
    both = combine (before, self, theirs);
  sg_set_record_put (both != NULL ? both : self, db, &number);
}
