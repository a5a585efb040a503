"""The tutorial, the two languages and the help, in the real window."""

import contextlib
import xml.etree.ElementTree as ElementTree

import tap
from driver import WindowTest
from home import Home
from positions import TWO_STONES
from programs import BUILD, SOURCE

STEPS = {
    f"{lesson.get('id')}/{step.get('id')}": step
    for path in SOURCE.glob("data/lessons/*.lesson")
    for lesson in [ElementTree.parse(path).getroot()]
    for step in lesson.iter("step")
}


def sees_part(app, step, part):
    app.sees(app._(" ".join(STEPS[step].find(part).text.split())))


@contextlib.contextmanager
def doing(app, step, then="Next"):
    """The body is the input that takes a step from its instruction to its praise."""
    sees_part(app, step, "text")
    yield
    sees_part(app, step, "praise")
    app.press(then)


class Learn(WindowTest):
    def open_in(self, language, **settings):
        home = Home(window_width=760, window_height=560, **settings)
        app = self.launch("--language", language, home=home)
        app.speak(language)
        return app

    def walk(self, language, blue_starts):
        """Meets each kind of goal. The model's tests play all of the steps."""
        app = self.open_in(language)
        app.press("Learn to Play")
        app.press("Start the First Lesson")
        with doing(app, "board/stones"):
            app.tap("s1")
        app.quit()

        app = self.open_in(language, page="'lesson'", step="'hand-on/rival'")
        with doing(app, "hand-on/rival"):
            app.tap("b4")
        with doing(app, "hand-on/stone-first"):
            app.tap("b1", "c2")
            app.press("Move")
        with doing(app, "hand-on/exchange"):
            app.tap("16", "16", "16", "s1", "c1")
            app.press("Move")
            app.find(r"\w+ b4, (red stone|kırmızı taş).*")
            app.tap("14", "14", "c1", "b1")
            app.press("Move")
        with doing(app, "paths/two-tiles"):
            app.tap("b3")
        app.quit()

        app = self.open_in(language, page="'lesson'", step="'setting-up/first'")
        with doing(app, "setting-up/first"):
            app.press(blue_starts)
        with doing(app, "setting-up/alone", then="Play a Practice Game"):
            app.tap("17", "17", "s5", "d1")
            app.press("Move")
        app.sees(
            app._("A practice game against the computer, with two stones each. You play blue.")
        )
        app.press("All Lessons")
        app.find(f"(2\\D+{len(STEPS)}|{len(STEPS)}\\D+2)\\D+")

    def test_walk_in_english(self):
        self.walk("en", "Blue starts")

    def test_walk_in_turkish(self):
        self.walk("tr", "Mavi başlar")

    def test_switch_keeps_the_half_made_move(self):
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

    def test_refusal_offers_its_lesson(self):
        app = self.launch("--position", TWO_STONES)
        app.tap("s1", "w1")
        app.press("Learn This Rule")
        app.sees("No Way Back")
        app.press("Show Me")
        app.sees("Back to the Game")
        self.assertEqual(app.focused(), "Show Me")
        app.press("Back to the Game")
        app.sees("Blue’s turn")
        app.tap("c1", "c1")
        app.sees("Square c1, blue stone")

    def test_reset_progress(self):
        app = self.launch(home=Home(page="'learn'", finished_steps="['board/stones']"))
        app.sees("Lesson 1, The Board and the Goal, 1 of 4 steps done")
        app.act(app.button("Reset Progress…"))
        app.act(app.find("(_?Reset ?)+", "button"))
        app.sees("Lesson 1, The Board and the Goal, 0 of 4 steps done")

    def test_help_without_yelp(self):
        app = self.launch("--language", "tr")
        app.sees("Oynamayı Öğren")
        app.keys("F1")
        app.sees("Hiçbir taş kapalı sekizgenden geçemez.")
        names = app.names()
        for page in set(SOURCE.glob("help/C/*.page")) - {SOURCE / "help/C/index.page"}:
            built = ElementTree.parse(BUILD / "help/tr" / page.name)
            self.assertIn(built.find("{*}title").text, names)


tap.main()
