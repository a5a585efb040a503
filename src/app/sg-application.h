/* The application: the command line, the session, the one window, and the app's own actions. */
#pragma once

#include <adwaita.h>

#define SG_TYPE_APPLICATION (sg_application_get_type ())
G_DECLARE_FINAL_TYPE (SgApplication, sg_application, SG, APPLICATION, AdwApplication)

SgApplication *sg_application_new (void);
