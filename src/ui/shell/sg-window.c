/* The one window. It builds its content anew for each page and each language. */
#include "ui/shell/sg-window.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-editor-page.h"
#include "ui/pages/sg-learn-page.h"
#include "ui/pages/sg-lesson-page.h"
#include "ui/pages/sg-play-page.h"
#include "ui/pages/sg-puzzles-page.h"
#include "ui/pages/sg-review-page.h"
#include "ui/pages/sg-setup-page.h"
#include "ui/pages/sg-welcome-page.h"
#include "ui/shell/sg-full-screen.h"
#include "ui/shell/sg-window-games.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-language-switch.h"
#include "ui/widgets/sg-widgets.h"

struct _SgWindow
{
  AdwApplicationWindow parent_instance;

  SgSession *session;
  GtkOverlay *overlay;
  SgNotice *notice;
  guint refocus_source;
  /* Pages are built in an idle, so as never to destroy a widget inside its own handler. */
  guint rebuild_source;

  gboolean keep_switch_focused;
};

G_DEFINE_FINAL_TYPE (SgWindow, sg_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  GtkWidget *(*create) (SgSession *session);
  const char *title;
} pages[SG_N_PAGES] = {
  [SG_PAGE_WELCOME] = { sg_welcome_page_new },
  [SG_PAGE_SETUP] = {
      sg_setup_page_new, N_("New Game") }, [SG_PAGE_PLAY] = { sg_play_page_new },
      [SG_PAGE_LEARN] = {
          sg_learn_page_new, N_("Learn to Play") },
          [SG_PAGE_LESSON] = {
              sg_lesson_page_new, N_("Learn to Play") },
              [SG_PAGE_PRACTICE] = {
                  sg_play_page_new, N_("Practice Game") },
                  [SG_PAGE_PUZZLES] = {
                      sg_puzzles_page_new, N_("Puzzles") },
                      [SG_PAGE_PUZZLE] = {
                          sg_lesson_page_new, N_("Puzzles") },
                          [SG_PAGE_REVIEW] = { sg_review_page_new, N_("Review") },
                                               [SG_PAGE_EDITOR] = { sg_editor_page_new,
                                                                    N_("Position Editor") },
                                               };

static SgGame *
get_shown_game (SgWindow *self)
{
  SgController *table = sg_session_get_shown_table (self->session);

  return table != NULL ? sg_controller_get_game (table) : NULL;
}

/* The one place that decides which of the window's actions are enabled. */
static void
update_actions (SgWindow *self)
{
  SgSession *session = self->session;
  SgPage page = session->page;
  SgGame *game = get_shown_game (self);
  gboolean editing = page == SG_PAGE_EDITOR;
  gboolean has_board = page != SG_PAGE_WELCOME && page != SG_PAGE_LEARN && page != SG_PAGE_PUZZLES;
  g_autofree char *fault = editing ? sg_position_editor_dup_fault (session->draft) : NULL;
  GActionMap *map = G_ACTION_MAP (self);

  sg_action_set_enabled (map, "back", page != SG_PAGE_WELCOME);
  sg_action_set_enabled (map, "start",
                         editing ? sg_position_editor_is_playable (session->draft)
                                 : page == SG_PAGE_SETUP && sg_setup_is_complete (session->setup));
  sg_action_set_enabled (map, "undo",
                         editing ? sg_position_editor_can_step (session->draft, -1)
                                 : game != NULL && sg_game_can_undo (game));
  sg_action_set_enabled (map, "redo",
                         editing ? sg_position_editor_can_step (session->draft, 1)
                                 : game != NULL && sg_game_can_redo (game));
  sg_action_set_enabled (map, "play-again", game != NULL);
  sg_action_set_enabled (map, "review", game != NULL && sg_game_get_n_moves (game) > 0);
  sg_action_set_enabled (map, "save-as", game != NULL || (editing && fault == NULL));
  sg_action_set_enabled (map, "export", has_board);
  sg_action_set_enabled (map, "turn-board",
                         has_board && page != SG_PAGE_LESSON && page != SG_PAGE_PUZZLE);
}

static const char *
get_back_label (SgPage back)
{
  if (sg_page_is_game (back))
    return _("Back to the Game");
  if (back == SG_PAGE_SETUP || back == SG_PAGE_PUZZLES)
    return _("Back");
  return back == SG_PAGE_LEARN ? _("All Lessons") : _("Start Page");
}

/* The menu's widgets are made when it is first opened, rather than with every page. */
static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static GtkWidget *
make_header (SgWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SG_UI_RESOURCE ("sg-header.ui"));
  GtkWidget *back = GTK_WIDGET (gtk_builder_get_object (builder, "back"));
  SgPage page = self->session->page;
  SgPage back_page = sg_session_get_back_page (self->session);

  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (gtk_builder_get_object (builder, "menu_button")), make_menu,
      g_object_ref (gtk_builder_get_object (builder, "menu")), g_object_unref);
  gtk_widget_set_visible (back, page != SG_PAGE_WELCOME);
  gtk_button_set_icon_name (GTK_BUTTON (back),
                            page == SG_PAGE_PLAY ? "go-home-symbolic" : "go-previous-symbolic");
  gtk_widget_set_tooltip_text (back, get_back_label (back_page));
  sg_widget_set_label (back, get_back_label (back_page));
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "history")),
                          sg_page_is_game (page) || page == SG_PAGE_EDITOR);
  g_object_bind_property (self, "fullscreened",
                          gtk_builder_get_object (builder, "leave_full_screen"), "visible",
                          G_BINDING_SYNC_CREATE);
  gtk_window_set_title (GTK_WINDOW (self), pages[page].title != NULL ? _(pages[page].title)
                                                                     : g_get_application_name ());
  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "header")));
}

static void
rebuild (SgWindow *self)
{
  g_autoptr (GtkWidget) header = make_header (self);
  GtkWidget *page = pages[self->session->page].create (self->session);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_clear_handle_id (&self->rebuild_source, g_source_remove);
  gtk_widget_set_vexpand (page, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), page);
  sg_unlabel_icons (box);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_overlay_set_child (self->overlay, box);
  if (!self->keep_switch_focused || !sg_language_switch_focus_in (page))
    gtk_widget_grab_focus (page);
  self->keep_switch_focused = FALSE;
}

static gboolean
on_rebuild_due (gpointer self)
{
  rebuild (self);
  return G_SOURCE_REMOVE;
}

static void
on_page_changed (SgWindow *self)
{
  sg_notice_dismiss (self->notice);
  update_actions (self);
  if (self->rebuild_source == 0)
    self->rebuild_source = g_idle_add_full (G_PRIORITY_HIGH, on_rebuild_due, self, NULL);
}

static gboolean
on_refocus_due (gpointer data)
{
  SgWindow *self = data;
  GtkWidget *content = gtk_overlay_get_child (self->overlay);

  self->refocus_source = 0;
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL && content != NULL)
    gtk_widget_grab_focus (gtk_widget_get_last_child (content));
  return G_SOURCE_REMOVE;
}

/* A button that is disabled drops the focus, without which a screen reader falls silent. It must
 * be back before the next announcement, however long the board takes to paint. */
static void
on_focus_changed (SgWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL && self->refocus_source == 0
      && gtk_widget_get_visible (GTK_WIDGET (self)))
    self->refocus_source = g_idle_add_full (G_PRIORITY_HIGH, on_refocus_due, self, NULL);
}

static void
on_language_changed (SgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->keep_switch_focused =
      focus != NULL && gtk_widget_get_ancestor (focus, SG_TYPE_LANGUAGE_SWITCH) != NULL;
  on_page_changed (self);
}

static void
on_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  sg_session_show (SG_WINDOW (self)->session,
                   sg_page_from_name (g_variant_get_string (name, NULL)));
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sg_session_show (SG_WINDOW (self)->session, sg_session_get_back_page (SG_WINDOW (self)->session));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_shown_game (self) != NULL)
    sg_game_undo (get_shown_game (self));
  else
    sg_position_editor_step (SG_WINDOW (self)->session->draft, -1);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_shown_game (self) != NULL)
    sg_game_redo (get_shown_game (self));
  else
    sg_position_editor_step (SG_WINDOW (self)->session->draft, 1);
}

static void
on_turn_board (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GSettings *settings = SG_WINDOW (self)->session->settings;

  g_settings_set_uint (settings, "bottom-side",
                       (g_settings_get_uint (settings, "bottom-side") + 1) % SG_N_SIDES);
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sg_session_show (SG_WINDOW (self)->session, SG_PAGE_REVIEW);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sg_export_board (self);
}

static const GActionEntry action_entries[] = {
  { "review", on_review },  { "export", on_export }, { "turn-board", on_turn_board },
  { "page", on_page, "s" }, { "back", on_back },     { "undo", on_undo },
  { "redo", on_redo }
};

static void
sg_window_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_func (object, on_focus_changed, NULL);
  g_clear_handle_id (&SG_WINDOW (object)->rebuild_source, g_source_remove);
  g_clear_handle_id (&SG_WINDOW (object)->refocus_source, g_source_remove);
  G_OBJECT_CLASS (sg_window_parent_class)->dispose (object);
}

static void
sg_window_finalize (GObject *object)
{
  g_object_unref (SG_WINDOW (object)->session);
  G_OBJECT_CLASS (sg_window_parent_class)->finalize (object);
}

static void
sg_window_class_init (SgWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_window_finalize;
}

static void
sg_window_init (SgWindow *self)
{
  self->overlay = GTK_OVERLAY (gtk_overlay_new ());
  self->notice = g_object_new (SG_TYPE_NOTICE, NULL);
  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->notice));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->overlay));
  gtk_widget_set_size_request (GTK_WIDGET (self), 350, 350);
  g_action_map_add_action_entries (G_ACTION_MAP (self), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
}

SgWindow *
sg_window_new (GtkApplication *application, SgSession *session)
{
  SgWindow *self = g_object_new (SG_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  g_settings_bind (session->settings, "window-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (session->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (session->settings, "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT);
  sg_window_add_game_actions (self);
  sg_window_add_full_screen (GTK_WINDOW (self));

  sg_signal_follow (session, "page-changed", on_page_changed, self);
  sg_signal_follow (session, "language-changed", on_language_changed, self);
  sg_signal_follow (session->table, "changed", update_actions, self);
  sg_signal_follow (session->practice, "changed", update_actions, self);
  sg_signal_follow (session->draft, "changed", update_actions, self);
  sg_signal_follow (session->setup, "changed", update_actions, self);
  on_page_changed (self);
  return self;
}

SgSession *
sg_window_get_session (SgWindow *self)
{
  return self->session;
}

SgNotice *
sg_window_get_notice (SgWindow *self)
{
  return self->notice;
}

void
sg_window_present (SgWindow *self)
{
  if (self->rebuild_source != 0)
    rebuild (self);
  gtk_window_present (GTK_WINDOW (self));
}
