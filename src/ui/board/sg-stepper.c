/* Steps through the board's useful choices. */
#include "ui/board/sg-stepper.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

struct _SgStepper
{
  GtkBox parent_instance;

  SgBoardView *board;
};

G_DEFINE_FINAL_TYPE (SgStepper, sg_stepper, GTK_TYPE_BOX)

static void
describe (SgStepper *self)
{
  const SgScene *scene = sg_board_view_get_scene (self->board);
  g_autofree char *position = sg_words_position (&scene->position, scene->colours);
  g_autofree char *marks = sg_words_marks (scene->ringed, scene->arrow);
  g_autofree char *text = g_strjoin (" ", position, marks, NULL);

  sg_announce (GTK_WIDGET (self), text);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SgStepper *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "describe"))
    describe (self);
  else if (g_str_equal (name, "choose"))
    sg_board_view_choose (self->board);
  else
    sg_board_view_step (self->board, g_str_equal (name, "next"));
}

static void
update (SgStepper *self, GParamSpec *pspec, GtkWindow *window)
{
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_window_is_fullscreen (window));
}

static void
sg_stepper_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sg_stepper_parent_class)->root (widget);
  sg_signal_follow (gtk_widget_get_root (widget), "notify::fullscreened", update, widget);
  update (SG_STEPPER (widget), NULL, GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
sg_stepper_class_init (SgStepperClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = sg_stepper_root;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               SG_UI_RESOURCE ("sg-stepper.ui"));
}

static void
sg_stepper_init (SgStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sg_stepper_attach (SgStepper *self, GtkWidget *page, SgBoardView *board)
{
  static const GActionEntry entries[] = { { "next", on_action },
                                          { "previous", on_action },
                                          { "choose", on_action },
                                          { "describe", on_action } };
  static const SgKey keys[] = { { "n", "next" }, { "<Shift>n", "previous" }, { "d", "describe" } };

  self->board = board;
  sg_widget_add_keys (
      page, sg_widget_add_actions (GTK_WIDGET (self), "step", entries, G_N_ELEMENTS (entries)),
      keys, G_N_ELEMENTS (keys));
}
