/* Standard output, for a program that must not report success when that was lost. */
#pragma once

#include <glib.h>

/* From now on g_print() notes a failure to write. However the program then exits, even from inside
 * GLib's --help, it names the cause as a `bad-file` refusal, and its status is 1. */
void sg_output_watch (void);

gboolean sg_output_has_failed (void);
