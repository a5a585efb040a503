/* The family's faces, and a "+" that needs the action "page.add-player". Another's face hands the
 * board over, and one's own changes the name and the picture. For a pupil it is empty. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

GtkWidget *sg_faces_new (SgSession *session);
