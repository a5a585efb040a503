/* A player's name, picture and class, and a class's name. */
#include "activities/players/sg-player-dialogs.h"

#include "activities/players/sg-player-changes.h"
#include "formats/sg-names.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"

#define FORM_KEY "sg-form"

enum
{
  PICTURES_ACROSS = 4
};

typedef struct
{
  SgSession *session;
  SgPlayerInfo *info;
  GObject *dialog;
  GtkEditable *name;
  guint picture;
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
  sg_put_player (form->session, &fields);
}

static void
on_remove (Form *form)
{
  g_autoptr (SgSession) session = g_object_ref (form->session);
  SgId id = sg_player_info_get_id (form->info);

  sg_close_dialog (form->dialog);
  sg_remove_player (session, id);
}

static void
ask (GtkWindow *parent, SgSession *session, SgPlayerInfo *info)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (info);
  Form *form = g_new0 (Form, 1);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkBox *foot = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-classes",
                               (const char *[]){ "choices", NULL }, NULL);

  *form = (Form){ g_object_ref (session),
                  g_object_ref (info),
                  NULL,
                  GTK_EDITABLE (make_entry (fields->name, _("Name"))),
                  fields->picture,
                  NULL,
                  sg_roster_list_classes (sg_session_get_roster (session)) };
  gtk_box_append (box, GTK_WIDGET (form->name));
  gtk_box_append (box, make_pictures (form));
  gtk_box_append (box, GTK_WIDGET (foot));
  add_class_chooser (form, foot);
  if (fields->id != 0)
    {
      /* Translators: removes a player. */
      GtkWidget *remove = gtk_button_new_with_label (_("Remove"));

      g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), form);
      gtk_box_append (foot, remove);
    }
  form->dialog =
      sg_ask_with_form (parent, fields->id != 0 ? _("Edit Player") : _("New Player"), "",
                        GTK_WIDGET (box), fields->id != 0 ? _("_Save") : _("_Add"));
  g_object_set_data_full (form->dialog, FORM_KEY, form, form_free);
  g_signal_connect_swapped (form->dialog, "response::confirm", G_CALLBACK (on_confirmed), form);
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}

void
sg_show_add_player (GtkWindow *parent, SgSession *session, const char *class_name)
{
  g_autoptr (SgPlayerInfo) info = sg_player_info_new (
      &(SgPlayerFields){ .picture = sg_roster_suggest_picture (sg_session_get_roster (session)),
                         .class_name = class_name });

  if (!sg_window_has_dialog (parent))
    ask (parent, session, info);
}

void
sg_show_edit_player (GtkWindow *parent, SgSession *session, SgId id)
{
  SgPlayerInfo *info = sg_roster_find (sg_session_get_roster (session), id);

  if (info != NULL && !sg_window_has_dialog (parent))
    ask (parent, session, info);
}

static void
on_renamed (SgSession *session, const char *response, GObject *dialog)
{
  sg_rename_class (session, sg_dialog_get_text (dialog));
}

void
sg_show_rename_class (GtkWindow *parent, SgSession *session)
{
  if (!sg_window_has_dialog (parent))
    sg_signal_follow (sg_ask_for_text (parent, _("Rename Class"), "",
                                       sg_roster_get_class (sg_session_get_roster (session)), 0),
                      "response::confirm", on_renamed, session);
}
