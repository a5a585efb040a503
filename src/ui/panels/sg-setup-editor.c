/* The controls that edit a setup. Each toggle activates an action, whose state is read back from
 * the setup. */
#include "ui/panels/sg-setup-editor.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/panels/sg-colour-choices.h"
#include "ui/panels/sg-opponent-picker.h"
#include "ui/panels/sg-panel.h"
#include "ui/panels/sg-seat-row.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

struct _SgSetupEditor
{
  GtkBox parent_instance;

  GtkWidget *whole;
  GtkBox *opponents;
  AdwBin *picker;
  GtkBox *player_counts;
  GtkBox *pairs;
  GtkBox *empty_sides;
  /* The seats' rows lie in one of these. */
  AdwBin *table;
  AdwBin *folded_table;
  GtkBox *stone_counts;
  GtkLabel *length;
  GtkWidget *points_hint;
  GtkBox *starters;
  GtkWidget *more;
  GtkWidget *fold;
  GtkWidget *folded;
  GtkWidget *face_list;
  GtkWidget *face_to_face;
  GtkWidget *leave_room;
  GtkWidget *timed_list;
  GtkWidget *timed;
  GtkBox *minutes;

  GtkWidget *stone_buttons[SG_MOST_STONES + 1];
  GtkWidget *starter_buttons[SG_N_SIDES];
  GtkWidget *seats;
  GActionMap *actions;
  SgSetup *setup;
};

G_DEFINE_FINAL_TYPE (SgSetupEditor, sg_setup_editor, GTK_TYPE_BOX)

static const char *const digits[] = { "", "1", "2", "3", "4", "5" };

static void
on_computer (GSimpleAction *action, GVariant *wanted, gpointer setup)
{
  gboolean with_computer = g_variant_get_uint32 (wanted) != 0;

  if (with_computer == sg_setup_is_table (setup))
    sg_setup_set_with_computer (setup, with_computer);
}

static void
on_pair (GSimpleAction *action, GVariant *side, gpointer setup)
{
  sg_setup_set_empty_side (setup, g_variant_get_uint32 (side));
}

static void
on_stones (GSimpleAction *action, GVariant *count, gpointer setup)
{
  sg_setup_set_n_stones (setup, g_variant_get_uint32 (count));
}

/* It lasts from one game to the next, and so is never hidden while it is on. */
static void
update_face_to_face (SgSetupEditor *self)
{
  gtk_widget_set_visible (self->face_list,
                          sg_setup_count_people (self->setup) > 1
                              && (gtk_widget_get_visible (self->folded)
                                  || gtk_switch_get_active (GTK_SWITCH (self->face_to_face))));
}

static void
on_fold_toggled (SgSetupEditor *self)
{
  gboolean open = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->fold));
  GtkWidget *panel = gtk_widget_get_ancestor (GTK_WIDGET (self), SG_TYPE_PANEL);

  gtk_widget_set_visible (self->folded, open);
  update_face_to_face (self);
  if (open && panel != NULL)
    sg_panel_reveal (SG_PANEL (panel), self->more);
}

static void
on_timed_toggled (SgSetupEditor *self)
{
  GtkWidget *panel = gtk_widget_get_ancestor (GTK_WIDGET (self), SG_TYPE_PANEL);

  if (panel != NULL && gtk_switch_get_active (GTK_SWITCH (self->timed)))
    sg_panel_reveal (SG_PANEL (panel), self->timed_list);
}

/* Against the computer, the seats are among the further options. */
static void
update_computer (SgSetupEditor *self)
{
  gboolean is_table = sg_setup_is_table (self->setup);
  AdwBin *room = is_table ? self->table : self->folded_table;
  AdwBin *other = is_table ? self->folded_table : self->table;

  sg_action_set_choice (self->actions, "computer", !is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), !is_table);
  update_face_to_face (self);
  adw_bin_set_child (other, NULL);
  adw_bin_set_child (room, self->seats);
  gtk_widget_set_visible (GTK_WIDGET (other), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (room), TRUE);
}

static void
update_stones (SgSetupEditor *self)
{
  g_autofree char *length = sg_words_length (self->setup);

  sg_action_set_choice (self->actions, "stones", sg_setup_get_shared_stones (self->setup));
  for (guint n = SG_FEWEST_STONES; n <= SG_MOST_STONES; n++)
    {
      gboolean recommended =
          gtk_widget_get_visible (self->whole) && sg_setup_recommends (self->setup, n);
      g_autofree char *text = g_strconcat (digits[n], recommended ? " •" : NULL, NULL);
      g_autofree char *label = g_strdup_printf (
          recommended ? ngettext ("%u stone, recommended", "%u stones, recommended", n)
                      : ngettext ("%u stone", "%u stones", n),
          n);

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->stone_buttons[n]))),
                          text);
      sg_widget_set_label (self->stone_buttons[n], label);
    }
  gtk_label_set_text (self->length, length);
}

static void
update_side (SgSetupEditor *self, SgSide side)
{
  const SgPlayers *players = sg_setup_get_players (self->setup);
  gboolean seated = sg_setup_is_seated (self->setup, side);
  g_autofree char *name = sg_players_dup_label (players, side);
  /* Translators: %s is a player's name or colour. Attach no suffix to it. */
  g_autofree char *starts = g_strdup_printf (_("%s starts"), name);

  gtk_widget_set_visible (self->starter_buttons[side], seated);
  sg_stone_icon_set_colour (
      SG_STONE_ICON (gtk_button_get_child (GTK_BUTTON (self->starter_buttons[side]))),
      players->colours[side]);
  sg_widget_set_label (self->starter_buttons[side], starts);
}

static void
update (SgSetupEditor *self)
{
  sg_action_set_choice (self->actions, "pair",
                        sg_setup_is_seated (self->setup, SG_SIDE_SOUTH) ? SG_SIDE_EAST
                                                                        : SG_SIDE_NORTH);
  update_computer (self);
  update_stones (self);
  SG_FOREACH_SIDE (side)
    update_side (self, side);
}

/* A toggle that shows `child`, and has a fuller accessible name. */
static GtkWidget *
add_toggle (GtkBox *box, const char *action, guint choice, GtkWidget *child, const char *label)
{
  GtkWidget *button = sg_picture_button_new (action, g_variant_new_uint32 (choice), child, label);

  gtk_box_append (box, button);
  return button;
}

/* A picture above its word. */
static GtkWidget *
make_captioned (GtkWidget *picture, const char *caption)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, picture);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  return GTK_WIDGET (box);
}

static void
add_opponent (SgSetupEditor *self, gboolean computer, const char *icon_name, const char *label)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  add_toggle (self->opponents, "setup.computer", computer, make_captioned (icon, label), label);
}

static void
add_minutes (SgSetupEditor *self)
{
  static const guint choices[] = { 5, 10, 15, 20, 30 };

  /* Translators: no minutes on the clock. Keep it very short. */
  add_toggle (self->minutes, "setup.minutes", 0, gtk_label_new (C_("clock", "Off")),
              _("No Clock"));
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      guint n = choices[i];
      g_autofree char *number = g_strdup_printf ("%u", n);
      g_autofree char *label = g_strdup_printf (ngettext ("%u minute", "%u minutes", n), n);

      add_toggle (self->minutes, "setup.minutes", n, gtk_label_new (number), label);
    }
}

static void
add_property_action (SgSetupEditor *self, const char *name, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, self->setup, property);

  g_action_map_add_action (self->actions, G_ACTION (action));
}

static void
add_controls (SgSetupEditor *self)
{
  static const GActionEntry actions[] = {
    SG_CHOICE ("computer", on_computer),
    /* Two players choose their seats by a side that stays empty, but each pair has two such. */
    SG_CHOICE ("pair", on_pair),
    SG_CHOICE ("stones", on_stones),
  };

  self->actions = sg_widget_add_choices (GTK_WIDGET (self), "setup", actions,
                                         G_N_ELEMENTS (actions), self->setup);
  add_property_action (self, "players", "n-players");
  add_property_action (self, "empty", "empty-side");
  add_property_action (self, "first", "first");
  add_property_action (self, "minutes", "minutes");
  add_opponent (self, TRUE, "sg-computer-symbolic", _("With the Computer"));
  /* Translators: people play one another, without the computer. */
  add_opponent (self, FALSE, "sg-together-symbolic", _("Together"));
  gtk_box_append (self->pairs,
                  sg_choice_button_new ("setup.pair", g_variant_new_uint32 (SG_SIDE_EAST),
                                        _("South and North")));
  gtk_box_append (self->pairs,
                  sg_choice_button_new ("setup.pair", g_variant_new_uint32 (SG_SIDE_NORTH),
                                        _("West and East")));
  for (guint n = SG_FEWEST_PLAYERS; n <= SG_N_SIDES; n++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%u player", "%u players", n), n);

      add_toggle (self->player_counts, "setup.players", n, gtk_label_new (digits[n]), label);
    }
  for (guint n = SG_FEWEST_STONES; n <= SG_MOST_STONES; n++)
    self->stone_buttons[n] =
        add_toggle (self->stone_counts, "setup.stones", n, gtk_label_new (NULL), NULL);

  SG_FOREACH_SIDE (side)
    {
      /* Translators: %s is a side of the board, such as South. */
      g_autofree char *label = g_strdup_printf (_("%s stays empty"), sg_side_label (side));

      add_toggle (self->empty_sides, "setup.empty", side, gtk_label_new (sg_side_label (side)),
                  label);
      self->starter_buttons[side] = add_toggle (self->starters, "setup.first", side,
                                                sg_stone_icon_new (SG_COLOUR_BLUE), NULL);
      gtk_widget_set_hexpand (self->starter_buttons[side], TRUE);
    }
  /* Translators: chance decides who starts. */
  gtk_box_append (
      self->starters,
      sg_choice_button_new ("setup.first", g_variant_new_uint32 (SG_SIDE_NONE), _("By Lot")));
  add_minutes (self);
}

/* Shows one row of toggles in place of the whole. */
static void
show_section (SgSetupEditor *self, const char *section)
{
  const struct
  {
    const char *name;
    GtkBox *box;
  } rows[] = { { "players", self->player_counts },
               { "stones", self->stone_counts },
               { "first", self->starters } };

  gtk_widget_set_visible (self->whole, FALSE);
  if (g_str_equal (section, "seats"))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "large-swatches");
      gtk_box_append (GTK_BOX (self), sg_colour_choices_new (self->setup, SG_SIDE_SOUTH));
    }
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (section, rows[i].name))
      {
        g_autoptr (GtkWidget) row = g_object_ref (GTK_WIDGET (rows[i].box));

        gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row)), row);
        gtk_box_append (GTK_BOX (self), row);
      }
}

static gboolean
equals (GObject *self, guint a, guint b)
{
  return a == b;
}

static void
sg_setup_editor_class_init (SgSetupEditorClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD ("setup", sg_setup, SgSetupEditor, setup,
                                                            NULL) };

  sg_class_set_template (klass, "ui/panels/sg-setup-editor.ui");
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), equals);
  SG_BIND_CHILDREN (klass, SgSetupEditor, whole, opponents, picker, table, folded_table,
                    player_counts, pairs, empty_sides);
  SG_BIND_CHILDREN (klass, SgSetupEditor, stone_counts, length, points_hint, starters, more, fold,
                    folded);
  SG_BIND_CHILDREN (klass, SgSetupEditor, face_list, face_to_face, leave_room, timed_list, timed,
                    minutes);
}

static void
sg_setup_editor_init (SgSetupEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_widget_set_label (self->fold, _("More Options"));
  sg_signal_follow (self->fold, "toggled", on_fold_toggled, self);
  sg_signal_follow (self->timed, "notify::active", on_timed_toggled, self);
}

static SgSetupEditor *
make (SgSetup *setup)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  SgSetupEditor *self = g_object_new (SG_TYPE_SETUP_EDITOR, NULL);

  self->setup = sg_object_own (self, g_object_ref (setup));
  sg_object_refresh (self);
  add_controls (self);
  g_object_bind_property (setup, "has-free-points", self->points_hint, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (setup, "leave-room", self->leave_room, "active", both_ways);
  g_object_bind_property (setup, "timed", self->timed, "active", both_ways);
  sg_signal_follow (setup, "changed", update, self);
  return self;
}

GtkWidget *
sg_setup_editor_new (SgSetup *setup, SgSession *session)
{
  SgSetupEditor *self = make (setup);

  self->seats = sg_object_own (self, g_object_ref_sink (sg_seat_rows_new (session, setup, TRUE)));
  adw_bin_set_child (
      self->picker,
      sg_opponent_picker_new (setup, sg_player_get_standing (sg_session_get_player (session))));
  g_settings_bind (sg_session_get_settings (session), "face-to-face", self->face_to_face, "active",
                   G_SETTINGS_BIND_DEFAULT);
  update (self);
  /* A handicap from the last game is never out of sight. */
  if (!sg_setup_is_table (setup) && sg_setup_get_shared_stones (setup) == 0)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->fold), TRUE);
  return GTK_WIDGET (self);
}

GtkWidget *
sg_setup_editor_new_section (SgSetup *setup, const char *section)
{
  SgSetupEditor *self = make (setup);

  show_section (self, section);
  update (self);
  return GTK_WIDGET (self);
}
