/* The players as the store has them now, and changes to them. */
#include "player/sg-roster.h"

#include <string.h>

#include "formats/sg-names.h"
#include "formats/sg-settings.h"
#include "player/sg-clubs.h"
#include "store/sg-bin.h"
#include "store/sg-schema.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

#define SELECT_PLAYERS "SELECT id, name, picture, class, number, listed, ordinal FROM players"

struct _SgRoster
{
  GObject parent_instance;

  SgStore *store;
  GSettings *settings;
  /* SgPlayerInfo by id. */
  GHashTable *infos;
  GHashTable *clubs;
  char *class_name;
  /* No removal before this stamp can be undone. */
  gint64 undo_from;
};

G_DEFINE_FINAL_TYPE (SgRoster, sg_roster, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_roster_finalize (GObject *object)
{
  SgRoster *self = SG_ROSTER (object);

  g_hash_table_unref (self->infos);
  g_hash_table_unref (self->clubs);
  g_free (self->class_name);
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
sg_roster_init (SgRoster *self)
{
  self->infos = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref);
}

/* Takes rows in the order of their ordinals. Players from two machines may have had the same. */
static GPtrArray *
read_infos (SgRows *taken)
{
  g_autoptr (SgRows) rows = taken;
  GPtrArray *infos = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint ordinal = 0; sg_rows_next (rows);)
    {
      ordinal = (guint) CLAMP (sg_rows_get_int (rows, 6), ordinal + 1, G_MAXINT);
      g_ptr_array_add (infos,
                       sg_player_info_new (&(SgPlayerFields){
                           sg_rows_get_int (rows, 0), sg_rows_get_text (rows, 1),
                           (guint) sg_rows_get_int (rows, 2), sg_rows_get_text (rows, 3),
                           sg_rows_get_text (rows, 4), sg_rows_get_text (rows, 5), ordinal }));
    }
  return infos;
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
read_players (SgRoster *self)
{
  g_autoptr (GPtrArray) infos = NULL;

  if (sg_roster_get_usual (self) == 0)
    sg_store_write (self->store, SG_TOPIC_NONE,
                    "INSERT OR IGNORE INTO players (id, ordinal) SELECT ?1, 1"
                    " WHERE NOT EXISTS (SELECT * FROM players WHERE bin = 0)",
                    SG_INT (sg_id_new ()));
  infos = read_infos (sg_db_query (sg_store_get_db (self->store),
                                   SELECT_PLAYERS " WHERE bin = 0 ORDER BY ordinal, id"));
  g_hash_table_remove_all (self->infos);
  for (guint i = 0; i < infos->len; i++)
    g_hash_table_replace (self->infos, (gpointer) &sg_player_info_get_fields (infos->pdata[i])->id,
                          g_object_ref (infos->pdata[i]));
  g_clear_pointer (&self->clubs, g_hash_table_unref);
  self->clubs = sg_clubs_read (self->store);
  choose_class (self);
}

static void
on_store_changed (SgRoster *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_PLAYERS) != 0)
    read_players (self);
  else if ((topics & SG_TOPIC_BIN) != 0)
    sg_object_refresh (self);
}

SgRoster *
sg_roster_new (SgStore *store, GSettings *settings)
{
  SgRoster *self = g_object_new (SG_TYPE_ROSTER, NULL);

  self->store = sg_object_own (self, g_object_ref (store));
  self->settings = sg_object_own (self, g_object_ref (settings));
  self->undo_from = sg_store_get_first_stamp (store);
  read_players (self);
  sg_signal_follow (store, "changed", on_store_changed, self);
  return self;
}

SgStore *
sg_roster_get_store (SgRoster *self)
{
  return self->store;
}

gboolean
sg_roster_has_several (SgRoster *self)
{
  return g_hash_table_size (self->infos) > 1;
}

SgPlayerInfo *
sg_roster_find (SgRoster *self, SgId id)
{
  return g_hash_table_lookup (self->infos, &id);
}

SgId
sg_roster_get_usual (SgRoster *self)
{
  return sg_db_get_int (sg_store_get_db (self->store), SG_SQL_USUAL_PLAYER);
}

gboolean
sg_roster_is_club (SgRoster *self, const char *class_name)
{
  return g_hash_table_contains (self->clubs, class_name);
}

gboolean
sg_roster_is_member (SgRoster *self, SgPlayerInfo *info, const char *class_name)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  GHashTable *members = g_hash_table_lookup (self->clubs, class_name);

  return g_str_equal (fields->class_name, class_name)
         || (members != NULL && g_hash_table_contains (members, &fields->id));
}

GPtrArray *
sg_roster_list (SgRoster *self, const char *class_name)
{
  g_autoptr (GList) all = g_hash_table_get_values (self->infos);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GList *each = all; each != NULL; each = each->next)
    if (class_name == NULL || sg_roster_is_member (self, each->data, class_name))
      g_ptr_array_add (found, g_object_ref (each->data));
  g_ptr_array_sort (found, sg_player_info_compare);
  return found;
}

GPtrArray *
sg_roster_list_binned (SgRoster *self, SgId entry, SgId id)
{
  return read_infos (sg_db_query (sg_store_get_db (self->store),
                                  SELECT_PLAYERS " WHERE bin = ?1 OR id = ?2 ORDER BY ordinal, id",
                                  SG_INT (entry), SG_INT (id)));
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
  g_autoptr (GList) all = g_hash_table_get_values (self->infos);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) clubs = g_hash_table_get_keys (self->clubs);
  GPtrArray *classes = g_ptr_array_new ();

  for (const GList *each = clubs; each != NULL; each = each->next)
    if (g_hash_table_add (seen, each->data))
      g_ptr_array_add (classes, g_strdup (each->data));
  for (const GList *each = all; each != NULL; each = each->next)
    {
      const char *name = sg_player_info_get_fields (each->data)->class_name;

      if (*name != '\0' && g_hash_table_add (seen, (gpointer) name))
        g_ptr_array_add (classes, g_strdup (name));
    }
  g_ptr_array_sort (classes, compare_classes);
  g_ptr_array_add (classes, NULL);
  return (GStrv) g_ptr_array_free (classes, FALSE);
}

char *
sg_roster_find_class (SgRoster *self, const char *name, const char *except)
{
  g_auto (GStrv) classes = sg_roster_list_classes (self);
  g_autofree char *wanted = sg_name_fold_class (name);

  for (guint i = 0; classes[i] != NULL; i++)
    {
      g_autofree char *folded = sg_name_fold_class (classes[i]);

      if (g_str_equal (folded, wanted) && !g_str_equal (classes[i], except))
        return g_strdup (classes[i]);
    }
  return NULL;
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
  return (guint) sg_db_get_int (sg_store_get_db (self->store), "SELECT max (ordinal) FROM players")
         % SG_N_PICTURES;
}

typedef struct
{
  GPtrArray *infos;
  gint64 stamp;
} Putting;

static void
putting_free (gpointer putting)
{
  g_ptr_array_unref (((Putting *) putting)->infos);
  g_free (putting);
}

/* A new player counts as never changed, so that a change on any machine stands in a merge. */
static void
put_players (SgDb *db, gpointer data)
{
  const Putting *putting = data;

  for (guint i = 0; i < putting->infos->len; i++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (putting->infos->pdata[i]);

      sg_db_run (db,
                 "UPDATE players SET (name, picture, class, number, listed, changed) ="
                 " (?2, ?3, ?4, ?5, ?6, ?7) WHERE id = ?1 AND ?8;"
                 "INSERT OR IGNORE INTO players SELECT ?1, 1 + coalesce (max (ordinal), 0),"
                 " ?2, ?3, ?4, ?5, ?6, 1, 0 FROM players",
                 SG_INT (fields->id), SG_TEXT (fields->name), SG_INT (fields->picture),
                 SG_TEXT (fields->class_name), SG_TEXT (fields->number), SG_TEXT (fields->listed),
                 SG_INT (putting->stamp), SG_INT (fields->ordinal));
    }
}

static SgId
choose_id (SgRoster *self, const SgPlayerFields *fields, GHashTable *given)
{
  SgId id = sg_schema_derive_pupil (fields->class_name, fields->number, fields->listed);

  return id != 0 && !g_hash_table_contains (given, &id)
                 && sg_db_get_int (sg_store_get_db (self->store),
                                   "SELECT 1 FROM players WHERE id = ?1", SG_INT (id))
                        == 0
             ? id
             : sg_id_new ();
}

void
sg_roster_put (SgRoster *self, const GPtrArray *infos, SgId *ids)
{
  g_autoptr (GHashTable) given = g_hash_table_new (g_int64_hash, g_int64_equal);
  Putting putting = { g_ptr_array_new_with_free_func (g_object_unref),
                      sg_store_next_stamp (self->store) };

  for (guint i = 0; i < infos->len; i++)
    {
      SgPlayerFields fields = *sg_player_info_get_fields (infos->pdata[i]);

      /* Only one who is there already has an ordinal. */
      fields.ordinal = fields.id != 0;
      if (fields.id == 0)
        {
          fields.id = choose_id (self, &fields, given);
          /* The new ones may be the removed ones again, who must not then come back as well. */
          self->undo_from = putting.stamp;
        }
      if (ids != NULL)
        ids[i] = fields.id;
      g_ptr_array_add (putting.infos, sg_player_info_new (&fields));
      g_hash_table_add (given, (gpointer) &sg_player_info_get_fields (putting.infos->pdata[i])->id);
    }
  sg_store_change (self->store, SG_TOPIC_PLAYERS | SG_TOPIC_GAMES, put_players,
                   g_memdup2 (&putting, sizeof putting), putting_free);
}

void
sg_roster_remove (SgRoster *self, SgId id)
{
  sg_bin_take_players (self->store, SG_BINNED_PLAYER, &id, 1);
  sg_settings_remember (self->settings, "class", self->class_name);
}

GArray *
sg_roster_list_ids (SgRoster *self, const char *class_name, gboolean guests)
{
  g_autoptr (GPtrArray) pupils = sg_roster_list (self, class_name);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (SgId));

  for (guint i = 0; i < pupils->len; i++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (pupils->pdata[i]);

      if (g_str_equal (fields->class_name, class_name) != guests)
        g_array_append_vals (ids, &fields->id, 1);
    }
  return ids;
}

void
sg_roster_remove_class (SgRoster *self, const char *class_name)
{
  g_autoptr (GArray) own = sg_roster_list_ids (self, class_name, FALSE);
  g_autoptr (GArray) guests = sg_roster_list_ids (self, class_name, TRUE);

  sg_clubs_set_members (self->store, class_name, (const SgId *) guests->data, guests->len, FALSE);
  if (own->len > 0)
    sg_bin_take_players (self->store, SG_BINNED_CLASS, (const SgId *) own->data, own->len);
  sg_settings_remember (self->settings, "class", self->class_name);
}

static SgId
find_last_removal (SgRoster *self)
{
  return sg_db_get_int (sg_store_get_db (self->store),
                        "SELECT bin.id FROM bin JOIN players ON players.bin = bin.id"
                        " WHERE stamp > ?1 ORDER BY stamp DESC LIMIT 1",
                        SG_INT (self->undo_from));
}

gboolean
sg_roster_can_restore (SgRoster *self)
{
  return find_last_removal (self) != 0;
}

void
sg_roster_restore (SgRoster *self)
{
  SgId entry = find_last_removal (self);
  g_autoptr (GPtrArray) back = entry != 0 ? sg_roster_list_binned (self, entry, 0) : NULL;

  if (back == NULL)
    return;
  sg_bin_bring_back (self->store, entry, SG_TOPIC_ALL);
  if (*sg_player_info_get_fields (back->pdata[0])->class_name != '\0')
    sg_roster_set_class (self, sg_player_info_get_fields (back->pdata[0])->class_name);
}
