/* The pen's state, and what its buttons, taps and drags do to it. */
#include "pen/sg-pen.h"

#include "game/sg-game.h"
#include "pen/sg-scratch.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

#define MOST_MOMENTS 100
/* A line begins almost at once. */
#define PEN_SLACK 0.04

/* What Undo goes back to. */
typedef struct
{
  char *text;
  gboolean kept;
  SgScratch scratch;
} Moment;

struct _SgPen
{
  GObject parent_instance;

  /* The board's own scene, if one is shown, and the move that it belongs to. */
  gboolean has_board;
  SgScene scene;
  GNode *node;

  SgDraft draft;
  SgDrawing *drawing;
  /* Moment, oldest first. */
  GArray *history;

  gboolean scratching;
  SgScratch scratch;
  SgScene cover;
  /* The board's own drawing and history, meanwhile. */
  SgDrawing *drawing_aside;
  GArray *history_aside;

  /* The SgArcs of the last frame. */
  GArray *ink;
};

G_DEFINE_FINAL_TYPE (SgPen, sg_pen, G_TYPE_OBJECT)

static const char *const tool_names[SG_N_TOOLS] = { "hand", "pen", "arrow", "ring", "eraser" };

static void
clear_moment (gpointer moment)
{
  g_free (((Moment *) moment)->text);
}

static GArray *
make_history (void)
{
  GArray *history = g_array_new (FALSE, FALSE, sizeof (Moment));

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

static void
report (SgPen *self)
{
  SgSide bottom = self->cover.bottom;

  if (self->scratching)
    sg_scratch_make_scene (&self->scratch, &self->cover);
  self->cover.bottom = bottom;
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "changed");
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
  sg_draft_clear (&self->draft);
  drop_scratch (self);
  g_array_set_size (self->history, 0);
  take_drawing (self, sg_drawing_parse (get_kept_text (self)));
  report (self);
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
sg_pen_follow (SgPen *self, const SgScene *scene, GNode *node)
{
  SgPosition before = get_position (&self->scene);
  SgPosition now = get_position (scene);
  gboolean same = self->has_board && node == self->node && sg_position_equal (&before, &now);

  self->has_board = TRUE;
  self->scene = *scene;
  self->node = node;
  if (!same)
    start_afresh (self);
}

void
sg_pen_put_away (SgPen *self)
{
  self->draft.tool = SG_TOOL_HAND;
  start_afresh (self);
}

void
sg_pen_leave (SgPen *self)
{
  self->has_board = FALSE;
  self->node = NULL;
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
  sg_draft_clear (&self->draft);
  self->draft.tool = tool;
  self->scratch.selected = SG_NOWHERE;
  report (self);
}

static const char *
get_tool_name (SgPen *self)
{
  return tool_names[self->draft.tool];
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
  self->cover.bottom = bottom;
}

void
sg_pen_cancel (SgPen *self)
{
  if (self->draft.figure != NULL)
    sg_pen_set_tool (self, self->draft.tool);
  else if (self->draft.tool != SG_TOOL_HAND || self->scratch.selected != SG_NOWHERE)
    sg_pen_set_tool (self, SG_TOOL_HAND);
  else
    sg_pen_set_scratching (self, FALSE);
}

/* Changes */

static void
keep (SgPen *self, const char *text)
{
  if (self->node != NULL && !self->scratching && g_strcmp0 (text, get_kept_text (self)) != 0)
    g_signal_emit_by_name (self, "keep", self->node, text);
}

/* A change is made between this and end_change(), which takes the moment. Kept text is noted as it
 * is, with any words that only a later release understands. */
static Moment
begin_change (SgPen *self)
{
  return (Moment){ is_kept (self) ? g_strdup (get_kept_text (self))
                                  : sg_drawing_to_string (self->drawing),
                   is_kept (self), self->scratch };
}

static void
record (SgPen *self, Moment *before)
{
  if (self->history->len == MOST_MOMENTS)
    g_array_remove_index (self->history, 0);
  g_array_append_vals (self->history, before, 1);
}

static void
end_change (SgPen *self, Moment *before, gboolean changed)
{
  if (changed && before->kept)
    {
      g_autofree char *text = sg_drawing_to_string (self->drawing);
      g_autofree char *unread = text != NULL ? sg_drawing_find_unread (before->text) : NULL;
      g_autofree char *all = unread != NULL ? g_strjoin (" ", unread, text, NULL) : NULL;

      keep (self, all != NULL ? all : text);
      /* The game's file may have had no room. */
      take_drawing (self, sg_drawing_parse (get_kept_text (self)));
    }
  if (changed)
    record (self, before);
  else
    clear_moment (before);
  report (self);
}

static gboolean
can_undo (SgPen *self)
{
  return self->history->len > 0;
}

void
sg_pen_undo (SgPen *self)
{
  const Moment *last;

  if (!can_undo (self))
    return;
  last = &g_array_index (self->history, Moment, self->history->len - 1);
  sg_draft_clear (&self->draft);
  take_drawing (self, sg_drawing_parse (last->text));
  self->scratch = last->scratch;
  keep (self, last->kept ? last->text : NULL);
  g_array_set_size (self->history, self->history->len - 1);
  report (self);
}

/* Annotations */

const SgDrawing *
sg_pen_get_drawing (SgPen *self)
{
  return self->drawing;
}

static gboolean
has_annotations (SgPen *self)
{
  return self->drawing->len > 0 || is_kept (self);
}

void
sg_pen_clear (SgPen *self)
{
  Moment before = begin_change (self);
  gboolean had_any = has_annotations (self);

  sg_draft_clear (&self->draft);
  g_ptr_array_set_size (self->drawing, 0);
  end_change (self, &before, had_any);
}

static gboolean
can_keep (SgPen *self)
{
  return self->node != NULL && !self->scratching && has_annotations (self);
}

void
sg_pen_set_kept (SgPen *self, gboolean kept)
{
  g_autofree char *text = kept ? sg_drawing_to_string (self->drawing) : NULL;
  Moment before;

  if (!can_keep (self) || is_kept (self) == (kept != FALSE))
    return;
  before = begin_change (self);
  record (self, &before);
  keep (self, text);
  report (self);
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
  g_autofree char *text = sg_drawing_to_string (self->drawing);
  g_autoptr (GRand) rand = g_rand_new ();

  self->scratching = TRUE;
  self->drawing_aside = self->drawing;
  self->drawing = sg_drawing_parse (text);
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
  Moment before = begin_change (self);

  end_change (self, &before, self->scratching && sg_scratch_rotate (&self->scratch, eighths));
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
  Moment before = begin_change (self);

  end_change (self, &before, self->scratching && sg_scratch_flip (&self->scratch));
}

/* Taps and drags */

gboolean
sg_pen_wants_fingers (SgPen *self)
{
  return self->scratching || self->draft.tool != SG_TOOL_HAND;
}

static void
say (SgPen *self, const char *sentence)
{
  g_signal_emit_by_name (self, "said", sentence);
}

/* An arrow or a ring that is drawn a second time is erased. */
static void
finish_figure (SgPen *self)
{
  g_autoptr (SgFigure) figure = g_steal_pointer (&self->draft.figure);
  g_autofree char *sentence = sg_figure_describe (figure);
  Moment before = begin_change (self);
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
  end_change (self, &before, changed);
}

static void
tap_eraser (SgPen *self, SgVec at)
{
  Moment before = begin_change (self);
  gboolean erased = sg_drawing_erase_nearest (self->drawing, at);

  say (self, erased ? _("Erased.") : _("There is no mark here."));
  end_change (self, &before, erased);
}

static void
tap_piece (SgPen *self, SgVec at, SgSpot spot)
{
  Moment before = begin_change (self);
  int handle = sg_scene_find_handle (&self->cover, at);
  gboolean changed = handle != 0 ? sg_scratch_rotate (&self->scratch, handle)
                                 : sg_scratch_tap (&self->scratch, spot);

  end_change (self, &before, changed);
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

  if (!sg_pen_wants_fingers (self) || self->draft.dragging)
    return self->draft.dragging;
  if (self->draft.tool == SG_TOOL_HAND)
    tap_piece (self, at, spot);
  else if (self->draft.tool == SG_TOOL_ERASER)
    tap_eraser (self, at);
  else if (sg_draft_tap (&self->draft, at))
    finish_figure (self);
  else
    {
      say (self, _("Now choose where the arrow ends."));
      report (self);
    }
  return TRUE;
}

static double
get_slack (gpointer data)
{
  return SG_PEN (data)->draft.tool == SG_TOOL_PEN ? PEN_SLACK : SG_TOUCH_WANDER;
}

static void
begin (gpointer data, SgVec at, SgSpot spot)
{
  SgPen *self = data;

  sg_draft_begin (&self->draft, self->drawing, at);
  if (self->draft.tool == SG_TOOL_HAND && self->scratching
      && sg_scratch_has_piece (&self->scratch, spot))
    self->draft.piece = spot;
}

static void
move (gpointer data, SgVec at)
{
  sg_draft_move (&SG_PEN (data)->draft, SG_PEN (data)->drawing, at);
}

static void
finish_rub (SgPen *self)
{
  Moment before = begin_change (self);
  gboolean changed = self->draft.rubbed->len < self->drawing->len;

  take_drawing (self, g_steal_pointer (&self->draft.rubbed));
  end_change (self, &before, changed);
}

static void
finish_carry (SgPen *self, SgSpot piece, SgVec at)
{
  Moment before = begin_change (self);
  SgSpot landing = sg_scratch_find_landing (&self->scratch, piece, at);

  end_change (self, &before, sg_scratch_move (&self->scratch, piece, landing));
}

static void
end (gpointer data, SgVec at)
{
  SgPen *self = data;

  if (!self->draft.dragging)
    return;
  if (self->draft.figure != NULL)
    finish_figure (self);
  else if (self->draft.rubbed != NULL)
    finish_rub (self);
  else if (self->draft.piece != SG_NOWHERE)
    finish_carry (self, self->draft.piece, at);
  sg_draft_clear (&self->draft);
}

static void
cancel (gpointer data)
{
  sg_draft_clear (&SG_PEN (data)->draft);
}

static gboolean
show (gpointer data, SgScene *scene, SgSprite *carried)
{
  SgPen *self = data;

  g_array_set_size (self->ink, 0);
  if (self->scratching)
    sg_scratch_add_frame (self->ink);
  sg_draft_add_ink (&self->draft, self->drawing, self->ink);
  if (self->ink->len > 0)
    {
      scene->n_ink = self->ink->len;
      scene->ink = (const SgArc *) self->ink->data;
    }
  if (self->draft.piece == SG_NOWHERE)
    return FALSE;
  *carried = sg_scratch_lift (&self->scratch, self->draft.piece, self->draft.finger, scene);
  return TRUE;
}

const SgDragHandler sg_pen_drag_handler = { get_slack, tap, begin, move, end, cancel, show };

static void
sg_pen_finalize (GObject *object)
{
  SgPen *self = SG_PEN (object);

  sg_draft_clear (&self->draft);
  drop_scratch (self);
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
    SG_READABLE ("has-annotations", has_annotations),
    SG_READABLE ("can-rotate", can_rotate),
    SG_READABLE ("can-flip", can_flip),
    SG_READABLE ("can-cancel", sg_pen_wants_fingers),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_pen_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_PEN, G_TYPE_NONE);
  sg_signal_new ("said", SG_TYPE_PEN, G_TYPE_STRING);
  sg_signal_new ("full", SG_TYPE_PEN, G_TYPE_NONE);
  g_signal_new ("keep", SG_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_STRING);
}

static void
sg_pen_init (SgPen *self)
{
  self->scene.preview = self->draft.piece = self->scratch.selected = SG_NOWHERE;
  self->draft.scene = &self->scene;
  self->drawing = sg_drawing_new ();
  self->history = make_history ();
  self->ink = g_array_new (FALSE, FALSE, sizeof (SgArc));
}

SgPen *
sg_pen_new (void)
{
  return g_object_new (SG_TYPE_PEN, NULL);
}
