/* Sentences about changes at the table, and about places. */
#include "words/sg-words-table.h"

#include "util/sg-i18n.h"
#include "util/sg-language.h"

char *
sg_words_for_all (SgGame *game, const char *separator, SgWording say, gpointer data)
{
  const char *languages[SG_N_SIDES];
  guint n = sg_game_list_languages (game, languages);
  g_auto (GStrv) texts = g_new0 (char *, n + 1);

  for (guint i = 0; i < n; i++)
    {
      SG_IN_LANGUAGE (languages[i]);

      texts[i] = say (data);
    }
  return texts[0] != NULL ? g_strjoinv (separator, texts) : NULL;
}

static char *
translate (gpointer message)
{
  return g_strdup (_(message));
}

char *
sg_words_phrase_for_all (SgGame *game, const char *separator, const char *message)
{
  return sg_words_for_all (game, separator, translate, (gpointer) message);
}

static char *
name_seat (SgGame *game, GNode *node, SgSide side)
{
  SgPlayers players =
      sg_seating_find_players (&sg_ply (node)->seating, sg_game_get_first_players (game));

  return sg_players_dup_label (&players, side);
}

char *
sg_words_change (SgGame *game, GNode *node)
{
  const SgSeatChange *change = &sg_ply (node)->change;
  g_autofree char *before = name_seat (game, node->parent, change->side);
  g_autofree char *after = name_seat (game, node, change->side);

  if (change->kind == SG_CHANGE_PLAY_ON)
    return g_strdup (_("The others play on."));
  if (change->kind == SG_CHANGE_LEAVE)
    /* Translators: %s is a player's name or colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s left the game."), before);
  /* Translators: two players' names or colours: who had a seat, and who has it now. Attach no
   * suffix to them. */
  return g_strdup_printf (_("%s handed over to %s."), before, after);
}

static char *
describe_progress (const SgPosition *position, SgSide side)
{
  guint n_finished = sg_count_finished (position, side);
  guint n_rows = sg_count_rows_to_go (position, side);
  g_autofree char *finished = g_strdup_printf (
      ngettext ("%u stone at the flags.", "%u stones at the flags.", n_finished), n_finished);
  /* Translators: the rows of squares that a player's stones have still to cross, all together. */
  g_autofree char *rows =
      g_strdup_printf (ngettext ("%u row to go.", "%u rows to go.", n_rows), n_rows);

  return g_strjoin (" ", n_finished > 0 ? finished : _("No stone at the flags."), rows, NULL);
}

char *
sg_words_place_reason (SgGame *game, SgSide side)
{
  const SgPosition *position = sg_game_get_position (game);
  const SgSeating *seating = sg_game_get_seating (game);
  SgResult result = sg_game_get_result (game);

  if (sg_seating_has_left (seating, side))
    return g_strdup (_("Left the game."));
  if (seating->places[side] == 0 && !sg_result_shows_places (&result))
    return NULL;
  if (seating->resting[side] != 0 || side == sg_position_winner (position))
    return g_strdup (result.places[side] == 1 ? _("First with all stones at the flags.")
                                              : _("All stones at the flags."));
  if (result.status == SG_STATUS_RESIGNED && side == sg_ply (sg_game_get_node (game))->resigned)
    return g_strdup (_("Resigned."));
  if (result.status == SG_STATUS_RESIGNED || result.status == SG_STATUS_ONE_LEFT)
    return g_strdup (_("Stayed to the end."));
  if (result.status != SG_STATUS_WON && result.status != SG_STATUS_TIME_CALLED)
    return g_strdup (_("Shares the place by a draw."));
  return describe_progress (position, side);
}

char *
sg_words_later_finish (SgGame *game)
{
  SgSide side = sg_position_winner (sg_game_get_position (game));
  guint place = sg_seating_find_free_place (sg_game_get_seating (game));
  g_autofree char *name = NULL;

  if (side == SG_SIDE_NONE || place == 1)
    return NULL;
  name = sg_players_dup_label (sg_game_get_players (game), side);
  /* Translators: %s is a player's name or colour. Attach no suffix to it. */
  return g_strdup_printf (place == 2 ? _("%s is second!") : _("%s is third!"), name);
}
