/* A saved game's lines about languages and about changes at the table. */
#pragma once

#include "formats/sg-game-lines.h"

/* Reads a code such as "tr", of any language, and gives it interned. */
gboolean sg_language_code_parse (const char *typed, const char **code, GError **error);

SgLineKind sg_seat_change_get_line_kind (const SgSeatChange *self);

/* What such a line holds. The caller frees the name that is read. */
char *sg_seat_change_to_string (const SgSeatChange *self);
gboolean sg_seat_change_parse (const SgGameLine *line, SgSeatChange *change, GError **error);
