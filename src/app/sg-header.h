/* The header bar, with the main menu. */
#pragma once

#include "ui/pages/sg-page.h"

/* A new reference to the bar for a page, in the current language. */
GtkWidget *sg_header_new (GtkWindow *window, SgPage *page);
