/* The window's actions. docs/command-line.md promises them to other programs. */
#pragma once

#include "ui/pages/sg-page.h"

/* Adds those that go straight to the session, and takes a file that is dropped on the window. */
void sg_window_add_actions (GtkApplicationWindow *window, SgSession *session);

/* Offers the rest as `page` declares them, and disables those that it does not. */
void sg_window_offer_page_actions (GtkApplicationWindow *window, SgPage *page);
