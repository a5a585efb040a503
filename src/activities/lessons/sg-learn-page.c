/* The list of lessons, with the learner's progress. */
#include "activities/lessons/sg-station-button.h"
#include "activities/lessons/sg-trail-view.h"
#include "store/sg-bin.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/pages/sg-page.h"
#include "util/sg-text.h"

struct _SgLearnPage
{
  SgPage parent_instance;

  SgTrailView *trail;
  GtkFlowBox *practice;

  SgCourseMap *lessons;
  /* The station of what to do next. */
  GtkWidget *next;
};

SG_DEFINE_PAGE (SgLearnPage, sg_learn_page, LEARN_PAGE)

static GtkWidget *
make_station (SgLearnPage *self, const SgStation *place, const SgStation *next)
{
  gboolean is_next =
      place->kind == next->kind && place->skill == next->skill
      && (place->kind != SG_STATION_LESSON || place->step->lesson == next->step->lesson);
  GtkWidget *station = sg_station_button_new (sg_page_get_session (SG_PAGE (self)), place, is_next);

  if (is_next)
    self->next = station;
  return station;
}

static void
add_practice (SgLearnPage *self, SgStation place, const SgStation *next)
{
  gtk_flow_box_append (self->practice,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                     make_station (self, &place, next), NULL));
}

static void
fill (SgLearnPage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));
  SgCourse *course = sg_course_map_get_course (self->lessons);
  SgStation next = sg_station_find_next (session);
  GtkWidget *old;

  sg_widget_remove_children (GTK_WIDGET (self->trail));
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->practice))) != NULL)
    gtk_flow_box_remove (self->practice, old);
  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      SgLessonItem *lesson = sg_step_source_get_lesson_item (SG_STEP_SOURCE (self->lessons),
                                                             sg_course_get_lesson (course, i));
      SgStation place = { SG_STATION_LESSON, sg_lesson_item_find_resume (lesson) };

      sg_trail_view_append (self->trail, make_station (self, &place, &next));
    }
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    add_practice (self, (SgStation){ SG_STATION_DRILLS, NULL, skill }, &next);
  add_practice (self,
                (SgStation){ SG_STATION_PUZZLE,
                             sg_learner_find_daily_puzzle (sg_session_get_learner (session)) },
                &next);
  add_practice (self, (SgStation){ SG_STATION_PRACTICE }, &next);
}

static void
reset (SgLearnPage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));

  sg_bin_take_progress (sg_session_get_store (session),
                        sg_player_get_id (sg_session_get_player (session)));
  fill (self);
}

static char *
dup_reset_heading (SgSession *session)
{
  g_autofree char *name =
      sg_player_info_dup_name (sg_player_get_info (sg_session_get_player (session)));
  g_autofree char *quoted = sg_excerpt (name);

  if (!sg_roster_has_several (sg_session_get_roster (session)))
    return g_strdup (_("Reset Progress?"));
  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_("Reset the Progress of %s?"), quoted);
}

static void
ask_to_reset (SgPage *page)
{
  g_autofree char *heading = dup_reset_heading (sg_page_get_session (page));
  GObject *dialog;

  if (sg_window_has_dialog (sg_page_get_window (page)))
    return;
  dialog = sg_ask_to_confirm (
      sg_page_get_window (page), heading,
      _("All stars and levels go. Saved games stay, but their results no longer count. For 30 days, the progress can be brought back from the bin."),
      _("_Reset"));
  sg_signal_follow (dialog, "response::confirm", reset, page);
}

static void
sg_learn_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("reset", ask_to_reset, NULL);
  SgLearnPage *self = SG_LEARN_PAGE (page);

  self->lessons = sg_object_own (self, g_object_ref (sg_session_get_learner (session)->lessons));
  sg_page_add_actions (page, page, NULL, &action, 1);
  fill (self);
}

static gboolean
sg_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_LEARN_PAGE (widget)->next);
}

static void
sg_learn_page_class_init (SgLearnPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT_FIELD ("lessons", sg_course_map, SgLearnPage, lessons, NULL),
  };

  SG_PAGE_CLASS (klass)->bind = sg_learn_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_learn_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  g_type_ensure (SG_TYPE_TRAIL_VIEW);
  sg_class_set_template (klass, "activities/lessons/sg-learn-page.ui");
  SG_BIND_CHILDREN (klass, SgLearnPage, trail, practice);
}
