/* A row of the list of moves. */
#include "activities/play/sg-move-item.h"

#include "engine/sg-notation.h"
#include "formats/sg-game-format.h"
#include "game/sg-enum-types.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words-table.h"
#include "words/sg-words.h"

struct _SgMoveItem
{
  GObject parent_instance;

  SgGame *game;
  guint row;
  /* What it was made for, and what it showed last. */
  const GNode *node;
  guint n_variations;
  char *comment;
  gboolean annotated;
};

G_DEFINE_FINAL_TYPE (SgMoveItem, sg_move_item, G_TYPE_OBJECT)

static guint changed_signal;

/* A view may hold on to a row for a moment after its line was left. */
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

static gboolean
is_change (SgMoveItem *self)
{
  return is_move (self) && sg_game_is_change (self->game, self->row - 1);
}

static gboolean
is_numbered (SgMoveItem *self)
{
  return is_move (self) && !is_change (self);
}

static char *
dup_number (SgMoveItem *self)
{
  return g_strdup_printf (
      "%u", is_move (self) ? sg_ply (sg_game_get_node_at (self->game, self->row))->n_moves : 0);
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
  g_autofree char *move = is_move (self) ? sg_words_move (self->game, self->row - 1)
                                         : g_strdup (_("Start of the game"));

  if (self->annotated)
    return g_strjoin (" ", move, _("It has marks."), self->comment, NULL);
  return g_strjoin (" ", move, self->comment, NULL);
}

static char *
name_run (SgGame *game, GNode *node)
{
  SgMove move = sg_ply (node)->move;

  if (sg_ply_is_change (sg_ply (node)))
    return sg_words_change (game, node);
  if (sg_move_is_pass (move))
    return g_strdup (C_("move", "Pass"));
  return g_strdup_printf ("%s → %s", sg_spot_name (move.from), sg_spot_name (move.to));
}

static char *
dup_run (SgMoveItem *self)
{
  return is_move (self) ? name_run (self->game, sg_game_get_node_at (self->game, self->row))
                        : g_strdup (_("Start of the game"));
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
  g_free (SG_MOVE_ITEM (object)->comment);
  G_OBJECT_CLASS (sg_move_item_parent_class)->finalize (object);
}

static void
sg_move_item_class_init (SgMoveItemClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("is-move", is_numbered),
    SG_READABLE ("number", dup_number),
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("run", dup_run),
    SG_READABLE ("place", dup_place),
    SG_FIELD ("comment", SgMoveItem, comment, NULL),
    SG_FIELD ("annotated", SgMoveItem, annotated, NULL),
    SG_READABLE ("sentence", dup_sentence),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_move_item_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_MOVE_ITEM, G_TYPE_NONE);
}

static void
sg_move_item_init (SgMoveItem *self)
{
}

static void
update (SgMoveItem *self)
{
  g_autoptr (GPtrArray) others = sg_game_list_variations (self->game, self->row);
  g_autofree char *comment = sg_text_cut (sg_ply (self->node)->comment, SG_LONGEST_COMMENT);
  gboolean annotated = sg_ply (self->node)->annotations != NULL;

  if (others->len == self->n_variations && g_strcmp0 (comment, self->comment) == 0
      && annotated == self->annotated)
    return;
  self->annotated = annotated;
  self->n_variations = others->len;
  sg_take_string (&self->comment, g_steal_pointer (&comment));
  g_signal_emit (self, changed_signal, 0);
}

void
sg_move_items_update (GListStore *rows, SgGame *game)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_kept = 0;

  for (guint row = 0; row <= sg_game_get_n_moves (game); row++)
    {
      g_autoptr (SgMoveItem) item = g_list_model_get_item (G_LIST_MODEL (rows), row);

      if (item != NULL && item->node == sg_game_get_node_at (game, row))
        n_kept++;
      else
        {
          g_clear_object (&item);
          item = g_object_new (SG_TYPE_MOVE_ITEM, NULL);
          item->game = g_object_ref (game);
          item->row = row;
          item->node = sg_game_get_node_at (game, row);
          g_ptr_array_add (items, g_object_ref (item));
        }
      update (item);
    }
  g_list_store_splice (rows, n_kept, g_list_model_get_n_items (G_LIST_MODEL (rows)) - n_kept,
                       items->pdata, items->len);
}

guint
sg_move_item_get_row (SgMoveItem *self)
{
  return self->row;
}

static char *
name_variation (SgGame *game, GNode *first)
{
  g_autofree char *run = name_run (game, first);
  guint n = sg_ply (sg_tree_end (first))->n_moves - sg_ply (first->parent)->n_moves;

  if (sg_tree_find_variation (first) == NULL)
    /* Translators: %s is a move, such as b2 → c3. */
    return g_strdup_printf (_("Main line: %s"), run);
  /* Translators: a variation's first move, such as b2 → c3, and its length. */
  return g_strdup_printf (ngettext ("Variation: %s, %u move", "Variation: %s, %u moves", n), run,
                          n);
}

GStrv
sg_move_item_list_variations (SgMoveItem *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GPtrArray) others = self->row <= sg_game_get_n_moves (self->game)
                                     ? sg_game_list_variations (self->game, self->row)
                                     : g_ptr_array_new ();

  for (guint i = 0; i < others->len; i++)
    {
      g_autofree char *name = name_variation (self->game, others->pdata[i]);

      g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}
