/* The session's review: a graph of the chances, and the costliest moves on the board. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_REVIEW_PAGE (sg_review_page_get_type ())
G_DECLARE_FINAL_TYPE (SgReviewPage, sg_review_page, SG, REVIEW_PAGE, AdwBin)

GtkWidget *sg_review_page_new (SgSession *session);
