/* The settings. data/app.gschema.xml.in lists their keys. */
#pragma once

#include <gio/gio.h>

/* `backend` is NULL for the desktop's. */
GSettings *sg_settings_open (GSettingsBackend *backend);

/* Each sets a value unless it is there already, which would still cost a trip to the disk. */
void sg_settings_remember (GSettings *settings, const char *key, const char *value);
void sg_settings_remember_value (GSettings *settings, const char *key, GVariant *value);
