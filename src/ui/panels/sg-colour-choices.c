/* The choice of a seat's colour. */
#include "ui/panels/sg-colour-choices.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-object.h"

#define CHOICES_KEY "sg-colour-choices"

typedef struct
{
  GtkWidget *box;
  SgSetup *setup;
  SgSide side;
  GActionMap *actions;
} Choices;

static void
on_colour (GSimpleAction *action, GVariant *colour, gpointer data)
{
  const Choices *self = data;
  GtkWidget *popover = gtk_widget_get_ancestor (self->box, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  sg_setup_set_colour (self->setup, self->side, g_variant_get_uint32 (colour));
}

static void
update (GObject *box)
{
  const Choices *self = g_object_get_data (box, CHOICES_KEY);

  sg_action_set_choice (self->actions, "colour",
                        sg_setup_get_players (self->setup)->colours[self->side]);
}

static GtkWidget *
make_swatch (SgSide side, SgColour colour)
{
  /* Translators: a side and a colour, such as "South: Blue". */
  g_autofree char *label = g_strdup_printf (C_("seat’s colour", "%s: %s"), sg_side_label (side),
                                            sg_colour_label (colour));
  GtkWidget *button = sg_picture_button_new ("seat.colour", g_variant_new_uint32 (colour),
                                             sg_stone_icon_new (colour), label);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "swatch");
  return button;
}

GtkWidget *
sg_colour_choices_new (SgSetup *setup, SgSide side)
{
  static const GActionEntry action = SG_CHOICE ("colour", on_colour);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  Choices *self = g_new0 (Choices, 1);

  *self = (Choices){ box, sg_object_own (box, g_object_ref (setup)), side,
                     sg_widget_add_choices (box, "seat", &action, 1, self) };
  g_object_set_data_full (G_OBJECT (box), CHOICES_KEY, self, g_free);
  for (guint colour = 0; colour < SG_N_COLOURS; colour++)
    gtk_box_append (GTK_BOX (box), make_swatch (side, colour));
  sg_signal_follow (setup, "changed", update, box);
  update (G_OBJECT (box));
  return box;
}
