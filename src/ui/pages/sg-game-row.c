/* A row of the Games page. GTK makes up to 200 at once, which a .ui file would slow down. */
#include "ui/pages/sg-game-row.h"

#include "ui/board/sg-board-picture.h"
#include "ui/widgets/sg-widgets.h"

static const char *const lines[] = { "name", "players", "state", "date" };

struct _SgGameRow
{
  GtkBox parent_instance;

  GtkWidget *open;
  SgBoardPicture *picture;
  GtkWidget *labels[G_N_ELEMENTS (lines)];
  GtkWidget *review;
  GtkWidget *rename;
  GtkWidget *delete;
};

G_DEFINE_FINAL_TYPE (SgGameRow, sg_game_row, GTK_TYPE_BOX)

static void
sg_game_row_class_init (SgGameRowClass *klass)
{
}

static GtkWidget *
add_button (SgGameRow *self, const char *icon_name, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", label,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  sg_widget_set_label (button, label);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
sg_game_row_init (SgGameRow *self)
{
  GtkWidget *summary = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->picture = g_object_new (SG_TYPE_BOARD_PICTURE, NULL);
  gtk_box_append (GTK_BOX (summary), GTK_WIDGET (self->picture));
  gtk_box_append (GTK_BOX (summary), column);
  self->open = g_object_new (GTK_TYPE_BUTTON, "child", summary, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (self->open, "summary");
  gtk_box_append (GTK_BOX (self), self->open);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      self->labels[i] =
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_widget_add_css_class (self->labels[i], lines[i]);
      gtk_box_append (GTK_BOX (column), self->labels[i]);
    }
  self->review = add_button (self, "sg-review-symbolic", _("Review Game"));
  self->rename = add_button (self, "document-edit-symbolic", _("Rename Game"));
  self->delete = add_button (self, "user-trash-symbolic", _("Delete Game"));
}

static void
aim (GtkWidget *button, const char *action, SgKeptGame *game)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", sg_kept_game_get_number (game));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

void
sg_game_row_show (SgGameRow *self, SgKeptGame *game)
{
  g_autofree char *sentence = NULL;

  g_object_get (game, "sentence", &sentence, NULL);
  sg_widget_set_label (self->open, sentence);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = NULL;

      g_object_get (game, lines[i], &text, NULL);
      gtk_label_set_text (GTK_LABEL (self->labels[i]), text);
      gtk_widget_set_visible (self->labels[i], text != NULL);
    }
  sg_board_picture_set (self->picture, sg_kept_game_get_position (game),
                        sg_kept_game_get_players (game)->colours);
  aim (self->open, "win.take-up", game);
  aim (self->review, "games.review", game);
  aim (self->rename, "games.rename", game);
  aim (self->delete, "win.delete-kept", game);
}
