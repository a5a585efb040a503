/* Templates, and bindings for what a template cannot bind.
 *
 * Every template may use these closures: has_text (string) and invert (boolean); and show_if_text,
 * a handler for a label's "notify::label".
 *
 * Bind only a template's children, and name no object in a lookup. Otherwise GTK 4.8 may warn as
 * the widget is destroyed. */
#pragma once

#include <gtk/gtk.h>

#include "util/sg-properties.h"

#define SG_RESOURCE(path) "/sekizgen/" path

/* `path` is the .ui file's, below src. */
void sg_class_set_template (gpointer widget_class, const char *path);

/* Binds up to eight of the template's objects to the fields of `Type` that have their ids. */
/* clang-format off */
#define SG_BIND_CHILDREN(klass, Type, ...) SG_BIND_EACH (__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1) (klass, Type, __VA_ARGS__)
#define SG_BIND_EACH(a, b, c, d, e, f, g, h, n, ...) SG_BIND_##n
#define SG_BIND_1(klass, Type, id) gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), Type, id)
#define SG_BIND_2(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_1 (klass, Type, __VA_ARGS__)
#define SG_BIND_3(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_2 (klass, Type, __VA_ARGS__)
#define SG_BIND_4(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_3 (klass, Type, __VA_ARGS__)
#define SG_BIND_5(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_4 (klass, Type, __VA_ARGS__)
#define SG_BIND_6(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_5 (klass, Type, __VA_ARGS__)
#define SG_BIND_7(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_6 (klass, Type, __VA_ARGS__)
#define SG_BIND_8(klass, Type, id, ...) SG_BIND_1 (klass, Type, id), SG_BIND_7 (klass, Type, __VA_ARGS__)
/* clang-format on */

/* Builds a .ui file whose lookups start from `item`. */
GtkBuilder *sg_build (const char *path, gpointer item);

typedef void (*SgPropertyFunc) (GtkWidget *widget, GParamSpec *pspec, GObject *source);

/* Calls `update` now, and whenever the property changes while the widget lives. */
void sg_widget_follow_property (gpointer widget, SgPropertyFunc update, gpointer source,
                                const char *property);

/* The widget has the class while a boolean property of `source` is true. */
void sg_widget_bind_css_class (gpointer widget, const char *css_class, gpointer source,
                               const char *property);

/* The widget's accessible name follows a string property of `source`. */
void sg_widget_bind_label (gpointer widget, gpointer source, const char *property);

/* The button's text, accessible name and tooltip are in the "language" of `source`. Both messages
 * are static and still to be translated, and `tooltip` may be NULL. */
void sg_button_follow_language (gpointer button, gpointer source, const char *label,
                                const char *tooltip);
