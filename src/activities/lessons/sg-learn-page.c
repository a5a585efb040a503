/* The plain list of lessons, with the learner's stars. */
#include "activities/lessons/sg-tutoring.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-stars.h"

struct _SgLearnPage
{
  SgPage parent_instance;

  GtkListBox *list;
};

SG_DEFINE_PAGE (SgLearnPage, sg_learn_page, LEARN_PAGE)

static void
on_activated (SgSession *session, GtkListBoxRow *row)
{
  SgCourseMap *lessons = sg_session_get_learner (session)->lessons;
  const SgLesson *lesson =
      sg_course_get_lesson (sg_course_map_get_course (lessons), gtk_list_box_row_get_index (row));

  sg_tutoring_open_step (session, "lesson", sg_course_map_find_resume (lessons, lesson));
}

static GtkWidget *
make_row (const SgStand *stand)
{
  g_autofree char *sentence = sg_stand_dup_sentence (stand);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", sg_station_get_title (stand->station),
                                     "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
  gtk_box_append (box, sg_stars_new (stand->stars));
  sg_widget_set_label (row, sentence);
  return row;
}

static void
sg_learn_page_bind (SgPage *page, SgSession *session)
{
  SgLearnPage *self = SG_LEARN_PAGE (page);
  SgCourseMap *lessons = sg_session_get_learner (session)->lessons;
  SgCourse *course = sg_course_map_get_course (lessons);
  GtkWidget *next = NULL;

  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      SgStation station = { .kind = SG_STATION_LESSON, .lesson = sg_course_get_lesson (course, i) };
      SgStarRow stars = sg_progress_get_row (sg_course_map_get_progress (lessons), station.lesson);
      GtkWidget *row = make_row (&(SgStand){ &station, stars, sg_star_row_is_done (stars) });

      gtk_list_box_append (self->list, row);
      if (next == NULL && !sg_star_row_is_done (stars))
        next = row;
    }
  sg_signal_follow (self->list, "row-activated", on_activated, session);
  sg_page_set_first_focus (
      page, next != NULL ? next : gtk_widget_get_first_child (GTK_WIDGET (self->list)));
}

static void
sg_learn_page_class_init (SgLearnPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_learn_page_bind;
  sg_class_set_template (klass, "activities/lessons/sg-learn-page.ui");
  SG_BIND_CHILDREN (klass, SgLearnPage, list);
}
