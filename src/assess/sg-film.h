/* Playing a reason's film on a board. */
#pragma once

#include "ai/sg-why.h"
#include "game/sg-game.h"
#include "paint/sg-scene.h"

/* A game for the film: the position before move `index` of `line`, with a person in every seat. Its
 * deal turns up what the film hands over. It is not the line's, which stays hidden. */
SgGame *sg_film_stage (const SgFilm *self, SgGame *line, guint index);

/* In the two that follow, `staged` is such a game. */
static inline gboolean
sg_film_goes_on (const SgFilm *self, SgGame *staged)
{
  return sg_game_get_cursor (staged) < self->n;
}

/* A film shows each move before it makes it, and ends with a ring on the stone that moved last. */
void sg_scene_add_film (SgScene *scene, const SgFilm *film, SgGame *staged);
