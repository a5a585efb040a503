/* A player and their store, for the tests of the player and of what lies above it. */
#pragma once

#include "sg-test-store.h"

/* The usual player of a store that is opened anew, as by another instance. */
static inline SgPlayer *
open_player (const char *folder)
{
  g_autoptr (SgRoster) roster = open_roster (folder);

  g_assert_true (sg_store_flush (sg_roster_get_store (roster)));
  return sg_player_new (roster, sg_roster_get_usual (roster));
}

static inline gboolean
flush_player (SgPlayer *player)
{
  return sg_store_flush (sg_player_get_store (player));
}

/* It may be in the bin. */
static inline SgGame *
read_stored_game (SgStore *store, guint number)
{
  g_autoptr (SgGameRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_game_record_read (sg_store_get_db (store), number, &record, &error);

  g_assert_no_error (error);
  return game;
}

/* As it is on the disk. */
static inline SgGame *
load_stored_game (const char *folder, guint number)
{
  g_autoptr (SgStore) store = sg_store_new (folder);

  return read_stored_game (store, number);
}
