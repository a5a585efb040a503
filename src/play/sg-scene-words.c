/* A scene's marks in words. */
#include "play/sg-scene-words.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "words/sg-words.h"

static char *
name_laid_tile (const SgScene *self)
{
  SgFace face = self->position.faces[self->preview];
  g_autofree char *joins = sg_words_joins (self->preview, face);

  /* Translators: a tile's letter, an octagon's number, and what its paths join there. */
  return g_strdup_printf (_("Swap tile %c, laid on octagon %d, %s"),
                          sg_tile_letter (sg_face_tile (face)), self->preview + 1, joins);
}

char *
sg_scene_name_spot (const SgScene *self, SgSpot spot)
{
  SG_IN_LANGUAGE (self->language);
  /* Translators: these eight are said of an octagon, a square or a point, after its name. */
  const struct
  {
    SgSpotSet spots;
    const char *word;
  } marks[] = {
    { self->preview != SG_NOWHERE ? sg_spots_of (sg_place_to_spot (self->preview)) : 0,
      N_("just laid") },
    { self->offers, N_("marked") },
    { self->ends, N_("with a dot") },
    { self->selected, N_("chosen") },
    { self->culprits, N_("marked in red") },
    { self->locked, N_("fixed") },
    { self->ringed, N_("ringed") },
    { sg_spots_of (self->arrow), N_("under the arrow") },
  };
  SgPosition seen = sg_scene_get_seen (self);
  g_autofree char *content = spot == SG_SPOT_SWAP_TILE && self->preview != SG_NOWHERE
                                 ? name_laid_tile (self)
                                 : sg_words_spot (&seen, self->colours, spot);
  GString *name = g_string_new (content);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (sg_spots_has (marks[i].spots, spot))
      g_string_append_printf (name, ", %s", _(marks[i].word));
  return g_string_free (name, FALSE);
}

char *
sg_scene_list_pointed (const SgScene *self)
{
  SG_IN_LANGUAGE (self->language);
  g_autoptr (GString) places = g_string_new (NULL);
  g_autofree char *stops = sg_spots_to_string (self->offers & sg_board_stops (), ", ");
  g_autofree char *culprits =
      sg_spots_to_string (self->culprits & ~sg_spots_of (SG_SPOT_SWAP_TILE), ", ");
  GString *text = g_string_new (NULL);

  SG_FOREACH_SPOT (spot, self->offers & sg_board_places ())
    g_string_append_printf (places, "%s%s", places->len > 0 ? ", " : "", sg_spot_name (spot));
  if (*culprits != '\0')
    /* Translators: %s is a list of stops and octagons, such as b2, 14. */
    g_string_append_printf (text, _("Marked in red: %s."), culprits);
  if (*stops != '\0')
    /* Translators: %s is a list of stops, such as b2, c3. */
    g_string_append_printf (g_string_append_c (text, ' '), _("Marked stones: %s."), stops);
  if (places->len > 0)
    /* Translators: %s is a list of numbers. */
    g_string_append_printf (g_string_append_c (text, ' '), _("Marked octagons: %s."), places->str);
  return text->len > 0 ? g_strchug (g_string_free (text, FALSE)) : g_string_free (text, TRUE);
}

char *
sg_scene_describe (const SgScene *self)
{
  SG_IN_LANGUAGE (self->language);
  g_autofree char *position = sg_words_position (&self->position, self->colours);
  g_autofree char *tile = sg_scene_name_spot (self, SG_SPOT_SWAP_TILE);
  g_autofree char *marks = sg_words_highlights (self->ringed, self->arrow);

  return g_strconcat (position, " ", tile, ".", marks != NULL ? " " : NULL, marks, NULL);
}
