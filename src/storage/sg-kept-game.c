/* A game in the library's list. */
#include "storage/sg-kept-game.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"

struct _SgKeptGame
{
  GObject parent_instance;

  guint number;
  SgGame *game;
  GDateTime *time;
};

G_DEFINE_FINAL_TYPE (SgKeptGame, sg_kept_game, G_TYPE_OBJECT)

static char *
dup_players (SgKeptGame *self)
{
  GString *names = g_string_new (NULL);

  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (self->game)->stones[side] != 0)
      {
        g_autofree char *name = sg_players_dup_label (sg_game_get_players (self->game), side);

        g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", name);
      }
  return g_string_free (names, FALSE);
}

static char *
dup_progress (SgKeptGame *self)
{
  /* Translators: a date and time in digits, as g_date_time_format() takes it. */
  g_autofree char *when =
      self->time != NULL ? g_date_time_format (self->time, _("%Y-%m-%d %H:%M")) : g_strdup ("");
  guint n_moves = sg_game_get_cursor (self->game);

  /* Translators: %s is a date and time. */
  return g_strdup_printf (ngettext ("%u move, put aside %s", "%u moves, put aside %s", n_moves),
                          n_moves, when);
}

static void
sg_kept_game_finalize (GObject *object)
{
  g_object_unref (SG_KEPT_GAME (object)->game);
  g_clear_pointer (&SG_KEPT_GAME (object)->time, g_date_time_unref);
  G_OBJECT_CLASS (sg_kept_game_parent_class)->finalize (object);
}

static void
sg_kept_game_class_init (SgKeptGameClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("number", sg_kept_game_get_number),
    SG_READABLE ("players", dup_players),
    SG_READABLE ("progress", dup_progress),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_kept_game_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_kept_game_init (SgKeptGame *self)
{
}

SgKeptGame *
sg_kept_game_new (guint number, SgGame *game, GDateTime *time)
{
  SgKeptGame *self = g_object_new (SG_TYPE_KEPT_GAME, NULL);

  self->number = number;
  self->game = g_object_ref (game);
  self->time = time != NULL ? g_date_time_ref (time) : NULL;
  return self;
}

guint
sg_kept_game_get_number (SgKeptGame *self)
{
  return self->number;
}
