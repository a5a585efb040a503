/* The pen's actions, and which of a page's own they stand in for. */
#include "ui/pen/sg-pen-actions.h"

#include "session/sg-shared-pen.h"

#define ACTIONS_KEY "sg-pen-actions"

static GSimpleAction *
add_action (GActionMap *map, SgPen *pen, const char *name, GVariant *state, const char *enabled)
{
  g_autoptr (GSimpleAction) action = state != NULL
                                         ? g_simple_action_new_stateful (name, NULL, state)
                                         : g_simple_action_new (name, NULL);

  if (enabled != NULL)
    g_object_bind_property (pen, enabled, action, "enabled", G_BINDING_SYNC_CREATE);
  g_action_map_add_action (map, G_ACTION (action));
  return action;
}

static void
show_switch (GSimpleAction *action, GParamSpec *pspec, GObject *pen)
{
  gboolean on = FALSE;

  g_object_get (pen, g_action_get_name (G_ACTION (action)), &on, NULL);
  g_simple_action_set_state (action, g_variant_new_boolean (on));
}

static void
on_switched (GObject *pen, GVariant *state, GAction *action)
{
  g_object_set (pen, g_action_get_name (action), g_variant_get_boolean (state), NULL);
}

/* A GPropertyAction could not be disabled. */
static void
add_switch (GActionMap *map, SgPen *pen, const char *property, const char *enabled)
{
  GSimpleAction *action = add_action (map, pen, property, g_variant_new_boolean (FALSE), enabled);
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  show_switch (action, NULL, G_OBJECT (pen));
  sg_signal_follow (pen, signal, show_switch, action);
  sg_signal_follow (action, "change-state", on_switched, pen);
}

/* A key can give an action no parameter, so each tool has an action of its own name too. */
static void
on_tool_key (GObject *pen, GVariant *parameter, GAction *action)
{
  g_object_set (pen, "tool", g_action_get_name (action), NULL);
}

static void
put_away (GSettings *settings)
{
  g_settings_set_boolean (settings, "pen", FALSE);
}

static gboolean
only_looks (const char *name)
{
  static const char *const names[] = {
    "next-choice", "previous-choice", "choose", "describe", "trace",
    "export",      "turn-board",      "save",   "save-as",  NULL
  };

  return g_strv_contains (names, name);
}

static GAction *
choose_action (SgPage *page, const char *name)
{
  SgSession *session = sg_page_get_session (page);
  gboolean scratching = sg_pen_is_scratching (sg_shared_pen_get (session));
  GAction *own = sg_page_find_action (page, name);
  GAction *pens =
      g_action_map_lookup_action (g_object_get_data (G_OBJECT (page), ACTIONS_KEY), name);

  if (!g_settings_get_boolean (sg_session_get_settings (session), "pen"))
    return own;
  if (scratching)
    return only_looks (name) ? own : pens;
  /* Without a scratch copy, Undo stays the game's. */
  return pens != NULL && g_action_get_enabled (pens) && !g_str_equal (name, "undo") ? pens : own;
}

void
sg_page_add_pen_actions (SgPage *page)
{
  static const SgAction actions[] = {
    SG_ACTION ("take-back", sg_pen_undo, "can-undo"),
    SG_ACTION ("undo", sg_pen_undo, "can-undo"),
    SG_ACTION ("clear-marks", sg_pen_clear, "has-annotations"),
    SG_ACTION ("cancel", sg_pen_cancel, "can-cancel"),
    SG_ACTION ("rotate-left", sg_pen_rotate_left, "can-rotate"),
    SG_ACTION ("rotate-right", sg_pen_rotate_right, "can-rotate"),
    SG_ACTION ("face-down", sg_pen_flip, "can-flip"),
  };
  SgPen *pen = sg_shared_pen_get (sg_page_get_session (page));
  GActionMap *map = G_ACTION_MAP (g_simple_action_group_new ());
  g_autoptr (GPropertyAction) tool = g_property_action_new ("tool", pen, "tool");

  g_action_map_add_action (map, G_ACTION (tool));
  for (SgTool each = 0; each < SG_N_TOOLS; each++)
    sg_signal_follow (add_action (map, pen, sg_tool_get_name (each), NULL, NULL), "activate",
                      on_tool_key, pen);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sg_signal_follow (add_action (map, pen, actions[i].name, NULL, actions[i].enabled), "activate",
                      actions[i].activate, pen);
  sg_signal_follow (add_action (map, pen, "put-away", NULL, NULL), "activate", put_away,
                    sg_session_get_settings (sg_page_get_session (page)));
  add_switch (map, pen, "scratching", NULL);
  add_switch (map, pen, "kept", "can-keep");

  g_object_set_data_full (G_OBJECT (page), ACTIONS_KEY, map, g_object_unref);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "pen", G_ACTION_GROUP (map));
  sg_page_set_chooser (page, choose_action);
}

gboolean
sg_page_has_pen (SgPage *page)
{
  return g_object_get_data (G_OBJECT (page), ACTIONS_KEY) != NULL;
}
