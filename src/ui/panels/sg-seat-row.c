/* One player's choices in the setup editor. */
#include "ui/panels/sg-seat-row.h"

#include "ui/board/sg-portrait.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

struct _SgSeatRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkBox *colours;
  GtkEditable *name;
  GtkDropDown *player;

  SgSetup *setup;
  SgSide side;
  GActionMap *actions;
  gboolean typing;
};

G_DEFINE_FINAL_TYPE (SgSeatRow, sg_seat_row, GTK_TYPE_BOX)

static void
on_name_changed (SgSeatRow *self)
{
  self->typing = TRUE;
  sg_setup_set_name (self->setup, self->side, gtk_editable_get_text (self->name));
  self->typing = FALSE;
}

static void
update (SgSeatRow *self)
{
  const SgPlayers *players = sg_setup_get_players (self->setup);
  const char *name = players->names[self->side] != NULL ? players->names[self->side] : "";

  if (!self->typing && !g_str_equal (name, gtk_editable_get_text (self->name)))
    {
      g_signal_handlers_block_by_func (self->name, on_name_changed, self);
      gtk_editable_set_text (self->name, name);
      g_signal_handlers_unblock_by_func (self->name, on_name_changed, self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), sg_setup_is_seated (self->setup, self->side));
  sg_action_set_choice (self->actions, "colour", players->colours[self->side]);
  gtk_drop_down_set_selected (self->player, players->rungs[self->side]);
}

static void
on_colour (GSimpleAction *action, GVariant *colour, gpointer data)
{
  SgSeatRow *self = data;

  sg_setup_set_colour (self->setup, self->side, g_variant_get_uint32 (colour));
}

static void
on_player_changed (SgSeatRow *self)
{
  guint rung = gtk_drop_down_get_selected (self->player);

  if (rung <= SG_N_RUNGS && rung != sg_setup_get_players (self->setup)->rungs[self->side])
    sg_setup_set_rung (self->setup, self->side, rung);
}

static void
sg_seat_row_class_init (SgSeatRowClass *klass)
{
  sg_class_set_template (klass, "ui/panels/sg-seat-row.ui");
  SG_BIND_CHILDREN (klass, SgSeatRow, title, colours, name, player);
}

static void
sg_seat_row_init (SgSeatRow *self)
{
  static const GActionEntry action = SG_CHOICE ("colour", on_colour);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = sg_widget_add_choices (GTK_WIDGET (self), "seat", &action, 1, self);
}

static void
add_colour (SgSeatRow *self, SgColour colour)
{
  /* Translators: a side and a colour, such as "South: Blue". */
  g_autofree char *label = g_strdup_printf (C_("seat’s colour", "%s: %s"),
                                            sg_side_label (self->side), sg_colour_label (colour));
  GtkWidget *button = sg_picture_button_new ("seat.colour", g_variant_new_uint32 (colour),
                                             sg_stone_icon_new (colour), label);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "swatch");
  gtk_box_append (self->colours, button);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), sg_portrait_new (0));
  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  gtk_list_item_set_child (item, box);
}

/* An item's position is its rung. */
static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  sg_portrait_set_rung (SG_PORTRAIT (gtk_widget_get_first_child (box)),
                        gtk_list_item_get_position (item));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), name);
  sg_list_item_set_label (item, name);
}

static void
add_players (SgSeatRow *self)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  /* Translators: %s is a side of the board, such as South. */
  g_autofree char *label = g_strdup_printf (_("%s: played by"), sg_side_label (self->side));

  /* Translators: who plays a seat that the computer does not. */
  gtk_string_list_append (list, _("Person"));
  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    gtk_string_list_append (list, sg_rung_label (rung));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  gtk_drop_down_set_factory (self->player, factory);
  gtk_drop_down_set_model (self->player, G_LIST_MODEL (list));
  sg_widget_set_label (GTK_WIDGET (self->player), label);
  sg_signal_follow (self->player, "notify::selected", on_player_changed, self);
}

GtkWidget *
sg_seat_row_new (SgSetup *setup, SgSide side)
{
  SgSeatRow *self = g_object_new (SG_TYPE_SEAT_ROW, NULL);
  /* Translators: %s is a side of the board, such as South. */
  g_autofree char *name_label = g_strdup_printf (_("%s: name"), sg_side_label (side));

  self->setup = sg_object_own (self, g_object_ref (setup));
  self->side = side;
  gtk_label_set_text (self->title, sg_side_label (side));
  for (guint colour = 0; colour < SG_N_COLOURS; colour++)
    add_colour (self, colour);
  add_players (self);
  sg_widget_set_label (GTK_WIDGET (self->name), name_label);

  sg_signal_follow (self->name, "changed", on_name_changed, self);
  sg_signal_follow (setup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
sg_seat_row_new_colours (SgSetup *setup, SgSide side)
{
  GtkWidget *row = sg_seat_row_new (setup, side);
  SgSeatRow *self = SG_SEAT_ROW (row);

  gtk_widget_remove_css_class (row, "card");
  gtk_widget_add_css_class (row, "large");
  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  gtk_widget_set_visible (GTK_WIDGET (self->title), FALSE);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->player)), FALSE);
  return row;
}
