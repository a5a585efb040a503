/* What was understood of a class list, to be confirmed. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_CLASS_LIST_PAGE (sg_class_list_page_get_type ())
G_DECLARE_FINAL_TYPE (SgClassListPage, sg_class_list_page, SG, CLASS_LIST_PAGE, SgPage)
