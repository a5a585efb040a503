/* What a controller has to show: its properties, its scene, and its words for a screen reader. */
#include "play/sg-controller-private.h"

#include "game/sg-enum-types.h"
#include "play/sg-turn-scene.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

SgGame *
sg_controller_get_game (SgController *self)
{
  return self->game;
}

SgTurn *
sg_controller_get_turn (SgController *self)
{
  return self->turn;
}

static gboolean
get_assist (SgController *self)
{
  return self->assist;
}

/* The game */

static GListStore *
get_moves (SgController *self)
{
  return self->moves;
}

static GListStore *
get_scores (SgController *self)
{
  return self->scores;
}

static gboolean
is_playing (SgController *self)
{
  return self->game != NULL && sg_game_get_status (self->game) == SG_STATUS_PLAYING;
}

static gboolean
is_over (SgController *self)
{
  return self->game != NULL && !is_playing (self);
}

gboolean
sg_controller_is_won (SgController *self)
{
  return self->game != NULL && sg_game_get_result (self->game).winner != SG_SIDE_NONE;
}

static gboolean
has_moves (SgController *self)
{
  return self->game != NULL && sg_game_get_n_moves (self->game) > 0;
}

static gboolean
can_review (SgController *self)
{
  return has_moves (self) && !sg_controller_is_in_match (self);
}

static gboolean
shows_moves (SgController *self)
{
  return !self->coached && !sg_controller_is_in_match (self);
}

static gboolean
is_match (SgController *self)
{
  return self->game != NULL && sg_game_get_info (self->game)->timed.on;
}

static gboolean
can_undo (SgController *self)
{
  return self->game != NULL && sg_game_can_undo (self->game);
}

static gboolean
can_redo (SgController *self)
{
  return self->game != NULL && sg_game_can_redo (self->game);
}

gboolean
sg_controller_is_away (SgController *self)
{
  return self->game != NULL && sg_game_get_view (self->game) != SG_GAME_VIEW_LIVE;
}

gboolean
sg_controller_is_in_variation (SgController *self)
{
  return self->game != NULL && sg_game_get_view (self->game) == SG_GAME_VIEW_VARIATION
         && sg_tree_find_variation (sg_game_get_node (self->game)) != NULL;
}

gboolean
sg_controller_can_promote (SgController *self)
{
  return sg_controller_is_in_variation (self) && !is_match (self);
}

static const char *
get_whereabouts (SgController *self)
{
  if (!sg_controller_is_away (self))
    return NULL;
  return sg_game_get_view (self->game) == SG_GAME_VIEW_EARLIER ? _("This is an earlier position.")
                                                               : _("This is a variation.");
}

/* What Play Again would carry into the next game. */
static const char *
get_rematch_note (SgController *self)
{
  return is_over (self) ? sg_words_changed_rules_in (sg_game_get_position (self->game)) : NULL;
}

static guint
get_first_win (SgController *self)
{
  return sg_controller_is_won (self)
                 && sg_game_get_result (self->game).winner == sg_game_find_lone_person (self->game)
             ? self->first_win
             : 0;
}

static char *
dup_first_win_note (SgController *self)
{
  if (get_first_win (self) == 0)
    return NULL;
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (_("You beat %s for the first time!"), sg_rung_label (self->first_win));
}

/* Whom Play Again would meet after an even match, or 0. */
static guint
get_next_rung (SgController *self)
{
  return is_over (self) && self->standing != NULL
                 && sg_game_get_info (self->game)->even_match != SG_EVEN_MATCH_NO
             ? sg_standing_get_even_rung (self->standing)
             : 0;
}

static char *
dup_next_note (SgController *self)
{
  if (get_next_rung (self) == 0)
    return NULL;
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (_("Next opponent: %s"), sg_rung_label (get_next_rung (self)));
}

gboolean
sg_controller_can_end (SgController *self)
{
  return is_playing (self) && sg_game_get_node (self->game) == sg_game_get_live (self->game);
}

gboolean
sg_controller_can_reopen (SgController *self)
{
  return self->game != NULL && sg_game_get_status (self->game) >= SG_STATUS_RESIGNED
         && !is_match (self) && sg_game_get_node (self->game) == sg_game_get_live (self->game);
}

/* The turn */

gboolean
sg_controller_is_choosing (SgController *self)
{
  return sg_controller_takes_moves (self) && sg_turn_get_phase (self->turn) >= SG_PHASE_START;
}

static gboolean
can_rotate (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_can_rotate (self->turn);
}

static gboolean
has_another_way (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_has_another_way (self->turn);
}

static gboolean
can_cancel (SgController *self)
{
  return sg_controller_takes_moves (self) && sg_turn_can_cancel (self->turn);
}

static gboolean
can_confirm (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_can_play (self->turn);
}

static gboolean
can_pass (SgController *self)
{
  return sg_controller_takes_moves (self) && sg_turn_get_phase (self->turn) == SG_PHASE_MUST_PASS;
}

static gboolean
can_list_moves (SgController *self)
{
  return sg_controller_takes_moves (self) && is_playing (self) && !sg_controller_is_in_match (self);
}

static gboolean
is_with_person (SgController *self)
{
  return is_playing (self) && sg_game_has_person (self->game);
}

static gboolean
offers_take_back (SgController *self)
{
  return self->paused && self->notes.halt != NULL;
}

/* Between a person's turns the buttons stay, so that the panel does not jump. */
static gboolean
offers_turn (SgController *self)
{
  return sg_controller_is_choosing (self)
         || (is_with_person (self) && sg_game_get_mover_rung (self->game) > 0
             && !offers_take_back (self));
}

static gboolean
offers_buttons (SgController *self)
{
  return offers_turn (self) || can_pass (self);
}

static gboolean
is_refused (SgController *self)
{
  return is_playing (self) && sg_turn_get_refusal (self->turn) != NULL;
}

/* The hint, the coach and the computer */

gboolean
sg_controller_is_coached (SgController *self)
{
  return self->coached;
}

gboolean
sg_controller_can_hint (SgController *self)
{
  return sg_controller_is_choosing (self) && !sg_controller_is_in_match (self)
         && (self->hooks == NULL
             || (self->hooks->can_hint != NULL && self->hooks->can_hint (self->hooks_data)));
}

static gboolean
offers_hint (SgController *self)
{
  return is_with_person (self) && !sg_controller_is_in_match (self);
}

char *
sg_controller_dup_hint (SgController *self)
{
  return sg_hint_dup_text (&self->hint, self->turn);
}

SgSpotSet
sg_controller_get_hint_rings (SgController *self)
{
  return sg_hint_get_rings (&self->hint, self->turn);
}

static gboolean
is_paused (SgController *self)
{
  return self->paused;
}

static gboolean
offers_pause (SgController *self)
{
  return is_playing (self) && (self->paused || !sg_game_has_person (self->game));
}

/* Why the coach has stopped play. */
static const char *
get_halt (SgController *self)
{
  return offers_take_back (self) ? _(self->notes.halt) : NULL;
}

/* The panel's message */

static gboolean
is_warning (SgController *self)
{
  return self->full || is_refused (self);
}

static gboolean
has_colour (SgController *self)
{
  return is_playing (self) || sg_controller_is_won (self);
}

static SgColour
get_colour (SgController *self)
{
  if (self->game == NULL)
    return SG_COLOUR_BLUE;
  return sg_game_get_players (self->game)
      ->colours[sg_controller_is_won (self) ? sg_game_get_result (self->game).winner
                                            : sg_game_get_position (self->game)->mover];
}

static char *
dup_headline (SgController *self)
{
  if (offers_take_back (self))
    return g_strdup (_("Wait a moment!"));
  return self->game != NULL ? sg_words_headline (self->game) : NULL;
}

static const char *
get_advice (SgController *self)
{
  if (self->full)
    return _(
        "This game has as much as its file can hold. Delete a variation or a comment, or start a new game.");
  if (offers_take_back (self) || get_first_win (self) > 0)
    return NULL;
  if (self->paused)
    return _("The computer waits until you press Play On.");
  return self->game != NULL ? sg_words_advice (self->turn) : NULL;
}

/* The animal is named only where the scoreboard shows it: the coach speaks of "the computer". */
static char *
dup_advice (SgController *self)
{
  guint rung = self->game != NULL ? sg_game_get_mover_rung (self->game) : 0;

  if (rung == 0 || self->coached || self->paused || self->full)
    return g_strdup (get_advice (self));
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (_("%s is thinking…"), sg_rung_label (rung));
}

/* The hint's words, or else the coach's. */
static char *
dup_remark (SgController *self)
{
  return self->hint.part != SG_HINT_NONE ? sg_controller_dup_hint (self)
                                         : sg_coach_notes_dup_remark (&self->notes);
}

/* All that the panel says. */
static char *
dup_script (SgController *self)
{
  g_autofree char *headline = dup_headline (self);
  g_autofree char *remark = dup_remark (self);
  g_autofree char *advice = dup_advice (self);
  const char *sentences[] = { headline, get_halt (self), remark, advice };

  return sg_join_sentences (sentences, G_N_ELEMENTS (sentences));
}

/* What is worth reading aloud without being asked. */
static char *
dup_news (SgController *self)
{
  if (offers_take_back (self))
    return g_strdup (get_halt (self));
  if (is_refused (self) || can_pass (self))
    return g_strdup (get_advice (self));
  if (is_over (self))
    return dup_script (self);
  if (self->hint.part != SG_HINT_NONE)
    return sg_controller_dup_hint (self);
  /* The praise was read while the computer moved, and the tip is not read again at each tap. */
  if (!sg_controller_is_choosing (self))
    return self->notes.praise != NULL ? g_strdup (_(self->notes.praise)) : NULL;
  return self->notes.tip != NULL && !sg_turn_can_cancel (self->turn)
             ? g_strdup (_(self->notes.tip))
             : NULL;
}

void
sg_controller_add_properties (SgControllerClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("assist", get_assist, sg_controller_set_assist),

    SG_OBJECT ("moves", g_list_model, get_moves, NULL),
    SG_OBJECT ("scores", g_list_model, get_scores, NULL),

    SG_READABLE ("over", is_over),
    SG_READABLE ("won", sg_controller_is_won),
    SG_READABLE ("has-moves", has_moves),
    SG_READABLE ("shows-moves", shows_moves),
    SG_READABLE ("can-review", can_review),
    SG_READABLE ("match", is_match),
    SG_READABLE ("in-match", sg_controller_is_in_match),
    SG_READABLE ("last-round", sg_controller_dup_last_round),
    SG_READABLE ("can-undo", can_undo),
    SG_READABLE ("can-redo", can_redo),
    SG_READABLE ("away", sg_controller_is_away),
    SG_READABLE ("in-variation", sg_controller_is_in_variation),
    SG_READABLE ("can-promote", sg_controller_can_promote),
    SG_READABLE ("whereabouts", get_whereabouts),
    SG_READABLE ("rematch-note", get_rematch_note),
    SG_READABLE ("first-win", get_first_win),
    SG_READABLE ("first-win-note", dup_first_win_note),
    SG_READABLE ("next-rung", get_next_rung),
    SG_READABLE ("next-note", dup_next_note),
    SG_READABLE ("can-end", sg_controller_can_end),
    SG_READABLE ("can-reopen", sg_controller_can_reopen),

    SG_READABLE ("can-rotate", can_rotate),
    SG_READABLE ("has-another-way", has_another_way),
    SG_READABLE ("can-cancel", can_cancel),
    SG_READABLE ("can-confirm", can_confirm),
    SG_READABLE ("can-pass", can_pass),
    SG_READABLE ("can-list-moves", can_list_moves),
    SG_READABLE ("offers-turn", offers_turn),
    SG_READABLE ("offers-buttons", offers_buttons),
    SG_READABLE ("refused", is_refused),

    SG_READABLE ("coached", sg_controller_is_coached),
    SG_READABLE ("can-hint", sg_controller_can_hint),
    SG_READABLE ("offers-hint", offers_hint),
    SG_READABLE ("paused", is_paused),
    SG_READABLE ("offers-pause", offers_pause),
    SG_READABLE ("offers-take-back", offers_take_back),

    SG_READABLE ("warning", is_warning),
    SG_READABLE ("has-colour", has_colour),
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("headline", dup_headline),
    SG_READABLE ("advice", dup_advice),
    SG_READABLE ("remark", dup_remark),
    SG_READABLE ("halt", get_halt),
    SG_READABLE ("news", dup_news),
    SG_READABLE ("script", dup_script),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

/* The hint's, or else the coach's. */
static SgSpotSet
get_rings (SgController *self)
{
  return self->hint.part != SG_HINT_NONE ? sg_controller_get_hint_rings (self) : self->notes.rings;
}

void
sg_controller_make_scene (SgController *self, SgScene *scene)
{
  g_return_if_fail (self->game != NULL || self->hooks != NULL);

  if (offers_take_back (self))
    sg_scene_init_for_halt (scene, &self->notes, self->game);
  else if (self->game != NULL)
    {
      sg_scene_init_for_turn (scene, self->turn);
      scene->ringed = get_rings (self) & ~scene->selected;
      /* A learner is told of "the flags" on the rival's turn too. */
      if (self->coached || self->hooks != NULL)
        scene->flagged = SG_SIDE_SOUTH;
    }
  if (self->hooks != NULL)
    self->hooks->add_highlights (self->hooks_data, scene);
  scene->offers &= ~scene->ringed;
}

static char *
describe_state (SgController *self)
{
  gboolean fresh = !sg_turn_can_cancel (self->turn);
  g_autofree char *headline = fresh ? dup_headline (self) : NULL;
  g_autofree char *choice = sg_words_choice (self->turn);
  /* The coach's remark is said once, not again at each tap. */
  g_autofree char *remark = fresh || !self->coached ? dup_remark (self) : NULL;
  g_autofree char *rings =
      remark != NULL ? sg_words_highlights (get_rings (self), SG_NOWHERE) : NULL;
  SgResult result = sg_game_get_result (self->game);
  g_autofree char *places = sg_words_places (sg_game_get_players (self->game), &result);
  g_autofree char *advice = dup_advice (self);
  g_autofree char *first_win = dup_first_win_note (self);
  g_autofree char *next = dup_next_note (self);
  g_autofree char *last_round = sg_controller_dup_last_round (self);
  const char *sentences[] = {
    last_round,
    fresh ? get_whereabouts (self) : NULL,
    fresh ? sg_ply (sg_game_get_node (self->game))->comment : NULL,
    headline,
    places,
    choice,
    get_halt (self),
    remark,
    rings,
    advice,
    first_win,
    next,
  };

  return sg_join_sentences (sentences, G_N_ELEMENTS (sentences));
}

char *
sg_controller_describe (SgController *self, const SgEvent *event)
{
  g_autofree char *move = NULL;
  g_autofree char *state = NULL;

  if (sg_event_is_consequence (event))
    return NULL;
  if (sg_event_is_move (event))
    move = sg_words_move (self->game, sg_game_get_cursor (self->game) - 1);
  state =
      self->hooks != NULL ? self->hooks->describe (self->hooks_data, event) : describe_state (self);
  return sg_join_sentences ((const char *[]){ move, state }, 2);
}
