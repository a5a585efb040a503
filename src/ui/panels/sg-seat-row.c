/* One seat's choices in a setup. */
#include "ui/panels/sg-seat-row.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/panels/sg-colour-choices.h"
#include "ui/panels/sg-seat-picker.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

struct _SgSeatRow
{
  GtkBox parent_instance;

  GtkMenuButton *colour;
  SgStoneIcon *stone;
  GtkEditable *name;
  GtkLabel *tag;
  GtkLabel *animal;
  GtkMenuButton *stones;
  GtkLabel *count;
  GtkWidget *language_room;
  GtkButton *language;

  SgSetup *setup;
  SgSide side;
  GActionMap *actions;
  /* The row and the setup are changing each other. */
  gboolean typing;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SgSeatRow, sg_seat_row, GTK_TYPE_BOX)

static const char *
get_language (SgSeatRow *self)
{
  return sg_language_resolve (sg_setup_get_players (self->setup)->languages[self->side]);
}

G_GNUC_PRINTF (2, 3)
static void
name_cell (gpointer cell, const char *format, ...)
{
  g_autofree char *label = NULL;
  va_list values;

  va_start (values, format);
  label = g_strdup_vprintf (format, values);
  va_end (values);
  sg_widget_set_label (cell, label);
  /* It is the toggle inside that takes the focus. */
  if (GTK_IS_MENU_BUTTON (cell))
    sg_widget_set_label (gtk_widget_get_first_child (cell), label);
}

static void
name_cells (SgSeatRow *self)
{
  const char *side = sg_side_label (self->side);
  guint n_stones = sg_setup_get_side_stones (self->setup, self->side);

  /* Translators: in these four, the first %s is a side of the board, such as South. */
  name_cell (self->colour, _("%s, colour: %s"), side,
             sg_colour_label (sg_setup_get_players (self->setup)->colours[self->side]));
  name_cell (self->name, _("%s: name"), side);
  name_cell (self->stones, ngettext ("%s: %u stone", "%s: %u stones", n_stones), side, n_stones);
  name_cell (self->language, _("%s, language: %s"), side,
             sg_language_get_name (get_language (self)));
}

static char *
name_count (guint n)
{
  return g_strdup_printf (ngettext ("%u stone", "%u stones", n), n);
}

static void
update (SgSeatRow *self)
{
  const SgPlayers *players = sg_setup_get_players (self->setup);
  const char *name = players->names[self->side] != NULL ? players->names[self->side] : "";
  const char *tag = players->tags[self->side].text;
  guint rung = players->rungs[self->side];
  guint n_stones = sg_setup_get_side_stones (self->setup, self->side);
  g_autofree char *count = name_count (n_stones);

  self->updating = TRUE;
  if (!self->typing && !g_str_equal (name, gtk_editable_get_text (self->name)))
    gtk_editable_set_text (self->name, name);
  self->updating = FALSE;
  sg_action_set_choice (self->actions, "stones", n_stones);
  gtk_label_set_text (self->count, count);
  /* The seat's button shows the picture. */
  gtk_label_set_text (self->tag, tag != NULL ? tag : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tag), tag != NULL);
  sg_stone_icon_set_colour (self->stone, players->colours[self->side]);
  gtk_label_set_text (self->animal, rung > 0 ? sg_rung_label (rung) : "");
  gtk_button_set_label (self->language, sg_language_get_name (get_language (self)));
  gtk_widget_set_visible (GTK_WIDGET (self), sg_setup_is_seated (self->setup, self->side));
  gtk_widget_set_visible (GTK_WIDGET (self->name), rung == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->animal), rung > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->language), rung == 0);
  gtk_widget_set_visible (self->language_room, sg_setup_is_table (self->setup));
  name_cells (self);
}

static void
on_name_changed (SgSeatRow *self)
{
  if (self->updating)
    return;
  self->typing = TRUE;
  sg_setup_set_name (self->setup, self->side, gtk_editable_get_text (self->name));
  self->typing = FALSE;
}

/* Enter goes on to the next name. */
static void
on_name_entered (SgSeatRow *self)
{
  for (GtkWidget *row = gtk_widget_get_next_sibling (GTK_WIDGET (self)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_is_visible (GTK_WIDGET (SG_SEAT_ROW (row)->name)))
      {
        gtk_widget_grab_focus (GTK_WIDGET (SG_SEAT_ROW (row)->name));
        return;
      }
}

static void
on_stones (GSimpleAction *action, GVariant *count, gpointer data)
{
  SgSeatRow *self = data;

  gtk_menu_button_popdown (self->stones);
  sg_setup_set_side_stones (self->setup, self->side, g_variant_get_uint32 (count));
}

static void
offer_counts (GtkMenuButton *button, gpointer data)
{
  GtkWidget *box;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  gtk_widget_add_css_class (box, "choices");
  for (guint n = SG_FEWEST_STONES; n <= SG_MOST_STONES; n++)
    {
      g_autofree char *label = name_count (n);

      gtk_box_append (GTK_BOX (box),
                      sg_choice_button_new ("row.stones", g_variant_new_uint32 (n), label));
    }
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
}

/* Each tap gives the next. */
static void
on_language (SgSeatRow *self)
{
  const char *const *code = sg_language_list ();

  while (!g_str_equal (*code, get_language (self)))
    code++;
  sg_setup_set_language (self->setup, self->side, code[1] != NULL ? code[1] : *sg_language_list ());
}

static void
offer_colours (GtkMenuButton *button, gpointer data)
{
  SgSeatRow *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (
        button, g_object_new (GTK_TYPE_POPOVER, "child",
                              sg_colour_choices_new (self->setup, self->side), NULL));
}

static void
sg_seat_row_class_init (SgSeatRowClass *klass)
{
  g_type_ensure (SG_TYPE_STONE_ICON);
  sg_class_set_template (klass, "ui/panels/sg-seat-row.ui");
  SG_BIND_CHILDREN (klass, SgSeatRow, colour, stone, name, tag, animal);
  SG_BIND_CHILDREN (klass, SgSeatRow, stones, count, language_room, language);
}

static void
sg_seat_row_init (SgSeatRow *self)
{
  static const GActionEntry action = SG_CHOICE ("stones", on_stones);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = sg_widget_add_choices (GTK_WIDGET (self), "row", &action, 1, self);
  gtk_menu_button_set_create_popup_func (self->stones, offer_counts, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->colour, offer_colours, self, NULL);
  sg_signal_follow (self->name, "changed", on_name_changed, self);
  sg_signal_follow (self->name, "activate", on_name_entered, self);
  sg_signal_follow (self->language, "clicked", on_language, self);
}

GtkWidget *
sg_seat_rows_new (SgSession *session, SgSetup *setup, gboolean with_stones)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  SG_FOREACH_SIDE (side)
    {
      SgSeatRow *self = g_object_new (SG_TYPE_SEAT_ROW, NULL);

      self->setup = sg_object_own (self, g_object_ref (setup));
      self->side = side;
      gtk_box_insert_child_after (GTK_BOX (self), sg_seat_picker_new (session, setup, side),
                                  GTK_WIDGET (self->colour));
      gtk_widget_set_visible (GTK_WIDGET (self->stones), with_stones);
      sg_signal_follow (setup, "changed", update, self);
      update (self);
      gtk_box_append (GTK_BOX (rows), GTK_WIDGET (self));
    }
  return rows;
}
