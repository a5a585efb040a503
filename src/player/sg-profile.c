/* A player's name, picture and class. */
#include "player/sg-profile.h"

#include <string.h>

#include "player/sg-names.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

struct _SgProfile
{
  GObject parent_instance;

  SgProfileFields fields;
  GStringChunk *texts;
  char *sort_key;
};

G_DEFINE_FINAL_TYPE (SgProfile, sg_profile, G_TYPE_OBJECT)

/* Their numbers are stored. */
static const char *const pictures[SG_N_PICTURES][2] = {
  { "player-sun", N_("Sun") },
  { "player-rocket", N_("Rocket") },
  { "player-flower", N_("Flower") },
  { "player-boat", N_("Boat") },
  { "player-apple", N_("Apple") },
  { "player-moon", N_("Moon") },
  { "player-kite", N_("Kite") },
  { "player-ball", N_("Ball") },
  { "player-tree", N_("Tree") },
  { "player-balloon", N_("Balloon") },
  { "player-strawberry", N_("Strawberry") },
  { "player-rainbow", N_("Rainbow") },
};

static void
sg_profile_finalize (GObject *object)
{
  g_string_chunk_free (SG_PROFILE (object)->texts);
  g_free (SG_PROFILE (object)->sort_key);
  G_OBJECT_CLASS (sg_profile_parent_class)->finalize (object);
}

static void
sg_profile_class_init (SgProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_profile_finalize;
}

static void
sg_profile_init (SgProfile *self)
{
  self->texts = g_string_chunk_new (SG_LONGEST_NAME);
}

static const char *
keep (SgProfile *self, const char *text)
{
  g_autofree char *line = sg_text_tidy (text != NULL ? text : "");

  return line != NULL ? g_string_chunk_insert (self->texts, line) : "";
}

SgProfile *
sg_profile_new (const SgProfileFields *fields)
{
  SgProfile *self = g_object_new (SG_TYPE_PROFILE, NULL);

  self->fields = (SgProfileFields){ fields->id,
                                    keep (self, fields->name),
                                    fields->picture % SG_N_PICTURES,
                                    keep (self, fields->class_name),
                                    keep (self, fields->number),
                                    keep (self, fields->listed),
                                    fields->ordinal };
  self->sort_key =
      sg_name_make_sort_key (*self->fields.class_name != '\0' ? self->fields.name : "");
  return self;
}

const SgProfileFields *
sg_profile_get_fields (SgProfile *self)
{
  return &self->fields;
}

SgId
sg_profile_get_id (SgProfile *self)
{
  return self->fields.id;
}

const char *
sg_profile_get_art (SgProfile *self)
{
  return sg_picture_get_art (self->fields.picture);
}

char *
sg_profile_dup_name (SgProfile *self)
{
  if (*self->fields.name != '\0')
    return g_strdup (self->fields.name);
  /* Translators: a player who has no name yet. */
  return g_strdup_printf (_("Player %u"), self->fields.ordinal);
}

char *
sg_profile_dup_label (SgProfile *self)
{
  g_autofree char *name = sg_profile_dup_name (self);

  return sg_excerpt (name);
}

int
sg_profile_compare (gconstpointer a, gconstpointer b)
{
  const SgProfile *first = *(SgProfile *const *) a;
  const SgProfile *second = *(SgProfile *const *) b;
  int order = strcmp (first->sort_key, second->sort_key);

  return order != 0 ? order : (int) first->fields.ordinal - (int) second->fields.ordinal;
}

const char *
sg_picture_get_art (guint picture)
{
  return pictures[picture][0];
}

const char *
sg_picture_get_label (guint picture)
{
  return _(pictures[picture][1]);
}
