/* A costly move in a review's list. */
#include "analysis/sg-mistake-item.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"

struct _SgMistakeItem
{
  GObject parent_instance;

  SgGame *game;
  guint index;
};

G_DEFINE_FINAL_TYPE (SgMistakeItem, sg_mistake_item, G_TYPE_OBJECT)

static char *
dup_label (SgMistakeItem *self)
{
  g_autofree char *name = sg_players_dup_label (
      sg_game_get_players (self->game), sg_game_get_position_at (self->game, self->index)->mover);

  /* Translators: a move's number, and a player's name or colour. */
  return g_strdup_printf (_("Move %u: %s"), self->index + 1, name);
}

static void
sg_mistake_item_finalize (GObject *object)
{
  g_object_unref (SG_MISTAKE_ITEM (object)->game);
  G_OBJECT_CLASS (sg_mistake_item_parent_class)->finalize (object);
}

static void
sg_mistake_item_class_init (SgMistakeItemClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("label", dup_label) };

  G_OBJECT_CLASS (klass)->finalize = sg_mistake_item_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_mistake_item_init (SgMistakeItem *self)
{
}

SgMistakeItem *
sg_mistake_item_new (SgGame *game, guint index)
{
  SgMistakeItem *self = g_object_new (SG_TYPE_MISTAKE_ITEM, NULL);

  self->game = g_object_ref (game);
  self->index = index;
  return self;
}

guint
sg_mistake_item_get_index (SgMistakeItem *self)
{
  return self->index;
}
