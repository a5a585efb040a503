/* The machine's sets of exercises. */
#include "learn/sg-sets.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

#define PREFIX "set-"

typedef struct
{
  guint number;
  SgCourse *course;
} Entry;

struct _SgSets
{
  GObject parent_instance;

  char *folder;
  /* By number. It is NULL until the folder is read. */
  GArray *entries;
  /* What deletions and newer versions have replaced. */
  GArray *undoable;
  /* Holds every course that there has been. */
  GPtrArray *courses;
  guint last_number;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (SgSets, sg_sets, G_TYPE_OBJECT)

static void
sg_sets_finalize (GObject *object)
{
  SgSets *self = SG_SETS (object);

  g_free (self->folder);
  g_free (self->trouble);
  g_clear_pointer (&self->entries, g_array_unref);
  g_array_unref (self->undoable);
  g_ptr_array_unref (self->courses);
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
  self->courses = g_ptr_array_new_with_free_func (g_object_unref);
}

SgSets *
sg_sets_new (const char *folder)
{
  SgSets *self = g_object_new (SG_TYPE_SETS, NULL);

  self->folder = g_strdup (folder);
  return self;
}

/* Nothing that a set says has a part in its file's name. */
static GFile *
get_file (SgSets *self, guint number)
{
  g_autofree char *path =
      g_strdup_printf ("%s/" PREFIX "%u" SG_SET_FILE_SUFFIX, self->folder, number);

  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (int) ((const Entry *) a)->number - (int) ((const Entry *) b)->number;
}

/* An entry without a course for each file. */
static GArray *
list_files (SgSets *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      char *rest = NULL;
      guint64 number = g_str_has_prefix (name, PREFIX)
                           ? g_ascii_strtoull (name + strlen (PREFIX), &rest, 10)
                           : 0;

      if (number > 0 && number < G_MAXINT / 2 && g_str_equal (rest, SG_SET_FILE_SUFFIX))
        g_array_append_vals (entries, &(Entry){ (guint) number }, 1);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

static SgCourse *
hold (SgSets *self, SgLesson *set)
{
  SgCourse *course = sg_course_new_for_set (set);

  g_ptr_array_add (self->courses, course);
  return course;
}

/* Wins were proved before their sets came here. */
static GArray *
get_entries (SgSets *self)
{
  g_autoptr (GArray) files = NULL;

  if (self->entries != NULL)
    return self->entries;
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  files = list_files (self);
  for (guint i = 0; i < files->len; i++)
    {
      guint number = g_array_index (files, Entry, i).number;
      g_autoptr (GFile) file = get_file (self, number);
      g_autoptr (GError) error = NULL;
      SgLesson *set = sg_set_load (file, 0, &error);
      g_autofree char *path = set == NULL ? g_file_get_parse_name (file) : NULL;

      self->last_number = number;
      if (set != NULL)
        g_array_append_vals (self->entries, &(Entry){ number, hold (self, set) }, 1);
      else
        {
          sg_take_string (&path, sg_isolate (path));
          /* Translators: a file's path, and a whole sentence. */
          sg_take_string (&self->trouble,
                          g_strdup_printf (_("“%s” cannot be read. %s"), path, error->message));
        }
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

static gboolean
write_entry (SgSets *self, const Entry *entry, GError **error)
{
  const SgLesson *set = sg_course_get_lesson (entry->course, 0);
  g_autoptr (GFile) file = get_file (self, entry->number);
  g_autofree char *xml = sg_set_write (set);

  if (set->steps->len == 0)
    return g_unlink (g_file_peek_path (file)) == 0 || errno == ENOENT
           || sg_file_fail (error, errno, g_file_peek_path (file));
  return (g_mkdir_with_parents (self->folder, 0700) == 0
          || sg_file_fail (error, errno, self->folder))
         && sg_file_replace (file, xml, strlen (xml), error);
}

static void
enter (SgSets *self, const Entry *entry)
{
  guint index = sg_sets_find (self, entry->number);

  if (index < self->entries->len)
    g_array_remove_index (self->entries, index);
  if (sg_course_get_lesson (entry->course, 0)->steps->len > 0)
    g_array_append_vals (self->entries, entry, 1);
  g_array_sort (self->entries, compare_entries);
  g_signal_emit_by_name (self, "changed");
}

/* Another program may have added a file since the folder was read. */
static guint
find_free_number (SgSets *self)
{
  g_autoptr (GArray) files = list_files (self);

  if (files->len > 0)
    self->last_number =
        MAX (self->last_number, g_array_index (files, Entry, files->len - 1).number);
  return ++self->last_number;
}

static gboolean
store (SgSets *self, guint *number, SgLesson *set, gboolean is_received, GError **error)
{
  guint index = sg_sets_find (self, *number);
  gboolean is_new = index == sg_sets_get_n (self);
  Entry entry;

  sg_set_seal (set);
  entry = (Entry){ is_new ? find_free_number (self) : *number, hold (self, set) };
  if (!write_entry (self, &entry, error))
    return FALSE;
  if (!is_new && (is_received || set->steps->len < sg_sets_get_lesson (self, index)->steps->len))
    g_array_append_vals (self->undoable, &g_array_index (self->entries, Entry, index), 1);
  else
    g_array_set_size (self->undoable, 0);
  *number = entry.number;
  enter (self, &entry);
  return TRUE;
}

gboolean
sg_sets_store (SgSets *self, guint *number, SgLesson *set, GError **error)
{
  return store (self, number, set, FALSE, error);
}

gboolean
sg_sets_receive (SgSets *self, SgLesson *set, guint *number, SgKin *kin, GError **error)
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
    return store (self, number, set, TRUE, error);
  sg_lesson_free (set);
  return TRUE;
}

guint
sg_sets_count_undoable (SgSets *self)
{
  return self->undoable->len;
}

gboolean
sg_sets_undo (SgSets *self, guint *number, GError **error)
{
  Entry entry;

  g_return_val_if_fail (self->undoable->len > 0, FALSE);

  entry = g_array_index (self->undoable, Entry, self->undoable->len - 1);
  if (!write_entry (self, &entry, error))
    return FALSE;
  g_array_set_size (self->undoable, self->undoable->len - 1);
  *number = entry.number;
  enter (self, &entry);
  return TRUE;
}
