/* Where an exercise is made. */
#include "activities/exercises/sg-authoring.h"
#include "course/sg-puzzle.h"
#include "ui/board/sg-board-picture.h"
#include "ui/compat/sg-compat.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"
#include "ui/widgets/sg-actions.h"
#include "words/sg-words.h"

#define INDEX_KEY "sg-index"

struct _SgExerciseEditorPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkWidget *message;
  GtkFlowBox *accepted;
  GtkTextView *question;
  GtkWidget *destination;
  GtkDropDown *sets;
  GtkBox *turns;
  GtkBox *tasks;
  GtkButton *keep;

  SgExerciseEditor *editor;
  /* The number of each set that the drop-down lists. */
  GArray *numbers;
};

SG_DEFINE_PAGE (SgExerciseEditorPage, sg_exercise_editor_page, EXERCISE_EDITOR_PAGE)

static void
add_choices (SgExerciseEditorPage *self)
{
  const char *const tasks[SG_N_TASKS][2] = {
    { C_("goal", "Reach"), _("Reach a Square or Point") },
    { C_("goal", "Path"), _("Say Where a Path Ends") },
    { C_("goal", "Win"), _("Win in So Many Moves") },
    { C_("goal", "Moves"), _("Find One of These Moves") },
  };

  for (guint task = 0; task < SG_N_TASKS; task++)
    {
      GtkWidget *button =
          sg_choice_button_new ("page.task", g_variant_new_uint32 (task), tasks[task][0]);

      gtk_widget_set_tooltip_text (button, tasks[task][1]);
      gtk_box_append (self->tasks, button);
    }
  for (guint n = 1; n <= SG_PUZZLE_MOST_TURNS; n++)
    {
      g_autofree char *text = g_strdup_printf (ngettext ("%u Move", "%u Moves", n), n);

      gtk_box_append (self->turns,
                      sg_choice_button_new ("page.turns", g_variant_new_uint32 (n), text));
    }
}

/* The accepted moves */

static void
drop_move (SgExerciseEditorPage *self, GObject *button)
{
  sg_exercise_editor_drop_move (self->editor,
                                GPOINTER_TO_UINT (g_object_get_data (button, INDEX_KEY)));
}

static GtkWidget *
make_accepted (SgExerciseEditorPage *self, guint index)
{
  const SgPosition *position = sg_exercise_editor_get_position (self->editor);
  SgMove move = sg_exercise_editor_get_goal (self->editor)->moves[index];
  g_autofree char *words = sg_words_option (position, move);
  /* Translators: %s is a whole sentence that describes a move. */
  g_autofree char *label = g_strdup_printf (_("Remove: %s"), words);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  SgScene scene;
  SgRoute route;

  sg_scene_init (&scene, position, NULL);
  sg_scene_show_move (&scene, move);
  sg_position_find_route (position, move, &route);
  gtk_box_append (box, sg_board_picture_new_close_up (&scene, sg_spots_of (move.from)
                                                                  | sg_spots_of (move.to)
                                                                  | sg_route_places (&route)));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "user-trash-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (button, "flat");
  sg_widget_set_label (button, label);
  g_object_set_data (G_OBJECT (button), INDEX_KEY, GUINT_TO_POINTER (index));
  sg_signal_follow (button, "clicked", drop_move, self);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", button, NULL);
}

static void
list_accepted (SgExerciseEditorPage *self)
{
  guint n = sg_exercise_editor_get_goal (self->editor)->n_moves;
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->accepted))) != NULL)
    gtk_flow_box_remove (self->accepted, old);
  for (guint i = 0; i < n; i++)
    gtk_flow_box_append (self->accepted, make_accepted (self, i));
  gtk_widget_set_visible (GTK_WIDGET (self->accepted), n > 0);
}

/* The set */

static void
on_set_chosen (SgExerciseEditorPage *self)
{
  sg_exercise_editor_set_set (
      self->editor, g_array_index (self->numbers, guint, gtk_drop_down_get_selected (self->sets)));
}

static void
bind_title (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL));
  sg_list_item_set_label (item, title);
}

static void
list_sets (SgExerciseEditorPage *self, SgSets *sets)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new ((const char *[]){ _("New Set"), NULL });
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  guint selected = 0;

  g_array_append_vals (self->numbers, &selected, 1);
  for (guint i = sg_sets_get_n (sets); i-- > 0;)
    if (sg_set_has_room (sg_sets_get_lesson (sets, i)))
      {
        guint number = sg_sets_get_number (sets, i);

        if (number == sg_exercise_editor_get_set (self->editor))
          selected = self->numbers->len;
        g_array_append_val (self->numbers, number);
        gtk_string_list_append (titles, sg_sets_get_lesson (sets, i)->title);
      }
  g_signal_connect (factory, "bind", G_CALLBACK (bind_title), NULL);
  g_object_set (self->sets, "factory", factory, "model", titles, "selected", selected, NULL);
  sg_signal_follow (self->sets, "notify::selected", on_set_chosen, self);
  gtk_widget_set_visible (self->destination, self->numbers->len > 1);
}

static void
reveal_message (SgExerciseEditorPage *self)
{
  sg_panel_reveal (self->panel, self->message);
}

/* A question that is too long can be shortened, but a pasted book would hold up the window. */
static void
limit_question (GtkTextBuffer *buffer, GtkTextIter *end_of_new)
{
  int excess = gtk_text_buffer_get_char_count (buffer) - 10 * SG_SET_LONGEST_TEXT;
  GtkTextIter cut = *end_of_new;

  if (excess <= 0)
    return;
  gtk_text_iter_backward_chars (&cut, excess);
  gtk_text_buffer_delete (buffer, &cut, end_of_new);
}

static void
sg_exercise_editor_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("keep", sg_authoring_keep, "ready");
  SgExerciseEditorPage *self = SG_EXERCISE_EDITOR_PAGE (page);
  gboolean is_new;

  self->numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  self->editor = sg_page_get_model (page);
  is_new = sg_exercise_editor_get_index (self->editor) == G_MAXUINT;
  sg_exercise_editor_prove (self->editor);
  sg_page_set_title (page, is_new ? _("New Exercise") : _("Edit Exercise"));
  gtk_button_set_label (self->keep, is_new ? _("Add Exercise") : _("Save Exercise"));
  if (is_new)
    list_sets (self, sg_session_get_sets (session));

  sg_page_add_board (page, self->board, FALSE);
  sg_page_add_controller (page, self->board);
  sg_page_add_actions (page, sg_page_get_activity (page), self->editor, &action, 1);
  sg_page_add_choice (page, self->editor, "task");
  sg_page_add_choice (page, self->editor, "turns");
  add_choices (self);

  g_signal_connect_after (gtk_text_view_get_buffer (self->question), "insert-text",
                          G_CALLBACK (limit_question), NULL);
  g_object_bind_property (self->editor, "question", gtk_text_view_get_buffer (self->question),
                          "text", G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  sg_widget_bind_css_class (self->message, "achieved", self->editor, "achieved");
  sg_widget_bind_css_class (self->message, "refused", self->editor, "refused");
  sg_signal_follow (sg_exercise_editor_get_controller (self->editor), "event", reveal_message,
                    self);
  sg_signal_follow (self->editor, "changed", list_accepted, self);
  list_accepted (self);
}

static void
sg_exercise_editor_page_finalize (GObject *object)
{
  g_array_unref (SG_EXERCISE_EDITOR_PAGE (object)->numbers);
  G_OBJECT_CLASS (sg_exercise_editor_page_parent_class)->finalize (object);
}

static void
sg_exercise_editor_page_class_init (SgExerciseEditorPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_exercise_editor_page_finalize;
  SG_PAGE_CLASS (klass)->bind = sg_exercise_editor_page_bind;
  sg_class_set_template (klass, "activities/exercises/sg-exercise-editor-page.ui");
  SG_BIND_CHILDREN (klass, SgExerciseEditorPage, board, panel, message, accepted, question,
                    destination, sets, turns);
  SG_BIND_CHILDREN (klass, SgExerciseEditorPage, tasks, keep);
}
