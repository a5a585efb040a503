/* Adding and erasing annotations, and putting them into words. */
#include "pen/sg-drawing.h"

#include <math.h>

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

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

/* Text */

static const char *const kind_names[SG_N_FIGURE_KINDS] = { "line", "arrow", "ring" };

/* Points count from the board's corner, so that none has a sign for mail to take for a dash. */
static int
to_steps (double value)
{
  return (int) round ((value + SG_BOARD_SIZE / 2) * SG_FIGURE_GRID);
}

static double
from_steps (const char *digits)
{
  return (double) g_ascii_strtoull (digits, NULL, 10) / SG_FIGURE_GRID - SG_BOARD_SIZE / 2;
}

char *
sg_drawing_to_string (const SgDrawing *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      const SgFigure *figure = self->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", kind_names[figure->kind]);
      for (guint n = 0; n < figure->points->len; n++)
        if (sg_figure_get_spot (figure, n) != SG_NOWHERE)
          g_string_append_printf (text, " %s", sg_spot_name (sg_figure_get_spot (figure, n)));
        else
          g_string_append_printf (text, " %d,%d", to_steps (sg_figure_get_point (figure, n).x),
                                  to_steps (sg_figure_get_point (figure, n).y));
    }
  return g_string_free (text, text->len == 0);
}

static gboolean
read_point (SgFigure *figure, const char *word)
{
  g_auto (GStrv) pair = sg_regex_capture ("^([0-9]{1,3}),([0-9]{1,3})$", word);
  SgSpot spot = pair == NULL ? sg_spot_from_name (word) : SG_NOWHERE;

  if (pair != NULL)
    sg_figure_add_point (figure, (SgVec){ from_steps (pair[1]), from_steps (pair[2]) });
  else if (spot < SG_SPOT_SWAP_TILE)
    sg_figure_add_point (figure, sg_spot_centre (spot, SG_SIDE_SOUTH));
  return pair != NULL || spot < SG_SPOT_SWAP_TILE;
}

static SgFigure *
begin_figure (const char *word)
{
  for (SgFigureKind kind = 0; kind < SG_N_FIGURE_KINDS; kind++)
    if (g_ascii_strcasecmp (word, kind_names[kind]) == 0)
      return sg_figure_new (kind);
  return NULL;
}

/* Any word but a point ends a figure, so one of a later release's kinds spoils no other. */
static SgDrawing *
read_words (const char *text, GString *unread)
{
  g_auto (GStrv) words = sg_split_words (text != NULL ? text : "");
  SgDrawing *self = sg_drawing_new ();

  for (char **word = words; *word != NULL;)
    {
      char **first = word++;
      SgFigure *figure = sg_drawing_get_room (self) > 0 ? begin_figure (*first) : NULL;

      while (figure != NULL && *word != NULL && read_point (figure, *word))
        word++;
      if (figure != NULL && sg_drawing_add (self, figure))
        continue;
      for (; first < word; first++)
        g_string_append_printf (unread, "%s%s", unread->len > 0 ? " " : "", *first);
    }
  return self;
}

SgDrawing *
sg_drawing_parse (const char *text)
{
  g_autoptr (GString) unread = g_string_new (NULL);

  return read_words (text, unread);
}

char *
sg_drawing_find_unread (const char *text)
{
  GString *unread = g_string_new (NULL);

  g_ptr_array_unref (read_words (text, unread));
  return g_string_free (unread, unread->len == 0);
}

/* The nearest spot tells a listener more than a number would. */
static const char *
name_point (const SgFigure *figure, guint index)
{
  SgVec at = sg_figure_get_point (figure, index);
  SgSpotSet spots = sg_board_stops () | sg_board_places ();

  return sg_spot_name (sg_spots_find_nearest (spots, at, G_MAXDOUBLE, SG_SIDE_SOUTH));
}

char *
sg_figure_describe (const SgFigure *self)
{
  const char *from = name_point (self, 0);
  const char *to = name_point (self, self->points->len - 1);

  if (self->kind == SG_FIGURE_RING)
    /* Translators: %s is a place on the board, such as b2. Attach no suffix to it. */
    return g_strdup_printf (_("A ring at %s."), from);
  if (self->kind == SG_FIGURE_ARROW)
    /* Translators: each %s is a place on the board, such as b2. Attach no suffix to it. */
    return g_strdup_printf (_("An arrow from %s to %s."), from, to);
  /* Translators: %s is a place on the board, such as b2. Attach no suffix to it. */
  return g_strdup_printf (_("A pen mark at %s."), from);
}

char *
sg_drawing_describe (const SgDrawing *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      g_autofree char *sentence = sg_figure_describe (self->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", sentence);
    }
  return g_string_free (text, text->len == 0);
}
