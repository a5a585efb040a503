/* The controls that edit a setup. The New Game page shows all of them, and a lesson one section. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

#define SG_TYPE_SETUP_EDITOR (sg_setup_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgSetupEditor, sg_setup_editor, SG, SETUP_EDITOR, GtkBox)

GtkWidget *sg_setup_editor_new (SgSetup *setup, SgSession *session);

/* One bare row of toggles: "players", "stones", "first", or "seats" for the south's colour; or
 * "none". */
GtkWidget *sg_setup_editor_new_section (SgSetup *setup, const char *section);
