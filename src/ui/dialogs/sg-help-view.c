/* The whole help as plain widgets. */
#include "ui/dialogs/sg-help-view.h"

#include "paper/sg-handbook.h"
#include "paper/sg-mallard.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-dirs.h"
#include "util/sg-language.h"

struct _SgHelpView
{
  GtkBox parent_instance;

  GtkWidget *scroller;
  GtkWidget *pages;
  GtkWidget *contents;
  /* The entry that was used last, or else the first. */
  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE (SgHelpView, sg_help_view, GTK_TYPE_BOX)

#define TITLE_KEY "sg-title"

enum
{
  ROOM_ABOVE = 12
};

/* Brings `top` to the top. The focus goes first, as it would scroll only until it is in sight. */
static void
jump (SgHelpView *self, GtkWidget *top, GtkWidget *focus)
{
  GtkAdjustment *adjustment =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  graphene_rect_t target;
  graphene_rect_t focused;

  gtk_widget_grab_focus (focus);
  if (gtk_widget_compute_bounds (top, self->pages, &target)
      && gtk_widget_compute_bounds (focus, self->pages, &focused))
    gtk_adjustment_set_value (adjustment, MAX (target.origin.y - ROOM_ABOVE,
                                               focused.origin.y + focused.size.height + ROOM_ABOVE
                                                   - gtk_adjustment_get_page_size (adjustment)));
}

static void
on_entry_clicked (SgHelpView *self, GtkWidget *entry)
{
  GtkWidget *title = g_object_get_data (G_OBJECT (entry), TITLE_KEY);

  self->entry = entry;
  jump (self, title, title);
}

static void
show_contents (SgHelpView *self)
{
  jump (self, self->contents, self->entry);
}

static void
print (SgHelpView *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (GError) error = NULL;
  SgPaper *paper = sg_handbook_new (&error);

  if (paper != NULL)
    sg_print_paper (window, paper);
  else
    sg_show_alert (window, _("Could Not Print"), error->message);
}

static GtkWidget *
make_text (const char *markup, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

/* It takes the focus, so that the keys and a screen reader go on from there. The contents come
 * before the first. */
static GtkWidget *
make_page_title (SgHelpView *self, const char *markup)
{
  GtkWidget *text = make_text (markup, NULL);
  GtkWidget *title = g_object_new (ADW_TYPE_BIN, "child", text, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "css-classes",
                                   (const char *[]){ "title-1", NULL }, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_BUTTON, "child", make_text (markup, NULL), NULL);

  sg_widget_set_label (title, gtk_label_get_text (GTK_LABEL (text)));
  sg_widget_set_label (entry, gtk_label_get_text (GTK_LABEL (text)));
  g_object_set_data (G_OBJECT (entry), TITLE_KEY, title);
  sg_signal_follow (entry, "clicked", on_entry_clicked, self);
  if (self->entry == NULL)
    {
      self->entry = entry;
      self->contents = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "homogeneous", TRUE, "max-children-per-line", 2, NULL);
      gtk_box_append (GTK_BOX (self->pages), self->contents);
    }
  gtk_flow_box_append (GTK_FLOW_BOX (self->contents), entry);
  gtk_widget_set_focusable (gtk_widget_get_parent (entry), FALSE);
  return title;
}

static GtkWidget *
make_figure (const SgBlock *block)
{
  g_autofree char *folder = sg_dirs_dup_help_dir ("C");
  g_autofree char *path = g_build_filename (folder, block->source, NULL);
  GtkWidget *picture = gtk_picture_new_for_filename (path);

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), block->markup);
  gtk_widget_set_size_request (picture, 300, 300);
  return g_object_new (ADW_TYPE_CLAMP, "child", picture, "maximum-size", 420, NULL);
}

static GtkWidget *
make_block (SgHelpView *self, const SgBlock *block)
{
  GtkWidget *row;

  switch (block->kind)
    {
    case SG_BLOCK_GUIDE_TITLE:
      return make_text (block->markup, "title-1");
    case SG_BLOCK_PAGE_TITLE:
      return make_page_title (self, block->markup);
    case SG_BLOCK_SECTION_TITLE:
      return make_text (block->markup, "title-3");
    case SG_BLOCK_FIGURE:
      return make_figure (block);
    case SG_BLOCK_PARAGRAPH:
      return make_text (block->markup, NULL);
    default:
      row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_LABEL, "label", block->bullet, "yalign", 0.0, NULL));
      gtk_box_append (GTK_BOX (row), make_text (block->markup, NULL));
      return row;
    }
}

static void
add_buttons (SgHelpView *self)
{
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  GtkWidget *contents = gtk_button_new_with_label (_("Contents"));
  GtkWidget *printer = gtk_button_new_with_label (_("Print…"));

  sg_signal_follow (contents, "clicked", show_contents, self);
  sg_signal_follow (printer, "clicked", print, self);
  gtk_box_append (GTK_BOX (buttons), contents);
  gtk_box_append (GTK_BOX (buttons), printer);
  gtk_widget_add_css_class (buttons, "panel-buttons");
  gtk_box_append (GTK_BOX (self),
                  g_object_new (ADW_TYPE_CLAMP, "child", buttons, "maximum-size", 400, NULL));
}

static gboolean
sg_help_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_HELP_VIEW (widget)->scroller);
}

static void
sg_help_view_class_init (SgHelpViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_help_view_grab_focus;
}

static void
sg_help_view_init (SgHelpView *self)
{
  self->pages = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  self->scroller = sg_scroller_new (
      g_object_new (ADW_TYPE_CLAMP, "child", self->pages, "maximum-size", 680, NULL));
  gtk_widget_add_css_class (self->pages, "help");
  gtk_widget_set_vexpand (self->scroller, TRUE);
  gtk_box_append (GTK_BOX (self), self->scroller);
}

GtkWidget *
sg_help_view_new (void)
{
  SgHelpView *self =
      g_object_new (SG_TYPE_HELP_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) blocks = sg_mallard_read (sg_language_get (), &error);

  if (blocks == NULL)
    gtk_box_append (GTK_BOX (self->pages),
                    g_object_new (GTK_TYPE_LABEL, "label", error->message, "wrap", TRUE, NULL));
  for (guint i = 0; blocks != NULL && i < blocks->len; i++)
    {
      GtkWidget *block = make_block (self, &g_array_index (blocks, SgBlock, i));

      gtk_box_append (GTK_BOX (self->pages), block);
    }
  if (self->entry != NULL)
    add_buttons (self);
  return GTK_WIDGET (self);
}
