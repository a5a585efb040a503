/* Judges a game's moves, one background task after another. */
#include "analysis/sg-review.h"

#include <math.h>

#include "ai/sg-motive.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

enum
{
  EFFORT = 4,
  MISTAKES_PER_PLAYER = SG_REVIEW_MOST_MISTAKES / SG_N_SIDES
};

/* A smaller loss of chance is within the rating's own error. */
#define LEAST_COST 0.05

struct _SgReview
{
  GObject parent_instance;

  SgGame *game;
  GArray *judgements;
  GCancellable *search;
  int selected;
};

G_DEFINE_FINAL_TYPE (SgReview, sg_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_rated (gpointer data, const SgRating *ratings, guint n_ratings)
{
  SgReview *self = data;
  SgMove played = sg_game_get_move (self->game, self->judgements->len);
  SgJudgement judgement = { ratings[0].move, ratings[0].chance,
                            sg_ratings_find (ratings, n_ratings, played)->chance };

  g_array_append_val (self->judgements, judgement);
  sg_review_set_running (self, TRUE);
}

static void
sg_review_finalize (GObject *object)
{
  SgReview *self = SG_REVIEW (object);

  sg_search_task_cancel (&self->search);
  g_object_unref (self->game);
  g_array_unref (self->judgements);
  G_OBJECT_CLASS (sg_review_parent_class)->finalize (object);
}

static void
sg_review_class_init (SgReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_review_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_REVIEW, G_TYPE_NONE);
}

static void
sg_review_init (SgReview *self)
{
  self->judgements = g_array_new (FALSE, FALSE, sizeof (SgJudgement));
  self->selected = -1;
}

SgReview *
sg_review_new (SgGame *game)
{
  SgReview *self = g_object_new (SG_TYPE_REVIEW, NULL);

  self->game = g_object_ref (game);
  sg_review_set_running (self, TRUE);
  return self;
}

SgGame *
sg_review_get_game (SgReview *self)
{
  return self->game;
}

gboolean
sg_review_is_running (SgReview *self)
{
  return self->search != NULL;
}

void
sg_review_set_running (SgReview *self, gboolean running)
{
  sg_search_task_cancel (&self->search);
  if (running && self->judgements->len < sg_game_get_n_moves (self->game))
    {
      self->search = g_cancellable_new ();
      sg_search_task_rate (self->game, self->judgements->len, EFFORT, self->search, on_rated, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

guint
sg_review_count_judged (SgReview *self)
{
  return self->judgements->len;
}

const SgJudgement *
sg_review_get_judgement (SgReview *self, guint index)
{
  g_assert (index < self->judgements->len);

  return &g_array_index (self->judgements, SgJudgement, index);
}

static double
get_cost (SgReview *self, guint index)
{
  return sg_review_get_judgement (self, index)->best_chance
         - sg_review_get_judgement (self, index)->played_chance;
}

gboolean
sg_review_is_costly (SgReview *self, guint index)
{
  return get_cost (self, index) >= LEAST_COST;
}

static SgSide
get_mover (SgReview *self, guint index)
{
  return sg_game_get_position_at (self->game, index)->mover;
}

static gboolean
is_among_costliest (SgReview *self, guint index)
{
  guint n_costlier = 0;

  for (guint other = 0; other < self->judgements->len && n_costlier < MISTAKES_PER_PLAYER; other++)
    n_costlier += get_mover (self, other) == get_mover (self, index)
                  && (get_cost (self, other) > get_cost (self, index)
                      || (other < index && get_cost (self, other) == get_cost (self, index)));
  return n_costlier < MISTAKES_PER_PLAYER;
}

guint
sg_review_list_mistakes (SgReview *self, guint indices[SG_REVIEW_MOST_MISTAKES])
{
  const SgPlayers *players = sg_game_get_players (self->game);
  guint n = 0;

  for (guint index = 0; index < self->judgements->len; index++)
    if ((players->levels[get_mover (self, index)] == 0 || !sg_game_has_person (self->game))
        && sg_review_is_costly (self, index) && is_among_costliest (self, index))
      indices[n++] = index;
  return n;
}

int
sg_review_get_selected (SgReview *self)
{
  guint mistakes[SG_REVIEW_MOST_MISTAKES];

  if (self->selected >= 0 || sg_review_is_running (self))
    return self->selected;
  return sg_review_list_mistakes (self, mistakes) > 0 ? (int) mistakes[0] : -1;
}

void
sg_review_select (SgReview *self, guint index)
{
  g_return_if_fail (index < self->judgements->len);

  self->selected = (int) index;
  g_signal_emit (self, changed_signal, 0);
}

/* What can be said for the better move, and not for the one that was played. */
static const char *
explain_better (const SgPosition *position, SgMove better, SgMove played)
{
  if (sg_move_motive (position, better) != sg_move_motive (position, played))
    return sg_words_motive (position, better);
  return _("Its worth shows later: it leaves better chances in the turns that follow.");
}

char *
sg_review_dup_reason (SgReview *self, guint index)
{
  const SgJudgement *judgement = sg_review_get_judgement (self, index);
  const SgPosition *position = sg_game_get_position_at (self->game, index);
  int chance = (int) round (100 * judgement->played_chance);
  g_autofree char *better = sg_words_option (position, judgement->best);
  /* Translators: two chances of winning, in per cent. */
  g_autofree char *cost = g_strdup_printf (_("The chance of winning fell from %d%% to %d%%."),
                                              (int) round (100 * judgement->best_chance), chance);
  gboolean lets_finish =
      sg_position_find_finish (sg_game_get_position_at (self->game, index + 1), NULL);
  const char *parts[] = {
    cost, lets_finish
    ? _("The next player could then bring a stone to the finish.") : NULL,
         _("The board shows a better move:"), better,
            explain_better (position, judgement->best, sg_game_get_move (self->game, index)) };

  if (!sg_review_is_costly (self, index))
    return g_strdup_printf (_("The chance of winning was %d%%, and no move was clearly better."),
                               chance);
  return sg_join_sentences (parts, G_N_ELEMENTS (parts));
}
