/* A row of the list of moves. */
#include "play/sg-move-item.h"

#include "engine/sg-notation.h"
#include "game/sg-enum-types.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgMoveItem
{
  GObject parent_instance;

  SgGame *game;
  guint row;
};

G_DEFINE_FINAL_TYPE (SgMoveItem, sg_move_item, G_TYPE_OBJECT)

/* A view may hold on to a row for a moment after its move was dropped. */
static gboolean
is_move (SgMoveItem *self)
{
  return self->row > 0 && self->row <= sg_game_get_n_moves (self->game);
}

static SgMove
get_move (SgMoveItem *self)
{
  return is_move (self) ? sg_game_get_move (self->game, self->row - 1) : SG_PASS;
}

static char *
dup_number (SgMoveItem *self)
{
  return g_strdup_printf ("%u", self->row);
}

static SgColour
get_colour (SgMoveItem *self)
{
  SgSide mover = sg_game_get_position_at (self->game, is_move (self) ? self->row - 1 : 0)->mover;

  return sg_game_get_players (self->game)->colours[mover];
}

static char *
dup_sentence (SgMoveItem *self)
{
  return is_move (self) ? sg_words_move (self->game, self->row - 1)
                        : g_strdup (_("Start of the game"));
}

static char *
dup_run (SgMoveItem *self)
{
  SgMove move = get_move (self);

  if (!is_move (self))
    return dup_sentence (self);
  if (sg_move_is_pass (move))
    return g_strdup (C_("move", "Pass"));
  return g_strdup_printf ("%s → %s", sg_spot_name (move.from), sg_spot_name (move.to));
}

static char *
dup_place (SgMoveItem *self)
{
  SgMove move = get_move (self);

  return sg_move_is_pass (move) ? NULL : g_strdup_printf (_("octagon %d"), move.place + 1);
}

static void
sg_move_item_finalize (GObject *object)
{
  g_object_unref (SG_MOVE_ITEM (object)->game);
  G_OBJECT_CLASS (sg_move_item_parent_class)->finalize (object);
}

static void
sg_move_item_class_init (SgMoveItemClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("is-move", is_move),
    SG_READABLE ("number", dup_number),
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("run", dup_run),
    SG_READABLE ("place", dup_place),
    SG_READABLE ("sentence", dup_sentence),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_move_item_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_move_item_init (SgMoveItem *self)
{
}

void
sg_move_items_update (GListStore *rows, SgGame *game, guint first)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint row = first; row <= sg_game_get_n_moves (game); row++)
    {
      SgMoveItem *item = g_object_new (SG_TYPE_MOVE_ITEM, NULL);

      item->game = g_object_ref (game);
      item->row = row;
      g_ptr_array_add (items, item);
    }
  g_list_store_splice (rows, first, g_list_model_get_n_items (G_LIST_MODEL (rows)) - first,
                       items->pdata, items->len);
}
