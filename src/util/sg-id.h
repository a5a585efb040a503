/* Names for players, games and sets that are the same on every machine, so that two machines' data
 * can be merged. */
#pragma once

#include <glib.h>

/* Above 0, which stands for none. */
typedef gint64 SgId;

SgId sg_id_new (void);

/* The same text always gives the same id. */
SgId sg_id_derive (const char *format, ...) G_GNUC_PRINTF (1, 2);

#define SG_ID_FORMAT "%" G_GINT64_FORMAT
