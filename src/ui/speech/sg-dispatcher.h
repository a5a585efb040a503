/* The program's one connection to speech-dispatcher. Any thread may call these, but only one at a
 * time, and all but the last can block for ever.
 *
 * Those that return a string return the name of what is missing, or NULL. */
#pragma once

#include <glib.h>

/* Starts no server. The others may be called only once this has found everything. */
const char *sg_dispatcher_find (void);

/* Ends what the program is saying, and makes sure of a server that answers, starting one if need
 * be. */
const char *sg_dispatcher_prepare (void);

/* Follows sg_dispatcher_prepare(), and returns as the speech begins. */
const char *sg_dispatcher_say (const char *language, const char *text);

void sg_dispatcher_hush (void);

/* The same, without waiting for the answer. No call may follow it. */
void sg_dispatcher_leave (void);
