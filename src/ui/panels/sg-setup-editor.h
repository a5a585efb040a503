/* The controls that edit a setup. The New Game page shows all of them, and a lesson one section. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-setup.h"
#include "paint/sg-scene.h"

#define SG_TYPE_SETUP_EDITOR (sg_setup_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgSetupEditor, sg_setup_editor, SG, SETUP_EDITOR, GtkBox)

/* `section` is "players", "seats", "stones" or "first"; "none" for no controls; NULL for all. */
GtkWidget *sg_setup_editor_new (SgSetup *setup, const char *section);

/* The board as the setup stands, with the points that can and cannot be chosen. */
void sg_scene_init_for_setup (SgScene *scene, SgSetup *setup);
