/* The one window. It builds its content anew for each page and each language. */
#include "app/sg-window.h"

#include "app/sg-activities.h"
#include "app/sg-full-screen.h"
#include "app/sg-header.h"
#include "app/sg-notice-view.h"
#include "app/sg-save-warning.h"
#include "app/sg-window-actions.h"
#include "app/sg-window-state.h"
#include "session/sg-shared-pen.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-pin-dialog.h"
#include "ui/dialogs/sg-restore-dialog.h"
#include "ui/dialogs/sg-shortcuts.h"
#include "ui/panels/sg-panel.h"
#include "ui/pen/sg-pen-link.h"
#include "ui/widgets/sg-language-switch.h"

struct _SgWindow
{
  AdwApplicationWindow parent_instance;

  SgSession *session;
  /* It outlives the pages, and moves into each. */
  GtkWidget *notice;
  /* A page is built at once, for its actions, but takes the last one's place in an idle, so as
   * never to destroy a widget inside its own handler. */
  SgPage *page;
  guint swap_source;
  gboolean keep_switch_focused;
  guint refocus_source;
};

G_DEFINE_FINAL_TYPE (SgWindow, sg_window, ADW_TYPE_APPLICATION_WINDOW)

#define DECLARE(name, model, page, ...) GType sg_##page##_page_get_type (void);
#define PAGE_TYPE(name, model, page, ...) sg_##page##_page_get_type,

SG_ACTIVITIES (DECLARE)

static GType (*const page_types[]) (void) = { SG_ACTIVITIES (PAGE_TYPE) };

/* A notice takes room of its own, and so covers nothing. Beside a board that room is the panel's,
 * so that the board stays put. */
static void
place_notice (SgWindow *self, GtkBox *content)
{
  GtkWidget *panel = sg_widget_find (GTK_WIDGET (self->page), SG_TYPE_PANEL);
  GtkWidget *parent = gtk_widget_get_parent (self->notice);

  if (parent != NULL)
    gtk_box_remove (GTK_BOX (parent), self->notice);
  if (panel != NULL)
    sg_panel_add_notice (SG_PANEL (panel), self->notice);
  else
    gtk_box_append (content, self->notice);
}

static void
update_title (SgWindow *self)
{
  const char *title = self->page != NULL ? sg_page_get_title (self->page) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : g_get_application_name ());
}

/* In GTK 4.8, a popover that is destroyed while it is open leaves the window deaf to the pointer.
 */
static void
close_popovers (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      close_popovers (child);
}

static void
swap_in_page (SgWindow *self)
{
  g_autoptr (GtkWidget) header = sg_header_new (GTK_WINDOW (self), self->page);
  GtkWidget *page = GTK_WIDGET (self->page);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_clear_handle_id (&self->swap_source, g_source_remove);
  update_title (self);
  sg_signal_follow (page, "notify::title", update_title, self);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), sg_save_warning_new (self->session));
  gtk_box_append (GTK_BOX (box), page);
  sg_unlabel_icons (box);
  close_popovers (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  place_notice (self, GTK_BOX (box));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), box);
  if (!self->keep_switch_focused || !sg_language_switch_focus_in (page))
    gtk_widget_grab_focus (page);
  self->keep_switch_focused = FALSE;
}

static gboolean
on_swap_due (gpointer self)
{
  swap_in_page (self);
  return G_SOURCE_REMOVE;
}

static void
build_page (SgWindow *self)
{
  SgActivity *activity = sg_get_shown (self->session);
  SgPage *old = self->page;

  self->page = g_object_ref_sink (
      sg_page_new (page_types[sg_activity_get_kind (activity) - sg_activities](), activity));
  sg_page_add_pen (self->page);
  sg_window_offer_page_actions (GTK_APPLICATION_WINDOW (self), self->page);
  g_clear_object (&old);
  if (self->swap_source == 0)
    self->swap_source = g_idle_add_full (G_PRIORITY_HIGH, on_swap_due, self, NULL);
}

static void
on_page_changed (SgWindow *self)
{
  /* Nothing is shown while the player changes, and the language with them. */
  if (self->page != NULL && sg_get_shown (self->session) != NULL)
    build_page (self);
}

/* A scratch copy has actions of its own in place of the game's. */
static void
on_scratching_changed (SgWindow *self)
{
  if (self->page != NULL)
    sg_window_offer_page_actions (GTK_APPLICATION_WINDOW (self), self->page);
}

static void
on_language_changed (SgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->keep_switch_focused =
      focus != NULL && gtk_widget_get_ancestor (focus, SG_TYPE_LANGUAGE_SWITCH) != NULL;
  on_page_changed (self);
}

static gboolean
has_lost_focus (SgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* A popover or a dialog hands the focus back by itself. */
  return focus == NULL
         || (!gtk_widget_is_visible (focus) && gtk_widget_get_native (focus) == GTK_NATIVE (self)
             && !sg_window_holds_dialog (GTK_WINDOW (self)));
}

static gboolean
on_refocus_due (gpointer data)
{
  SgWindow *self = data;

  self->refocus_source = 0;
  if (has_lost_focus (self) && self->swap_source == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
  return G_SOURCE_REMOVE;
}

/* A button that is disabled or hidden drops the focus, without which a screen reader falls silent.
 * It must be back before the next key or announcement, however long the board takes to paint. */
static void
check_focus_soon (SgWindow *self)
{
  if (self->refocus_source == 0 && self->page != NULL && gtk_widget_get_visible (GTK_WIDGET (self)))
    self->refocus_source = g_idle_add_full (G_PRIORITY_HIGH, on_refocus_due, self, NULL);
}

static void
on_focus_changed (SgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus == NULL)
    check_focus_soon (self);
  else
    {
      g_signal_handlers_disconnect_by_func (focus, check_focus_soon, self);
      sg_signal_follow (focus, "unmap", check_focus_soon, self);
    }
}

static gboolean
on_page_key (GtkWidget *widget, GVariant *action, gpointer keys)
{
  SgWindow *self = SG_WINDOW (widget);
  const char *name = g_variant_get_string (action, NULL);

  if (self->page == NULL || self->swap_source != 0 || sg_window_holds_dialog (GTK_WINDOW (self)))
    return FALSE;
  if (!g_str_has_prefix (name, "win."))
    return sg_page_try_action (self->page, name);
  /* During a drag, Escape is for dropping what is held. */
  return (gtk_event_controller_get_current_event_state (keys) & GDK_BUTTON1_MASK) == 0
         && gtk_widget_activate_action (widget, name, NULL);
}

static void
on_covered (gpointer session, gboolean covered)
{
  sg_navigator_set_covered (sg_session_get_navigator (session), SG_COVER_DIALOG, covered);
}

static gboolean
on_close_request (SgWindow *self)
{
  return !sg_save_before_closing (GTK_WINDOW (self), self->session);
}

static void
sg_window_dispose (GObject *object)
{
  SgWindow *self = SG_WINDOW (object);

  g_clear_handle_id (&self->swap_source, g_source_remove);
  g_clear_handle_id (&self->refocus_source, g_source_remove);
  g_clear_object (&self->page);
  g_clear_object (&self->notice);
  G_OBJECT_CLASS (sg_window_parent_class)->dispose (object);
}

static void
sg_window_class_init (SgWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_window_dispose;
}

static void
sg_window_init (SgWindow *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 350, 350);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  sg_shortcuts_bind_pages (GTK_WINDOW (self), on_page_key);
}

SgWindow *
sg_window_new (GtkApplication *application, SgSession *session)
{
  SgWindow *self = g_object_new (SG_TYPE_WINDOW, "application", application, NULL);

  self->session = sg_object_own (self, g_object_ref (session));
  sg_window_remember_state (GTK_WINDOW (self), sg_session_get_settings (session));
  self->notice = g_object_ref_sink (sg_notice_view_new (sg_session_get_notice (session)));
  sg_window_add_actions (GTK_APPLICATION_WINDOW (self), session);
  sg_window_add_full_screen (GTK_WINDOW (self));

  /* The pen must hear of a change before the next page is built. */
  sg_signal_follow (sg_shared_pen_get (session), "notify::scratching", on_scratching_changed, self);
  sg_signal_follow (sg_session_get_navigator (session), "changed", on_page_changed, self);
  sg_signal_follow (session, "language-changed", on_language_changed, self);
  sg_signal_follow (sg_session_get_notice (session), "failed", sg_show_alert, self);
  sg_signal_follow (sg_session_get_backups (session), "offered", sg_ask_to_restore, self);
  sg_window_follow_lock (GTK_WINDOW (self), sg_session_get_lock (session));
  sg_window_watch_cover (GTK_WINDOW (self), on_covered, session);
  return self;
}

SgSession *
sg_window_get_session (SgWindow *self)
{
  return self->session;
}

void
sg_window_present (SgWindow *self)
{
  if (self->page == NULL)
    build_page (self);
  if (self->swap_source != 0)
    swap_in_page (self);
  gtk_window_present (GTK_WINDOW (self));
}
