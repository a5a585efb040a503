/* The roster's file. Each change reads it again first, so that what another instance or a later
 * release has written stays. */
#include "people/sg-roster-private.h"

#include <errno.h>
#include <string.h>

#include "people/sg-names.h"
#include "storage/sg-settings.h"
#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

#define HEAD "roster"
#define PLAYER "player "

enum
{
  FORMAT = 1,
  MOST_BYTES = 64 * 1024 * 1024
};

G_DEFINE_FINAL_TYPE (SgRoster, sg_roster, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_roster_finalize (GObject *object)
{
  SgRoster *self = SG_ROSTER (object);

  g_hash_table_unref (self->opened);
  g_ptr_array_unref (self->removals);
  g_hash_table_unref (self->removed);
  g_hash_table_unref (self->profiles);
  g_free (self->class_name);
  g_free (self->failure);
  g_free (self->folder);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (sg_roster_parent_class)->finalize (object);
}

static void
sg_roster_class_init (SgRosterClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("several", sg_roster_has_several),
    SG_READABLE ("can-restore", sg_roster_can_restore),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_roster_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_ROSTER, G_TYPE_NONE);
}

static void
weak_ref_free (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

static void
sg_roster_init (SgRoster *self)
{
  self->profiles = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->removed = g_hash_table_new (NULL, NULL);
  self->removals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->opened = g_hash_table_new_full (NULL, NULL, NULL, weak_ref_free);
}

static GFile *
get_file (SgRoster *self)
{
  return g_file_new_build_filename (self->folder, "players", "roster.ini", NULL);
}

/* Without a file, it is empty. */
static GKeyFile *
load (SgRoster *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = NULL;

  if (!g_file_query_exists (file, NULL))
    return g_steal_pointer (&keys);
  bytes = sg_file_read (file, MOST_BYTES, 0, error);
  if (bytes == NULL)
    return NULL;
  if (g_bytes_get_size (bytes) == 0
      || g_key_file_load_from_bytes (keys, bytes, G_KEY_FILE_KEEP_COMMENTS, &cause))
    {
      if (g_key_file_get_integer (keys, HEAD, "format", NULL) <= FORMAT)
        return g_steal_pointer (&keys);
      sg_fail (&cause, SG_ERROR_BAD_FILE, _("It was written by a newer version of Sekizgen."));
    }
  path = sg_isolate (g_file_peek_path (file));
  sg_fail (error, SG_ERROR_BAD_FILE, "%s: %s", path, cause->message);
  return NULL;
}

static char *
dup_group (guint id)
{
  return g_strdup_printf (PLAYER "%u", id);
}

static SgProfile *
read_profile (GKeyFile *keys, const char *group, guint id)
{
  g_autofree char *name = g_key_file_get_string (keys, group, "name", NULL);
  g_autofree char *class_name = g_key_file_get_string (keys, group, "class", NULL);
  g_autofree char *number = g_key_file_get_string (keys, group, "number", NULL);
  g_autofree char *listed = g_key_file_get_string (keys, group, "listed", NULL);

  return sg_profile_new (
      &(SgProfileFields){ id, name, (guint) g_key_file_get_integer (keys, group, "picture", NULL),
                          class_name, number, listed });
}

static void
write_profile (GKeyFile *keys, guint id, const SgProfileFields *fields)
{
  g_autofree char *group = dup_group (id);

  g_key_file_set_string (keys, group, "name", fields->name);
  g_key_file_set_integer (keys, group, "picture", (int) fields->picture);
  g_key_file_set_string (keys, group, "class", id != SG_FIRST_PROFILE ? fields->class_name : "");
  g_key_file_set_string (keys, group, "number", fields->number);
  g_key_file_set_string (keys, group, "listed", fields->listed);
}

/* 0 if the group is no player's. */
static guint
read_id (const char *group)
{
  guint64 id = 0;

  if (g_str_has_prefix (group, PLAYER))
    g_ascii_string_to_unsigned (group + strlen (PLAYER), 10, 1, G_MAXINT / 2, &id, NULL);
  return (guint) id;
}

static guint
find_next_id (GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  guint next = (guint) CLAMP (g_key_file_get_integer (keys, HEAD, "next", NULL),
                              SG_FIRST_PROFILE + 1, G_MAXINT / 2);

  for (guint i = 0; groups[i] != NULL; i++)
    next = MAX (next, read_id (groups[i]) + 1);
  return next;
}

static void
choose_class (SgRoster *self)
{
  g_auto (GStrv) classes = sg_roster_list_classes (self);

  sg_take_string (&self->class_name, g_settings_get_string (self->settings, "class"));
  if (!g_strv_contains ((const char *const *) classes, self->class_name))
    sg_take_string (&self->class_name, g_strdup (classes[0] != NULL ? classes[0] : ""));
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
adopt (SgRoster *self, GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  g_hash_table_remove_all (self->profiles);
  g_hash_table_remove_all (self->removed);
  g_hash_table_insert (self->profiles, GUINT_TO_POINTER (SG_FIRST_PROFILE),
                       sg_profile_new (&(SgProfileFields){ SG_FIRST_PROFILE }));
  for (guint i = 0; groups[i] != NULL; i++)
    {
      guint id = read_id (groups[i]);

      if (id > SG_FIRST_PROFILE && g_key_file_get_boolean (keys, groups[i], "removed", NULL))
        g_hash_table_add (self->removed, GUINT_TO_POINTER (id));
      else if (id > 0)
        g_hash_table_insert (self->profiles, GUINT_TO_POINTER (id),
                             read_profile (keys, groups[i], id));
    }
  self->next_id = find_next_id (keys);
  choose_class (self);
}

static gboolean
save (SgRoster *self, GKeyFile *keys, GError **error)
{
  g_autoptr (GFile) file = get_file (self);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autofree char *text = NULL;

  g_key_file_set_integer (keys, HEAD, "format", FORMAT);
  g_key_file_set_integer (keys, HEAD, "next", (int) find_next_id (keys));
  text = g_key_file_to_data (keys, NULL, NULL);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return sg_file_fail (error, errno, folder);
  return sg_file_replace (file, text, strlen (text), error);
}

SgRoster *
sg_roster_new (GSettings *settings, const char *folder)
{
  SgRoster *self = g_object_new (SG_TYPE_ROSTER, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) keys = NULL;

  self->settings = g_object_ref (settings);
  self->folder = g_strdup (folder);
  keys = load (self, &error);
  if (error != NULL)
    self->failure = g_strdup (error->message);
  if (keys == NULL)
    keys = g_key_file_new ();
  adopt (self, keys);
  return self;
}

const char *
sg_roster_get_failure (SgRoster *self)
{
  return self->failure;
}

gboolean
sg_roster_has_several (SgRoster *self)
{
  return g_hash_table_size (self->profiles) > 1;
}

SgProfile *
sg_roster_find (SgRoster *self, guint id)
{
  return g_hash_table_lookup (self->profiles, GUINT_TO_POINTER (id));
}

GPtrArray *
sg_roster_list (SgRoster *self, const char *class_name)
{
  g_autoptr (GList) all = g_hash_table_get_values (self->profiles);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GList *each = all; each != NULL; each = each->next)
    if (class_name == NULL
        || g_str_equal (sg_profile_get_fields (each->data)->class_name, class_name))
      g_ptr_array_add (found, g_object_ref (each->data));
  g_ptr_array_sort (found, sg_profile_compare);
  return found;
}

static int
compare_classes (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = sg_name_make_sort_key (*(const char *const *) a);
  g_autofree char *second = sg_name_make_sort_key (*(const char *const *) b);

  return strcmp (first, second);
}

GStrv
sg_roster_list_classes (SgRoster *self)
{
  g_autoptr (GList) all = g_hash_table_get_values (self->profiles);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *classes = g_ptr_array_new ();

  for (const GList *each = all; each != NULL; each = each->next)
    {
      const char *name = sg_profile_get_fields (each->data)->class_name;

      if (*name != '\0' && g_hash_table_add (seen, (gpointer) name))
        g_ptr_array_add (classes, g_strdup (name));
    }
  g_ptr_array_sort (classes, compare_classes);
  g_ptr_array_add (classes, NULL);
  return (GStrv) g_ptr_array_free (classes, FALSE);
}

const char *
sg_roster_get_class (SgRoster *self)
{
  return self->class_name;
}

void
sg_roster_set_class (SgRoster *self, const char *class_name)
{
  sg_settings_remember (self->settings, "class", class_name);
  if (!g_str_equal (class_name, self->class_name))
    choose_class (self);
}

guint
sg_roster_suggest_picture (SgRoster *self)
{
  return (self->next_id - SG_FIRST_PROFILE) % SG_N_PICTURES;
}

gboolean
sg_roster_put (SgRoster *self, const GPtrArray *profiles, GError **error)
{
  g_autoptr (GKeyFile) keys = load (self, error);
  guint first_new = keys != NULL ? find_next_id (keys) : 0;
  guint next = first_new;

  if (keys == NULL)
    return FALSE;
  for (guint i = 0; i < profiles->len; i++)
    {
      const SgProfileFields *fields = sg_profile_get_fields (profiles->pdata[i]);

      write_profile (keys, fields->id != 0 ? fields->id : next++, fields);
    }
  if (!save (self, keys, error))
    return FALSE;
  /* The new ones may be the removed ones again, who must not then come back as well. */
  if (next > first_new)
    g_ptr_array_set_size (self->removals, 0);
  adopt (self, keys);
  return TRUE;
}

/* A removed player's name leaves the disk at once. Only the memory can bring it back. */
static GKeyFile *
mark_removed (SgRoster *self, const GPtrArray *profiles, gboolean removed, GError **error)
{
  g_autoptr (GKeyFile) keys = load (self, error);

  for (guint i = 0; keys != NULL && i < profiles->len; i++)
    {
      const SgProfileFields *fields = sg_profile_get_fields (profiles->pdata[i]);
      g_autofree char *group = dup_group (fields->id);

      if (fields->id == SG_FIRST_PROFILE)
        continue;
      g_key_file_remove_group (keys, group, NULL);
      if (removed)
        g_key_file_set_boolean (keys, group, "removed", TRUE);
      else
        write_profile (keys, fields->id, fields);
    }
  return keys != NULL && save (self, keys, error) ? g_steal_pointer (&keys) : NULL;
}

gboolean
sg_roster_remove (SgRoster *self, const GPtrArray *profiles, GError **error)
{
  g_autoptr (GKeyFile) keys = mark_removed (self, profiles, TRUE, error);

  if (keys == NULL)
    return FALSE;
  g_ptr_array_add (self->removals, g_ptr_array_ref ((GPtrArray *) profiles));
  adopt (self, keys);
  return TRUE;
}

gboolean
sg_roster_can_restore (SgRoster *self)
{
  return self->removals->len > 0;
}

gboolean
sg_roster_restore (SgRoster *self, GError **error)
{
  g_autoptr (GKeyFile) keys = NULL;
  g_autoptr (GPtrArray) back = NULL;

  if (!sg_roster_can_restore (self))
    return TRUE;
  keys = mark_removed (self, self->removals->pdata[self->removals->len - 1], FALSE, error);
  if (keys == NULL)
    return FALSE;
  back = g_ptr_array_steal_index (self->removals, self->removals->len - 1);
  adopt (self, keys);
  if (*sg_profile_get_fields (back->pdata[0])->class_name != '\0')
    sg_roster_set_class (self, sg_profile_get_fields (back->pdata[0])->class_name);
  return TRUE;
}

void
sg_roster_forget_removed (SgRoster *self)
{
  g_autoptr (GKeyFile) keys = load (self, NULL);
  g_autoptr (GList) ids = g_hash_table_get_keys (self->removed);

  for (const GList *id = ids; keys != NULL && id != NULL; id = id->next)
    {
      g_autofree char *group = dup_group (GPOINTER_TO_UINT (id->data));

      g_key_file_remove_group (keys, group, NULL);
    }
  if (keys != NULL && save (self, keys, NULL))
    g_hash_table_remove_all (self->removed);
  g_ptr_array_set_size (self->removals, 0);
  sg_settings_remember (self->settings, "class", self->class_name);
}
