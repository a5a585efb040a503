/* The explainer's state, and what its buttons do. */
#include "pen/sg-pen-private.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

enum
{
  MOST_MOMENTS = 100
};

G_DEFINE_FINAL_TYPE (SgPen, sg_pen, G_TYPE_OBJECT)

static const char *const tool_names[SG_N_TOOLS] = { "hand", "pen", "arrow", "ring", "eraser" };

static void
clear_moment (gpointer moment)
{
  g_free (((SgMoment *) moment)->marks);
}

static GArray *
make_history (void)
{
  GArray *history = g_array_new (FALSE, FALSE, sizeof (SgMoment));

  g_array_set_clear_func (history, clear_moment);
  return history;
}

static void
take_drawing (SgPen *self, SgDrawing *drawing)
{
  g_ptr_array_unref (self->drawing);
  self->drawing = drawing;
}

static const char *
get_kept_text (SgPen *self)
{
  return self->node != NULL && !self->scratching ? sg_ply (self->node)->annotations : NULL;
}

static gboolean
is_kept (SgPen *self)
{
  return get_kept_text (self) != NULL;
}

void
sg_pen_report (SgPen *self)
{
  if (self->scratching)
    sg_scratch_make_scene (&self->scratch, &self->cover);
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

void
sg_pen_drop_gesture (SgPen *self)
{
  self->dragging = FALSE;
  self->piece = SG_NOWHERE;
  g_clear_pointer (&self->draft, sg_figure_free);
  g_clear_pointer (&self->rubbed, g_ptr_array_unref);
}

static void
drop_scratch (SgPen *self)
{
  if (!self->scratching)
    return;
  self->scratching = FALSE;
  take_drawing (self, g_steal_pointer (&self->drawing_aside));
  g_array_unref (self->history);
  self->history = g_steal_pointer (&self->history_aside);
}

static void
start_afresh (SgPen *self)
{
  sg_pen_drop_gesture (self);
  drop_scratch (self);
  g_array_set_size (self->history, 0);
  take_drawing (self, sg_drawing_parse (get_kept_text (self)));
  sg_pen_report (self);
}

/* A tile that is only being tried makes no new position. */
static SgPosition
get_position (const SgScene *scene)
{
  SgPosition position = scene->position;

  if (scene->preview != SG_NOWHERE)
    position.faces[scene->preview] = scene->covered;
  return position;
}

void
sg_pen_follow (SgPen *self, const SgScene *scene, SgController *keeper, GNode *node)
{
  SgPosition before = get_position (&self->scene);
  SgPosition now = get_position (scene);
  gboolean same = self->has_board && node == self->node && sg_position_equal (&before, &now);

  self->has_board = TRUE;
  self->scene = *scene;
  self->node = node;
  g_set_object (&self->keeper, keeper);
  if (!same)
    start_afresh (self);
}

void
sg_pen_put_away (SgPen *self)
{
  self->tool = SG_TOOL_HAND;
  start_afresh (self);
}

void
sg_pen_leave (SgPen *self)
{
  self->has_board = FALSE;
  self->node = NULL;
  g_clear_object (&self->keeper);
  sg_pen_put_away (self);
}

/* Tools */

const char *
sg_tool_get_name (SgTool tool)
{
  return tool_names[tool];
}

void
sg_pen_set_tool (SgPen *self, SgTool tool)
{
  sg_pen_drop_gesture (self);
  self->tool = tool;
  self->scratch.selected = SG_NOWHERE;
  sg_pen_report (self);
}

static const char *
get_tool_name (SgPen *self)
{
  return tool_names[self->tool];
}

static void
set_tool_name (SgPen *self, const char *name)
{
  for (SgTool tool = 0; tool < SG_N_TOOLS; tool++)
    if (g_strcmp0 (name, tool_names[tool]) == 0)
      sg_pen_set_tool (self, tool);
}

void
sg_pen_set_bottom (SgPen *self, SgSide bottom)
{
  self->bottom = bottom;
}

static gboolean
can_cancel (SgPen *self)
{
  return sg_pen_wants_fingers (self);
}

void
sg_pen_cancel (SgPen *self)
{
  if (self->draft != NULL)
    sg_pen_set_tool (self, self->tool);
  else if (self->tool != SG_TOOL_HAND || self->scratch.selected != SG_NOWHERE)
    sg_pen_set_tool (self, SG_TOOL_HAND);
  else
    sg_pen_set_scratching (self, FALSE);
}

/* Changes */

static void
keep (SgPen *self, const char *text)
{
  if (self->node != NULL && !self->scratching && g_strcmp0 (text, get_kept_text (self)) != 0)
    sg_controller_set_marks (self->keeper, self->node, text);
}

/* Kept text is noted as it is, with any words that only a later release understands. */
SgMoment
sg_pen_begin_change (SgPen *self)
{
  return (SgMoment){ is_kept (self) ? g_strdup (get_kept_text (self))
                                    : sg_drawing_to_string (self->drawing),
                     is_kept (self), self->scratch };
}

static void
record (SgPen *self, SgMoment *before)
{
  if (self->history->len == MOST_MOMENTS)
    g_array_remove_index (self->history, 0);
  g_array_append_vals (self->history, before, 1);
}

void
sg_pen_end_change (SgPen *self, SgMoment *before, gboolean changed)
{
  if (changed && before->kept)
    {
      g_autofree char *text = sg_drawing_to_string (self->drawing);
      g_autofree char *unread = text != NULL ? sg_drawing_find_unread (before->marks) : NULL;
      g_autofree char *all = unread != NULL ? g_strjoin (" ", unread, text, NULL) : NULL;

      keep (self, all != NULL ? all : text);
      /* The game's file may have had no room. */
      take_drawing (self, sg_drawing_parse (get_kept_text (self)));
    }
  if (changed)
    record (self, before);
  else
    clear_moment (before);
  sg_pen_report (self);
}

static gboolean
can_undo (SgPen *self)
{
  return self->history->len > 0;
}

void
sg_pen_undo (SgPen *self)
{
  const SgMoment *last;

  if (!can_undo (self))
    return;
  last = &g_array_index (self->history, SgMoment, self->history->len - 1);
  sg_pen_drop_gesture (self);
  take_drawing (self, sg_drawing_parse (last->marks));
  self->scratch = last->scratch;
  keep (self, last->kept ? last->marks : NULL);
  g_array_set_size (self->history, self->history->len - 1);
  sg_pen_report (self);
}

/* Marks */

const SgDrawing *
sg_pen_get_drawing (SgPen *self)
{
  return self->drawing;
}

static gboolean
has_marks (SgPen *self)
{
  return self->drawing->len > 0 || is_kept (self);
}

void
sg_pen_clear (SgPen *self)
{
  SgMoment before = sg_pen_begin_change (self);
  gboolean had_marks = has_marks (self);

  sg_pen_drop_gesture (self);
  g_ptr_array_set_size (self->drawing, 0);
  sg_pen_end_change (self, &before, had_marks);
}

static gboolean
can_keep (SgPen *self)
{
  return self->node != NULL && !self->scratching && has_marks (self);
}

void
sg_pen_set_kept (SgPen *self, gboolean kept)
{
  g_autofree char *text = kept ? sg_drawing_to_string (self->drawing) : NULL;
  SgMoment before;

  if (!can_keep (self) || is_kept (self) == (kept != FALSE))
    return;
  before = sg_pen_begin_change (self);
  record (self, &before);
  keep (self, text);
  sg_pen_report (self);
}

/* The scratch copy */

gboolean
sg_pen_is_scratching (SgPen *self)
{
  return self->scratching;
}

static void
make_scratch (SgPen *self)
{
  g_autofree char *marks = sg_drawing_to_string (self->drawing);
  g_autoptr (GRand) rand = g_rand_new ();

  self->scratching = TRUE;
  self->drawing_aside = self->drawing;
  self->drawing = sg_drawing_parse (marks);
  self->history_aside = self->history;
  self->history = make_history ();
  sg_scratch_init (&self->scratch, &self->scene, rand);
}

void
sg_pen_set_scratching (SgPen *self, gboolean scratching)
{
  if (self->scratching == (scratching != FALSE) || !self->has_board)
    return;
  if (scratching)
    make_scratch (self);
  else
    drop_scratch (self);
  sg_pen_set_tool (self, SG_TOOL_HAND);
}

const SgScene *
sg_pen_get_cover (SgPen *self)
{
  return self->scratching ? &self->cover : NULL;
}

static gboolean
can_rotate (SgPen *self)
{
  return self->scratching && sg_scratch_can_rotate (&self->scratch);
}

static gboolean
can_flip (SgPen *self)
{
  return self->scratching && sg_scratch_can_flip (&self->scratch);
}

static void
rotate (SgPen *self, int eighths)
{
  SgMoment before = sg_pen_begin_change (self);

  sg_pen_end_change (self, &before,
                     self->scratching && sg_scratch_rotate (&self->scratch, eighths));
}

void
sg_pen_rotate_left (SgPen *self)
{
  rotate (self, -1);
}

void
sg_pen_rotate_right (SgPen *self)
{
  rotate (self, 1);
}

void
sg_pen_flip (SgPen *self)
{
  SgMoment before = sg_pen_begin_change (self);

  sg_pen_end_change (self, &before, self->scratching && sg_scratch_flip (&self->scratch));
}

static void
sg_pen_finalize (GObject *object)
{
  SgPen *self = SG_PEN (object);

  sg_pen_drop_gesture (self);
  drop_scratch (self);
  g_clear_object (&self->keeper);
  g_ptr_array_unref (self->drawing);
  g_array_unref (self->history);
  g_array_unref (self->ink);
  G_OBJECT_CLASS (sg_pen_parent_class)->finalize (object);
}

static void
sg_pen_class_init (SgPenClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("tool", get_tool_name, set_tool_name),
    SG_WRITABLE ("scratching", sg_pen_is_scratching, sg_pen_set_scratching),
    SG_WRITABLE ("kept", is_kept, sg_pen_set_kept),
    SG_READABLE ("can-keep", can_keep),
    SG_READABLE ("can-undo", can_undo),
    SG_READABLE ("has-marks", has_marks),
    SG_READABLE ("can-rotate", can_rotate),
    SG_READABLE ("can-flip", can_flip),
    SG_READABLE ("can-cancel", can_cancel),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_pen_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_PEN, G_TYPE_NONE);
  sg_signal_new ("said", SG_TYPE_PEN, G_TYPE_STRING);
  sg_signal_new ("full", SG_TYPE_PEN, G_TYPE_NONE);
}

static void
sg_pen_init (SgPen *self)
{
  self->scene.preview = self->piece = self->scratch.selected = SG_NOWHERE;
  self->drawing = sg_drawing_new ();
  self->history = make_history ();
  self->ink = g_array_new (FALSE, FALSE, sizeof (SgArc));
}

SgPen *
sg_pen_new (void)
{
  return g_object_new (SG_TYPE_PEN, NULL);
}
