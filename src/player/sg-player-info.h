/* A player's name, picture and class. It never changes: the roster makes another in its place. */
#pragma once

#include <glib-object.h>

#include "game/sg-players.h"

enum
{
  SG_N_PICTURES = 12
};

/* Each text is a plain line, or empty. */
typedef struct
{
  /* 0 for someone who has yet to be added. */
  SgId id;
  const char *name;
  guint picture;
  const char *class_name;
  const char *number;
  /* The name that a class list gave, by which the list knows the pupil again. */
  const char *listed;
  /* The order in which players were added, from 1. The roster sets it. */
  guint ordinal;
} SgPlayerFields;

#define SG_TYPE_PLAYER_INFO (sg_player_info_get_type ())
G_DECLARE_FINAL_TYPE (SgPlayerInfo, sg_player_info, SG, PLAYER_INFO, GObject)

/* The texts are copied, and NULL stands for an empty one. */
SgPlayerInfo *sg_player_info_new (const SgPlayerFields *fields);

const SgPlayerFields *sg_player_info_get_fields (SgPlayerInfo *self);
SgId sg_player_info_get_id (SgPlayerInfo *self);
const char *sg_player_info_get_art (SgPlayerInfo *self);

/* The name, or else "Player 2", translated. */
char *sg_player_info_dup_name (SgPlayerInfo *self);

/* The same, fit to be shown or to stand in a sentence, and with its tag. */
char *sg_player_info_dup_label (SgPlayerInfo *self);

/* Empty until sg_namesakes_tag() sets it. */
const SgNameTag *sg_player_info_get_tag (SgPlayerInfo *self);
void sg_player_info_set_tag (SgPlayerInfo *self, const SgNameTag *tag);

/* For sorting an array: pupils by name, and others as they were added. */
int sg_player_info_compare (gconstpointer a, gconstpointer b);

/* A picture's art, such as "player-sun", and what it shows, translated or still to be. */
const char *sg_picture_get_art (guint picture);
const char *sg_picture_get_label (guint picture);
const char *sg_picture_get_msgid (guint picture);
