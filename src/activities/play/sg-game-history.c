/* A person's actions on a game as a whole. */
#include "activities/play/sg-game-history.h"

#include <string.h>

#include "activities/play/sg-move-item.h"
#include "formats/sg-game-file.h"
#include "game/sg-showing.h"
#include "game/sg-table.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

struct _SgGameHistory
{
  GObject parent_instance;

  SgController *controller;
  SgLibrary *library;
  SgLock *lock;
  /* The controller's. */
  SgGame *game;
  GListStore *moves;
  /* No row of the moves can be kept. */
  gboolean relist;
  gboolean listing;
  /* Counts the positions that have been shown. */
  guint moment;
};

G_DEFINE_FINAL_TYPE (SgGameHistory, sg_game_history, G_TYPE_OBJECT)

static gboolean
has_moves (SgGameHistory *self)
{
  return self->game != NULL && sg_game_get_n_moves (self->game) > 0;
}

static gboolean
can_review (SgGameHistory *self)
{
  return has_moves (self) && !sg_game_is_in_timed_play (self->game);
}

static gboolean
can_undo (SgGameHistory *self)
{
  return self->game != NULL && sg_game_can_undo (self->game);
}

static gboolean
can_redo (SgGameHistory *self)
{
  return self->game != NULL && sg_game_can_redo (self->game);
}

static gboolean
is_away (SgGameHistory *self)
{
  return self->game != NULL && sg_game_get_view (self->game) != SG_GAME_VIEW_LIVE;
}

static gboolean
is_in_variation (SgGameHistory *self)
{
  return self->game != NULL && sg_game_get_view (self->game) == SG_GAME_VIEW_VARIATION
         && sg_tree_find_variation (sg_game_get_node (self->game)) != NULL;
}

static gboolean
can_promote (SgGameHistory *self)
{
  return is_in_variation (self) && !sg_game_get_info (self->game)->timed.on;
}

/* After an Undo, an ending would take the place of the result. */
static gboolean
is_before_result (SgGameHistory *self)
{
  return sg_game_has_result (self->game)
         && sg_game_get_node (self->game) != sg_game_get_main_end (self->game);
}

/* A timed game's result stands. */
gboolean
sg_game_history_can_end (SgGameHistory *self)
{
  return self->game != NULL && sg_game_get_status (self->game) == SG_STATUS_PLAYING
         && sg_game_get_node (self->game) == sg_game_get_live (self->game)
         && !(sg_game_get_info (self->game)->timed.on && is_before_result (self));
}

static gboolean
can_reopen (SgGameHistory *self)
{
  return self->game != NULL
         && sg_game_get_status (self->game) != sg_ply (sg_game_get_node (self->game))->status
         && !sg_game_get_info (self->game)->timed.on
         && sg_game_get_node (self->game) == sg_game_get_live (self->game);
}

static void
sg_game_history_class_init (SgGameHistoryClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT_FIELD ("moves", g_list_model, SgGameHistory, moves, NULL),
    SG_READABLE ("has-moves", has_moves),
    SG_READABLE ("can-review", can_review),
    SG_READABLE ("can-undo", can_undo),
    SG_READABLE ("can-redo", can_redo),
    SG_READABLE ("away", is_away),
    SG_READABLE ("in-variation", is_in_variation),
    SG_READABLE ("can-promote", can_promote),
    SG_READABLE ("can-end", sg_game_history_can_end),
    SG_READABLE ("can-reopen", can_reopen),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("deferred", SG_TYPE_GAME_HISTORY, G_TYPE_NONE);
}

static void
sg_game_history_init (SgGameHistory *self)
{
  self->moves = sg_object_own (self, g_list_store_new (SG_TYPE_MOVE_ITEM));
}

SgGameHistory *
sg_game_history_new (SgController *controller, SgLibrary *library)
{
  SgGameHistory *self = g_object_new (SG_TYPE_GAME_HISTORY, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  if (library != NULL)
    self->library = sg_object_own (self, g_object_ref (library));
  return self;
}

SgController *
sg_game_history_get_controller (SgGameHistory *self)
{
  return self->controller;
}

SgGame *
sg_game_history_get_game (SgGameHistory *self)
{
  return self->game;
}

static gboolean
check_room (SgGameHistory *self, guint n_moves, const char *text, gboolean branches)
{
  if (self->library == NULL || sg_game_file_has_room (self->game, n_moves, text, branches))
    return TRUE;
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_FULL });
  return FALSE;
}

gboolean
sg_game_history_allows (SgGameHistory *self, SgMove move)
{
  GNode *node = sg_game_get_node (self->game);
  GNode *known = sg_tree_find (node, move);
  gboolean keeps_shape =
      known != NULL ? sg_game_is_finished (self->game) || sg_tree_find_variation (known) == NULL
                    : node->children == NULL && sg_tree_find_variation (node) == NULL;

  /* Going back in the list of moves, and playing on from there, is Undo by another way. */
  if (node->children != NULL && sg_game_get_mover_rung (self->game) == 0)
    sg_game_forfeit (self->game, SG_STAR_UNHINTED);
  return (known != NULL && keeps_shape) || check_room (self, known == NULL, NULL, !keeps_shape);
}

void
sg_game_history_save (SgGameHistory *self)
{
  if (self->library != NULL)
    sg_library_save (self->library, self->game);
}

void
sg_game_history_follow (SgGameHistory *self, const SgEvent *event)
{
  self->game = sg_controller_get_game (self->controller);
  if (!sg_event_is_new_position (event) && event->kind != SG_EVENT_COMMENTED)
    return;
  self->moment++;
  /* A game is saved as it is opened. */
  if (event->kind != SG_EVENT_BEGAN)
    sg_game_history_save (self);
  self->listing = TRUE;
  if (self->relist || event->kind == SG_EVENT_BEGAN)
    g_list_store_remove_all (self->moves);
  sg_move_items_update (self->moves, self->game);
  self->relist = self->listing = FALSE;
  sg_object_refresh (self);
}

static void
conclude_jump (SgGameHistory *self)
{
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_JUMPED });
}

/* An action that may have to wait for the PIN, and the moment for which it was meant. */
typedef struct Deed Deed;

struct Deed
{
  void (*act) (SgGameHistory *self, const Deed *deed);
  SgStatus ending;
  SgSide resigned;
  SgSeatChange change;
  SgGameHistory *history;
  guint moment;
};

static void
deed_free (gpointer data)
{
  Deed *deed = data;

  g_object_unref (deed->history);
  g_free (deed->change.name);
  g_free (deed);
}

static void
do_deed (gpointer data)
{
  const Deed *deed = data;

  if (deed->moment == deed->history->moment)
    deed->act (deed->history, deed);
}

static void
attempt (SgGameHistory *self, gboolean is_locked, Deed deed)
{
  if (!is_locked || self->lock == NULL)
    {
      deed.act (self, &deed);
      return;
    }
  deed.history = g_object_ref (self);
  deed.moment = self->moment;
  deed.change.name = g_strdup (deed.change.name);
  deed.change.language = g_intern_string (deed.change.language);
  sg_lock_run (self->lock, do_deed, g_memdup2 (&deed, sizeof deed), deed_free);
  if (sg_lock_is_asking (self->lock))
    g_signal_emit_by_name (self, "deferred");
}

static gboolean
is_timed (SgGameHistory *self)
{
  return self->game != NULL && sg_game_is_in_timed_play (self->game);
}

void
sg_game_history_set_lock (SgGameHistory *self, SgLock *lock)
{
  self->lock = sg_object_own (self, g_object_ref (lock));
}

void
sg_game_history_undo (SgGameHistory *self)
{
  if (self->game == NULL || !sg_game_can_undo (self->game))
    return;
  sg_game_forfeit (self->game, SG_STAR_UNHINTED);
  sg_game_undo (self->game);
  conclude_jump (self);
}

void
sg_game_history_redo (SgGameHistory *self)
{
  if (self->game == NULL || !sg_game_can_redo (self->game))
    return;
  sg_game_redo (self->game);
  conclude_jump (self);
}

void
sg_game_history_jump (SgGameHistory *self, guint cursor)
{
  /* A view's selection shifts as its list is brought up to date, which is nobody's choice. */
  if (self->listing || self->game == NULL || cursor == sg_game_get_cursor (self->game)
      || cursor > sg_game_get_n_moves (self->game) || sg_game_is_in_timed_play (self->game))
    return;
  sg_game_set_cursor (self->game, cursor);
  conclude_jump (self);
}

void
sg_game_history_return (SgGameHistory *self)
{
  if (!is_away (self))
    return;
  sg_game_return (self->game);
  conclude_jump (self);
}

void
sg_game_history_enter_variation (SgGameHistory *self, guint number, guint index)
{
  g_autoptr (GPtrArray) others = self->game != NULL && number <= sg_game_get_n_moves (self->game)
                                     ? sg_game_list_variations (self->game, number)
                                     : NULL;

  if (others == NULL || index >= others->len || sg_game_is_in_timed_play (self->game))
    return;
  sg_game_show (self->game, others->pdata[index]);
  conclude_jump (self);
}

void
sg_game_history_add_variation (SgGameHistory *self, GNode *node, SgMove move)
{
  if (!check_room (self, 1, NULL, TRUE))
    return;
  sg_game_add_variation (self->game, node, move);
  self->relist = TRUE;
  conclude_jump (self);
}

static void
promote (SgGameHistory *self, const Deed *deed)
{
  if (!check_room (self, 0, NULL, TRUE))
    return;
  sg_game_promote (self->game);
  self->relist = TRUE;
  conclude_jump (self);
}

void
sg_game_history_promote (SgGameHistory *self)
{
  if (can_promote (self))
    attempt (self, sg_game_has_result (self->game), (Deed){ promote });
}

void
sg_game_history_delete_variation (SgGameHistory *self)
{
  if (!is_in_variation (self))
    return;
  sg_game_delete_variation (self->game);
  self->relist = TRUE;
  conclude_jump (self);
}

void
sg_game_history_set_comment (SgGameHistory *self, const char *text)
{
  g_autofree char *comment = sg_text_tidy (text);

  if (self->game == NULL || (comment != NULL && !check_room (self, 0, comment, FALSE)))
    return;
  sg_take_string (&sg_ply (sg_game_get_node (self->game))->comment, g_steal_pointer (&comment));
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_COMMENTED });
}

void
sg_game_history_annotate (SgGameHistory *self, GNode *node, const char *text)
{
  const char *before = sg_ply (node)->annotations;
  gboolean grows = text != NULL && (before == NULL || strlen (text) > strlen (before));

  if (grows && !check_room (self, 0, text, FALSE))
    return;
  sg_take_string (&sg_ply (node)->annotations, g_strdup (text));
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_COMMENTED });
}

static void
end (SgGameHistory *self, const Deed *deed)
{
  if (sg_game_can_redo (self->game) && !check_room (self, 0, NULL, TRUE))
    return;
  sg_game_end (self->game, deed->ending, deed->resigned);
  sg_controller_conclude (self->controller, &(SgEvent){ SG_EVENT_JUMPED, .status = deed->ending });
}

void
sg_game_history_end (SgGameHistory *self, SgStatus ending, SgSide resigned)
{
  if (sg_game_history_can_end (self)
      && (ending != SG_STATUS_RESIGNED
          || sg_result_may_resign (sg_game_get_position (self->game), resigned)))
    attempt (self, is_timed (self) || is_before_result (self), (Deed){ end, ending, resigned });
}

/* All follow the window until someone of another language sits down. From then on none does. */
static void
pin_languages (SgGameHistory *self, SgSeatChange *change)
{
  SgPlayers *players = sg_game_edit_players (self->game);
  gboolean follows = g_strcmp0 (change->language, sg_language_get ()) == 0;

  SG_FOREACH_SIDE (side)
    follows &= players->languages[side] == NULL;
  if (follows)
    change->language = NULL;
  if (change->language != NULL)
    sg_players_pin_languages (players);
}

static void
change_seat (SgGameHistory *self, const Deed *deed)
{
  SgSeatChange change = deed->change;

  if (!check_room (self, 1, change.name, sg_game_get_node (self->game)->children != NULL))
    return;
  pin_languages (self, &change);
  sg_game_change (self->game, &change);
  sg_controller_conclude (
      self->controller,
      &(SgEvent){ SG_EVENT_JUMPED, .status = sg_game_get_status (self->game), .reseats = TRUE });
}

void
sg_game_history_change (SgGameHistory *self, const SgSeatChange *wish)
{
  if (self->game != NULL && sg_game_allows_change (self->game, wish))
    attempt (self, is_timed (self), (Deed){ change_seat, .change = *wish });
}

void
sg_game_history_play_on (SgGameHistory *self)
{
  sg_game_history_change (self, &(SgSeatChange){ SG_CHANGE_PLAY_ON });
}

static void
reopen (SgGameHistory *self, const Deed *deed)
{
  sg_game_reopen (self->game);
  conclude_jump (self);
}

void
sg_game_history_reopen (SgGameHistory *self)
{
  if (can_reopen (self))
    attempt (self, TRUE, (Deed){ reopen });
}
