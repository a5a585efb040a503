/* A number, two names, a draw between them, and a button for the rest. */
#include "activities/tournament/sg-wall-table.h"

#include "activities/tournament/sg-tournament-dialogs.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  FIRST,
  DRAW,
  SECOND,
  N_CHOICES,
  /* A longer name takes a second line. */
  NAME_CHARS = 12
};

struct _SgWallTable
{
  GtkBox parent_instance;

  SgWall *wall;
  guint table;
  GtkLabel *number;
  GtkWidget *buttons[N_CHOICES];
  /* Of the two players: a mark for starting or for the result, and the name. */
  GtkLabel *marks[N_CHOICES];
  GtkLabel *names[N_CHOICES];
  GtkWidget *bye;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (SgWallTable, sg_wall_table, GTK_TYPE_BOX)

static void
on_chosen (SgWallTable *self, GtkWidget *button)
{
  for (guint i = 0; i < N_CHOICES; i++)
    if (button == self->buttons[i])
      sg_wall_set_result (self->wall, self->table, SG_PAIR_FIRST_WON + i);
}

static void
on_more (SgWallTable *self)
{
  sg_ask_about_table (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->wall,
                      self->table);
}

static void
set_chosen (GtkWidget *button, gboolean chosen)
{
  sg_widget_set_css_class (button, "chosen", chosen);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED, chosen, -1);
}

static void
show_player (SgWallTable *self, const SgPair *pair, guint side)
{
  SgPairResult own_absence = side == FIRST ? SG_PAIR_FIRST_ABSENT : SG_PAIR_SECOND_ABSENT;
  gboolean is_absent = pair->result == own_absence || pair->result == SG_PAIR_BOTH_ABSENT;
  gboolean has_won = pair->result == SG_PAIR_FIRST_WON + side
                     || (pair->result >= SG_PAIR_FIRST_ABSENT && !is_absent);
  gboolean starts = side == FIRST && pair->result == SG_PAIR_OPEN;
  g_autofree char *name = sg_open_tournament_dup_name (sg_wall_get_tournament (self->wall),
                                                       side == FIRST ? pair->first : pair->second);
  /* Translators: the button that makes a player the winner. Attach no suffix to the name. */
  g_autofree char *label = g_strdup_printf (_("Table %1$u: %2$s wins"), self->table + 1, name);
  const char *state = is_absent ? _("Absent") : "";
  const char *mark = starts ? "●" : "";

  gtk_label_set_label (self->names[side], name);
  gtk_label_set_label (self->marks[side], has_won ? "✓" : mark);
  set_chosen (self->buttons[side], has_won);
  sg_widget_set_css_class (self->buttons[side], "absent", is_absent);
  sg_widget_set_label (self->buttons[side], label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[side]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  starts ? _("Starts the Game") : state, -1);
}

void
sg_wall_table_update (SgWallTable *self)
{
  const SgPair *pair = &sg_wall_get_pairing (self->wall)->pairs[self->table];
  gboolean is_bye = sg_pair_is_bye (pair);
  g_autofree char *number = g_strdup_printf ("%u", self->table + 1);
  g_autofree char *name =
      sg_open_tournament_dup_name (sg_wall_get_tournament (self->wall), pair->first);
  /* Translators: %s is the player who has no opponent. Attach no suffix to it. */
  g_autofree char *bye = g_strdup_printf (_("%s has no game this round, and gets 1 point."), name);
  g_autofree char *draw = g_strdup_printf (_("Table %u: a draw"), self->table + 1);
  g_autofree char *more = g_strdup_printf (_("Table %u: more"), self->table + 1);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, is_bye == (child == self->bye));
  if (is_bye)
    {
      gtk_label_set_label (GTK_LABEL (self->bye), bye);
      return;
    }
  gtk_label_set_label (self->number, number);
  show_player (self, pair, FIRST);
  show_player (self, pair, SECOND);
  set_chosen (self->buttons[DRAW], pair->result == SG_PAIR_DRAWN);
  sg_widget_set_label (self->buttons[DRAW], draw);
  if (pair->game != 0)
    gtk_button_set_icon_name (GTK_BUTTON (self->more), "sg-computer-symbolic");
  else
    gtk_button_set_label (GTK_BUTTON (self->more), "⋮");
  sg_unlabel_icons (self->more);
  sg_widget_set_label (self->more, more);
}

static GtkWidget *
make_text (int n_chars, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3,
                       "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", n_chars, "xalign", 0.0,
                       "hexpand", TRUE, "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
make_choice (SgWallTable *self, guint choice)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "hexpand", choice != DRAW, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_widget_add_css_class (button, choice == DRAW ? "draw" : "entrant");
  self->marks[choice] =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "mark", NULL }, "visible",
                    choice != DRAW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->names[choice] =
      GTK_LABEL (choice == DRAW ? gtk_label_new ("½") : make_text (NAME_CHARS, "name"));
  gtk_widget_set_halign (GTK_WIDGET (box), choice == DRAW ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_box_append (box, GTK_WIDGET (self->marks[choice]));
  gtk_box_append (box, GTK_WIDGET (self->names[choice]));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
  sg_signal_follow (button, "clicked", on_chosen, self);
  return button;
}

static void
sg_wall_table_class_init (SgWallTableClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "wall-table");
}

/* The draw stands in the middle, however long the names are. */
static void
sg_wall_table_init (SgWallTable *self)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  self->number =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "number", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->number));
  for (guint i = 0; i < N_CHOICES; i++)
    gtk_box_append (GTK_BOX (self), self->buttons[i] = make_choice (self, i));
  gtk_size_group_add_widget (names, self->buttons[FIRST]);
  gtk_size_group_add_widget (names, self->buttons[SECOND]);
  self->more =
      g_object_new (GTK_TYPE_BUTTON, "css-classes", (const char *[]){ "flat", "more", NULL }, NULL);
  sg_signal_follow (self->more, "clicked", on_more, self);
  gtk_box_append (GTK_BOX (self), self->more);
  self->bye = make_text (2 * NAME_CHARS, "bye");
  gtk_box_append (GTK_BOX (self), self->bye);
}

GtkWidget *
sg_wall_table_new (SgWall *wall, guint table)
{
  SgWallTable *self = g_object_new (SG_TYPE_WALL_TABLE, NULL);

  self->wall = sg_object_own (self, g_object_ref (wall));
  self->table = table;
  return GTK_WIDGET (self);
}
