/* The controls that edit a setup. The New Game page shows all of them, and a lesson one section. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-setup.h"
#include "play/sg-standing.h"

#define SG_TYPE_SETUP_EDITOR (sg_setup_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgSetupEditor, sg_setup_editor, SG, SETUP_EDITOR, GtkBox)

/* `section` is NULL for all the controls, and "none" for none. Otherwise it names one bare row of
 * toggles: "players", "stones", "first", or "seats" for the south's colour. Only the whole reads
 * `standing`. */
GtkWidget *sg_setup_editor_new (SgSetup *setup, SgStanding *standing, const char *section);

/* Shows a widget below the number of players. */
void sg_setup_editor_add_names (SgSetupEditor *self, GtkWidget *names);
