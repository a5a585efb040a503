/* The machine's settings. data/app.gschema.xml.in lists their keys. */
#pragma once

#include <gio/gio.h>

/* `backend` is NULL for the desktop's. */
GSettings *sg_settings_open (GSettingsBackend *backend);

/* The keys beside them in which earlier releases kept the first player's progress. */
GSettings *sg_settings_open_old (GSettings *settings);

/* Each sets a value unless it is there already, which would still cost a trip to the disk. */
void sg_settings_remember (GSettings *settings, const char *key, const char *value);
void sg_settings_remember_value (GSettings *settings, const char *key, GVariant *value);
