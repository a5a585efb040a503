/* Who is playing, and changes to the roster. */
#include "session/sg-session-private.h"

#include "player/sg-names.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* A seat follows its player's name. It is cleared once they are gone, or if `clears` is set. */
static void
name_seats_of (SgSession *self, SgSetup *setup, gboolean clears)
{
  SG_FOREACH_SIDE (side)
    {
      SgId id = sg_setup_get_players (setup)->ids[side];
      SgPlayerInfo *info = clears ? NULL : sg_roster_find (self->roster, id);
      g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;

      if (id != 0)
        sg_setup_seat_player (setup, side, info != NULL ? id : 0, name);
    }
}

static void
name_seats (SgSession *self, gboolean clears)
{
  name_seats_of (self, self->setup, clears);
  name_seats_of (self, sg_position_editor_get_seats (self->editor), clears);
}

void
sg_session_clear_seats (SgSession *self)
{
  name_seats (self, TRUE);
}

static void
take_up_player (SgSession *self, SgPlayer *player)
{
  g_set_object (&self->player, player);
  sg_session_init_games (self);
  sg_session_init_learning (self);
  sg_session_clear_seats (self);
  if (self->seeded)
    sg_session_set_seed (self, self->seed);
}

/* The player's note `shared_key` goes to the next, unless it is NULL or empty. The page that is up
 * must hold whatever it shows of the player's. */
static void
change_player (SgSession *self, SgId id, const char *shared_key)
{
  g_autoptr (SgPlayer) player = sg_player_new (self->roster, id);

  if (shared_key != NULL && *shared_key != '\0')
    {
      g_autofree char *shown = sg_player_recall (self->player, shared_key);

      sg_player_remember (player, shared_key, shown);
    }
  sg_session_stop_opening (self);
  sg_notice_dismiss (self->notice);
  sg_session_clear_learning (self);
  sg_session_clear_games (self);
  take_up_player (self, player);
  sg_session_resume_game (self);
}

/* The player at the board may have been removed, here or by another instance; or a backup may have
 * taken the place of one who was never used. */
static void
on_roster_changed (SgSession *self)
{
  gboolean was_personal = sg_page_id_is_personal (self->page);

  name_seats (self, FALSE);
  if (sg_player_get_info (self->player) != NULL)
    return;
  if (was_personal)
    sg_session_show (self, SG_PAGE_PLAYERS);
  change_player (self, sg_roster_get_usual (self->roster), NULL);
  if (was_personal && !sg_roster_has_several (self->roster))
    sg_session_show (self, SG_PAGE_WELCOME);
  else
    g_signal_emit_by_name (self, "page-changed");
}

void
sg_session_init_players (SgSession *self)
{
  g_autoptr (SgPlayer) player = NULL;

  self->roster = sg_roster_new (self->store, self->settings);
  player = sg_player_new (self->roster, sg_roster_get_usual (self->roster));
  take_up_player (self, player);
  sg_signal_follow (self->roster, "changed", on_roster_changed, self);
}

SgRoster *
sg_session_get_roster (SgSession *self)
{
  return self->roster;
}

SgPlayer *
sg_session_get_player (SgSession *self)
{
  return self->player;
}

/* The key that says what a page shows, or "" for a page that is the same for everyone; NULL for one
 * that the next player has no part in. */
static const char *
find_shared_key (SgPageId page)
{
  static const char *const keys[SG_N_PAGES] = {
    [SG_PAGE_LESSON] = "step", [SG_PAGE_PUZZLE] = "puzzle", [SG_PAGE_DRILL] = "drill",
    [SG_PAGE_LEARN] = "",      [SG_PAGE_PUZZLES] = "",      [SG_PAGE_SETUP] = "",
    [SG_PAGE_GAMES] = "",      [SG_PAGE_EXERCISES] = "",    [SG_PAGE_EXERCISE] = "",
    [SG_PAGE_MAKER] = "",
  };

  return keys[page];
}

void
sg_session_choose_player (SgSession *self, SgId id)
{
  gboolean is_other = id != sg_player_get_id (self->player);
  SgPageId left;

  if (sg_roster_find (self->roster, id) == NULL)
    return;
  sg_session_show (self, SG_PAGE_PLAYERS);
  left = self->maker_waits && self->exercise_editor != NULL ? SG_PAGE_MAKER
                                                            : sg_session_get_back_page (self);
  if (is_other)
    change_player (self, id, find_shared_key (left));
  sg_session_show (self, (is_other ? find_shared_key (left) != NULL : left != SG_PAGE_TEACHING)
                             ? left
                             : SG_PAGE_WELCOME);
}

void
sg_session_put_player (SgSession *self, const SgPlayerFields *fields)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (infos, sg_player_info_new (fields));
  sg_notice_dismiss (self->notice);
  sg_roster_put (self->roster, infos);
}

void
sg_session_rename_class (SgSession *self, const char *name)
{
  g_autofree char *tidy = sg_name_tidy (name);
  g_autoptr (GPtrArray) pupils = sg_roster_list (self->roster, sg_roster_get_class (self->roster));
  g_autoptr (GPtrArray) moved = g_ptr_array_new_with_free_func (g_object_unref);

  if (tidy == NULL || *sg_roster_get_class (self->roster) == '\0')
    return;
  for (guint i = 0; i < pupils->len; i++)
    {
      SgPlayerFields fields = *sg_player_info_get_fields (pupils->pdata[i]);

      fields.class_name = tidy;
      g_ptr_array_add (moved, sg_player_info_new (&fields));
    }
  sg_notice_dismiss (self->notice);
  sg_roster_put (self->roster, moved);
  sg_roster_set_class (self->roster, tidy);
}

static void
undo_removal (gpointer self, guint number)
{
  sg_session_restore_players (self);
}

static void
offer_undo (SgSession *self, const char *name)
{
  g_autofree char *quoted = sg_excerpt (name);
  /* Translators: %s is the name of a player or a class. */
  g_autofree char *text = g_strdup_printf (_("%s moved to the bin"), quoted);

  sg_notice_offer (self->notice, text, _("Undo"), undo_removal, self, 0);
}

void
sg_session_remove_player (SgSession *self, SgId id)
{
  SgPlayerInfo *info = sg_roster_find (self->roster, id);
  g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;

  if (info == NULL)
    return;
  sg_roster_remove (self->roster, id);
  offer_undo (self, name);
}

void
sg_session_remove_class (SgSession *self)
{
  g_autofree char *name = g_strdup (sg_roster_get_class (self->roster));

  if (*name == '\0')
    return;
  sg_roster_remove_class (self->roster, name);
  offer_undo (self, name);
}

void
sg_session_restore_players (SgSession *self)
{
  sg_notice_dismiss (self->notice);
  sg_roster_restore (self->roster);
}

void
sg_session_close (SgSession *self)
{
  sg_session_flush (self);
  sg_store_close (self->store);
}
