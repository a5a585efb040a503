/* The tutor's current step. */
#include "ui/pages/sg-lesson-page.h"

#include "ui/board/sg-panel.h"
#include "ui/board/sg-turn-controls.h"
#include "ui/board/sg-turn-scene.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-setup-editor.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"
#include "words/sg-words.h"

struct _SgLessonPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkLabel *counter;
  GtkLabel *title;
  GtkBox *steps;
  GtkLabel *text;
  GtkLabel *second_text;
  AdwBin *editor;
  GtkWidget *message;
  GtkLabel *feedback;
  GtkLabel *second_feedback;
  GtkWidget *hint;
  SgTurnControls *controls;
  GtkWidget *offer_game;
  GtkWidget *return_to_game;
  GtkWidget *try_again;
  GtkWidget *next;

  GActionMap *actions;
  SgSession *session;
  SgTutor *tutor;
  /* What the next announcement starts with. */
  gboolean just_opened;
  gboolean just_moved;
};

G_DEFINE_FINAL_TYPE (SgLessonPage, sg_lesson_page, ADW_TYPE_BIN)

static gboolean
is_puzzle (SgLessonPage *self)
{
  return self->tutor == self->session->puzzle_tutor;
}

static void
update_board (SgLessonPage *self)
{
  SgTutorMarks marks = sg_tutor_get_marks (self->tutor);
  SgTurn *turn = sg_tutor_get_turn (self->tutor);
  SgScene scene;

  if (turn != NULL)
    sg_scene_init_for_turn (&scene, turn);
  else
    sg_scene_init_for_setup (&scene, sg_tutor_get_setup (self->tutor));
  if (turn != NULL && !sg_tutor_wants_move (self->tutor) && sg_turn_get_refusal (turn) == NULL)
    scene.offers = 0;
  /* Any spot may be the answer to a question, or the forbidden thing to try. */
  if (sg_tutor_get_goal (self->tutor)->kind != SG_GOAL_MOVE && !is_puzzle (self))
    scene.useful = turn != NULL ? sg_board_spots () : scene.locked;
  scene.ringed = marks.rings & ~marks.found & ~scene.selected;
  scene.offers &= ~scene.ringed;
  scene.selected |= marks.found;
  scene.culprits |= sg_spots_of (marks.wrong);
  scene.arrow = marks.arrow;
  if (marks.guide.n_crossings > 0)
    sg_scene_add_trail (&scene, SG_TRAIL_GUIDE, scene.active, &marks.guide);

  if (turn != NULL)
    sg_board_view_show_turn (self->board, &scene, turn);
  else
    sg_board_view_set_scene (self->board, &scene);
  sg_board_view_set_draggable (self->board, sg_tutor_wants_move (self->tutor));
}

static void
write_texts (SgLessonPage *self, GtkLabel *text, GtkLabel *feedback)
{
  g_autofree char *said = sg_tutor_dup_feedback (self->tutor);

  sg_label_show_text (text, _(sg_tutor_get_step (self->tutor)->text));
  sg_label_show_text (feedback, said);
}

static void
update_texts (SgLessonPage *self)
{
  write_texts (self, self->text, self->feedback);
  if (g_settings_get_boolean (self->session->settings, "both-languages"))
    {
      sg_i18n_push_language (sg_language_get_second ());
      write_texts (self, self->second_text, self->second_feedback);
      sg_i18n_pop_language ();
    }
  else
    {
      sg_label_show_text (self->second_text, NULL);
      sg_label_show_text (self->second_feedback, NULL);
    }
  gtk_widget_set_visible (self->message, gtk_widget_get_visible (GTK_WIDGET (self->feedback)));
  sg_widget_set_css_class (self->message, "achieved",
                           sg_tutor_get_state (self->tutor) == SG_TUTOR_DONE);
  sg_widget_set_css_class (self->message, "refused", sg_tutor_is_correcting (self->tutor));
  sg_panel_reveal (self->panel, self->message);
}

static void
update_progress (SgLessonPage *self)
{
  const SgStep *step = sg_tutor_get_step (self->tutor);
  const SgLesson *lesson = step->lesson;
  g_autofree char *counter = is_puzzle (self)
      ? g_strdup_printf (_("Puzzle %u of %u"), step->index + 1, lesson->steps->len)
      : g_strdup_printf (_("Lesson %u · step %u of %u"), lesson->number, step->index + 1,
                            lesson->steps->len);

  gtk_label_set_text (self->counter, counter);
  gtk_label_set_text (self->title, _(lesson->title));
  sg_widget_remove_children (GTK_WIDGET (self->steps));
  for (guint i = 0; i < lesson->steps->len && !is_puzzle (self); i++)
    {
      GtkWidget *pip = sg_pip_new ();

      sg_widget_set_css_class (
          pip, "filled",
          sg_course_is_finished (self->session->course, sg_lesson_get_step (lesson, i)));
      sg_widget_set_css_class (pip, "current", i == step->index);
      gtk_box_append (self->steps, pip);
    }
}

static void
update_buttons (SgLessonPage *self)
{
  const SgStep *step = sg_tutor_get_step (self->tutor);
  SgTutorState state = sg_tutor_get_state (self->tutor);
  GtkWidget *board = GTK_WIDGET (self->board);
  gboolean done = state == SG_TUTOR_DONE;
  gboolean returns = done && sg_page_is_game (sg_session_get_back_page (self->session));
  gboolean offers =
      done && !returns && step->lesson->offers_game && step->index + 1 == step->lesson->steps->len;
  GtkWidget *suggested = returns                    ? self->return_to_game
                         : offers                   ? self->offer_game
                         : done                     ? self->next
                         : state == SG_TUTOR_MISSED ? self->try_again
                                                    : NULL;

  sg_turn_controls_update (
      self->controls, sg_tutor_wants_move (self->tutor) ? sg_tutor_get_turn (self->tutor) : NULL,
      sg_tutor_get_goal (self->tutor)->reason == SG_REASON_CAN_MOVE);
  sg_action_set_enabled (self->actions, "back", sg_tutor_can_go (self->tutor, -1));
  sg_action_set_enabled (self->actions, "next", sg_tutor_can_go (self->tutor, 1));
  sg_action_set_enabled (self->actions, "hint", sg_tutor_can_hint (self->tutor));
  sg_widget_set_shown (self->hint, sg_tutor_can_hint (self->tutor), board);
  sg_widget_set_shown (self->return_to_game, returns, board);
  sg_widget_set_shown (self->offer_game, offers, board);
  sg_widget_set_css_class (self->next, "suggested-action", suggested == self->next);
  sg_widget_set_css_class (self->try_again, "suggested-action", suggested == self->try_again);
  if (suggested != NULL
      && (sg_widget_holds_focus (board) || sg_widget_holds_focus (GTK_WIDGET (self->editor))))
    gtk_widget_grab_focus (suggested);
}

static void
announce (SgLessonPage *self)
{
  SgTutorMarks marks = sg_tutor_get_marks (self->tutor);
  SgTurn *turn = sg_tutor_get_turn (self->tutor);
  g_autofree char *feedback = sg_tutor_dup_feedback (self->tutor);
  g_autofree char *pointed = sg_words_marks (marks.rings, marks.arrow);
  g_autofree char *guide =
      marks.guide.n_crossings > 0 && sg_tutor_get_state (self->tutor) == SG_TUTOR_ASKING
          ? sg_words_guide (&marks.guide)
          : NULL;
  g_autofree char *choice = turn != NULL ? sg_words_choice (turn) : NULL;
  g_autofree char *move = self->just_moved
                              ? sg_words_move (sg_turn_get_game (turn),
                                               sg_game_get_cursor (sg_turn_get_game (turn)) - 1)
                              : NULL;
  const char *parts[] = { self->just_opened ? gtk_label_get_text (self->counter) : move, choice,
                          feedback != NULL ? feedback : gtk_label_get_text (self->text), guide,
                          pointed };
  g_autofree char *text = sg_join_sentences (parts, G_N_ELEMENTS (parts));

  sg_announce (GTK_WIDGET (self), text);
  self->just_opened = self->just_moved = FALSE;
}

static void
update (SgLessonPage *self)
{
  update_board (self);
  update_texts (self);
  update_progress (self);
  update_buttons (self);
  announce (self);
  /* With animations off, no move is ever in motion, and the board has nothing to wait for. */
  if (!sg_board_view_is_moving (self->board))
    sg_tutor_proceed (self->tutor);
}

static void
on_opened (SgLessonPage *self)
{
  SgSetup *setup = sg_tutor_get_setup (self->tutor);

  self->just_opened = TRUE;
  adw_bin_set_child (
      self->editor,
      setup != NULL ? sg_setup_editor_new (setup, sg_tutor_get_goal (self->tutor)->section) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), setup != NULL);
  sg_panel_scroll_to_top (self->panel);
}

static void
on_moved (SgLessonPage *self)
{
  self->just_moved = TRUE;
  sg_board_view_play_last_move (self->board, sg_turn_get_game (sg_tutor_get_turn (self->tutor)));
}

static void
on_settled (SgLessonPage *self)
{
  /* The board also settles at once, from inside on_moved(), when animations are off. */
  if (g_signal_get_invocation_hint (self->tutor) == NULL)
    sg_tutor_proceed (self->tutor);
}

static void
on_activated (SgLessonPage *self, guint spot)
{
  sg_tutor_tap (self->tutor, spot);
}

static void
on_dropped (SgLessonPage *self, guint place)
{
  sg_turn_lay (sg_tutor_get_turn (self->tutor), place);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SgLessonPage *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "hint"))
    {
      sg_tutor_hint (self->tutor);
      return;
    }

  if (g_str_equal (name, "show-me"))
    sg_tutor_show_me (self->tutor);
  else if (g_str_equal (name, "try-again"))
    sg_tutor_try_again (self->tutor);
  else
    sg_tutor_go (self->tutor, g_str_equal (name, "next") ? 1 : -1);
  if (sg_tutor_get_state (self->tutor) == SG_TUTOR_ASKING)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
sg_lesson_page_grab_focus (GtkWidget *widget)
{
  SgLessonPage *self = SG_LESSON_PAGE (widget);
  gboolean has_editor = gtk_widget_get_visible (GTK_WIDGET (self->editor));

  return (has_editor && gtk_widget_child_focus (GTK_WIDGET (self->editor), GTK_DIR_TAB_FORWARD))
         || gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
sg_lesson_page_class_init (SgLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_lesson_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, counter);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, steps);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, text);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, second_text);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, message);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, feedback);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, second_feedback);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, offer_game);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, return_to_game);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, try_again);
  gtk_widget_class_bind_template_child (widget_class, SgLessonPage, next);
}

static void
sg_lesson_page_init (SgLessonPage *self)
{
  static const GActionEntry entries[] = { { "back", on_action },
                                          { "next", on_action },
                                          { "try-again", on_action },
                                          { "show-me", on_action },
                                          { "hint", on_action } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      sg_widget_add_actions (GTK_WIDGET (self), "lesson", entries, G_N_ELEMENTS (entries));
  sg_turn_controls_attach (self->controls, GTK_WIDGET (self), self->board);
  sg_widget_add_keys (GTK_WIDGET (self), self->actions, &(SgKey){ "h", "hint" }, 1);
  sg_signal_follow (self->board, "activated", on_activated, self);
  sg_signal_follow (self->board, "dropped", on_dropped, self);
  sg_signal_follow (self->board, "settled", on_settled, self);
}

GtkWidget *
sg_lesson_page_new (SgSession *session)
{
  SgLessonPage *self = g_object_new (SG_TYPE_LESSON_PAGE, NULL);

  self->session = session;
  self->tutor = session->page == SG_PAGE_PUZZLE ? session->puzzle_tutor : session->tutor;
  /* Lessons speak of left and right, so their board is never turned. */
  sg_board_view_follow_settings (self->board, session->settings, FALSE);
  sg_signal_follow (session->settings, "changed::both-languages", update_texts, self);
  sg_signal_follow (self->tutor, "opened", on_opened, self);
  sg_signal_follow (self->tutor, "moved", on_moved, self);
  sg_signal_follow (self->tutor, "changed", update, self);
  on_opened (self);
  update (self);
  return GTK_WIDGET (self);
}
