/* A player's name, picture and class. */
#include "activities/players/sg-player-dialogs.h"

#include "activities/players/sg-player-changes.h"
#include "formats/sg-names.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-language-choices.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

#define FORM_KEY "sg-form"

enum
{
  PICTURES_ACROSS = 4
};

typedef struct
{
  SgSession *session;
  SgPlayerInfo *info;
  GtkWindow *parent;
  GObject *dialog;
  /* From home: a new player takes the board, and nothing can be removed. */
  gboolean is_own;
  GtkEditable *name;
  guint picture;
  /* NULL for a new pupil, who has the machine's. */
  GtkWidget *languages;
  /* The drop-down is NULL if there is no choice. */
  GtkDropDown *class_chooser;
  GStrv classes;
} Form;

static void
form_free (gpointer data)
{
  Form *form = data;

  g_strfreev (form->classes);
  g_object_unref (form->info);
  g_object_unref (form->session);
  g_free (form);
}

static GtkWidget *
make_entry (const char *text, const char *label)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", label,
                                   "max-length", SG_LONGEST_NAME, "activates-default", TRUE, NULL);

  sg_widget_set_label (entry, label);
  return entry;
}

static void
on_picture (GSimpleAction *action, GVariant *picture, gpointer form)
{
  ((Form *) form)->picture = g_variant_get_uint32 (picture);
  g_simple_action_set_state (action, picture);
}

static GtkWidget *
make_pictures (Form *form)
{
  static const GActionEntry action = SG_CHOICE ("picture", on_picture);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "css-classes",
                                  (const char *[]){ "pictures", NULL }, NULL);

  sg_action_set_choice (sg_widget_add_choices (grid, "player", &action, 1, form), "picture",
                        form->picture);
  for (guint i = 0; i < SG_N_PICTURES; i++)
    {
      GtkWidget *portrait = sg_portrait_new (0);

      sg_portrait_set_art (SG_PORTRAIT (portrait), sg_picture_get_art (i));
      gtk_grid_attach (GTK_GRID (grid),
                       sg_picture_button_new ("player.picture", g_variant_new_uint32 (i), portrait,
                                              sg_picture_get_label (i)),
                       (int) i % PICTURES_ACROSS, (int) i / PICTURES_ACROSS, 1, 1);
    }
  return grid;
}

/* Nobody is moved into a club. */
static GStrv
list_own_classes (SgRoster *roster, const char *own)
{
  g_auto (GStrv) all = sg_roster_list_classes (roster);
  g_autoptr (GStrvBuilder) classes = g_strv_builder_new ();

  for (guint i = 0; all[i] != NULL; i++)
    if (!sg_roster_is_club (roster, all[i]) || g_str_equal (all[i], own))
      g_strv_builder_add (classes, all[i]);
  return g_strv_builder_end (classes);
}

static void
add_class_chooser (Form *form, GtkBox *box)
{
  const char *const *classes = (const char *const *) form->classes;
  guint own = 0;

  while (classes[own] != NULL
         && !g_str_equal (classes[own], sg_player_info_get_fields (form->info)->class_name))
    own++;
  if (classes[own] == NULL || classes[1] == NULL)
    return;
  form->class_chooser = sg_class_drop_down_new ();
  sg_class_drop_down_fill (form->class_chooser, classes, own);
  gtk_box_append (box, GTK_WIDGET (form->class_chooser));
}

static void
on_confirmed (Form *form)
{
  SgPlayerFields fields = *sg_player_info_get_fields (form->info);

  fields.name = gtk_editable_get_text (form->name);
  fields.picture = form->picture;
  if (form->class_chooser != NULL)
    fields.class_name = form->classes[gtk_drop_down_get_selected (form->class_chooser)];
  sg_enter_player (form->session, &fields,
                   form->languages != NULL ? sg_language_choices_get (form->languages) : NULL,
                   form->is_own && fields.id == 0);
}

static void
on_remove (Form *form)
{
  g_autoptr (SgSession) session = g_object_ref (form->session);
  SgId id = sg_player_info_get_id (form->info);

  sg_close_dialog (form->dialog);
  sg_remove_player (session, id);
}

/* Whether the class at the board is a club that the pupil is in, besides their own. */
static gboolean
is_guest_at_board (const Form *form)
{
  SgRoster *roster = sg_session_get_roster (form->session);
  const char *shown = sg_roster_get_class (roster);

  return sg_roster_is_member (roster, form->info, shown)
         && !g_str_equal (sg_player_info_get_fields (form->info)->class_name, shown);
}

static void
on_leave_club (Form *form)
{
  g_autoptr (SgSession) session = g_object_ref (form->session);
  SgId id = sg_player_info_get_id (form->info);

  sg_close_dialog (form->dialog);
  sg_leave_club (session, id);
}

static void
on_reset_confirmed (SgSession *session, const char *response, GObject *dialog)
{
  sg_reset_player (session, sg_player_info_get_id (g_object_get_data (dialog, FORM_KEY)));
}

static void
on_reset (Form *form)
{
  g_autoptr (SgSession) session = g_object_ref (form->session);
  SgPlayerInfo *info = g_object_ref (form->info);
  GtkWindow *parent = form->parent;
  g_autofree char *name = sg_player_info_dup_label (info);
  /* Translators: %s is a player’s name. */
  g_autofree char *heading = g_strdup_printf (_("Reset the Progress of %s?"), name);
  GObject *dialog;

  sg_close_dialog (form->dialog);
  dialog = sg_ask_to_confirm (
      parent, heading,
      _("All stars and levels go. Saved games stay, but their results no longer count. For 30 days, the progress can be brought back from the bin."),
      _("_Reset"));
  g_object_set_data_full (dialog, FORM_KEY, info, g_object_unref);
  sg_signal_follow (dialog, "response::confirm", on_reset_confirmed, session);
}

static void
add_button (GtkBox *box, const char *label, void (*clicked) (Form *form), Form *form)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), form);
  gtk_box_append (box, button);
}

static void
ask (GtkWindow *parent, SgSession *session, SgPlayerInfo *info, gboolean is_own)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  /* The form shows the name and the picture. */
  g_autofree char *which =
      sg_player_info_get_tag (info)->text != NULL ? sg_player_info_dup_label (info) : g_strdup ("");
  Form *form = g_new0 (Form, 1);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkBox *foot = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-classes",
                               (const char *[]){ "choices", NULL }, NULL);

  *form = (Form){ g_object_ref (session),
                  g_object_ref (info),
                  parent,
                  NULL,
                  is_own,
                  GTK_EDITABLE (make_entry (fields->name, _("Name"))),
                  fields->picture,
                  NULL,
                  NULL,
                  list_own_classes (sg_session_get_roster (session), fields->class_name) };
  gtk_box_append (box, GTK_WIDGET (form->name));
  gtk_box_append (box, make_pictures (form));
  if (fields->id != 0 || is_own)
    {
      form->languages = sg_language_choices_new (
          fields->id != 0 ? sg_session_find_language (session, fields->id) : NULL);
      gtk_box_append (box, form->languages);
    }
  gtk_box_append (box, GTK_WIDGET (foot));
  add_class_chooser (form, foot);
  if (fields->id != 0 && !is_own)
    {
      gboolean is_guest = is_guest_at_board (form);

      /* Translators: Remove removes a player. */
      add_button (foot, is_guest ? _("Leave the Club") : _("Remove"),
                  is_guest ? on_leave_club : on_remove, form);
      add_button (box, _("Reset Progress…"), on_reset, form);
      gtk_widget_add_css_class (GTK_WIDGET (box), "choices");
    }
  form->dialog =
      sg_ask_with_form (parent, fields->id != 0 ? _("Edit Player") : _("New Player"), which,
                        GTK_WIDGET (box), fields->id != 0 ? _("_Save") : _("_Add"));
  g_object_set_data_full (form->dialog, FORM_KEY, form, form_free);
  g_signal_connect_swapped (form->dialog, "response::confirm", G_CALLBACK (on_confirmed), form);
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}

static void
ask_for_new (GtkWindow *parent, SgSession *session, const char *class_name, gboolean is_own)
{
  g_autoptr (SgPlayerInfo) info = sg_player_info_new (
      &(SgPlayerFields){ .picture = sg_roster_suggest_picture (sg_session_get_roster (session)),
                         .class_name = class_name });

  if (!sg_window_has_dialog (parent))
    ask (parent, session, info, is_own);
}

void
sg_show_add_player (GtkWindow *parent, SgSession *session, const char *class_name)
{
  ask_for_new (parent, session, class_name, FALSE);
}

void
sg_show_add_sibling (GtkWindow *parent, SgSession *session)
{
  ask_for_new (parent, session, "", TRUE);
}

void
sg_show_edit_player (GtkWindow *parent, SgSession *session, SgId id)
{
  SgPlayerInfo *info = sg_roster_find (sg_session_get_roster (session), id);

  if (info != NULL && !sg_window_has_dialog (parent))
    ask (parent, session, info, FALSE);
}

void
sg_show_edit_self (GtkWindow *parent, SgSession *session)
{
  if (!sg_window_has_dialog (parent))
    ask (parent, session, sg_player_get_info (sg_session_get_player (session)), TRUE);
}
