/* Plays one motion at a time on a widget's clock. */
#pragma once

#include <adwaita.h>

#include "paint/sg-motion.h"

typedef struct
{
  /* Fill it in, and then call sg_animator_start(). */
  SgMotion motion;
  gboolean running;

  /* The rest is private. */
  AdwAnimation *animation;
  GFunc done;
  gpointer data;
} SgAnimator;

/* `done` is given each motion that ends or is finished early, and `data`. It may be NULL. */
void sg_animator_init (SgAnimator *self, GtkWidget *widget, GFunc done, gpointer data);
void sg_animator_clear (SgAnimator *self);

/* With the desktop's animations off, or its motion reduced, it ends at once. */
void sg_animator_start (SgAnimator *self);
void sg_animator_finish (SgAnimator *self);

/* Drops the motion, and tells nobody. */
void sg_animator_stop (SgAnimator *self);

/* Covers the scene for the motion, and gives its sprites as they are now. Returns their number. */
guint sg_animator_show (SgAnimator *self, SgScene *scene, SgSprite sprites[SG_MAX_SPRITES]);
