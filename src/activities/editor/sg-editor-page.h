/* The position editor. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_EDITOR_PAGE (sg_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SgEditorPage, sg_editor_page, SG, EDITOR_PAGE, SgPage)
