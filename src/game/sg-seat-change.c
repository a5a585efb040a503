/* The rules of leaving, playing on and taking over. */
#include "game/sg-seat-change.h"

#include "ai/sg-view.h"

guint
sg_seating_find_free_place (const SgSeating *self)
{
  guint place = 1;

  SG_FOREACH_SIDE (side)
    place += self->resting[side] != 0;
  return place;
}

guint
sg_seating_count_emptied (const SgSeating *self)
{
  guint n = 0;

  SG_FOREACH_SIDE (side)
    n += self->places[side] != 0;
  return n;
}

SgPlayers
sg_seating_find_players (const SgSeating *self, const SgPlayers *first)
{
  SgPlayers players = *first;

  SG_FOREACH_SIDE (side)
    if (self->takers[side] != NULL)
      {
        players.rungs[side] = self->takers[side]->rung;
        players.names[side] = self->takers[side]->name;
        if (self->takers[side]->language != NULL)
          players.languages[side] = self->takers[side]->language;
        players.ids[side] = 0;
        players.tags[side] = (SgNameTag){ 0 };
      }
  return players;
}

gboolean
sg_seat_change_equal (const SgSeatChange *a, const SgSeatChange *b)
{
  return a->kind == b->kind && a->side == b->side && a->rung == b->rung
         && g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->language, b->language) == 0;
}

gboolean
sg_seat_change_is_allowed (const SgSeatChange *self, const SgPosition *position, SgStatus status,
                           const SgSeating *seating)
{
  guint n_at_start = sg_count_players (position) + sg_seating_count_emptied (seating);

  if (self->kind == SG_CHANGE_PLAY_ON)
    return status == SG_STATUS_WON && sg_count_players (position) > 2;
  return status == SG_STATUS_PLAYING && position->stones[self->side] != 0
         && (self->kind == SG_CHANGE_HANDS || n_at_start > 2);
}

void
sg_seat_change_make (const SgSeatChange *self, SgPosition *position, SgSeating *seating)
{
  SgSide side = self->kind == SG_CHANGE_PLAY_ON ? sg_position_winner (position) : self->side;

  if (self->kind == SG_CHANGE_HANDS)
    {
      seating->takers[side] = self;
      return;
    }
  seating->places[side] = sg_seating_find_free_place (seating);
  if (self->kind == SG_CHANGE_LEAVE)
    seating->places[side] += sg_count_players (position) - 1;
  else
    seating->resting[side] = position->stones[side];
  *position = sg_position_without (position, side);
}
