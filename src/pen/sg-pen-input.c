/* What a tap and a drag do with each tool, and what is drawn meanwhile. */
#include "pen/sg-pen-private.h"

#include <math.h>

#include "util/sg-i18n.h"
#include "words/sg-words.h"

/* The pen begins at once, and notes no step that is too short to see. */
#define PEN_SLACK 0.04
#define PEN_STEP 0.025
/* A finger that circles within this is ringing one spot. */
#define SPOT_RING_RADIUS 0.7

gboolean
sg_pen_wants_fingers (SgPen *self)
{
  return self->scratching || self->tool != SG_TOOL_HAND;
}

static void
say (SgPen *self, const char *sentence)
{
  g_signal_emit_by_name (self, "said", sentence);
}

static SgVec
snap (SgPen *self, SgVec at)
{
  SgSpot spot = sg_spot_at (at, self->scene.active);

  return spot != SG_NOWHERE ? sg_spot_centre (spot, self->scene.active) : at;
}

static void
begin_draft (SgPen *self, SgFigureKind kind, SgVec at)
{
  g_clear_pointer (&self->draft, sg_figure_free);
  self->draft = sg_figure_new (kind);
  sg_figure_add_point (self->draft, at);
}

/* An arrow or a ring that is drawn a second time is erased. */
static void
finish_draft (SgPen *self)
{
  g_autoptr (SgFigure) figure = g_steal_pointer (&self->draft);
  g_autofree char *sentence = sg_figure_describe (figure);
  SgMoment before = sg_pen_begin_change (self);
  gboolean changed = sg_figure_is_whole (figure);

  if (changed && figure->kind != SG_FIGURE_LINE && sg_drawing_erase_equal (self->drawing, figure))
    say (self, _("Erased."));
  else if (changed)
    {
      sg_figure_simplify (figure);
      changed = sg_drawing_add (self->drawing, g_steal_pointer (&figure));
      if (changed)
        say (self, sentence);
      else
        g_signal_emit_by_name (self, "full");
    }
  sg_pen_end_change (self, &before, changed);
}

/* Taps */

static void
tap_arrow (SgPen *self, SgVec at)
{
  if (self->draft != NULL)
    {
      sg_figure_add_point (self->draft, snap (self, at));
      finish_draft (self);
      return;
    }
  begin_draft (self, SG_FIGURE_ARROW, snap (self, at));
  say (self, _("Now choose where the arrow ends."));
  sg_pen_report (self);
}

static void
tap_eraser (SgPen *self, SgVec at)
{
  SgMoment before = sg_pen_begin_change (self);
  gboolean erased = sg_drawing_erase_nearest (self->drawing, at);

  say (self, erased ? _("Erased.") : _("There is no mark here."));
  sg_pen_end_change (self, &before, erased);
}

static void
tap_piece (SgPen *self, SgVec at, SgSpot spot)
{
  SgMoment before = sg_pen_begin_change (self);
  int handle = sg_scene_find_handle (&self->cover, at);
  gboolean changed = handle != 0 ? sg_scratch_rotate (&self->scratch, handle)
                                 : sg_scratch_tap (&self->scratch, spot);

  sg_pen_end_change (self, &before, changed);
  if (handle == 0 && spot != SG_NOWHERE)
    {
      g_autofree char *name = sg_words_spot (&self->cover.position, self->cover.colours, spot);
      /* Translators: %s is a stone or a tile with its place, such as “Square b2, blue stone”. */
      g_autofree char *chosen = g_strdup_printf (_("Chosen: %s"), name);

      say (self, !changed && spot == self->scratch.selected ? chosen : name);
    }
}

static gboolean
tap (gpointer data, SgVec at, SgSpot spot)
{
  SgPen *self = data;

  if (!sg_pen_wants_fingers (self) || self->dragging)
    return self->dragging;
  if (self->tool == SG_TOOL_HAND)
    tap_piece (self, at, spot);
  else if (self->tool == SG_TOOL_ARROW)
    tap_arrow (self, at);
  else if (self->tool == SG_TOOL_ERASER)
    tap_eraser (self, at);
  else
    {
      if (self->tool == SG_TOOL_RING)
        begin_draft (self, SG_FIGURE_RING, snap (self, at));
      else
        begin_draft (self, SG_FIGURE_LINE, at);
      finish_draft (self);
    }
  return TRUE;
}

/* Drags */

static double
get_slack (gpointer data)
{
  return SG_PEN (data)->tool == SG_TOOL_PEN ? PEN_SLACK : SG_TOUCH_WANDER;
}

static void
begin (gpointer data, SgVec at, SgSpot spot)
{
  SgPen *self = data;

  sg_pen_drop_gesture (self);
  self->dragging = TRUE;
  self->start = self->finger = self->least = self->most = at;
  if (self->tool == SG_TOOL_PEN)
    begin_draft (self, SG_FIGURE_LINE, at);
  else if (self->tool == SG_TOOL_ERASER)
    {
      g_autofree char *marks = sg_drawing_to_string (self->drawing);

      self->rubbed = sg_drawing_parse (marks);
    }
  else if (self->tool == SG_TOOL_HAND && self->scratching
           && sg_scratch_has_piece (&self->scratch, spot))
    self->piece = spot;
}

/* A line ends where the board has no more room. */
static void
extend_line (SgPen *self, SgVec at)
{
  guint n_points = self->draft->points->len;

  if (n_points < sg_drawing_get_room (self->drawing)
      && sg_vec_distance (at, sg_figure_get_point (self->draft, n_points - 1)) >= PEN_STEP)
    sg_figure_add_point (self->draft, at);
}

/* It fits the box around the finger's way, whether that went round something or across it. */
static void
fit_ring (SgPen *self)
{
  SgVec centre = sg_vec_mix (self->least, self->most, 0.5);
  double radius = fmax (fmax (self->most.x - self->least.x, self->most.y - self->least.y),
                        sg_vec_distance (self->start, self->finger))
                  / 2;

  begin_draft (self, SG_FIGURE_RING, radius < SPOT_RING_RADIUS ? snap (self, centre) : centre);
  if (radius >= SPOT_RING_RADIUS)
    sg_figure_add_point (self->draft, (SgVec){ centre.x - copysign (radius, centre.x), centre.y });
}

static void
move (gpointer data, SgVec at)
{
  SgPen *self = data;
  SgVec last = self->finger;

  if (!self->dragging)
    return;
  self->finger = at;
  self->least = (SgVec){ fmin (self->least.x, at.x), fmin (self->least.y, at.y) };
  self->most = (SgVec){ fmax (self->most.x, at.x), fmax (self->most.y, at.y) };
  if (self->tool == SG_TOOL_PEN)
    extend_line (self, at);
  else if (self->tool == SG_TOOL_ERASER)
    sg_drawing_rub (self->rubbed, last, at);
  else if (self->tool == SG_TOOL_RING)
    fit_ring (self);
  else if (self->tool == SG_TOOL_ARROW)
    {
      begin_draft (self, SG_FIGURE_ARROW, snap (self, self->start));
      sg_figure_add_point (self->draft, snap (self, at));
    }
}

static void
finish_rub (SgPen *self)
{
  SgMoment before = sg_pen_begin_change (self);
  gboolean changed = self->rubbed->len < self->drawing->len;

  g_ptr_array_unref (self->drawing);
  self->drawing = g_steal_pointer (&self->rubbed);
  sg_pen_end_change (self, &before, changed);
}

static void
finish_carry (SgPen *self, SgSpot piece, SgVec at)
{
  SgMoment before = sg_pen_begin_change (self);
  SgSpot landing = sg_scratch_find_landing (&self->scratch, piece, at);

  sg_pen_end_change (self, &before, sg_scratch_move (&self->scratch, piece, landing));
}

static void
end (gpointer data, SgVec at)
{
  SgPen *self = data;

  if (!self->dragging)
    return;
  if (self->draft != NULL)
    finish_draft (self);
  else if (self->rubbed != NULL)
    finish_rub (self);
  else if (self->piece != SG_NOWHERE)
    finish_carry (self, self->piece, at);
  sg_pen_drop_gesture (self);
}

static void
cancel (gpointer data)
{
  sg_pen_drop_gesture (data);
}

/* The picture */

/* A dashed frame says that the board is only a copy. */
static void
add_frame (GArray *ink)
{
  const double edge = SG_BOARD_SIZE / 2 - 0.1;

  SG_FOREACH_SIDE (side)
    for (int dash = -5; dash <= 5; dash++)
      {
        SgArc arc = { sg_vec_rotate ((SgVec){ dash * 0.54 - 0.13, edge }, side * G_PI_2),
                      side * G_PI_2, 0, 0.26 };

        g_array_append_val (ink, arc);
      }
}

static void
list_ink (SgPen *self)
{
  const SgDrawing *drawing = self->rubbed != NULL ? self->rubbed : self->drawing;

  g_array_set_size (self->ink, 0);
  if (self->scratching)
    add_frame (self->ink);
  for (guint i = 0; i < drawing->len; i++)
    sg_figure_add_ink (drawing->pdata[i], self->ink);
  if (self->draft != NULL)
    sg_figure_add_ink (self->draft, self->ink);
}

static void
cover_piece (SgPen *self, SgScene *scene)
{
  scene->hidden |= sg_spots_of (self->piece);
  scene->selected =
      sg_spots_of (sg_scratch_find_landing (&self->scratch, self->piece, self->finger));
  scene->turnable = FALSE;
  /* Only a previewed tile can leave a hole. */
  scene->preview = sg_spot_is_place (self->piece) ? sg_spot_to_place (self->piece) : SG_NOWHERE;
  if (scene->preview != SG_NOWHERE)
    scene->covered = scene->position.faces[scene->preview];
}

static gboolean
show (gpointer data, SgScene *scene, SgSprite *carried)
{
  SgPen *self = data;

  list_ink (self);
  if (self->ink->len > 0)
    {
      scene->n_ink = self->ink->len;
      scene->ink = (const SgArc *) self->ink->data;
    }
  if (self->piece == SG_NOWHERE)
    return FALSE;
  *carried = sg_scratch_lift (&self->scratch, self->piece, self->finger);
  cover_piece (self, scene);
  return TRUE;
}

const SgDragHandler sg_pen_drag_handler = { get_slack, tap, begin, move, end, cancel, show };
