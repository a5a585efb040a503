/* A film's game and its highlights. */
#include "assess/sg-film.h"

static SgDeal
deal_for (const SgPosition *start, const SgFilm *film)
{
  g_autoptr (GRand) rand = sg_rand_new (0);
  SgPosition position = *start;
  SgTile turned_up[SG_MOST_FILM_MOVES] = { 0 };
  SgDeal deal;

  for (guint i = 0; i < film->n; i++)
    {
      turned_up[i] =
          sg_position_lifts_face_down (&position, film->moves[i]) ? film->handed[i] : SG_NO_TILE;
      position = sg_position_after (&position, film->moves[i], film->handed[i]);
    }
  deal = sg_deal_shuffle (&position, rand);
  for (guint i = 0; i < film->n; i++)
    if (turned_up[i] != SG_NO_TILE)
      deal.tiles[film->moves[i].place] = turned_up[i];
  return deal;
}

SgGame *
sg_film_stage (const SgFilm *self, SgGame *line, guint index)
{
  const SgPosition *start = sg_game_get_position_at (line, index);
  SgDeal deal = deal_for (start, self);
  SgPlayers seated = sg_game_get_players_at (line, index);
  g_auto (SgPlayers) players;

  sg_players_init_copy (&players, &seated);
  SG_FOREACH_SIDE (side)
    if (players.rungs[side] > 0)
      {
        g_autofree char *name = sg_players_dup_label (&seated, side);

        sg_players_set_name (&players, side, name);
        players.rungs[side] = 0;
      }
  return sg_game_new (start, &deal, &players);
}

void
sg_scene_add_film (SgScene *scene, const SgFilm *film, SgGame *staged)
{
  guint cursor = sg_game_get_cursor (staged);

  scene->unaided = FALSE;
  scene->useful = scene->offers = 0;
  if (sg_film_goes_on (film, staged))
    sg_scene_demonstrate (scene, film->moves[cursor]);
  else if (cursor > 0)
    {
      scene->ringed = sg_spots_of (sg_game_get_move (staged, cursor - 1).to);
      scene->flagged = sg_game_get_position_at (staged, cursor - 1)->mover;
    }
}
