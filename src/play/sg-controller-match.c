/* A match on a controller's board: when its clock runs, and how time ends it. */
#include "play/sg-controller-private.h"

#include "ai/sg-view.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"

gboolean
sg_controller_is_in_match (SgController *self)
{
  return self->game != NULL && sg_game_is_in_timed_play (self->game);
}

SgCountdown *
sg_controller_get_clock (SgController *self)
{
  return self->clock;
}

static gboolean
is_out_of_time (SgController *self)
{
  return sg_controller_is_in_match (self)
         && sg_timed_game_is_out_of_time (&sg_game_get_info (self->game)->timed);
}

/* Until every seat has had as many. A pass is a turn too. */
static guint
count_turns_left (SgGame *game)
{
  guint n_players = sg_count_players (sg_game_get_position (game));

  return (n_players - sg_game_get_cursor (game) % n_players) % n_players;
}

void
sg_controller_wind_clock (SgController *self)
{
  sg_countdown_follow (
      self->clock, sg_controller_is_in_match (self) ? &sg_game_get_info (self->game)->timed : NULL,
      self->watched && !self->paused);
}

gboolean
sg_controller_call_time (SgController *self)
{
  if (!is_out_of_time (self) || count_turns_left (self->game) > 0)
    return FALSE;
  sg_game_end (self->game, SG_STATUS_TIME_CALLED, SG_SIDE_SOUTH);
  return TRUE;
}

void
sg_controller_save_clock (SgController *self)
{
  if (!sg_controller_is_in_match (self) || self->library == NULL)
    return;
  sg_controller_wind_clock (self);
  sg_library_save (self->library, self->game);
}

void
sg_controller_heed_clock (SgController *self)
{
  if (self->concluding || !is_out_of_time (self))
    return;
  if (sg_controller_call_time (self))
    sg_controller_conclude (self, &(SgEvent){ SG_EVENT_JUMPED, .status = SG_STATUS_TIME_CALLED });
  else if (!self->last_round_told)
    {
      sg_controller_save_clock (self);
      sg_controller_report_change (self);
    }
}

char *
sg_controller_dup_last_round (SgController *self)
{
  guint n = is_out_of_time (self) ? count_turns_left (self->game) : 0;

  if (n == 0)
    return NULL;
  return g_strdup_printf (ngettext ("Time is up. %u more move finishes the round.",
                                    "Time is up. %u more moves finish the round.", n),
                          n);
}

void
sg_controller_add_clock (SgController *self)
{
  self->clock = g_object_new (SG_TYPE_COUNTDOWN, NULL);
  sg_signal_follow (self->clock, "save-due", sg_controller_save_clock, self);
  sg_signal_follow (self->clock, "ran-out", sg_controller_heed_clock, self);
}
