/* A controller's moves. */
#include "ui/panels/sg-move-list-view.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-widgets.h"

struct _SgMoveListView
{
  AdwBin parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;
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

/* GTK makes up to 200 rows at once, which a .ui file would slow down. */
static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GObject *move = gtk_list_item_get_item (item);
  g_autofree char *sentence = NULL;
  SgColour colour = SG_COLOUR_BLUE;
  gboolean is_move = FALSE;

  g_object_get (move, "is-move", &is_move, "colour", &colour, "sentence", &sentence, NULL);
  if (is_move)
    {
      append_label (row, move, "number", FALSE);
      gtk_box_append (GTK_BOX (row), sg_stone_icon_new (colour));
    }
  append_label (row, move, "run", TRUE);
  if (is_move)
    append_label (row, move, "place", FALSE);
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
on_selected (SgController *controller, GParamSpec *pspec, GtkSingleSelection *selection)
{
  sg_controller_jump (controller, gtk_single_selection_get_selected (selection));
}

static void
scroll_to_selected (GtkWidget *widget)
{
  SgMoveListView *self = SG_MOVE_LIST_VIEW (widget);

  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
}

static void
on_event (SgMoveListView *self, const SgEvent *event, SgController *controller)
{
  if (!sg_event_is_new_position (event))
    return;
  gtk_single_selection_set_selected (self->selection,
                                     sg_game_get_cursor (sg_controller_get_game (controller)));
  sg_widget_after_layout (GTK_WIDGET (self), scroll_to_selected);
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
  self->selection = gtk_single_selection_new (NULL);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_widget_add_css_class (self->list, "moves");
  sg_widget_set_label (self->list, _("Moves"));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->list);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

void
sg_move_list_view_follow (SgMoveListView *self, SgController *controller)
{
  g_object_bind_property (controller, "moves", self->selection, "model", G_BINDING_SYNC_CREATE);
  on_event (self, &(SgEvent){ SG_EVENT_BEGAN }, controller);
  sg_signal_follow (controller, "event", on_event, self);
  sg_signal_follow (self->selection, "notify::selected", on_selected, controller);
}
