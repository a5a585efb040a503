/* Knowing a pupil again, by name and number. */
#include "activities/classes/sg-recognition.h"

#include "formats/sg-names.h"

struct SgRecogniser
{
  SgRoster *roster;
  GPtrArray *everyone;
  GStrv classes;
  /* An array of the pupils who have each folded name, or were listed by it. */
  GHashTable *namesakes;
  /* The same arrays by the names as they are written, since folding is slow. */
  GHashTable *by_spelling;
};

/* The ways in which a namesake is the same pupil, the surest first. */
typedef enum
{
  SAID_SO,
  SAME_CLASS_AND_NUMBER,
  SAME_NUMBER,
  SAME_CLASS,
  /* These two only where most of the listed class is found so, or it is a club. */
  SAME_AS_MOST,
  ONLY_NAMESAKE,
  N_LIKENESSES
} Likeness;

/* More are not looked at, which bounds the work. */
enum
{
  MOST_NAMESAKES = 200
};

static const SgPlayerFields *
get_fields (gpointer info)
{
  return sg_player_info_get_fields (info);
}

static GPtrArray *
find_by_name (SgRecogniser *self, const char *name)
{
  GPtrArray *namesakes = g_hash_table_lookup (self->by_spelling, name);
  g_autofree char *folded = namesakes == NULL ? sg_name_fold (name) : NULL;

  if (namesakes != NULL)
    return namesakes;
  if (!g_hash_table_contains (self->namesakes, folded))
    g_hash_table_insert (self->namesakes, g_strdup (folded), g_ptr_array_new ());
  namesakes = g_hash_table_lookup (self->namesakes, folded);
  g_hash_table_insert (self->by_spelling, g_strdup (name), namesakes);
  return namesakes;
}

static GPtrArray *
find_namesakes (SgRecogniser *self, const SgEntry *entry)
{
  GPtrArray *as_listed =
      entry->row->listed != NULL ? find_by_name (self, entry->row->listed) : NULL;

  return as_listed != NULL && as_listed->len > 0 ? as_listed
                                                 : find_by_name (self, entry->row->name);
}

SgRecogniser *
sg_recogniser_new (SgRoster *roster)
{
  SgRecogniser *self = g_new (SgRecogniser, 1);

  *self = (SgRecogniser){ roster, sg_roster_list (roster, NULL), sg_roster_list_classes (roster),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                 (GDestroyNotify) g_ptr_array_unref),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < 2 * self->everyone->len; i++)
    {
      SgPlayerInfo *info = self->everyone->pdata[i / 2];
      const char *name = i % 2 == 0 ? get_fields (info)->name : get_fields (info)->listed;
      GPtrArray *namesakes = find_by_name (self, name);

      if (*name != '\0' && namesakes->len < MOST_NAMESAKES
          && !g_ptr_array_find (namesakes, info, NULL))
        g_ptr_array_add (namesakes, info);
    }
  return self;
}

void
sg_recogniser_free (SgRecogniser *self)
{
  g_hash_table_unref (self->by_spelling);
  g_hash_table_unref (self->namesakes);
  g_strfreev (self->classes);
  g_ptr_array_unref (self->everyone);
  g_free (self);
}

/* Numbers that mostly run 1, 2, 3 only count the rows. */
static void
mark_numbered (const SgListedClass *listed)
{
  guint n_counting = 0;
  guint64 last = 0;

  for (guint i = 0; i < listed->entries->len; i++)
    {
      guint64 number =
          g_ascii_strtoull (((SgEntry *) listed->entries->pdata[i])->row->number, NULL, 10);

      n_counting += number == last + 1 && number <= 2 * (guint64) i + 2;
      last = number;
    }
  for (guint i = 0; i < listed->entries->len; i++)
    {
      SgEntry *entry = listed->entries->pdata[i];

      entry->numbered = *entry->row->number != '\0' && 2 * n_counting <= listed->entries->len;
    }
}

static gboolean
has_same_number (const SgEntry *entry, SgPlayerInfo *info)
{
  return *entry->row->number != '\0'
         && g_ascii_strcasecmp (sg_number_trim (entry->row->number),
                                sg_number_trim (get_fields (info)->number))
                == 0;
}

/* Whether it is a pupil whose number does not say otherwise. */
static gboolean
could_be (const SgEntry *entry, SgPlayerInfo *info)
{
  return *get_fields (info)->class_name != '\0'
         && (!entry->numbered || *get_fields (info)->number == '\0'
             || has_same_number (entry, info));
}

/* How many of the entries that are still unknown could be members of a class, or of any. */
static guint
count_found (SgRecogniser *self, const SgListedClass *listed, const char *class_name)
{
  guint n = 0;

  for (guint i = 0; i < listed->entries->len; i++)
    {
      const SgEntry *entry = listed->entries->pdata[i];
      const GPtrArray *namesakes = find_namesakes (self, entry);
      gboolean found = FALSE;

      for (guint k = 0; k < namesakes->len && entry->known == NULL && !found; k++)
        found = could_be (entry, namesakes->pdata[k])
                && (class_name == NULL
                    || sg_roster_is_member (self->roster, namesakes->pdata[k], class_name));
      n += found;
    }
  return n;
}

static const char *
find_fullest_class (SgRecogniser *self, const SgListedClass *listed, guint *most)
{
  const char *best = NULL;

  *most = 0;
  for (guint i = 0; self->classes[i] != NULL; i++)
    {
      guint n = count_found (self, listed, self->classes[i]);

      if (n > *most || (n == *most && n > 0 && sg_roster_is_club (self->roster, best)))
        {
          best = self->classes[i];
          *most = n;
        }
    }
  return best;
}

/* It has over half of the list, or the list over half of it, and hardly any are from elsewhere. */
const char *
sg_recogniser_find_class (SgRecogniser *self, const SgListedClass *listed)
{
  g_autoptr (GPtrArray) members = NULL;
  const char *best;
  guint most = 0;

  mark_numbered (listed);
  best = find_fullest_class (self, listed, &most);
  if (best == NULL)
    return NULL;
  members = sg_roster_list (self->roster, best);
  return 2 * most > MIN (listed->entries->len, members->len)
                 && 5 * most >= 4 * count_found (self, listed, NULL)
             ? best
             : NULL;
}

static gboolean
is_alike (SgRecogniser *self, const SgEntry *entry, SgPlayerInfo *info, Likeness likeness,
          const char *class_name)
{
  if (entry->identity.is_said)
    return entry->identity.id == get_fields (info)->id;
  switch (likeness)
    {
    case SAME_CLASS_AND_NUMBER:
      return has_same_number (entry, info) && sg_roster_is_member (self->roster, info, class_name);
    case SAME_NUMBER:
      return has_same_number (entry, info) && entry->numbered;
    case SAME_CLASS:
    case SAME_AS_MOST:
      return could_be (entry, info) && sg_roster_is_member (self->roster, info, class_name);
    case ONLY_NAMESAKE:
      return could_be (entry, info) && find_namesakes (self, entry)->len == 1;
    default:
      return FALSE;
    }
}

/* Each player stands for one entry at most: a class may have two of one name. */
static void
match_class (SgRecogniser *self, const SgListedClass *listed, Likeness likeness, GHashTable *taken)
{
  const char *class_name = listed->name;
  guint n_found =
      likeness == SAME_AS_MOST || likeness == ONLY_NAMESAKE ? count_found (self, listed, NULL) : 0;
  guint n_strangers = 0;

  for (guint i = 0; i < listed->entries->len; i++)
    {
      const SgEntry *entry = listed->entries->pdata[i];

      n_strangers +=
          entry->known != NULL && !sg_roster_is_member (self->roster, entry->known, listed->name);
    }
  if (likeness == SAME_AS_MOST || likeness == ONLY_NAMESAKE)
    {
      if (n_found == 0
          || (!listed->is_club && 2 * (n_found + n_strangers) <= MAX (listed->entries->len, 2)))
        return;
      class_name = find_fullest_class (self, listed, &n_found);
    }
  for (guint i = 0; i < listed->entries->len; i++)
    {
      SgEntry *entry = listed->entries->pdata[i];
      const GPtrArray *namesakes = find_namesakes (self, entry);

      for (guint k = 0; k < namesakes->len && entry->known == NULL && entry->twin == NULL; k++)
        if (is_alike (self, entry, namesakes->pdata[k], likeness, class_name)
            && g_hash_table_add (taken, namesakes->pdata[k]))
          entry->known = namesakes->pdata[k];
    }
}

/* Whether nothing in the list tells a namesake from the one who was taken for the entry. */
static gboolean
fits_as_well (SgRecogniser *self, const SgListedClass *listed, const SgEntry *entry,
              SgPlayerInfo *other)
{
  if (entry->identity.is_said || !could_be (entry, other))
    return FALSE;
  if (entry->known == NULL)
    return listed->is_club;
  if (has_same_number (entry, entry->known))
    return FALSE;
  if (sg_roster_is_member (self->roster, entry->known, listed->name))
    return sg_roster_is_member (self->roster, other, listed->name);
  return listed->is_club
         || g_str_equal (get_fields (other)->class_name, get_fields (entry->known)->class_name);
}

static void
find_guesses (SgRecogniser *self, const SgListedClass *listed, GHashTable *taken)
{
  for (guint i = 0; i < listed->entries->len; i++)
    {
      SgEntry *entry = listed->entries->pdata[i];

      if (entry->twin != NULL)
        continue;
      entry->namesakes = find_namesakes (self, entry);
      for (guint k = 0; k < entry->namesakes->len && !entry->is_guess; k++)
        entry->is_guess = !g_hash_table_contains (taken, entry->namesakes->pdata[k])
                          && fits_as_well (self, listed, entry, entry->namesakes->pdata[k]);
    }
}

/* The same number and name is one pupil. In a club, the name is enough. */
static void
find_twins (const SgListedClass *listed, GHashTable *firsts)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  for (guint i = 0; i < listed->entries->len; i++)
    {
      SgEntry *entry = listed->entries->pdata[i];
      char *name = sg_name_fold (entry->row->name);
      g_autofree char *number = g_ascii_strdown (sg_number_trim (entry->row->number), -1);
      char *both = g_strjoin ("\t", number, name, NULL);

      if (entry->numbered || listed->is_club)
        entry->twin = g_hash_table_lookup (firsts, entry->numbered ? both : name);
      g_ptr_array_add (keys, name);
      g_ptr_array_add (keys, both);
    }
  for (guint i = 0; i < keys->len; i++)
    {
      SgEntry *entry = listed->entries->pdata[i / 2];

      if (entry->twin == NULL && (i % 2 == 0 || entry->numbered))
        g_hash_table_insert (firsts, keys->pdata[i], entry);
      else
        g_free (keys->pdata[i]);
    }
}

void
sg_recogniser_match (SgRecogniser *self, const GPtrArray *classes)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (gboolean clubs = FALSE; clubs <= TRUE; clubs++)
    for (guint i = 0; i < classes->len; i++)
      if (((SgListedClass *) classes->pdata[i])->is_club == clubs)
        {
          mark_numbered (classes->pdata[i]);
          find_twins (classes->pdata[i], firsts);
        }
  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    for (guint i = 0; i < classes->len; i++)
      match_class (self, classes->pdata[i], likeness, taken);
  for (guint i = 0; i < classes->len; i++)
    find_guesses (self, classes->pdata[i], taken);
}
