/* A passing message, perhaps with one button that undoes what it reports.
 *
 * Properties: "shown"; "text" and "button", both plain, and NULL where there is none.
 * Signals: "posted", for each new message; "failed", with a heading and a cause. */
#pragma once

#include <glib-object.h>

#define SG_TYPE_NOTICE (sg_notice_get_type ())
G_DECLARE_FINAL_TYPE (SgNotice, sg_notice, SG, NOTICE, GObject)

typedef void (*SgNoticeAction) (gpointer data, guint number);

SgNotice *sg_notice_new (void);

/* Takes the place of any earlier message. */
void sg_notice_post (SgNotice *self, const char *text);

/* The same, with a button that calls `act` with `number`, at most once. */
void sg_notice_offer (SgNotice *self, const char *text, const char *button, SgNoticeAction act,
                      gpointer data, guint number);

/* Tells of an error, which stays until it has been read. */
void sg_notice_fail (SgNotice *self, const char *heading, const char *cause);

const char *sg_notice_get_text (SgNotice *self);

/* Presses the button. */
void sg_notice_accept (SgNotice *self);
void sg_notice_dismiss (SgNotice *self);
