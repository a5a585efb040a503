/* Scenes go from the board to the pen, and its annotations, its copy and its words come back. */
#include "ui/pen/sg-pen-link.h"

#include "session/sg-shared-pen.h"
#include "ui/board/sg-board-layout.h"
#include "ui/board/sg-board-view.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-panel.h"
#include "ui/pen/sg-pen-actions.h"
#include "ui/pen/sg-pen-bar.h"

#define SG_TYPE_PEN_LINK (sg_pen_link_get_type ())
G_DECLARE_FINAL_TYPE (SgPenLink, sg_pen_link, SG, PEN_LINK, GObject)

/* The layout holds it, and it holds only the scratch copy's panel. */
struct _SgPenLink
{
  GObject parent_instance;

  SgActivity *activity;
  SgSession *session;
  SgPen *pen;
  SgBoardLayout *layout;
  SgBoardView *board;
  /* Made when the pen is first on. */
  GtkWidget *bar;
  GtkWidget *scratch_panel;
};

G_DEFINE_FINAL_TYPE (SgPenLink, sg_pen_link, G_TYPE_OBJECT)

static void
sg_pen_link_class_init (SgPenLinkClass *klass)
{
}

static void
sg_pen_link_init (SgPenLink *self)
{
}

static void
on_scene (SgPenLink *self)
{
  sg_shared_pen_follow (self->activity, sg_board_view_get_own_scene (self->board));
}

static void
on_changed (SgPenLink *self)
{
  SgPanel *panel = SG_PANEL (sg_widget_find (GTK_WIDGET (self->layout), SG_TYPE_PANEL));

  sg_board_view_set_cover (self->board, sg_pen_get_cover (self->pen));
  sg_board_view_use_overlay (self->board, sg_pen_wants_fingers (self->pen));
  if (panel != NULL && self->scratch_panel != NULL)
    sg_panel_set_cover (panel, sg_pen_is_scratching (self->pen) ? self->scratch_panel : NULL);
}

static void
on_scratching_changed (SgPenLink *self)
{
  on_scene (self);
  sg_announce (GTK_WIDGET (self->board), sg_pen_is_scratching (self->pen)
                                             ? _("Scratch Copy")
                                             : _("The board is as it was."));
}

static void
follow_bottom (SgPenLink *self)
{
  sg_pen_set_bottom (self->pen, sg_board_view_get_scene (self->board)->bottom);
}

static void
make_widgets (SgPenLink *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SG_RESOURCE ("ui/pen/sg-scratch-panel.ui"));

  self->bar = sg_pen_bar_new (sg_activity_get_kind (self->activity)->iface->annotate != NULL);
  sg_board_layout_set_bar (self->layout, self->bar);
  self->scratch_panel =
      sg_object_own (self, g_object_ref_sink (gtk_builder_get_object (builder, "panel")));
  sg_unlabel_icons (self->bar);
  sg_unlabel_icons (self->scratch_panel);
}

static void
on_setting_changed (SgPenLink *self)
{
  gboolean on = g_settings_get_boolean (sg_session_get_settings (self->session), "pen");

  if (on && self->bar == NULL)
    make_widgets (self);
  if (self->bar != NULL)
    gtk_widget_set_visible (self->bar, on);
}

/* Nothing may reach the page's widgets once they have gone. */
static void
on_destroy (GtkWidget *layout)
{
  g_object_set_data (G_OBJECT (layout), "sg-pen", NULL);
}

void
sg_page_add_pen (SgPage *page)
{
  GtkWidget *layout = sg_widget_find (GTK_WIDGET (page), SG_TYPE_BOARD_LAYOUT);
  GtkWidget *board = layout != NULL ? sg_widget_find (layout, SG_TYPE_BOARD_VIEW) : NULL;
  SgPenLink *self;

  if (board == NULL)
    return;
  self = g_object_new (SG_TYPE_PEN_LINK, NULL);
  self->session = sg_page_get_session (page);
  self->activity = sg_page_get_activity (page);
  self->pen = sg_shared_pen_get (self->session);
  self->layout = SG_BOARD_LAYOUT (layout);
  self->board = SG_BOARD_VIEW (board);
  g_object_set_data_full (G_OBJECT (layout), "sg-pen", self, g_object_unref);
  g_signal_connect (layout, "destroy", G_CALLBACK (on_destroy), NULL);

  sg_page_add_pen_actions (page);
  sg_board_view_set_overlay (self->board, &sg_pen_drag_handler, self->pen);
  on_setting_changed (self);
  on_scene (self);
  on_changed (self);
  follow_bottom (self);
  sg_signal_follow (sg_session_get_settings (self->session), "changed::pen", on_setting_changed,
                    self);
  sg_signal_follow (board, "scene-set", on_scene, self);
  sg_signal_follow (board, "notify::bottom", follow_bottom, self);
  sg_signal_follow (self->pen, "changed", on_changed, self);
  sg_signal_follow (self->pen, "notify::scratching", on_scratching_changed, self);
  sg_signal_follow (self->pen, "said", sg_announce, board);
}
