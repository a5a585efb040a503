/* The position editor. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_EDITOR_PAGE (sg_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SgEditorPage, sg_editor_page, SG, EDITOR_PAGE, AdwBin)

GtkWidget *sg_editor_page_new (SgSession *session);
