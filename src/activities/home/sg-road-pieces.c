/* Painting the road's pieces, and keeping them. */
#include "activities/home/sg-road-pieces.h"

#include <math.h>

#include "paint/sg-brush.h"
#include "paint/sg-scenery.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"

struct _SgRoadPieces
{
  GObject parent_instance;

  /* Render nodes, by their Piece in words. They hold for the rest. */
  GHashTable *nodes;
  int unit;
  int pitch;
  double scale;
  const SgTheme *theme;
};

G_DEFINE_FINAL_TYPE (SgRoadPieces, sg_road_pieces, G_TYPE_OBJECT)

typedef struct Piece Piece;

struct Piece
{
  void (*paint) (SgRoadPieces *self, cairo_t *cr, const Piece *piece);
  /* In tiles, from its centre. */
  SgVec least;
  SgVec most;
  /* Each painter has its own use for these. */
  const char *art;
  guint number;
  gboolean first;
  gboolean second;
};

static GskRenderNode *
make_node (SgRoadPieces *self, GtkWidget *widget, const Piece *piece)
{
  double unit = self->unit * self->scale;
  int left = (int) floor (piece->least.x * unit);
  int top = (int) floor (piece->least.y * unit);
  const GdkRectangle box = { left, top, (int) ceil (piece->most.x * unit) - left,
                             (int) ceil (piece->most.y * unit) - top };
  cairo_t *cr = sg_bitmap_begin (&box);
  cairo_surface_t *bitmap;
  GskRenderNode *node;

  cairo_scale (cr, unit, unit);
  piece->paint (self, cr, piece);
  bitmap = sg_bitmap_end (cr);
  node = sg_bitmap_to_node (bitmap, &box, widget);
  cairo_surface_destroy (bitmap);
  return node;
}

static void
add (SgRoadPieces *self, SgPlacing at, const Piece *piece)
{
  g_autofree char *key = g_strdup_printf ("%p %p %u %d %d", (void *) piece->paint, piece->art,
                                          piece->number, piece->first, piece->second);

  if (!g_hash_table_contains (self->nodes, key))
    g_hash_table_insert (self->nodes, g_strdup (key), make_node (self, at.widget, piece));
  sg_snapshot_enter_pixels (at.snapshot, at.widget, at.centre.x, at.centre.y);
  gtk_snapshot_append_node (at.snapshot, g_hash_table_lookup (self->nodes, key));
  gtk_snapshot_restore (at.snapshot);
}

#define WITHIN(reach) \
  { -(reach), -(reach) }, { reach, reach }

static void
paint_tile (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_paint_road_tile (cr, self->theme);
}

static void
paint_paths (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_paint_road_paths (cr, self->theme, piece->number, piece->first);
}

void
sg_road_pieces_add_tile (SgRoadPieces *self, SgPlacing at, guint index, gboolean lit)
{
  add (self, at, &(Piece){ paint_tile, WITHIN (0.52) });
  add (self, at, &(Piece){ paint_paths, WITHIN (0.52), NULL, index % SG_N_ROAD_TILES, lit });
}

static void
paint_bend (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  const double radius = SG_ROAD_BEND - 0.1;
  double depth = (double) self->pitch / self->unit;

  cairo_scale (cr, piece->second ? -1 : 1, 1);
  cairo_move_to (cr, 0.45, 0);
  cairo_arc (cr, 0.6, radius, radius, -G_PI_2, 0);
  cairo_arc (cr, 0.6, depth - radius, radius, 0, G_PI_2);
  cairo_line_to (cr, 0.45, depth);
  sg_paint_road (cr, self->theme, piece->first);
}

void
sg_road_pieces_add_bend (SgRoadPieces *self, SgPlacing at, gboolean on_left, gboolean lit)
{
  const double half = 0.13;
  const double far = 0.5 + SG_ROAD_BEND + half;

  add (self, at,
       &(Piece){ paint_bend,
                 { on_left ? -far : 0.45, -half },
                 { on_left ? -0.45 : far, (double) self->pitch / self->unit + half },
                 .first = lit,
                 .second = on_left });
}

static void
paint_station (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_paint_station (cr, self->theme, piece->number, piece->art, piece->first);
}

static void
paint_rim (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_paint_station_rim (cr, self->theme);
}

static void
paint_animal (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_brush_art_in_mood (cr, piece->art, piece->first ? SG_MOOD_PLEASED : SG_MOOD_CALM, SG_RGB_INK,
                        SG_ORIGIN, 0.56);
}

void
sg_road_pieces_add_station (SgRoadPieces *self, SgPlacing at, const SgStand *stand,
                            gboolean reached, gboolean next)
{
  static const char *const drills[SG_N_SKILLS] = { "station-follow", "station-turn",
                                                   "station-place" };
  const SgStation *station = stand->station;
  const struct
  {
    SgRgb rgb;
    const char *art;
  } looks[] = {
    [SG_STATION_LESSON] = { sg_palette_get (SG_COLOUR_BLUE)->stain, "station-lesson" },
    [SG_STATION_DRILL] = { sg_palette_get (SG_COLOUR_GREEN)->stain, drills[station->skill] },
    [SG_STATION_PUZZLES] = { sg_palette_get (SG_COLOUR_RED)->stain, "station-puzzles" },
    [SG_STATION_ANIMAL] = { self->theme->square, NULL },
    [SG_STATION_AGAIN] = { SG_RGB_GUIDE, "station-again" },
  };
  gboolean is_coloured = reached || stand->stars.done != 0 || station->kind >= SG_STATION_ANIMAL;

  add (self, at,
       &(Piece){ paint_station, WITHIN (next ? 0.61 : 0.52), looks[station->kind].art,
                 is_coloured ? looks[station->kind].rgb : self->theme->tile_back, next });
  add (self, at, &(Piece){ paint_rim, WITHIN (0.52) });
  at.centre.y -= 0.08 * self->unit;
  if (station->kind == SG_STATION_ANIMAL)
    add (self, at,
         &(Piece){ paint_animal, WITHIN (0.56), sg_portrait_get_animal_art (station->stage),
                   .first = stand->is_done });
}

static void
paint_walker (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_paint_walker (cr, self->theme, piece->art);
}

void
sg_road_pieces_add_walker (SgRoadPieces *self, SgPlacing at, const char *art)
{
  add (self, at, &(Piece){ paint_walker, WITHIN (0.53), art });
}

static void
paint_star (SgRoadPieces *self, cairo_t *cr, const Piece *piece)
{
  sg_brush_dip (cr, self->theme->groove, 1);
  sg_paint_star (cr, SG_ORIGIN, 0.96 * piece->most.x, piece->first, piece->second);
}

void
sg_road_pieces_add_star (SgRoadPieces *self, SgPlacing at, int width, gboolean done, gboolean gold)
{
  add (self, at,
       &(Piece){ paint_star, WITHIN (0.5 * width / self->unit), NULL, width, done, gold });
}

void
sg_road_pieces_fit (SgRoadPieces *self, GtkWidget *road, int unit, int pitch)
{
  if (unit != self->unit || pitch != self->pitch || self->scale != sg_widget_get_scale (road)
      || self->theme != sg_canvas_get_theme ())
    g_hash_table_remove_all (self->nodes);
  self->unit = unit;
  self->pitch = pitch;
  self->scale = sg_widget_get_scale (road);
  self->theme = sg_canvas_get_theme ();
}

static void
sg_road_pieces_finalize (GObject *object)
{
  g_hash_table_unref (SG_ROAD_PIECES (object)->nodes);
  G_OBJECT_CLASS (sg_road_pieces_parent_class)->finalize (object);
}

static void
sg_road_pieces_class_init (SgRoadPiecesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_road_pieces_finalize;
}

static void
sg_road_pieces_init (SgRoadPieces *self)
{
  self->nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) gsk_render_node_unref);
}
