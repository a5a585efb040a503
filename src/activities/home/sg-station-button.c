/* A station of the path. */
#include "activities/home/sg-station-button.h"

#include <math.h>

#include "paint/sg-brush.h"
#include "paint/sg-scenery.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

/* In the height of the plate's letters. */
#define PLATE_PADDING 0.35
#define STAR_WIDTH 1.25
#define TALLEST_PLATE 4.8

struct _SgStationButton
{
  GtkButton parent_instance;

  SgStand stand;
  gboolean is_reached;
  gboolean is_next;
};

G_DEFINE_FINAL_TYPE (SgStationButton, sg_station_button, GTK_TYPE_BUTTON)

double
sg_widget_get_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

/* The words grow with the tiles, as the board does with the window. */
static double
find_letter_height (double unit, double em)
{
  return fmax (0.92 * em, 0.15 * unit);
}

int
sg_station_button_find_height (double unit, double em)
{
  return (int) ceil ((SG_STATION_RISE + 0.5) * unit
                     + TALLEST_PLATE * find_letter_height (unit, em));
}

/* A station that lies ahead is still of the face-down tiles' wood. */
static void
paint_tile (SgStationButton *self, cairo_t *cr, const SgTheme *theme)
{
  static const char *const drills[SG_N_SKILLS] = { "station-follow", "station-turn",
                                                   "station-place" };
  const SgStation *station = self->stand.station;
  const struct
  {
    SgRgb rgb;
    const char *art;
  } looks[] = {
    [SG_STATION_LESSON] = { sg_palette_get (SG_COLOUR_BLUE)->stain, "station-lesson" },
    [SG_STATION_DRILL] = { sg_palette_get (SG_COLOUR_GREEN)->stain, drills[station->skill] },
    [SG_STATION_PUZZLES] = { sg_palette_get (SG_COLOUR_RED)->stain, "station-puzzles" },
    [SG_STATION_ANIMAL] = { theme->square, NULL },
    [SG_STATION_AGAIN] = { SG_RGB_GUIDE, "station-again" },
  };
  gboolean is_coloured =
      self->is_reached || self->stand.stars.done != 0 || station->kind >= SG_STATION_ANIMAL;

  sg_paint_station (cr, theme, is_coloured ? looks[station->kind].rgb : theme->tile_back,
                    looks[station->kind].art, self->is_next);
  if (station->kind == SG_STATION_ANIMAL)
    sg_brush_art_in_mood (cr, sg_portrait_get_animal_art (station->stage),
                          self->stand.is_done ? SG_MOOD_PLEASED : SG_MOOD_CALM, SG_RGB_INK,
                          (SgVec){ 0, -0.13 }, 0.62);
}

static PangoLayout *
make_name (SgStationButton *self, double letter, double width)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self),
                                                        sg_station_get_title (self->stand.station));
  PangoFontDescription *font = pango_font_description_copy (
      pango_context_get_font_description (pango_layout_get_context (layout)));

  pango_font_description_set_absolute_size (font, letter * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_height (layout, -2);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  return layout;
}

static void
trace_plate (cairo_t *cr, double width, double height, double corner)
{
  cairo_new_path (cr);
  for (guint i = 0; i < 4; i++)
    cairo_arc (cr, (i % 3 == 0 ? 1 : -1) * (width / 2 - corner), i < 2 ? height - corner : corner,
               corner, i * G_PI_2, (i + 1) * G_PI_2);
  cairo_close_path (cr);
}

/* In the widget's pixels, from the middle of the plate's top. */
static void
paint_plate (SgStationButton *self, cairo_t *cr, const SgTheme *theme, double unit)
{
  const SgStarRow *stars = &self->stand.stars;
  double letter = find_letter_height (unit, sg_widget_get_em (GTK_WIDGET (self)));
  double padding = PLATE_PADDING * letter;
  double room = SG_STATION_WIDTH * unit - 2 * padding - 4;
  double star = fmin (STAR_WIDTH * letter, room / stars->n);
  g_autoptr (PangoLayout) name = make_name (self, letter, room);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (name, &width, &height);
  trace_plate (cr, fmin (fmax (width + letter / 2, stars->n * star), room) + 2 * padding,
               height + star + 2 * padding, 0.6 * letter);
  sg_brush_fill (cr, theme->path, 1);
  sg_brush_stroke (cr, theme->groove, 1, letter / 12);
  sg_brush_dip (cr, SG_RGB_INK, 1);
  cairo_new_path (cr);
  cairo_move_to (cr, round (-room / 2), round (padding));
  pango_cairo_show_layout (cr, name);
  sg_brush_dip (cr, theme->groove, 1);
  for (guint i = 0; i < stars->n; i++)
    sg_paint_star (cr, (SgVec){ (i + 0.5 - stars->n / 2.0) * star, padding + height + star / 2 },
                   0.48 * star, (stars->done >> i & 1) != 0, (stars->gold >> i & 1) != 0);
}

static void
sg_station_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgStationButton *self = SG_STATION_BUTTON (widget);
  const SgTheme *theme = sg_canvas_get_theme ();
  double scale = sg_widget_get_scale (widget);
  double unit = gtk_widget_get_width (widget) / SG_STATION_WIDTH;
  const GdkRectangle box = { 0, 0, (int) ceil (gtk_widget_get_width (widget) * scale),
                             (int) ceil (gtk_widget_get_height (widget) * scale) };
  cairo_t *cr = sg_bitmap_begin (&box);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, round (gtk_widget_get_width (widget) / 2.0), round (SG_STATION_RISE * unit));
  cairo_save (cr);
  cairo_scale (cr, unit, unit);
  paint_tile (self, cr, theme);
  cairo_restore (cr);
  cairo_translate (cr, 0, round (0.46 * unit));
  paint_plate (self, cr, theme, unit);
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, 0);
}

static void
sg_station_button_class_init (SgStationButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sg_station_button_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "station");
}

static void
sg_station_button_init (SgStationButton *self)
{
}

GtkWidget *
sg_station_button_new (const SgStand *stand, gboolean is_reached, gboolean is_next)
{
  SgStationButton *self = g_object_new (SG_TYPE_STATION_BUTTON, NULL);
  g_autofree char *sentence = sg_stand_dup_sentence (stand);

  self->stand = *stand;
  self->is_reached = is_reached;
  self->is_next = is_next;
  if (is_next)
    /* Translators: %s describes the station of the path at which the player stands. */
    sg_take_string (&sentence, g_strdup_printf (_("You are here: %s"), sentence));
  sg_widget_set_label (GTK_WIDGET (self), sentence);
  return GTK_WIDGET (self);
}
