/* The tutor's current step: the real board, and a panel that asks and answers. */
#include "activities/lessons/sg-stepping.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"
#include "ui/panels/sg-price.h"
#include "ui/panels/sg-setup-editor.h"
#include "ui/panels/sg-stars.h"

struct _SgLessonPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  AdwBin *narrator;
  SgAnimalView *animal;
  AdwBin *editor;
  GtkWidget *instruction;
  GtkWidget *message;
  GtkWidget *ending;
  GtkWidget *pass;
  GtkWidget *try_again;
  GtkWidget *next;
  GtkWidget *steps;
  SgStars *stars;
  SgStars *large_stars;
  GtkWidget *note;
  GtkButton *hint;
  GtkButton *show_me;

  SgTutor *tutor;
};

SG_DEFINE_PAGE (SgLessonPage, sg_lesson_page, LESSON_PAGE)

/* The button that is shown as the way on, if one is. */
static GtkWidget *
find_suggested (SgLessonPage *self)
{
  GtkWidget *const buttons[] = { self->next, self->try_again, self->pass };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (gtk_widget_get_visible (buttons[i]))
      return buttons[i];
  return NULL;
}

static gboolean
sg_lesson_page_grab_focus (GtkWidget *widget)
{
  SgLessonPage *self = SG_LESSON_PAGE (widget);
  gboolean has_editor = gtk_widget_get_visible (GTK_WIDGET (self->editor));

  if (find_suggested (self) != NULL && gtk_widget_grab_focus (find_suggested (self)))
    return TRUE;
  return (has_editor && gtk_widget_child_focus (GTK_WIDGET (self->editor), GTK_DIR_TAB_FORWARD))
         || gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
update_title (GtkWidget *page, GParamSpec *pspec, GObject *tutor)
{
  SgLearner *learner = sg_session_get_learner (sg_page_get_session (SG_PAGE (page)));
  gboolean is_daily =
      SG_TUTOR (tutor) == learner->puzzle_tutor
      && sg_tutor_get_step (SG_TUTOR (tutor)) == sg_learner_find_daily_puzzle (learner);
  g_autofree char *title = NULL;

  g_object_get (tutor, "title", &title, NULL);
  sg_page_set_title (SG_PAGE (page), is_daily ? _("Today’s Puzzle") : title);
}

static void
show_editor (GtkWidget *editor, GParamSpec *pspec, GObject *tutor)
{
  SgSetup *setup = sg_tutor_get_setup (SG_TUTOR (tutor));
  const char *section = sg_step_get_goal (sg_tutor_get_step (SG_TUTOR (tutor)), 0)->section;

  adw_bin_set_child (ADW_BIN (editor),
                     setup != NULL ? sg_setup_editor_new_section (setup, section) : NULL);
  gtk_widget_set_visible (editor, setup != NULL);
}

static void
place_message (SgLessonPage *self)
{
  GtkWidget *content = gtk_widget_get_parent (self->message);
  gboolean looks_back = FALSE;

  g_object_get (self->tutor, "looks-back", &looks_back, NULL);
  gtk_box_reorder_child_after (GTK_BOX (content), self->message,
                               looks_back ? GTK_WIDGET (self->animal) : GTK_WIDGET (self->editor));
}

/* The praise of the step before stands above the instruction, which is what matters now. */
static void
reveal_answer (SgLessonPage *self)
{
  gboolean looks_back = FALSE;
  GtkWidget *news = gtk_widget_get_visible (self->ending) ? self->ending : self->message;

  if (news == self->message && gtk_widget_get_visible (self->note))
    news = self->note;
  g_object_get (self->tutor, "looks-back", &looks_back, NULL);
  sg_panel_reveal (self->panel, looks_back ? self->instruction : news);
}

/* It runs after the other listeners, since the focus goes where the board's new scene points. */
static void
on_event (SgLessonPage *self, const SgEvent *event)
{
  gboolean is_working = sg_widget_holds_focus (GTK_WIDGET (self->board))
                        || sg_widget_holds_focus (GTK_WIDGET (self->editor));

  if (event->kind == SG_EVENT_BEGAN)
    sg_panel_scroll_to_top (self->panel);
  if ((event->kind == SG_EVENT_BEGAN && !sg_tutor_is_showing (self->tutor))
      || (is_working && find_suggested (self) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  reveal_answer (self);
}

static gboolean
can_step (SgLessonPage *self, gboolean forward)
{
  return self->tutor != NULL && gtk_widget_get_visible (self->steps)
         && sg_tutor_can_step (self->tutor, forward);
}

static gboolean
can_step_back (SgLessonPage *self)
{
  return can_step (self, FALSE);
}

static gboolean
can_step_on (SgLessonPage *self)
{
  return can_step (self, TRUE);
}

static void
step_back (SgTutor *tutor)
{
  sg_tutor_step (tutor, FALSE);
}

static void
step_on (SgTutor *tutor)
{
  sg_tutor_step (tutor, TRUE);
}

/* With the pen on, a teacher may go through the steps without solving them. */
static void
add_stepping (SgLessonPage *self, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("step-back", step_back, "can-step-back"),
    SG_ACTION ("step-on", step_on, "can-step-on"),
  };

  g_settings_bind (sg_session_get_settings (session), "pen", self->steps, "visible",
                   G_SETTINGS_BIND_GET);
  sg_page_add_actions (SG_PAGE (self), self->tutor, self, actions, G_N_ELEMENTS (actions));
  sg_signal_follow (self->steps, "notify::visible", sg_object_refresh, self);
  sg_signal_follow (self->tutor, "notify::step-id", sg_object_refresh, self);
}

static void
add_reward (SgLessonPage *self, SgReward *reward)
{
  sg_animal_view_follow (self->animal, reward);
  sg_stars_follow (self->stars, reward);
  sg_stars_follow (self->large_stars, reward);
  g_object_bind_property (reward, "current", self->stars, "current", G_BINDING_SYNC_CREATE);
  g_object_bind_property (reward, "note", self->note, "label", G_BINDING_SYNC_CREATE);
  sg_widget_bind_css_class (self->note, "new-level", reward, "new-level");
  sg_price_attach (self->hint, reward, "help-costs");
  sg_price_attach (self->show_me, reward, "help-costs");
  sg_widget_bind_label (self->show_me, self->tutor, "show-label");
}

static void
sg_lesson_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("next-step", sg_tutor_go_on, "can-go-on"),
    SG_ACTION ("try-again", sg_tutor_try_again, NULL),
    SG_ACTION ("show-me", sg_tutor_show_me, "instructing"),
  };
  SgLessonPage *self = SG_LESSON_PAGE (page);
  SgController *controller = sg_activity_get_controller (sg_page_get_activity (page));

  self->tutor = sg_page_get_model (page);
  sg_widget_follow_property (page, update_title, self->tutor, "title");

  /* Lessons speak to the south, so their board is never turned. */
  sg_page_add_board (page, self->board, FALSE);
  sg_page_add_controller (page, self->board);
  sg_page_add_narrator (page, self->narrator, self->tutor, self->animal);
  add_reward (self, sg_tutor_get_reward (self->tutor));
  sg_page_add_actions (page, self->tutor, self->tutor, actions, G_N_ELEMENTS (actions));
  add_stepping (self, session);

  sg_widget_bind_css_class (self->message, "achieved", self->tutor, "praising");
  sg_widget_bind_css_class (self->message, "refused", self->tutor, "correcting");
  sg_widget_follow_property (self->editor, show_editor, self->tutor, "setup");
  g_signal_connect_object (controller, "event", G_CALLBACK (on_event), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  sg_signal_follow (self->tutor, "notify::bilingual", reveal_answer, self);
  sg_signal_follow (self->tutor, "notify::looks-back", place_message, self);
  place_message (self);
  reveal_answer (self);
}

static void
sg_lesson_page_class_init (SgLessonPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("can-step-back", can_step_back),
    SG_READABLE ("can-step-on", can_step_on),
  };

  SG_PAGE_CLASS (klass)->bind = sg_lesson_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_lesson_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  g_type_ensure (SG_TYPE_STARS);
  sg_class_set_template (klass, "activities/lessons/sg-lesson-page.ui");
  SG_BIND_CHILDREN (klass, SgLessonPage, board, panel, narrator, editor, message, ending, pass,
                    try_again);
  SG_BIND_CHILDREN (klass, SgLessonPage, animal, instruction, next, steps);
  SG_BIND_CHILDREN (klass, SgLessonPage, stars, large_stars, note, hint, show_me);
}
