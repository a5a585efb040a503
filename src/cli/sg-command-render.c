/* The command that draws a position. */
#include "cli/sg-cli.h"
#include "paint/sg-export.h"
#include "util/sg-file.h"

enum
{
  SMALLEST = 64,
  USUAL_SIZE = 960,
  LARGEST = 8192
};

static gboolean
read_look (const char *name, SgLook *look)
{
  static const char *const names[SG_N_LOOKS] = { "light", "dark", "high-contrast", "paper" };

  for (*look = SG_LOOK_LIGHT; *look < SG_N_LOOKS; (*look)++)
    if (name == NULL || g_str_equal (name, names[*look]))
      return TRUE;
  /* Translators: --look, light, dark, high-contrast and paper stay as they are. */
  sg_cli_misused (_("--look must be light, dark, high-contrast or paper."));
  return FALSE;
}

/* Shows the move as the window would: its route, or why it is refused. */
static gboolean
add_move (SgScene *scene, const char *text, GError **error)
{
  SgMove move;

  if (!sg_move_parse (text, &move, error))
    return FALSE;
  sg_scene_show_verdict (scene, move);
  return TRUE;
}

SgExit
sg_command_render (const SgCommand *command, GStrv *args)
{
  g_autofree char *output = NULL;
  g_autofree char *size_text = NULL;
  g_autofree char *look_name = NULL;
  g_autofree char *move = NULL;
  gboolean coordinates = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_("The file to write, ending in .png, .svg or .pdf"), N_("FILE") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("The picture’s width and height"), "N" },
    { "look", 0, 0, G_OPTION_ARG_STRING, &look_name, N_("The board’s colours"),
      "light|dark|high-contrast|paper" },
    { "move", 0, 0, G_OPTION_ARG_STRING, &move, N_("Show a move’s route, or why it is refused"),
      N_("MOVE") },
    { "coordinates", 0, 0, G_OPTION_ARG_NONE, &coordinates,
      N_("Name the octagons, squares and points"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GFile) file = NULL;
  guint64 size = USUAL_SIZE;
  SgPosition position;
  SgScene scene;
  SgLook look;

  if (!sg_cli_parse (command, args, options)
      || !sg_cli_read_number ("--size", size_text, SMALLEST, LARGEST, &size)
      || !read_look (look_name, &look))
    return SG_EXIT_USAGE;
  if (output == NULL || sg_format_from_filename (output) == SG_FORMAT_UNKNOWN)
    return sg_cli_misused (_("--output must name a file that ends in .png, .svg or .pdf."));
  if (!sg_cli_read_position ((*args)[0], &position))
    return SG_EXIT_REFUSED;

  sg_scene_init (&scene, &position, NULL);
  scene.coordinates = coordinates;
  if (move != NULL && !add_move (&scene, move, &error))
    return sg_cli_refuse ("bad-move", error->message);

  picture = sg_export_scene (&scene, look, sg_format_from_filename (output), (int) size, &error);
  file = sg_file_new_local (output);
  if (picture == NULL
      || !sg_file_replace (file, g_bytes_get_data (picture, NULL), g_bytes_get_size (picture),
                           &error))
    return sg_cli_refuse ("bad-file", error->message);
  return SG_EXIT_DONE;
}
