/* Plays the game's sounds, which build-aux/make-sounds makes. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  SG_SOUND_LAY,
  SG_SOUND_TURN,
  SG_SOUND_REFUSAL,
  SG_SOUND_RUN,
  SG_SOUND_HOME,
  SG_SOUND_WIN,
  SG_N_SOUNDS
} SgSound;

/* Starts a sound, over any that are playing. Returns its stream, which the speaker owns, and frees
 * once it has ended or failed. Returns NULL, and is silent, if the sound system is not ready or too
 * many sounds are playing. */
GtkMediaStream *sg_speaker_play (SgSound sound);
