/* Which move the pen keeps annotations with, and what waits for it. */
#include "session/sg-shared-pen.h"

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

#define PEN_KEY "sg-pen"

/* A scratch copy stops any board, and the other tools stop a timed game. */
static void
on_pen_changed (SgSession *session, GParamSpec *pspec, SgPen *pen)
{
  SgGame *game =
      sg_get_shown (session) != NULL ? sg_activity_get_game (sg_get_shown (session)) : NULL;

  sg_navigator_set_covered (
      sg_session_get_navigator (session), SG_COVER_PEN,
      sg_pen_is_scratching (pen)
          || (sg_pen_wants_fingers (pen) && game != NULL && sg_game_is_in_timed_play (game)));
}

static void
on_full (SgNotice *notice)
{
  sg_notice_post (notice, _("The board is full of marks. Erase some first."));
}

static void
on_keep (SgSession *session, GNode *move, const char *text)
{
  sg_activity_get_kind (sg_get_shown (session))
      ->iface->annotate (sg_get_shown (session), move, text);
}

static void
on_setting_changed (SgPen *pen, const char *key, GSettings *settings)
{
  if (!g_settings_get_boolean (settings, key))
    sg_pen_put_away (pen);
}

/* What was drawn on a lesson stays for the pupil who is called to the board. */
static gboolean
keeps_drawing (SgNavigator *navigator, SgActivity *from, SgActivity *to)
{
  if (from == NULL || sg_navigator_is_within (navigator, from, "players"))
    return SG_IS_TUTOR (sg_activity_get_model (to));
  return SG_IS_TUTOR (sg_activity_get_model (from))
         && sg_navigator_is_within (navigator, to, "players");
}

static void
on_navigated (SgSession *session, SgActivity *from)
{
  SgPen *pen = sg_shared_pen_get (session);

  if (!keeps_drawing (sg_session_get_navigator (session), from, sg_get_shown (session)))
    sg_pen_leave (pen);
  sg_pen_set_scratching (pen, FALSE);
  sg_pen_set_tool (pen, SG_TOOL_HAND);
}

SgPen *
sg_shared_pen_get (SgSession *session)
{
  SgPen *pen = g_object_get_data (G_OBJECT (session), PEN_KEY);

  if (pen != NULL)
    return pen;
  pen = sg_pen_new ();
  g_object_set_data_full (G_OBJECT (session), PEN_KEY, pen, g_object_unref);
  sg_signal_follow (pen, "notify::scratching", on_pen_changed, session);
  sg_signal_follow (pen, "notify::tool", on_pen_changed, session);
  sg_signal_follow (pen, "full", on_full, sg_session_get_notice (session));
  sg_signal_follow (pen, "keep", on_keep, session);
  sg_signal_follow (sg_session_get_navigator (session), "changed", on_navigated, session);
  sg_signal_follow (sg_session_get_settings (session), "changed::pen", on_setting_changed, pen);
  /* GSettings reports only the keys that have been read. */
  on_setting_changed (pen, "pen", sg_session_get_settings (session));
  return pen;
}

void
sg_shared_pen_follow (SgActivity *activity, const SgScene *scene)
{
  const SgActivityInterface *iface = sg_activity_get_kind (activity)->iface;
  SgSession *session = sg_activity_get_session (activity);
  SgPen *pen = sg_shared_pen_get (session);

  /* A page that has been left lingers for a moment, and its controller may go on. */
  if (activity == sg_get_shown (session) && !(iface->is_restless && sg_pen_is_scratching (pen)))
    sg_pen_follow (pen, scene, iface->find_move != NULL ? iface->find_move (activity) : NULL);
}
