"""The tutorial, the two languages and the help, in the real window."""

import contextlib
import os
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from urllib.parse import unquote, urlparse

import tap
from accessible import roles_of, texts_of
from driver import WindowTest
from home import Home
from positions import TWO_STONES
from programs import SOURCE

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

    def test_first_launch(self):
        """From the first screen to free play, by the gestures that the words ask for."""
        app = self.open_in("tr")
        app.button("Learn to Play")
        words = self.read_window(app)
        app.press("Learn to Play")
        sees_part(app, "first-game/run", "text")
        words |= self.read_window(app)
        self.assertIn("Göster", words)
        self.assertLessEqual(sum(len(text.split()) for text in words), 15, words)

        app.drag(app.spot("s1"), app.spot("b1"))
        sees_part(app, "first-game/run", "praise")
        sees_part(app, "first-game/lay", "text")
        app.drag(app.sees("Değiştirme taşı"), app.spot("14"))
        sees_part(app, "first-game/lay", "then")
        app.drag(app.spot("b1"), app.spot("c2"))
        sees_part(app, "first-game/turn", "text")
        app.tap("10")
        app.drag(app.spot("c2"), app.spot("d4"))
        sees_part(app, "first-game/stone-first", "text")
        app.drag(app.spot("s5"), app.spot("c1"))
        app.sees("Sıra sende!")
        app.sees("Kare d4, mavi taş")
        app.press("Home")
        app.button("İlk Oyun, bitti, 4 yıldızın 4 tanesi")
        app.button("Buradasın: Salyangoz, 3 yıldızın 0 tanesi")
        app.await_focus("Oyuna Devam Et")

    def read_window(self, app):
        """The different texts that are written on the page and above it."""
        nodes = app.root.descendants()
        labels = [node for node, role in zip(nodes, roles_of(nodes)) if role == "label"]
        return {text for text in texts_of(labels, "Name") if re.search(r"\w", text)}

    def test_each_kind_of_goal(self):
        """The model's tests play all of the steps, in each language."""
        app = self.open_in("tr", page="'lesson'", step="'paths/bends'")
        with doing(app, "paths/bends"):
            app.tap("a2")
        app.quit()

        app = self.open_in("tr", page="'learn'")
        app.click(app.find("Kapalı Yollar, .*", "list item"))
        with doing(app, "closed/occupied"):
            app.drag(app.spot("b1"), app.spot("c2"))
        app.press("All Lessons")
        app.click(app.find("Oyuna Hazırlık, .*", "list item"))
        with doing(app, "setting-up/players"):
            app.click(app.find("2 oyuncu", "button"))
        with doing(app, "setting-up/first"):
            app.press("Mavi başlar")
        app.press("All Lessons")
        app.sees("Oyuna Hazırlık, 4 yıldızın 2 tanesi")

    def test_switch_keeps_the_half_made_move(self):
        home = Home(page="'lesson'", step="'setting-up/tiles'", both_languages="true")
        app = self.launch(home=home, LC_ALL="C", LANGUAGE="")
        app.tap("16")
        app.press("Türkçe")
        app.speak("tr")
        app.sees("Sekizgen 16, açık")
        app.sees("Nokta s3, mavinin başlangıcı, mavi taş")
        app.keys("m")
        app.sees("değiştirme taşı denir")
        app.sees("is called the swap tile")
        app.quit()

        once = self.launch("--language", "en", home=home)
        once.sees("Getting Ready")
        once.quit()
        self.assertIn("language='tr'", home.settings.read_text("utf-8"))

    def test_refusal_offers_its_lesson(self):
        app = self.launch("--position", TWO_STONES)
        app.tap("s1", "w1")
        app.press("Learn This Rule")
        app.sees("Closed Ways")
        app.press("Show Me")
        app.sees("Now you try!")
        app.button("Show Again")
        app.sees("Square a1, blue stone")
        app.tap("12", "a2", "a2")
        app.await_focus("Back to the Game")
        app.keys("Return")
        app.sees("Blue’s turn")

    def test_path(self):
        first = ", ".join(f"'{step}'" for step in STEPS if step.startswith("first-game/"))
        app = self.launch(home=Home(finished_steps=f"[{first}]", beaten_rungs="[1]"))
        app.sees("You have 5 stars")
        app.press("Next: Long Paths")
        with doing(app, "paths/long"):
            app.drag(app.spot("s1"), app.spot("c2"))
        app.press("Home")
        app.sees("You have 6 stars")
        app.click(app.button("Snail, done, 1 of 3 stars"))
        app.press("Play Without Dots")
        app.press("Show Dots")
        app.wait_for(lambda: "Show Dots" not in app.names(), "the dots")

        app.show("welcome")
        [(_, before, *_)] = app.locate(app.button("Chick, 0 of 3 stars"))
        app.drag(app.button("Chick, 0 of 3 stars"), app.button("Snail, done, 1 of 3 stars"))
        self.assertLess(app.locate(app.button("Chick, 0 of 3 stars"))[0][1], before)

        app.show("roster")
        app.press("Edit")
        app.press("Player 1")
        app.act(app.button("Reset Progress…"))
        app.act(app.find("(_?Reset ?)+", "button"))
        app.await_no_alert()
        app.show("welcome")
        app.sees("You have 0 stars")

    def test_help_follows_the_language(self):
        asked = Path(os.environ["XDG_RUNTIME_DIR"], "yelp")
        asked.write_text("")
        app = self.launch("--language", "tr")
        app.sees("Oynamayı Öğren")
        app.keys("F1")
        app.wait_for(asked.read_text, "Yelp")
        app.activate("", "language", "en")
        app.sees("Learn to Play")
        app.keys("F1")
        app.wait_for(lambda: asked.read_text().count("\n") == 2, "Yelp again")
        folders = [Path(unquote(urlparse(uri).path)) for uri in asked.read_text().splitlines()]
        for folder, title in zip(folders, ["Nasıl Oynanır", "How to Play"]):
            page = ElementTree.parse(folder / "rules.page")
            self.assertEqual(page.find("{*}title").text, title)
            self.assertTrue((folder / page.find(".//{*}media").get("src")).is_file())

    def test_help_without_yelp(self):
        app = self.launch(PATH="/nonexistent")
        app.keys("F1")
        app.sees("Install Yelp, the program that shows it.")


tap.main()
