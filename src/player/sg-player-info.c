/* A player's name, picture and class. */
#include "player/sg-player-info.h"

#include <string.h>

#include "formats/sg-names.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

struct _SgPlayerInfo
{
  GObject parent_instance;

  SgPlayerFields fields;
  GStringChunk *texts;
  char *sort_key;
  SgNameTag tag;
};

G_DEFINE_FINAL_TYPE (SgPlayerInfo, sg_player_info, G_TYPE_OBJECT)

/* Their numbers are stored. */
static const char *const pictures[SG_N_PICTURES][2] = {
  { "player-sun", N_("Sun") },
  { "player-rocket", N_("Rocket") },
  { "player-flower", N_("Flower") },
  { "player-boat", N_("Boat") },
  { "player-apple", N_("Apple") },
  { "player-moon", N_("Moon") },
  { "player-kite", N_("Kite") },
  { "player-ball", N_("Ball") },
  { "player-tree", N_("Tree") },
  { "player-balloon", N_("Balloon") },
  { "player-strawberry", N_("Strawberry") },
  { "player-rainbow", N_("Rainbow") },
};

static void
sg_player_info_finalize (GObject *object)
{
  g_string_chunk_free (SG_PLAYER_INFO (object)->texts);
  g_free (SG_PLAYER_INFO (object)->sort_key);
  G_OBJECT_CLASS (sg_player_info_parent_class)->finalize (object);
}

static void
sg_player_info_class_init (SgPlayerInfoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_player_info_finalize;
}

static void
sg_player_info_init (SgPlayerInfo *self)
{
  self->texts = g_string_chunk_new (SG_LONGEST_NAME);
}

static const char *
keep (SgPlayerInfo *self, const char *text)
{
  g_autofree char *line = sg_text_tidy (text != NULL ? text : "");

  return line != NULL ? g_string_chunk_insert (self->texts, line) : "";
}

SgPlayerInfo *
sg_player_info_new (const SgPlayerFields *fields)
{
  SgPlayerInfo *self = g_object_new (SG_TYPE_PLAYER_INFO, NULL);

  self->fields = (SgPlayerFields){ fields->id,
                                   keep (self, fields->name),
                                   fields->picture % SG_N_PICTURES,
                                   keep (self, fields->class_name),
                                   keep (self, fields->number),
                                   keep (self, fields->listed),
                                   fields->ordinal };
  self->sort_key =
      sg_name_make_sort_key (*self->fields.class_name != '\0' ? self->fields.name : "");
  return self;
}

const SgPlayerFields *
sg_player_info_get_fields (SgPlayerInfo *self)
{
  return &self->fields;
}

SgId
sg_player_info_get_id (SgPlayerInfo *self)
{
  return self->fields.id;
}

const char *
sg_player_info_get_art (SgPlayerInfo *self)
{
  return sg_picture_get_art (self->fields.picture);
}

char *
sg_player_info_dup_name (SgPlayerInfo *self)
{
  if (*self->fields.name != '\0')
    return g_strdup (self->fields.name);
  /* Translators: a player who has no name yet. */
  return g_strdup_printf (_("Player %u"), self->fields.ordinal);
}

char *
sg_player_info_dup_label (SgPlayerInfo *self)
{
  g_autofree char *name = sg_player_info_dup_name (self);

  return sg_name_tag_dup_label (&self->tag, name);
}

const SgNameTag *
sg_player_info_get_tag (SgPlayerInfo *self)
{
  return &self->tag;
}

void
sg_player_info_set_tag (SgPlayerInfo *self, const SgNameTag *tag)
{
  self->tag = *tag;
}

int
sg_player_info_compare (gconstpointer a, gconstpointer b)
{
  const SgPlayerInfo *first = *(SgPlayerInfo *const *) a;
  const SgPlayerInfo *second = *(SgPlayerInfo *const *) b;
  int order = strcmp (first->sort_key, second->sort_key);

  return order != 0 ? order : (int) first->fields.ordinal - (int) second->fields.ordinal;
}

const char *
sg_picture_get_art (guint picture)
{
  return pictures[picture][0];
}

const char *
sg_picture_get_label (guint picture)
{
  return _(sg_picture_get_msgid (picture));
}

const char *
sg_picture_get_msgid (guint picture)
{
  return pictures[picture][1];
}
