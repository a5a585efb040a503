/* The New Game page: the setup editor beside a live board. */
#include "activities/setup/sg-new-game.h"
#include "play/sg-setup-scene.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-setup-editor.h"
#include "words/sg-words.h"

struct _SgSetupPage
{
  SgPage parent_instance;

  SgBoardView *board;
  AdwBin *editor;
  GtkWidget *start;

  SgSetup *setup;
};

SG_DEFINE_PAGE (SgSetupPage, sg_setup_page, SETUP_PAGE)

static char *
dup_fault (SgSetupPage *self)
{
  return self->setup != NULL ? sg_words_setup_fault (self->setup) : NULL;
}

static char *
dup_changed_rules (SgSetupPage *self)
{
  g_autofree char *timed = NULL;
  SgPosition position;

  if (self->setup == NULL)
    return NULL;
  position = sg_setup_get_position (self->setup);
  timed = sg_words_timed_game (self->setup);
  return sg_join_sentences ((const char *[]){ timed, sg_words_changed_rules (&position) }, 2);
}

static void
on_changed (SgSetupPage *self)
{
  SgScene scene;

  sg_scene_init_for_setup (&scene, self->setup);
  sg_board_view_set_scene (self->board, &scene);
  sg_object_refresh (self);
}

static void
on_refused (SgSetupPage *self, guint spot)
{
  sg_board_motion_pulse (sg_board_view_get_motion (self->board), sg_spots_of (spot), SG_RGB_ALERT);
  sg_object_refresh (self);
}

static void
on_activated (SgSetup *setup, guint spot)
{
  sg_setup_tap_point (setup, spot);
}

static void
sg_setup_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction start = SG_ACTION ("start", sg_new_game_start, "complete");
  static const SgAction restore = SG_ACTION ("restore-rules", sg_setup_restore_rules, NULL);
  SgSetupPage *self = SG_SETUP_PAGE (page);

  self->setup = sg_page_get_model (page);
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_actions (page, sg_page_get_activity (page), self->setup, &start, 1);
  sg_page_add_actions (page, self->setup, self->setup, &restore, 1);

  sg_board_view_use_as_preview (self->board);
  adw_bin_set_child (self->editor, sg_setup_editor_new (self->setup, session));
  sg_signal_follow (self->board, "activated", on_activated, self->setup);
  sg_signal_follow (self->setup, "refused", on_refused, self);
  sg_signal_follow (self->setup, "changed", on_changed, self);
  on_changed (self);
  sg_page_announce_property (page, self, "changed-rules");
  sg_page_announce_property (page, self, "fault");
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
  static const SgProperty properties[] = {
    SG_READABLE ("fault", dup_fault),
    SG_READABLE ("changed-rules", dup_changed_rules),
  };

  SG_PAGE_CLASS (klass)->bind = sg_setup_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_setup_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/setup/sg-setup-page.ui");
  SG_BIND_CHILDREN (klass, SgSetupPage, board, editor, start);
}
