/* One set in the list. */
#include "activities/exercises/sg-set-view.h"

#include "activities/exercises/sg-authoring.h"
#include "activities/exercises/sg-exercises.h"
#include "activities/exercises/sg-lesson-item.h"
#include "activities/exercises/sg-set-dialogs.h"
#include "learn/sg-step-highlights.h"
#include "paper/sg-worksheet.h"
#include "ui/board/sg-board-picture.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

#define INDEX_KEY "sg-index"

/* Painting a full set's boards at once would hold up the window. At first only the one at which
 * to go on is painted, with so many on either side. */
enum
{
  NEIGHBOURS = 7,
  BOARDS_PER_FRAME = 2
};

struct _SgSetView
{
  GtkBox parent_instance;

  /* The page holds it. */
  SgSession *session;
  guint index;
  SgLessonItem *item;
  /* Where the keyboard begins. */
  GtkWidget *next;
  /* The button that would move that exercise on, if it has just been moved. */
  GtkWidget *onward;
  /* The pictures that are still transparent, and so unpainted. */
  GQueue waiting;
};

G_DEFINE_FINAL_TYPE (SgSetView, sg_set_view, GTK_TYPE_BOX)

static const SgLesson *
get_set (SgSetView *self)
{
  return sg_lesson_item_get_lesson (self->item);
}

static GtkWindow *
get_window (SgSetView *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static guint
get_index (GObject *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (button, INDEX_KEY));
}

static void
solve (SgSetView *self, GObject *button)
{
  sg_exercises_solve (self->session, self->index, get_index (button));
}

static void
edit (SgSetView *self, GObject *button)
{
  sg_authoring_edit (self->session, self->index, get_index (button));
}

static void
delete_exercise (SgSetView *self, GObject *button)
{
  sg_exercises_delete (self->session, self->index, get_index (button), 1);
}

static void
move_earlier (SgSetView *self, GObject *button)
{
  sg_exercises_move (self->session, self->index, get_index (button), -1);
}

static void
move_later (SgSetView *self, GObject *button)
{
  sg_exercises_move (self->session, self->index, get_index (button), 1);
}

static void
delete_set (SgSetView *self)
{
  sg_exercises_delete (self->session, self->index, 0, get_set (self)->steps->len);
}

static void
rename_set (SgSetView *self)
{
  sg_show_rename_set (get_window (self), self->session, self->index);
}

static void
save (SgSetView *self)
{
  sg_show_save_set (get_window (self), self->session, get_set (self));
}

static void
print (SgSetView *self)
{
  sg_print_paper (get_window (self), sg_worksheet_new (get_set (self)->title, get_set (self)->steps,
                                                       SG_WHOLE_WORKSHEET));
}

static void
wire (SgSetView *self, GtkWidget *button, GCallback clicked, guint index)
{
  g_object_set_data (G_OBJECT (button), INDEX_KEY, GUINT_TO_POINTER (index));
  sg_signal_follow (button, "clicked", clicked, self);
}

static GtkWidget *
add_tool (SgSetView *self, GtkBox *box, const char *icon_name, const char *label, GCallback clicked,
          guint index)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", label,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "tool");
  sg_widget_set_label (button, label);
  sg_unlabel_icons (button);
  wire (self, button, clicked, index);
  gtk_box_append (box, button);
  return button;
}

static GtkWidget *
make_arrows (SgSetView *self, guint index)
{
  GtkBox *tools = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *to_earlier = g_strdup_printf (_("Move Exercise %u Earlier"), index + 1);
  g_autofree char *to_later = g_strdup_printf (_("Move Exercise %u Later"), index + 1);
  GtkWidget *earlier =
      add_tool (self, tools, "go-previous-symbolic", to_earlier, G_CALLBACK (move_earlier), index);
  GtkWidget *later =
      add_tool (self, tools, "go-next-symbolic", to_later, G_CALLBACK (move_later), index);
  int direction = sg_exercises_get_direction (self->session, self->index);

  gtk_widget_set_sensitive (earlier, index > 0);
  gtk_widget_set_sensitive (later, index + 1 < get_set (self)->steps->len);
  if (direction != 0 && index == sg_exercises_find_next (self->session)->index)
    self->onward = direction < 0 ? earlier : later;
  return GTK_WIDGET (tools);
}

static GtkWidget *
make_exercise_tools (SgSetView *self, guint index)
{
  GtkBox *tools = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *to_edit = g_strdup_printf (_("Edit Exercise %u"), index + 1);
  g_autofree char *to_delete = g_strdup_printf (_("Delete Exercise %u"), index + 1);

  add_tool (self, tools, "document-edit-symbolic", to_edit, G_CALLBACK (edit), index);
  add_tool (self, tools, "user-trash-symbolic", to_delete, G_CALLBACK (delete_exercise), index);
  return GTK_WIDGET (tools);
}

static gboolean
paint_more (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GQueue *waiting = &SG_SET_VIEW (widget)->waiting;

  for (guint i = 0; i < BOARDS_PER_FRAME && waiting->length > 0; i++)
    gtk_widget_set_opacity (g_queue_pop_head (waiting), 1);
  return waiting->length > 0;
}

static GtkWidget *
make_picture (SgSetView *self, const SgStep *step)
{
  guint next = sg_exercises_find_next (self->session)->index;
  GtkWidget *picture;
  SgScene scene;

  sg_scene_init_for_step (&scene, step);
  picture = sg_board_picture_new_for_scene (&scene);
  if (step->index + NEIGHBOURS >= next && step->index <= next + NEIGHBOURS)
    return picture;
  if (self->waiting.length == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), paint_more, NULL, NULL);
  gtk_widget_set_opacity (picture, 0);
  g_queue_push_tail (&self->waiting, picture);
  return picture;
}

static GtkWidget *
make_card (SgSetView *self, SgStepItem *item)
{
  const SgStep *step = sg_step_item_get_step (item);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "vexpand", TRUE, NULL);
  GtkWidget *number = gtk_label_new (NULL);

  gtk_box_append (box, make_picture (self, step));
  gtk_widget_add_css_class (number, "heading");
  g_object_bind_property (item, "text", number, "label", G_BINDING_SYNC_CREATE);
  gtk_box_append (box, number);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", sg_step_get_question (step), "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END,
                                "lines", 2, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                                "css-classes", (const char *[]){ "note", NULL }, NULL));
  gtk_widget_add_css_class (card, "flat");
  gtk_widget_add_css_class (card, "exercise");
  sg_widget_bind_label (card, item, "sentence");
  sg_widget_bind_css_class (card, "achieved", item, "done");
  if (step == sg_exercises_find_next (self->session))
    self->next = card;
  return card;
}

static GtkWidget *
make_cards (SgSetView *self, gboolean editing)
{
  GtkFlowBox *cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 2, "max-children-per-line", 4, NULL);

  for (guint i = 0; i < get_set (self)->steps->len; i++)
    {
      g_autoptr (SgStepItem) item =
          g_list_model_get_item (sg_lesson_item_get_steps (self->item), i);
      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
      GtkWidget *card = make_card (self, item);

      wire (self, card, editing ? G_CALLBACK (edit) : G_CALLBACK (solve), i);
      gtk_box_append (box, card);
      if (editing && get_set (self)->steps->len > 1)
        gtk_box_append (box, make_arrows (self, i));
      if (editing)
        gtk_box_append (box, make_exercise_tools (self, i));
      gtk_flow_box_append (
          cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", box, NULL));
    }
  return GTK_WIDGET (cards);
}

/* The title of a closed set is a button that opens it. */
static GtkWidget *
make_title (SgSetView *self, gboolean is_open)
{
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", get_set (self)->title, "xalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *stars = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *button;
  GtkBox *row;

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (stars, "note");
  g_object_bind_property (self->item, "tally", stars, "label", G_BINDING_SYNC_CREATE);
  sg_widget_bind_label (stars, self->item, "stars");
  gtk_box_append (texts, title);
  gtk_box_append (texts, stars);
  gtk_widget_add_css_class (GTK_WIDGET (texts), "set-title");
  if (is_open)
    return GTK_WIDGET (texts);

  row = g_object_new (GTK_TYPE_BOX, NULL);
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  button = g_object_new (GTK_TYPE_BUTTON, "child", row, "action-name", "sets.open", "action-target",
                         g_variant_new_uint32 (self->index), NULL);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "closed");
  sg_widget_bind_label (button, self->item, "sentence");
  return button;
}

static void
add_set_tools (SgSetView *self, GtkBox *heading, gboolean editing)
{
  if (editing)
    {
      add_tool (self, heading, "document-edit-symbolic", _("Rename Set"), G_CALLBACK (rename_set),
                0);
      add_tool (self, heading, "user-trash-symbolic", _("Delete Set"), G_CALLBACK (delete_set), 0);
    }
  else
    {
      add_tool (self, heading, "printer-symbolic", _("Print Set"), G_CALLBACK (print), 0);
      add_tool (self, heading, "document-save-as-symbolic", _("Save Set as a File"),
                G_CALLBACK (save), 0);
    }
}

static gboolean
sg_set_view_grab_focus (GtkWidget *widget)
{
  SgSetView *self = SG_SET_VIEW (widget);

  return (self->onward != NULL && gtk_widget_grab_focus (self->onward))
         || (self->next != NULL && gtk_widget_grab_focus (self->next));
}

static void
sg_set_view_finalize (GObject *object)
{
  g_queue_clear (&SG_SET_VIEW (object)->waiting);
  G_OBJECT_CLASS (sg_set_view_parent_class)->finalize (object);
}

static void
sg_set_view_class_init (SgSetViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_set_view_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_set_view_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "set");
}

static void
sg_set_view_init (SgSetView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
}

GtkWidget *
sg_set_view_get_next (SgSetView *self)
{
  return self->next != NULL ? gtk_widget_get_parent (self->next) : NULL;
}

GtkWidget *
sg_set_view_new (SgSession *session, guint index, gboolean editing)
{
  SgSetView *self = g_object_new (SG_TYPE_SET_VIEW, NULL);
  GtkBox *heading = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  gboolean is_open = index == sg_exercises_find_open_set (session);

  self->session = session;
  self->index = index;
  self->item = sg_object_own (
      self, sg_lesson_item_new (sg_sets_get_lesson (sg_session_get_sets (session), index),
                                sg_session_get_learner (session)->exercises));
  gtk_box_append (heading, make_title (self, is_open));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));
  if (is_open && sg_exercises_offers_making (session))
    add_set_tools (self, heading, editing);
  if (is_open)
    gtk_box_append (GTK_BOX (self), make_cards (self, editing));
  sg_widget_set_css_class (GTK_WIDGET (self), "open", is_open);
  return GTK_WIDGET (self);
}
