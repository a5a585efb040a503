/* A row of the Games page. GTK keeps 200 of them, and each costs 100 KB when it is filled, so a row
 * has its widgets only while it is in view. */
#include "activities/games/sg-game-row.h"

#include "ui/board/sg-board-picture.h"
#include "ui/board/sg-portrait.h"
#include "ui/widgets/sg-widgets.h"

struct _SgGameRow
{
  AdwBin parent_instance;

  SgKeptGame *game;
  guint sync_source;
};

G_DEFINE_FINAL_TYPE (SgGameRow, sg_game_row, ADW_TYPE_BIN)

static void
add_line (GtkWidget *column, SgKeptGame *game, const char *property)
{
  g_autofree char *text = NULL;
  GtkWidget *label;

  g_object_get (game, property, &text, NULL);
  if (text == NULL)
    return;
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "width-chars", 8, NULL);
  gtk_widget_add_css_class (label, property);
  gtk_box_append (GTK_BOX (column), label);
}

/* The board, with the strongest of the computer's players at its corner. */
static GtkWidget *
make_picture (SgKeptGame *game)
{
  const SgPosition *position = &sg_kept_game_get_summary (game)->position;
  const SgPlayers *players = &sg_kept_game_get_summary (game)->players;
  GtkWidget *overlay =
      g_object_new (GTK_TYPE_OVERLAY, "child", sg_board_picture_new (position, players->colours),
                    "valign", GTK_ALIGN_CENTER, NULL);
  guint rung = 0;

  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0)
      rung = MAX (rung, players->rungs[side]);
  if (rung > 0)
    gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                             g_object_new (SG_TYPE_PORTRAIT, "rung", rung, "halign", GTK_ALIGN_END,
                                           "valign", GTK_ALIGN_END, NULL));
  return overlay;
}

static GtkWidget *
make_summary (SgKeptGame *game)
{
  GtkWidget *summary = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (summary), make_picture (game));
  gtk_box_append (GTK_BOX (summary), sg_middle_new (column));
  add_line (column, game, "name");
  add_line (column, game, "players");
  add_line (column, game, "state");
  add_line (column, game, "date");
  return g_object_new (GTK_TYPE_BUTTON, "child", summary, "css-classes",
                       (const char *[]){ "summary", NULL }, NULL);
}

static void
add_button (SgGameRow *self, GtkWidget *button, const char *action, const char *label)
{
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  if (gtk_button_get_icon_name (GTK_BUTTON (button)) != NULL)
    gtk_widget_set_tooltip_text (button, label);
  sg_widget_set_label (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u",
                                    sg_kept_game_get_number (self->game));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), button);
}

static void
fill (SgGameRow *self)
{
  g_autofree char *sentence = NULL;

  g_object_get (self->game, "sentence", &sentence, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, -1);
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  add_button (self, make_summary (self->game), "win.take-up", sentence);
  add_button (self, gtk_button_new_from_icon_name ("sg-review-symbolic"), "games.review",
              _("Review Game"));
  add_button (self, gtk_button_new_from_icon_name ("document-edit-symbolic"), "games.rename",
              _("Rename Game"));
  add_button (self, gtk_button_new_from_icon_name ("user-trash-symbolic"), "win.delete-kept",
              _("Delete Game"));
}

static gboolean
on_sync_due (gpointer data)
{
  SgGameRow *self = data;
  gboolean wanted = gtk_widget_get_mapped (data) || sg_widget_holds_focus (data);
  gboolean filled = adw_bin_get_child (data) != NULL;

  self->sync_source = 0;
  if (wanted && !filled && self->game != NULL)
    fill (self);
  else if (!wanted && filled)
    {
      /* The rows below must not move. */
      gtk_widget_set_size_request (data, -1, gtk_widget_get_height (data));
      adw_bin_set_child (data, NULL);
    }
  return G_SOURCE_REMOVE;
}

/* A list shows and hides its rows as it lays them out, when no widget may be added. */
static void
sync_soon (SgGameRow *self)
{
  if (self->sync_source == 0)
    self->sync_source = g_idle_add_full (G_PRIORITY_HIGH, on_sync_due, self, NULL);
}

static void
on_unmap (SgGameRow *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    sync_soon (self);
}

/* A new row is mapped until it is first laid out, but only one in view is drawn. */
static void
sg_game_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (adw_bin_get_child (ADW_BIN (widget)) == NULL)
    sync_soon (SG_GAME_ROW (widget));
  GTK_WIDGET_CLASS (sg_game_row_parent_class)->snapshot (widget, snapshot);
}

static void
sg_game_row_dispose (GObject *object)
{
  g_clear_handle_id (&SG_GAME_ROW (object)->sync_source, g_source_remove);
  g_clear_object (&SG_GAME_ROW (object)->game);
  G_OBJECT_CLASS (sg_game_row_parent_class)->dispose (object);
}

static void
sg_game_row_class_init (SgGameRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_game_row_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = sg_game_row_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "game-row");
}

static void
sg_game_row_init (SgGameRow *self)
{
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

void
sg_game_row_show (SgGameRow *self, SgKeptGame *game)
{
  if (!g_set_object (&self->game, game))
    return;
  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    fill (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
