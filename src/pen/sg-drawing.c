/* Adding and erasing marks. */
#include "pen/sg-drawing.h"

#include <math.h>

/* From any spot's centre, a tap reaches the ring around it and every line across it. */
#define TAP_REACH 0.65
#define RUB_REACH 0.16

SgDrawing *
sg_drawing_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sg_figure_free);
}

guint
sg_drawing_get_room (const SgDrawing *self)
{
  guint room = SG_DRAWING_MOST_POINTS;

  for (guint i = 0; i < self->len; i++)
    room -= ((const SgFigure *) self->pdata[i])->points->len;
  return self->len < SG_DRAWING_MOST_FIGURES ? room : 0;
}

gboolean
sg_drawing_add (SgDrawing *self, SgFigure *figure)
{
  gboolean fits = sg_figure_is_whole (figure) && figure->points->len <= sg_drawing_get_room (self);

  if (fits)
    g_ptr_array_add (self, figure);
  else
    sg_figure_free (figure);
  return fits;
}

gboolean
sg_drawing_erase_equal (SgDrawing *self, const SgFigure *figure)
{
  guint index = 0;

  if (!g_ptr_array_find_with_equal_func (self, figure, (GEqualFunc) sg_figure_equal, &index))
    return FALSE;
  g_ptr_array_remove_index (self, index);
  return TRUE;
}

gboolean
sg_drawing_erase_nearest (SgDrawing *self, SgVec at)
{
  SgFigure *nearest = NULL;
  double least = TAP_REACH;

  for (guint i = 0; i < self->len; i++)
    {
      double distance = sg_figure_measure_distance (self->pdata[i], at);

      if (distance <= least)
        {
          least = distance;
          nearest = self->pdata[i];
        }
    }
  return g_ptr_array_remove (self, nearest);
}

gboolean
sg_drawing_rub (SgDrawing *self, SgVec from, SgVec to)
{
  guint n_steps = 1 + (guint) fmin (sg_vec_distance (from, to) / RUB_REACH, 100);
  guint before = self->len;

  for (guint step = 0; step <= n_steps; step++)
    for (guint i = self->len; i-- > 0;)
      if (sg_figure_measure_distance (self->pdata[i],
                                      sg_vec_mix (from, to, (double) step / n_steps))
          <= RUB_REACH)
        g_ptr_array_remove_index (self, i);
  return self->len < before;
}
