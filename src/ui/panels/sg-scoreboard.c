/* A row for each player, with how many of their stones have finished. */
#include "ui/panels/sg-scoreboard.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-widgets.h"

typedef struct
{
  GtkWidget *box;
  GtkWidget *stone;
  GtkWidget *name;
  GtkWidget *level;
  GtkWidget *pips[SG_POINTS_PER_SIDE];
  GtkWidget *count;
} Row;

struct _SgScoreboard
{
  GtkBox parent_instance;

  Row rows[SG_N_SIDES];
};

G_DEFINE_FINAL_TYPE (SgScoreboard, sg_scoreboard, GTK_TYPE_BOX)

static GtkWidget *
add (const Row *row, GtkWidget *child, const char *css_class)
{
  gtk_widget_add_css_class (child, css_class);
  gtk_box_append (GTK_BOX (row->box), child);
  return child;
}

static void
sg_scoreboard_class_init (SgScoreboardClass *klass)
{
}

static void
sg_scoreboard_init (SgScoreboard *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "scoreboard");

  SG_FOREACH_SIDE (side)
    {
      Row *row = &self->rows[side];

      row->box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_GROUP, NULL);
      row->stone = add (row, sg_stone_icon_new (SG_COLOUR_BLUE), "small");
      row->name = add (row,
                       g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL),
                       "name");
      row->level = add (row, gtk_label_new (NULL), "level");
      for (guint i = 0; i < SG_POINTS_PER_SIDE; i++)
        {
          row->pips[i] = sg_pip_new ();
          gtk_box_append (GTK_BOX (row->box), row->pips[i]);
        }
      row->count = add (row, gtk_label_new (NULL), "numeric");
      gtk_box_append (GTK_BOX (self), row->box);
    }
}

static void
update_row (const Row *row, SgGame *game, SgSide side)
{
  const SgPosition *position = sg_game_get_position (game);
  guint n_stones = sg_spots_count (position->stones[side]);
  guint n_finished = n_stones - sg_spots_count (sg_position_runners (position, side));
  g_autofree char *name = sg_players_dup_label (sg_game_get_players (game), side);
  g_autofree char *count = g_strdup_printf ("%u/%u", n_finished, n_stones);
  /* Translators: a player's name or colour, how many stones have finished, and how many there are.
   */
  g_autofree char *label = g_strdup_printf (
      ngettext ("%s: %u of %u stone finished", "%s: %u of %u stones finished", n_stones), name,
      n_finished, n_stones);
  guint level = sg_game_get_players (game)->levels[side];
  /* Translators: %u is the level, from 1 to 5. */
  g_autofree char *computer = level > 0 ? g_strdup_printf (_("Computer %u"), level) : NULL;
  SgSide marked = sg_game_get_status (game) == SG_STATUS_PLAYING ? position->mover
                                                                 : sg_position_winner (position);

  gtk_widget_set_visible (row->box, n_stones > 0);
  sg_widget_set_label (row->box, label);
  sg_widget_set_css_class (row->box, "marked", side == marked);
  sg_stone_icon_set_colour (SG_STONE_ICON (row->stone), sg_game_get_players (game)->colours[side]);
  gtk_label_set_text (GTK_LABEL (row->name), name);
  gtk_label_set_text (GTK_LABEL (row->count), count);
  sg_label_show_text (GTK_LABEL (row->level), computer);
  for (guint i = 0; i < SG_POINTS_PER_SIDE; i++)
    {
      gtk_widget_set_visible (row->pips[i], i < n_stones);
      sg_widget_set_css_class (row->pips[i], "filled", i < n_finished);
    }
}

void
sg_scoreboard_update (SgScoreboard *self, SgGame *game)
{
  SG_FOREACH_SIDE (side)
    update_row (&self->rows[side], game, side);
}
