/* The session's review: a graph of the chances, and the costliest moves on the board. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_REVIEW_PAGE (sg_review_page_get_type ())
G_DECLARE_FINAL_TYPE (SgReviewPage, sg_review_page, SG, REVIEW_PAGE, SgPage)
