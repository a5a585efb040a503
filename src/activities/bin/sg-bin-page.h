/* What has been deleted, to be brought back or erased. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_BIN_PAGE (sg_bin_page_get_type ())
G_DECLARE_FINAL_TYPE (SgBinPage, sg_bin_page, SG, BIN_PAGE, SgPage)
