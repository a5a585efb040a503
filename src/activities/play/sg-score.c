/* How one player stands. */
#include "activities/play/sg-score.h"

#include "game/sg-enum-types.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words-table.h"

struct _SgScore
{
  GObject parent_instance;

  SgGame *game;
  SgSide side;
  /* The place by which the list was last sorted. */
  guint rank;
};

G_DEFINE_FINAL_TYPE (SgScore, sg_score, G_TYPE_OBJECT)

static SgColour
get_colour (SgScore *self)
{
  return sg_game_get_players (self->game)->colours[self->side];
}

static char *
dup_name (SgScore *self)
{
  const SgPlayers *players = sg_game_get_players (self->game);
  SG_IN_LANGUAGE (sg_game_get_seat_language (self->game, self->side));

  if (self->side == sg_game_find_lone_person (self->game) && players->names[self->side] == NULL)
    /* Translators: the only person in a game, on the scoreboard. */
    return g_strdup (_("You"));
  return sg_players_dup_label (players, self->side);
}

static gboolean
is_tagged (SgScore *self)
{
  return sg_name_tag_is_set (&sg_game_get_players (self->game)->tags[self->side]);
}

static guint
count_stones (SgScore *self)
{
  return sg_spots_count (sg_game_get_position_at (self->game, 0)->stones[self->side]);
}

static gboolean
has_left (SgScore *self)
{
  return sg_seating_has_left (sg_game_get_seating (self->game), self->side);
}

static guint
count_finished (SgScore *self)
{
  return sg_spots_count (sg_game_get_seating (self->game)->resting[self->side])
         + sg_count_finished (sg_game_get_position (self->game), self->side);
}

static char *
dup_count (SgScore *self)
{
  return g_strdup_printf ("%u/%u", count_finished (self), count_stones (self));
}

/* 0 until all have their places. */
static guint
get_rank (SgScore *self)
{
  SgResult result = sg_game_get_result (self->game);

  return sg_result_shows_places (&result) ? result.places[self->side] : 0;
}

static char *
dup_place (SgScore *self)
{
  guint place = MAX (get_rank (self), sg_game_get_seating (self->game)->places[self->side]);

  return place > 0 ? g_strdup_printf ("%u.", place) : NULL;
}

/* Once any has a place, all keep room for one, and so stay in line. */
static gboolean
shows_place (SgScore *self)
{
  SgResult result = sg_game_get_result (self->game);

  return sg_seating_count_emptied (sg_game_get_seating (self->game)) > 0
         || sg_result_shows_places (&result);
}

static char *
say_reason (gpointer data)
{
  SgScore *self = data;

  return sg_words_place_reason (self->game, self->side);
}

static char *
dup_reason (SgScore *self)
{
  return sg_words_for_all (self->game, "\n", say_reason, self);
}

static gboolean
has_choices (SgScore *self)
{
  return sg_game_allows_change (self->game, &(SgSeatChange){ SG_CHANGE_HANDS, self->side });
}

/* Someone who plays alone has no need to be told. */
static gboolean
shows_choices (SgScore *self)
{
  return has_choices (self) && sg_game_find_lone_person (self->game) == SG_SIDE_NONE;
}

static char *
dup_sentence (SgScore *self)
{
  g_autofree char *label = dup_name (self);
  g_autofree char *place = dup_place (self);
  g_autofree char *name = place != NULL ? g_strjoin (" ", place, label, NULL) : g_strdup (label);
  g_autofree char *reason = dup_reason (self);
  g_autofree char *count = NULL;
  guint n = count_stones (self);
  SG_IN_LANGUAGE (sg_game_get_language (self->game));

  /* Translators: a player's name or colour, how many stones have finished, and of how many. */
  count =
      g_strdup_printf (ngettext ("%s: %u of %u stone finished", "%s: %u of %u stones finished", n),
                       name, count_finished (self), n);
  return g_strjoin ("\n", has_left (self) ? name : count, reason, NULL);
}

static gboolean
is_highlighted (SgScore *self)
{
  SgResult result = sg_game_get_result (self->game);

  return result.status == SG_STATUS_PLAYING ? self->side == sg_game_get_position (self->game)->mover
                                            : result.places[self->side] == 1;
}

static void
sg_score_class_init (SgScoreClass *klass)
{
  static const SgProperty properties[] = {
    SG_ENUM ("colour", sg_colour, get_colour, NULL),
    SG_READABLE ("place", dup_place),
    SG_READABLE ("shows-place", shows_place),
    SG_READABLE ("name", dup_name),
    SG_READABLE ("tagged", is_tagged),
    SG_READABLE ("n-stones", count_stones),
    SG_READABLE ("n-finished", count_finished),
    SG_READABLE ("count", dup_count),
    SG_READABLE ("left", has_left),
    SG_READABLE ("reason", dup_reason),
    SG_READABLE ("has-choices", has_choices),
    SG_READABLE ("shows-choices", shows_choices),
    SG_FIELD ("side", SgScore, side, NULL),
    SG_READABLE ("sentence", dup_sentence),
    SG_READABLE ("highlighted", is_highlighted),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_score_init (SgScore *self)
{
}

static void
seat_players (GListStore *scores, SgGame *game)
{
  g_list_store_remove_all (scores);
  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (game, side))
      {
        g_autoptr (SgScore) score = g_object_new (SG_TYPE_SCORE, NULL);

        score->game = sg_object_own (score, g_object_ref (game));
        score->side = side;
        g_list_store_append (scores, score);
      }
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  const SgScore *first = a;
  const SgScore *second = b;

  return first->rank != second->rank ? (int) first->rank - (int) second->rank
                                     : (int) first->side - (int) second->side;
}

void
sg_scores_update (GListStore *scores, SgGame *game)
{
  g_autoptr (SgScore) first = g_list_model_get_item (G_LIST_MODEL (scores), 0);
  gboolean moved = FALSE;

  if (first == NULL || first->game != game)
    seat_players (scores, game);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (scores)); i++)
    {
      g_autoptr (SgScore) score = g_list_model_get_item (G_LIST_MODEL (scores), i);

      moved |= score->rank != get_rank (score);
      score->rank = get_rank (score);
      sg_object_refresh (score);
    }
  if (moved)
    g_list_store_sort (scores, compare_scores, NULL);
}
