/* The header bar. */
#include "ui/shell/sg-header.h"

/* The menu's widgets are made when it is first opened, rather than with every page. */
static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

GtkWidget *
sg_header_new (GtkWindow *window, SgPage *page)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SG_UI_RESOURCE ("shell/sg-header.ui"));
  GtkWidget *back = GTK_WIDGET (gtk_builder_get_object (builder, "back"));
  SgSession *session = sg_page_get_session (page);
  const char *back_label = sg_page_id_get_back_label (sg_session_get_back_page (session));

  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (gtk_builder_get_object (builder, "menu_button")), make_menu,
      g_object_ref (gtk_builder_get_object (builder, "menu")), g_object_unref);
  gtk_widget_set_visible (back, sg_session_get_page (session) != SG_PAGE_WELCOME);
  gtk_button_set_icon_name (GTK_BUTTON (back), sg_page_get_back_icon (page));
  gtk_widget_set_tooltip_text (back, back_label);
  sg_widget_set_label (back, back_label);
  for (const char *const *name = (const char *[]){ "undo", "redo", NULL }; *name != NULL; name++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, *name)),
                            sg_page_find_action (page, *name) != NULL);
  g_object_bind_property (window, "fullscreened",
                          gtk_builder_get_object (builder, "leave_full_screen"), "visible",
                          G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "header")));
}
