/* The store's sets of exercises. */
#include "learn/sg-sets.h"

#include "store/sg-bin.h"
#include "store/sg-set-record.h"
#include "store/sg-troubles.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

typedef struct
{
  guint number;
  SgCourse *course;
  /* For a set that can be brought back: its entry in the bin, or 0 if it was only changed. */
  SgId binned;
} Entry;

struct _SgSets
{
  GObject parent_instance;

  SgStore *store;
  /* By number. It is NULL until they are read. */
  GArray *entries;
  /* What deletions and newer versions have replaced. */
  GArray *undoable;
  /* Every course that there has been, by its text. */
  GHashTable *courses;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (SgSets, sg_sets, G_TYPE_OBJECT)

static void
sg_sets_finalize (GObject *object)
{
  SgSets *self = SG_SETS (object);

  g_free (self->trouble);
  g_clear_pointer (&self->entries, g_array_unref);
  g_array_unref (self->undoable);
  g_hash_table_unref (self->courses);
  G_OBJECT_CLASS (sg_sets_parent_class)->finalize (object);
}

static void
sg_sets_class_init (SgSetsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_sets_finalize;
  sg_signal_new ("changed", SG_TYPE_SETS, G_TYPE_NONE);
}

static void
sg_sets_init (SgSets *self)
{
  self->undoable = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->courses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

static void
on_store_changed (SgSets *self, SgTopics topics)
{
  /* A number may have gone to another set since. */
  if (topics == SG_TOPIC_ALL || topics == SG_TOPIC_BIN)
    g_array_set_size (self->undoable, 0);
  if ((topics & SG_TOPIC_SETS) == 0)
    return;
  g_clear_pointer (&self->entries, g_array_unref);
  g_signal_emit_by_name (self, "changed");
}

SgSets *
sg_sets_new (SgStore *store)
{
  SgSets *self = g_object_new (SG_TYPE_SETS, NULL);

  self->store = sg_object_own (self, g_object_ref (store));
  sg_signal_follow (store, "changed", on_store_changed, self);
  return self;
}

static SgSetRecord *
read_record (SgSets *self, guint number)
{
  return sg_set_record_read (sg_store_get_db (self->store), number);
}

/* Wins were proved before their sets came here. */
static SgCourse *
find_course (SgSets *self, const SgSetRecord *record)
{
  SgCourse *course = g_hash_table_lookup (self->courses, record->text);
  g_autoptr (GError) error = NULL;
  SgLesson *set = course == NULL ? sg_set_record_parse (record, &error) : NULL;
  g_autofree char *title = error != NULL ? sg_excerpt (record->title) : NULL;

  if (set != NULL)
    g_hash_table_insert (self->courses, g_strdup (record->text),
                         course = sg_course_new_for_set (set));
  if (error != NULL)
    /* Translators: a set's title, and a whole sentence. */
    sg_take_string (&self->trouble,
                    g_strdup_printf (_("“%s” cannot be read. %s"), title, error->message));
  return course;
}

static GArray *
get_entries (SgSets *self)
{
  g_autoptr (GPtrArray) troubles = NULL;
  g_autoptr (SgRows) rows = NULL;

  if (self->entries != NULL)
    return self->entries;
  troubles = sg_troubles_list (self->store, SG_SET_FILE_SUFFIX);
  sg_take_string (&self->trouble, troubles->len > 0 ? g_strdup (troubles->pdata[0]) : NULL);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  rows = sg_db_query (sg_store_get_db (self->store),
                      "SELECT number FROM sets WHERE bin = 0 ORDER BY 1");
  while (sg_rows_next (rows))
    {
      g_autoptr (SgSetRecord) record = read_record (self, (guint) sg_rows_get_int (rows, 0));
      SgCourse *course = record != NULL ? find_course (self, record) : NULL;

      if (course != NULL)
        g_array_append_vals (self->entries, &(Entry){ record->number, course }, 1);
    }
  return self->entries;
}

guint
sg_sets_get_n (SgSets *self)
{
  return get_entries (self)->len;
}

SgCourse *
sg_sets_get_course (SgSets *self, guint index)
{
  return g_array_index (get_entries (self), Entry, index).course;
}

const SgLesson *
sg_sets_get_lesson (SgSets *self, guint index)
{
  return sg_course_get_lesson (sg_sets_get_course (self, index), 0);
}

guint
sg_sets_get_number (SgSets *self, guint index)
{
  return g_array_index (get_entries (self), Entry, index).number;
}

guint
sg_sets_find (SgSets *self, guint number)
{
  guint index = 0;

  while (index < sg_sets_get_n (self) && sg_sets_get_number (self, index) != number)
    index++;
  return index;
}

const char *
sg_sets_get_trouble (SgSets *self)
{
  get_entries (self);
  return self->trouble;
}

typedef struct
{
  SgSetRecord *record;
  /* NULL for a new set. */
  SgSetRecord *before;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  sg_set_record_free (saving->record);
  g_clear_pointer (&saving->before, sg_set_record_free);
  g_free (saving);
}

static void
save_set (SgDb *db, gpointer data)
{
  const Saving *saving = data;
  guint number;

  if (saving->before != NULL)
    sg_set_record_put_after (saving->record, saving->before, db);
  else
    sg_set_record_put (saving->record, db, &number);
}

/* In place of the set with `number`, if there is one. Returns the number that it has. */
static guint
save (SgSets *self, guint number, const SgLesson *set)
{
  SgSetRecord *before = read_record (self, number);
  SgSetRecord *record = before != NULL ? sg_set_record_new_after (set, before)
                                       : sg_set_record_new (set, sg_store_get_db (self->store));

  if (before == NULL)
    number = (guint) sg_db_get_int (sg_store_get_db (self->store), SG_SQL_FREE_NUMBER ("sets"),
                                    SG_INT (0));
  sg_store_change (self->store, SG_TOPIC_SETS, save_set,
                   g_memdup2 (&(Saving){ record, before }, sizeof (Saving)), saving_free);
  return number;
}

static void
store (SgSets *self, guint *number, SgLesson *taken, gboolean is_received)
{
  g_autoptr (SgLesson) set = taken;
  guint index = sg_sets_find (self, *number);
  Entry old =
      index < sg_sets_get_n (self) ? g_array_index (self->entries, Entry, index) : (Entry){ 0 };
  g_autoptr (SgSetRecord) before = read_record (self, old.number);

  sg_set_seal (set);
  if (set->steps->len > 0)
    *number = save (self, old.number, set);
  else if (before != NULL)
    old.binned = sg_bin_take_set (self->store, before->family, before->version);
  if (old.course != NULL
      && (is_received || set->steps->len < sg_course_get_lesson (old.course, 0)->steps->len))
    g_array_append_val (self->undoable, old);
  else
    g_array_set_size (self->undoable, 0);
}

void
sg_sets_store (SgSets *self, guint *number, SgLesson *set)
{
  store (self, number, set, FALSE);
}

void
sg_sets_receive (SgSets *self, SgLesson *set, guint *number, SgKin *kin)
{
  *kin = SG_KIN_OTHER;
  *number = 0;
  for (guint i = 0; i < sg_sets_get_n (self); i++)
    {
      SgKin found = sg_set_compare (set, sg_sets_get_lesson (self, i));

      if (found > *kin)
        {
          *kin = found;
          *number = sg_sets_get_number (self, i);
        }
    }
  if (*kin <= SG_KIN_NEWER)
    store (self, number, set, TRUE);
  else
    sg_lesson_free (set);
}

guint
sg_sets_count_undoable (SgSets *self)
{
  return self->undoable->len;
}

void
sg_sets_undo (SgSets *self, guint *number)
{
  Entry entry;

  if (self->undoable->len == 0)
    return;
  entry = g_array_index (self->undoable, Entry, self->undoable->len - 1);
  g_array_set_size (self->undoable, self->undoable->len - 1);
  *number = entry.number;
  if (entry.binned != 0)
    sg_bin_bring_back (self->store, entry.binned, SG_TOPIC_SETS);
  else
    *number = save (self, entry.number, sg_course_get_lesson (entry.course, 0));
}
