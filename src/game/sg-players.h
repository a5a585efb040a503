/* Who sits at each side. */
#pragma once

#include "ai/sg-computer.h"
#include "util/sg-id.h"

enum
{
  SG_GENTLEST_RUNG = 1
};

/* What tells one of the store's players from a namesake. Its strings are never freed, and both are
 * NULL if there is no namesake. */
typedef struct
{
  /* The name of their picture, still to be translated. */
  const char *picture;
  /* Such as a school number or a class. */
  const char *text;
} SgNameTag;

static inline gboolean
sg_name_tag_is_set (const SgNameTag *self)
{
  return self->picture != NULL || self->text != NULL;
}

/* A name as it is shown: shortened if it is long, and with any tag, as in "Ali (12)". */
char *sg_name_tag_dup_label (const SgNameTag *self, const char *name);

/* The same for namesakes: names that are shown alike, but for their case. */
char *sg_name_make_likeness (const char *name);

/* Empty seats have colours too, so that each colour is used exactly once. */
typedef struct
{
  SgColour colours[SG_N_SIDES];
  /* Plain text on one line, or NULL for a player without a name. */
  char *names[SG_N_SIDES];
  /* The computer's rung, one of twelve animals, or 0 for a person. */
  guint rungs[SG_N_SIDES];
  /* A language's code, as an interned string; or NULL for the window's. */
  const char *languages[SG_N_SIDES];
  /* Which of the store's players has the seat, or 0. */
  SgId ids[SG_N_SIDES];
  /* Only shown, and never saved. A new name clears it. */
  SgNameTag tags[SG_N_SIDES];
} SgPlayers;

/* The usual colours, and no names. */
void sg_players_init (SgPlayers *self);
void sg_players_init_copy (SgPlayers *self, const SgPlayers *other);
void sg_players_clear (SgPlayers *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgPlayers, sg_players_clear)

/* The side that had `colour` gets this side's old one. */
void sg_players_set_colour (SgPlayers *self, SgSide side, SgColour colour);

/* Control characters become spaces, and spaces at the ends are dropped. The seat then belongs to
 * none of the store's players. */
void sg_players_set_name (SgPlayers *self, SgSide side, const char *name);

/* One of the store's players has one seat at most: any other that they had loses its name. */
void sg_players_seat (SgPlayers *self, SgSide side, SgId id, const char *name);

/* SG_SIDE_NONE unless just one of the position's seats is a person's. */
SgSide sg_players_find_lone_person (const SgPlayers *self, const SgPosition *position);

/* Puts every seat that the computer has on one rung. */
void sg_players_set_computer_rung (SgPlayers *self, guint rung);

/* What to call a player on screen: the name with its tag, or with the colour if a namesake has a
 * seat; or else the animal, with its colour if it has a twin; or else the colour. */
char *sg_players_dup_label (const SgPlayers *self, SgSide side);

/* The animal on a rung, such as "Fox", translated; NULL for 0. */
const char *sg_rung_label (guint rung);

/* "Blue", translated. */
const char *sg_colour_label (SgColour colour);

/* "South", translated. */
const char *sg_side_label (SgSide side);
