/* The first page: learn, play, choose a language, or take up an unfinished game. */
#include "session/sg-station.h"
#include "sg-config.h"
#include "ui/pages/sg-page.h"

struct _SgHomePage
{
  SgPage parent_instance;

  AdwStatusPage *status;
  GtkWidget *resume;
  GtkWidget *learn;
  GtkWidget *map;
};

SG_DEFINE_PAGE (SgHomePage, sg_home_page, HOME_PAGE)

static gboolean
can_continue (SgHomePage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));
  SgGame *game =
      session != NULL ? sg_open_games_get (sg_session_get_games (session), SG_BOARD_MAIN) : NULL;

  return game != NULL && sg_game_can_go_on (game);
}

static gboolean
has_games (SgHomePage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));

  return session != NULL && sg_library_has_games (sg_session_get_library (session));
}

static SgCourseMap *
get_lessons (SgHomePage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));

  return session != NULL ? sg_session_get_learner (session)->lessons : NULL;
}

static gboolean
is_begun (SgHomePage *self)
{
  return get_lessons (self) != NULL && sg_course_map_is_begun (get_lessons (self));
}

static char *
dup_next (SgHomePage *self)
{
  SgStation next;

  if (!is_begun (self))
    return g_strdup (_("Learn to Play"));
  next = sg_station_find_next (sg_page_get_session (SG_PAGE (self)));
  return g_strdup_printf (_("Next: %s"), sg_station_get_title (&next));
}

static guint
count_stars (SgHomePage *self)
{
  return is_begun (self) ? sg_course_map_count_stars (get_lessons (self)) : 0;
}

static char *
dup_standing (SgHomePage *self)
{
  return g_strdup_printf ("%s ★\u00a0%u", _("Lessons"), count_stars (self));
}

static char *
dup_spoken_standing (SgHomePage *self)
{
  return g_strdup_printf (ngettext ("Lessons, %u star", "Lessons, %u stars", count_stars (self)),
                          count_stars (self));
}

static GtkWidget *
get_suggested (SgHomePage *self)
{
  return can_continue (self) ? self->resume : self->learn;
}

static void
sg_home_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction learn = SG_ACTION ("learn", sg_station_open_next, NULL);
  SgHomePage *self = SG_HOME_PAGE (page);

  adw_status_page_set_icon_name (self->status, SG_APP_ID);
  sg_page_add_actions (page, session, NULL, &learn, 1);
  sg_widget_bind_label (self->map, self, "spoken-standing");
  sg_widget_bind_label (self->learn, self, "next");
  gtk_widget_add_css_class (get_suggested (self), "suggested-action");
  /* A notice tells of each game that is deleted or brought back. */
  sg_signal_follow (sg_session_get_notice (session), "notify::text", sg_object_refresh, self);
  sg_signal_follow (sg_session_get_store (session), "changed", sg_object_refresh, self);
}

static gboolean
sg_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_suggested (SG_HOME_PAGE (widget)));
}

static void
sg_home_page_class_init (SgHomePageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("can-continue", can_continue),
    SG_READABLE ("has-games", has_games),
    SG_READABLE ("begun", is_begun),
    SG_READABLE ("next", dup_next),
    SG_READABLE ("standing", dup_standing),
    SG_READABLE ("spoken-standing", dup_spoken_standing),
  };

  SG_PAGE_CLASS (klass)->bind = sg_home_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_home_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/home/sg-home-page.ui");
  SG_BIND_CHILDREN (klass, SgHomePage, status, resume, learn, map);
}
