/* gettext's marks. They translate into the program's language, or for a moment into another. */
#pragma once

#include <glib.h>
#include <libintl.h>

#undef ngettext

#define _(message) sg_translate (message)
#define N_(message) (message)
#define C_(context, message) sg_translate_in_context (context "\004" message, sizeof (context))
#define ngettext(one, many, n) sg_translate_count (one, many, n)

const char *sg_translate (const char *message) G_GNUC_FORMAT (1);
const char *sg_translate_in_context (const char *key, gsize message_offset) G_GNUC_FORMAT (1);
const char *sg_translate_count (const char *one, const char *many, gulong n) G_GNUC_FORMAT (1)
    G_GNUC_FORMAT (2);

/* The domain that holds a language, whichever the program is in. The string stays valid. */
const char *sg_i18n_get_domain (const char *code);

/* Between these two, which do not nest, the marks above translate into `code` on this thread.
 * GTK and other threads notice nothing. The translations stay valid afterwards. */
void sg_i18n_push_language (const char *code);
void sg_i18n_pop_language (void);

/* NULL if none is. The string stays valid. */
const char *sg_i18n_get_pushed_language (void);
