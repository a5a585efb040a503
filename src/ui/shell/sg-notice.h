/* A passing message over the top of the page, perhaps with one button. A toast would lie on the
 * south's start points just when a game begins there. */
#pragma once

#include <adwaita.h>

#include "game/sg-game.h"

#define SG_TYPE_NOTICE (sg_notice_get_type ())
G_DECLARE_FINAL_TYPE (SgNotice, sg_notice, SG, NOTICE, AdwBin)

typedef void (*SgNoticeAction) (GtkWindow *window, SgGame *game);

/* Shows plain text in place of any earlier notice. */
void sg_notice_show (SgNotice *self, const char *text);

/* The same, with a button that calls `act` for `game`, at most once. */
void sg_notice_offer (SgNotice *self, const char *text, const char *button, SgNoticeAction act,
                      SgGame *game);

void sg_notice_dismiss (SgNotice *self);
