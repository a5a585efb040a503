/* Each cell has a bitmap for each layer that shows something there, painted over a copy of the one
 * below. Only the topmost becomes a node, and GTK redraws only the nodes that are new. */
#include "ui/board/sg-canvas.h"

#include <adwaita.h>
#include <math.h>
#include <string.h>

#include "ui/board/sg-bitmap.h"

enum
{
  ACROSS = 7,
  N_CELLS = ACROSS * ACROSS
};

typedef struct
{
  GdkRectangle box;
  /* The same, in the board's units. */
  SgVec centre;
  /* A layer with nothing in this cell has the bitmap of the layer below. The ground's is
   * not kept, as it is seldom wanted again. */
  cairo_surface_t *bitmaps[SG_N_LAYERS];
  GskRenderNode *node;
} Cell;

/* A small item, painted once around the origin and then copied. */
typedef struct
{
  SgItem item;
  cairo_surface_t *bitmap;
  int reach;
} Stamp;

struct SgCanvas
{
  GtkWidget *widget;

  /* A change to any of these makes all the rest useless. */
  int size;
  const SgTheme *theme;
  SgSide bottom;

  GArray *items[SG_N_LAYERS];
  Cell cells[N_CELLS];
  GskRenderNode *grid;
  GArray *stamps;
  /* On a new canvas, a second thread paints the ground of one cell after another. */
  GThread *helper;
  int next_ground;
  /* The last frame's sprites, at the origin: one that has only moved is not painted again. */
  SgSprite sprites[SG_CANVAS_SPRITES];
  GskRenderNode *sprite_nodes[SG_CANVAS_SPRITES];
};

const SgTheme *
sg_canvas_get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return sg_theme_get (SG_LOOK_HIGH_CONTRAST);
  return sg_theme_get (adw_style_manager_get_dark (style) ? SG_LOOK_DARK : SG_LOOK_LIGHT);
}

static void
clear_stamp (gpointer stamp)
{
  cairo_surface_destroy (((Stamp *) stamp)->bitmap);
}

static void
join_helper (SgCanvas *self)
{
  g_atomic_int_set (&self->next_ground, N_CELLS);
  if (self->helper != NULL)
    g_thread_join (g_steal_pointer (&self->helper));
}

static void
forget (SgCanvas *self)
{
  join_helper (self);
  for (guint layer = 0; layer < SG_N_LAYERS; layer++)
    {
      g_clear_pointer (&self->items[layer], g_array_unref);
      for (Cell *cell = self->cells; cell < self->cells + N_CELLS; cell++)
        {
          g_clear_pointer (&cell->node, gsk_render_node_unref);
          g_clear_pointer (&cell->bitmaps[layer], cairo_surface_destroy);
        }
    }
  for (guint i = 0; i < SG_CANVAS_SPRITES; i++)
    g_clear_pointer (&self->sprite_nodes[i], gsk_render_node_unref);
  g_clear_pointer (&self->grid, gsk_render_node_unref);
  g_array_set_size (self->stamps, 0);
}

SgCanvas *
sg_canvas_new (GtkWidget *widget)
{
  SgCanvas *self = g_new0 (SgCanvas, 1);

  self->widget = widget;
  self->stamps = g_array_new (FALSE, FALSE, sizeof (Stamp));
  g_array_set_clear_func (self->stamps, clear_stamp);
  return self;
}

void
sg_canvas_free (SgCanvas *self)
{
  forget (self);
  g_array_unref (self->stamps);
  g_free (self);
}

static void
lay_out_cells (SgCanvas *self)
{
  const GdkRectangle whole = { 0, 0, self->size, self->size };
  SgFit fit = sg_fit (self->size);

  for (int i = 0; i < N_CELLS; i++)
    {
      int column = i % ACROSS - ACROSS / 2;
      int row = i / ACROSS - ACROSS / 2;
      GdkRectangle box = { fit.centre + column * fit.unit - fit.unit / 2,
                           fit.centre + row * fit.unit - fit.unit / 2, fit.unit, fit.unit };

      gdk_rectangle_intersect (&box, &whole, &self->cells[i].box);
      self->cells[i].centre =
          sg_vec_rotate ((SgVec){ column, row }, -sg_side_view_angle (self->bottom));
    }
}

/* The pixel nearest to a point of the board. */
static graphene_point_t
find_pixel (const SgCanvas *self, SgVec at)
{
  SgVec seen = sg_vec_rotate (at, sg_side_view_angle (self->bottom));
  SgFit fit = sg_fit (self->size);

  return GRAPHENE_POINT_INIT ((float) round (fit.centre + seen.x * fit.unit),
                              (float) round (fit.centre + seen.y * fit.unit));
}

static void
enter_board (const SgCanvas *self, cairo_t *cr)
{
  sg_paint_fit (cr, self->size);
  cairo_rotate (cr, sg_side_view_angle (self->bottom));
}

/* A context in the board's units, on a bitmap that reaches as far from its centre. */
static cairo_t *
begin_around_origin (const SgCanvas *self, double reach, GdkRectangle *box)
{
  SgFit fit = sg_fit (self->size);
  int pixels = (int) ceil (reach * fit.unit);
  cairo_t *cr;

  *box = (GdkRectangle){ -pixels, -pixels, 2 * pixels, 2 * pixels };
  cr = sg_bitmap_begin (box);
  cairo_translate (cr, -fit.centre, -fit.centre);
  enter_board (self, cr);
  return cr;
}

static gboolean
is_stamp_of (const Stamp *stamp, SgItem item)
{
  item.centre = SG_ORIGIN;
  return sg_item_equal (&stamp->item, &item);
}

/* There are few of each kind, but for the swap tile, of which only the latest is kept. */
static const Stamp *
get_stamp (SgCanvas *self, const SgItem *item)
{
  Stamp stamp = { *item };
  GdkRectangle box;
  cairo_t *cr;

  for (guint i = self->stamps->len; i-- > 0;)
    {
      const Stamp *kept = &g_array_index (self->stamps, Stamp, i);

      if (is_stamp_of (kept, *item))
        return kept;
      if (item->kind == SG_ITEM_SWAP_TILE && kept->item.kind == item->kind)
        g_array_remove_index_fast (self->stamps, i);
    }
  stamp.item.centre = SG_ORIGIN;
  cr = begin_around_origin (self, item->reach.x, &box);
  sg_paint_item (cr, self->theme, &stamp.item);
  stamp.bitmap = sg_bitmap_end (cr);
  stamp.reach = -box.x;
  g_array_append_val (self->stamps, stamp);
  return &g_array_index (self->stamps, Stamp, self->stamps->len - 1);
}

static void
paint_item (SgCanvas *self, cairo_t *cr, const SgItem *item)
{
  if (sg_item_is_stamp (item))
    {
      const Stamp *stamp = get_stamp (self, item);
      graphene_point_t at = find_pixel (self, item->centre);

      cairo_set_source_surface (cr, stamp->bitmap, (double) at.x - stamp->reach,
                                (double) at.y - stamp->reach);
      cairo_paint (cr);
      return;
    }
  cairo_save (cr);
  enter_board (self, cr);
  sg_paint_item (cr, self->theme, item);
  cairo_restore (cr);
}

/* The next item that reaches into the cell, from `*index` on; or NULL. */
static const SgItem *
find_next (const GArray *items, const Cell *cell, guint *index)
{
  const double half = 0.499;

  while (items != NULL && *index < items->len)
    {
      const SgItem *item = &g_array_index (items, SgItem, (*index)++);

      if (fabs (item->centre.x - cell->centre.x) < item->reach.x + half
          && fabs (item->centre.y - cell->centre.y) < item->reach.y + half)
        return item;
    }
  return NULL;
}

static gboolean
differ_in (const Cell *cell, const GArray *old, const GArray *new)
{
  for (guint i = 0, j = 0;;)
    {
      const SgItem *before = find_next (old, cell, &i);
      const SgItem *after = find_next (new, cell, &j);

      if (before == NULL || after == NULL)
        return before != after;
      if (!sg_item_equal (before, after))
        return TRUE;
    }
}

static cairo_surface_t *
paint_cell (SgCanvas *self, const Cell *cell, SgLayer layer)
{
  cairo_surface_t *below = layer > 0 ? cell->bitmaps[layer - 1] : NULL;
  guint index = 0;
  const SgItem *item = find_next (self->items[layer], cell, &index);
  cairo_t *cr;

  if (item == NULL && below != NULL)
    return cairo_surface_reference (below);
  cr = sg_bitmap_begin (&cell->box);
  if (below != NULL)
    {
      cairo_set_source_surface (cr, below, cell->box.x, cell->box.y);
      cairo_paint (cr);
    }
  for (; item != NULL; item = find_next (self->items[layer], cell, &index))
    paint_item (self, cr, item);
  return sg_bitmap_end (cr);
}

static gpointer
paint_grounds (gpointer data)
{
  SgCanvas *self = data;

  for (int i; (i = g_atomic_int_add (&self->next_ground, 1)) < N_CELLS;)
    self->cells[i].bitmaps[SG_LAYER_GROUND] = paint_cell (self, &self->cells[i], SG_LAYER_GROUND);
  return NULL;
}

/* The stamps are for this thread alone to make, so it does that first, and then lends a hand. */
static void
finish_grounds (SgCanvas *self, GArray *const items[SG_N_LAYERS])
{
  for (SgLayer layer = SG_LAYER_BOARD; layer < SG_N_LAYERS; layer++)
    for (guint i = 0; i < items[layer]->len; i++)
      if (sg_item_is_stamp (&g_array_index (items[layer], SgItem, i)))
        get_stamp (self, &g_array_index (items[layer], SgItem, i));
  paint_grounds (self);
  join_helper (self);
}

static void
update_cell (SgCanvas *self, Cell *cell, GArray *const old[SG_N_LAYERS])
{
  SgLayer layer = SG_LAYER_GROUND;

  while (layer < SG_N_LAYERS && !differ_in (cell, old[layer], self->items[layer]))
    layer++;
  if (cell->node == NULL)
    layer = MIN (layer, SG_LAYER_BOARD);
  if (layer == SG_N_LAYERS)
    return;
  if (layer == SG_LAYER_BOARD && cell->bitmaps[SG_LAYER_GROUND] == NULL)
    layer = SG_LAYER_GROUND;
  g_clear_pointer (&self->grid, gsk_render_node_unref);
  g_clear_pointer (&cell->node, gsk_render_node_unref);
  for (; layer < SG_N_LAYERS; layer++)
    {
      g_clear_pointer (&cell->bitmaps[layer], cairo_surface_destroy);
      cell->bitmaps[layer] = paint_cell (self, cell, layer);
    }
  g_clear_pointer (&cell->bitmaps[SG_LAYER_GROUND], cairo_surface_destroy);
  cell->node = sg_bitmap_to_node (cell->bitmaps[SG_N_LAYERS - 1], &cell->box, self->widget);
}

static void
update_grid (SgCanvas *self, const SgScene *scene)
{
  GskRenderNode *nodes[N_CELLS];
  GArray *items[SG_N_LAYERS];
  GArray *old[SG_N_LAYERS];

  for (SgLayer layer = SG_LAYER_GROUND; layer < SG_N_LAYERS; layer++)
    items[layer] = sg_scene_list_items (scene, layer);
  if (self->helper != NULL)
    finish_grounds (self, items);
  memcpy (old, self->items, sizeof old);
  memcpy (self->items, items, sizeof items);
  for (guint i = 0; i < N_CELLS; i++)
    {
      update_cell (self, &self->cells[i], old);
      nodes[i] = self->cells[i].node;
    }
  for (guint layer = 0; layer < SG_N_LAYERS; layer++)
    g_clear_pointer (&old[layer], g_array_unref);
  if (self->grid == NULL)
    self->grid = gsk_container_node_new (nodes, N_CELLS);
}

void
sg_canvas_prepare (SgCanvas *self, int size, const SgScene *scene)
{
  const SgTheme *theme = sg_canvas_get_theme ();

  if (size == self->size && theme == self->theme && scene->bottom == self->bottom)
    return;
  forget (self);
  self->size = size;
  self->theme = theme;
  self->bottom = scene->bottom;
  lay_out_cells (self);
  self->items[SG_LAYER_GROUND] = sg_scene_list_items (scene, SG_LAYER_GROUND);
  self->next_ground = 0;
  self->helper = g_thread_new ("ground", paint_grounds, self);
}

static gboolean
look_alike (const SgSprite *a, const SgSprite *b)
{
  return a->kind == b->kind && a->face == b->face && a->lift == b->lift && a->angle == b->angle
         && a->tilt == b->tilt && a->colour == b->colour && a->rgb == b->rgb
         && a->radius == b->radius && a->fade == b->fade;
}

static void
update_sprite (SgCanvas *self, guint index, const SgSprite *sprite)
{
  cairo_surface_t *bitmap;
  GdkRectangle box;
  cairo_t *cr;

  if (self->sprite_nodes[index] != NULL && look_alike (&self->sprites[index], sprite))
    return;
  self->sprites[index] = *sprite;
  self->sprites[index].centre = SG_ORIGIN;
  cr = begin_around_origin (self, sg_sprite_get_extent (sprite), &box);
  sg_paint_sprite (cr, self->theme, &self->sprites[index]);
  bitmap = sg_bitmap_end (cr);
  g_clear_pointer (&self->sprite_nodes[index], gsk_render_node_unref);
  self->sprite_nodes[index] = sg_bitmap_to_node (bitmap, &box, self->widget);
  cairo_surface_destroy (bitmap);
}

void
sg_canvas_snapshot (SgCanvas *self, GtkSnapshot *snapshot, int size, const SgScene *scene,
                    const SgSprite *sprites, guint n_sprites)
{
  g_autoptr (GskRenderNode) whole = NULL;
  GskRenderNode *nodes[1 + SG_CANVAS_SPRITES];

  sg_canvas_prepare (self, size, scene);
  update_grid (self, scene);
  nodes[0] = self->grid;
  for (guint i = 0; i < n_sprites; i++)
    {
      graphene_point_t at = find_pixel (self, sprites[i].centre);
      g_autoptr (GskTransform) shift = gsk_transform_translate (NULL, &at);

      update_sprite (self, i, &sprites[i]);
      nodes[1 + i] = gsk_transform_node_new (self->sprite_nodes[i], shift);
    }
  /* The same shape in every frame, so that GTK can tell what has changed. */
  whole = gsk_container_node_new (nodes, 1 + n_sprites);
  gtk_snapshot_append_node (snapshot, whole);
  for (guint i = 0; i < SG_CANVAS_SPRITES; i++)
    if (i < n_sprites)
      gsk_render_node_unref (nodes[1 + i]);
    else
      g_clear_pointer (&self->sprite_nodes[i], gsk_render_node_unref);
}
