/* Seating players by their names. */
#include "ui/panels/sg-seat-picker.h"

#include "ui/board/sg-portrait.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/panels/sg-name-grid.h"
#include "ui/widgets/sg-widgets.h"

typedef struct
{
  GtkWidget *button;
  SgStoneIcon *stone;
  GtkLabel *name;
  SgPortrait *portrait;
} Seat;

struct _SgSeatPicker
{
  GtkBox parent_instance;

  Seat seats[SG_N_SIDES];
  /* The names, and the seat that they are shown for. */
  GtkWidget *popover;
  SgSide side;

  SgSession *session;
  SgSetup *setup;
};

G_DEFINE_FINAL_TYPE (SgSeatPicker, sg_seat_picker, GTK_TYPE_BOX)

static void
update_seat (SgSeatPicker *self, SgSide side)
{
  const SgPlayers *players = sg_setup_get_players (self->setup);
  const Seat *seat = &self->seats[side];
  SgPlayerInfo *info =
      sg_setup_count_people (self->setup) == 1 && players->names[side] == NULL
          ? sg_player_get_info (sg_session_get_player (self->session))
          : sg_roster_find (sg_session_get_roster (self->session), players->ids[side]);
  g_autofree char *name = info != NULL                   ? sg_player_info_dup_label (info)
                          : players->names[side] != NULL ? sg_players_dup_label (players, side)
                                                         : g_strdup (_("Choose a Name"));
  /* Translators: a seat's colour, and who sits there. */
  g_autofree char *label = g_strdup_printf (C_("seat’s player", "%s: %s"),
                                            sg_colour_label (players->colours[side]), name);

  gtk_widget_set_visible (seat->button,
                          sg_setup_is_seated (self->setup, side) && players->rungs[side] == 0);
  sg_widget_set_label (seat->button, label);
  sg_stone_icon_set_colour (seat->stone, players->colours[side]);
  gtk_label_set_text (seat->name, name);
  sg_portrait_set_art (seat->portrait, info != NULL ? sg_player_info_get_art (info) : NULL);
}

static void
update (SgSeatPicker *self)
{
  SG_FOREACH_SIDE (side)
    update_seat (self, side);
}

static void
on_chosen (SgSeatPicker *self, SgId id)
{
  SgPlayerInfo *info = sg_roster_find (sg_session_get_roster (self->session), id);
  g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;

  gtk_popover_popdown (GTK_POPOVER (self->popover));
  sg_setup_seat_player (self->setup, self->side, id, name);
  gtk_widget_grab_focus (self->seats[self->side].button);
}

static void
on_nobody (SgSeatPicker *self)
{
  on_chosen (self, 0);
}

static GtkWidget *
make_names (SgSeatPicker *self, int width)
{
  SgRoster *roster = sg_session_get_roster (self->session);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkBox *foot = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER,
                               "css-classes", (const char *[]){ "choices", NULL }, NULL);
  SgNameGrid *grid = g_object_new (SG_TYPE_NAME_GRID, NULL);
  /* Translators: leaves a seat without a player's name. */
  GtkWidget *nobody = gtk_button_new_with_label (_("No Name"));

  sg_name_grid_fit_into (grid, width);
  sg_name_grid_follow (grid, roster, sg_setup_get_players (self->setup)->ids);
  sg_signal_follow (grid, "chosen", on_chosen, self);
  sg_signal_follow (nobody, "clicked", on_nobody, self);
  gtk_box_append (foot, sg_class_chooser_new (roster));
  gtk_box_append (foot, nobody);
  gtk_box_append (box, GTK_WIDGET (grid));
  gtk_box_append (box, GTK_WIDGET (foot));
  return GTK_WIDGET (box);
}

static void
on_seat (SgSeatPicker *self, GtkWidget *button)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (button)));
  /* The names lie over the board. */
  int room = width - gtk_widget_get_width (GTK_WIDGET (self));
  gboolean beside = room > width / 2;

  SG_FOREACH_SIDE (side)
    if (self->seats[side].button == button)
      self->side = side;
  if (sg_setup_count_people (self->setup) == 1)
    {
      sg_open (self->session, "players", NULL);
      return;
    }
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover =
      g_object_new (GTK_TYPE_POPOVER, "child", make_names (self, beside ? room : width),
                    "has-arrow", FALSE, "position", beside ? GTK_POS_LEFT : GTK_POS_TOP, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
add_seat (SgSeatPicker *self, Seat *seat)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  *seat = (Seat){ g_object_new (GTK_TYPE_BUTTON, "child", column, NULL),
                  SG_STONE_ICON (sg_stone_icon_new (SG_COLOUR_BLUE)),
                  g_object_new (GTK_TYPE_LABEL, "max-width-chars", 1, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL),
                  SG_PORTRAIT (sg_portrait_new (0)) };
  gtk_box_append (row, GTK_WIDGET (seat->stone));
  gtk_box_append (row, GTK_WIDGET (seat->portrait));
  gtk_box_append (column, GTK_WIDGET (row));
  gtk_box_append (column, GTK_WIDGET (seat->name));
  gtk_box_append (GTK_BOX (self), seat->button);
  sg_signal_follow (seat->button, "clicked", on_seat, self);
}

static void
sg_seat_picker_class_init (SgSeatPickerClass *klass)
{
}

static void
sg_seat_picker_init (SgSeatPicker *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "seat-picker");
}

GtkWidget *
sg_seat_picker_new (SgSession *session, SgSetup *setup)
{
  SgSeatPicker *self = g_object_new (SG_TYPE_SEAT_PICKER, NULL);

  self->session = sg_object_own (self, g_object_ref (session));
  self->setup = sg_object_own (self, g_object_ref (setup));
  gtk_widget_set_visible (GTK_WIDGET (self),
                          sg_roster_has_several (sg_session_get_roster (session)));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return GTK_WIDGET (self);
  SG_FOREACH_SIDE (side)
    add_seat (self, &self->seats[side]);
  sg_signal_follow (setup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
