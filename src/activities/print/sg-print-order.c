/* What is chosen on the page for paper. */
#include "activities/print/sg-print-order.h"

#include "paper/sg-cut-out.h"
#include "paper/sg-rule-sheet.h"
#include "paper/sg-worksheet.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgPrintOrder
{
  GObject parent_instance;

  SgPuzzlePicker *picker;
  SgSets *sets;

  SgPaperKind kind;
  /* Until one is chosen it is NULL, for the window's. */
  const char *language;
  SgCutOutSize board_size;
  SgSkill skill;
  guint level;
  guint64 seed;
  guint set;
};

G_DEFINE_FINAL_TYPE (SgPrintOrder, sg_print_order, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (SgPrintOrder *self)
{
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The setter of a number between two bounds. */
#define DEFINE_CHOICE(field, least, most)                   \
  static void set_##field (SgPrintOrder *self, guint value) \
  {                                                         \
    self->field = CLAMP ((int) value, least, (int) (most)); \
    announce (self);                                        \
  }

DEFINE_CHOICE (kind, 0, SG_N_PAPER_KINDS - 1)
DEFINE_CHOICE (board_size, 0, SG_CUT_OUT_LARGE)
DEFINE_CHOICE (skill, 0, SG_N_SKILLS - 1)
DEFINE_CHOICE (level, 1, SG_DRILL_LEVELS)

static const char *
get_kind_name (SgPrintOrder *self)
{
  static const char *const names[SG_N_PAPER_KINDS] = { "rules", "game", "puzzles", "drills",
                                                       "exercises" };

  return names[self->kind];
}

static const char *
get_language (SgPrintOrder *self)
{
  return self->language != NULL ? self->language : sg_language_get ();
}

static void
set_language (SgPrintOrder *self, const char *code)
{
  self->language = g_strv_contains (sg_language_list (), code) ? g_intern_string (code) : NULL;
  announce (self);
}

/* The newest stands in for one that has gone. There must be a set. */
static guint
find_set (SgPrintOrder *self)
{
  guint index = sg_sets_find (self->sets, self->set);

  return MIN (index, sg_sets_get_n (self->sets) - 1);
}

static guint
get_set (SgPrintOrder *self)
{
  return sg_sets_get_n (self->sets) > 0 ? sg_sets_get_number (self->sets, find_set (self)) : 0;
}

static void
set_set (SgPrintOrder *self, guint number)
{
  self->set = number;
  announce (self);
}

static GPtrArray *
list_steps (SgPrintOrder *self, SgPaperKind kind, const char **title)
{
  const SgLesson *set;

  if (kind == SG_PAPER_PUZZLES)
    return sg_puzzle_picker_list_chosen (self->picker);
  if (sg_sets_get_n (self->sets) == 0)
    return g_ptr_array_new ();
  set = sg_sets_get_lesson (self->sets, find_set (self));
  *title = sg_lesson_get_title (set);
  return g_ptr_array_ref (set->steps);
}

static gboolean
can_print (SgPrintOrder *self)
{
  const char *title = NULL;
  g_autoptr (GPtrArray) steps = NULL;

  if (self->kind != SG_PAPER_PUZZLES && self->kind != SG_PAPER_EXERCISES)
    return TRUE;
  steps = list_steps (self, self->kind, &title);
  return steps->len > 0;
}

static SgPaper *
make_worksheet (SgPrintOrder *self, SgPaperKind kind, SgExtent extent)
{
  const char *title = NULL;
  g_autoptr (GPtrArray) steps = list_steps (self, kind, &title);
  SgCourse *puzzles = sg_puzzle_picker_get_puzzles (self->picker);

  if (steps->len == 0 && kind == SG_PAPER_PUZZLES && extent == SG_FIRST_PAGE_ONLY)
    return sg_worksheet_new (NULL, sg_course_get_lesson (puzzles, 0)->steps, extent);
  return steps->len > 0 ? sg_worksheet_new (title, steps, extent) : NULL;
}

static SgPaper *
make (SgPrintOrder *self, SgPaperKind kind, SgExtent extent)
{
  SgPaper *paper;

  sg_i18n_push_language (get_language (self));
  if (kind == SG_PAPER_RULES)
    paper = sg_rule_sheet_new ();
  else if (kind == SG_PAPER_GAME)
    paper = sg_cut_out_new (self->board_size);
  else if (kind == SG_PAPER_DRILLS)
    paper =
        sg_worksheet_new_for_drills (self->skill, self->level, self->seed, SG_USUAL_DRILLS, extent);
  else
    paper = make_worksheet (self, kind, extent);
  sg_i18n_pop_language ();
  return paper;
}

SgPaper *
sg_print_order_make (SgPrintOrder *self)
{
  return make (self, self->kind, SG_WHOLE_WORKSHEET);
}

SgPaper *
sg_print_order_make_sample (SgPrintOrder *self, SgPaperKind kind)
{
  return make (self, kind, SG_FIRST_PAGE_ONLY);
}

void
sg_print_order_renew_drills (SgPrintOrder *self)
{
  self->seed += SG_USUAL_DRILLS;
  announce (self);
}

SgPuzzlePicker *
sg_print_order_get_picker (SgPrintOrder *self)
{
  return self->picker;
}

static void
sg_print_order_class_init (SgPrintOrderClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("kind", SgPrintOrder, kind, set_kind),
    SG_READABLE ("kind-name", get_kind_name),
    SG_WRITABLE ("language", get_language, set_language),
    SG_FIELD ("board-size", SgPrintOrder, board_size, set_board_size),
    SG_FIELD ("skill", SgPrintOrder, skill, set_skill),
    SG_FIELD ("level", SgPrintOrder, level, set_level),
    SG_WRITABLE ("set", get_set, set_set),
    SG_READABLE ("can-print", can_print),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_PRINT_ORDER, G_TYPE_NONE);
}

static void
sg_print_order_init (SgPrintOrder *self)
{
  self->level = 1;
  self->seed = g_random_int ();
}

SgPrintOrder *
sg_print_order_new (SgCourse *puzzles, SgSets *sets)
{
  SgPrintOrder *self = g_object_new (SG_TYPE_PRINT_ORDER, NULL);

  self->sets = sg_object_own (self, g_object_ref (sets));
  self->picker = sg_object_own (self, sg_puzzle_picker_new (puzzles));
  sg_signal_follow (self->picker, "toggled", announce, self);
  sg_signal_follow (sets, "changed", announce, self);
  sg_object_refresh (self);
  return self;
}
