"""The tutorial, the two languages and the help, in the real window."""

import re
import xml.etree.ElementTree as ElementTree

import tap
from driver import Home, WindowTest
from programs import BUILD, FACE_DOWN, SOURCE

LESSONS = [
    ElementTree.parse(path).getroot() for path in sorted(SOURCE.glob("data/lessons/*.lesson"))
]
CHOICES = {
    "south-colour=green": {"en": "South: Green", "tr": "Güney: Yeşil"},
    "stones=2": {"en": "2 stones", "tr": "2 taş"},
    "stones=3": {"en": "3 stones, recommended", "tr": "3 taş, önerilen"},
    "stones=5": {"en": "5 stones, recommended", "tr": "5 taş, önerilen"},
    "first=south": {"en": "Blue starts", "tr": "Mavi başlar"},
    "players=3": {"en": "3 players", "tr": "3 oyuncu"},
}
# Where the paths of the steps that ask for a prediction end.
ENDS = {"two-tiles": "b3", "no-stopping": "9", "bridges": "b4", "bends": "c3"}


def text_of(app, element):
    return app._(" ".join(element.text.split()))


def try_unaided(app, solution, play):
    """Lays and turns the tile, and taps the stone and its end, as far as the solution has them."""
    if solution == "pass":
        return app.press("Pass")
    if "@" not in solution:
        return app.tap(solution)
    face, place, *stops = re.split("[@:-]", solution)
    app.tap(*[place] * (1 + int(face[1])), *stops)
    if play or not stops:
        app.press("Move")


def try_with_marks(app, solution):
    """Goes stone first, and tries the ways one after another until the step is done."""
    for way in range(8):
        app.tap(*re.split("[:-]", solution)[1:])
        app.keys(*"a" * way, "m")
        if app.is_enabled("Next"):
            return
        app.press("Try Again")


def solve(app, step, language):
    for goal in step:
        solution = goal.get("solution")
        if goal.tag == "tap":
            app.tap(*goal.get("spots").split(",")[: int(goal.get("count", 1))])
        elif goal.tag == "predict":
            app.tap(ENDS[step.get("id")])
        elif goal.tag == "choice":
            choice = goal.get("accept", "").partition(" ")[0]
            if choice in CHOICES:
                app.press(CHOICES[choice][language])
            else:
                app.tap("s2" if choice else "s5")
        elif goal.tag == "move" and "marks" in step.get("help") and solution != "pass":
            try_with_marks(app, solution)
        elif goal.tag in ("move", "refusal"):
            try_unaided(app, solution, play=goal.tag == "move")


class Learn(WindowTest):
    def whole_tutorial(self, language):
        app = self.launch("--language", language, home=Home(window_width=760, window_height=560))
        app.speak(language)
        app.press("Learn to Play")
        app.press("Start the First Lesson")
        steps = [step for lesson in LESSONS for step in lesson.iter("step")]
        for step in steps:
            app.sees(text_of(app, step.find("text")))
            solve(app, step, language)
            app.sees(text_of(app, step.find("praise")))
            app.press("Play a Practice Game" if step is steps[-1] else "Next")
        app.sees(
            app._("A practice game against the computer, with two stones each. You play blue.")
        )
        app.press("All Lessons")
        app.find(f"{len(steps)}\\D+{len(steps)}\\D+")

    def test_english_tutorial(self):
        self.whole_tutorial("en")

    def test_turkish_tutorial(self):
        self.whole_tutorial("tr")

    def test_other_switch_keeps_the_half_made_move(self):
        home = Home(page="'lesson'", step="'first-move/lay'")
        app = self.launch(home=home, LC_ALL="C", LANGUAGE="")
        app.tap("16")
        app.press("Türkçe")
        app.speak("tr")
        app.sees("Sekizgen 16, açık")
        app.sees("Nokta n3, mavinin bitişi, boş")
        app.press("Both")
        app.sees("A move begins by putting the swap tile")
        app.press("Move")
        app.sees("Bir hamle işte bu kadar!")
        app.sees("That is a whole move!")
        app.quit()

        once = self.launch("--language", "en", home=home)
        once.sees("Lesson 2 · step 1")
        once.quit()
        self.launch(home=home).sees("Ders 2 · adım 1")

    def test_other_refusal_offers_its_lesson(self):
        app = self.launch("--position", f"{FACE_DOWN} E s1,s5/-/n1,n5/- s standard")
        app.tap("s1", "w1")
        app.press("Learn This Rule")
        app.sees("No Way Back")
        app.press("Show Me")
        app.press("Back to the Game")
        app.sees("Blue’s turn")
        app.tap("c1", "c1")
        app.sees("Square c1, blue stone")

    def test_other_reset_progress(self):
        app = self.launch(home=Home(page="'learn'", finished_steps="['board/stones']"))
        app.sees("Lesson 1, The Board and the Goal, 1 of 4 steps done")
        app.act(app.button("Reset Progress…"))
        app.act(app.find("(_?Reset ?)+", "button"))
        app.sees("Lesson 1, The Board and the Goal, 0 of 4 steps done")

    def test_other_help_without_yelp(self):
        app = self.launch("--language", "tr")
        app.sees("Oynamayı Öğren")
        app.keys("F1")
        app.sees("Hiçbir taş kapalı sekizgenden geçemez.")
        names = app.names()
        for page in set(SOURCE.glob("help/C/*.page")) - {SOURCE / "help/C/index.page"}:
            built = ElementTree.parse(BUILD / "help/tr" / page.name)
            self.assertIn(built.find("{*}title").text, names)


tap.main()
