/* The end of a game. */
#include "activities/play/sg-ending.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words-table.h"
#include "words/sg-words.h"

struct _SgEnding
{
  GObject parent_instance;

  SgController *controller;
  SgStanding *standing;
  SgRatingStore *ratings;
  /* The controller's. */
  SgGame *game;
  gboolean watched;

  /* The stars that had been won before a winning move was saved, and whether one is being. */
  SgTrophies before;
  gboolean is_winning;
  /* Those that this game has added. */
  SgTrophies gained;
  /* It has a report only while a loss is shown. */
  SgAssessment assessment;
};

G_DEFINE_FINAL_TYPE (SgEnding, sg_ending, G_TYPE_OBJECT)

static gboolean
is_over (SgEnding *self)
{
  return self->game != NULL && sg_game_get_status (self->game) != SG_STATUS_PLAYING;
}

static gboolean
is_won (SgEnding *self)
{
  return is_over (self) && sg_controller_celebrates (self->controller);
}

static gboolean
is_lost (SgEnding *self)
{
  return is_over (self) && sg_game_get_result (self->game).winner != SG_SIDE_NONE && !is_won (self);
}

static gboolean
is_alone (SgEnding *self)
{
  return sg_game_find_lone_person (self->game) != SG_SIDE_NONE;
}

static gboolean
has_new_stars (SgEnding *self)
{
  return is_won (self) && is_alone (self) && self->gained != 0;
}

/* It began at a retried move, and so gives no star. */
static gboolean
is_won_sequel (SgEnding *self)
{
  return is_won (self) && sg_game_get_info (self->game)->opening != NULL;
}

char *
sg_ending_dup_star_note (SgEnding *self)
{
  guint rung = sg_trophies_find_best (self->gained);
  guint n = (guint) __builtin_popcount (sg_trophies_get_stars (self->gained, rung));

  if (is_won_sequel (self))
    return g_strdup (_("That was a second try. Win a whole game for the stars!"));
  if (!has_new_stars (self))
    return NULL;
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (ngettext ("%s gives you %u new star!", "%s gives you %u new stars!", n),
                          sg_rung_label (rung), n);
}

/* All that the animal has given, once there is a new one. */
static guint
get_stars (SgEnding *self)
{
  return has_new_stars (self)
             ? sg_standing_get_stars (self->standing, sg_trophies_find_best (self->gained))
             : 0;
}

static gboolean
leads_to_path (SgEnding *self)
{
  return is_won (self) && !is_won_sequel (self) && sg_game_get_info (self->game)->on_path;
}

static gboolean
is_even_match (SgEnding *self)
{
  return self->standing != NULL && sg_game_get_info (self->game)->even_match != SG_EVEN_MATCH_NO;
}

/* The strongest animal that the player is ready for: the one after the best that was beaten, or the
 * even match's. */
static guint
find_fitting (SgEnding *self)
{
  return MAX (sg_standing_get_even_rung (self->standing),
              sg_trophies_find_best (sg_standing_get_trophies (self->standing)) + 1);
}

guint
sg_ending_get_other_rung (SgEnding *self)
{
  guint strongest =
      is_over (self) && self->standing != NULL ? sg_game_find_strongest (self->game) : 0;
  guint other = strongest;

  if (strongest == 0 || leads_to_path (self) || is_won_sequel (self))
    return 0;
  if (is_even_match (self))
    other = sg_standing_get_even_rung (self->standing);
  else if (is_lost (self))
    other = MIN (strongest - 1, find_fitting (self));
  else if (is_won (self) && is_alone (self))
    other = MIN (strongest + 1, SG_N_RUNGS);
  return other != strongest ? other : 0;
}

static char *
dup_other_label (SgEnding *self)
{
  guint rung = sg_ending_get_other_rung (self);

  if (rung == 0)
    return NULL;
  /* Translators: %s is an animal's name, such as Fox. Attach no suffix to it. */
  return g_strdup_printf (is_lost (self) && rung < sg_game_find_strongest (self->game)
                              ? _("Easier: Play with %s")
                              : _("Play with %s"),
                          sg_rung_label (rung));
}

/* An even match has one way on, whoever that is with. */
static gboolean
offers_again (SgEnding *self)
{
  return is_over (self) && (!is_even_match (self) || sg_ending_get_other_rung (self) == 0);
}

/* The only person has the moment instead. */
static gboolean
offers_review (SgEnding *self)
{
  return is_over (self) && !is_alone (self);
}

/* Nobody would watch animals play on by themselves after a game of their own. */
static gboolean
offers_play_on (SgEnding *self)
{
  const SgPosition *position;
  gboolean person_is_in = FALSE;

  if (!is_over (self) || !sg_game_allows_change (self->game, &(SgSeatChange){ SG_CHANGE_PLAY_ON })
      || sg_timed_game_is_out_of_time (&sg_game_get_info (self->game)->timed))
    return FALSE;
  position = sg_game_get_position (self->game);
  SG_FOREACH_SIDE (side)
    person_is_in |= sg_position_runners (position, side) != 0
                    && sg_game_get_players (self->game)->rungs[side] == 0;
  return person_is_in || sg_game_count_people (self->game) == 0;
}

static char *
dup_label (SgEnding *self, const char *message)
{
  return self->game != NULL ? sg_words_phrase_for_all (self->game, "\n", message) : NULL;
}

static char *
dup_play_on_label (SgEnding *self)
{
  gboolean is_second =
      self->game == NULL || !sg_seating_is_past_win (sg_game_get_seating (self->game));

  return dup_label (self, is_second ? N_("Play for Second Place") : N_("Play for Third Place"));
}

static char *
dup_again_label (SgEnding *self)
{
  return dup_label (self, N_("Play Again"));
}

static char *
dup_review_label (SgEnding *self)
{
  return dup_label (self, N_("Review"));
}

static char *
say_changed_rules (gpointer game)
{
  return g_strdup (sg_words_changed_rules (sg_game_get_position (game)));
}

/* What the next game would take over. */
static char *
dup_rematch_note (SgEnding *self)
{
  return is_over (self) ? sg_words_for_all (self->game, "\n", say_changed_rules, self->game) : NULL;
}

const SgReport *
sg_ending_get_moment (SgEnding *self, guint *index)
{
  if (self->assessment.badges == NULL)
    return NULL;
  *index = sg_assessment_find_costliest (&self->assessment, sg_game_find_lone_person (self->game));
  return *index != G_MAXUINT ? self->assessment.report : NULL;
}

static gboolean
has_moment (SgEnding *self)
{
  guint index = 0;

  return sg_ending_get_moment (self, &index) != NULL;
}

static void
stop_looking (SgEnding *self)
{
  if (self->assessment.report != NULL)
    sg_assessment_clear (&self->assessment);
  self->assessment = (SgAssessment){ 0 };
}

static void
look_for_moment (SgEnding *self)
{
  if (self->assessment.report != NULL || self->ratings == NULL || !self->watched || !is_lost (self)
      || !is_alone (self))
    return;
  self->assessment = (SgAssessment){ sg_report_new (self->game, sg_game_get_node (self->game)),
                                     g_hash_table_ref (self->ratings), sg_object_refresh, self };
  sg_assessment_run (&self->assessment);
}

void
sg_ending_prepare (SgEnding *self, const SgEvent *event)
{
  self->game = sg_controller_get_game (self->controller);
  if (event->kind == SG_EVENT_BEGAN)
    self->gained = 0;
  if (sg_event_is_new_position (event))
    stop_looking (self);
  self->is_winning = self->standing != NULL && event->status == SG_STATUS_WON;
  self->before = self->is_winning ? sg_standing_get_trophies (self->standing) : 0;
}

void
sg_ending_follow (SgEnding *self)
{
  if (self->is_winning)
    self->gained |= sg_standing_get_trophies (self->standing) & ~self->before;
  look_for_moment (self);
  sg_object_refresh (self);
}

void
sg_ending_set_watched (SgEnding *self, gboolean watched)
{
  self->watched = watched;
  if (!watched && self->assessment.search != NULL)
    stop_looking (self);
  look_for_moment (self);
}

static void
sg_ending_finalize (GObject *object)
{
  SgEnding *self = SG_ENDING (object);

  stop_looking (self);
  g_clear_pointer (&self->ratings, g_hash_table_unref);
  g_clear_object (&self->standing);
  G_OBJECT_CLASS (sg_ending_parent_class)->finalize (object);
}

static void
sg_ending_class_init (SgEndingClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("over", is_over),
    SG_READABLE ("won", is_won),
    SG_READABLE ("lost", is_lost),
    SG_READABLE ("star-note", sg_ending_dup_star_note),
    SG_READABLE ("stars", get_stars),
    SG_READABLE ("leads-to-path", leads_to_path),
    SG_READABLE ("has-moment", has_moment),
    SG_READABLE ("other-rung", sg_ending_get_other_rung),
    SG_READABLE ("other-label", dup_other_label),
    SG_READABLE ("offers-again", offers_again),
    SG_READABLE ("offers-review", offers_review),
    SG_READABLE ("offers-play-on", offers_play_on),
    SG_READABLE ("play-on-label", dup_play_on_label),
    SG_READABLE ("again-label", dup_again_label),
    SG_READABLE ("review-label", dup_review_label),
    SG_READABLE ("rematch-note", dup_rematch_note),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_ending_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_ending_init (SgEnding *self)
{
}

/* It may hear of a change before it hears that the board has another game. */
static void
on_standing_changed (SgEnding *self)
{
  if (self->game == sg_controller_get_game (self->controller))
    sg_object_refresh (self);
}

SgEnding *
sg_ending_new (SgController *controller, SgStanding *standing, SgRatingStore *ratings)
{
  SgEnding *self = g_object_new (SG_TYPE_ENDING, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  self->ratings = ratings != NULL ? g_hash_table_ref (ratings) : NULL;
  if (g_set_object (&self->standing, standing))
    sg_signal_follow (standing, "changed", on_standing_changed, self);
  return self;
}
