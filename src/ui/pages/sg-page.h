/* What every page is. A page only shows: its template binds to its activity's model, and it
 * declares a title and actions. Its grab_focus() picks where the keyboard begins, and is called
 * again whenever the focused widget goes.
 *
 * Properties: "model"; "title", NULL for the program's name; "back-icon"; "undo-costs", whether
 * Undo would cost a star. */
#pragma once

#include "session/sg-session.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

#define SG_TYPE_PAGE (sg_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SgPage, sg_page, SG, PAGE, AdwBin)

struct _SgPageClass
{
  AdwBinClass parent_class;

  /* Takes what the page shows from its activity and the session, and declares its actions. */
  void (*bind) (SgPage *self, SgSession *session);
};

/* Defines a page that has a template, as in SG_DEFINE_PAGE (SgBinPage, sg_bin_page, BIN_PAGE),
 * after its struct. The page then needs sg_bin_page_class_init(), which names the template. */
#define SG_DEFINE_PAGE(Type, prefix, NAME)              \
  G_DECLARE_FINAL_TYPE (Type, prefix, SG, NAME, SgPage) \
  G_DEFINE_FINAL_TYPE (Type, prefix, SG_TYPE_PAGE)      \
  static void prefix##_init (struct _##Type *self) { gtk_widget_init_template (GTK_WIDGET (self)); }

SgPage *sg_page_new (GType type, SgActivity *activity);

/* The page holds these, so they last until it goes. */
SgActivity *sg_page_get_activity (SgPage *self);
gpointer sg_page_get_model (gpointer self);
SgSession *sg_page_get_session (SgPage *self);
GtkWindow *sg_page_get_window (SgPage *self);

/* What grab_focus() focuses, unless the page has its own. */
void sg_page_set_first_focus (SgPage *self, gpointer widget);

const char *sg_page_get_title (SgPage *self);
void sg_page_set_title (SgPage *self, const char *title);
const char *sg_page_get_back_icon (SgPage *self);
void sg_page_set_back_icon (SgPage *self, const char *icon_name);

typedef struct
{
  const char *name;
  /* It is called with the target alone. */
  GCallback activate;
  /* The boolean property that enables it, or NULL if it always is. */
  const char *enabled;
  /* It runs as sg_lock_run() says, if it is still enabled then. */
  gboolean is_locked;
} SgAction;

/* clang-format off */
#define SG_ACTION(name, activate, enabled) { name, G_CALLBACK (activate), enabled }
#define SG_LOCKED_ACTION(name, activate, enabled) { name, G_CALLBACK (activate), enabled, TRUE }
/* clang-format on */

/* Declares actions, which the page's widgets know as "page.NAME". `source` has their properties. */
void sg_page_add_actions (SgPage *self, gpointer target, gpointer source, const SgAction *actions,
                          guint n_actions);

/* Declares an action whose state is a property, and which has that property's name. */
void sg_page_add_choice (SgPage *self, gpointer source, const char *property);

/* The same for an unsigned property of the page itself, which may not be a `source` above. */
void sg_page_add_own_choice (SgPage *self, const char *property);

/* The same for a boolean property, where another must enable it. */
void sg_page_add_switch (SgPage *self, gpointer source, const char *property, const char *enabled);

/* For a page that is left on the wall: declares "lock", which closes the lock before its time. */
void sg_page_offer_lock (SgPage *self);

/* NULL if the page has declared no such action. */
GAction *sg_page_find_action (SgPage *self, const char *name);

/* Has `choose` say which action, if any, a key or the window's menu means by a name. Without it,
 * that is the page's own. */
typedef GAction *(*SgActionChooser) (SgPage *self, const char *name);
void sg_page_set_chooser (SgPage *self, SgActionChooser choose);
GAction *sg_page_choose_action (SgPage *self, const char *name);

/* Activates an action if the page has it and it is enabled, and says whether it did. */
gboolean sg_page_try_action (SgPage *self, const char *name);

/* Has a screen reader say a string property of `source`, now and whenever it changes. */
void sg_page_announce_property (SgPage *self, gpointer source, const char *property);
