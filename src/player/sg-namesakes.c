/* Tags are counted in a table, since a school may have thousands of players. */
#include "player/sg-namesakes.h"

#include "util/sg-text.h"

typedef enum
{
  BY_NAME,
  BY_NUMBER,
  BY_CLASS,
  BY_BOTH,
  BY_PICTURE,
  /* Among those of one name and picture who have nothing of their own. */
  BY_COUNT
} Way;

/* NULL if the player lacks it. */
static char *
dup_feature (const SgPlayerFields *fields, Way way)
{
  g_autofree char *number = *fields->number != '\0' ? sg_excerpt (fields->number) : NULL;
  g_autofree char *class = *fields->class_name != '\0' ? sg_excerpt (fields->class_name) : NULL;

  if (way == BY_NUMBER || way == BY_CLASS)
    return g_strdup (way == BY_NUMBER ? number : class);
  if (way == BY_BOTH)
    return number != NULL && class != NULL ? g_strjoin (", ", class, number, NULL) : NULL;
  return g_strdup (way == BY_NAME ? "" : sg_picture_get_msgid (fields->picture));
}

/* Adds to the count of those who share the player's name and that feature, and returns it. */
static guint
count (GHashTable *counts, SgPlayerInfo *info, Way way, guint more)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  g_autofree char *feature = dup_feature (fields, way);
  g_autofree char *likeness = NULL;
  char *key;
  guint n;

  if (feature == NULL || *fields->name == '\0')
    return 0;
  likeness = sg_name_make_likeness (fields->name);
  key = g_strjoin (way == BY_COUNT ? "\t" : "\n", likeness, feature, NULL);
  n = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + more;
  g_hash_table_insert (counts, key, GUINT_TO_POINTER (n));
  return n;
}

static void
tag (GHashTable *counts, SgPlayerInfo *info)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  g_autofree char *text = NULL;
  Way way = BY_NUMBER;

  while (way < BY_COUNT && count (counts, info, way, 0) != 1)
    way++;
  if (way < BY_PICTURE)
    text = dup_feature (fields, way);
  else if (way == BY_COUNT)
    text = g_strdup_printf ("%u", count (counts, info, way, 1));
  sg_player_info_set_tag (
      info, &(SgNameTag){ way >= BY_PICTURE ? sg_picture_get_msgid (fields->picture) : NULL,
                          g_intern_string (text) });
}

void
sg_namesakes_tag (const GPtrArray *infos)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();

  for (guint i = 0; i < infos->len; i++)
    count (counts, infos->pdata[i], BY_NAME, 1);
  for (guint i = 0; i < infos->len; i++)
    if (count (counts, infos->pdata[i], BY_NAME, 0) > 1)
      {
        g_ptr_array_add (namesakes, infos->pdata[i]);
        for (Way way = BY_NUMBER; way < BY_COUNT; way++)
          count (counts, infos->pdata[i], way, 1);
      }
  for (guint i = 0; i < namesakes->len; i++)
    tag (counts, namesakes->pdata[i]);
}

void
sg_namesakes_seat (SgSetup *setup, SgSide side, SgPlayerInfo *info)
{
  g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;

  sg_setup_seat_player (setup, side, info != NULL ? sg_player_info_get_id (info) : 0, name);
  if (info != NULL)
    sg_setup_tag_player (setup, side, sg_player_info_get_tag (info));
}
