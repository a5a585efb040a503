/* The remarks of the practice game. */
#include "play/sg-coach.h"

#include "ai/sg-motive.h"
#include "game/sg-setup.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"

/* Low enough to be worked out between two frames or so. */
enum
{
  RATING_EFFORT = 1
};

/* How much of the chance to win a move must throw away before it is worth an interruption. */
#define BAD_MISTAKE 0.3

SgGame *
sg_coach_new_game (GRand *rand)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_n_stones (setup, SG_FEWEST_STONES);
  sg_setup_set_level (setup, SG_SIDE_NORTH, 1);
  return sg_setup_start (setup, rand);
}

static const char *
find_mistake (SgGame *game)
{
  guint index = sg_game_get_cursor (game) - 1;
  SgQuestion question = sg_game_make_question (game, RATING_EFFORT, 0);
  g_autofree SgRating *ratings = g_new0 (SgRating, SG_MAX_MOVES);
  const SgRating *played;
  guint n_ratings;

  if (sg_game_get_cursor (game) == 0 || sg_game_get_mover_level (game) == 0)
    return NULL;
  question.position = sg_game_get_position_at (game, index);
  question.n_earlier = index;
  n_ratings = sg_computer_rate_moves (&question, ratings);
  played = sg_ratings_find (ratings, n_ratings, sg_game_get_move (game, index));

  if (sg_move_motive (question.position, ratings[0].move) == SG_MOTIVE_WINS)
    return N_("You could have won with another move. Would you like to take this one back?");
  /* Turning any hope into a proven loss is bad, however small the hope was. */
  if (ratings[0].chance - played->chance < BAD_MISTAKE
      && (played->chance > 0 || ratings[0].chance == 0))
    return NULL;
  if (sg_position_find_finish (sg_game_get_position (game), NULL))
    return N_("That move lets the computer reach the finish. Would you like to take it back?");
  return N_("There was a much better move. Would you like to take this one back?");
}

static const char *
describe_last_move (SgGame *game)
{
  static const char *const motives[] = {
    [SG_MOTIVE_PASS] = N_("The computer had no move, so it passed."),
    [SG_MOTIVE_WINS] = N_("The computer brought a stone to its finish."),
    [SG_MOTIVE_FINISHES] = N_("The computer brought a stone to its finish."),
    [SG_MOTIVE_BLOCKS] = N_("The computer closed one of your ways to the finish."),
    [SG_MOTIVE_RUNS_FAR] = N_("The computer made a long run, along the dotted path."),
    [SG_MOTIVE_POOR_TILE] =
        N_("The computer moved along the dotted path, and handed you an awkward tile."),
    [SG_MOTIVE_ADVANCES] = N_("The computer moved one row forward, along the dotted path."),
    [SG_MOTIVE_PREPARES] = N_("The computer moved along the dotted path, but gained no ground."),
  };
  guint cursor = sg_game_get_cursor (game);

  if (cursor == 0)
    return N_("A practice game against the computer, with two stones each. You play blue.");
  return motives[sg_move_motive (sg_game_get_position_at (game, cursor - 1),
                                 sg_game_get_move (game, cursor - 1))];
}

/* Finds a way for the rival to finish after one of the mover's moves, with a tile it could get. */
static gboolean
find_threat (const SgPosition *position, SgMove *threat)
{
  SgTile handed[SG_N_TILES] = { 0 };
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    for (guint tile = 0, n = sg_position_list_handed (position, legal.moves[i], handed); tile < n;
         tile++)
      {
        SgPosition next = sg_position_after (position, legal.moves[i], handed[tile]);

        if (sg_position_find_finish (&next, threat))
          return TRUE;
      }
  return FALSE;
}

SgCoachNotes
sg_coach_study (SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgCoachNotes notes = { find_mistake (game) };
  SgMove move = SG_PASS;

  if (sg_game_get_status (game) != SG_STATUS_PLAYING || sg_game_get_mover_level (game) > 0)
    return notes;
  notes.last_move = describe_last_move (game);
  if (sg_position_find_finish (position, &move))
    notes.alert = N_("Look: your ringed stone can reach the finish now!");
  else if (find_threat (position, &move))
    notes.alert =
        N_("Watch out: the computer’s ringed stone may finish next, depending on your move.");
  notes.rings = sg_spots_of (move.from);
  return notes;
}

char *
sg_coach_notes_dup_remark (const SgCoachNotes *self)
{
  if (self->last_move == NULL)
    return NULL;
  return g_strjoin ("\n", _(self->last_move), self->alert != NULL ? _(self->alert) : NULL, NULL);
}
