/* Notation as it is retyped, wrapped or corrected by a word processor. An error quotes what was
 * typed. */
#pragma once

#include "engine/sg-deal.h"
#include "engine/sg-notation.h"

/* Without invisible marks and links, and with plain letters for wide ones and for Turkish i's. */
char *sg_typed_to_plain (const char *text);

gboolean sg_typed_move_parse (const char *text, SgMove *move, GError **error);
gboolean sg_typed_position_parse (const char *text, SgPosition *position, GError **error);

/* A tile or a dot for each place, between commas. */
gboolean sg_typed_deal_parse (const char *text, SgDeal *deal);
