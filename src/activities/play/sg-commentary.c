/* The wording of a game's page. */
#include "activities/play/sg-commentary.h"

#include "activities/play/sg-countdown.h"
#include "activities/play/sg-score.h"
#include "ai/sg-view.h"
#include "formats/sg-game-format.h"
#include "game/sg-enum-types.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words-table.h"
#include "words/sg-words.h"

struct _SgCommentary
{
  GObject parent_instance;

  SgController *controller;
  SgCompanion *companion;
  SgEnding *ending;
  /* The controller's. */
  SgGame *game;
  SgGameFacts facts;
  GListStore *scores;
  /* Whether the board shows them. */
  gboolean coordinates;
};

G_DEFINE_FINAL_TYPE (SgCommentary, sg_commentary, G_TYPE_OBJECT)

static SgTurn *
get_turn (SgCommentary *self)
{
  return sg_controller_get_turn (self->controller);
}

static gboolean
has_hint (SgCommentary *self)
{
  g_autofree char *hint = sg_controller_dup_hint (self->controller);

  return hint != NULL;
}

static gboolean
is_won (SgCommentary *self)
{
  return sg_game_get_status (self->game) != SG_STATUS_PLAYING
         && sg_game_get_result (self->game).winner != SG_SIDE_NONE;
}

static gboolean
is_in_timed_play (SgCommentary *self)
{
  return sg_game_is_in_timed_play (self->game);
}

static gboolean
is_playing (SgCommentary *self)
{
  return sg_game_get_status (self->game) == SG_STATUS_PLAYING;
}

/* The list names its moves by coordinates. */
static gboolean
shows_moves (SgCommentary *self)
{
  return self->coordinates && !self->facts.coached && !is_in_timed_play (self);
}

static void
set_coordinates (SgCommentary *self, gboolean coordinates)
{
  self->coordinates = coordinates;
  if (self->game != NULL)
    sg_object_refresh (self);
}

static char *
cut_comment (SgCommentary *self)
{
  return sg_text_cut (sg_ply (sg_game_get_node (self->game))->comment, SG_LONGEST_COMMENT);
}

/* The list would show it otherwise. */
static char *
dup_comment (SgCommentary *self)
{
  return shows_moves (self) ? NULL : cut_comment (self);
}

static gboolean
speaks (SgCommentary *self)
{
  guint animal = 0;

  g_object_get (self->companion, "animal", &animal, NULL);
  return animal > 0 || sg_game_is_bilingual (self->game);
}

static gboolean
is_timed (SgCommentary *self)
{
  return sg_game_get_info (self->game)->timed.on;
}

static const char *
get_whereabouts (SgCommentary *self)
{
  if (sg_game_get_view (self->game) == SG_GAME_VIEW_LIVE)
    return NULL;
  return sg_game_get_view (self->game) == SG_GAME_VIEW_EARLIER ? _("This is an earlier position.")
                                                               : _("This is a variation.");
}

/* That the game is in its last round, or past its win. */
static char *
say_last_round (gpointer game)
{
  guint n = sg_game_is_out_of_time (game) ? sg_game_count_turns_left (game) : 0;
  guint place = sg_seating_find_free_place (sg_game_get_seating (game));

  if (n == 0 && place > 1 && sg_game_get_status (game) == SG_STATUS_PLAYING)
    return g_strdup (place == 2 ? _("Playing for second place.") : _("Playing for third place."));
  if (n == 0)
    return NULL;
  return g_strdup_printf (ngettext ("Time is up. %u more move finishes the round.",
                                    "Time is up. %u more moves finish the round.", n),
                          n);
}

static char *
dup_last_round (SgCommentary *self)
{
  return sg_words_for_all (self->game, "\n", say_last_round, self->game);
}

static gboolean
offers_take_back (SgCommentary *self)
{
  return sg_game_facts_is_halted (&self->facts);
}

static gboolean
is_refused (SgCommentary *self)
{
  return is_playing (self) && sg_turn_get_refusal (get_turn (self)) != NULL;
}

static gboolean
offers_hint (SgCommentary *self)
{
  return is_playing (self) && sg_game_has_person (self->game) && !is_in_timed_play (self);
}

static gboolean
offers_pause (SgCommentary *self)
{
  return is_playing (self)
         && (self->facts.paused || !sg_game_has_person (self->game)
             || sg_game_is_on_the_clock (self->game));
}

static char *
dup_pause_label (SgCommentary *self)
{
  return sg_words_phrase_for_all (self->game, "\n",
                                  self->facts.paused ? N_("Play On") : N_("Pause"));
}

/* The panel's message */

static gboolean
is_warning (SgCommentary *self)
{
  return self->facts.full || is_refused (self);
}

static gboolean
has_colour (SgCommentary *self)
{
  return is_playing (self) || is_won (self);
}

static SgColour
get_colour (SgCommentary *self)
{
  return sg_game_get_players (self->game)->colours[sg_game_find_subject (self->game)];
}

/* In the mover's language; but what is said of a result or a pause concerns everyone. */
static char *
dup_for_readers (SgCommentary *self, SgWording say, gboolean for_all)
{
  SG_IN_LANGUAGE (sg_game_get_language (self->game));

  return for_all ? sg_words_for_all (self->game, "\n", say, self) : say (self);
}

static char *
say_headline (gpointer data)
{
  SgCommentary *self = data;
  char *later_finish = sg_words_later_finish (self->game);

  if (later_finish != NULL)
    return later_finish;
  return offers_take_back (self) ? g_strdup (_("Wait a moment!")) : sg_words_headline (self->game);
}

static char *
dup_headline (SgCommentary *self)
{
  return dup_for_readers (self, say_headline, !is_playing (self));
}

/* With places, the scoreboard gives the reason for each. */
static char *
say_ending (SgCommentary *self)
{
  SgResult result = sg_game_get_result (self->game);

  if (result.status == SG_STATUS_WON)
    return g_strdup (sg_count_players (sg_game_get_position (self->game)) > 2
                         ? _("For the other places, stones at the flags count first.")
                         : NULL);
  return is_won (self) && sg_result_shows_places (&result) && result.status != SG_STATUS_TIME_CALLED
             ? NULL
             : g_strdup (sg_words_advice (get_turn (self)));
}

static char *
say_advice (gpointer data)
{
  SgCommentary *self = data;
  guint rung = sg_game_get_mover_rung (self->game);

  if (self->facts.full)
    return g_strdup (_(
        "This game has as much as its file can hold. Delete a variation or a comment, or start a new game."));
  if (offers_take_back (self))
    return NULL;
  if (!is_playing (self))
    return say_ending (self);
  if (self->facts.paused)
    return g_strdup (sg_game_is_on_the_clock (self->game)
                         ? _("The clock is stopped. Tap the board to go on.")
                         : _("The game waits until you press Play On."));
  if (rung == 0)
    return g_strdup (sg_words_advice (get_turn (self)));
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (_("%s is thinking…"), sg_rung_label (rung));
}

static char *
dup_advice (SgCommentary *self)
{
  return dup_for_readers (self, say_advice, !is_playing (self) || self->facts.paused);
}

static char *
dup_hint (SgCommentary *self)
{
  return sg_controller_dup_hint (self->controller);
}

/* For a card that has room for only one of the two. */
static char *
dup_hint_or_advice (SgCommentary *self)
{
  return has_hint (self) && !is_warning (self) ? dup_hint (self) : dup_advice (self);
}

/* All that the panel says, in the one language that a voice has. */
static char *
dup_script (SgCommentary *self)
{
  SG_IN_LANGUAGE (sg_game_get_language (self->game));
  g_autofree char *line = sg_companion_dup_line (self->companion);
  g_autofree char *headline = say_headline (self);
  g_autofree char *stars = sg_ending_dup_star_note (self->ending);
  g_autofree char *hint = dup_hint (self);
  g_autofree char *advice = say_advice (self);
  const char *sentences[] = { headline, stars, line, hint, advice };

  return sg_join_sentences (sentences, G_N_ELEMENTS (sentences));
}

/* What is worth reading aloud without being asked. */
static char *
dup_news (SgCommentary *self)
{
  char *line;

  if (is_refused (self) || sg_turn_get_phase (get_turn (self)) == SG_PHASE_MUST_PASS)
    return dup_for_readers (self, say_advice, FALSE);
  if (sg_controller_celebrates (self->controller))
    return dup_script (self);
  if (has_hint (self))
    return dup_hint (self);
  /* The animal's line is not read again at each tap. */
  if (is_playing (self) && sg_turn_can_cancel (get_turn (self)))
    return NULL;
  line = sg_companion_dup_line (self->companion);
  /* It calls the next reader to the board. */
  return line == NULL && sg_game_is_bilingual (self->game)
                 && sg_game_get_mover_rung (self->game) == 0
             ? dup_for_readers (self, say_headline, FALSE)
             : line;
}

/* The hint's, or else the coach's. */
static SgSpotSet
get_rings (SgCommentary *self)
{
  return has_hint (self) ? sg_controller_get_hint_rings (self->controller)
                         : self->facts.notes.rings;
}

void
sg_commentary_add_highlights (SgCommentary *self, SgScene *scene)
{
  if (offers_take_back (self))
    {
      sg_scene_init_for_halt (scene, &self->facts.notes, self->game);
      return;
    }
  if (!has_hint (self))
    scene->ringed = self->facts.notes.rings;
  /* A learner is told of "the flags" on the rival's turn too. */
  if (self->facts.coached)
    scene->flagged = SG_SIDE_SOUTH;
}

char *
sg_commentary_describe (SgCommentary *self)
{
  gboolean fresh = !sg_turn_can_cancel (get_turn (self));
  g_autofree char *headline = fresh ? dup_headline (self) : NULL;
  g_autofree char *comment = fresh ? cut_comment (self) : NULL;
  g_autofree char *choice = sg_words_choice (get_turn (self));
  g_autofree char *line = fresh ? sg_companion_dup_line (self->companion) : NULL;
  g_autofree char *hint = dup_hint (self);
  g_autofree char *rings =
      line != NULL || hint != NULL ? sg_words_highlights (get_rings (self), SG_NOWHERE) : NULL;
  SgResult result = sg_game_get_result (self->game);
  g_autofree char *places = sg_words_places (sg_game_get_players (self->game), &result);
  g_autofree char *advice = dup_advice (self);
  g_autofree char *stars = sg_ending_dup_star_note (self->ending);
  g_autofree char *last_round = sg_game_is_out_of_time (self->game) ? dup_last_round (self) : NULL;
  const char *sentences[] = {
    last_round, fresh ? get_whereabouts (self) : NULL,
    comment,    headline,
    places,     choice,
    line,       hint,
    rings,      advice,
    stars,
  };

  return sg_join_sentences (sentences, G_N_ELEMENTS (sentences));
}

static void
sg_commentary_class_init (SgCommentaryClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT_FIELD ("scores", g_list_model, SgCommentary, scores, NULL),
    SG_FIELD ("coordinates", SgCommentary, coordinates, set_coordinates),
    SG_READABLE ("shows-moves", shows_moves),
    SG_READABLE ("comment", dup_comment),
    SG_READABLE ("speaks", speaks),
    SG_READABLE ("timed", is_timed),
    SG_READABLE ("in-timed-play", is_in_timed_play),
    SG_READABLE ("last-round", dup_last_round),
    SG_READABLE ("whereabouts", get_whereabouts),
    SG_READABLE ("refused", is_refused),
    SG_FIELD ("coached", SgCommentary, facts.coached, NULL),
    SG_READABLE ("offers-hint", offers_hint),
    SG_FIELD ("paused", SgCommentary, facts.paused, NULL),
    SG_READABLE ("offers-pause", offers_pause),
    SG_READABLE ("pause-label", dup_pause_label),
    SG_READABLE ("offers-take-back", offers_take_back),
    SG_READABLE ("warning", is_warning),
    SG_READABLE ("has-colour", has_colour),
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("headline", dup_headline),
    SG_READABLE ("advice", dup_advice),
    SG_READABLE ("hint", dup_hint),
    SG_READABLE ("hint-or-advice", dup_hint_or_advice),
    SG_READABLE ("news", dup_news),
    SG_READABLE ("script", dup_script),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_commentary_init (SgCommentary *self)
{
  self->scores = sg_object_own (self, g_list_store_new (SG_TYPE_SCORE));
}

SgCommentary *
sg_commentary_new (SgController *controller, SgCompanion *companion, SgEnding *ending)
{
  SgCommentary *self = g_object_new (SG_TYPE_COMMENTARY, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  self->companion = sg_object_own (self, g_object_ref (companion));
  self->ending = sg_object_own (self, g_object_ref (ending));
  return self;
}

void
sg_commentary_update_scores (SgCommentary *self)
{
  sg_scores_update (self->scores, sg_controller_get_game (self->controller));
}

void
sg_commentary_update (SgCommentary *self, const SgGameFacts *facts)
{
  self->game = sg_controller_get_game (self->controller);
  self->facts = *facts;
  sg_object_refresh (self);
}
