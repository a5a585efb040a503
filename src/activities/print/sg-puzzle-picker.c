/* The puzzles that are chosen for a worksheet. */
#include "activities/print/sg-puzzle-picker.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgPuzzlePicker
{
  GObject parent_instance;

  SgCourse *puzzles;
  guint group;
  GHashTable *chosen;
};

G_DEFINE_FINAL_TYPE (SgPuzzlePicker, sg_puzzle_picker, G_TYPE_OBJECT)

static void
set_group (SgPuzzlePicker *self, guint group)
{
  self->group = MIN (group, sg_course_get_n_lessons (self->puzzles) - 1);
  sg_object_refresh (self);
}

static void
sg_puzzle_picker_finalize (GObject *object)
{
  g_hash_table_unref (SG_PUZZLE_PICKER (object)->chosen);
  G_OBJECT_CLASS (sg_puzzle_picker_parent_class)->finalize (object);
}

static void
sg_puzzle_picker_class_init (SgPuzzlePickerClass *klass)
{
  static const SgProperty properties[] = { SG_FIELD ("group", SgPuzzlePicker, group, set_group) };

  G_OBJECT_CLASS (klass)->finalize = sg_puzzle_picker_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("toggled", SG_TYPE_PUZZLE_PICKER, G_TYPE_NONE);
}

static void
sg_puzzle_picker_init (SgPuzzlePicker *self)
{
  self->chosen = g_hash_table_new (NULL, NULL);
}

SgPuzzlePicker *
sg_puzzle_picker_new (SgCourse *puzzles)
{
  SgPuzzlePicker *self = g_object_new (SG_TYPE_PUZZLE_PICKER, NULL);

  self->puzzles = sg_object_own (self, g_object_ref (puzzles));
  return self;
}

SgCourse *
sg_puzzle_picker_get_puzzles (SgPuzzlePicker *self)
{
  return self->puzzles;
}

const SgLesson *
sg_puzzle_picker_get_group (SgPuzzlePicker *self)
{
  return sg_course_get_lesson (self->puzzles, self->group);
}

gboolean
sg_puzzle_picker_has (SgPuzzlePicker *self, const SgStep *puzzle)
{
  return g_hash_table_contains (self->chosen, puzzle);
}

void
sg_puzzle_picker_toggle (SgPuzzlePicker *self, const SgStep *puzzle)
{
  if (!g_hash_table_remove (self->chosen, puzzle))
    g_hash_table_add (self->chosen, (gpointer) puzzle);
  g_signal_emit_by_name (self, "toggled");
}

GPtrArray *
sg_puzzle_picker_list_chosen (SgPuzzlePicker *self)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (const SgStep *step = sg_course_get_first_step (self->puzzles); step != NULL;
       step = sg_course_get_next (self->puzzles, step))
    if (sg_puzzle_picker_has (self, step))
      g_ptr_array_add (chosen, (gpointer) step);
  return chosen;
}
