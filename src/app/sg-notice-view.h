/* Shows the session's notice over the top of the page, for a few seconds. A toast would lie on the
 * south's start points just when a game begins there. */
#pragma once

#include <adwaita.h>

#include "session/sg-notice.h"

#define SG_TYPE_NOTICE_VIEW (sg_notice_view_get_type ())
G_DECLARE_FINAL_TYPE (SgNoticeView, sg_notice_view, SG, NOTICE_VIEW, AdwBin)

GtkWidget *sg_notice_view_new (SgNotice *notice);
