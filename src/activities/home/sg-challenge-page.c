/* An animal greets the player, and shows its three stars. */
#include "activities/home/sg-challenge.h"
#include "ui/board/sg-wood.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-animal-stars.h"
#include "ui/panels/sg-animal-view.h"

struct _SgChallengePage
{
  SgPage parent_instance;

  SgAnimalView *animal;
  AdwBin *tasks;
  GtkButton *play;
  GtkWidget *without_dots;

  guint rung;
};

SG_DEFINE_PAGE (SgChallengePage, sg_challenge_page, CHALLENGE_PAGE)

static char *
dup_script (SgChallengePage *self)
{
  return g_strdup_printf (
      _("%s has three stars: for a win, for a win without Hint or Undo, and for a win without dots."),
      sg_rung_label (self->rung));
}

static void
sg_challenge_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("play", sg_challenge_play, NULL),
    SG_ACTION ("play-without-dots", sg_challenge_play_without_dots, NULL),
  };
  SgChallengePage *self = SG_CHALLENGE_PAGE (page);
  guint rung = ((const SgStation *) sg_activity_get_state (sg_page_get_activity (page)))->stage;
  SgAnimalStars won =
      sg_standing_get_stars (sg_player_get_standing (sg_session_get_player (session)), rung);
  gboolean resumes = sg_challenge_find_game (sg_session_get_games (session), rung) != NULL;
  GtkWidget *suggested = !resumes && won == (SG_STAR_WIN | SG_STAR_UNHINTED)
                             ? self->without_dots
                             : GTK_WIDGET (self->play);

  self->rung = rung;
  sg_page_set_title (page, sg_rung_label (rung));
  sg_page_add_actions (page, sg_page_get_activity (page), NULL, actions, G_N_ELEMENTS (actions));
  sg_animal_view_greet (self->animal, rung);
  adw_bin_set_child (self->tasks, sg_animal_stars_new (won));
  gtk_button_set_label (self->play, resumes ? _("Continue Game") : _("Play"));
  gtk_widget_add_css_class (suggested, "go-on");
  gtk_widget_add_css_class (suggested, "suggested-action");
  sg_page_set_first_focus (page, suggested);
  sg_page_announce_property (page, self, "script");
}

static void
sg_challenge_page_class_init (SgChallengePageClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("script", dup_script) };

  SG_PAGE_CLASS (klass)->bind = sg_challenge_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  g_type_ensure (SG_TYPE_WOOD);
  sg_class_set_template (klass, "activities/home/sg-challenge-page.ui");
  SG_BIND_CHILDREN (klass, SgChallengePage, animal, tasks, play, without_dots);
}
