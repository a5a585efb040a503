/* The page on which the game on the table is played. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_PLAY_PAGE (sg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SgPlayPage, sg_play_page, SG, PLAY_PAGE, AdwBin)

/* The table must hold a game. */
GtkWidget *sg_play_page_new (SgSession *session);
