/* Play From Here: who sits at each side of the edited position. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_SEATS_PAGE (sg_seats_page_get_type ())
G_DECLARE_FINAL_TYPE (SgSeatsPage, sg_seats_page, SG, SEATS_PAGE, SgPage)
