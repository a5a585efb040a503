/* A class list's preview says what will happen, and then just that does. */
#include "activities/classes/sg-enrolment-words.h"
#include "sg-test-class.h"

#define HEAD "No;Adı Soyadı\n"
#define THIRD \
  "3-A\n" HEAD "11;Ali Bir\n12;Can İki\n13;Naz Üç\n3-B\n" HEAD "21;Ece Dört\n22;Oya Beş\n"
#define CLUB "Satranç Kulübü\nNo;Adı Soyadı;Sınıfı\n11;Ali Bir;3-A\n21;Ece Dört;3-B\n"

static SgSession *
launch_with_third_year (const char *home)
{
  SgSession *session = launch (home);

  g_assert_cmpuint (enrol (session, THIRD), ==, 5);
  return session;
}

static void
assert_preview (SgEnrolment *enrolment, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sg_enrolment_count_items (enrolment); i++)
    {
      const SgEnrolmentItem *item = sg_enrolment_get_item (enrolment, i);
      g_autofree char *fate = sg_enrolment_item_dup_fate (item);

      if (*fate != '\0')
        g_string_append_printf (text, "%s: %s\n", item->name, fate);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
confirm (SgSession *session)
{
  sg_classes_confirm_list (sg_get_shown (session));
}

static void
assert_classes (SgSession *session, const char *expected)
{
  g_auto (GStrv) classes = sg_roster_list_classes (sg_session_get_roster (session));
  g_autofree char *all = g_strjoinv (",", classes);

  g_assert_cmpstr (all, ==, expected);
}

static void
test_next_year (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  SgId ali = find_player (session, ALI);
  SgEnrolment *enrolment =
      paste_list (session, "4-A\n" HEAD "011;ALİ BİR\n12;can iki\n14;Su Altı\n");

  assert_preview (enrolment, "Ali Bir: Moves: 3-A → 4-A\nCan İki: Moves: 3-A → 4-A\n"
                             "Su Altı: New in 4-A\nNaz Üç: Stays in 3-A\n");
  sg_enrolment_keep_unlisted (enrolment, FALSE);
  g_assert_cmpuint (sg_enrolment_count (enrolment, SG_FATE_BINNED), ==, 1);
  confirm (session);
  assert_classes (session, "3-B,4-A");
  assert_class (session, "4-A", "Ali Bir,Can İki,Su Altı,");
  g_assert_cmpint (find_player (session, ALI), ==, ali);
  sg_restore_players (session);
  assert_class (session, "3-A", "Naz Üç,");

  /* Without numbers, the names are enough where most of a class has them. */
  enrolment = paste_list (session, "4-B\nEce Dört\nOya Beş\n");
  assert_preview (enrolment, "Ece Dört: Moves: 3-B → 4-B\nOya Beş: Moves: 3-B → 4-B\n");
}

static void
test_one_pupil_moves (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);

  assert_preview (paste_list (session, "3-b\n" HEAD "21;Ece Dört\n13;Naz Üç\n"),
                  "Ece Dört: Already in 3-B\nNaz Üç: Moves: 3-A → 3-B\nOya Beş: Stays in 3-B\n");
  confirm (session);
  sg_roster_remove_class (sg_session_get_roster (session), "3-A");
  assert_class (session, NULL, ",Ece Dört,Naz Üç,Oya Beş,");
}

static void
test_namesakes (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  SgEnrolment *enrolment = paste_list (session, "3-B\nEce Dört\nOya Beş\nAli Bir\n");

  g_assert_cmpint (sg_enrolment_get_item (enrolment, 3)->fate, ==, SG_FATE_NEW);
  sg_enrolment_identify (enrolment, 3, find_player (session, ALI));
  sg_enrolment_identify (enrolment, 1, 0);
  assert_preview (enrolment, "Ece Dört: New in 3-B\nOya Beş: Already in 3-B\n"
                             "Ali Bir: Moves: 3-A → 3-B\nEce Dört: Stays in 3-B\n");
}

static SgId
get_namesake (SgEnrolment *enrolment, guint index, const char *number)
{
  const GPtrArray *namesakes = sg_enrolment_get_item (enrolment, index)->entry.namesakes;

  for (guint i = 0; i < namesakes->len; i++)
    if (g_str_equal (sg_player_info_get_fields (namesakes->pdata[i])->number, number))
      return sg_player_info_get_id (namesakes->pdata[i]);
  g_assert_not_reached ();
}

static void
assert_doubt (SgEnrolment *enrolment, const char *expected)
{
  g_autofree char *doubt = sg_enrolment_dup_doubt (enrolment);

  g_assert_cmpstr (doubt, ==, expected);
}

static void
test_which_namesake (const char *home)
{
  static const char *const numbers[] = { "11", "25", "14" };
  const char *which = "More than one pupil is called Ali Bir. Tap the name to say which.";
  g_autoptr (SgSession) session = launch_with_third_year (home);
  g_autoptr (GArray) members = NULL;
  SgEnrolment *enrolment;
  SgId chosen = 0;

  enrol (session, "3-B\n" HEAD "25;Ali Bir\n");
  assert_doubt (paste_list (session, "3-A\nAli Bir\nCan İki\n"), NULL);
  assert_doubt (paste_list (session, "4-A\nAli Bir\nCan İki\n"), NULL);
  enrol (session, "3-A\n" HEAD "14;Ali Bir\n");
  assert_doubt (paste_list (session, "3-A\nAli Bir\nCan İki\n"), which);
  assert_doubt (paste_list (session, "4-A\nAli Bir\nCan İki\n"), which);
  assert_doubt (paste_list (session, CLUB), NULL);

  enrolment = paste_list (session, "Satranç Kulübü\nAli Bir\nEce Dört\n");
  assert_doubt (enrolment, which);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      chosen = get_namesake (enrolment, 1, numbers[i]);
      sg_enrolment_identify (enrolment, 1, chosen);
      g_assert_cmpstr (sg_enrolment_get_item (enrolment, 1)->number, ==, numbers[i]);
      assert_doubt (enrolment, NULL);
    }
  confirm (session);
  members = sg_roster_list_ids (sg_session_get_roster (session), "Satranç Kulübü", TRUE);
  g_assert_cmpuint (members->len, ==, 2);
  g_assert_true (g_array_index (members, SgId, 0) == chosen
                 || g_array_index (members, SgId, 1) == chosen);

  /* Choosing one who was taken for another row gives that row the other. */
  enrolment = paste_list (session, "3-A\nAli Bir\nAli Bir\nCan İki\n");
  for (guint row = 1; row <= 2; row++)
    {
      sg_enrolment_identify (enrolment, row, chosen);
      g_assert_cmpstr (sg_enrolment_get_item (enrolment, row)->number, ==, "14");
      g_assert_cmpstr (sg_enrolment_get_item (enrolment, 3 - row)->number, ==, "11");
    }
}

static void
test_letters_tell_classes_apart (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  enrol (session, "Sınıf;Ad\n6/C;Ali\n6/Ç;Can\n10/I;Ece\n6-c;Su\n");
  enrol (session, "Sınıf;Ad\n10/İ;Naz\n");
  assert_classes (session, "6/C,6/Ç,10/I,10/İ");
}

static void
test_corrections (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgEnrolment *enrolment = paste_list (session, THIRD);

  sg_enrolment_keep (enrolment, 3, FALSE);
  sg_enrolment_rename_class (enrolment, 1, "Mavi");
  sg_enrolment_edit (enrolment, 2, "Alican Bir", "mavi");
  confirm (session);
  assert_class (session, "3-A", "Naz Üç,");
  assert_class (session, "Mavi", "Alican Bir,Ece Dört,Oya Beş,");
  /* The list still knows the pupil whose name was corrected. */
  g_assert_cmpuint (enrol (session, THIRD), ==, 1);
}

static void
test_club (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  SgEnrolment *enrolment = paste_list (session, CLUB "31;Su Altı;3-C\n");

  assert_preview (enrolment, "Ali Bir: Joins, and stays in 3-A\nEce Dört: Joins, and stays in 3-B\n"
                             "Su Altı: New in Satranç Kulübü\n");
  confirm (session);
  relaunch (&session, home);
  assert_class (session, "Satranç Kulübü", "Ali Bir,Ece Dört,Su Altı,");
  assert_class (session, "3-A", "Ali Bir,Can İki,Naz Üç,");

  /* A member's class may come later, or change. */
  g_assert_cmpuint (enrol (session, "3-C\n" HEAD "31;Su Altı\n11;Ali Bir\n"), ==, 0);
  sg_roster_set_class (sg_session_get_roster (session), "Satranç Kulübü");
  sg_rename_class (session, "Şah");
  assert_class (session, "Şah", "Ali Bir,Ece Dört,Su Altı,");
  assert_class (session, "3-C", "Ali Bir,Su Altı,");

  enrolment = paste_list (session, "Ali Bir\nEce Dört\n");
  sg_enrolment_keep_unlisted (enrolment, FALSE);
  assert_preview (enrolment,
                  "Ali Bir: Already in Şah\nEce Dört: Already in Şah\nSu Altı: Leaves the club\n");
  confirm (session);
  assert_class (session, "Şah", "Ali Bir,Ece Dört,");
  sg_remove_class (session);
  assert_classes (session, "3-A,3-B,3-C");
  assert_class (session, NULL, ",Ali Bir,Can İki,Ece Dört,Naz Üç,Oya Beş,Su Altı,");
}

static void
test_club_without_a_title (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  SgEnrolment *enrolment = paste_list (session, "Ali Bir\nCan İki\nEce Dört\n");

  g_assert_cmpuint (sg_enrolment_count (enrolment, SG_FATE_JOINS), ==, 3);
  sg_enrolment_set_club (enrolment, 0, FALSE);
  g_assert_cmpuint (sg_enrolment_count (enrolment, SG_FATE_MOVES), ==, 3);
}

static void
test_club_and_classes_in_one_list (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  g_assert_cmpuint (
      enrol (session, "Satranç Kulübü\n" HEAD "11;Ali Bir\n21;Ece Dört\n" THIRD "12;Can İki\n"), ==,
      5);
  assert_class (session, "Satranç Kulübü", "Ali Bir,Ece Dört,");
  assert_class (session, "3-B", "Ece Dört,Oya Beş,");
}

static void
test_club_travels (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  g_autofree char *folder = g_build_filename (home, "other", NULL);
  g_autoptr (SgSession) other = launch (folder);
  g_autoptr (GFile) file = sg_file_new_in (home, "club.sekizgen-backup");

  enrol (session, CLUB);
  sg_backups_save (sg_session_get_backups (session), "Satranç Kulübü", file);
  sg_backups_wait (sg_session_get_backups (session));
  sg_backups_open (sg_session_get_backups (other), file);
  sg_backups_wait (sg_session_get_backups (other));
  sg_backups_accept (sg_session_get_backups (other));
  sg_backups_wait (sg_session_get_backups (other));
  assert_class (other, "Satranç Kulübü", "Ali Bir,Ece Dört,");
  assert_class (other, "3-A", "Ali Bir,");
}

static void
test_merging (const char *home)
{
  g_autoptr (SgSession) session = launch_with_third_year (home);
  g_autofree char *other = sg_roster_find_class (sg_session_get_roster (session), "3/b", "3-A");

  g_assert_cmpstr (other, ==, "3-B");
  sg_rename_class (session, "3/a");
  assert_classes (session, "3-B,3/a");
  sg_rename_class (session, "3/b");
  assert_classes (session, "3-B");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/enrolment/next-year", test_next_year);
  sg_test_add_with_folder ("/enrolment/one-pupil-moves", test_one_pupil_moves);
  sg_test_add_with_folder ("/enrolment/namesakes", test_namesakes);
  sg_test_add_with_folder ("/enrolment/which-namesake", test_which_namesake);
  sg_test_add_with_folder ("/enrolment/letters", test_letters_tell_classes_apart);
  sg_test_add_with_folder ("/enrolment/corrections", test_corrections);
  sg_test_add_with_folder ("/enrolment/club", test_club);
  sg_test_add_with_folder ("/enrolment/club-without-a-title", test_club_without_a_title);
  sg_test_add_with_folder ("/enrolment/club-and-classes", test_club_and_classes_in_one_list);
  sg_test_add_with_folder ("/enrolment/club-travels", test_club_travels);
  sg_test_add_with_folder ("/enrolment/merging", test_merging);
  return g_test_run ();
}
