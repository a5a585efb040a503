/* A station of the path. */
#include "activities/home/sg-station-button.h"

#include <math.h>

#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-object.h"
#include "util/sg-text.h"

/* In the height of the plate's letters. */
#define PLATE_PADDING 0.35
#define STAR_WIDTH 1.25
#define TALLEST_PLATE 4.8

struct _SgStationButton
{
  GtkButton parent_instance;

  SgRoadPieces *pieces;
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

/* The words grow with the tiles, as the board does with the window. Until then they are in the
 * buttons' own font, which is loaded already. */
static double
find_letter_height (double unit, double em)
{
  return fmax (em, 0.15 * unit);
}

int
sg_station_button_find_height (double unit, double em)
{
  return (int) ceil ((SG_STATION_RISE + 0.5) * unit
                     + TALLEST_PLATE * find_letter_height (unit, em));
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
add_ground (GtkSnapshot *snapshot, const graphene_rect_t *box, double letter)
{
  const GdkRGBA ground = sg_rgb_to_rgba (sg_canvas_get_theme ()->path);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, box, (float) (0.6 * letter));
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &ground, box);
  gtk_snapshot_pop (snapshot);
  sg_snapshot_append_rim (snapshot, &outline, (float) ceil (letter / 16),
                          sg_canvas_get_theme ()->groove);
}

/* `at` has the middle of the plate's top. */
static void
add_plate (SgStationButton *self, SgPlacing at, double unit)
{
  const SgStarRow *stars = &self->stand.stars;
  const GdkRGBA ink = sg_rgb_to_rgba (SG_RGB_INK);
  double letter = find_letter_height (unit, sg_widget_get_em (at.widget));
  double padding = round (PLATE_PADDING * letter);
  double room = SG_STATION_WIDTH * unit - 2 * padding - 4;
  int star = stars->n > 0 ? (int) fmin (STAR_WIDTH * letter, room / stars->n) : 0;
  g_autoptr (PangoLayout) name = make_name (self, letter, room);
  int width = 0;
  int height = 0;
  double half;

  pango_layout_get_pixel_size (name, &width, &height);
  half = round (fmin (fmax (width + letter / 2, stars->n * star), room) / 2 + padding);
  add_ground (at.snapshot,
              &GRAPHENE_RECT_INIT ((float) (at.centre.x - half), (float) at.centre.y,
                                   (float) (2 * half), (float) (height + star + 2 * padding)),
              letter);
  gtk_snapshot_save (at.snapshot);
  gtk_snapshot_translate (at.snapshot, &GRAPHENE_POINT_INIT ((float) round (at.centre.x - room / 2),
                                                             (float) (at.centre.y + padding)));
  gtk_snapshot_append_layout (at.snapshot, name, &ink);
  gtk_snapshot_restore (at.snapshot);
  at.centre.x -= (stars->n - 1) * star / 2.0;
  at.centre.y += padding + height + star / 2.0;
  for (guint i = 0; i < stars->n; i++, at.centre.x += star)
    sg_road_pieces_add_star (self->pieces, at, star, (stars->done >> i & 1) != 0,
                             (stars->gold >> i & 1) != 0);
}

static void
sg_station_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgStationButton *self = SG_STATION_BUTTON (widget);
  double unit = gtk_widget_get_width (widget) / SG_STATION_WIDTH;
  SgPlacing at = { widget,
                   snapshot,
                   { gtk_widget_get_width (widget) / 2.0, round (SG_STATION_RISE * unit) } };

  sg_road_pieces_add_station (self->pieces, at, &self->stand, self->is_reached, self->is_next);
  at.centre.y += round (0.46 * unit);
  add_plate (self, at, unit);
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
sg_station_button_new (SgRoadPieces *pieces, const SgStand *stand, gboolean is_reached,
                       gboolean is_next)
{
  SgStationButton *self = g_object_new (SG_TYPE_STATION_BUTTON, NULL);
  g_autofree char *sentence = sg_stand_dup_sentence (stand);

  self->pieces = sg_object_own (self, g_object_ref (pieces));
  self->stand = *stand;
  self->is_reached = is_reached;
  self->is_next = is_next;
  if (is_next)
    /* Translators: %s describes the station of the path at which the player stands. */
    sg_take_string (&sentence, g_strdup_printf (_("You are here: %s"), sentence));
  sg_widget_set_label (GTK_WIDGET (self), sentence);
  return GTK_WIDGET (self);
}
