/* The first page. */
#include "ui/pages/sg-welcome-page.h"

#include "sg-config.h"
#include "ui/widgets/sg-widgets.h"

/* Older games stay on the shelf, and come into view as newer ones leave it. */
enum
{
  MOST_KEPT_SHOWN = 20
};

struct _SgWelcomePage
{
  AdwBin parent_instance;

  AdwStatusPage *status;
  GtkWidget *resume;
  GtkWidget *learn;
  GtkWidget *kept_box;
  GtkListBox *kept;

  SgLibrary *shelf;
};

G_DEFINE_FINAL_TYPE (SgWelcomePage, sg_welcome_page, ADW_TYPE_BIN)

static char *
list_players (SgGame *game)
{
  GString *names = g_string_new (NULL);

  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (game)->stones[side] != 0)
      {
        g_autofree char *name = sg_players_dup_label (sg_game_get_players (game), side);

        g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", name);
      }
  return g_string_free (names, FALSE);
}

static char *
describe_progress (SgGame *game, GDateTime *time)
{
  /* Translators: a date and time in digits, as g_date_time_format() takes it. */
  g_autofree char *when =
      time != NULL ? g_date_time_format (time, _("%Y-%m-%d %H:%M")) : g_strdup ("");
  guint n_moves = sg_game_get_cursor (game);

  /* Translators: %s is a date and time. */
  return g_strdup_printf (ngettext ("%u move, put aside %s", "%u moves, put aside %s", n_moves),
                          n_moves, when);
}

static GtkWidget *
make_row (SgWelcomePage *self, SgGame *game, guint number)
{
  g_autoptr (GDateTime) time = sg_library_dup_time (self->shelf, number);
  g_autofree char *players = list_players (game);
  g_autofree char *title = g_markup_escape_text (players, -1);
  g_autofree char *subtitle = describe_progress (game, time);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "title-lines", 1, "activatable", TRUE, NULL);
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                    _("Delete Game"), "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.take-up");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (remove), "win.delete-kept");
  sg_widget_set_label (remove, _("Delete Game"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  return row;
}

static void
list_kept (SgWelcomePage *self)
{
  g_autoptr (GArray) numbers = sg_library_list (self->shelf);

  sg_list_box_clear (self->kept);
  for (guint i = 0; i < MIN (numbers->len, MOST_KEPT_SHOWN); i++)
    {
      g_autoptr (SgGame) game = sg_library_load (self->shelf, g_array_index (numbers, guint, i));

      if (game != NULL)
        gtk_list_box_append (self->kept, make_row (self, game, g_array_index (numbers, guint, i)));
    }
  gtk_widget_set_visible (self->kept_box, gtk_list_box_get_row_at_index (self->kept, 0) != NULL);
}

static gboolean
sg_welcome_page_grab_focus (GtkWidget *widget)
{
  SgWelcomePage *self = SG_WELCOME_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->resume) ? self->resume : self->learn);
}

static void
sg_welcome_page_class_init (SgWelcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_welcome_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-welcome-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, status);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, resume);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, learn);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, kept_box);
  gtk_widget_class_bind_template_child (widget_class, SgWelcomePage, kept);
}

static void
sg_welcome_page_init (SgWelcomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_status_page_set_icon_name (self->status, SG_APP_ID);
}

GtkWidget *
sg_welcome_page_new (SgSession *session)
{
  SgWelcomePage *self = g_object_new (SG_TYPE_WELCOME_PAGE, NULL);
  SgGame *game = sg_controller_get_game (session->table);
  gboolean playing = game != NULL && sg_game_get_status (game) == SG_STATUS_PLAYING;

  self->shelf = sg_controller_get_shelf (session->table);
  gtk_widget_set_visible (self->resume, playing);
  gtk_widget_add_css_class (playing ? self->resume : self->learn, "suggested-action");
  sg_signal_follow (self->shelf, "changed", list_kept, self);
  list_kept (self);
  return GTK_WIDGET (self);
}
