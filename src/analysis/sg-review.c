/* Judges a game's moves, one background task after another. */
#include "analysis/sg-review.h"

#include "analysis/sg-mistake-item.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

enum
{
  EFFORT = 8,
  MISTAKES_PER_PLAYER = 3
};

struct _SgReview
{
  GObject parent_instance;

  SgGame *game;
  GArray *judgements;
  GCancellable *search;
  /* The move that was selected, or SG_REVIEW_NO_MOVE. */
  guint selected;
  /* SgMistakeItem. It is empty while the review runs. */
  GListStore *mistakes;
};

G_DEFINE_FINAL_TYPE (SgReview, sg_review, G_TYPE_OBJECT)

static guint changed_signal;

static void list_mistakes (SgReview *self);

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
  g_object_unref (self->mistakes);
  G_OBJECT_CLASS (sg_review_parent_class)->finalize (object);
}

static void
sg_review_init (SgReview *self)
{
  self->judgements = g_array_new (FALSE, FALSE, sizeof (SgJudgement));
  self->selected = SG_REVIEW_NO_MOVE;
  self->mistakes = g_list_store_new (SG_TYPE_MISTAKE_ITEM);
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
  list_mistakes (self);
  sg_object_refresh (self);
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
  return sg_judgement_get_cost (sg_review_get_judgement (self, index));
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

static void
list_mistakes (SgReview *self)
{
  const SgPlayers *players = sg_game_get_players (self->game);

  g_list_store_remove_all (self->mistakes);
  for (guint index = 0; index < self->judgements->len && !sg_review_is_running (self); index++)
    if ((players->rungs[get_mover (self, index)] == 0 || !sg_game_has_person (self->game))
        && sg_judgement_is_costly (sg_review_get_judgement (self, index))
        && is_among_costliest (self, index))
      {
        g_autoptr (SgMistakeItem) item = sg_mistake_item_new (self->game, index);

        g_list_store_append (self->mistakes, item);
      }
}

GListModel *
sg_review_get_mistakes (SgReview *self)
{
  return G_LIST_MODEL (self->mistakes);
}

guint
sg_review_get_selected (SgReview *self)
{
  g_autoptr (SgMistakeItem) first = g_list_model_get_item (G_LIST_MODEL (self->mistakes), 0);

  return self->selected == SG_REVIEW_NO_MOVE && first != NULL ? sg_mistake_item_get_index (first)
                                                              : self->selected;
}

void
sg_review_select (SgReview *self, guint index)
{
  if (index >= self->judgements->len)
    return;
  self->selected = index;
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
has_selected (SgReview *self)
{
  return sg_review_get_selected (self) != SG_REVIEW_NO_MOVE;
}

static gboolean
has_previous (SgReview *self)
{
  return has_selected (self) && sg_review_get_selected (self) > 0;
}

static guint
get_next (SgReview *self)
{
  return has_selected (self) ? sg_review_get_selected (self) + 1 : 0;
}

static gboolean
has_next (SgReview *self)
{
  return get_next (self) < self->judgements->len;
}

void
sg_review_select_previous (SgReview *self)
{
  if (has_previous (self))
    sg_review_select (self, sg_review_get_selected (self) - 1);
}

void
sg_review_select_next (SgReview *self)
{
  sg_review_select (self, get_next (self));
}

void
sg_review_make_scene (SgReview *self, SgScene *scene)
{
  guint index =
      has_selected (self) ? sg_review_get_selected (self) : sg_game_get_n_moves (self->game);

  sg_scene_init (scene, sg_game_get_position_at (self->game, index),
                 sg_game_get_players (self->game)->colours);
  if (has_selected (self))
    {
      const SgJudgement *judgement = sg_review_get_judgement (self, index);
      SgMove played = sg_game_get_move (self->game, index);

      sg_scene_show_move (scene, sg_judgement_is_costly (judgement) ? judgement->best : played);
      scene->culprits = sg_spots_of (played.to) & ~scene->selected;
    }
}

static gboolean
is_unfinished (SgReview *self)
{
  return self->judgements->len < sg_game_get_n_moves (self->game);
}

static double
get_fraction (SgReview *self)
{
  return (double) self->judgements->len / MAX (sg_game_get_n_moves (self->game), 1);
}

static gboolean
has_mistakes (SgReview *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->mistakes)) > 0;
}

static char *
dup_reason (SgReview *self)
{
  guint index = sg_review_get_selected (self);

  if (has_selected (self))
    return sg_judgement_describe (sg_review_get_judgement (self, index), self->game, index);
  return g_strdup (sg_review_is_running (self) ? _("Looking at each move…")
                                               : _("No costly move was found."));
}

static void
sg_review_class_init (SgReviewClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("running", sg_review_is_running, sg_review_set_running),
    SG_READABLE ("unfinished", is_unfinished),
    SG_READABLE ("fraction", get_fraction),
    SG_OBJECT ("mistakes", g_list_model, sg_review_get_mistakes, NULL),
    SG_READABLE ("has-mistakes", has_mistakes),
    SG_WRITABLE ("selected", sg_review_get_selected, sg_review_select),
    SG_READABLE ("has-selected", has_selected),
    SG_READABLE ("has-previous", has_previous),
    SG_READABLE ("has-next", has_next),
    SG_READABLE ("reason", dup_reason),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_review_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_REVIEW, G_TYPE_NONE);
}
