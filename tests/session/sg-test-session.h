/* What the tests of the session share. */
#pragma once

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "formats/sg-settings.h"
#include "session/sg-session.h"
#include "sg-test-files.h"
#include "sg-test-taps.h"

/* All that it stores is in `home`. */
static inline SgSession *
new_session (const char *home)
{
  g_autofree char *keyfile = g_build_filename (home, "settings.ini", NULL);
  g_autofree char *games = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (keyfile, "/", NULL);
  g_autoptr (GSettings) settings = sg_settings_open (backend);
  g_autoptr (SgStore) store = sg_store_new (games);

  return sg_session_new (settings, store);
}

/* A session as a launch finds it. */
static inline SgSession *
launch (const char *home)
{
  SgSession *session = new_session (home);

  sg_session_set_seed (session, 1);
  sg_session_restore (session);
  return session;
}

static inline void
relaunch (SgSession **session, const char *home)
{
  g_assert_finalize_object (*session);
  *session = launch (home);
}

static inline void
open_file (SgSession *session, GFile *file)
{
  sg_session_open_file (session, file);
  while (sg_session_is_opening (session))
    g_main_context_iteration (NULL, TRUE);
}

static inline SgGame *
get_game (SgSession *session)
{
  return sg_controller_get_game (sg_session_get_controller (session));
}

static inline guint
count_kept (SgSession *session)
{
  g_autoptr (SgGameList) list = sg_game_list_new (sg_session_get_library (session));

  while (sg_game_list_is_loading (list))
    g_main_context_iteration (NULL, TRUE);
  return sg_test_count_items (list, "games");
}

static inline void
assert_page (SgSession *session, const char *name)
{
  g_assert_cmpstr (sg_page_id_to_name (sg_session_get_page (session)), ==, name);
}

static inline void
tap (SgSession *session, const char *names)
{
  sg_test_tap (sg_session_get_controller (session), names);
}

static inline void
play_from (SgSession *session, const char *position, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (n_moves);
  SgPosition start = sg_test_position (position);

  sg_session_play_position (session, &start);
  for (guint i = 0; i < n_moves; i++)
    sg_controller_play (sg_session_get_controller (session),
                        sg_test_random_move (sg_game_get_position (get_game (session)), rand));
}
