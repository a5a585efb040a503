/* Where an exercise is made. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_MAKER_PAGE (sg_maker_page_get_type ())
G_DECLARE_FINAL_TYPE (SgMakerPage, sg_maker_page, SG, MAKER_PAGE, SgPage)
