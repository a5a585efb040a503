/* The ways into the position editor and out of it. */
#include "session/sg-session-private.h"

/* Remembers the shown board, if there is one, for the editor to open on. */
static void
note_board (SgSession *self)
{
  SgController *controller = sg_session_get_controller (self);
  SgGame *game = controller != NULL ? sg_controller_get_game (controller) : NULL;
  SgPosition position;
  SgScene scene;

  if (sg_session_get_position (self) != NULL)
    position = *sg_session_get_position (self);
  else if (controller != NULL)
    {
      sg_controller_make_scene (controller, &scene);
      position = scene.position;
    }
  else if (self->page == SG_PAGE_SETUP)
    position = sg_setup_get_position (self->setup);
  else
    return;
  if (position.swap_tile == SG_NO_TILE)
    {
      SgTile unseen[SG_N_TILES];

      /* A setup has drawn none yet, so any that is not on the board will do. */
      position.swap_tile = SG_N_TILES;
      sg_position_list_unseen (&position, unseen);
      position.swap_tile = unseen[0];
    }
  self->brought = position;
  self->has_brought = TRUE;
  g_object_get (self, "bottom", &self->editor_bottom, NULL);
  sg_players_clear (&self->brought_players);
  if (game != NULL || controller == NULL)
    sg_players_init_copy (&self->brought_players, game != NULL
                                                      ? sg_game_get_players (game)
                                                      : sg_setup_get_players (self->setup));
  else
    sg_players_init (&self->brought_players);
  /* They were chosen for that game alone. */
  SG_FOREACH_SIDE (side)
    if (game != NULL && self->brought_players.ids[side] != 0)
      sg_players_set_name (&self->brought_players, side, NULL);
}

static void
open_editor (SgSession *self)
{
  SgGame *game = sg_controller_get_game (self->play);

  if (self->has_brought)
    sg_position_editor_bring (self->editor, &self->brought, &self->brought_players);
  self->has_brought = FALSE;
  sg_position_editor_seal (
      self->editor, sg_controller_is_in_match (self->play) ? sg_game_get_position (game) : NULL);
}

void
sg_session_prepare_editor (SgSession *self, SgPageId page)
{
  /* What leads back to the editor has come from it, and brings nothing new. */
  gboolean is_own =
      self->page == SG_PAGE_EDITOR || sg_session_get_back_page (self) == SG_PAGE_EDITOR;

  if (is_own)
    self->editor_bottom = self->other_bottom;
  else
    note_board (self);
  if (!sg_page_id_is_teaching (page))
    {
      self->has_brought = FALSE;
      self->editor_bottom = SG_SIDE_SOUTH;
    }
  if (page == SG_PAGE_EDITOR && !is_own)
    open_editor (self);
  if (page == SG_PAGE_TRIAL)
    {
      g_autoptr (GRand) rand = sg_rand_new (0);
      g_autoptr (SgGame) game = sg_position_editor_new_game (self->editor, FALSE, rand);

      sg_move_checker_begin (self->checker, game);
    }
  if (page == SG_PAGE_SEATS)
    sg_setup_seat_position (sg_position_editor_get_seats (self->editor),
                            sg_position_editor_get_position (self->editor));
}

SgMoveChecker *
sg_session_get_trial (SgSession *self)
{
  return self->checker;
}

SgGame *
sg_session_shuffle_edited (SgSession *self)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);

  return sg_position_editor_new_game (self->editor, self->page == SG_PAGE_SEATS, rand);
}
