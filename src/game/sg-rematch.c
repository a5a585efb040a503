/* Play Again, and Play From Here after a retried move. */
#include "game/sg-rematch.h"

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

/* Whoever took the seat before the first move has played the whole game too. */
static gboolean
has_played_all (SgGame *self, SgSide side)
{
  GNode *node = sg_game_get_node (self);

  while (sg_ply (node)->n_moves > 0)
    node = node->parent;
  return sg_ply (node)->seating.takers[side] == sg_game_get_seating (self)->takers[side];
}

gboolean
sg_game_is_displaced (SgGame *self, SgSide side)
{
  const SgPlayers *first = sg_game_get_first_players (self);
  const SgPlayers *now = sg_game_get_players (self);

  return now->rungs[side] != first->rungs[side]
         || g_strcmp0 (now->names[side], first->names[side]) != 0;
}

guint
sg_game_count_wins (SgGame *self, SgSide side)
{
  guint earlier = sg_game_is_displaced (self, side) ? 0 : sg_game_get_info (self)->wins[side];

  return earlier + (sg_game_get_result (self).winner == side && has_played_all (self, side));
}

/* Whether those who are there now make a game, and one that a person is in. Otherwise it is for
 * those who began this one. */
static gboolean
goes_on_as_seated (SgGame *self, gboolean with_leavers)
{
  guint n_present = 0;
  gboolean has_person = FALSE;

  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (self, side)
        && (with_leavers || !sg_seating_has_left (sg_game_get_seating (self), side)))
      {
        n_present++;
        has_person |= sg_game_get_players (self)->rungs[side] == 0;
      }
  return has_person && n_present >= SG_FEWEST_PLAYERS;
}

gboolean
sg_game_could_leave_out (SgGame *self, SgSide side)
{
  return sg_seating_has_left (sg_game_get_seating (self), side) && !sg_game_get_info (self)->edited
         && goes_on_as_seated (self, FALSE);
}

/* Everyone keeps their number of stones, and any start points that they chose. */
static SgPosition
make_opening (SgGame *self, const SgPosition *start, gboolean with_leavers)
{
  SgPosition opening = *start;

  for (guint place = 0; place < SG_N_PLACES; place++)
    opening.faces[place] = SG_FACE_DOWN;
  SG_FOREACH_SIDE (side)
    {
      SgSpotSet stones = opening.stones[side];
      SgSpotSet outer = sg_side_usual_points (side, SG_FEWEST_STONES);

      if (!with_leavers && sg_game_could_leave_out (self, side))
        opening.stones[side] = 0;
      else if (stones != 0 && ((stones & ~sg_side_start (side)) != 0 || (stones & outer) != outer))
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
sg_game_new_rematch (SgGame *self, guint even_rung, gboolean with_leavers, GRand *rand)
{
  const SgGameInfo *before = sg_game_get_info (self);
  SgPosition start = find_first_start (self);
  gboolean as_seated = goes_on_as_seated (self, with_leavers);
  gboolean keeps_tally = is_of_this_evening (self);
  SgGame *rematch;
  SgGameInfo *info;

  if (!before->edited)
    {
      start = make_opening (self, &start, with_leavers);
      start.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
    }
  rematch = sg_game_new_shuffled (
      &start, as_seated ? sg_game_get_players (self) : sg_game_get_first_players (self), rand);
  info = sg_game_get_info (rematch);
  info->edited = before->edited;
  info->on_path = before->on_path;
  if (before->timed.on)
    info->timed = sg_timed_game_make (before->timed.minutes);
  if (before->on_path && (before->at_stake & SG_STAR_DOTLESS) != 0
      && sg_game_is_for_stars (rematch))
    info->at_stake = SG_ALL_STARS;
  if (before->even_match != SG_EVEN_MATCH_NO && sg_game_find_first_person (rematch) != SG_SIDE_NONE)
    {
      info->even_match = SG_EVEN_MATCH_OPEN;
      sg_players_set_computer_rung (sg_game_edit_players (rematch), even_rung);
    }
  SG_FOREACH_SIDE (side)
    if (start.stones[side] != 0 && keeps_tally)
      info->wins[side] = as_seated || !sg_game_is_displaced (self, side)
                             ? sg_game_count_wins (self, side)
                             : before->wins[side];
  return rematch;
}
