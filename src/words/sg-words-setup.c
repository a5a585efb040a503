/* Sentences about a setup. */
#include "words/sg-words.h"

#include "util/sg-i18n.h"

char *
sg_words_missing (SgSetup *setup)
{
  SG_FOREACH_SIDE (side)
    {
      guint n = sg_setup_count_missing (setup, side);
      g_autofree char *name = sg_players_dup_label (sg_setup_get_players (setup), side);

      if (n > 0)
        /* Translators: %s is a player's name or colour. Attach no suffix to it. */
        return g_strdup_printf (ngettext ("%s must choose %u more start point on the board.",
                                          "%s must choose %u more start points on the board.", n),
                                name, n);
    }
  return NULL;
}

static const char *
explain_answer (SgPointAnswer answer)
{
  if (answer == SG_POINT_LOCKED)
    return _("The two outer points always hold a stone, so that any tile allows a first move.");
  if (answer == SG_POINT_NO_CHOICE)
    return _(
        "Start points are chosen only with three or four stones: two stand on the outer points, and five fill them all.");
  return _("Only a player’s start points can be chosen on the board.");
}

char *
sg_words_setup_fault (SgSetup *setup)
{
  SgPointAnswer answer = sg_setup_get_answer (setup);

  return answer != SG_POINT_CHANGED ? g_strdup (explain_answer (answer)) : sg_words_missing (setup);
}

const char *
sg_words_changed_rules (const SgPosition *position)
{
  return position->rules != SG_RULES_STANDARD ? _("Leave Room is off.") : NULL;
}

char *
sg_words_timed_game (SgSetup *setup)
{
  guint minutes = sg_setup_get_minutes (setup);

  if (!sg_setup_get_timed (setup))
    return NULL;
  if (minutes == 0)
    return g_strdup (_("Timed game, with no clock."));
  return g_strdup_printf (ngettext ("Timed game, %u minute.", "Timed game, %u minutes.", minutes),
                          minutes);
}

char *
sg_words_length (SgSetup *setup)
{
  /* People are taken to need twenty seconds for a move. */
  guint minutes = MAX (5, (sg_setup_estimate_moves (setup) / 3 + 2) / 5 * 5);

  /* Translators: the length of a game. */
  return g_strdup_printf (ngettext ("About %u minute", "About %u minutes", minutes), minutes);
}
