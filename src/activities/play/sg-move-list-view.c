/* A game's moves. */
#include "activities/play/sg-move-list-view.h"

#include "activities/play/sg-move-item.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  MOST_COMMENT_LINES = 30
};

struct _SgMoveListView
{
  AdwBin parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;
  SgGameHistory *history;
};

G_DEFINE_FINAL_TYPE (SgMoveListView, sg_move_list_view, ADW_TYPE_BIN)

static void
append_label (GtkWidget *row, GObject *move, const char *property, gboolean expand)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", expand, NULL);

  g_object_bind_property (move, property, label, "label", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (label, property);
  gtk_box_append (GTK_BOX (row), label);
}

static GtkWidget *
make_move (GObject *move)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  SgColour colour = SG_COLOUR_BLUE;
  gboolean is_move = FALSE;
  gboolean annotated = FALSE;

  g_object_get (move, "is-move", &is_move, "colour", &colour, "annotated", &annotated, NULL);
  if (is_move)
    {
      append_label (row, move, "number", FALSE);
      gtk_box_append (GTK_BOX (row), sg_stone_icon_new (colour));
    }
  append_label (row, move, "run", TRUE);
  if (annotated)
    gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("sg-pin-symbolic"));
  if (is_move)
    append_label (row, move, "place", FALSE);
  gtk_widget_add_css_class (row, "move");
  return row;
}

static GtkWidget *
make_variation (SgMoveItem *move, guint index, const char *name)
{
  GtkWidget *button = gtk_button_new_with_label (name);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", sg_move_item_get_row (move),
                                    index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "moves.enter");
  return button;
}

/* GTK makes up to 200 rows at once, which a .ui file would slow down. */
static void
fill_row (GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  SgMoveItem *move = gtk_list_item_get_item (item);
  g_auto (GStrv) variations = sg_move_item_list_variations (move);
  g_autofree char *sentence = NULL;
  g_autofree char *comment = NULL;

  g_object_get (move, "sentence", &sentence, "comment", &comment, NULL);
  gtk_box_append (GTK_BOX (row), make_move (G_OBJECT (move)));
  if (comment != NULL)
    gtk_box_append (GTK_BOX (row),
                    g_object_new (GTK_TYPE_LABEL, "label", comment, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", MOST_COMMENT_LINES,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  for (guint i = 0; variations[i] != NULL; i++)
    gtk_box_append (GTK_BOX (row), make_variation (move, i, variations[i]));
  gtk_list_item_set_child (item, row);
  sg_list_item_set_label (item, sentence);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  fill_row (item);
  sg_signal_follow (gtk_list_item_get_item (item), "changed", fill_row, item);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_func (gtk_list_item_get_item (item), fill_row, item);
}

static void
on_enter (GSimpleAction *action, GVariant *which, gpointer self)
{
  guint number = 0;
  guint index = 0;

  g_variant_get (which, "(uu)", &number, &index);
  sg_game_history_enter_variation (SG_MOVE_LIST_VIEW (self)->history, number, index);
}

/* The arrow keys walk the moves. Tab goes through one move's variations, and then leaves the list,
 * which may be hundreds long. */
static gboolean
sg_move_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *list = SG_MOVE_LIST_VIEW (widget)->list;
  GtkWidget *row = gtk_widget_get_focus_child (list);

  if (sg_widget_holds_focus (widget))
    return row != NULL && gtk_widget_get_first_child (row) != NULL
           && (direction == GTK_DIR_TAB_FORWARD || gtk_widget_get_focus_child (row) != NULL)
           && gtk_widget_child_focus (gtk_widget_get_first_child (row), direction);
  for (row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if ((gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0
        && gtk_widget_grab_focus (row))
      return TRUE;
  return GTK_WIDGET_CLASS (sg_move_list_view_parent_class)->focus (widget, direction);
}

static void
on_selected (SgGameHistory *history, GParamSpec *pspec, GtkSingleSelection *selection)
{
  sg_game_history_jump (history, gtk_single_selection_get_selected (selection));
}

static void
scroll_to_selected (GtkWidget *widget)
{
  SgMoveListView *self = SG_MOVE_LIST_VIEW (widget);
  guint row = gtk_single_selection_get_selected (self->selection);

  if (row != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", row);
}

void
sg_move_list_view_select (SgMoveListView *self, guint row)
{
  gtk_single_selection_set_selected (self->selection, row);
  sg_widget_after_layout (GTK_WIDGET (self), scroll_to_selected);
}

static void
on_event (SgMoveListView *self, const SgEvent *event, SgController *controller)
{
  if (sg_event_is_new_position (event))
    sg_move_list_view_select (self, sg_game_get_cursor (sg_controller_get_game (controller)));
}

static void
sg_move_list_view_class_init (SgMoveListViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = sg_move_list_view_focus;
}

static void
sg_move_list_view_init (SgMoveListView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "min-content-height", 120, NULL);

  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  sg_widget_add_choices (GTK_WIDGET (self), "moves", &(GActionEntry){ "enter", on_enter, "(uu)" },
                         1, self);
  self->selection = gtk_single_selection_new (NULL);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_widget_add_css_class (self->list, "moves");
  sg_widget_set_label (self->list, _("Moves"));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->list);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

void
sg_move_list_view_follow (SgMoveListView *self, SgGameHistory *history)
{
  SgController *controller = sg_game_history_get_controller (history);

  self->history = history;
  g_object_bind_property (history, "moves", self->selection, "model", G_BINDING_SYNC_CREATE);
  on_event (self, &(SgEvent){ SG_EVENT_BEGAN }, controller);
  sg_signal_follow (controller, "event", on_event, self);
  sg_signal_follow (self->selection, "notify::selected", on_selected, history);
}

GtkSingleSelection *
sg_move_list_view_list_line (SgMoveListView *self, SgGame *line)
{
  g_autoptr (GListStore) rows = g_list_store_new (SG_TYPE_MOVE_ITEM);

  sg_move_items_update (rows, line);
  g_list_store_remove (rows, 0);
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
  return self->selection;
}
