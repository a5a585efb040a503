/* The shown group of puzzles, and those that are chosen for a worksheet. */
#include "activities/puzzles/sg-puzzle-picker.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgPuzzlePicker
{
  GObject parent_instance;

  SgCourseMap *puzzles;
  gboolean picking;
  guint group;
};

G_DEFINE_FINAL_TYPE (SgPuzzlePicker, sg_puzzle_picker, G_TYPE_OBJECT)

static gboolean
has_chosen (SgPuzzlePicker *self)
{
  g_autoptr (GPtrArray) chosen = sg_puzzle_picker_list_chosen (self);

  return chosen->len > 0;
}

static void
sg_puzzle_picker_class_init (SgPuzzlePickerClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("picking", sg_puzzle_picker_get_picking, sg_puzzle_picker_set_picking),
    SG_WRITABLE ("group", sg_puzzle_picker_get_group, sg_puzzle_picker_set_group),
    SG_READABLE ("has-chosen", has_chosen),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("toggled", SG_TYPE_PUZZLE_PICKER, G_TYPE_NONE);
}

static void
sg_puzzle_picker_init (SgPuzzlePicker *self)
{
}

SgPuzzlePicker *
sg_puzzle_picker_new (SgCourseMap *puzzles)
{
  SgPuzzlePicker *self = g_object_new (SG_TYPE_PUZZLE_PICKER, NULL);

  self->puzzles = sg_object_own (self, g_object_ref (puzzles));
  return self;
}

SgCourseMap *
sg_puzzle_picker_get_puzzles (SgPuzzlePicker *self)
{
  return self->puzzles;
}

guint
sg_puzzle_picker_get_group (SgPuzzlePicker *self)
{
  return self->group;
}

void
sg_puzzle_picker_set_group (SgPuzzlePicker *self, guint group)
{
  g_return_if_fail (group < sg_course_get_n_lessons (sg_course_map_get_course (self->puzzles)));

  self->group = group;
  sg_object_refresh (self);
}

gboolean
sg_puzzle_picker_get_picking (SgPuzzlePicker *self)
{
  return self->picking;
}

void
sg_puzzle_picker_set_picking (SgPuzzlePicker *self, gboolean picking)
{
  g_autoptr (GPtrArray) chosen = NULL;

  if (self->picking == (picking != FALSE))
    return;
  chosen = sg_puzzle_picker_list_chosen (self);
  self->picking = picking != FALSE;
  for (guint i = 0; i < chosen->len; i++)
    sg_step_item_set_chosen (
        sg_step_source_get_step_item (SG_STEP_SOURCE (self->puzzles), chosen->pdata[i]), FALSE);
  sg_object_refresh (self);
}

void
sg_puzzle_picker_leave (SgPuzzlePicker *self)
{
  if (self->picking && !has_chosen (self))
    sg_puzzle_picker_set_picking (self, FALSE);
}

void
sg_puzzle_picker_toggle (SgPuzzlePicker *self, const SgStep *puzzle)
{
  SgStepItem *item = sg_step_source_get_step_item (SG_STEP_SOURCE (self->puzzles), puzzle);

  g_return_if_fail (self->picking);

  sg_step_item_set_chosen (item, !sg_step_item_get_chosen (item));
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "toggled");
}

GPtrArray *
sg_puzzle_picker_list_chosen (SgPuzzlePicker *self)
{
  SgCourse *course = sg_course_map_get_course (self->puzzles);
  GPtrArray *chosen = g_ptr_array_new ();

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step))
    if (sg_step_item_get_chosen (
            sg_step_source_get_step_item (SG_STEP_SOURCE (self->puzzles), step)))
      g_ptr_array_add (chosen, (gpointer) step);
  return chosen;
}
