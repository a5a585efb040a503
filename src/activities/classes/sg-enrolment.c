/* A class list that waits to be confirmed. Each change makes the whole plan anew, and confirming
 * only reads that plan. */
#include "activities/classes/sg-enrolment.h"

#include "formats/sg-names.h"
#include "player/sg-clubs.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* What the teacher has said of one of the list's classes. */
typedef struct
{
  char *name;
  gboolean is_kind_said;
  gboolean is_club;
} Choice;

typedef struct
{
  SgListedClass listed;
  Choice *choice;
} Class;

struct _SgEnrolment
{
  GObject parent_instance;

  SgRoster *roster;
  SgRecogniser *recogniser;
  SgClassList *list;
  /* A Choice by the folded name that the list gives; one SgIdentity for each row; and the ids of
   * those who are not to stay. */
  GHashTable *choices;
  SgIdentity *identities;
  GHashTable *going;

  GArray *items;
  GPtrArray *classes;
  /* More items, which come after the rows'. */
  GArray *unlisted;
};

G_DEFINE_FINAL_TYPE (SgEnrolment, sg_enrolment, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_enrolment_finalize (GObject *object)
{
  SgEnrolment *self = SG_ENROLMENT (object);

  g_array_unref (self->unlisted);
  g_ptr_array_unref (self->classes);
  g_array_unref (self->items);
  g_hash_table_unref (self->going);
  g_free (self->identities);
  g_hash_table_unref (self->choices);
  sg_class_list_free (self->list);
  sg_recogniser_free (self->recogniser);
  G_OBJECT_CLASS (sg_enrolment_parent_class)->finalize (object);
}

static void
sg_enrolment_class_init (SgEnrolmentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_enrolment_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_ENROLMENT, G_TYPE_NONE);
}

static void
choice_free (gpointer choice)
{
  g_free (((Choice *) choice)->name);
  g_free (choice);
}

static void
class_free (gpointer data)
{
  Class *class = data;

  g_ptr_array_unref (class->listed.entries);
  g_free (class->listed.name);
  g_free (class);
}

static void
sg_enrolment_init (SgEnrolment *self)
{
  self->choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, choice_free);
  self->going = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->items = g_array_new (FALSE, TRUE, sizeof (SgEnrolmentItem));
  self->classes = g_ptr_array_new_with_free_func (class_free);
  self->unlisted = g_array_new (FALSE, TRUE, sizeof (SgEnrolmentItem));
}

static SgEnrolmentItem *
get_item (SgEnrolment *self, guint index)
{
  return index < self->items->len
             ? &g_array_index (self->items, SgEnrolmentItem, index)
             : &g_array_index (self->unlisted, SgEnrolmentItem, index - self->items->len);
}

static SgEnrolmentItem *
get_item_of (SgEnrolment *self, const SgEntry *entry)
{
  return get_item (self, entry->index);
}

static const char *
get_own_class (SgPlayerInfo *info)
{
  return sg_player_info_get_fields (info)->class_name;
}

/* The plan */

static void
gather_classes (SgEnrolment *self)
{
  g_autoptr (GHashTable) by_choice = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      const SgListRow *row = sg_class_list_get_row (self->list, i);
      g_autofree char *key = row->is_pupil ? sg_name_fold_class (row->class_name) : NULL;
      Choice *choice = key != NULL ? g_hash_table_lookup (self->choices, key) : NULL;
      Class *class = g_hash_table_lookup (by_choice, choice);

      *get_item (self, i) = (SgEnrolmentItem){ row->is_pupil ? SG_FATE_REPEATED : SG_FATE_LEFT_OUT,
                                               row->name,
                                               row->number,
                                               row->class_name,
                                               NULL,
                                               { row, i, self->identities[i] } };
      if (!row->is_pupil || sg_class_list_is_repeat (self->list, i))
        continue;
      if (choice == NULL)
        g_hash_table_insert (self->choices, g_steal_pointer (&key), choice = g_new0 (Choice, 1));
      if (class == NULL)
        {
          class = g_new (Class, 1);
          *class = (Class){ { g_ptr_array_new (),
                              g_strdup (choice->name != NULL ? choice->name : row->class_name) },
                            choice };
          g_hash_table_insert (by_choice, choice, class);
          g_ptr_array_add (self->classes, class);
        }
      g_ptr_array_add (class->listed.entries, &get_item (self, i)->entry);
    }
}

static char *
invent_class (GHashTable *spellings)
{
  for (guint number = 1;; number++)
    {
      /* Translators: the name of a school class that its list does not name. */
      g_autofree char *name = g_strdup_printf (number > 1 ? "%s %u" : "%s", _("My Class"), number);
      g_autofree char *folded = sg_name_fold_class (name);

      if (!g_hash_table_contains (spellings, folded))
        return g_steal_pointer (&name);
    }
}

/* A class is spelt as the roster has it, or else as the list first does. */
static void
name_classes (SgEnrolment *self, const char *const *existing)
{
  g_autoptr (GHashTable) spellings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; existing[i] != NULL; i++)
    g_hash_table_insert (spellings, sg_name_fold_class (existing[i]), g_strdup (existing[i]));
  for (guint i = 0; i < self->classes->len; i++)
    {
      SgListedClass *listed = self->classes->pdata[i];
      const char *known =
          *listed->name == '\0' ? sg_recogniser_find_class (self->recogniser, listed) : NULL;
      g_autofree char *folded = NULL;

      if (*listed->name == '\0')
        sg_take_string (&listed->name, known != NULL ? g_strdup (known) : invent_class (spellings));
      folded = sg_name_fold_class (listed->name);
      if (!g_hash_table_contains (spellings, folded))
        g_hash_table_insert (spellings, g_strdup (folded), g_strdup (listed->name));
      else if (!g_strv_contains (existing, listed->name))
        sg_take_string (&listed->name, g_strdup (g_hash_table_lookup (spellings, folded)));
    }
}

static gboolean
is_drawn_from_several (const SgListedClass *listed)
{
  const char *first = NULL;

  for (guint i = 0; i < listed->entries->len; i++)
    {
      SgPlayerInfo *known = ((SgEntry *) listed->entries->pdata[i])->known;

      if (known != NULL && first != NULL && !g_str_equal (first, get_own_class (known)))
        return TRUE;
      first = known != NULL ? get_own_class (known) : first;
    }
  return FALSE;
}

/* Next year's 4-A may be drawn from several classes too, but its name has its year. */
static void
find_clubs (SgEnrolment *self, const char *const *existing)
{
  for (guint i = 0; i < self->classes->len; i++)
    {
      Class *class = self->classes->pdata[i];
      const char *name = class->listed.name;

      if (class->choice->is_kind_said)
        class->listed.is_club = class->choice->is_club;
      else if (g_strv_contains (existing, name))
        class->listed.is_club = sg_roster_is_club (self->roster, name);
      else
        class->listed.is_club =
            sg_list_is_club (name)
            || (!sg_regex_matches ("\\d.|^\\d", name) && is_drawn_from_several (&class->listed));
    }
}

static void
decide (SgEnrolment *self, const SgListedClass *listed, SgEnrolmentItem *item)
{
  const SgEntry *entry = item->entry.twin != NULL ? item->entry.twin : &item->entry;
  const SgPlayerFields *known =
      entry->known != NULL ? sg_player_info_get_fields (entry->known) : NULL;

  item->class_name = listed->name;
  item->origin = known != NULL ? known->class_name : NULL;
  if (known != NULL && item->entry.row->listed == NULL)
    item->name = known->name;
  if (known != NULL && !item->entry.numbered)
    item->number = known->number;
  if (item->entry.twin != NULL && !listed->is_club)
    item->fate = SG_FATE_REPEATED;
  else if (known == NULL && item->entry.twin == NULL)
    item->fate = SG_FATE_NEW;
  else if (known != NULL
           && (listed->is_club ? sg_roster_is_member (self->roster, entry->known, listed->name)
                               : g_str_equal (known->class_name, listed->name)))
    item->fate = SG_FATE_STAYS;
  else
    item->fate = listed->is_club || sg_roster_is_club (self->roster, item->origin) ? SG_FATE_JOINS
                                                                                   : SG_FATE_MOVES;
}

static void
add_unlisted (SgEnrolment *self, const char *class_name, GHashTable *found)
{
  g_autoptr (GPtrArray) members = sg_roster_list (self->roster, class_name);

  for (guint i = 0; i < members->len; i++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (members->pdata[i]);
      SgEnrolmentItem item = { SG_FATE_UNLISTED, fields->name, fields->number,
                               class_name,       NULL,         { .known = members->pdata[i] } };

      if (g_hash_table_contains (found, &fields->id))
        continue;
      if (g_hash_table_contains (self->going, &fields->id))
        item.fate = g_str_equal (fields->class_name, class_name) ? SG_FATE_BINNED : SG_FATE_LEAVES;
      g_array_append_val (self->unlisted, item);
    }
}

/* Notes the ids of the known pupils of the clubs that have a name, or with NULL, of all the others.
 */
static GHashTable *
collect_known (SgEnrolment *self, const char *club)
{
  GHashTable *ids = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];

      for (guint k = 0; k < listed->entries->len
                        && (club != NULL ? g_str_equal (listed->name, club) : !listed->is_club);
           k++)
        {
          const SgEntry *entry = listed->entries->pdata[k];
          SgPlayerInfo *known = entry->twin != NULL ? entry->twin->known : entry->known;

          if (known != NULL)
            g_hash_table_add (ids, (gpointer) &sg_player_info_get_fields (known)->id);
        }
    }
  return ids;
}

/* They are missing from a listed class, or from one that most of its pupils move out of. */
static void
find_unlisted (SgEnrolment *self)
{
  g_autoptr (GHashTable) placed = collect_known (self, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];
      g_autoptr (GHashTable) members = listed->is_club ? collect_known (self, listed->name) : NULL;

      if (g_hash_table_add (seen, listed->name))
        add_unlisted (self, listed->name, members != NULL ? members : placed);
    }
  for (guint i = 0; i < self->items->len; i++)
    {
      const char *origin = get_item (self, i)->origin;
      g_autoptr (GArray) own = NULL;
      guint n_moving = 0;

      if (get_item (self, i)->fate != SG_FATE_MOVES || *origin == '\0'
          || !g_hash_table_add (seen, (gpointer) origin))
        continue;
      own = sg_roster_list_ids (self->roster, origin, FALSE);
      for (guint k = 0; k < own->len; k++)
        n_moving += g_hash_table_contains (placed, &g_array_index (own, SgId, k));
      if (2 * n_moving > own->len)
        add_unlisted (self, origin, placed);
    }
}

static void
plan (SgEnrolment *self)
{
  g_auto (GStrv) existing = sg_roster_list_classes (self->roster);

  g_ptr_array_set_size (self->classes, 0);
  g_array_set_size (self->unlisted, 0);
  gather_classes (self);
  name_classes (self, (const char *const *) existing);
  /* A club's name helps to find its pupils, and where they are from shows a club. */
  find_clubs (self, (const char *const *) existing);
  sg_recogniser_match (self->recogniser, self->classes);
  find_clubs (self, (const char *const *) existing);
  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];

      for (guint k = 0; k < listed->entries->len; k++)
        decide (self, listed, get_item_of (self, listed->entries->pdata[k]));
    }
  find_unlisted (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_roster (SgEnrolment *self)
{
  g_clear_pointer (&self->recogniser, sg_recogniser_free);
  self->recogniser = sg_recogniser_new (self->roster);
  plan (self);
}

SgEnrolment *
sg_enrolment_new (SgRoster *roster, SgClassList *list)
{
  SgEnrolment *self = g_object_new (SG_TYPE_ENROLMENT, NULL);

  self->roster = sg_object_own (self, g_object_ref (roster));
  self->list = list;
  self->identities = g_new0 (SgIdentity, sg_class_list_count_rows (list));
  g_array_set_size (self->items, sg_class_list_count_rows (list));
  sg_signal_follow (roster, "changed", follow_roster, self);
  follow_roster (self);
  return self;
}

const SgClassList *
sg_enrolment_get_list (SgEnrolment *self)
{
  return self->list;
}

guint
sg_enrolment_count_items (SgEnrolment *self)
{
  return self->items->len + self->unlisted->len;
}

const SgEnrolmentItem *
sg_enrolment_get_item (SgEnrolment *self, guint index)
{
  return get_item (self, index);
}

guint
sg_enrolment_count_classes (SgEnrolment *self)
{
  return self->classes->len;
}

const SgListedClass *
sg_enrolment_get_class (SgEnrolment *self, guint index)
{
  return self->classes->pdata[index];
}

guint
sg_enrolment_count (SgEnrolment *self, SgFate fate)
{
  guint n = 0;

  for (guint i = 0; i < sg_enrolment_count_items (self); i++)
    n += get_item (self, i)->fate == fate;
  return n;
}

/* Corrections */

void
sg_enrolment_set_role (SgEnrolment *self, guint column, SgRole role)
{
  sg_class_list_set_role (self->list, column, role);
  plan (self);
}

void
sg_enrolment_rename_class (SgEnrolment *self, guint index, const char *name)
{
  char *tidy = sg_name_tidy (name);

  if (tidy == NULL)
    return;
  sg_take_string (&((Class *) self->classes->pdata[index])->choice->name, tidy);
  plan (self);
}

void
sg_enrolment_set_club (SgEnrolment *self, guint index, gboolean is_club)
{
  Choice *choice = ((Class *) self->classes->pdata[index])->choice;

  choice->is_kind_said = TRUE;
  choice->is_club = is_club;
  plan (self);
}

/* What the list calls the class that is now called `name`. */
static const char *
find_listed_class (SgEnrolment *self, const char *name)
{
  g_autofree char *wanted = sg_name_fold_class (name);

  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];
      const char *own = ((SgEntry *) listed->entries->pdata[0])->row->class_name;
      g_autofree char *folded = sg_name_fold_class (listed->name);

      if (*own != '\0' && g_str_equal (folded, wanted))
        return own;
    }
  return name;
}

void
sg_enrolment_edit (SgEnrolment *self, guint index, const char *name, const char *class_name)
{
  const SgEnrolmentItem *item = get_item (self, index);

  sg_class_list_edit (
      self->list, index, g_str_equal (name, item->name) ? NULL : name,
      g_str_equal (class_name, item->class_name) ? NULL : find_listed_class (self, class_name));
  plan (self);
}

void
sg_enrolment_identify (SgEnrolment *self, guint index, SgId id)
{
  /* A player is one row, so the later answer stands. */
  for (guint i = 0; i < self->items->len && id != 0; i++)
    if (self->identities[i].id == id)
      self->identities[i] = (SgIdentity){ 0 };
  self->identities[index] = (SgIdentity){ TRUE, id };
  plan (self);
}

static void
keep_unlisted (SgEnrolment *self, const SgEnrolmentItem *item, gboolean keep)
{
  SgId id = sg_player_info_get_id (item->entry.known);

  if (keep)
    g_hash_table_remove (self->going, &id);
  else
    g_hash_table_add (self->going, g_memdup2 (&id, sizeof id));
}

void
sg_enrolment_keep (SgEnrolment *self, guint index, gboolean keep)
{
  if (index < self->items->len)
    sg_class_list_set_pupil (self->list, index, keep);
  else
    keep_unlisted (self, get_item (self, index), keep);
  plan (self);
}

void
sg_enrolment_keep_unlisted (SgEnrolment *self, gboolean keep)
{
  for (guint i = self->items->len; i < sg_enrolment_count_items (self); i++)
    keep_unlisted (self, get_item (self, i), keep);
  plan (self);
}

/* Confirming */

/* NULL if the roster has the pupil just so. */
static SgPlayerInfo *
make_info (const SgEnrolmentItem *item, gboolean is_club, guint picture)
{
  const SgListRow *row = item->entry.row;
  SgPlayerFields fields = { 0,
                            item->name,
                            picture,
                            item->class_name,
                            item->number,
                            row->listed != NULL && *row->listed != '\0' ? row->listed : row->name };
  const SgPlayerFields *known =
      item->entry.known != NULL ? sg_player_info_get_fields (item->entry.known) : NULL;

  if (item->entry.twin != NULL)
    return NULL;
  if (known == NULL)
    return sg_player_info_new (&fields);
  fields.id = known->id;
  fields.picture = known->picture;
  fields.class_name = is_club && *known->class_name != '\0' ? known->class_name : item->class_name;
  return g_str_equal (fields.name, known->name) && g_str_equal (fields.number, known->number)
                 && g_str_equal (fields.class_name, known->class_name)
             ? NULL
             : sg_player_info_new (&fields);
}

/* Returns the id of each item's pupil, where it has one. */
static SgId *
put_pupils (SgEnrolment *self)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree guint *indexes = g_new0 (guint, self->items->len);
  g_autofree SgId *given = g_new0 (SgId, self->items->len);
  SgId *ids = g_new0 (SgId, self->items->len);
  guint picture = sg_roster_suggest_picture (self->roster);

  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];

      for (guint k = 0; k < listed->entries->len; k++)
        {
          const SgEnrolmentItem *item = get_item_of (self, listed->entries->pdata[k]);
          SgPlayerInfo *info = make_info (item, listed->is_club, picture + infos->len);

          indexes[infos->len] = item->entry.index;
          if (item->entry.known != NULL)
            ids[indexes[infos->len]] = sg_player_info_get_id (item->entry.known);
          if (info != NULL)
            g_ptr_array_add (infos, info);
        }
    }
  if (infos->len > 0)
    sg_roster_put (self->roster, infos, given);
  for (guint i = 0; i < infos->len; i++)
    ids[indexes[i]] = given[i];
  return ids;
}

void
sg_enrolment_confirm (SgEnrolment *self)
{
  SgStore *store = sg_roster_get_store (self->roster);
  g_autofree SgId *ids = NULL;

  g_signal_handlers_disconnect_by_func (self->roster, follow_roster, self);
  ids = put_pupils (self);
  for (guint i = 0; i < self->classes->len; i++)
    {
      const SgListedClass *listed = self->classes->pdata[i];
      g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SgId));

      for (guint k = 0; listed->is_club && k < listed->entries->len; k++)
        {
          const SgEntry *entry = listed->entries->pdata[k];

          g_array_append_val (members,
                              ids[entry->twin != NULL ? entry->twin->index : entry->index]);
        }
      sg_clubs_set_members (store, listed->name, (const SgId *) members->data, members->len, TRUE);
    }
  for (guint i = self->items->len; i < sg_enrolment_count_items (self); i++)
    {
      const SgEnrolmentItem *item = get_item (self, i);
      SgId id = sg_player_info_get_id (item->entry.known);

      if (item->fate == SG_FATE_LEAVES)
        sg_clubs_set_members (store, item->class_name, &id, 1, FALSE);
      else if (item->fate == SG_FATE_BINNED)
        sg_roster_remove (self->roster, id);
    }
  if (self->classes->len > 0)
    sg_roster_set_class (self->roster, sg_enrolment_get_class (self, 0)->name);
}
