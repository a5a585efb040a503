/* The position editor. */
#include "ui/pages/sg-editor-page.h"

#include "engine/sg-notation.h"
#include "ui/board/sg-board-view.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

enum
{
  PALETTE_COLUMNS = 6
};

struct _SgEditorPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  GtkLabel *tile_heading;
  GtkGrid *palette;
  GtkBox *brushes;
  GtkBox *movers;
  GtkCheckButton *leave_room;
  GtkLabel *notice;

  GActionMap *actions;
  SgPositionEditor *draft;
  /* Printing waits for the answer, but does not show it to the class. */
  gboolean print_when_solved;
  gboolean hides_best;
};

G_DEFINE_FINAL_TYPE (SgEditorPage, sg_editor_page, ADW_TYPE_BIN)

static void
show_notice (SgEditorPage *self, const char *text, gboolean is_fault)
{
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (self->notice)))
    sg_announce (GTK_WIDGET (self), text);
  sg_label_show_text (self->notice, text);
  sg_widget_set_css_class (GTK_WIDGET (self->notice), "refused", is_fault);
}

static void
update_notice (SgEditorPage *self)
{
  const SgPosition *position = sg_position_editor_get_position (self->draft);
  g_autofree char *fault = sg_position_editor_dup_fault (self->draft);
  g_autofree char *option = NULL;
  g_autofree char *text = NULL;
  SgMove best;

  if (fault != NULL || !sg_position_editor_is_playable (self->draft))
    show_notice (self, fault != NULL ? fault : sg_words_refusal (SG_REASON_GAME_OVER), TRUE);
  else if (sg_position_editor_get_best (self->draft, &best) && !self->hides_best)
    {
      option = sg_words_option (position, best);
      text = sg_join_sentences ((const char *[]){ option, sg_words_motive (position, best) }, 2);
      show_notice (self, text, FALSE);
    }
  else
    show_notice (self, sg_position_editor_is_thinking (self->draft)
                 ? _("Looking for a good move…") : NULL, FALSE);
}

/* A tile that lies elsewhere would be taken from there, so it is dimmed and named as in use. */
static void
update_palette (SgEditorPage *self, SgFace chosen)
{
  SgTile unseen[SG_N_TILES];
  guint n_unseen = sg_position_list_unseen (sg_position_editor_get_position (self->draft), unseen);

  for (int tile = 0; tile < SG_N_TILES; tile++)
    {
      GtkWidget *button =
          gtk_grid_get_child_at (self->palette, tile % PALETTE_COLUMNS, tile / PALETTE_COLUMNS);
      gboolean used = memchr (unseen, tile, n_unseen) == NULL
                      && (chosen == SG_FACE_DOWN || sg_face_tile (chosen) != tile);
      const char letter[] = { sg_tile_letter (tile), '\0' };
      g_autofree char *label =
          g_strdup_printf (used ? _("Tile %s, in use") : _("Tile %s"), letter);

      sg_widget_set_css_class (button, "used", used);
      sg_widget_set_label (button, label);
    }
}

static void
update_tile_choice (SgEditorPage *self)
{
  const SgPosition *position = sg_position_editor_get_position (self->draft);
  SgSpot selected = sg_position_editor_get_selected (self->draft);
  gboolean on_board = sg_spot_is_place (selected);
  SgFace face =
      on_board ? position->faces[sg_spot_to_place (selected)] : sg_face (position->swap_tile, 0);
  g_autofree char *heading =
      on_board ? g_strdup_printf (_("Tile on Octagon %s"), sg_spot_name (selected))
               : g_strdup (_("Swap tile"));

  gtk_label_set_text (self->tile_heading, heading);
  update_palette (self, face);
  sg_action_set_choice (
      self->actions, "lay",
      (char[]){ face != SG_FACE_DOWN ? sg_tile_letter (sg_face_tile (face)) : '.', '\0' });
  sg_action_set_enabled (self->actions, "left", on_board && face != SG_FACE_DOWN);
  sg_action_set_enabled (self->actions, "right", on_board && face != SG_FACE_DOWN);
  sg_action_set_enabled (self->actions, "face-down", on_board && face != SG_FACE_DOWN);
}

static void
update (SgEditorPage *self)
{
  SgPosition position = *sg_position_editor_get_position (self->draft);
  gboolean playable = sg_position_editor_is_playable (self->draft);
  SgMove best;
  gboolean solved = sg_position_editor_get_best (self->draft, &best);
  gboolean prints = solved && self->print_when_solved;
  SgScene scene;

  sg_scene_init (&scene, &position, NULL);
  scene.active = position.mover;
  scene.useful = sg_board_spots ();
  if (solved && !self->hides_best)
    sg_scene_show_move (&scene, best);
  else
    scene.ringed = sg_spots_of (sg_position_editor_get_selected (self->draft));
  sg_board_view_set_scene (self->board, &scene);

  update_tile_choice (self);
  update_notice (self);
  sg_action_set_choice (self->actions, "brush",
                        sg_side_name (sg_position_editor_get_brush (self->draft)));
  sg_action_set_choice (self->actions, "mover", sg_side_name (position.mover));
  gtk_check_button_set_active (self->leave_room, position.rules == SG_RULES_STANDARD);
  sg_action_set_enabled (self->actions, "best", playable);
  sg_action_set_enabled (self->actions, "print", playable);

  self->print_when_solved &= sg_position_editor_is_thinking (self->draft);
  if (prints)
    sg_print_position (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &position, best);
}

static void
on_activated (SgEditorPage *self, guint spot)
{
  if (!sg_position_editor_tap (self->draft, spot))
    show_notice (self,
                 _("A stone can stand only on a square, on its own start or on its own finish."),
                    TRUE);
}

static void
on_leave_room (SgEditorPage *self)
{
  sg_position_editor_set_rules (self->draft, gtk_check_button_get_active (self->leave_room)
                                                 ? SG_RULES_STANDARD
                                                 : SG_RULES_PRINTED);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SgEditorPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!sg_position_editor_paste (self->draft, text != NULL ? text : "", &error))
    show_notice (self, error->message, TRUE);
}

static void
on_choice (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SgPositionEditor *draft = SG_EDITOR_PAGE (data)->draft;
  const char *name = g_action_get_name (G_ACTION (action));
  const char *value = g_variant_get_string (parameter, NULL);

  if (g_str_equal (name, "lay"))
    sg_position_editor_lay (draft, sg_tile_from_name (value));
  else if (g_str_equal (name, "brush"))
    sg_position_editor_set_brush (draft, sg_side_from_name (value));
  else
    sg_position_editor_set_mover (draft, sg_side_from_name (value));
}

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SgEditorPage *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  g_autofree char *text = sg_position_to_string (sg_position_editor_get_position (self->draft));

  if (g_str_equal (name, "left") || g_str_equal (name, "right"))
    sg_position_editor_rotate (self->draft, g_str_equal (name, "right") ? 1 : -1);
  else if (g_str_equal (name, "face-down"))
    sg_position_editor_lay (self->draft, SG_NO_TILE);
  else if (g_str_equal (name, "start-over"))
    sg_position_editor_start_over (self->draft);
  else if (g_str_equal (name, "paste"))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (data), NULL, on_pasted,
                                   g_object_ref (self));
  else if (g_str_equal (name, "copy"))
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
      show_notice (self, _("Position copied"), FALSE);
    }
  else
    {
      self->print_when_solved = self->hides_best = g_str_equal (name, "print");
      sg_position_editor_ask_best (self->draft);
    }
}

static void
add_choices (SgEditorPage *self)
{
  for (int tile = 0; tile < SG_N_TILES; tile++)
    {
      const char letter[] = { sg_tile_letter (tile), '\0' };

      gtk_grid_attach (self->palette,
                       sg_picture_button_new ("edit.lay", letter, sg_tile_icon_new (tile), NULL),
                       tile % PALETTE_COLUMNS, tile / PALETTE_COLUMNS, 1, 1);
    }
  SG_FOREACH_SIDE (side)
    {
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *stones =
          g_strdup_printf (_("Put down stones: %s"), sg_colour_label ((SgColour) side));
      /* Translators: %s is a colour. Attach no suffix to it. */
      g_autofree char *moves =
          g_strdup_printf (_("To move: %s"), sg_colour_label ((SgColour) side));

      gtk_box_append (self->brushes,
                      sg_picture_button_new ("edit.brush", sg_side_name (side),
                                             sg_stone_icon_new ((SgColour) side), stones));
      gtk_box_append (self->movers,
                      sg_picture_button_new ("edit.mover", sg_side_name (side),
                                             sg_stone_icon_new ((SgColour) side), moves));
    }
}

static gboolean
sg_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_EDITOR_PAGE (widget)->board));
}

static void
sg_editor_page_class_init (SgEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_editor_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-editor-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, tile_heading);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, palette);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, brushes);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, movers);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, leave_room);
  gtk_widget_class_bind_template_child (widget_class, SgEditorPage, notice);
}

static void
sg_editor_page_init (SgEditorPage *self)
{
  static const GActionEntry entries[] = {
    { "lay", on_choice, "s", "''" },
    { "brush", on_choice, "s", "''" },
    { "mover", on_choice, "s", "''" },
    { "left", on_command },
    { "right", on_command },
    { "face-down", on_command },
    { "copy", on_command },
    { "paste", on_command },
    { "start-over", on_command },
    { "best", on_command },
    { "print", on_command },
  };
  static const SgKey keys[] = { { "r", "right" },          { "<Shift>r", "left" },
                                { "Delete", "face-down" }, { "h", "best" },
                                { "<Control>c", "copy" },  { "<Control>v", "paste" },
                                { "<Control>p", "print" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      sg_widget_add_actions (GTK_WIDGET (self), "edit", entries, G_N_ELEMENTS (entries));
  sg_widget_add_keys (GTK_WIDGET (self), self->actions, keys, G_N_ELEMENTS (keys));
  sg_signal_follow (self->board, "activated", on_activated, self);
  sg_signal_follow (self->leave_room, "toggled", on_leave_room, self);
  add_choices (self);
}

GtkWidget *
sg_editor_page_new (SgSession *session)
{
  SgEditorPage *self = g_object_new (SG_TYPE_EDITOR_PAGE, NULL);

  self->draft = session->draft;
  sg_board_view_follow_settings (self->board, session->settings, TRUE);
  sg_signal_follow (self->draft, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
