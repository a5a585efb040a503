/* A class's table. The style sheet gives every cell one width, which keeps the columns in line. */
#include "activities/classes/sg-class-table-view.h"

#include "activities/classes/sg-upright.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

/* A whole class would hold up a frame. */
enum
{
  ROWS_AT_A_TIME = 8
};

struct _SgClassTableView
{
  AdwBin parent_instance;

  GtkBox *head;
  GListStore *pupils;
  SgClassTable *table;
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (SgClassTableView, sg_class_table_view, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_activate (SgClassTableView *self, guint row)
{
  if (row < self->table->pupils->len)
    g_signal_emit (self, chosen_signal, 0, sg_player_info_get_id (self->table->pupils->pdata[row]));
}

static void
on_clicked (GtkListItem *item, GtkWidget *button)
{
  on_activate (SG_CLASS_TABLE_VIEW (gtk_widget_get_ancestor (button, SG_TYPE_CLASS_TABLE_VIEW)),
               gtk_list_item_get_position (item));
}

/* It asks for no width of its own. */
static GtkWidget *
make_label (const char *text, double xalign, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
make_name (SgPlayerInfo *pupil, GtkListItem *item)
{
  g_autofree char *name = sg_player_info_dup_label (pupil);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *portrait = sg_portrait_new (0);
  GtkWidget *label = make_label (name, 0, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "focusable", FALSE, "hexpand", FALSE,
                    "css-classes", (const char *[]){ "flat", "pupil", NULL }, NULL);

  sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (pupil));
  gtk_widget_set_hexpand (label, TRUE);
  if (sg_name_tag_is_set (sg_player_info_get_tag (pupil)))
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
  gtk_box_append (box, portrait);
  gtk_box_append (box, label);
  sg_widget_set_label (button, name);
  sg_signal_follow (button, "clicked", on_clicked, item);
  return button;
}

static void
on_bind (SgClassTableView *self, GtkListItem *item)
{
  guint row = gtk_list_item_get_position (item);
  g_autofree char *sentence = sg_class_table_dup_sentence (self->table, row);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_box_append (box, make_name (self->table->pupils->pdata[row], item));
  for (guint column = 0; column < self->table->columns->len; column++)
    {
      SgMark mark = sg_class_table_get_cell (self->table, row, column).mark;
      g_autofree char *text = sg_class_table_dup_cell (self->table, row, column);
      /* An empty label would be one more stop for a screen reader. */
      GtkWidget *cell =
          *text != '\0' ? make_label (text, 0.5, NULL) : g_object_new (ADW_TYPE_BIN, NULL);

      gtk_widget_add_css_class (cell, "value");
      sg_widget_set_css_class (cell, "first", sg_class_table_begins_part (self->table, column));
      sg_widget_set_css_class (cell, "unaided", mark == SG_MARK_UNAIDED);
      sg_widget_set_css_class (cell, "helped", mark == SG_MARK_HELPED);
      gtk_box_append (box, cell);
    }
  gtk_list_item_set_child (item, GTK_WIDGET (box));
  sg_list_item_set_label (item, sentence);
}

static void
fill_head (SgClassTableView *self)
{
  g_autofree char *title = sg_isolate (self->table->title);
  GtkWidget *corner = make_label (title, 0, "headline");
  GtkBox *titles = NULL;

  sg_widget_remove_children (GTK_WIDGET (self->head));
  gtk_label_set_yalign (GTK_LABEL (corner), 1);
  gtk_box_append (self->head, g_object_new (ADW_TYPE_BIN, "child", corner, "css-classes",
                                            (const char *[]){ "pupil", NULL }, NULL));
  for (guint i = 0; i < self->table->columns->len; i++)
    {
      const SgTableColumn *column = sg_class_table_get_column (self->table, i);
      GtkWidget *heading = sg_upright_new (column->title);

      if (sg_class_table_begins_part (self->table, i))
        {
          GtkBox *part = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "css-classes", (const char *[]){ "first", NULL }, NULL);

          titles = g_object_new (GTK_TYPE_BOX, NULL);
          gtk_box_append (part,
                          make_label (sg_class_table_get_part_title (self->table, i), 0.5, "part"));
          gtk_box_append (part, GTK_WIDGET (titles));
          gtk_box_append (self->head, GTK_WIDGET (part));
        }
      gtk_box_append (titles, g_object_new (ADW_TYPE_BIN, "child", heading, "css-classes",
                                            (const char *[]){ "value", NULL }, NULL));
    }
}

static void
add_rows (gpointer data)
{
  SgClassTableView *self = data;
  const GPtrArray *pupils = self->table->pupils;
  guint first = g_list_model_get_n_items (G_LIST_MODEL (self->pupils));
  guint n = MIN (pupils->len - first, ROWS_AT_A_TIME);

  if (n > 0)
    g_list_store_splice (self->pupils, first, 0, pupils->pdata + first, n);
  self->fill_source = first + n < pupils->len ? g_idle_add_once (add_rows, self) : 0;
}

static void
sg_class_table_view_finalize (GObject *object)
{
  g_clear_handle_id (&SG_CLASS_TABLE_VIEW (object)->fill_source, g_source_remove);
  g_clear_pointer (&SG_CLASS_TABLE_VIEW (object)->table, sg_class_table_free);
  G_OBJECT_CLASS (sg_class_table_view_parent_class)->finalize (object);
}

static void
sg_class_table_view_class_init (SgClassTableViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_class_table_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "class-table");
  chosen_signal = sg_signal_new ("chosen", SG_TYPE_CLASS_TABLE_VIEW, G_TYPE_INT64);
}

static void
sg_class_table_view_init (SgClassTableView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkBox *whole = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                GTK_ALIGN_CENTER, NULL);
  GtkBox *keyed = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  g_autofree char *key = sg_class_table_dup_key ();
  GtkWidget *rows;

  self->head = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "head", NULL }, NULL);
  self->pupils = sg_object_own (self, g_list_store_new (SG_TYPE_PLAYER_INFO));
  rows = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->pupils)))),
      factory);
  sg_widget_set_label (rows, _("Players"));
  sg_signal_follow (factory, "bind", on_bind, self);
  sg_signal_follow (rows, "activate", on_activate, self);
  gtk_box_append (whole, GTK_WIDGET (self->head));
  gtk_box_append (whole, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  gtk_box_append (keyed,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", whole, "vscrollbar-policy",
                                GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL));
  gtk_box_append (keyed, g_object_new (GTK_TYPE_LABEL, "label", key, "wrap", TRUE, "justify",
                                       GTK_JUSTIFY_CENTER, "css-classes",
                                       (const char *[]){ "note", "key", NULL }, NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (keyed));
}

void
sg_class_table_view_show (SgClassTableView *self, SgClassTable *table)
{
  g_list_store_remove_all (self->pupils);
  g_clear_pointer (&self->table, sg_class_table_free);
  self->table = table;
  fill_head (self);
  g_clear_handle_id (&self->fill_source, g_source_remove);
  add_rows (self);
}
