/* Save, Save As and Export Board. */
#include "ui/dialogs/sg-file-dialogs.h"

#include "formats/sg-game-format.h"
#include "paint/sg-export.h"
#include "session/sg-saving.h"
#include "sg-config.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "util/sg-i18n.h"

enum
{
  PICTURE_SIZE = 1600
};

/* What was asked for is written, even if a second launch opens another game meanwhile. */
typedef struct
{
  /* The window holds it. */
  SgSession *session;
  SgGame *game;
  SgScene scene;
  SgArc *ink;
} Subject;

static void
subject_free (gpointer data)
{
  Subject *subject = data;

  g_clear_object (&subject->game);
  g_free (subject->ink);
  g_free (subject);
}

GtkFileFilter *
sg_game_filter_new (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Sekizgen Games"));
  gtk_file_filter_add_mime_type (filter, SG_MIME_TYPE);
  gtk_file_filter_add_suffix (filter, &SG_GAME_FILE_SUFFIX[1]);
  return filter;
}

static void
on_save_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  const Subject *subject = data;

  sg_save_game (subject->session, subject->game, file);
}

/* The file that it was opened from or last saved to, or NULL. */
static GFile *
dup_file (SgGame *game)
{
  return sg_game_get_info (game)->file != NULL ? g_file_new_for_uri (sg_game_get_info (game)->file)
                                               : NULL;
}

static char *
dup_name (GFile *file)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;

  return base != NULL ? g_filename_display_name (base)
                      : g_date_time_format (now, "%Y-%m-%d %H.%M" SG_GAME_FILE_SUFFIX);
}

void
sg_show_save_as (GtkWindow *parent, SgSession *session, SgGame *game)
{
  static const char *const endings[] = { SG_GAME_FILE_SUFFIX, NULL };
  g_autoptr (GtkFileFilter) filter = sg_game_filter_new ();
  g_autoptr (GFile) file = dup_file (game);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *name = dup_name (file);
  Subject *subject = g_new (Subject, 1);

  *subject = (Subject){ session, g_object_ref (game) };
  sg_choose_file (parent, &(SgFileQuestion){ _("Save Game"), filter, name, folder, endings },
                  on_save_chosen, subject, subject_free);
}

void
sg_save_or_ask (GtkWindow *parent, SgSession *session, SgGame *game)
{
  g_autoptr (GFile) file = dup_file (game);

  if (file != NULL)
    sg_save_game (session, game, file);
  else
    sg_show_save_as (parent, session, game);
}

static void
on_picture_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  const Subject *subject = data;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = sg_export_scene (
      &subject->scene, SG_LOOK_LIGHT, sg_format_from_filename (name), PICTURE_SIZE, &error);

  if (picture != NULL)
    sg_save_bytes (subject->session, picture, file, _("Board exported"),
                   _("Could Not Export the Board"));
  else
    sg_show_alert (parent, _("Could Not Export the Board"), error->message);
}

void
sg_show_export (GtkWindow *parent, SgSession *session, const SgScene *scene)
{
  static const char *const endings[] = { ".png", ".svg", ".pdf", NULL };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  Subject *subject = g_new (Subject, 1);

  *subject = (Subject){ session, .scene = *scene };
  subject->scene.ink = subject->ink = g_memdup2 (scene->ink, scene->n_ink * sizeof (SgArc));
  /* What only invites a tap means nothing in a picture. */
  subject->scene.offers = subject->scene.locked = 0;
  subject->scene.turnable = FALSE;
  subject->scene.quiet &= scene->preview != SG_NOWHERE;
  if (scene->preview == SG_NOWHERE)
    subject->scene.selected = 0;

  gtk_file_filter_set_name (filter, "PNG, SVG, PDF");
  for (guint i = 0; endings[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, endings[i] + 1);
  sg_choose_file (parent,
                  &(SgFileQuestion){ _("Export the Board as PNG, SVG or PDF"), filter,
                                     "sekizgen.png", NULL, endings },
                  on_picture_chosen, subject, subject_free);
}
