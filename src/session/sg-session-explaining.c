/* The session's explainer: which move it keeps marks with, and what waits for it. */
#include "session/sg-session-private.h"

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

static void
on_scratching_changed (SgSession *self)
{
  sg_session_set_covered (self, self->covered);
}

static void
on_full (SgSession *self)
{
  sg_notice_post (self->notice, _("The board is full of marks. Erase some first."));
}

static void
on_keep (SgSession *self, GNode *node, const char *text)
{
  sg_controller_set_marks (self->review != NULL ? sg_review_get_source (self->review)
                                                : sg_session_get_controller (self),
                           node, text);
}

static void
on_pen_changed (SgSession *self)
{
  if (!g_settings_get_boolean (self->settings, "pen"))
    sg_pen_put_away (self->pen);
}

/* What was drawn on a lesson stays for the pupil who is called to the board. */
static void
on_page_changed (SgSession *self)
{
  gboolean to_players = self->page == SG_PAGE_PLAYERS && self->taught_last;
  gboolean from_players =
      self->way_back.previous == SG_PAGE_PLAYERS && sg_session_get_tutor (self) != NULL;

  self->taught_last = sg_session_get_tutor (self) != NULL;
  if (!to_players && !from_players)
    sg_pen_leave (self->pen);
  sg_pen_set_scratching (self->pen, FALSE);
  sg_pen_set_tool (self->pen, SG_TOOL_HAND);
}

void
sg_session_init_explaining (SgSession *self)
{
  self->pen = sg_pen_new ();
  sg_signal_follow (self->pen, "notify::scratching", on_scratching_changed, self);
  sg_signal_follow (self->pen, "full", on_full, self);
  sg_signal_follow (self->pen, "keep", on_keep, self);
  sg_signal_follow (self->settings, "changed::pen", on_pen_changed, self);
  /* GSettings reports only the keys that have been read. */
  on_pen_changed (self);
  /* This runs before the window builds the next page. */
  g_signal_connect (self, "page-changed", G_CALLBACK (on_page_changed), NULL);
}

SgPen *
sg_session_get_pen (SgSession *self)
{
  return self->pen;
}

gboolean
sg_session_keeps_marks (SgSession *self)
{
  return sg_page_id_is_game (self->page) || self->review != NULL;
}

void
sg_session_explain_scene (SgSession *self, const SgScene *scene)
{
  GNode *node = NULL;

  /* A review that has just ended chooses a move by itself, which must not end a scratch copy. */
  if (self->review != NULL && sg_pen_is_scratching (self->pen))
    return;
  if (self->review != NULL)
    node = sg_review_find_shown_move (self->review);
  else if (sg_page_id_is_game (self->page))
    node = sg_game_get_node (sg_controller_get_game (sg_session_get_controller (self)));
  sg_pen_follow (self->pen, scene, node);
}
