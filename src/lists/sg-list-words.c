/* What the words of a class list mean. */
#include "lists/sg-list-words.h"

#include <string.h>

#include "formats/sg-names.h"
#include "util/sg-regex.h"

/* These match folded text. A form asks for "your" name. */
#define PUPIL "(?:ogrenci(?:nin|ler)?|students?|pupils?|child(?:s|ren)?|oyuncu(?:lar)?|players?)"
#define WHOSE "(?:" PUPIL "|ogrencinizin|cocugun(?:uzun)?|(?:whatis)?your(?:childs)?)"
#define NAME "(?:ad|adi(?:niz)?|adlari?|isim|ismi(?:niz)?|isimler|names?)"
#define SURNAME "(?:soyad|soyadi(?:niz)?|soyisim|soyismi(?:niz)?|surname|lastname|familyname)"
#define NUMBER "(?:no|nosu|nu|nr|numara|numarasi|numaraniz|number|id)"
#define SECTION "(?:sube|subesi|subeniz|section)"

/* These match text as it is written. */
#define CLASS_WORD "(?:s[ıiI]n[ıiI]f[ıiI]?|class|grade|year)"
#define SECTION_WORD "[şs]ube(?:s[iİ])?"
#define CLUB_WORD "(?:kul[üu]b[üu]|kul[üu]p|tak[ıI]m[ıI]|kursu|club|team)"
#define LIST_WORDS                                                           \
  "(?:" CLASS_WORD "|öğrenc[iİ]|yoklama|[iİ]s[iİ]m|students?|pupils?) " \
  "(?:l[iİ]stes[iİ]|list|roster|register)"

enum
{
  /* In bytes. */
  LONGEST_HEADING = 80
};

SgHeading
sg_list_read_heading (const char *cell)
{
  static const char *const patterns[SG_HEADING_UNKNOWN] = {
    "^(?:" PUPIL "|" WHOSE "?(?:" NAME "(?:ve|and)?" SURNAME "|" SURNAME NAME
    "|fullname|tamadi?|nameof" PUPIL "))$",
    "^" WHOSE "?(?:" NAME "|(?:first|given|fore)names?)$",
    "^" WHOSE "?(?:middlenames?|ikinciadi?)$",
    "^" WHOSE "?" SURNAME "$",
    "^(?:" WHOSE "(?:okul|school)?|ogr|okul|school|roll)" NUMBER "$",
    "^" NUMBER "$",
    "^(?:#|row|s(?:ira)?" NUMBER "|sn|sira)$",
    "^" WHOSE "?(?:sinif|sinifi(?:niz)?|class|form|homeroom)(?:(?:ve)?" SECTION "|" NAME ")?$",
    "^" WHOSE "?(?:grade|year|group|yeargroup|gradelevel)$",
    "^" SECTION "$",
  };
  g_autofree char *bare = NULL;
  g_autofree char *folded = NULL;
  SgHeading heading = 0;

  if (cell == NULL || g_ascii_isdigit (*cell) || strlen (cell) > LONGEST_HEADING)
    return SG_HEADING_UNKNOWN;
  bare = sg_regex_replace ("(?<=.)\\([^()]*+\\)$", cell, "");
  folded = sg_name_fold (bare);
  while (heading < SG_HEADING_UNKNOWN && !sg_regex_matches (patterns[heading], folded))
    heading++;
  return heading;
}

gboolean
sg_list_is_weak_heading (const char *cell)
{
  g_autofree char *folded = sg_name_fold (cell);

  return sg_regex_matches ("^(?:adi?|ismi|" PUPIL ")$", folded);
}

gboolean
sg_list_is_english_heading (const char *cell)
{
  return sg_regex_matches ("name|student|pupil|child|player", cell);
}

gboolean
sg_list_is_run_together (const char *cell)
{
  return strpbrk (cell, ":0123456789\n") == NULL
         && sg_regex_matches (
             "\\b(?:no|numara(?:s[ıI])?|number|id)\\b.* (?:ad[ıiI]?|[iİ]s[iİ]m|name)\\b", cell);
}

char *
sg_list_trim_title (const char *line)
{
  return g_strstrip (sg_regex_replace (
      "\\b20\\d\\d ?[\\p{Pd}/] ?(?:20)?\\d\\d\\b(?:[^\\d]{0,25}y[ıI]l[ıI])?[ :\\p{Pd}]*+"
      "|[ \\p{Pd}(]*+\\b(?:" LIST_WORDS
      "|devam[ıI]?|continued|(?:sayfa|page) ?\\d[\\d/ ]*+)\\b\\)?",
      line, ""));
}

char *
sg_list_find_class (const char *line)
{
  /* Two groups are a year and its section. */
  static const char *const patterns[] = {
    "(?<!\\d)(\\d{1,2})\\.? ?" CLASS_WORD
    "(?: ?\\([^()]*+\\))? ?[-/,]? ?(\\pL{1,20}) " SECTION_WORD,
    "^" CLASS_WORD "(?: ?/ ?" SECTION_WORD "| ad[ıI]| name)? ?: ?(.{1,30})$",
    "^(?:" CLASS_WORD " )?(\\d{1,2} ?[-/]? ?\\pL)$",
    "(?<![\\pL\\d-])(\\d{1,2} ?[-/]? ?\\pL) (?:" CLASS_WORD "|" SECTION_WORD ")",
    "^" CLASS_WORD "(?: list)?[ :\\p{Pd}]+(\\d{1,2}[-/]?\\pL?)(?![\\pL\\d])",
    "(?:^|/ ?)([^/]+?) ?/ ?(\\pL{1,20}) " SECTION_WORD,
    "^(.{1,60}(?:[ .]" CLASS_WORD "|s[ıI]n[ıI]f[ıI]| " CLUB_WORD "| " SECTION_WORD "| grubu))"
    "(?: " LIST_WORDS "|(?<=[ıIüuiİ]) l[iİ]stes[iİ])?$",
  };
  g_auto (GStrv) parts = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (patterns) && parts == NULL; i++)
    parts = sg_regex_capture (patterns[i], line);
  return parts != NULL ? g_strjoinv ("/", parts + 1) : NULL;
}

static gboolean
is_institution (const char *line)
{
  return sg_regex_matches (
      "okulu|l[iİ]ses[iİ]|\\bkolej|müdürlüğü|val[iİ]l[iİ]ğ[iİ]|kaymakaml[ıI]ğ[ıI]|bakanl[ıI]ğ[ıI]"
      "|\\b(?:school|academy|college)\\b|^t\\. ?c\\.?$",
      line);
}

char *
sg_list_guess_class (const char *line)
{
  g_autofree char *title = sg_list_trim_title (line);
  char *found = sg_list_find_class (title);
  g_auto (GStrv) parts =
      sg_regex_capture ("(?<![\\pL\\d/.-])(\\d{1,2} ?[-/] ?\\pL|\\d{1,2}\\pL)(?![\\pL\\d])", title);

  if (found != NULL || parts != NULL)
    return found != NULL ? found : g_strdup (parts[1]);
  return *title != '\0' && sg_regex_matches (LIST_WORDS, line) && !is_institution (title)
             ? g_strdup (title + strspn (title, ":- "))
             : NULL;
}

gboolean
sg_list_is_club (const char *class_name)
{
  return sg_regex_matches ("\\b" CLUB_WORD "\\b", class_name);
}

gboolean
sg_list_is_footnote (const char *cell)
{
  g_autofree char *folded = sg_name_fold (cell);

  return sg_regex_matches ("^[\\d\\s./,:_=*\\p{Pd}]+$|^```|(?-i)^[A-Z]++\\d[A-Z\\d]{5,}$", cell)
         || sg_regex_matches ("^(?:genel|grand|sub)?(?:toplam|total)(?:\\d|$|" PUPIL ")|"
                              "^(?:sayfa|page|tarih|date)\\d|^\\d+" PUPIL "$|"
                              "(?:sayisi|mevcudu)(?:\\d|$)",
                              folded);
}

gboolean
sg_list_is_post (const char *cell)
{
  g_autofree char *folded = sg_name_fold (cell);

  return sg_regex_matches (
      "^(?:(?:sinif|sube|rehber|danisman|okul|class|head)*"
      "(?:ogretmeni?|teacher|mudur(?:u|yardimcisi)?)|principal|imza|signature)$",
      folded);
}

gboolean
sg_list_is_remark (const char *cell)
{
  return strchr (cell, ':') != NULL || sg_list_is_footnote (cell) || sg_list_is_post (cell)
         || is_institution (cell)
         || sg_regex_matches (LIST_WORDS "|l[iİ]stes[iİ]|öğret[iİ]m y[ıI]l[ıI]|"
                                         "^(?:" CLASS_WORD "|okul) (?:öğretmen|teacher|müdür)",
                              cell);
}

gboolean
sg_list_is_noted_name (const char *cell)
{
  g_auto (GStrv) parts = sg_regex_capture ("^([^:]+?) ?:", cell);

  return parts != NULL && sg_list_may_be_name (parts[1])
         && !sg_regex_matches ("\\b(?:note?|tar[iİ]h[iİ]?|date|" CLASS_WORD "|" SECTION_WORD
                               "|okul|teacher)\\b",
                               parts[1]);
}

gboolean
sg_list_is_detail (const char *cell)
{
  return sg_regex_matches ("\\w@\\w|^[\\d\\W]+$|"
                           "^(?:k[ıiI]z|erkek|kad[ıiI]n|girl|boy|male|female|[kefm])$",
                           cell);
}

gboolean
sg_list_may_be_name (const char *cell)
{
  g_autofree char *class_name = NULL;

  if (cell == NULL || !sg_regex_matches ("\\pL", cell) || sg_list_is_detail (cell)
      || sg_list_is_remark (cell))
    return FALSE;
  class_name = sg_list_find_class (cell);
  return class_name == NULL;
}

gboolean
sg_list_is_labelled (const GPtrArray *cells)
{
  guint first = 0;

  while (cells->pdata[first] == NULL)
    first++;
  return !sg_list_is_detail (cells->pdata[first]) && sg_list_is_remark (cells->pdata[first]);
}
