/* The people round a game's table. */
#include "activities/play/sg-gathering.h"

#include "game/sg-rematch.h"
#include "game/sg-showing.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "words/sg-words-table.h"

struct _SgGathering
{
  GObject parent_instance;

  SgController *controller;
  gboolean face_to_face;
};

G_DEFINE_FINAL_TYPE (SgGathering, sg_gathering, G_TYPE_OBJECT)

static SgGame *
get_game (SgGathering *self)
{
  return sg_controller_get_game (self->controller);
}

static gboolean
is_bilingual (SgGathering *self)
{
  return get_game (self) != NULL && sg_game_is_bilingual (get_game (self));
}

static void
append_wins (GString *text, const SgPlayers *players, SgSide side, guint n_wins)
{
  g_autofree char *name = sg_players_dup_label (players, side);

  g_string_append_printf (text, "%s%s:\u00a0%u", text->len > 0 ? ", " : "", name, n_wins);
}

/* Whoever has given the seat up keeps their wins, and may come back to them. */
static void
append_seat (GString *text, SgGame *game, SgSide side)
{
  SG_IN_LANGUAGE (sg_game_get_seat_language (game, side));
  guint earlier = sg_game_get_info (game)->wins[side];

  if (earlier > 0 && sg_game_is_displaced (game, side))
    append_wins (text, sg_game_get_first_players (game), side, earlier);
  append_wins (text, sg_game_get_players (game), side, sg_game_count_wins (game, side));
}

/* Someone who plays alone has their stars, and is not shown a run of losses. */
static char *
dup_tally (SgGathering *self)
{
  SgGame *game = get_game (self);
  g_autoptr (GString) wins = g_string_new (NULL);
  g_autofree char *title = NULL;
  guint n_earlier = 0;

  if (game == NULL || sg_game_find_first_person (game) != SG_SIDE_NONE)
    return NULL;
  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (game, side))
      {
        n_earlier += sg_game_get_info (game)->wins[side];
        append_seat (wins, game, side);
      }
  if (n_earlier == 0)
    return NULL;
  /* Translators: stands above each player's wins in the evening's games. */
  title = sg_words_phrase_for_all (game, " · ", N_("Wins so far"));
  return g_strjoin ("\n", title, wins->str, NULL);
}

/* It stays so whoever comes or goes, since the board must not move. */
static gboolean
can_face (SgGathering *self)
{
  guint n_people = 0;

  if (get_game (self) == NULL)
    return FALSE;
  SG_FOREACH_SIDE (side)
    n_people += sg_game_has_seat (get_game (self), side)
                && sg_game_get_first_players (get_game (self))->rungs[side] == 0;
  return n_people > 1;
}

static guint
get_edges (SgGathering *self)
{
  guint edges = 0;

  if (!self->face_to_face || !can_face (self))
    return 0;
  SG_FOREACH_SIDE (side)
    edges |= (guint) sg_game_has_seat (get_game (self), side) << side;
  return edges;
}

static guint
get_edge (SgGathering *self)
{
  return get_edges (self) != 0 && sg_game_get_status (get_game (self)) == SG_STATUS_PLAYING
             ? sg_game_find_reader (get_game (self))
             : SG_SIDE_NONE;
}

static gboolean
is_at_edge (SgGathering *self)
{
  return get_edge (self) != SG_SIDE_NONE;
}

static void
set_face_to_face (SgGathering *self, gboolean face_to_face)
{
  self->face_to_face = face_to_face;
  sg_object_refresh (self);
}

static void
sg_gathering_class_init (SgGatheringClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("bilingual", is_bilingual),
    SG_READABLE ("tally", dup_tally),
    SG_FIELD ("face-to-face", SgGathering, face_to_face, set_face_to_face),
    SG_READABLE ("can-face", can_face),
    SG_READABLE ("edges", get_edges),
    SG_READABLE ("edge", get_edge),
    SG_READABLE ("at-edge", is_at_edge),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_gathering_init (SgGathering *self)
{
}

SgGathering *
sg_gathering_new (SgController *controller)
{
  SgGathering *self = g_object_new (SG_TYPE_GATHERING, NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  return self;
}
