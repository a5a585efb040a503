/* Home: the path, or at the very first only a way in. */
#include "activities/home/sg-faces.h"
#include "activities/home/sg-home.h"
#include "activities/home/sg-road-view.h"
#include "activities/players/sg-player-dialogs.h"
#include "sg-config.h"
#include "ui/board/sg-wood.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-stars.h"

G_DECLARE_FINAL_TYPE (SgHomePage, sg_home_page, SG, HOME_PAGE, SgPage)

struct _SgHomePage
{
  SgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SgHomePage, sg_home_page, SG_TYPE_PAGE)

#define PART(builder, name) ((gpointer) gtk_builder_get_object (builder, name))

static void
add_player (SgPage *self)
{
  sg_show_add_sibling (sg_page_get_window (self), sg_page_get_session (self));
}

/* Returns the button that is suggested. */
static GtkWidget *
fill_path (SgPage *self, GtkBuilder *builder)
{
  SgHome *home = sg_page_get_model (self);
  SgSession *session = sg_page_get_session (self);
  GtkWidget *suggested = PART (builder, sg_home_suggests_game (home) ? "resume" : "go_on");

  adw_bin_set_child (PART (builder, "faces"), sg_faces_new (session));
  gtk_box_prepend (PART (builder, "total"), sg_stars_new ((SgStarRow){ 1, 1, 1 }));
  sg_widget_bind_label (PART (builder, "count"), home, "spoken-total");
  sg_widget_bind_label (PART (builder, "go_on"), home, "way-on");
  sg_road_view_show (PART (builder, "road"), sg_home_get_tally (home),
                     sg_player_info_get_art (sg_player_get_info (sg_session_get_player (session))),
                     sg_home_take_last_place (home));
  sg_signal_follow (PART (builder, "road"), "activated", sg_home_open, home);
  gtk_widget_add_css_class (suggested, "suggested-action");
  return suggested;
}

static void
fill (SgPage *self)
{
  SgHome *home = sg_page_get_model (self);
  gboolean is_new = sg_home_is_new (home);
  g_autoptr (GtkBuilder) builder = sg_build (
      is_new ? "activities/home/sg-first-screen.ui" : "activities/home/sg-path-screen.ui", home);

  if (is_new)
    adw_status_page_set_icon_name (PART (builder, "screen"), SG_APP_ID);
  sg_page_set_first_focus (self, is_new ? PART (builder, "go_on") : fill_path (self, builder));
  adw_bin_set_child (ADW_BIN (self), PART (builder, "screen"));
}

static void
sg_home_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction go_on = SG_ACTION ("go-on", sg_home_go_on, NULL);
  static const SgAction add = SG_ACTION ("add-player", add_player, NULL);

  sg_page_add_actions (page, sg_page_get_model (page), NULL, &go_on, 1);
  sg_page_add_actions (page, page, NULL, &add, 1);
  sg_signal_follow (sg_page_get_model (page), "changed", fill, page);
  fill (page);
}

static void
sg_home_page_class_init (SgHomePageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_home_page_bind;
  g_type_ensure (SG_TYPE_ROAD_VIEW);
  g_type_ensure (SG_TYPE_WOOD);
}

static void
sg_home_page_init (SgHomePage *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "column");
}
