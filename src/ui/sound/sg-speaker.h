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

/* Starts a sound from its beginning, over any others. Returns its stream, which the speaker owns,
 * and which stops playing once the sound is over. Returns NULL, and is silent, if the sound system
 * is not ready or keeps failing. */
GtkMediaStream *sg_speaker_play (SgSound sound);
