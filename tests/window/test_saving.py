"""Games are never lost: kills, second launches, and files good and bad."""

import os

import tap
from driver import CHOOSER, WindowTest
from home import Home
from programs import MIDDLE, OPENING, SOURCE, cli
from waiting import PATIENCE

SAMPLE = SOURCE / "tests/samples/format-1.sekizgen"


class Saving(WindowTest):
    def check_sample_is_open(self, home):
        home.await_saved("IŞIK <b>&")
        saved = home.write("saved.sekizgen", home.saved())
        self.assertEqual(cli("replay", saved), cli("replay", SAMPLE))

    def test_kill_and_resume(self):
        app = self.launch("--position", OPENING, home=Home(show_coordinates="true"))
        app.tap("s1", "b1", "b1", "n1", "c4", "c4")
        app.sees("Square c4, red stone")
        app.click(app.sees("Blue laid the tile on octagon 16"))
        app.sees("Square c4, empty")
        app.home.await_saved("cursor: 1")
        app.kill()

        again = self.launch(home=app.home)
        again.sees("Square b1, blue stone")
        again.press("Back to the Game")
        again.sees("Square c4, red stone")

    def test_second_launch_keeps_the_unfinished_game(self):
        app = self.launch(SAMPLE)
        app.sees("IŞIK <b>&")
        self.assertEqual(app.launch_again("--position", MIDDLE).returncode, 0)
        app.sees("Square b2, blue stone")
        app.press("Home")
        app.pick("Main Menu", 1)
        app.move_focus("Tab", "(?s)IŞIK <b>& · \\w+\n.*")
        app.keys("Return")
        app.sees("Square c4, red stone")
        self.check_sample_is_open(app.home)

    def test_bad_input_leaves_the_game(self):
        app = self.launch(SAMPLE)
        app.sees("IŞIK <b>&")
        done = app.launch_again("--position", "x")
        self.assertEqual((done.returncode, done.stderr[:13]), (1, "bad-position:"))
        self.assertEqual(app.launch_again("--language", "xx").returncode, 2)
        app.launch_again(app.home.write("<i>&.sekizgen", SAMPLE.read_text("utf-8")[:-20]))
        app.sees("Could Not Open “<i>&.sekizgen”")
        app.sees("cut short")
        # The keys belong to the dialog, and make no move behind it.
        app.await_alert()
        app.keys("l", "Escape")
        app.wait_for(lambda: not any("cut short" in name for name in app.names()), "it to close")
        self.assertNotIn("Legal Moves", app.names())
        os.mkfifo(app.home.path / "pipe")
        app.launch_again(app.home.path / "pipe")
        app.sees("pipe” is not a regular file")
        self.check_sample_is_open(app.home)

    def test_going_back_and_forth_quickly(self):
        app = self.launch(SAMPLE, home=Home(animations=True))
        app.sees("IŞIK <b>&")
        app.launch_again(
            app.home.write("b.sekizgen", SAMPLE.read_text("utf-8").replace("IŞIK", "B"))
        )
        app.sees("B <b>&")
        for name in ["IŞIK", "B"] * 2:
            app.press("Go Back")
            app.sees(f"{name} <b>&")
        app.quit()
        self.assertEqual(len(app.home.query("SELECT number FROM games")), 2)

    def test_closing_the_window_ends_the_program(self):
        app = self.launch("--position", MIDDLE)
        app.keys("ctrl+w")
        self.assertEqual(app.process.wait(PATIENCE), 0)

    def test_damaged_autosave(self):
        home = Home()
        home.write("data/sekizgen/current.sekizgen", "rubbish")
        self.launch(home=home).sees("Could Not Read a File")
        self.assertEqual((home.data / "current.sekizgen").read_text(), "rubbish")

    def test_save_as_and_open(self):
        app = self.launch("--position", MIDDLE, **CHOOSER)
        target = app.home.path / "25.12 a&b.sekizgen"
        target.write_text("old")
        app.sees("Blue’s turn")
        app.keys("ctrl+s")
        app.choose_file(target.with_suffix(""), closes=False)
        app.sees("Replace “25.12 a&b.sekizgen”?")
        self.assertEqual(target.read_text(), "old")
        app.answer("Replace")
        app.sees("Saved as “25.12 a&b.sekizgen”")
        self.assertEqual(cli("replay", target), f"{MIDDLE}\nplaying")

        app.tap("c1", "c4", "c4")
        app.keys("ctrl+s")
        app.wait_for(lambda: ":c1-c4" in target.read_text(), "Save to write the same file")

        app.keys("ctrl+o")
        app.choose_file(SAMPLE)
        app.sees("IŞIK <b>&")


tap.main()
