/* The library: every game that has a move. */
#include "activities/games/sg-game-row.h"
#include "activities/games/sg-games.h"
#include "activities/play/sg-play.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/pages/sg-page.h"

#include "store/sg-troubles.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-actions.h"

#define NUMBER_KEY "sg-number"

enum
{
  MOST_AT_ONCE = 500
};

struct _SgGamesPage
{
  SgPage parent_instance;

  GtkSearchEntry *search;
  GtkListView *view;

  SgGameList *list;
  GtkFilterListModel *found;
};

SG_DEFINE_PAGE (SgGamesPage, sg_games_page, GAMES_PAGE)

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SG_TYPE_GAME_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_autofree char *sentence = NULL;

  sg_game_row_show (SG_GAME_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
  g_object_get (gtk_list_item_get_item (item), "sentence", &sentence, NULL);
  sg_list_item_set_label (item, sentence);
}

static void
on_activate (SgGamesPage *self, guint index)
{
  g_autoptr (SgKeptGame) game = g_list_model_get_item (G_LIST_MODEL (self->found), index);

  sg_play_take_up (sg_page_get_session (SG_PAGE (self)), sg_kept_game_get_number (game));
}

static void
on_review (GSimpleAction *action, GVariant *number, gpointer page)
{
  sg_games_review (sg_page_get_session (page), g_variant_get_uint32 (number));
}

static void
on_renamed (SgSession *session, const char *response, GObject *dialog)
{
  sg_games_rename (session, GPOINTER_TO_UINT (g_object_get_data (dialog, NUMBER_KEY)),
                   sg_dialog_get_text (dialog));
}

static void
on_rename (GSimpleAction *action, GVariant *number, gpointer page)
{
  SgSession *session = sg_page_get_session (page);
  g_autoptr (SgKeptGame) game =
      sg_library_describe (sg_session_get_library (session), g_variant_get_uint32 (number));
  GObject *dialog;

  if (game == NULL || sg_window_has_dialog (sg_page_get_window (page)))
    return;
  dialog = sg_ask_for_text (sg_page_get_window (page), _("Rename Game"), "",
                            sg_kept_game_get_summary (game)->title, 0);
  g_object_set_data (dialog, NUMBER_KEY, GUINT_TO_POINTER (g_variant_get_uint32 (number)));
  sg_signal_follow (dialog, "response::confirm", on_renamed, session);
}

static void
show_troubles (SgGamesPage *self)
{
  g_autofree char *causes = sg_troubles_join (sg_game_list_get_troubles (self->list));
  g_autofree char *heading = NULL;

  g_object_get (self->list, "trouble", &heading, NULL);
  sg_show_alert (sg_page_get_window (SG_PAGE (self)), heading, causes);
}

static gboolean
matches (gpointer game, gpointer list)
{
  const char *query = sg_game_list_get_query (list);

  return *query == '\0' || sg_kept_game_matches (game, query);
}

/* A search field keeps this key to itself. */
static void
on_escape (GtkWidget *search)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (search)) == '\0')
    gtk_widget_activate_action (search, "win.leave-full-screen", NULL);
  gtk_editable_set_text (GTK_EDITABLE (search), "");
}

/* A search of thousands goes on between frames. */
static void
filter_again (SgGamesPage *self)
{
  gtk_filter_list_model_set_incremental (
      self->found, g_list_model_get_n_items (sg_game_list_get_games (self->list)) > MOST_AT_ONCE);
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->found), GTK_FILTER_CHANGE_DIFFERENT);
}

/* A list stays on its rows as others come in above them, which at the top would hide the latest. */
static void
on_found_changed (SgGamesPage *self, guint position)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  if (position == 0 && gtk_adjustment_get_value (scroll) == 0
      && g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", 0);
  sg_object_refresh (self);
}

static void
sg_games_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction undo = SG_ACTION ("undo", sg_games_undelete, "can-undelete");
  static const SgAction troubles = SG_ACTION ("troubles", show_troubles, NULL);
  static const GActionEntry of_rows[] = { { "review", on_review, "u" },
                                          { "rename", on_rename, "u" } };
  SgGamesPage *self = SG_GAMES_PAGE (page);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;
  GtkCustomFilter *filter;

  self->list = sg_page_get_model (page);
  filter = gtk_custom_filter_new (matches, g_object_ref (self->list), g_object_unref);
  self->found = sg_object_own (
      self, gtk_filter_list_model_new (g_object_ref (sg_game_list_get_games (self->list)),
                                       GTK_FILTER (filter)));
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->found)));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_object_set (self->view, "factory", factory, "model", selection, NULL);

  sg_page_set_title (page, _("Games"));
  sg_page_add_actions (page, session, sg_session_get_library (session), &undo, 1);
  sg_page_add_actions (page, self, NULL, &troubles, 1);
  sg_widget_add_choices (GTK_WIDGET (self), "games", of_rows, G_N_ELEMENTS (of_rows), self);

  g_object_bind_property (self->list, "query", self->search, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  sg_signal_follow (self->search, "search-changed", filter_again, self);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (on_escape), NULL);
  sg_signal_follow (self->view, "activate", on_activate, self);
  sg_signal_follow (self->found, "items-changed", on_found_changed, self);
  sg_signal_follow (self->found, "notify::pending", sg_object_refresh, self);
  sg_signal_follow (self->list, "notify", sg_object_refresh, self);
  sg_page_announce_property (page, self, "absence");
  sg_page_set_first_focus (page, self->search);
}

/* Why no game is shown, or NULL if one is or may yet be. */
static const char *
get_absence (SgGamesPage *self)
{
  if (self->list == NULL || sg_game_list_is_loading (self->list)
      || gtk_filter_list_model_get_pending (self->found) > 0
      || g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0)
    return NULL;
  return *sg_game_list_get_query (self->list) != '\0'
             ? _("No game has that name.")
             : _("Every game that you play is kept here.");
}

static void
sg_games_page_class_init (SgGamesPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("absence", get_absence),
  };

  SG_PAGE_CLASS (klass)->bind = sg_games_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/games/sg-games-page.ui");
  SG_BIND_CHILDREN (klass, SgGamesPage, search, view);
}
