/* A position that is being edited: its history, the selected tile, and what is said about it. */
#include "activities/editor/sg-position-editor.h"

#include <string.h>

#include "activities/editor/sg-position-edits.h"
#include "engine/sg-notation.h"
#include "game/sg-enum-types.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

/* What the best move is wanted for. A worksheet's answer must not be shown to the class. */
typedef enum
{
  FOR_NOTHING,
  FOR_THE_BOARD,
  FOR_A_WORKSHEET
} Purpose;

struct _SgPositionEditor
{
  GObject parent_instance;

  GArray *history;
  guint cursor;
  /* The one at the cursor. */
  const SgPosition *position;
  SgSpot selected;
  SgSide brush;
  SgSketch sketch;
  /* The pair that was not needed for the tile that has just been entered. */
  SgSketch fourth;
  SgSetup *seats;
  /* Whether a timed game is being played, and its position. */
  gboolean has_secret;
  SgPosition secret;

  GCancellable *search;
  gboolean has_best;
  SgMove best;
  SgWhy why;
  Purpose purpose;

  /* The answer to the last action, until the next. */
  char *remark;
  gboolean remark_is_fault;
  /* The place from which that action took a tile. */
  SgSpotSet robbed;
};

G_DEFINE_FINAL_TYPE (SgPositionEditor, sg_position_editor, G_TYPE_OBJECT)

/* Announces the editor's state, with the answer to the last action. `remark` may be NULL. */
static void
report (SgPositionEditor *self, const char *remark, gboolean is_fault, SgSpotSet robbed)
{
  sg_take_string (&self->remark, g_strdup (remark));
  self->remark_is_fault = is_fault;
  self->robbed = robbed;
  sg_object_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

static void
drop_sketch (SgPositionEditor *self)
{
  sg_sketch_clear (&self->sketch);
  sg_sketch_clear (&self->fourth);
}

static void
on_position_changed (SgPositionEditor *self)
{
  self->position = &g_array_index (self->history, SgPosition, self->cursor);
  sg_search_task_cancel (&self->search);
  drop_sketch (self);
  self->has_best = FALSE;
  self->purpose = FOR_NOTHING;
  report (self, NULL, FALSE, 0);
}

static gboolean
shows_best (SgPositionEditor *self)
{
  return self->has_best && self->purpose == FOR_THE_BOARD;
}

void
sg_position_editor_make_scene (SgPositionEditor *self, SgScene *scene)
{
  sg_scene_init (scene, self->position, sg_position_editor_get_colours (self));
  scene->active = scene->position.mover;
  scene->useful = sg_board_spots ();
  scene->strict = sg_position_editor_is_playable (self) && !sg_position_editor_is_open (self);
  scene->culprits = self->robbed;
  if (shows_best (self))
    sg_scene_show_move (scene, self->best);
  else
    scene->ringed = sg_spots_of (self->selected);
}

static char *
dup_message (SgPositionEditor *self)
{
  char *fault =
      self->remark != NULL ? g_strdup (self->remark) : sg_position_editor_dup_fault (self);
  g_autofree char *option = NULL;
  g_autofree char *credit = NULL;

  if (fault != NULL)
    return fault;
  if (!sg_position_editor_is_playable (self))
    return g_strdup (sg_words_refusal (SG_REASON_GAME_OVER));
  if (!sg_position_editor_is_open (self))
    return g_strdup (
        _("The computer gives no help with a timed game. End the game, or change the position."));
  if (!shows_best (self))
    return self->search != NULL ? g_strdup (_("Looking for a good move…")) : NULL;
  option = sg_words_option (self->position, self->best);
  credit = sg_move_is_pass (self->best)
               ? NULL
               : sg_words_credit (&self->why, sg_setup_get_players (self->seats), NULL);
  return sg_join_sentences ((const char *[]){ option, credit }, 2);
}

static gboolean
is_warning (SgPositionEditor *self)
{
  return self->remark != NULL ? self->remark_is_fault : !sg_position_editor_is_playable (self);
}

/* What a screen reader says of the selected tile: its name, and then its paths. */
static char *
dup_selection (SgPositionEditor *self)
{
  return sg_words_spot (self->position, sg_position_editor_get_colours (self), self->selected);
}

static gboolean
is_face_up (SgPositionEditor *self)
{
  return sg_spot_is_place (self->selected) && sg_position_editor_get_face (self) != SG_FACE_DOWN;
}

static gboolean
is_sketching (SgPositionEditor *self)
{
  return !sg_sketch_is_empty (&self->sketch);
}

static SgSide
get_mover (SgPositionEditor *self)
{
  return self->position->mover;
}

static gboolean
get_leave_room (SgPositionEditor *self)
{
  return self->position->rules == SG_RULES_STANDARD;
}

static void
sg_position_editor_finalize (GObject *object)
{
  sg_search_task_cancel (&SG_POSITION_EDITOR (object)->search);
  g_array_unref (SG_POSITION_EDITOR (object)->history);
  g_free (SG_POSITION_EDITOR (object)->remark);
  G_OBJECT_CLASS (sg_position_editor_parent_class)->finalize (object);
}

static void
sg_position_editor_class_init (SgPositionEditorClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("selection", dup_selection),
    SG_READABLE ("sketching", is_sketching),
    SG_READABLE ("face-up", is_face_up),
    SG_ENUM_FIELD ("brush", sg_side, SgPositionEditor, brush, sg_position_editor_set_brush),
    SG_ENUM ("mover", sg_side, get_mover, sg_position_editor_set_mover),
    SG_WRITABLE ("leave-room", get_leave_room, sg_position_editor_set_leave_room),
    SG_READABLE ("message", dup_message),
    SG_READABLE ("warning", is_warning),
    SG_READABLE ("valid", sg_position_editor_is_valid),
    SG_READABLE ("playable", sg_position_editor_is_playable),
    SG_READABLE ("open", sg_position_editor_is_open),
    SG_READABLE ("can-undo", sg_position_editor_can_undo),
    SG_READABLE ("can-redo", sg_position_editor_can_redo),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_position_editor_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_POSITION_EDITOR, G_TYPE_NONE);
  sg_signal_new ("worksheet-ready", SG_TYPE_POSITION_EDITOR, G_TYPE_NONE);
}

static void
sg_position_editor_init (SgPositionEditor *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  self->selected = SG_SPOT_SWAP_TILE;
  self->seats = sg_object_own (self, sg_setup_new ());
  drop_sketch (self);
}

SgPositionEditor *
sg_position_editor_new (const char *text)
{
  SgPositionEditor *self = g_object_new (SG_TYPE_POSITION_EDITOR, NULL);
  SgPosition first;

  if (!sg_position_parse (text, &first, NULL))
    first = sg_position_make_opening (SG_FEWEST_PLAYERS);
  g_array_append_val (self->history, first);
  self->position = &g_array_index (self->history, SgPosition, 0);
  return self;
}

const SgPosition *
sg_position_editor_get_position (SgPositionEditor *self)
{
  return self->position;
}

/* An edit that can be undone, unless it changes nothing. */
static void
set_position (SgPositionEditor *self, const SgPosition *position)
{
  if (sg_position_equal (position, self->position))
    {
      sg_position_editor_cancel (self);
      return;
    }
  g_array_set_size (self->history, ++self->cursor);
  g_array_append_vals (self->history, position, 1);
  on_position_changed (self);
}

void
sg_position_editor_bring (SgPositionEditor *self, const SgPosition *position,
                          const SgPlayers *players)
{
  sg_setup_seat_position (self->seats, position);
  sg_setup_set_players (self->seats, players);
  self->selected = SG_SPOT_SWAP_TILE;
  set_position (self, position);
}

SgSetup *
sg_position_editor_get_seats (SgPositionEditor *self)
{
  return self->seats;
}

const SgColour *
sg_position_editor_get_colours (SgPositionEditor *self)
{
  return sg_setup_get_players (self->seats)->colours;
}

SgGame *
sg_position_editor_new_game (SgPositionEditor *self, gboolean seated, GRand *rand)
{
  SgPlayers players = sg_setup_list_players (self->seats);
  g_auto (SgPlayers) unnamed;
  SgGame *game;

  sg_players_init (&unnamed);
  SG_FOREACH_SIDE (side)
    unnamed.colours[side] = sg_position_editor_get_colours (self)[side];
  game = sg_game_new_shuffled (self->position, seated ? &players : &unnamed, rand);
  sg_game_get_info (game)->edited = TRUE;
  return game;
}

void
sg_position_editor_seal (SgPositionEditor *self, const SgPosition *position)
{
  self->has_secret = position != NULL;
  if (position != NULL)
    self->secret = *position;
  on_position_changed (self);
}

void
sg_position_editor_start_over (SgPositionEditor *self, guint n_players)
{
  SgPosition opening = sg_position_make_opening (n_players);

  set_position (self, &opening);
}

void
sg_position_editor_paste (SgPositionEditor *self, const char *text)
{
  g_autofree char *line = sg_text_to_line (text);
  g_autoptr (GError) error = NULL;
  SgPosition position;

  if (sg_position_parse (line, &position, &error))
    set_position (self, &position);
  else
    report (self, error->message, TRUE, 0);
}

char *
sg_position_editor_copy (SgPositionEditor *self)
{
  report (self, _("Position copied"), FALSE, 0);
  return sg_position_to_string (self->position);
}

void
sg_position_editor_dismiss_remark (SgPositionEditor *self)
{
  if (self->remark != NULL)
    report (self, NULL, FALSE, 0);
}

char *
sg_position_editor_dup_fault (SgPositionEditor *self)
{
  return sg_position_dup_fault (self->position, sg_position_editor_get_colours (self));
}

void
sg_position_editor_set_brush (SgPositionEditor *self, SgSide side)
{
  self->brush = side;
  report (self, NULL, FALSE, 0);
}

void
sg_position_editor_set_mover (SgPositionEditor *self, SgSide side)
{
  SgPosition position = *self->position;

  position.mover = side;
  set_position (self, &position);
}

gboolean
sg_position_editor_is_valid (SgPositionEditor *self)
{
  g_autofree char *fault = sg_position_editor_dup_fault (self);

  return fault == NULL;
}

gboolean
sg_position_editor_is_playable (SgPositionEditor *self)
{
  return sg_position_editor_is_valid (self)
         && sg_position_status (self->position) == SG_STATUS_PLAYING;
}

gboolean
sg_position_editor_is_open (SgPositionEditor *self)
{
  return sg_position_editor_is_playable (self)
         && !(self->has_secret && self->position->swap_tile == self->secret.swap_tile
              && memcmp (self->position->faces, self->secret.faces, sizeof self->secret.faces)
                     == 0);
}

void
sg_position_editor_set_leave_room (SgPositionEditor *self, gboolean leave_room)
{
  SgPosition position = *self->position;

  position.rules = leave_room ? SG_RULES_STANDARD : SG_RULES_PRINTED;
  set_position (self, &position);
}

gboolean
sg_position_editor_can_undo (SgPositionEditor *self)
{
  return self->cursor > 0 || !sg_sketch_is_empty (&self->sketch);
}

gboolean
sg_position_editor_can_redo (SgPositionEditor *self)
{
  return self->cursor + 1 < self->history->len;
}

void
sg_position_editor_undo (SgPositionEditor *self)
{
  if (!sg_position_editor_can_undo (self))
    return;
  if (sg_sketch_is_empty (&self->sketch))
    self->cursor--;
  on_position_changed (self);
}

void
sg_position_editor_redo (SgPositionEditor *self)
{
  if (!sg_position_editor_can_redo (self))
    return;
  self->cursor++;
  on_position_changed (self);
}

/* Stones and tiles */

static void
put_stone (SgPositionEditor *self, SgSide side, SgStop from, SgStop to)
{
  SgPosition position = *self->position;
  const char *refusal = sg_position_put_stone (&position, side, from, to);

  if (refusal != NULL)
    report (self, refusal, TRUE, 0);
  else
    set_position (self, &position);
}

static void
take_stone (SgPositionEditor *self, SgStop stop)
{
  SgPosition position = *self->position;

  self->brush = sg_position_owner (&position, stop);
  position.stones[self->brush] &= ~sg_spots_of (stop);
  set_position (self, &position);
}

void
sg_position_editor_move_stone (SgPositionEditor *self, SgStop from, SgStop to)
{
  SgSide side = sg_position_owner (self->position, from);

  if (side != SG_SIDE_NONE && from != to)
    put_stone (self, side, from, to);
}

SgSpot
sg_position_editor_get_selected (SgPositionEditor *self)
{
  return self->selected;
}

SgFace
sg_position_editor_get_face (SgPositionEditor *self)
{
  return sg_spot_is_place (self->selected)
             ? self->position->faces[sg_spot_to_place (self->selected)]
             : sg_face (self->position->swap_tile, 0);
}

const SgSketch *
sg_position_editor_get_sketch (SgPositionEditor *self)
{
  return &self->sketch;
}

static void
select_tile (SgPositionEditor *self, SgSpot spot)
{
  if (spot != self->selected)
    drop_sketch (self);
  self->selected = spot;
}

void
sg_position_editor_tap (SgPositionEditor *self, SgSpot spot)
{
  if (sg_spots_has (sg_position_occupied (self->position), spot))
    take_stone (self, spot);
  else if (sg_spot_is_stop (spot))
    put_stone (self, self->brush, SG_NOWHERE, spot);
  else if (spot == self->selected && sg_sketch_is_empty (&self->sketch))
    sg_position_editor_rotate (self, 1);
  else
    {
      select_tile (self, spot);
      report (self, NULL, FALSE, 0);
    }
}

void
sg_position_editor_lay (SgPositionEditor *self, SgFace face)
{
  SgPosition position = *self->position;
  SgSpotSet robbed = sg_position_put_face (&position, self->selected, face);

  set_position (self, &position);
  if (robbed != 0)
    report (self, _("There is only one of each tile, so it has left the marked octagon."), TRUE,
            robbed);
}

void
sg_position_editor_rotate (SgPositionEditor *self, int direction)
{
  SgFace face = sg_position_editor_get_face (self);

  if (face != SG_FACE_DOWN)
    sg_position_editor_lay (
        self, sg_face (sg_face_tile (face), sg_face_rotation (face) + SG_N_EDGES + direction));
}

/* Lays the sketch if it has come to a face. */
static void
read_sketch (SgPositionEditor *self)
{
  SgFace face = sg_sketch_find_face (&self->sketch);
  SgSketch fourth;

  if (face != SG_FACE_DOWN)
    {
      sg_sketch_clear (&fourth);
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        if (self->sketch.mates[edge] == SG_NO_EDGE)
          sg_sketch_touch (&fourth, edge);
      sg_position_editor_lay (self, face);
      self->fourth = fourth;
      return;
    }
  /* Whoever goes on to join the fourth pair has not begun another tile. */
  if (memcmp (&self->sketch, &self->fourth, sizeof (SgSketch)) == 0)
    drop_sketch (self);
  report (self, NULL, FALSE, 0);
}

void
sg_position_editor_touch_edge (SgPositionEditor *self, guint edge)
{
  g_return_if_fail (edge < SG_N_EDGES);

  sg_sketch_touch (&self->sketch, edge);
  read_sketch (self);
}

void
sg_position_editor_draw (SgPositionEditor *self, SgSpot tile, const SgStroke *stroke, SgVec centre)
{
  guint8 edges[SG_N_EDGES];

  if (tile == SG_NOWHERE || sg_stroke_list_edges (stroke, centre, edges) == 0)
    {
      report (self, _("Draw from one edge of an octagon to another."), TRUE, 0);
      return;
    }
  select_tile (self, tile);
  sg_sketch_draw (&self->sketch, stroke, centre);
  read_sketch (self);
}

void
sg_position_editor_cancel (SgPositionEditor *self)
{
  drop_sketch (self);
  report (self, NULL, FALSE, 0);
}

/* The best move */

static void
serve_purpose (SgPositionEditor *self)
{
  gboolean prints = self->has_best && self->purpose == FOR_A_WORKSHEET;

  if (prints)
    self->purpose = FOR_NOTHING;
  report (self, NULL, FALSE, 0);
  if (prints)
    g_signal_emit_by_name (self, "worksheet-ready");
}

static void
on_best (gpointer data, SgMove move)
{
  SgPositionEditor *self = data;

  g_clear_object (&self->search);
  self->best = move;
  self->why = sg_why_good (self->position, move, SG_NO_TILE, TRUE);
  self->has_best = TRUE;
  serve_purpose (self);
}

static void
ask_best (SgPositionEditor *self, Purpose purpose)
{
  if (!sg_position_editor_is_open (self))
    return;
  if (!self->has_best && self->search == NULL)
    {
      g_autoptr (GRand) rand = sg_rand_new (0);
      g_autoptr (SgGame) game = sg_game_new_shuffled (self->position, NULL, rand);

      self->search = g_cancellable_new ();
      sg_search_task_choose (game, SG_N_RUNGS, 0, self->search, on_best, self);
    }
  self->purpose = purpose;
  serve_purpose (self);
}

void
sg_position_editor_show_best (SgPositionEditor *self)
{
  ask_best (self, FOR_THE_BOARD);
}

void
sg_position_editor_prepare_worksheet (SgPositionEditor *self)
{
  ask_best (self, FOR_A_WORKSHEET);
}

SgMove
sg_position_editor_get_best (SgPositionEditor *self)
{
  g_return_val_if_fail (self->has_best, SG_PASS);

  return self->best;
}
