/* Asks who is playing. As the roster, which is the teacher's, it also adds and edits players. */
#include "activities/players/sg-player-changes.h"
#include "activities/players/sg-player-dialogs.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/panels/sg-name-grid.h"

struct _SgPlayersPage
{
  SgPage parent_instance;

  SgNameGrid *grid;
  GtkBox *buttons;
  GtkWidget *add;
  GtkToggleButton *edit;
};

SG_DEFINE_PAGE (SgPlayersPage, sg_players_page, PLAYERS_PAGE)

static const char *
get_question (SgPlayersPage *self)
{
  return self->edit != NULL && gtk_toggle_button_get_active (self->edit)
             ? _("Tap a name to edit it")
             : _("Who is playing?");
}

static void
on_chosen (SgPlayersPage *self, SgId id)
{
  SgPage *page = SG_PAGE (self);

  if (gtk_toggle_button_get_active (self->edit))
    sg_show_edit_player (sg_page_get_window (page), sg_page_get_session (page), id);
  else
    sg_choose_player (sg_page_get_session (page), id);
  gtk_toggle_button_set_active (self->edit, FALSE);
}

static void
add (SgPage *self)
{
  sg_show_add_player (sg_page_get_window (self), sg_page_get_session (self), "");
}

static void
sg_players_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction own = SG_ACTION ("add", add, NULL);
  static const SgAction undo = SG_ACTION ("undo", sg_restore_players, "can-restore");
  SgPlayersPage *self = SG_PLAYERS_PAGE (page);
  SgRoster *roster = sg_session_get_roster (session);

  if (sg_activity_is (sg_page_get_activity (page), SG_ACTIVITY_LOCKED))
    {
      sg_page_add_actions (page, self, NULL, &own, 1);
      sg_page_add_actions (page, session, roster, &undo, 1);
      gtk_widget_set_visible (self->add, TRUE);
      gtk_widget_set_visible (GTK_WIDGET (self->edit), TRUE);
    }
  sg_name_grid_follow (self->grid, roster,
                       (SgId[SG_N_SIDES]){ sg_player_get_id (sg_session_get_player (session)) });
  gtk_box_prepend (self->buttons, sg_class_chooser_new (roster));
  sg_signal_follow (self->grid, "chosen", on_chosen, self);
  sg_signal_follow (self->edit, "toggled", sg_object_refresh, self);
  sg_page_announce_property (page, self, "question");
  sg_page_set_first_focus (page, self->grid);
}

static void
sg_players_page_class_init (SgPlayersPageClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("question", get_question) };

  g_type_ensure (SG_TYPE_NAME_GRID);
  SG_PAGE_CLASS (klass)->bind = sg_players_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/players/sg-players-page.ui");
  SG_BIND_CHILDREN (klass, SgPlayersPage, grid, buttons, add, edit);
}
