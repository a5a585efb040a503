/* A player's name, picture and class. It never changes: the roster makes another in its place. */
#pragma once

#include <glib-object.h>

#include "util/sg-id.h"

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
} SgProfileFields;

#define SG_TYPE_PROFILE (sg_profile_get_type ())
G_DECLARE_FINAL_TYPE (SgProfile, sg_profile, SG, PROFILE, GObject)

/* The texts are copied, and NULL stands for an empty one. */
SgProfile *sg_profile_new (const SgProfileFields *fields);

const SgProfileFields *sg_profile_get_fields (SgProfile *self);
SgId sg_profile_get_id (SgProfile *self);
const char *sg_profile_get_art (SgProfile *self);

/* The name, or else "Player 2", translated. */
char *sg_profile_dup_name (SgProfile *self);

/* The same, fit to be shown or to stand in a sentence. */
char *sg_profile_dup_label (SgProfile *self);

/* For sorting an array: pupils by name, and others as they were added. */
int sg_profile_compare (gconstpointer a, gconstpointer b);

/* A picture's art, such as "player-sun", and what it shows, translated. */
const char *sg_picture_get_art (guint picture);
const char *sg_picture_get_label (guint picture);
