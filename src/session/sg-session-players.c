/* Who is playing, and changes to the roster. */
#include "session/sg-session-private.h"

#include "people/sg-names.h"
#include "people/sg-results.h"
#include "storage/sg-settings.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

static void
count_result (SgSession *self, const SgEvent *event, SgController *controller)
{
  SgGame *game = sg_controller_get_game (controller);
  g_autoptr (GError) error = NULL;

  if (event->kind == SG_EVENT_ENDED && !sg_controller_came_finished (controller)
      && sg_game_has_moves (game) && !sg_results_add (self->roster, self->player, game, &error))
    sg_session_fail (self, _("Could Not Give Every Player the Game"), error->message);
}

/* The setup stores only who sits where, so that a name is in one place. */
static void
name_seats_of (SgSession *self, SgSetup *setup)
{
  SG_FOREACH_SIDE (side)
    {
      guint id = sg_setup_get_players (setup)->profiles[side];
      SgProfile *profile = sg_roster_find (self->roster, id);
      g_autofree char *name = profile != NULL ? sg_profile_dup_name (profile) : NULL;

      if (id != 0)
        sg_setup_set_profile (setup, side, profile != NULL ? id : 0, name);
    }
}

static void
name_seats (SgSession *self)
{
  name_seats_of (self, self->setup);
  name_seats_of (self, sg_position_editor_get_seats (self->editor));
}

static void
take_up_player (SgSession *self, guint id, GSettings *personal)
{
  g_autofree char *folder = sg_roster_dup_folder (self->roster, id);

  self->player = id;
  g_set_object (&self->personal, personal);
  sg_session_init_games (self, folder);
  sg_session_init_learning (self);
  sg_signal_follow (self->play, "event", count_result, self);
  name_seats (self);
  if (self->seeded)
    sg_session_set_seed (self, self->seed);
}

void
sg_session_init_players (SgSession *self, const char *folder)
{
  self->roster = sg_roster_new (self->settings, folder);
  take_up_player (self, SG_FIRST_PROFILE, self->settings);
  sg_signal_follow (self->roster, "changed", name_seats, self);
}

SgRoster *
sg_session_get_roster (SgSession *self)
{
  return self->roster;
}

SgProfile *
sg_session_get_player (SgSession *self)
{
  SgProfile *profile = sg_roster_find (self->roster, self->player);

  /* Another instance may have removed the player. */
  return profile != NULL ? profile : sg_roster_find (self->roster, SG_FIRST_PROFILE);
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
  };

  return keys[page];
}

gboolean
sg_session_is_left_out (SgSession *self, SgGame *game)
{
  const guint *profiles = sg_game_get_players (game)->profiles;
  gboolean any = FALSE;

  SG_FOREACH_SIDE (side)
    {
      if (profiles[side] == self->player)
        return FALSE;
      any |= profiles[side] != 0;
    }
  return any && self->player != SG_FIRST_PROFILE;
}

gboolean
sg_session_change_player (SgSession *self, guint id, const char *shared_key)
{
  g_autoptr (GSettings) personal = NULL;

  if (!sg_session_flush (self))
    {
      sg_session_fail (self, _("Could Not Change the Player"),
                       sg_library_get_failure (self->library));
      return FALSE;
    }
  personal = sg_roster_open_settings (self->roster, id);
  if (shared_key != NULL && *shared_key != '\0')
    {
      g_autofree char *shown = g_settings_get_string (self->personal, shared_key);

      sg_settings_remember (personal, shared_key, shown);
    }
  sg_session_stop_opening (self);
  sg_notice_dismiss (self->notice);
  sg_session_clear_learning (self);
  sg_session_clear_games (self);
  take_up_player (self, id, personal);
  sg_session_resume_game (self);
  return TRUE;
}

void
sg_session_choose_player (SgSession *self, guint id)
{
  SgPageId left;

  if (sg_roster_find (self->roster, id) == NULL)
    return;
  sg_session_show (self, SG_PAGE_PLAYERS);
  left = sg_session_get_back_page (self);
  if (id == self->player)
    sg_session_show (self, left != SG_PAGE_TEACHING ? left : SG_PAGE_WELCOME);
  else if (sg_session_change_player (self, id, find_shared_key (left)))
    sg_session_show (self, find_shared_key (left) != NULL ? left : SG_PAGE_WELCOME);
}

static gboolean
put (SgSession *self, const GPtrArray *profiles)
{
  g_autoptr (GError) error = NULL;

  sg_notice_dismiss (self->notice);
  if (!sg_roster_put (self->roster, profiles, &error))
    sg_session_fail (self, _("Could Not Save the Players"), error->message);
  return error == NULL;
}

void
sg_session_put_player (SgSession *self, const SgProfileFields *fields)
{
  g_autoptr (GPtrArray) profiles = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (profiles, sg_profile_new (fields));
  put (self, profiles);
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
      SgProfileFields fields = *sg_profile_get_fields (pupils->pdata[i]);

      fields.class_name = tidy;
      g_ptr_array_add (moved, sg_profile_new (&fields));
    }
  if (put (self, moved))
    sg_roster_set_class (self->roster, tidy);
}

static void
undo_removal (gpointer self, guint number)
{
  sg_session_restore_players (self);
}

static void
remove_players (SgSession *self, const GPtrArray *profiles, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *quoted = sg_excerpt (name);
  /* Translators: %s is the name of a player or a class. */
  g_autofree char *text = g_strdup_printf (_("%s removed"), quoted);

  if (g_ptr_array_find ((GPtrArray *) profiles, sg_roster_find (self->roster, self->player), NULL))
    {
      if (self->page != SG_PAGE_PLAYERS)
        sg_session_show (self, SG_PAGE_CLASSES);
      if (!sg_session_change_player (self, SG_FIRST_PROFILE, NULL))
        return;
      g_signal_emit_by_name (self, "page-changed");
    }
  if (sg_roster_remove (self->roster, profiles, &error))
    sg_notice_offer (self->notice, text, _("Undo"), undo_removal, self, 0);
  else
    sg_session_fail (self, _("Could Not Save the Players"), error->message);
}

void
sg_session_remove_player (SgSession *self, guint id)
{
  SgProfile *profile = id != SG_FIRST_PROFILE ? sg_roster_find (self->roster, id) : NULL;
  g_autoptr (GPtrArray) profiles = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *name = profile != NULL ? sg_profile_dup_name (profile) : NULL;

  if (profile == NULL)
    return;
  g_ptr_array_add (profiles, g_object_ref (profile));
  remove_players (self, profiles, name);
}

void
sg_session_remove_class (SgSession *self)
{
  const char *name = sg_roster_get_class (self->roster);
  g_autoptr (GPtrArray) pupils = sg_roster_list (self->roster, name);

  if (*name != '\0')
    remove_players (self, pupils, name);
}

void
sg_session_restore_players (SgSession *self)
{
  g_autoptr (GError) error = NULL;

  sg_notice_dismiss (self->notice);
  if (!sg_roster_restore (self->roster, &error))
    sg_session_fail (self, _("Could Not Save the Players"), error->message);
}

void
sg_session_close (SgSession *self)
{
  sg_session_flush (self);
  sg_roster_purge (self->roster, self->library);
}
