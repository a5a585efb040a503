/* A timed game as text. */
#include "game/sg-timed-game.h"

#include "util/sg-regex.h"

char *
sg_timed_game_to_string (const SgTimedGame *self)
{
  guint seconds = sg_timed_game_count_seconds (self);

  if (self->minutes == 0)
    return g_strdup (self->on ? "none" : NULL);
  return g_strdup_printf ("%u:%02u of %u:00", seconds / 60, seconds % 60, self->minutes);
}

gboolean
sg_timed_game_parse (const char *text, SgTimedGame *timed)
{
  g_auto (GStrv) parts =
      sg_regex_capture ("^([0-9]{1,2}) *: *([0-5][0-9]) +of +([0-9]{1,2}) *: *00\\.?$", text);

  if (parts == NULL)
    {
      *timed = sg_timed_game_make (0);
      return sg_regex_matches ("^none\\.?$", text);
    }
  *timed = sg_timed_game_make ((guint) g_ascii_strtoll (parts[3], NULL, 10));
  timed->fresh = FALSE;
  timed->left = g_ascii_strtoll (parts[1], NULL, 10) * G_TIME_SPAN_MINUTE
                + g_ascii_strtoll (parts[2], NULL, 10) * G_TIME_SPAN_SECOND;
  return timed->minutes > 0 && timed->left <= timed->minutes * G_TIME_SPAN_MINUTE;
}
