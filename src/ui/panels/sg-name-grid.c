/* Players' pictures and names. */
#include "ui/panels/sg-name-grid.h"

#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "ui/widgets/sg-zoom.h"
#include "util/sg-text.h"

enum
{
  MOST_COLUMNS = 5,
  /* No less than a column asks for, at the usual size of text. */
  COLUMN_WIDTH = 200
};

struct _SgNameGrid
{
  AdwBin parent_instance;

  GtkGridView *view;
  GListStore *infos;
  SgId highlighted[SG_N_SIDES];
  guint most_columns;
};

G_DEFINE_FINAL_TYPE (SgNameGrid, sg_name_grid, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_activate (SgNameGrid *self, guint position)
{
  g_autoptr (SgPlayerInfo) info = g_list_model_get_item (G_LIST_MODEL (self->infos), position);

  if (info != NULL)
    g_signal_emit (self, chosen_signal, 0, sg_player_info_get_id (info));
}

static void
on_clicked (GtkListItem *item, GtkWidget *button)
{
  on_activate (SG_NAME_GRID (gtk_widget_get_ancestor (button, SG_TYPE_NAME_GRID)),
               gtk_list_item_get_position (item));
}

/* Without a least width, GTK would measure each name at one letter to a line, which is slow. */
static GtkWidget *
make_line (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                       "width-chars", 8, "max-width-chars", 13, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static gboolean
is_highlighted (SgNameGrid *self, SgPlayerInfo *info)
{
  SG_FOREACH_SIDE (side)
    if (self->highlighted[side] == sg_player_info_get_id (info))
      return TRUE;
  return FALSE;
}

static void
on_bind (SgNameGrid *self, GtkListItem *item)
{
  SgPlayerInfo *info = gtk_list_item_get_item (item);
  g_autofree char *whole = sg_player_info_dup_name (info);
  g_autofree char *name = sg_excerpt (whole);
  /* A tag's picture is there to be seen. */
  const char *note = sg_player_info_get_tag (info)->text;
  g_autofree char *label = sg_player_info_dup_label (info);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *portrait = sg_portrait_new (0);
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (info));
  gtk_box_append (GTK_BOX (card), portrait);
  gtk_box_append (GTK_BOX (card), sg_middle_new (GTK_WIDGET (lines)));
  gtk_box_append (lines, make_line (name, "name"));
  if (note != NULL && *note != '\0')
    gtk_box_append (lines, make_line (note, "note"));
  /* The keyboard stops at the grid's own item. */
  card = g_object_new (GTK_TYPE_BUTTON, "child", card, "focusable", FALSE, NULL);
  sg_widget_set_label (card, label);
  sg_widget_set_css_class (card, "highlighted", is_highlighted (self, info));
  sg_signal_follow (card, "clicked", on_clicked, item);
  gtk_list_item_set_child (item, card);
  sg_list_item_set_label (item, label);
}

static void
show (SgNameGrid *self, const GPtrArray *infos)
{
  g_list_store_splice (self->infos, 0, g_list_model_get_n_items (G_LIST_MODEL (self->infos)),
                       infos->pdata, infos->len);
  gtk_grid_view_set_max_columns (self->view, CLAMP (infos->len, 1, self->most_columns));
  sg_widget_set_css_class (GTK_WIDGET (self), "few", infos->len <= MOST_COLUMNS);
}

static gboolean
sg_name_grid_grab_focus (GtkWidget *widget)
{
  return sg_widget_holds_focus (widget)
         || gtk_widget_child_focus (GTK_WIDGET (SG_NAME_GRID (widget)->view), GTK_DIR_TAB_FORWARD);
}

/* A grid view asks for the height of a single column, whatever its width. */
static void
sg_name_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SgNameGrid *self = SG_NAME_GRID (widget);
  int n = (int) g_list_model_get_n_items (G_LIST_MODEL (self->infos));
  int n_columns = (int) gtk_grid_view_get_max_columns (self->view);
  int column_width = 0;
  int row_height = 0;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || n == 0)
    return;
  gtk_widget_measure (GTK_WIDGET (self->view), GTK_ORIENTATION_HORIZONTAL, -1, &column_width, NULL,
                      NULL, NULL);
  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->view)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      int height = 0;

      gtk_widget_measure (card, orientation, -1, NULL, &height, NULL, NULL);
      row_height = MAX (row_height, height);
    }
  if (for_size >= 0 && column_width > 0)
    n_columns = CLAMP (for_size / column_width, 1, n_columns);
  *natural = MAX (*minimum, row_height * ((n + n_columns - 1) / n_columns));
}

static void
sg_name_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
sg_name_grid_class_init (SgNameGridClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_name_grid_grab_focus;
  GTK_WIDGET_CLASS (klass)->measure = sg_name_grid_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sg_name_grid_size_allocate;
  GTK_WIDGET_CLASS (klass)->get_request_mode = sg_widget_height_for_width;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "names");
  chosen_signal = sg_signal_new ("chosen", SG_TYPE_NAME_GRID, G_TYPE_INT64);
}

static void
sg_name_grid_init (SgNameGrid *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->most_columns = MOST_COLUMNS;
  self->infos = sg_object_own (self, g_list_store_new (SG_TYPE_PLAYER_INFO));
  self->view = GTK_GRID_VIEW (gtk_grid_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->infos)))),
      factory));
  sg_widget_set_label (GTK_WIDGET (self->view), _("Players"));
  sg_signal_follow (factory, "bind", on_bind, self);
  sg_signal_follow (self->view, "activate", on_activate, self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-width", TRUE, NULL));
}

static void
show_roster (SgNameGrid *self, SgRoster *roster)
{
  g_autoptr (GPtrArray) infos = sg_roster_list (roster, "");

  if (*sg_roster_get_class (roster) != '\0')
    g_ptr_array_extend_and_steal (infos, sg_roster_list (roster, sg_roster_get_class (roster)));
  show (self, infos);
}

void
sg_name_grid_follow (SgNameGrid *self, SgRoster *roster, const SgId highlighted[SG_N_SIDES])
{
  SG_FOREACH_SIDE (side)
    self->highlighted[side] = highlighted[side];
  sg_signal_follow (roster, "changed", show_roster, self);
  show_roster (self, roster);
}

void
sg_name_grid_fit_into (SgNameGrid *self, int width)
{
  self->most_columns = (guint) CLAMP (width / (COLUMN_WIDTH * sg_zoom_get ()), 1, MOST_COLUMNS);
}
