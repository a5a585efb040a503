/* The program's voice. No call waits for speech-dispatcher, which is started by the first word.
 *
 * The property "available" is FALSE until speech has been found, while a screen reader is on, and
 * for good once speaking has failed. G_MESSAGES_DEBUG=sekizgen prints which. */
#pragma once

#include <glib-object.h>

#define SG_TYPE_VOICE (sg_voice_get_type ())
G_DECLARE_FINAL_TYPE (SgVoice, sg_voice, SG, VOICE, GObject)

/* The first call begins to look for speech, in the background. */
SgVoice *sg_voice_get_default (void);

/* Speaks in a language, or for NULL the window's, in place of whatever is being said. It does
 * nothing if the voice is not available, or if `text` is NULL or blank. `speaker` only tells
 * callers apart. */
void sg_voice_say (SgVoice *self, gconstpointer speaker, const char *language, const char *text);

/* Does nothing if another speaker has spoken since. */
void sg_voice_stop (SgVoice *self, gconstpointer speaker);

/* Ends the speech as the program quits, since the server would go on to the end of the text. */
void sg_voice_shut_down (void);

/* Whether a thread may be waiting for the server. It then holds the lock of a stdio stream, for
 * which exit() waits in some C libraries. */
gboolean sg_voice_is_waiting (void);
