/* Back Up and Restore. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_BACKUPS_PAGE (sg_backups_page_get_type ())
G_DECLARE_FINAL_TYPE (SgBackupsPage, sg_backups_page, SG, BACKUPS_PAGE, SgPage)
