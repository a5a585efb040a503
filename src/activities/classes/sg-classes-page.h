/* The table of the class at the board, and the ways to add a class. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_CLASSES_PAGE (sg_classes_page_get_type ())
G_DECLARE_FINAL_TYPE (SgClassesPage, sg_classes_page, SG, CLASSES_PAGE, SgPage)
