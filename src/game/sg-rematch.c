/* Play Again, and Play From Here after a retried move. */
#include "game/sg-rematch.h"

#include "ai/sg-view.h"
#include "engine/sg-notation.h"
#include "game/sg-setup.h"
#include "game/sg-showing.h"

/* A tally is not carried on from a game that was begun longer ago. */
#define EVENING (12 * G_TIME_SPAN_HOUR)

static SgPosition
find_first_start (SgGame *self)
{
  const char *text = sg_game_get_info (self)->opening;
  SgPosition start;

  return text != NULL && sg_position_parse (text, &start, NULL)
             ? start
             : *sg_game_get_position_at (self, 0);
}

SgGame *
sg_game_new_sequel (SgGame *self, const SgPosition *start, GRand *rand)
{
  SgGame *sequel = sg_game_new_shuffled (start, sg_game_get_players (self), rand);
  SgPosition opening = find_first_start (self);

  sg_game_get_info (sequel)->on_path = sg_game_get_info (self)->on_path;
  sg_game_get_info (sequel)->edited = sg_game_get_info (self)->edited;
  sg_game_get_info (sequel)->opening = sg_position_to_string (&opening);
  return sequel;
}

guint
sg_game_count_wins (SgGame *self, SgSide side)
{
  SgResult result = sg_game_get_result (self);

  if (sg_game_get_seating (self)->takers[side] != NULL)
    return 0;
  return sg_game_get_info (self)->wins[side] + (result.winner == side);
}

/* Those who have left stay away, unless there would be no game without them. */
static SgPosition
leave_out_absent (SgGame *self, const SgPosition *start)
{
  SgPosition rest = *start;

  SG_FOREACH_SIDE (side)
    if (sg_seating_has_left (sg_game_get_seating (self), side)
        && !sg_game_get_info (self)->returning[side])
      rest.stones[side] = 0;
  return sg_count_players (&rest) >= SG_FEWEST_PLAYERS ? rest : *start;
}

/* Everyone keeps their number of stones, and any start points that they chose. */
static SgPosition
make_opening (SgGame *self, const SgPosition *start)
{
  SgPosition opening = leave_out_absent (self, start);

  for (guint place = 0; place < SG_N_PLACES; place++)
    opening.faces[place] = SG_FACE_DOWN;
  SG_FOREACH_SIDE (side)
    {
      SgSpotSet stones = opening.stones[side];
      SgSpotSet outer = sg_side_usual_points (side, SG_FEWEST_STONES);

      if (stones != 0 && ((stones & ~sg_side_start (side)) != 0 || (stones & outer) != outer))
        opening.stones[side] =
            sg_side_usual_points (side, MAX (sg_spots_count (stones), SG_FEWEST_STONES));
    }
  opening.mover = sg_position_next_side (&opening, start->mover);
  return opening;
}

static gboolean
is_of_this_evening (SgGame *self)
{
  const char *kept = sg_game_get_info (self)->kept;
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) begun = kept != NULL ? g_date_time_new_from_iso8601 (kept, NULL) : NULL;

  return begun == NULL || g_date_time_difference (now, begun) < EVENING;
}

SgGame *
sg_game_new_rematch (SgGame *self, guint even_rung, GRand *rand)
{
  const SgGameInfo *before = sg_game_get_info (self);
  SgPosition start = find_first_start (self);
  SgGame *rematch;
  SgGameInfo *info;

  if (!before->edited)
    {
      start = make_opening (self, &start);
      start.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
    }
  rematch = sg_game_new_shuffled (&start, sg_game_get_players (self), rand);
  info = sg_game_get_info (rematch);
  info->edited = before->edited;
  info->on_path = before->on_path;
  if (before->timed.on)
    info->timed = sg_timed_game_make (before->timed.minutes);
  if (before->on_path && (before->at_stake & SG_STAR_DOTLESS) != 0
      && sg_game_is_for_stars (rematch))
    info->at_stake = SG_ALL_STARS;
  if (before->even_match != SG_EVEN_MATCH_NO && sg_game_find_lone_person (self) != SG_SIDE_NONE)
    {
      info->even_match = SG_EVEN_MATCH_OPEN;
      sg_players_set_computer_rung (sg_game_edit_players (rematch), even_rung);
    }
  SG_FOREACH_SIDE (side)
    if (start.stones[side] != 0 && is_of_this_evening (self))
      info->wins[side] = sg_game_count_wins (self, side);
  return rematch;
}
