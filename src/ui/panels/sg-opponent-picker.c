/* The choice of an opponent. Its portraits are made when it is first opened. */
#include "ui/panels/sg-opponent-picker.h"

#include "ui/board/sg-portrait.h"
#include "ui/panels/sg-animal-grid.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  /* The choices besides the rungs. The last has no button: the computer's seats differ. */
  CHOICE_EVEN = 0,
  CHOICE_MIXED = SG_N_RUNGS + 1
};

struct _SgOpponentPicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  SgPortrait *portrait;
  GtkLabel *title;
  GtkLabel *animal;
  GtkWidget *popover;
  GtkWidget *even;
  SgPortrait *even_portrait;
  AdwBin *grid;

  SgSetup *setup;
  SgStanding *standing;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (SgOpponentPicker, sg_opponent_picker, ADW_TYPE_BIN)

static guint
get_choice (SgOpponentPicker *self)
{
  guint rung = sg_setup_get_computer_rung (self->setup);

  if (sg_setup_is_even_match (self->setup))
    return CHOICE_EVEN;
  return rung > 0 ? rung : CHOICE_MIXED;
}

static void
on_chosen (GSimpleAction *action, GVariant *choice, gpointer data)
{
  SgOpponentPicker *self = data;

  if (g_variant_get_uint32 (choice) == CHOICE_EVEN)
    sg_setup_choose_even_match (self->setup);
  else
    sg_setup_set_computer_rung (self->setup, g_variant_get_uint32 (choice));
  gtk_menu_button_popdown (self->button);
}

static char *
dup_even_label (SgOpponentPicker *self)
{
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (_("Even Match: %s"),
                          sg_rung_label (sg_standing_get_even_rung (self->standing)));
}

static void
update (SgOpponentPicker *self)
{
  guint choice = get_choice (self);
  guint rung = sg_setup_get_computer_rung (self->setup);
  const char *animal = rung > 0 ? sg_rung_label (rung) : _("Different Opponents");
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  g_autofree char *label =
      choice == CHOICE_EVEN ? dup_even_label (self) : g_strdup_printf (_("Opponent: %s"), animal);

  sg_action_set_choice (self->actions, "choose", choice);
  sg_portrait_set_rung (self->portrait, rung);
  gtk_label_set_text (self->title, choice == CHOICE_EVEN ? _("Even Match") : animal);
  gtk_label_set_text (self->animal, choice == CHOICE_EVEN ? animal : "");
  sg_widget_set_label (GTK_WIDGET (self->button), label);
  /* It is the toggle inside that takes the focus. */
  sg_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (self->button)), label);
}

static void
fill (GtkMenuButton *button, gpointer data)
{
  SgOpponentPicker *self = data;
  g_autofree char *label = dup_even_label (self);

  sg_portrait_set_rung (self->even_portrait, sg_standing_get_even_rung (self->standing));
  sg_widget_set_label (self->even, label);
  if (adw_bin_get_child (self->grid) == NULL)
    adw_bin_set_child (self->grid, sg_animal_grid_new ("opponent.choose", self->standing));
}

static void
focus_choice (SgOpponentPicker *self)
{
  guint choice = get_choice (self);

  gtk_widget_grab_focus (choice == CHOICE_EVEN || choice == CHOICE_MIXED
                             ? self->even
                             : sg_animal_grid_get_button (adw_bin_get_child (self->grid), choice));
}

static void
sg_opponent_picker_class_init (SgOpponentPickerClass *klass)
{
  g_type_ensure (SG_TYPE_PORTRAIT);
  sg_class_set_template (klass, "ui/panels/sg-opponent-picker.ui");
  SG_BIND_CHILDREN (klass, SgOpponentPicker, button, portrait, title, animal, popover, even,
                    even_portrait, grid);
}

static void
sg_opponent_picker_init (SgOpponentPicker *self)
{
  static const GActionEntry action = SG_CHOICE ("choose", on_chosen);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = sg_widget_add_choices (GTK_WIDGET (self), "opponent", &action, 1, self);
  gtk_menu_button_set_create_popup_func (self->button, fill, self, NULL);
  g_signal_connect_object (self->popover, "show", G_CALLBACK (focus_choice), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
sg_opponent_picker_new (SgSetup *setup, SgStanding *standing)
{
  SgOpponentPicker *self = g_object_new (SG_TYPE_OPPONENT_PICKER, NULL);

  self->setup = sg_object_own (self, g_object_ref (setup));
  self->standing = sg_object_own (self, g_object_ref (standing));
  sg_signal_follow (setup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
