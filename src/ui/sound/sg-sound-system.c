/* GStreamer is looked up by name, so that the game builds and runs without it. */
#include "ui/sound/sg-sound-system.h"

#include <gmodule.h>
#include <gtk/gtk.h>

typedef struct
{
  gboolean (*init_check) (int *argc, char ***argv, GError **error);
  gpointer (*make_element) (const char *factory, const char *name);
} GStreamer;

static gboolean started;
static gboolean ready;

static gboolean
find_gstreamer (GStreamer *gstreamer)
{
  GModule *module = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LOCAL);

  return module != NULL
         && g_module_symbol (module, "gst_init_check", (gpointer *) &gstreamer->init_check)
         && g_module_symbol (module, "gst_element_factory_make",
                             (gpointer *) &gstreamer->make_element);
}

/* Returns the name of what is missing, or NULL. Making an element also loads its plugin. */
static const char *
load_gstreamer (void)
{
  static const char *const elements[] = { "playbin",    "giosrc",       "typefind",      "oggdemux",
                                          "vorbisdec",  "audioconvert", "audioresample", "volume",
                                          "scaletempo", "autoaudiosink" };
  GStreamer gstreamer;

  if (!find_gstreamer (&gstreamer) || !gstreamer.init_check (NULL, NULL, NULL))
    return "GStreamer";
  for (guint i = 0; i < G_N_ELEMENTS (elements); i++)
    {
      gpointer element = gstreamer.make_element (elements[i], NULL);

      if (element == NULL)
        return elements[i];
      g_object_unref (g_object_ref_sink (element));
    }
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, (gpointer) load_gstreamer (), NULL);
}

static void
conclude (const char *missing)
{
  ready = missing == NULL;
  if (ready)
    g_debug ("Sound is ready");
  else
    g_debug ("Sound lacks %s", missing);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  conclude (g_task_propagate_pointer (G_TASK (result), NULL));
}

/* A GTK that has not listed its backends yet may still have this one. */
static gboolean
lacks_backend (void)
{
  GIOExtensionPoint *backends = g_io_extension_point_lookup (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);

  return backends != NULL
         && g_io_extension_point_get_extension_by_name (backends, "gstreamer") == NULL;
}

void
sg_sound_system_start (void)
{
  g_autoptr (GTask) task = NULL;

  if (started)
    return;
  started = TRUE;
  if (lacks_backend ())
    {
      conclude ("GTK's media backend");
      return;
    }
  task = g_task_new (NULL, NULL, on_loaded, NULL);
  g_task_run_in_thread (task, load_in_thread);
}

gboolean
sg_sound_system_is_ready (void)
{
  return ready;
}
