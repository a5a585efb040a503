/* Opening a pupil's record, and the words for their attempts. */
#include "activities/needs/sg-pupil-record.h"

#include "learn/sg-wrong-try.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"

static void
leave_if_removed (SgActivity *self)
{
  SgSession *session = sg_activity_get_session (self);

  if (sg_player_get_info (sg_activity_get_model (self)) == NULL && self == sg_get_shown (session))
    sg_navigator_go_back (sg_session_get_navigator (session));
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgRoster *roster = sg_session_get_roster (session);
  SgId id = argument != NULL ? *(const SgId *) argument
                             : sg_player_get_id (sg_session_get_player (session));

  if (sg_roster_find (roster, id) == NULL)
    return FALSE;
  sg_activity_set_model (self, sg_player_new (roster, id), NULL);
  sg_signal_follow (roster, "changed", leave_if_removed, self);
  return TRUE;
}

const SgActivityInterface sg_pupil_record_activity = { .make = make };

void
sg_pupil_record_open (SgSession *session, SgId id)
{
  sg_open (session, "pupil", &id);
}

GPtrArray *
sg_pupil_record_list_missed (const GArray *attempts)
{
  GPtrArray *missed = g_ptr_array_new ();

  for (guint i = attempts->len; i-- > 0;)
    if (*g_array_index (attempts, SgPastAttempt, i).tries != '\0')
      g_ptr_array_add (missed, &g_array_index (attempts, SgPastAttempt, i));
  return missed;
}

char *
sg_past_attempt_dup_summary (const SgPastAttempt *attempt)
{
  guint n = sg_wrong_tries_count (attempt->tries);
  g_autofree char *tries = g_strdup_printf (ngettext ("%u wrong try", "%u wrong tries", n), n);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (attempt->time);
  g_autofree char *date = time != NULL ? g_date_time_format (time, _("%Y-%m-%d %H:%M")) : NULL;
  const char *end = attempt->outcome == SG_OUTCOME_LEFT     ? C_("attempt", "not finished")
                    : attempt->outcome == SG_OUTCOME_HELPED ? C_("attempt", "finished with help")
                                                            : C_("attempt", "finished");

  return attempt->kind == SG_KIND_GAME_MISTAKE ? g_steal_pointer (&date)
                                               : g_strjoin (" · ", tries, end, date, NULL);
}
