/* A whole game between programs. */
#include "sg-match.h"

#include "ai/sg-view.h"
#include "engine/sg-judge.h"

#include <string.h>

void
sg_match_init (SgMatch *self, guint n_players, guint n_stones, SgRules rules, guint64 seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);

  self->position =
      (SgPosition){ .rules = rules, .swap_tile = g_rand_int_range (rand, 0, SG_N_TILES) };
  memset (self->position.faces, SG_FACE_DOWN, sizeof self->position.faces);
  for (guint seat = 0; seat < n_players; seat++)
    {
      SgSide side = n_players == 2 ? 2 * seat : seat;

      self->position.stones[side] = sg_side_usual_points (side, n_stones);
    }
  self->deal = sg_deal_shuffle (&self->position, rand);
  self->earlier = g_array_new (FALSE, FALSE, sizeof (SgPosition));
}

void
sg_match_clear (SgMatch *self)
{
  g_clear_pointer (&self->earlier, g_array_unref);
}

gboolean
sg_match_is_over (const SgMatch *self)
{
  guint n_before = 0;

  for (guint i = 0; i < self->earlier->len; i++)
    n_before += sg_position_equal (&self->position, &g_array_index (self->earlier, SgPosition, i));
  return n_before >= 2 || self->earlier->len >= SG_MATCH_MOST_MOVES
         || sg_position_status (&self->position) != SG_STATUS_PLAYING;
}

void
sg_match_play (SgMatch *self, SgMove move)
{
  SgReason reason = sg_judge_move (&self->position, move).reason;

  if (reason != SG_REASON_NONE)
    g_error ("A player's move was refused: %s", sg_reason_to_code (reason));
  g_array_append_val (self->earlier, self->position);
  self->position = sg_position_after (&self->position, move, sg_deal_under (&self->deal, move));
}

SgQuestion
sg_match_ask (const SgMatch *self, guint rung, guint64 seed)
{
  return (SgQuestion){ .position = &self->position,
                       .earlier = (const SgPosition *) self->earlier->data,
                       .n_earlier = self->earlier->len,
                       .rung = rung,
                       .seed = seed };
}

double
sg_match_share (const SgMatch *self, SgSide side)
{
  SgSide winner = sg_position_winner (&self->position);

  return winner != SG_SIDE_NONE ? winner == side : 1.0 / sg_count_players (&self->position);
}
