/* Says what a backup would add, and asks whether it should. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-backups.h"

/* It takes the place of an earlier such question. */
void sg_ask_to_restore (GtkWindow *parent, SgBackups *backups);
