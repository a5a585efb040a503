/* The New Game page. */
#include "ui/pages/sg-setup-page.h"

#include "ui/board/sg-board-view.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-setup-editor.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

struct _SgSetupPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  AdwBin *editor;
  GtkLabel *notice;
  GtkWidget *start;

  SgSetup *setup;
};

G_DEFINE_FINAL_TYPE (SgSetupPage, sg_setup_page, ADW_TYPE_BIN)

static void
show_notice (SgSetupPage *self, const char *text)
{
  sg_label_show_text (self->notice, text);
  if (text != NULL)
    sg_announce (GTK_WIDGET (self), text);
}

static void
update (SgSetupPage *self)
{
  g_autofree char *missing = sg_words_missing (self->setup);
  SgScene scene;

  sg_scene_init_for_setup (&scene, self->setup);
  sg_board_view_set_scene (self->board, &scene);
  show_notice (self, missing);
}

static void
on_activated (SgSetupPage *self, guint spot)
{
  SgPointAnswer answer = sg_setup_tap_point (self->setup, spot);

  if (answer == SG_POINT_CHANGED)
    return;
  show_notice (self, sg_words_point_answer (answer));
  sg_board_view_pulse (self->board, sg_spots_of (spot), SG_RGB_ALERT);
}

static gboolean
sg_setup_page_grab_focus (GtkWidget *widget)
{
  SgSetupPage *self = SG_SETUP_PAGE (widget);

  return gtk_widget_grab_focus (self->start) || gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
sg_setup_page_class_init (SgSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_setup_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgSetupPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgSetupPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SgSetupPage, notice);
  gtk_widget_class_bind_template_child (widget_class, SgSetupPage, start);
}

static void
sg_setup_page_init (SgSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_signal_follow (self->board, "activated", on_activated, self);
}

GtkWidget *
sg_setup_page_new (SgSession *session)
{
  SgSetupPage *self = g_object_new (SG_TYPE_SETUP_PAGE, NULL);

  self->setup = session->setup;
  adw_bin_set_child (self->editor, sg_setup_editor_new (self->setup, NULL));
  sg_board_view_follow_settings (self->board, session->settings, TRUE);
  sg_signal_follow (self->setup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
