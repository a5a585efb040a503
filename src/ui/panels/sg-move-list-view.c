/* The game's moves. Row 0 is the start, and row n the position after move n. */
#include "ui/panels/sg-move-list-view.h"

#include "engine/sg-notation.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

struct _SgMoveListView
{
  AdwBin parent_instance;

  GtkWidget *list;
  /* Empty strings: rows are filled from the game, by their position. */
  GtkStringList *rows;
  GtkSingleSelection *selection;
  SgGame *game;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (SgMoveListView, sg_move_list_view, ADW_TYPE_BIN)

static char *
describe_run (SgMove move)
{
  if (sg_move_is_pass (move))
    return g_strdup (C_("move", "Pass"));
  return g_strdup_printf ("%s → %s", sg_spot_name (move.from), sg_spot_name (move.to));
}

static void
append_label (GtkWidget *row, const char *text, const char *css_class, gboolean expand)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", expand, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (row), label);
}

static void
fill_row (GtkWidget *row, SgGame *game, guint index)
{
  SgMove move = sg_game_get_move (game, index);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *run = describe_run (move);

  append_label (row, number, "number", FALSE);
  gtk_box_append (
      GTK_BOX (row),
      sg_stone_icon_new (
          sg_game_get_players (game)->colours[sg_game_get_position_at (game, index)->mover]));
  append_label (row, run, "run", TRUE);
  if (!sg_move_is_pass (move))
    {
      g_autofree char *place = g_strdup_printf (_("octagon %d"), move.place + 1);

      append_label (row, place, "place", FALSE);
    }
}

static void
on_bind (SgMoveListView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  guint position = gtk_list_item_get_position (item);
  g_autofree char *sentence =
      position > 0 ? sg_words_move (self->game, position - 1) : g_strdup (_("Start of the game"));

  if (position > 0)
    fill_row (row, self->game, position - 1);
  else
    append_label (row, sentence, "run", TRUE);
  gtk_list_item_set_child (item, row);
  /* It is the list's own wrapper that takes the focus. */
  sg_widget_set_label (gtk_widget_get_parent (row) != NULL ? gtk_widget_get_parent (row) : row,
                       sentence);
}

/* The arrow keys walk the moves. Tab leaves the list, which may be hundreds long. */
static gboolean
sg_move_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !sg_widget_holds_focus (widget)
         && GTK_WIDGET_CLASS (sg_move_list_view_parent_class)->focus (widget, direction);
}

static void
on_selected (SgMoveListView *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (!self->syncing && selected != GTK_INVALID_LIST_POSITION)
    sg_game_set_cursor (self->game, selected);
}

static void
scroll_to_cursor (GtkWidget *widget)
{
  SgMoveListView *self = SG_MOVE_LIST_VIEW (widget);

  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                              sg_game_get_cursor (self->game));
}

/* Makes the rows from `first` on anew. */
static void
replace_rows (SgMoveListView *self, guint first)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint n_new = sg_game_get_n_moves (self->game) + 1 - first;
  g_autofree const char **blanks = g_new0 (const char *, n_new + 1);

  for (guint i = 0; i < n_new; i++)
    blanks[i] = "";
  self->syncing = TRUE;
  gtk_string_list_splice (self->rows, first, n_old - first, blanks);
  self->syncing = FALSE;
}

static void
on_moved (SgMoveListView *self)
{
  replace_rows (self, sg_game_get_cursor (self->game));
}

static void
on_changed (SgMoveListView *self)
{
  self->syncing = TRUE;
  gtk_single_selection_set_selected (self->selection, sg_game_get_cursor (self->game));
  self->syncing = FALSE;
  sg_widget_after_layout (GTK_WIDGET (self), scroll_to_cursor);
}

static void
forget_game (SgMoveListView *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
}

static void
sg_move_list_view_dispose (GObject *object)
{
  SG_MOVE_LIST_VIEW (object)->syncing = TRUE;
  G_OBJECT_CLASS (sg_move_list_view_parent_class)->dispose (object);
  forget_game (SG_MOVE_LIST_VIEW (object));
}

static void
sg_move_list_view_class_init (SgMoveListViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_move_list_view_dispose;
  GTK_WIDGET_CLASS (klass)->focus = sg_move_list_view_focus;
}

static void
sg_move_list_view_init (SgMoveListView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "min-content-height", 120, NULL);

  sg_signal_follow (factory, "bind", on_bind, self);
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  sg_signal_follow (self->selection, "notify::selected", on_selected, self);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_widget_add_css_class (self->list, "moves");
  sg_widget_set_label (self->list, _("Moves"));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->list);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

void
sg_move_list_view_set_game (SgMoveListView *self, SgGame *game)
{
  forget_game (self);
  self->game = g_object_ref (game);
  sg_signal_follow (game, "moved", on_moved, self);
  sg_signal_follow (game, "changed", on_changed, self);
  replace_rows (self, 0);
  on_changed (self);
}
