/* A person's actions on the game as a whole: going through it, its variations, and ending it. */
#include "play/sg-controller-private.h"

#include <string.h>

#include "util/sg-text.h"

gboolean
sg_controller_check_room (SgController *self, guint n_moves, const char *text, gboolean branches)
{
  if (self->library == NULL || sg_game_file_has_room (self->game, n_moves, text, branches))
    return TRUE;
  self->paused |= sg_game_get_mover_rung (self->game) > 0;
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_FULL });
  return FALSE;
}

static void
conclude_jump (SgController *self)
{
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_JUMPED });
}

void
sg_controller_undo (SgController *self)
{
  if (self->game == NULL || !sg_game_can_undo (self->game))
    return;
  sg_game_undo (self->game);
  conclude_jump (self);
}

void
sg_controller_redo (SgController *self)
{
  if (self->game == NULL || !sg_game_can_redo (self->game))
    return;
  sg_game_redo (self->game);
  conclude_jump (self);
}

void
sg_controller_jump (SgController *self, guint cursor)
{
  /* A view's selection shifts as its list is brought up to date, which is nobody's choice. */
  if (self->concluding || self->game == NULL || cursor == sg_game_get_cursor (self->game)
      || cursor > sg_game_get_n_moves (self->game) || sg_controller_is_in_match (self))
    return;
  sg_game_set_cursor (self->game, cursor);
  conclude_jump (self);
}

void
sg_controller_return (SgController *self)
{
  if (!sg_controller_is_away (self))
    return;
  sg_game_return (self->game);
  conclude_jump (self);
}

void
sg_controller_enter_variation (SgController *self, guint number, guint index)
{
  g_autoptr (GPtrArray) others = self->game != NULL && number <= sg_game_get_n_moves (self->game)
                                     ? sg_game_list_variations (self->game, number)
                                     : NULL;

  if (others == NULL || index >= others->len || sg_controller_is_in_match (self))
    return;
  sg_game_show (self->game, others->pdata[index]);
  conclude_jump (self);
}

void
sg_controller_add_variation (SgController *self, GNode *node, SgMove move)
{
  if (!sg_controller_check_room (self, 1, NULL, TRUE))
    return;
  sg_game_add_variation (self->game, node, move);
  self->relist = TRUE;
  conclude_jump (self);
}

void
sg_controller_promote (SgController *self)
{
  if (!sg_controller_can_promote (self) || !sg_controller_check_room (self, 0, NULL, TRUE))
    return;
  sg_game_promote (self->game);
  self->relist = TRUE;
  conclude_jump (self);
}

void
sg_controller_delete_variation (SgController *self)
{
  if (!sg_controller_is_in_variation (self))
    return;
  sg_game_delete_variation (self->game);
  self->relist = TRUE;
  conclude_jump (self);
}

void
sg_controller_set_comment (SgController *self, const char *text)
{
  g_autofree char *comment = sg_text_tidy (text);

  if (self->game == NULL
      || (comment != NULL && !sg_controller_check_room (self, 0, comment, FALSE)))
    return;
  sg_take_string (&sg_ply (sg_game_get_node (self->game))->comment, g_steal_pointer (&comment));
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_COMMENTED });
}

void
sg_controller_set_marks (SgController *self, GNode *node, const char *marks)
{
  const char *before = sg_ply (node)->annotations;
  gboolean grows = marks != NULL && (before == NULL || strlen (marks) > strlen (before));

  if (grows && !sg_controller_check_room (self, 0, marks, FALSE))
    return;
  sg_take_string (&sg_ply (node)->annotations, g_strdup (marks));
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_COMMENTED });
}

void
sg_controller_end (SgController *self, SgStatus ending, SgSide resigned)
{
  if (!sg_controller_can_end (self)
      || (ending == SG_STATUS_RESIGNED
          && !sg_result_may_resign (sg_game_get_position (self->game), resigned))
      || (sg_game_can_redo (self->game) && !sg_controller_check_room (self, 0, NULL, TRUE)))
    return;
  sg_game_end (self->game, ending, resigned);
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_JUMPED, .status = ending });
}

void
sg_controller_reopen (SgController *self)
{
  if (!sg_controller_can_reopen (self))
    return;
  sg_game_reopen (self->game);
  conclude_jump (self);
}
