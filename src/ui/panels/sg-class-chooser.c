/* Choosing among classes. */
#include "ui/panels/sg-class-chooser.h"

#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

enum
{
  LONGEST_SHOWN = 20
};

/* In a narrow window, the chosen name gives way to what stands beside it. */
static void
show_chosen (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "width-chars", 4, NULL));
}

GtkDropDown *
sg_class_drop_down_new (void)
{
  GtkWidget *self = gtk_drop_down_new (NULL, NULL);
  g_autoptr (GtkListItemFactory) chosen = gtk_signal_list_item_factory_new ();

  g_signal_connect (chosen, "bind", G_CALLBACK (show_chosen), NULL);
  g_object_set (self, "list-factory", gtk_drop_down_get_factory (GTK_DROP_DOWN (self)), "factory",
                chosen, NULL);
  gtk_widget_add_css_class (self, "classes");
  sg_widget_set_label (self, _("Class"));
  return GTK_DROP_DOWN (self);
}

void
sg_class_drop_down_fill (GtkDropDown *self, const char *const *names, guint selected)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (; *names != NULL; names++)
    gtk_string_list_take (list, sg_excerpt_within (*names, LONGEST_SHOWN));
  /* A listener hears only of the last selection. */
  g_object_freeze_notify (G_OBJECT (self));
  gtk_drop_down_set_model (self, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (self, selected);
  g_object_thaw_notify (G_OBJECT (self));
}

#define CLASSES_KEY "sg-classes"

static void
on_selected (SgRoster *roster, GParamSpec *pspec, GtkDropDown *chooser)
{
  GStrv classes = g_object_get_data (G_OBJECT (chooser), CLASSES_KEY);
  guint selected = gtk_drop_down_get_selected (chooser);

  if (selected < g_strv_length (classes)
      && !g_str_equal (classes[selected], sg_roster_get_class (roster)))
    sg_roster_set_class (roster, classes[selected]);
}

static void
show_classes (GtkDropDown *chooser, SgRoster *roster)
{
  const char *const *shown = g_object_get_data (G_OBJECT (chooser), CLASSES_KEY);
  g_auto (GStrv) classes = sg_roster_list_classes (roster);
  const char *const *names = (const char *const *) classes;
  guint selected = 0;

  while (names[selected] != NULL && !g_str_equal (names[selected], sg_roster_get_class (roster)))
    selected++;
  gtk_widget_set_visible (GTK_WIDGET (chooser), g_strv_length (classes) > 1);
  /* The list must outlive the choice that is being made in it. */
  if (shown != NULL && g_strv_equal (shown, names))
    {
      gtk_drop_down_set_selected (chooser, selected);
      return;
    }
  g_object_set_data_full (G_OBJECT (chooser), CLASSES_KEY, g_steal_pointer (&classes),
                          (GDestroyNotify) g_strfreev);
  sg_class_drop_down_fill (chooser, names, selected);
}

GtkWidget *
sg_class_chooser_new (SgRoster *roster)
{
  GtkDropDown *chooser = sg_class_drop_down_new ();

  show_classes (chooser, roster);
  sg_signal_follow (roster, "changed", show_classes, chooser);
  sg_signal_follow (chooser, "notify::selected", on_selected, roster);
  return GTK_WIDGET (chooser);
}
