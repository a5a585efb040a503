/* Changing the player, and the players. */
#include "activities/players/sg-player-changes.h"

#include "formats/sg-names.h"
#include "player/sg-clubs.h"
#include "store/sg-bin.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

void
sg_choose_player (SgSession *session, SgId id)
{
  SgNavigator *navigator = sg_session_get_navigator (session);
  gboolean is_other = id != sg_player_get_id (sg_session_get_player (session));
  const SgActivityKind *left;
  gboolean goes_on;

  if (sg_roster_find (sg_session_get_roster (session), id) == NULL)
    return;
  sg_open (session, "players", NULL);
  left = sg_navigator_get_waiting (navigator) != NULL
             ? sg_activity_get_kind (sg_navigator_get_waiting (navigator))
             : sg_navigator_get_back (navigator);
  goes_on = is_other ? (left->flags & SG_ACTIVITY_HANDED_OVER) != 0
                     : !g_str_equal (left->name, "teaching");
  if (is_other)
    sg_session_set_player (session, id);
  else
    sg_session_speak_to_player (session);
  if (goes_on && (left->flags & SG_ACTIVITY_LOCKED) != 0
      && !sg_lock_is_open (sg_session_get_lock (session)))
    {
      /* A half-made exercise asks for the PIN, and whoever has none stays at home. */
      sg_open (session, "welcome", NULL);
      sg_open (session, left->name, NULL);
    }
  else if (!goes_on || !sg_open (session, left->name, NULL))
    sg_open (session, "welcome", NULL);
}

void
sg_put_player (SgSession *session, const SgPlayerFields *fields)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (infos, sg_player_info_new (fields));
  sg_notice_dismiss (sg_session_get_notice (session));
  sg_roster_put (sg_session_get_roster (session), infos, NULL);
}

void
sg_bring_player_home (SgSession *session, SgId id)
{
  sg_session_set_player (session, id);
  sg_open (session, "welcome", NULL);
}

void
sg_welcome_player (SgSession *session, const SgPlayerFields *fields)
{
  g_autoptr (GPtrArray) family = NULL;

  sg_put_player (session, fields);
  family = sg_roster_list (sg_session_get_roster (session), "");
  sg_bring_player_home (session, sg_player_info_get_id (family->pdata[family->len - 1]));
}

void
sg_give_player_language (SgSession *session, SgId id, const char *code)
{
  SgId present = sg_player_get_id (sg_session_get_player (session));

  sg_session_set_player_language (session, id != 0 ? id : present, code);
  if (id == 0 || id == present)
    sg_session_speak_to_player (session);
}

typedef struct
{
  SgPlayerInfo *info;
  /* Interned. */
  const char *language;
  gboolean takes_board;
} Entrant;

static void
entrant_free (gpointer entrant)
{
  g_object_unref (((Entrant *) entrant)->info);
  g_free (entrant);
}

static void
enter_player (SgSession *session, gpointer data)
{
  const Entrant *entrant = data;
  const SgPlayerFields *fields = sg_player_info_get_fields (entrant->info);

  if (entrant->takes_board)
    sg_welcome_player (session, fields);
  else
    sg_put_player (session, fields);
  if (entrant->language != NULL)
    sg_give_player_language (session, fields->id, entrant->language);
}

void
sg_enter_player (SgSession *session, const SgPlayerFields *fields, const char *language,
                 gboolean takes_board)
{
  Entrant entrant = { sg_player_info_new (fields), g_intern_string (language), takes_board };

  sg_session_run_locked (session, enter_player, g_memdup2 (&entrant, sizeof entrant), entrant_free);
}

static void
run_for_player (SgSession *session, SgSessionFunc func, SgId id)
{
  sg_session_run_locked (session, func, g_memdup2 (&id, sizeof id), g_free);
}

static void
reset_player (SgSession *session, gpointer id)
{
  sg_bin_take_progress (sg_session_get_store (session), *(SgId *) id);
}

void
sg_reset_player (SgSession *session, SgId id)
{
  run_for_player (session, reset_player, id);
}

static void
rename_class (SgSession *session, gpointer name)
{
  SgRoster *roster = sg_session_get_roster (session);
  g_autofree char *old = g_strdup (sg_roster_get_class (roster));
  g_autofree char *tidy = sg_name_tidy (name);
  g_autofree char *other = tidy != NULL ? sg_roster_find_class (roster, tidy, old) : NULL;
  const char *target = other != NULL ? other : tidy;
  g_autoptr (GPtrArray) pupils = sg_roster_list (roster, old);
  g_autoptr (GPtrArray) moved = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree SgId *ids = g_new (SgId, pupils->len);
  gboolean is_club = sg_roster_is_club (roster, other != NULL ? other : old);

  if (tidy == NULL || *old == '\0' || g_str_equal (target, old))
    return;
  for (guint i = 0; i < pupils->len; i++)
    {
      SgPlayerFields fields = *sg_player_info_get_fields (pupils->pdata[i]);

      ids[i] = fields.id;
      if (is_club && !g_str_equal (fields.class_name, old))
        continue;
      fields.class_name = target;
      g_ptr_array_add (moved, sg_player_info_new (&fields));
    }
  sg_notice_dismiss (sg_session_get_notice (session));
  if (is_club)
    sg_clubs_set_members (sg_session_get_store (session), target, ids, pupils->len, TRUE);
  sg_roster_put (roster, moved, NULL);
  if (sg_roster_is_club (roster, old))
    sg_clubs_set_members (sg_session_get_store (session), old, ids, pupils->len, FALSE);
  sg_roster_set_class (roster, target);
}

void
sg_rename_class (SgSession *session, const char *name)
{
  sg_session_run_locked (session, rename_class, g_strdup (name), g_free);
}

static void
leave_club (SgSession *session, gpointer id)
{
  sg_clubs_set_members (sg_session_get_store (session),
                        sg_roster_get_class (sg_session_get_roster (session)), id, 1, FALSE);
}

void
sg_leave_club (SgSession *session, SgId id)
{
  run_for_player (session, leave_club, id);
}

static void
undo_removal (gpointer session, guint number)
{
  sg_restore_players (session);
}

static void
offer_undo (SgSession *session, const char *name)
{
  /* Translators: %s is the name of a player or a class. */
  g_autofree char *text = g_strdup_printf (_("%s moved to the bin"), name);

  sg_notice_offer (sg_session_get_notice (session), text, _("Undo"), undo_removal, session, 0);
}

static void
remove_player (SgSession *session, gpointer data)
{
  SgId id = *(SgId *) data;
  SgPlayerInfo *info = sg_roster_find (sg_session_get_roster (session), id);
  g_autofree char *name = info != NULL ? sg_player_info_dup_label (info) : NULL;

  if (info == NULL)
    return;
  sg_roster_remove (sg_session_get_roster (session), id);
  offer_undo (session, name);
}

void
sg_remove_player (SgSession *session, SgId id)
{
  run_for_player (session, remove_player, id);
}

static void
remove_class (SgSession *session, gpointer unused)
{
  g_autofree char *name = g_strdup (sg_roster_get_class (sg_session_get_roster (session)));
  g_autoptr (GArray) own = sg_roster_list_ids (sg_session_get_roster (session), name, FALSE);

  if (*name == '\0')
    return;
  sg_roster_remove_class (sg_session_get_roster (session), name);
  sg_take_string (&name, sg_excerpt (name));
  if (own->len > 0)
    offer_undo (session, name);
}

void
sg_remove_class (SgSession *session)
{
  sg_session_run_locked (session, remove_class, NULL, NULL);
}

static void
restore_players (SgSession *session, gpointer unused)
{
  sg_notice_dismiss (sg_session_get_notice (session));
  sg_roster_restore (sg_session_get_roster (session));
}

void
sg_restore_players (SgSession *session)
{
  sg_session_run_locked (session, restore_players, NULL, NULL);
}
