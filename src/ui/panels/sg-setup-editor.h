/* The controls that edit a setup. The New Game page shows all of them, and a lesson one section. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

#define SG_TYPE_SETUP_EDITOR (sg_setup_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgSetupEditor, sg_setup_editor, SG, SETUP_EDITOR, GtkBox)

/* `section` is NULL for all the controls, and "none" for none. Otherwise it names one bare row of
 * toggles: "players", "stones", "first", or "seats" for the south's colour. Only the whole reads
 * `standing`. */
GtkWidget *sg_setup_editor_new (SgSetup *setup, SgStanding *standing, const char *section);

/* Lets the machine's players be seated by name, if there are several. */
void sg_setup_editor_offer_players (SgSetupEditor *self, SgSession *session);
