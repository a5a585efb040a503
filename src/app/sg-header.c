/* The header bar. */
#include "app/sg-header.h"

#include "ui/board/sg-portrait.h"
#include "ui/panels/sg-price.h"
#include "ui/pen/sg-pen-actions.h"

/* A narrower window has room only for what is needed most. */
enum
{
  WIDE_FROM = 640
};

/* The menu's widgets are made when it is first opened, rather than with every page. */
static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static void
show_if_wide (GtkWidget *widget, GParamSpec *pspec, GObject *surface)
{
  gtk_widget_set_visible (widget, gdk_surface_get_width (GDK_SURFACE (surface)) >= WIDE_FROM);
}

static void
on_realized (GtkWidget *widget, GtkWidget *header)
{
  sg_widget_follow_property (widget, show_if_wide,
                             gtk_native_get_surface (gtk_widget_get_native (header)), "width");
}

static GtkWidget *
keep_for_wide (GtkWidget *widget, AdwHeaderBar *header)
{
  gtk_widget_set_visible (widget, FALSE);
  sg_signal_follow (header, "realize", on_realized, widget);
  return widget;
}

/* Says who is playing, and leads to the others. */
static GtkWidget *
make_player_button (SgPlayerInfo *player, AdwHeaderBar *header)
{
  g_autofree char *name = sg_player_info_dup_label (player);
  /* Translators: %s is the name of whoever is playing now. */
  g_autofree char *label = g_strdup_printf (_("%s. Change Player"), name);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *portrait = sg_portrait_new (0);
  GtkWidget *shown =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                    sg_name_tag_is_set (sg_player_info_get_tag (player)) ? PANGO_ELLIPSIZE_MIDDLE
                                                                         : PANGO_ELLIPSIZE_END,
                    "max-width-chars", 16, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", _("Change Player"),
                    "css-classes", (const char *[]){ "flat", "player", NULL }, NULL);

  sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (player));
  gtk_box_append (box, portrait);
  gtk_box_append (box, keep_for_wide (shown, header));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.page::players");
  sg_widget_set_label (button, label);
  return button;
}

/* Home has the family's faces, but no pupil's. */
static gboolean
shows_all_players (SgPage *page)
{
  g_auto (GStrv) classes = NULL;

  if (sg_page_find_action (page, "add-player") == NULL)
    return FALSE;
  classes = sg_roster_list_classes (sg_session_get_roster (sg_page_get_session (page)));
  return classes[0] == NULL;
}

/* Beside two menus, a narrow window has room for one of these: Undo and Redo, the player, or else
 * the title. */
static void
add_title_and_player (AdwHeaderBar *header, GtkWindow *window, SgPage *page)
{
  SgSession *session = sg_page_get_session (page);
  gboolean is_crowded = sg_page_find_action (page, "undo") != NULL;
  gboolean has_player = sg_roster_has_several (sg_session_get_roster (session))
                        && !sg_activity_is (sg_page_get_activity (page), SG_ACTIVITY_IMPERSONAL)
                        && !shows_all_players (page);

  if (is_crowded || (has_player && sg_page_find_action (page, "export") != NULL))
    {
      GtkWidget *title = adw_window_title_new ("", "");

      g_object_bind_property (window, "title", title, "title", G_BINDING_SYNC_CREATE);
      adw_header_bar_set_title_widget (header, keep_for_wide (title, header));
    }
  if (has_player)
    {
      GtkWidget *button =
          make_player_button (sg_player_get_info (sg_session_get_player (session)), header);

      adw_header_bar_pack_end (header, is_crowded ? keep_for_wide (button, header) : button);
    }
}

static GtkWidget *
add_menu (GtkBuilder *builder, const char *button, const char *menu)
{
  GObject *widget = gtk_builder_get_object (builder, button);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (widget), make_menu,
                                         g_object_ref (gtk_builder_get_object (builder, menu)),
                                         g_object_unref);
  return GTK_WIDGET (widget);
}

/* A learner's board, which cannot be turned, needs it only when a teacher has the pen out. */
static void
add_game_menu (GtkBuilder *builder, SgPage *page)
{
  GtkWidget *button = add_menu (builder, "game_button", "game_menu");

  if (sg_page_find_action (page, "turn-board") != NULL)
    gtk_widget_set_visible (button, TRUE);
  else if (sg_page_find_action (page, "export") != NULL)
    g_settings_bind (sg_session_get_settings (sg_page_get_session (page)), "pen", button, "visible",
                     G_SETTINGS_BIND_GET);
}

static void
add_pen_item (GMenu *section)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) == 0)
    g_menu_append (section, _("P_en"), "app.pen");
}

/* On a board, for a teacher: where there is a class, or the pen has ever been out. */
static void
offer_pen (GtkBuilder *builder, SgPage *page)
{
  SgSession *session = sg_page_get_session (page);
  GMenu *section = G_MENU (gtk_builder_get_object (builder, "pen_section"));
  g_auto (GStrv) classes = NULL;
  g_autoptr (GVariant) used = NULL;

  if (!sg_page_has_pen (page))
    return;
  classes = sg_roster_list_classes (sg_session_get_roster (session));
  used = g_settings_get_user_value (sg_session_get_settings (session), "pen");
  if (classes[0] != NULL || used != NULL)
    add_pen_item (section);
  else
    sg_signal_follow (sg_session_get_settings (session), "changed::pen", add_pen_item, section);
}

/* Redo is there only after an Undo. */
static void
add_undoing (GtkBuilder *builder, SgPage *page)
{
  GObject *redo = gtk_builder_get_object (builder, "redo");

  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "undo")),
                          sg_page_find_action (page, "undo") != NULL);
  if (sg_page_find_action (page, "undo") != NULL)
    sg_price_attach (GTK_BUTTON (gtk_builder_get_object (builder, "undo")), page, "undo-costs");
  g_object_bind_property (redo, "sensitive", redo, "visible", G_BINDING_SYNC_CREATE);
}

static void
close_lock (SgPage *page)
{
  sg_page_try_action (page, "lock");
}

/* It shows only while there is an open lock to close. */
static void
offer_lock (GtkBuilder *builder, SgPage *page)
{
  GObject *button = gtk_builder_get_object (builder, "lock");
  GAction *action = sg_page_find_action (page, "lock");

  if (action == NULL)
    return;
  g_object_bind_property (action, "enabled", button, "visible", G_BINDING_SYNC_CREATE);
  sg_signal_follow (button, "clicked", close_lock, page);
}

GtkWidget *
sg_header_new (GtkWindow *window, SgPage *page)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SG_RESOURCE ("app/sg-header.ui"));
  GtkWidget *back = GTK_WIDGET (gtk_builder_get_object (builder, "back"));
  SgSession *session = sg_page_get_session (page);
  const SgActivityKind *way_back = sg_navigator_get_back (sg_session_get_navigator (session));
  const char *back_label =
      way_back != NULL && way_back->back_label != NULL ? _(way_back->back_label) : _("Back");

  add_menu (builder, "menu_button", "menu");
  add_game_menu (builder, page);
  offer_pen (builder, page);
  offer_lock (builder, page);
  add_undoing (builder, page);
  gtk_widget_set_visible (back, way_back != NULL);
  gtk_button_set_icon_name (GTK_BUTTON (back), sg_page_get_back_icon (page));
  gtk_widget_set_tooltip_text (back, back_label);
  sg_widget_set_label (back, back_label);
  add_title_and_player (ADW_HEADER_BAR (gtk_builder_get_object (builder, "header")), window, page);
  g_object_bind_property (window, "fullscreened",
                          gtk_builder_get_object (builder, "leave_full_screen"), "visible",
                          G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "header")));
}
