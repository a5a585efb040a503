/* The figure that each tool makes of a tap or a drag. */
#include "pen/sg-draft.h"

#include <math.h>

/* The pen notes no step that is too short to see. */
#define PEN_STEP 0.025
/* A finger that circles within this is ringing one spot. */
#define SPOT_RING_RADIUS 0.7

void
sg_draft_clear (SgDraft *self)
{
  self->dragging = FALSE;
  self->piece = SG_NOWHERE;
  g_clear_pointer (&self->figure, sg_figure_free);
  g_clear_pointer (&self->rubbed, g_ptr_array_unref);
}

static SgVec
snap (SgDraft *self, SgVec at)
{
  SgSpot spot = sg_spot_at (at, self->scene->active);

  return spot != SG_NOWHERE ? sg_spot_centre (spot, self->scene->active) : at;
}

static void
begin_figure (SgDraft *self, SgFigureKind kind, SgVec at)
{
  g_clear_pointer (&self->figure, sg_figure_free);
  self->figure = sg_figure_new (kind);
  sg_figure_add_point (self->figure, at);
}

gboolean
sg_draft_tap (SgDraft *self, SgVec at)
{
  if (self->tool == SG_TOOL_PEN)
    begin_figure (self, SG_FIGURE_LINE, at);
  else if (self->tool == SG_TOOL_RING)
    begin_figure (self, SG_FIGURE_RING, snap (self, at));
  else if (self->figure != NULL)
    sg_figure_add_point (self->figure, snap (self, at));
  else
    {
      begin_figure (self, SG_FIGURE_ARROW, snap (self, at));
      return FALSE;
    }
  return TRUE;
}

void
sg_draft_begin (SgDraft *self, const SgDrawing *drawing, SgVec at)
{
  sg_draft_clear (self);
  self->dragging = TRUE;
  self->start = self->finger = self->least = self->most = at;
  if (self->tool == SG_TOOL_PEN)
    begin_figure (self, SG_FIGURE_LINE, at);
  else if (self->tool == SG_TOOL_ERASER)
    {
      g_autofree char *text = sg_drawing_to_string (drawing);

      self->rubbed = sg_drawing_parse (text);
    }
}

/* A line ends where the board has no more room. */
static void
extend_line (SgDraft *self, const SgDrawing *drawing, SgVec at)
{
  guint n_points = self->figure->points->len;

  if (n_points < sg_drawing_get_room (drawing)
      && sg_vec_distance (at, sg_figure_get_point (self->figure, n_points - 1)) >= PEN_STEP)
    sg_figure_add_point (self->figure, at);
}

/* It fits the box around the finger's way, whether that went round something or across it. */
static void
fit_ring (SgDraft *self)
{
  SgVec centre = sg_vec_mix (self->least, self->most, 0.5);
  double radius = fmax (fmax (self->most.x - self->least.x, self->most.y - self->least.y),
                        sg_vec_distance (self->start, self->finger))
                  / 2;

  begin_figure (self, SG_FIGURE_RING, radius < SPOT_RING_RADIUS ? snap (self, centre) : centre);
  if (radius >= SPOT_RING_RADIUS)
    sg_figure_add_point (self->figure, (SgVec){ centre.x - copysign (radius, centre.x), centre.y });
}

void
sg_draft_move (SgDraft *self, const SgDrawing *drawing, SgVec at)
{
  SgVec last = self->finger;

  if (!self->dragging)
    return;
  self->finger = at;
  self->least = (SgVec){ fmin (self->least.x, at.x), fmin (self->least.y, at.y) };
  self->most = (SgVec){ fmax (self->most.x, at.x), fmax (self->most.y, at.y) };
  if (self->tool == SG_TOOL_PEN)
    extend_line (self, drawing, at);
  else if (self->tool == SG_TOOL_ERASER)
    sg_drawing_rub (self->rubbed, last, at);
  else if (self->tool == SG_TOOL_RING)
    fit_ring (self);
  else if (self->tool == SG_TOOL_ARROW)
    {
      begin_figure (self, SG_FIGURE_ARROW, snap (self, self->start));
      sg_figure_add_point (self->figure, snap (self, at));
    }
}

void
sg_draft_add_ink (const SgDraft *self, const SgDrawing *drawing, GArray *ink)
{
  const SgDrawing *left = self->rubbed != NULL ? self->rubbed : drawing;

  for (guint i = 0; i < left->len; i++)
    sg_figure_add_ink (left->pdata[i], ink);
  if (self->figure != NULL)
    sg_figure_add_ink (self->figure, ink);
}
