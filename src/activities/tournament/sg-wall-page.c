/* The wall: a round's tables and the room's clock, as large as the screen allows. */
#include "activities/play/sg-clock-view.h"
#include "activities/tournament/sg-fitted-grid.h"
#include "activities/tournament/sg-tournament-dialogs.h"
#include "activities/tournament/sg-tournament-paper.h"
#include "activities/tournament/sg-wall-table.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-page.h"
#include "ui/sound/sg-sound-system.h"
#include "ui/sound/sg-speaker.h"
#include "ui/widgets/sg-wrap-box.h"

struct _SgWallPage
{
  SgPage parent_instance;

  SgClockView *clock;
  GtkWidget *tables;
  GtkWidget *standings;
  GtkWidget *go_on;
  /* While the screen is kept from going dark. */
  guint inhibition;
};

SG_DEFINE_PAGE (SgWallPage, sg_wall_page, WALL_PAGE)

/* The cards stay, and with them the focus. */
static void
show_tables (SgWallPage *self, SgWall *wall)
{
  GtkWidget *card = gtk_widget_get_first_child (self->tables);
  GtkWidget *last = NULL;

  for (guint i = 0; i < sg_wall_get_pairing (wall)->n_pairs; i++)
    {
      if (card == NULL)
        gtk_widget_set_parent (card = sg_wall_table_new (wall, i), self->tables);
      sg_wall_table_update (SG_WALL_TABLE (card));
      last = card;
      card = gtk_widget_get_next_sibling (card);
    }
  while (gtk_widget_get_last_child (self->tables) != last)
    gtk_widget_unparent (gtk_widget_get_last_child (self->tables));
  sg_widget_set_css_class (
      self->standings, "suggested-action",
      sg_tournament_is_over (sg_open_tournament_get (sg_wall_get_tournament (wall))));
}

static gboolean
has_sound (SgPage *self)
{
  return g_settings_get_boolean (sg_session_get_settings (sg_page_get_session (self)), "sound");
}

static void
ring (SgPage *self)
{
  if (has_sound (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sg_speaker_play (SG_SOUND_WIN);
}

/* Nobody touches the wall during a round. */
static void
keep_awake (SgWallPage *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  gboolean running = FALSE;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_object_get (sg_page_get_model (self), "running", &running, NULL);
  if (self->inhibition != 0)
    gtk_application_uninhibit (application, self->inhibition);
  self->inhibition =
      running ? gtk_application_inhibit (application, sg_page_get_window (SG_PAGE (self)),
                                         GTK_APPLICATION_INHIBIT_IDLE, _("Tournament"))
              : 0;
}

static SgPaper *
make_pairings (gpointer wall)
{
  return sg_pairings_to_paper (sg_wall_get_tournament (wall), sg_wall_get_round (wall));
}

static void
print (SgPage *self)
{
  sg_print_in_language (sg_page_get_window (self), _("Print the Pairings"), make_pairings,
                        sg_page_get_model (self));
}

static void
rename_tournament (SgPage *self)
{
  sg_ask_to_rename_tournament (sg_page_get_window (self), sg_page_get_model (self));
}

static void
delete_tournament (SgPage *self)
{
  sg_ask_to_delete_tournament (sg_page_get_window (self), sg_page_get_model (self));
}

static void
sg_wall_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction of_wall[] = {
    SG_ACTION ("earlier", sg_wall_show_earlier, "has-earlier"),
    SG_ACTION ("later", sg_wall_show_later, "has-later"),
    SG_ACTION ("standings", sg_wall_show_standings, "has-standings"),
    SG_ACTION ("call-roll", sg_wall_call_roll, "playing"),
    SG_ACTION ("next-round", sg_wall_call_roll, "can-pair"),
    SG_ACTION ("extend", sg_wall_call_roll, "can-extend"),
    SG_LOCKED_ACTION ("clock", sg_wall_toggle_clock, "has-time"),
    SG_LOCKED_ACTION ("reset-clock", sg_wall_reset_clock, "playing"),
    SG_LOCKED_ACTION ("undo", sg_wall_undo, "can-undo"),
    SG_LOCKED_ACTION ("take-back", sg_wall_take_back, "can-take-back"),
    SG_LOCKED_ACTION ("end", sg_wall_end, "can-pair"),
  };
  static const SgAction with_dialogs[] = {
    SG_LOCKED_ACTION ("print", print, NULL),
    SG_LOCKED_ACTION ("rename", rename_tournament, NULL),
    SG_LOCKED_ACTION ("delete", delete_tournament, NULL),
  };
  SgWallPage *self = SG_WALL_PAGE (page);
  SgWall *wall = sg_page_get_model (page);

  sg_page_add_actions (page, wall, wall, of_wall, G_N_ELEMENTS (of_wall));
  sg_page_add_actions (page, self, wall, with_dialogs, G_N_ELEMENTS (with_dialogs));
  sg_page_offer_lock (page);
  g_object_bind_property (wall, "title", page, "title", G_BINDING_SYNC_CREATE);
  sg_page_announce_property (page, wall, "heading");
  sg_page_announce_property (page, wall, "note");
  sg_widget_bind_css_class (page, "announcing", wall, "announcing");
  sg_clock_view_follow (self->clock, sg_wall_get_clock (wall));
  sg_signal_follow (sg_wall_get_clock (wall), "ran-out", ring, self);
  sg_signal_follow (wall, "notify::running", keep_awake, self);
  g_signal_connect_after (self, "map", G_CALLBACK (keep_awake), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (keep_awake), NULL);
  sg_signal_follow (wall, "changed", show_tables, self);
  show_tables (self, wall);
  if (has_sound (page))
    sg_sound_system_start ();
}

/* Never on a name, where Enter would enter a result. */
static gboolean
sg_wall_page_grab_focus (GtkWidget *widget)
{
  SgWallPage *self = SG_WALL_PAGE (widget);

  return gtk_widget_child_focus (self->go_on, GTK_DIR_TAB_BACKWARD)
         || gtk_widget_grab_focus (self->standings);
}

static void
sg_wall_page_class_init (SgWallPageClass *klass)
{
  g_type_ensure (SG_TYPE_CLOCK_VIEW);
  g_type_ensure (SG_TYPE_FITTED_GRID);
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_wall_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_wall_page_grab_focus;
  sg_class_set_template (klass, "activities/tournament/sg-wall-page.ui");
  SG_BIND_CHILDREN (klass, SgWallPage, clock, tables, standings, go_on);
}
