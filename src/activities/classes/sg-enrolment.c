/* A class list that waits to be confirmed. */
#include "activities/classes/sg-enrolment.h"

#include "formats/sg-names.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

typedef struct
{
  const SgPupil *pupil;
  char *folded;
  guint class_index;
  /* Whether its number is the pupil's own, and does not merely count the rows. */
  gboolean numbered;
  /* On the roster, or NULL. */
  SgPlayerInfo *known;
} Entry;

struct _SgEnrolment
{
  GObject parent_instance;

  SgRoster *roster;
  GArray *pupils;
  GArray *entries;
  GPtrArray *classes;
  /* The roster as it was, and an array of its players for each folded name. */
  GPtrArray *everyone;
  GHashTable *namesakes;
};

G_DEFINE_FINAL_TYPE (SgEnrolment, sg_enrolment, G_TYPE_OBJECT)

static guint changed_signal;

/* The ways in which a namesake is the same pupil, the surest first. */
typedef enum
{
  SAME_CLASS_AND_NUMBER,
  SAME_NUMBER,
  SAME_CLASS,
  N_LIKENESSES
} Likeness;

static void
sg_enrolment_finalize (GObject *object)
{
  SgEnrolment *self = SG_ENROLMENT (object);

  g_hash_table_unref (self->namesakes);
  g_ptr_array_unref (self->everyone);
  g_ptr_array_unref (self->classes);
  g_array_unref (self->entries);
  g_array_unref (self->pupils);
  G_OBJECT_CLASS (sg_enrolment_parent_class)->finalize (object);
}

static void
sg_enrolment_class_init (SgEnrolmentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_enrolment_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_ENROLMENT, G_TYPE_NONE);
}

static void
entry_clear (gpointer entry)
{
  g_free (((Entry *) entry)->folded);
}

static void
sg_enrolment_init (SgEnrolment *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
  self->classes = g_ptr_array_new_with_free_func (g_free);
  self->namesakes =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
}

static Entry *
get_entry (SgEnrolment *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static void
add_namesake (SgEnrolment *self, const char *name, SgPlayerInfo *info)
{
  g_autofree char *folded = sg_name_fold (name);
  GPtrArray *namesakes = g_hash_table_lookup (self->namesakes, folded);

  if (namesakes == NULL)
    g_hash_table_insert (self->namesakes, g_steal_pointer (&folded),
                         namesakes = g_ptr_array_new ());
  if (namesakes->len == 0 || namesakes->pdata[namesakes->len - 1] != info)
    g_ptr_array_add (namesakes, info);
}

static gboolean
is_alike (SgEnrolment *self, const Entry *entry, SgPlayerInfo *info, Likeness likeness)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  gboolean same_class = g_str_equal (fields->class_name, self->classes->pdata[entry->class_index]);
  gboolean same_number =
      *fields->number != '\0' && g_str_equal (fields->number, entry->pupil->number);

  if (likeness == SAME_CLASS)
    return same_class && !(entry->numbered && *fields->number != '\0');
  return same_number && (likeness == SAME_NUMBER ? entry->numbered : same_class);
}

/* Each player stands for one entry at most: a class may have two of one name. */
static void
recognise (SgEnrolment *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->entries->len; i++)
    get_entry (self, i)->known = NULL;
  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    for (guint i = 0; i < self->entries->len; i++)
      {
        Entry *entry = get_entry (self, i);
        const GPtrArray *namesakes = g_hash_table_lookup (self->namesakes, entry->folded);

        for (guint k = 0; namesakes != NULL && entry->known == NULL && k < namesakes->len; k++)
          if (is_alike (self, entry, namesakes->pdata[k], likeness)
              && g_hash_table_add (taken, namesakes->pdata[k]))
            entry->known = namesakes->pdata[k];
      }
}

/* The roster's spelling of each class, by its folded name. */
static GHashTable *
map_classes (SgEnrolment *self)
{
  g_auto (GStrv) classes = sg_roster_list_classes (self->roster);
  GHashTable *spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; classes[i] != NULL; i++)
    g_hash_table_insert (spellings, sg_name_fold (classes[i]), g_strdup (classes[i]));
  return spellings;
}

static char *
spell_class (GHashTable *spellings, const char *name)
{
  g_autofree char *folded = sg_name_fold (name);
  const char *known = g_hash_table_lookup (spellings, folded);

  return g_strdup (known != NULL ? known : name);
}

/* The roster's class that has over half of a class of the list, or over half of whose pupils the
 * list has; or NULL. */
static const char *
find_known_class (SgEnrolment *self, guint class_index)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) members = NULL;
  const char *best = "";
  guint most = 0;
  guint n_entries = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = get_entry (self, i);
      const GPtrArray *namesakes = g_hash_table_lookup (self->namesakes, entry->folded);

      n_entries += entry->class_index == class_index;
      for (guint k = 0;
           entry->class_index == class_index && namesakes != NULL && k < namesakes->len; k++)
        {
          const char *name = sg_player_info_get_fields (namesakes->pdata[k])->class_name;
          guint n = GPOINTER_TO_UINT (g_hash_table_lookup (votes, name)) + 1;

          /* A list that names another class needs more than a namesake. */
          if (*entry->pupil->class_name != '\0'
              && !is_alike (self, entry, namesakes->pdata[k], SAME_NUMBER))
            continue;
          g_hash_table_insert (votes, (gpointer) name, GUINT_TO_POINTER (n));
          if (n > most && *name != '\0')
            {
              best = name;
              most = n;
            }
        }
    }
  if (most == 0)
    return NULL;
  members = sg_roster_list (self->roster, best);
  return 2 * most > MIN (n_entries, members->len) ? best : NULL;
}

static char *
invent_class (GHashTable *spellings, GHashTable *listed)
{
  for (guint number = 1;; number++)
    {
      /* Translators: the name of a school class that its list does not name. */
      g_autofree char *name = g_strdup_printf (number > 1 ? "%s %u" : "%s", _("My Class"), number);
      g_autofree char *folded = sg_name_fold (name);

      if (!g_hash_table_contains (spellings, folded) && !g_hash_table_contains (listed, folded))
        return g_steal_pointer (&name);
    }
}

SgEnrolment *
sg_enrolment_new (SgRoster *roster, GArray *pupils)
{
  SgEnrolment *self = g_object_new (SG_TYPE_ENROLMENT, NULL);
  /* The place of each class in the list, from 1, by its folded name. */
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) spellings = NULL;
  guint unnamed;
  guint row = 0;

  self->roster = sg_object_own (self, g_object_ref (roster));
  self->pupils = g_array_ref (pupils);
  self->everyone = sg_roster_list (roster, NULL);
  spellings = map_classes (self);
  for (guint i = 0; i < self->everyone->len; i++)
    {
      SgPlayerInfo *info = self->everyone->pdata[i];

      add_namesake (self, sg_player_info_get_fields (info)->name, info);
      add_namesake (self, sg_player_info_get_fields (info)->listed, info);
    }
  for (guint i = 0; i < pupils->len; i++)
    {
      const SgPupil *pupil = &g_array_index (pupils, SgPupil, i);
      g_autofree char *folded = sg_name_fold (pupil->class_name);
      Entry entry = { pupil, sg_name_fold (pupil->name) };

      if (!g_hash_table_contains (places, folded))
        {
          g_ptr_array_add (self->classes, spell_class (spellings, pupil->class_name));
          g_hash_table_insert (places, g_strdup (folded), GUINT_TO_POINTER (self->classes->len));
        }
      entry.class_index = GPOINTER_TO_UINT (g_hash_table_lookup (places, folded)) - 1;
      row = i > 0 && get_entry (self, i - 1)->class_index == entry.class_index ? row + 1 : 1;
      entry.numbered = *pupil->number != '\0' && g_ascii_strtoull (pupil->number, NULL, 10) != row;
      g_array_append_val (self->entries, entry);
    }
  unnamed = GPOINTER_TO_UINT (g_hash_table_lookup (places, ""));
  /* The teacher may have given a listed class another name since. */
  for (guint i = 0; i < self->classes->len; i++)
    {
      g_autofree char *folded = sg_name_fold (self->classes->pdata[i]);
      const char *known =
          !g_hash_table_contains (spellings, folded) ? find_known_class (self, i) : NULL;

      if (known != NULL || i + 1 == unnamed)
        sg_take_string ((char **) &self->classes->pdata[i],
                        known != NULL ? g_strdup (known) : invent_class (spellings, places));
    }
  recognise (self);
  return self;
}

guint
sg_enrolment_count_classes (SgEnrolment *self)
{
  return self->classes->len;
}

const char *
sg_enrolment_get_class (SgEnrolment *self, guint index)
{
  return self->classes->pdata[index];
}

void
sg_enrolment_rename_class (SgEnrolment *self, guint index, const char *name)
{
  g_autoptr (GHashTable) spellings = map_classes (self);
  g_autofree char *tidy = sg_name_tidy (name);

  if (tidy == NULL)
    return;
  sg_take_string ((char **) &self->classes->pdata[index], spell_class (spellings, tidy));
  recognise (self);
  g_signal_emit (self, changed_signal, 0);
}

static SgPlayerInfo *
make_info (SgEnrolment *self, guint index)
{
  const Entry *entry = get_entry (self, index);

  if (entry->known != NULL)
    return g_object_ref (entry->known);
  return sg_player_info_new (&(SgPlayerFields){
      0, entry->pupil->name, sg_roster_suggest_picture (self->roster) + index,
      self->classes->pdata[entry->class_index], entry->pupil->number, entry->pupil->name });
}

GPtrArray *
sg_enrolment_list (SgEnrolment *self, guint index)
{
  GPtrArray *infos = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (self, i)->class_index == index)
      g_ptr_array_add (infos, make_info (self, i));
  return infos;
}

guint
sg_enrolment_count_pupils (SgEnrolment *self)
{
  return self->entries->len;
}

guint
sg_enrolment_count_new (SgEnrolment *self)
{
  guint n = 0;

  for (guint i = 0; i < self->entries->len; i++)
    n += get_entry (self, i)->known == NULL;
  return n;
}

void
sg_enrolment_confirm (SgEnrolment *self)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (self, i)->known == NULL)
      g_ptr_array_add (added, make_info (self, i));
  if (added->len > 0)
    sg_roster_put (self->roster, added);
  sg_roster_set_class (self->roster, self->classes->pdata[0]);
}
