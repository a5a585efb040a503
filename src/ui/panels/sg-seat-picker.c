/* Choosing who has a seat. */
#include "ui/panels/sg-seat-picker.h"

#include "player/sg-namesakes.h"
#include "ui/board/sg-portrait.h"
#include "ui/panels/sg-animal-grid.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/panels/sg-name-grid.h"
#include "ui/panels/sg-panel.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

struct _SgSeatPicker
{
  GtkBox parent_instance;

  GtkWidget *button;
  GtkWidget *figure;
  SgPortrait *portrait;
  /* It is made anew for each tap. */
  GtkWidget *popover;

  SgSession *session;
  SgSetup *setup;
  SgSide side;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (SgSeatPicker, sg_seat_picker, GTK_TYPE_BOX)

static SgRoster *
get_roster (SgSeatPicker *self)
{
  return sg_session_get_roster (self->session);
}

static guint
get_rung (SgSeatPicker *self)
{
  return sg_setup_get_players (self->setup)->rungs[self->side];
}

/* Whether a person in this seat is, or would be, the only one. */
static gboolean
is_alone (SgSeatPicker *self)
{
  return sg_setup_count_people (self->setup) == (get_rung (self) == 0);
}

static void
update (SgSeatPicker *self)
{
  SgPlayerInfo *info =
      is_alone (self) && sg_roster_has_several (get_roster (self))
          ? sg_player_get_info (sg_session_get_player (self->session))
          : sg_roster_find (get_roster (self), sg_setup_get_players (self->setup)->ids[self->side]);
  /* Translators: who has a seat that is neither a saved player's nor the computer's. */
  g_autofree char *name = g_strdup (_("Person"));
  g_autofree char *label = NULL;
  const char *art = NULL;

  if (get_rung (self) > 0)
    {
      sg_take_string (&name, g_strdup (sg_rung_label (get_rung (self))));
      art = sg_portrait_get_animal_art (get_rung (self));
    }
  else if (info != NULL)
    {
      sg_take_string (&name, sg_player_info_dup_label (info));
      art = sg_player_info_get_art (info);
    }
  /* Translators: a side of the board, such as South, and who sits there. */
  label = g_strdup_printf (_("%s, played by: %s"), sg_side_label (self->side), name);
  sg_widget_set_label (self->button, label);
  sg_portrait_set_art (self->portrait, art);
  gtk_widget_set_visible (self->figure, art == NULL);
  sg_action_set_choice (self->actions, "animal", get_rung (self));
}

static void
seat (SgSeatPicker *self, guint rung)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  if (sg_setup_is_table (self->setup))
    sg_setup_keep_table (self->setup);
  sg_setup_set_rung (self->setup, self->side, rung);
  gtk_widget_grab_focus (self->button);
}

static void
on_animal (GSimpleAction *action, GVariant *rung, gpointer self)
{
  seat (self, g_variant_get_uint32 (rung));
}

static void
on_chosen (SgSeatPicker *self, SgId id)
{
  SgPlayerInfo *info = sg_roster_find (get_roster (self), id);

  seat (self, 0);
  /* A name that was typed stays. */
  if (info != NULL || sg_setup_get_players (self->setup)->ids[self->side] != 0)
    sg_namesakes_seat (self->setup, self->side, info);
  if (info != NULL)
    sg_setup_set_language (self->setup, self->side, sg_session_find_language (self->session, id));
}

static void
on_person (SgSeatPicker *self)
{
  on_chosen (self, 0);
}

static void
on_other_player (SgSeatPicker *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  sg_open (self->session, "players", NULL);
}

static void
add_button (SgSeatPicker *self, GtkBox *box, const char *label, void (*clicked) (SgSeatPicker *))
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);

  sg_signal_follow (button, "clicked", clicked, self);
  gtk_box_append (box, button);
}

static GtkBox *
make_box (GtkOrientation orientation, const char *css_class)
{
  GtkWidget *box = gtk_box_new (orientation, 6);

  gtk_widget_add_css_class (box, css_class);
  return GTK_BOX (box);
}

static void
show_animals (SgSeatPicker *self)
{
  GtkBox *box = make_box (GTK_ORIENTATION_VERTICAL, "animals");
  GtkBox *head = make_box (GTK_ORIENTATION_HORIZONTAL, "choices");

  add_button (self, head, _("Person"), on_person);
  if (is_alone (self) && sg_roster_has_several (get_roster (self)))
    add_button (self, head, _("Change Player"), on_other_player);
  gtk_box_append (box, GTK_WIDGET (head));
  gtk_box_append (box, sg_animal_grid_new ("seat.animal", NULL));
  gtk_popover_set_child (GTK_POPOVER (self->popover), GTK_WIDGET (box));
  gtk_widget_child_focus (GTK_WIDGET (box), GTK_DIR_TAB_FORWARD);
}

static void
show_names (SgSeatPicker *self, int width)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *foot = make_box (GTK_ORIENTATION_HORIZONTAL, "choices");
  SgNameGrid *grid = g_object_new (SG_TYPE_NAME_GRID, NULL);

  sg_name_grid_fit_into (grid, width);
  sg_name_grid_follow (grid, get_roster (self), sg_setup_get_players (self->setup)->ids);
  sg_signal_follow (grid, "chosen", on_chosen, self);
  gtk_box_append (foot, sg_class_chooser_new (get_roster (self)));
  /* Translators: gives a seat to a person who is not one of the saved players. */
  add_button (self, foot, _("Guest"), on_person);
  /* Translators: shows the animals, for one to be given a seat. */
  add_button (self, foot, _("Animal"), show_animals);
  gtk_box_append (box, GTK_WIDGET (grid));
  gtk_box_append (box, GTK_WIDGET (foot));
  gtk_popover_set_child (GTK_POPOVER (self->popover), GTK_WIDGET (box));
}

static void
on_clicked (SgSeatPicker *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget)));
  /* The choices lie over the board. */
  int room = width - gtk_widget_get_width (gtk_widget_get_ancestor (widget, SG_TYPE_PANEL));
  gboolean beside = room > width / 2;

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "position",
                                beside ? GTK_POS_LEFT : GTK_POS_TOP, NULL);
  gtk_widget_set_parent (self->popover, widget);
  if (sg_roster_has_several (get_roster (self)) && !is_alone (self))
    show_names (self, beside ? room : width);
  else
    show_animals (self);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
sg_seat_picker_class_init (SgSeatPickerClass *klass)
{
}

static void
sg_seat_picker_init (SgSeatPicker *self)
{
  static const GActionEntry action = SG_CHOICE ("animal", on_animal);
  GtkBox *picture = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  self->actions = sg_widget_add_choices (GTK_WIDGET (self), "seat", &action, 1, self);
  self->portrait = SG_PORTRAIT (sg_portrait_new (0));
  self->figure = g_object_new (GTK_TYPE_IMAGE, "icon-name", "sg-person-symbolic", "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "tooltip-text",
                               _("A person or an animal"), NULL);
  gtk_box_append (picture, GTK_WIDGET (self->portrait));
  gtk_box_append (picture, self->figure);
  gtk_box_append (GTK_BOX (self), self->button);
  /* The popover's buttons would make it expand. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_add_css_class (self->button, "cell");
  sg_signal_follow (self->button, "clicked", on_clicked, self);
}

GtkWidget *
sg_seat_picker_new (SgSession *session, SgSetup *setup, SgSide side)
{
  SgSeatPicker *self = g_object_new (SG_TYPE_SEAT_PICKER, NULL);

  self->session = sg_object_own (self, g_object_ref (session));
  self->setup = sg_object_own (self, g_object_ref (setup));
  self->side = side;
  sg_signal_follow (setup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
