/* The path's stations, and reading them. */
#include "course/sg-journey.h"

#include "course/sg-lesson-validate.h"
#include "sg-lesson-resources.h"
#include "util/sg-i18n.h"
#include "util/sg-object.h"

enum
{
  COLUMN_STAGE,
  COLUMN_KIND,
  COLUMN_ID,
  COLUMN_SIZE,
  N_COLUMNS
};

struct _SgJourney
{
  GObject parent_instance;

  SgCourse *lessons;
  GArray *stations;
};

G_DEFINE_FINAL_TYPE (SgJourney, sg_journey, G_TYPE_OBJECT)

const SgStation sg_again_station = { 0, SG_STATION_AGAIN, "again", SG_STATION_MOST_TASKS };

static void
sg_journey_finalize (GObject *object)
{
  g_array_unref (SG_JOURNEY (object)->stations);
  G_OBJECT_CLASS (sg_journey_parent_class)->finalize (object);
}

static void
sg_journey_class_init (SgJourneyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_journey_finalize;
}

static void
sg_journey_init (SgJourney *self)
{
  self->stations = g_array_new (FALSE, FALSE, sizeof (SgStation));
}

const char *
sg_station_kind_to_name (SgStationKind kind)
{
  static const char *const names[] = { "lesson", "drill", "puzzles", "animal", "again" };

  return names[kind];
}

static gboolean
read_lesson (SgJourney *self, SgStation *station, GError **error)
{
  for (guint i = 0; i < sg_course_get_n_lessons (self->lessons); i++)
    if (g_str_equal (sg_course_get_lesson (self->lessons, i)->id, station->id))
      {
        station->lesson = sg_course_get_lesson (self->lessons, i);
        station->size = station->lesson->steps->len;
        return TRUE;
      }
  return SG_REFUSE_CONTENT (error, "there is no lesson “%s”", station->id);
}

static gboolean
read_size (SgStation *station, const char *text, GError **error)
{
  gboolean is_animal = station->kind == SG_STATION_ANIMAL;
  guint64 most = SG_STATION_MOST_TASKS;
  guint64 size = 0;

  if (is_animal)
    most = SG_MOST_STONES;
  if (!g_ascii_string_to_unsigned (text, 10, is_animal ? SG_FEWEST_STONES : 1, most, &size, error))
    return FALSE;
  station->size = (guint) size;
  while (station->skill < SG_N_SKILLS && station->kind == SG_STATION_DRILL
         && !g_str_has_prefix (station->id, sg_skill_to_name (station->skill)))
    station->skill++;
  return station->skill < SG_N_SKILLS
         || SG_REFUSE_CONTENT (error, "“%s” does not begin with a skill", station->id);
}

/* The stage that the next station belongs to. */
static guint
find_stage (SgJourney *self)
{
  const SgStation *last =
      self->stations->len > 0 ? sg_journey_get_station (self, self->stations->len - 1) : NULL;

  return last != NULL ? last->stage + (last->kind == SG_STATION_ANIMAL) : 1;
}

static gboolean
add_station (SgJourney *self, const char *line, GError **error)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  SgStation station = { find_stage (self) };

  if (g_strv_length (row) != N_COLUMNS)
    return SG_REFUSE_CONTENT (error, "a station has %d fields between tabs", N_COLUMNS);
  if (g_ascii_strtoull (row[COLUMN_STAGE], NULL, 10) != station.stage)
    return SG_REFUSE_CONTENT (error, "this is stage %u, as each ends with its animal",
                              station.stage);
  while (station.kind < SG_STATION_AGAIN
         && !g_str_equal (row[COLUMN_KIND], sg_station_kind_to_name (station.kind)))
    station.kind++;
  if (station.kind == SG_STATION_AGAIN)
    return SG_REFUSE_CONTENT (error, "“%s” is not a kind of station", row[COLUMN_KIND]);
  if (sg_journey_find (self, row[COLUMN_ID]) != NULL)
    return SG_REFUSE_CONTENT (error, "two stations have the id “%s”", row[COLUMN_ID]);
  station.id = g_intern_string (row[COLUMN_ID]);
  if (station.kind == SG_STATION_LESSON ? !read_lesson (self, &station, error)
                                        : !read_size (&station, row[COLUMN_SIZE], error))
    return FALSE;
  g_array_append_val (self->stations, station);
  return TRUE;
}

SgJourney *
sg_journey_parse (const char *tsv, SgCourse *lessons, GError **error)
{
  g_autoptr (SgJourney) self = g_object_new (SG_TYPE_JOURNEY, NULL);
  g_auto (GStrv) lines = g_strsplit (tsv, "\n", -1);

  self->lessons = sg_object_own (self, g_object_ref (lessons));
  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0' && *lines[i] != '#' && !add_station (self, lines[i], error))
      {
        g_prefix_error (error, "line %u: ", i + 1);
        return NULL;
      }
  if (find_stage (self) == SG_N_RUNGS + 1
      && sg_journey_get_station (self, self->stations->len - 1)->stage == SG_N_RUNGS)
    return g_steal_pointer (&self);
  (void) SG_REFUSE_CONTENT (error, "the path must end with animal number %d", SG_N_RUNGS);
  return NULL;
}

SgJourney *
sg_journey_new (SgCourse *lessons)
{
  g_autoptr (GBytes) tsv =
      g_resource_lookup_data (sg_lesson_get_resource (), "/sekizgen/lessons/journey.tsv",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  SgJourney *self = sg_journey_parse (g_bytes_get_data (tsv, NULL), lessons, &error);

  if (self == NULL)
    g_error ("The built-in path is broken: %s", error->message);
  return self;
}

guint
sg_journey_get_n_stations (SgJourney *self)
{
  return self->stations->len;
}

const SgStation *
sg_journey_get_station (SgJourney *self, guint index)
{
  return &g_array_index (self->stations, SgStation, index);
}

const SgStation *
sg_journey_find (SgJourney *self, const char *id)
{
  for (guint i = 0; i < self->stations->len; i++)
    if (g_strcmp0 (sg_journey_get_station (self, i)->id, id) == 0)
      return sg_journey_get_station (self, i);
  return g_strcmp0 (id, sg_again_station.id) == 0 ? &sg_again_station : NULL;
}

const char *
sg_station_get_msgid (const SgStation *self)
{
  if (self->kind == SG_STATION_LESSON)
    return self->lesson->title;
  if (self->kind == SG_STATION_DRILL)
    return sg_skill_get_msgid (self->skill);
  return self->kind == SG_STATION_PUZZLES ? N_("Puzzles")
         : self->kind == SG_STATION_AGAIN ? N_("Try Again")
                                          : NULL;
}

const char *
sg_station_get_title (const SgStation *self)
{
  return self->kind == SG_STATION_ANIMAL ? sg_rung_label (self->stage)
                                         : _(sg_station_get_msgid (self));
}
