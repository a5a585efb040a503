/* The sentences for the reasons of ai/sg-why.h. */
#include "words/sg-words.h"

#include "util/sg-i18n.h"

/* Whoever finishes while the others play on gains only a later place. */
static gboolean
is_win (const SgWhy *why, const SgSeating *seating)
{
  return why->feat == SG_FEAT_WIN && (seating == NULL || !sg_seating_is_past_win (seating));
}

/* Each sentence is for a finish if `finishes`, and else for a run. `name` is whose feat it is. */

static char *
blame_rotation (const SgWhy *why, gboolean finishes, const char *name)
{
  /* Translators: in this and the next sentences, %s is a player's name or colour. Attach no suffix
   * to it. */
  if (why->kind == SG_WHY_SHUT)
    return g_strdup_printf (
        finishes ? _("Only the tile’s rotation is wrong: %s gets no way to the finish later.")
                 : _("Only the tile’s rotation is wrong: %s gets a shorter run later."),
        name);
  return g_strdup_printf (
      finishes ? _("Only the tile’s rotation is wrong: it lets %s reach the finish.")
               : _("Only the tile’s rotation is wrong: it lets %s run farther."),
      name);
}

static char *
credit_rotation (const SgWhy *why, gboolean finishes, const char *name)
{
  if (why->kind == SG_WHY_SHUT)
    return g_strdup_printf (
        finishes ? _("With the tile turned this way, %s gets a way to the finish later.")
                 : _("With the tile turned this way, %s gets a longer run later."),
        name);
  return g_strdup_printf (
      finishes ? _("With the tile turned this way, %s does not reach the finish yet.")
               : _("With the tile turned this way, %s cannot run so far."),
      name);
}

static char *
blame (const SgWhy *why, gboolean finishes, gboolean wins, const char *name)
{
  if (why->by_rotation && why->kind != SG_WHY_OTHER)
    return blame_rotation (why, finishes, name);
  switch (why->kind)
    {
    case SG_WHY_MISSED:
      return g_strdup_printf (wins       ? _("%s could have won here.")
                              : finishes ? _("%s could have brought a stone to the finish.")
                                         : _("%s could have run farther forward."),
                              name);
    case SG_WHY_RETREAT:
      return g_strdup_printf (_("%s did not have to go back so far."), name);
    case SG_WHY_SHUT:
      return g_strdup_printf (wins ? _("After this move, %s cannot win so soon.")
                              : finishes
                                  ? _("After this move, %s cannot reach the finish so soon.")
                                  : _("After this move, %s gets a shorter run later."),
                              name);
    case SG_WHY_ALLOWED_LATER:
      return g_strdup_printf (wins       ? _("This move lets %s win later.")
                              : finishes ? _("This move lets %s reach the finish later.")
                                         : _("This move lets %s run farther later."),
                              name);
    case SG_WHY_ALLOWED:
      return g_strdup_printf (wins       ? _("After this move, %s can win.")
                              : finishes ? _("After this move, %s can reach the finish.")
                                         : _("After this move, %s can run farther."),
                              name);
    case SG_WHY_BLOCK:
      return g_strdup_printf (finishes
                                  ? _("This move leaves a path open: %s can reach the finish.")
                                  : _("This move leaves a path open: %s can run farther."),
                              name);
    case SG_WHY_TILE:
      return g_strdup_printf (
          finishes ? _("With the tile that was handed over, %s can reach the finish.")
                   : _("With the tile that was handed over, %s can run farther."),
          name);
    default:
      return g_strdup (why->by_rotation
                           ? _("The same move was better with the tile turned another way.")
                           : _("Another move leaves the stones better placed."));
    }
}

static char *
credit (const SgWhy *why, gboolean finishes, gboolean wins, const char *name)
{
  if (why->by_rotation && why->kind >= SG_WHY_SHUT)
    return credit_rotation (why, finishes, name);
  switch (why->kind)
    {
    case SG_WHY_MISSED:
      return g_strdup (wins       ? _("This move brings the last stone to the finish, and wins.")
                       : finishes ? _("This move brings a stone to the finish.")
                       : why->weight > 1 ? _("This move runs far towards the finish.")
                                         : _("This move brings a stone nearer to the finish."));
    case SG_WHY_RETREAT:
      return g_strdup (_("This move loses less ground."));
    case SG_WHY_SHUT:
      return g_strdup (finishes ? _("This move prepares a way to the finish.")
                                : _("This move prepares a longer run."));
    case SG_WHY_ALLOWED_LATER:
    case SG_WHY_ALLOWED:
      return g_strdup_printf (wins       ? _("After this move, %s does not win yet.")
                              : finishes ? _("After this move, %s does not reach the finish yet.")
                                         : _("After this move, %s cannot run so far."),
                              name);
    case SG_WHY_BLOCK:
      return g_strdup_printf (finishes
                                  ? _("This move blocks the path: %s cannot reach the finish.")
                                  : _("This move blocks the path: %s cannot run so far."),
                              name);
    case SG_WHY_TILE:
      return g_strdup_printf (
          finishes ? _("With the tile that this move hands over, %s cannot reach the finish.")
                   : _("With the tile that this move hands over, %s cannot run so far."),
          name);
    default:
      return g_strdup (_("This move leaves the stones well placed."));
    }
}

char *
sg_words_blame (const SgWhy *why, const SgPlayers *players, const SgSeating *seating)
{
  g_autofree char *name = sg_players_dup_label (players, why->side);

  return blame (why, why->feat != SG_FEAT_RUN, is_win (why, seating), name);
}

char *
sg_words_credit (const SgWhy *why, const SgPlayers *players, const SgSeating *seating)
{
  g_autofree char *name = sg_players_dup_label (players, why->side);

  return credit (why, why->feat != SG_FEAT_RUN, is_win (why, seating), name);
}

char *
sg_words_task (const SgWhy *why, const SgPlayers *players)
{
  g_autofree char *name = sg_players_dup_label (players, why->side);
  gboolean finishes = why->feat != SG_FEAT_RUN;

  if (why->by_rotation)
    return g_strdup (_("Make the same move, but turn the tile another way."));
  if (why->kind == SG_WHY_MISSED)
    return g_strdup (finishes ? _("Bring a stone to the finish.") : _("Run farther forward."));
  if (why->kind == SG_WHY_SHUT)
    return g_strdup (finishes ? _("Prepare a way to the finish.") : _("Prepare a longer run."));
  if (why->kind >= SG_WHY_ALLOWED_LATER)
    return g_strdup_printf (
        finishes ? _("Do not let %s reach the finish.") : _("Do not let %s run so far."), name);
  return why->kind == SG_WHY_RETREAT ? g_strdup (_("Do not go back so far.")) : NULL;
}

const char *
sg_words_recall (const SgWhy *why, const SgSeating *seating)
{
  gboolean finishes = why->feat != SG_FEAT_RUN;

  if (why->kind == SG_WHY_MISSED && is_win (why, seating))
    return _("You played this, but you could have won!");
  if (why->kind == SG_WHY_MISSED)
    return finishes ? _("You played this, but you could have reached a flag.")
                    : _("You played this, but you could have run farther.");
  if (why->kind == SG_WHY_RETREAT)
    return _("You went back here, but you did not have to go so far.");
  /* The films of these two go on with moves that nobody made. */
  if (why->kind == SG_WHY_SHUT)
    return finishes ? _("If we go on like this, you reach no flag yet.")
                    : _("If we go on like this, you get less far.");
  if (why->kind == SG_WHY_ALLOWED_LATER)
    return finishes ? _("If we go on like this, I reach the finish.")
                    : _("If we go on like this, I run farther.");
  if (is_win (why, seating))
    return _("After this move, I can win.");
  return finishes ? _("After this move, I can reach the finish.")
                  : _("After this move, I can run farther.");
}

const char *
sg_words_invite (const SgWhy *why)
{
  gboolean finishes = why->feat != SG_FEAT_RUN;

  if (why->by_rotation)
    return _("Turn the tile another way, and make the same move!");
  if (why->kind == SG_WHY_MISSED)
    return finishes ? _("Can you bring a stone to a flag?") : _("Can you run farther?");
  if (why->kind == SG_WHY_RETREAT)
    return _("Can you move without going back so far?");
  if (why->kind == SG_WHY_SHUT)
    return _("Can you open a better path for yourself?");
  return _("Can you stop me with another move?");
}
