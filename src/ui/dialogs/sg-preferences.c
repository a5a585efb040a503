/* The Preferences window. */
#include "ui/dialogs/sg-preferences.h"

#include "ui/speech/sg-voice.h"
#include "ui/widgets/sg-language-switch.h"
#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

static void
fill_preferences (GtkWindow *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SG_RESOURCE ("ui/dialogs/sg-preferences.ui"));
  GtkWidget *content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));

  g_object_bind_property (sg_voice_get_default (), "available",
                          gtk_builder_get_object (builder, "speech"), "visible",
                          G_BINDING_SYNC_CREATE);
  sg_side_window_fill (window, _("Preferences"), content);
  sg_language_switch_focus_in (content);
}

void
sg_show_preferences (GtkWindow *parent, SgSession *session)
{
  GtkWindow *window = sg_side_window_new (parent, 520, 475);

  gtk_window_set_modal (window, TRUE);
  fill_preferences (window);
  sg_signal_follow (session, "language-changed", fill_preferences, window);
  gtk_window_present (window);
}
