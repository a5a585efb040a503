/* A class list's table. The style sheet gives the cells their widths, which keeps the columns in
 * line. A change updates the rows in place, so that the focus stays. */
#include "activities/classes/sg-list-view.h"

#include "activities/classes/sg-enrolment-words.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

#define COLUMN_KEY "sg-column"

enum
{
  /* Beyond these, only columns that are used are shown. */
  MOST_SHOWN = 24,
  /* A list view builds some 200 rows, which all at once would hold up a frame. */
  ROWS_AT_A_TIME = 8,
  ROWS_BUILT = 256
};

struct _SgListView
{
  AdwBin parent_instance;

  SgEnrolment *enrolment;
  GtkBox *head;
  GtkWidget *rows;
  /* One blank string for each item. */
  GtkStringList *blanks;
  /* The drop-down of each column that is shown, and the GtkListItems that are bound. */
  GPtrArray *choosers;
  GPtrArray *bound;
  guint fill_source;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SgListView, sg_list_view, ADW_TYPE_BIN)

static guint chosen_signal;

static guint
get_column (SgListView *self, guint shown)
{
  return GPOINTER_TO_UINT (g_object_get_data (self->choosers->pdata[shown], COLUMN_KEY));
}

static SgRole
get_role (SgListView *self, guint shown)
{
  return sg_class_list_get_column (sg_enrolment_get_list (self->enrolment),
                                   get_column (self, shown))
      ->role;
}

/* NULL for someone who is no longer listed. */
static const GPtrArray *
get_cells (SgListView *self, guint index)
{
  const SgSheet *sheet = sg_class_list_get_sheet (sg_enrolment_get_list (self->enrolment));

  return index < sheet->rows->len ? sg_sheet_get_row (sheet, index)->cells : NULL;
}

/* Rows */

static gboolean
is_kept (const SgEnrolmentItem *item)
{
  return item->fate != SG_FATE_LEFT_OUT && item->fate <= SG_FATE_UNLISTED;
}

/* It asks for no width of its own. */
static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static char *
join_cells (const GPtrArray *cells)
{
  g_autofree char *joined = sg_cells_join (cells);
  g_autoptr (GString) text = g_string_new (joined);

  g_string_replace (text, "\n", " · ", 0);
  return sg_isolate (text->str);
}

static void
update_row (SgListView *self, GtkListItem *row)
{
  guint index = gtk_list_item_get_position (row);
  const SgEnrolmentItem *item = sg_enrolment_get_item (self->enrolment, index);
  gboolean in_doubt = item->entry.row != NULL && item->entry.row->doubt != SG_DOUBT_NONE;
  GtkWidget *box = gtk_list_item_get_child (row);
  GtkWidget *tick = gtk_widget_get_first_child (box);
  GtkWidget *button = gtk_widget_get_next_sibling (tick);
  GtkWidget *lines = gtk_button_get_child (GTK_BUTTON (button));
  gboolean is_named = item->fate != SG_FATE_LEFT_OUT || in_doubt;
  g_autofree char *name = sg_excerpt (item->name);
  g_autofree char *fate = sg_enrolment_item_dup_fate (item);
  g_autofree char *number = sg_excerpt (is_named ? item->number : "");
  g_autofree char *note =
      g_strconcat (number, *number != '\0' && *fate != '\0' ? " · " : "", fate, NULL);
  g_autofree char *whole =
      is_named ? g_strconcat (name, ", ", note, NULL) : join_cells (get_cells (self, index));
  /* Translators: %s is a row of a class list. */
  g_autofree char *editing = g_strdup_printf (_("Edit %s"), whole);
  GtkWidget *cell = gtk_widget_get_next_sibling (button);

  self->updating = TRUE;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), is_kept (item));
  self->updating = FALSE;
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), is_named ? name : "");
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (lines)),
                      is_named ? note : _("Left out"));
  gtk_widget_set_visible (gtk_widget_get_first_child (lines), is_named);
  gtk_widget_set_can_target (button, item->entry.row != NULL);
  gtk_widget_set_focusable (button, item->entry.row != NULL);
  sg_widget_set_label (tick, whole);
  sg_widget_set_label (button, item->entry.row != NULL ? editing : whole);
  sg_list_item_set_label (row, whole);
  sg_widget_set_css_class (box, "out", item->fate == SG_FATE_LEFT_OUT && !in_doubt);
  sg_widget_set_css_class (box, "trouble",
                           in_doubt || item->entry.is_guess || item->fate > SG_FATE_UNLISTED);
  sg_widget_set_css_class (box, "changes",
                           !item->entry.is_guess
                               && (item->fate == SG_FATE_NEW || item->fate == SG_FATE_MOVES
                                   || item->fate == SG_FATE_JOINS));
  for (guint i = 0; cell != NULL && gtk_widget_has_css_class (cell, "cell");
       i++, cell = gtk_widget_get_next_sibling (cell))
    sg_widget_set_css_class (
        cell, "unused", get_role (self, i) == SG_ROLE_NONE || get_role (self, i) == SG_ROLE_COUNT);
}

static SgListView *
find_view (GtkWidget *widget)
{
  return SG_LIST_VIEW (gtk_widget_get_ancestor (widget, SG_TYPE_LIST_VIEW));
}

/* A row that is taken in may need a name first. */
static void
keep (SgListView *self, guint index, gboolean wanted)
{
  sg_enrolment_keep (self->enrolment, index, wanted);
  if (wanted && !is_kept (sg_enrolment_get_item (self->enrolment, index)))
    g_signal_emit (self, chosen_signal, 0, index);
}

static void
on_toggled (GtkListItem *row, GtkCheckButton *tick)
{
  SgListView *self = find_view (GTK_WIDGET (tick));

  if (self != NULL && !self->updating)
    keep (self, gtk_list_item_get_position (row), gtk_check_button_get_active (tick));
}

static void
on_activate (SgListView *self, guint index)
{
  if (get_cells (self, index) != NULL)
    g_signal_emit (self, chosen_signal, 0, index);
  else
    keep (self, index, !is_kept (sg_enrolment_get_item (self->enrolment, index)));
}

static void
on_clicked (GtkListItem *row, GtkWidget *button)
{
  on_activate (find_view (button), gtk_list_item_get_position (row));
}

/* A title or a footer runs across the columns. */
static gboolean
spans (const SgClassList *list, guint index)
{
  const SgSheetRow *row = sg_sheet_get_row (sg_class_list_get_sheet (list), index);

  return !sg_class_list_get_row (list, index)->is_pupil
         && (sg_cells_count (row->cells) == 1 || sg_list_is_labelled (row->cells));
}

static void
add_cells (SgListView *self, GtkBox *box, guint index)
{
  const GPtrArray *cells = get_cells (self, index);
  g_autofree char *title = NULL;

  if (cells == NULL || spans (sg_enrolment_get_list (self->enrolment), index))
    {
      title = cells != NULL ? join_cells (cells) : g_strdup (_("No longer listed"));
      gtk_box_append (box, make_label (title, "across"));
      gtk_widget_set_hexpand (gtk_widget_get_last_child (GTK_WIDGET (box)), TRUE);
      /* A title names its class last. */
      gtk_label_set_ellipsize (GTK_LABEL (gtk_widget_get_last_child (GTK_WIDGET (box))),
                               PANGO_ELLIPSIZE_START);
      return;
    }
  for (guint i = 0; i < self->choosers->len; i++)
    {
      const char *cell = sg_cells_get (cells, get_column (self, i));
      g_autofree char *text = cell != NULL ? sg_excerpt (cell) : NULL;
      /* An empty label would be one more stop for a screen reader. */
      GtkWidget *widget =
          text != NULL ? make_label (text, NULL) : g_object_new (ADW_TYPE_BIN, NULL);

      gtk_widget_add_css_class (widget, "cell");
      sg_widget_set_css_class (widget, "wide",
                               gtk_widget_has_css_class (self->choosers->pdata[i], "wide"));
      gtk_box_append (box, widget);
    }
}

static void
on_bind (SgListView *self, GtkListItem *row)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *tick = gtk_check_button_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "css-classes",
                                    (const char *[]){ "flat", "fate", NULL }, NULL);

  gtk_box_append (lines, make_label ("", "name"));
  gtk_box_append (lines, make_label ("", "note"));
  gtk_box_append (box, tick);
  gtk_box_append (box, button);
  add_cells (self, box, gtk_list_item_get_position (row));
  gtk_list_item_set_child (row, GTK_WIDGET (box));
  update_row (self, row);
  sg_signal_follow (tick, "toggled", on_toggled, row);
  sg_signal_follow (button, "clicked", on_clicked, row);
  g_ptr_array_add (self->bound, row);
}

static void
on_unbind (SgListView *self, GtkListItem *row)
{
  g_ptr_array_remove_fast (self->bound, row);
}

static guint
count_rows (SgListView *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->blanks));
}

static void
set_n_rows (SgListView *self, guint n)
{
  guint had = count_rows (self);
  g_autofree const char **added = g_new0 (const char *, MAX (n, had) - had + 1);

  for (guint i = had; i < n; i++)
    added[i - had] = "";
  gtk_string_list_splice (self->blanks, MIN (n, had), had - MIN (n, had), added);
}

static void
add_rows (gpointer data)
{
  SgListView *self = data;
  guint n = sg_enrolment_count_items (self->enrolment);

  set_n_rows (self,
              count_rows (self) < ROWS_BUILT ? MIN (n, count_rows (self) + ROWS_AT_A_TIME) : n);
  self->fill_source = count_rows (self) < n ? g_idle_add_once (add_rows, self) : 0;
}

static void
update (SgListView *self)
{
  g_clear_handle_id (&self->fill_source, g_source_remove);
  set_n_rows (self, MIN (count_rows (self), sg_enrolment_count_items (self->enrolment)));
  for (guint i = 0; i < self->bound->len; i++)
    update_row (self, self->bound->pdata[i]);
  self->updating = TRUE;
  for (guint i = 0; i < self->choosers->len; i++)
    gtk_drop_down_set_selected (self->choosers->pdata[i], get_role (self, i));
  self->updating = FALSE;
  add_rows (self);
}

/* Columns */

static void
on_role_chosen (SgListView *self, GParamSpec *pspec, GtkDropDown *chooser)
{
  if (!self->updating)
    sg_enrolment_set_role (self->enrolment,
                           GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (chooser), COLUMN_KEY)),
                           gtk_drop_down_get_selected (chooser));
}

static void
show_role (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      make_label (gtk_string_object_get_string (gtk_list_item_get_item (item)), NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_list_item_set_child (item, label);
}

static void
add_chooser (SgListView *self, guint column, const char *example, gboolean is_wide)
{
  const char *labels[SG_N_ROLES + 1] = { NULL };
  g_autoptr (GtkListItemFactory) chosen = gtk_signal_list_item_factory_new ();
  g_autofree char *quoted = sg_excerpt (example);
  /* Translators: %s is the heading of a column in a class list, or its first cell. */
  g_autofree char *label = g_strdup_printf (_("The Column “%s”"), quoted);
  GtkWidget *chooser;

  for (SgRole role = 0; role < SG_N_ROLES; role++)
    labels[role] = sg_role_get_label (role);
  chooser = gtk_drop_down_new_from_strings (labels);
  g_signal_connect (chosen, "bind", G_CALLBACK (show_role), NULL);
  g_object_set (chooser, "list-factory", gtk_drop_down_get_factory (GTK_DROP_DOWN (chooser)),
                "factory", chosen, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (chooser, "classes");
  sg_widget_set_css_class (chooser, "wide", is_wide);
  sg_widget_set_label (chooser, label);
  g_object_set_data (G_OBJECT (chooser), COLUMN_KEY, GUINT_TO_POINTER (column));
  sg_signal_follow (chooser, "notify::selected", on_role_chosen, self);
  g_ptr_array_add (self->choosers, chooser);
  gtk_box_append (self->head, chooser);
}

/* A column that only titles and footers use is left out. */
static void
fill_head (SgListView *self)
{
  const SgClassList *list = sg_enrolment_get_list (self->enrolment);
  const glong narrow = 12;
  gboolean has_pupils = sg_enrolment_count_classes (self->enrolment) > 0;

  for (guint column = 0; column < sg_class_list_count_columns (list); column++)
    {
      const SgListColumn *found = sg_class_list_get_column (list, column);
      const char *example = found->title;
      gboolean is_wide = FALSE;

      if (self->choosers->len >= MOST_SHOWN && found->role == SG_ROLE_NONE)
        continue;
      for (guint i = 0; i < sg_class_list_count_rows (list); i++)
        {
          const SgListRow *row = sg_class_list_get_row (list, i);
          const char *cell = sg_cells_get (get_cells (self, i), column);

          if (cell == NULL || (has_pupils && !row->is_pupil && row->doubt == SG_DOUBT_NONE))
            continue;
          example = example != NULL ? example : cell;
          is_wide |= g_utf8_strlen (cell, -1) > narrow;
        }
      if (example != NULL)
        add_chooser (self, column, example, is_wide);
    }
}

static void
sg_list_view_dispose (GObject *object)
{
  g_clear_handle_id (&SG_LIST_VIEW (object)->fill_source, g_source_remove);
  G_OBJECT_CLASS (sg_list_view_parent_class)->dispose (object);
}

static void
sg_list_view_finalize (GObject *object)
{
  g_ptr_array_unref (SG_LIST_VIEW (object)->choosers);
  g_ptr_array_unref (SG_LIST_VIEW (object)->bound);
  G_OBJECT_CLASS (sg_list_view_parent_class)->finalize (object);
}

static void
sg_list_view_class_init (SgListViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_list_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_list_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "class-list");
  chosen_signal = sg_signal_new ("chosen", SG_TYPE_LIST_VIEW, G_TYPE_UINT);
}

static void
sg_list_view_init (SgListView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkBox *whole = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                GTK_ALIGN_CENTER, NULL);

  self->choosers = g_ptr_array_new ();
  self->bound = g_ptr_array_new ();
  self->head = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "head", NULL }, NULL);
  self->blanks = sg_object_own (self, gtk_string_list_new (NULL));
  self->rows = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->blanks)))),
      factory);
  sg_widget_set_label (self->rows, _("Class List"));
  sg_signal_follow (factory, "bind", on_bind, self);
  sg_signal_follow (factory, "unbind", on_unbind, self);
  sg_signal_follow (self->rows, "activate", on_activate, self);
  gtk_box_append (self->head, make_label (_("Tap a name to correct it"), "corner"));
  gtk_box_append (whole, GTK_WIDGET (self->head));
  gtk_box_append (whole,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  adw_bin_set_child (
      ADW_BIN (self),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                    g_object_new (GTK_TYPE_VIEWPORT, "child", whole, "scroll-to-focus", TRUE, NULL),
                    "vscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL));
}

void
sg_list_view_follow (SgListView *self, SgEnrolment *enrolment)
{
  self->enrolment = sg_object_own (self, g_object_ref (enrolment));
  fill_head (self);
  sg_signal_follow (enrolment, "changed", update, self);
  update (self);
}

void
sg_list_view_show_item (SgListView *self, guint index)
{
  set_n_rows (self, sg_enrolment_count_items (self->enrolment));
  gtk_widget_activate_action (self->rows, "list.scroll-to-item", "u", index);
}
