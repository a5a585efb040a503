/* Brothers and sisters. */
#include "activities/home/sg-faces.h"

#include "activities/players/sg-player-changes.h"
#include "activities/players/sg-player-dialogs.h"
#include "ui/board/sg-portrait.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

#define INFO_KEY "sg-info"

static gboolean
is_playing (SgSession *session, SgPlayerInfo *info)
{
  return sg_player_info_get_id (info) == sg_player_get_id (sg_session_get_player (session));
}

static void
on_clicked (SgSession *session, GtkWidget *face)
{
  SgPlayerInfo *info = g_object_get_data (G_OBJECT (face), INFO_KEY);

  if (is_playing (session, info))
    sg_show_edit_self (GTK_WINDOW (gtk_widget_get_root (face)), session);
  else
    sg_bring_player_home (session, sg_player_info_get_id (info));
}

static GtkWidget *
make_face (SgSession *session, SgPlayerInfo *info)
{
  g_autofree char *name = sg_player_info_dup_label (info);
  /* A tag's picture is there to be seen. */
  g_autofree char *shown =
      sg_name_tag_dup_label (&(SgNameTag){ .text = sg_player_info_get_tag (info)->text },
                             sg_player_info_get_fields (info)->name);
  /* Translators: %s is the name of whoever is playing now. */
  g_autofree char *own = g_strdup_printf (_("%s. Change Name and Picture"), name);
  GtkWidget *portrait = sg_portrait_new (0);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);
  GtkWidget *face = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  sg_portrait_set_art (SG_PORTRAIT (portrait), sg_player_info_get_art (info));
  gtk_box_append (box, portrait);
  if (*sg_player_info_get_fields (info)->name != '\0')
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", shown, "ellipsize",
                                       sg_player_info_get_tag (info)->text != NULL
                                           ? PANGO_ELLIPSIZE_MIDDLE
                                           : PANGO_ELLIPSIZE_END,
                                       "width-chars", 5, "max-width-chars", 8, NULL));
  sg_widget_set_css_class (face, "highlighted", is_playing (session, info));
  sg_widget_set_label (face, is_playing (session, info) ? own : name);
  g_object_set_data_full (G_OBJECT (face), INFO_KEY, g_object_ref (info), g_object_unref);
  sg_signal_follow (face, "clicked", on_clicked, session);
  return face;
}

GtkWidget *
sg_faces_new (SgSession *session)
{
  SgPlayerInfo *own = sg_player_get_info (sg_session_get_player (session));
  g_autoptr (GPtrArray) family = NULL;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  GtkWidget *add;

  if (*sg_player_info_get_fields (own)->class_name != '\0')
    return GTK_WIDGET (box);
  family = sg_roster_list (sg_session_get_roster (session), "");
  for (guint i = 0; i < family->len; i++)
    gtk_box_append (box, make_face (session, family->pdata[i]));
  add = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE,
                      "tooltip-text", _("New Player"), "action-name", "page.add-player", NULL);
  sg_widget_set_label (add, _("New Player"));
  sg_unlabel_icons (add);
  gtk_box_append (box, add);
  gtk_widget_add_css_class (GTK_WIDGET (box), "faces");
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", box, NULL), NULL);
}
