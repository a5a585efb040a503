/* What every page is. */
#include "ui/pages/sg-page.h"

#include "ui/board/sg-board-layout.h"
#include "ui/board/sg-board-view.h"
#include "ui/board/sg-portrait.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-animal-view.h"
#include "ui/panels/sg-panel.h"
#include "ui/panels/sg-turn-controls.h"
#include "ui/widgets/sg-language-switch.h"
#include "ui/widgets/sg-model-box.h"

#define INNER_KEY "sg-inner"

typedef struct
{
  SgSession *session;
  SgActivity *activity;
  GSimpleActionGroup *actions;
  SgActionChooser choose;
  GtkWidget *first_focus;
  /* Both are interned. */
  const char *title;
  const char *back_icon;
  gboolean undo_costs;
} SgPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SgPage, sg_page, ADW_TYPE_BIN)

static SgPagePrivate *
get_private (SgPage *self)
{
  return sg_page_get_instance_private (self);
}

/* GTK's own would call grab_focus() on the way out, and trap Shift+Tab. */
static gboolean
sg_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static gboolean
sg_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_private (SG_PAGE (widget))->first_focus);
}

static gboolean
get_undo_costs (SgPage *self)
{
  return get_private (self)->undo_costs;
}

static void
set_undo_costs (SgPage *self, gboolean costs)
{
  get_private (self)->undo_costs = costs;
  sg_object_refresh (self);
}

static void
sg_page_finalize (GObject *object)
{
  g_clear_object (&get_private (SG_PAGE (object))->activity);
  g_clear_object (&get_private (SG_PAGE (object))->session);
  g_object_unref (get_private (SG_PAGE (object))->actions);
  G_OBJECT_CLASS (sg_page_parent_class)->finalize (object);
}

static void
sg_page_class_init (SgPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("model", g_object, sg_page_get_model, NULL),
    SG_WRITABLE ("title", sg_page_get_title, sg_page_set_title),
    SG_WRITABLE ("back-icon", sg_page_get_back_icon, sg_page_set_back_icon),
    SG_WRITABLE ("undo-costs", get_undo_costs, set_undo_costs),
  };
  const GType template_types[] = { SG_TYPE_ANIMAL_VIEW,  SG_TYPE_BOARD_LAYOUT,
                                   SG_TYPE_BOARD_VIEW,   SG_TYPE_LANGUAGE_SWITCH,
                                   SG_TYPE_MODEL_BOX,    SG_TYPE_PANEL,
                                   SG_TYPE_PORTRAIT,     SG_TYPE_STONE_ICON,
                                   SG_TYPE_TURN_CONTROLS };

  G_OBJECT_CLASS (klass)->finalize = sg_page_finalize;
  GTK_WIDGET_CLASS (klass)->focus = sg_page_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  for (guint i = 0; i < G_N_ELEMENTS (template_types); i++)
    g_type_ensure (template_types[i]);
}

static void
sg_page_init (SgPage *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
  get_private (self)->choose = sg_page_find_action;
  get_private (self)->back_icon = "go-previous-symbolic";
}

SgPage *
sg_page_new (GType type, SgActivity *activity)
{
  SgSession *session = sg_activity_get_session (activity);
  SgPage *self = g_object_new (type, "vexpand", TRUE, NULL);

  get_private (self)->session = g_object_ref (session);
  get_private (self)->activity = g_object_ref (activity);
  SG_PAGE_GET_CLASS (self)->bind (self, session);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  G_ACTION_GROUP (get_private (self)->actions));
  sg_object_refresh (self);
  return self;
}

SgActivity *
sg_page_get_activity (SgPage *self)
{
  return get_private (self)->activity;
}

gpointer
sg_page_get_model (gpointer self)
{
  return get_private (self)->activity != NULL ? sg_activity_get_model (get_private (self)->activity)
                                              : NULL;
}

SgSession *
sg_page_get_session (SgPage *self)
{
  return get_private (self)->session;
}

GtkWindow *
sg_page_get_window (SgPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
sg_page_set_first_focus (SgPage *self, gpointer widget)
{
  get_private (self)->first_focus = widget;
}

const char *
sg_page_get_title (SgPage *self)
{
  return get_private (self)->title;
}

void
sg_page_set_title (SgPage *self, const char *title)
{
  get_private (self)->title = g_intern_string (title);
  g_object_notify (G_OBJECT (self), "title");
}

const char *
sg_page_get_back_icon (SgPage *self)
{
  return get_private (self)->back_icon;
}

void
sg_page_set_back_icon (SgPage *self, const char *icon_name)
{
  get_private (self)->back_icon = g_intern_string (icon_name);
  g_object_notify (G_OBJECT (self), "back-icon");
}

static void
activate_unlocked (gpointer action)
{
  g_action_activate (action, NULL);
}

static void
on_locked_action (GAction *action, GVariant *parameter, SgLock *lock)
{
  sg_lock_run (lock, activate_unlocked,
               g_object_ref (g_object_get_data (G_OBJECT (action), INNER_KEY)), g_object_unref);
}

/* Takes over `inner`, and returns an action that asks the lock before it activates that. */
static GSimpleAction *
put_behind_lock (GSimpleAction *inner, SgLock *lock)
{
  GSimpleAction *action = g_simple_action_new (g_action_get_name (G_ACTION (inner)), NULL);

  g_object_set_data_full (G_OBJECT (action), INNER_KEY, inner, g_object_unref);
  g_object_bind_property (inner, "enabled", action, "enabled", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_locked_action), lock, 0);
  return action;
}

void
sg_page_add_actions (SgPage *self, gpointer target, gpointer source, const SgAction *actions,
                     guint n_actions)
{
  for (guint i = 0; i < n_actions; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

      sg_signal_follow (action, "activate", actions[i].activate, target);
      if (actions[i].enabled != NULL)
        g_object_bind_property (source, actions[i].enabled, action, "enabled",
                                G_BINDING_SYNC_CREATE);
      if (actions[i].is_locked)
        action = put_behind_lock (action, sg_session_get_lock (get_private (self)->session));
      g_action_map_add_action (G_ACTION_MAP (get_private (self)->actions), G_ACTION (action));
    }
}

void
sg_page_add_choice (SgPage *self, gpointer source, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, source, property);

  /* The action holds its source, so such a page would never be freed. */
  g_return_if_fail (source != self);
  g_action_map_add_action (G_ACTION_MAP (get_private (self)->actions), G_ACTION (action));
}

static gboolean
pack (GBinding *binding, const GValue *from, GValue *to, gpointer action)
{
  g_value_take_variant (to, g_dbus_gvalue_to_gvariant (from, g_action_get_state_type (action)));
  return TRUE;
}

static gboolean
unpack (GBinding *binding, const GValue *from, GValue *to, gpointer action)
{
  g_value_unset (to);
  g_dbus_gvariant_to_gvalue (g_value_get_variant (from), to);
  return TRUE;
}

/* Unlike a GPropertyAction, it does not hold `source`. The page holds the action. */
static GSimpleAction *
add_state (SgPage *self, gpointer source, const char *property, const GVariantType *parameter,
           GVariant *state)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (property, parameter, state);

  g_object_bind_property_full (source, property, action, "state",
                               G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, pack, unpack,
                               action, NULL);
  g_action_map_add_action (G_ACTION_MAP (get_private (self)->actions), G_ACTION (action));
  return action;
}

void
sg_page_add_own_choice (SgPage *self, const char *property)
{
  add_state (self, self, property, G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (0));
}

void
sg_page_add_switch (SgPage *self, gpointer source, const char *property, const char *enabled)
{
  g_object_bind_property (source, enabled,
                          add_state (self, source, property, NULL, g_variant_new_boolean (FALSE)),
                          "enabled", G_BINDING_SYNC_CREATE);
}

void
sg_page_offer_lock (SgPage *self)
{
  static const SgAction action = SG_ACTION ("lock", sg_lock_close, "closable");
  SgLock *lock = sg_session_get_lock (get_private (self)->session);

  sg_page_add_actions (self, lock, lock, &action, 1);
}

GAction *
sg_page_find_action (SgPage *self, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (get_private (self)->actions), name);
}

void
sg_page_set_chooser (SgPage *self, SgActionChooser choose)
{
  get_private (self)->choose = choose;
}

GAction *
sg_page_choose_action (SgPage *self, const char *name)
{
  return get_private (self)->choose (self, name);
}

gboolean
sg_page_try_action (SgPage *self, const char *name)
{
  GAction *action = sg_page_choose_action (self, name);

  if (action == NULL || !g_action_get_enabled (action))
    return FALSE;
  g_action_activate (action, NULL);
  return TRUE;
}

static void
announce (GtkWidget *page, GParamSpec *pspec, GObject *source)
{
  g_autofree char *text = NULL;

  g_object_get (source, pspec->name, &text, NULL);
  if (text != NULL)
    sg_announce (page, text);
}

void
sg_page_announce_property (SgPage *self, gpointer source, const char *property)
{
  sg_widget_follow_property (self, announce, source, property);
}
