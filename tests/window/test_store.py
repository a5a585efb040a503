"""Backups, the bin, a damaged store, and a home from an earlier release, in the real window."""

import tap
from accessible import texts_of
from driver import CHOOSER, EMPTY_BIN, WindowTest
from home import Home

SUFFIX = ".sekizgen-backup"


def list_all(home):
    return home.cli("players").split("\n"), home.cli("games").splitlines()


def back_up(app, button, name):
    """The name gets its ending from the program."""
    app.press(button)
    app.choose_file(app.home.path / name)
    app.sees("Backup saved")
    return app.home.path / (name + SUFFIX)


def open_backup(app, path):
    app.show("backups")
    app.press("Restore…")
    # The alert may take the focus before the window has it back.
    app.choose_file(path, closes=False)


def restore(app):
    app.answer("Restore")
    app.sees("Backup restored")


def look_around(app):
    """What the lone child's start page, lessons and list of games say."""
    app.show("welcome")
    seen = [app.button("Lessons, 7 stars").name, app.find("Next: .*", "button").name]
    app.show("learn")
    app.sees("First Game, done, 4 of 4 stars")
    seen += [name for name in app.names() if " star" in name or "Level" in name]
    app.show("games")
    app.wait_for(lambda: app.names().count("Rename Game") == 6, "every game")
    app.sees("Dedemle ilk oyun")
    return seen + app.names()


class Store(WindowTest):
    def test_a_class_and_then_the_school_are_carried(self):
        school = self.launch(home=Home().copy_sample("school"), **CHOOSER)
        school.show("backups")
        everything = back_up(school, "Back Up Everything…", "all")
        # The notice goes with the page.
        school.show("teaching")
        school.show("backups")
        school.choose(school.find("Class", "combo box"), "End")
        one_class = back_up(school, "Back Up One Class…", "class")
        school.quit()
        players, games = list_all(school.home)

        app = self.launch(**CHOOSER)
        app.show("backups")
        empty = list_all(app.home)
        open_backup(app, one_class)
        app.sees("“class” adds:\n\n3 players\n3 games\n")
        app.answer("Cancel")
        self.assertNotIn("Back Up One Class…", app.names())
        self.assertEqual(list_all(app.home), empty)

        open_backup(app, one_class)
        restore(app)
        app.button("Back Up One Class…")
        pupils = [line for line in players if line.startswith("5/B\t")]
        self.assertEqual(list_all(app.home)[0], empty[0] + pupils)

        open_backup(app, everything)
        app.sees("“all” adds:\n\n6 players\n")
        restore(app)
        app.quit()
        self.assertEqual(list_all(app.home), (players, games))

    def test_a_damaged_backup_is_refused(self):
        home = Home().copy_sample("lone-child")
        backup = home.path / f"cut{SUFFIX}"
        home.cli("backup", "--output", backup)
        backup.write_bytes(backup.read_bytes()[:-1000])

        app = self.launch(**CHOOSER)
        open_backup(app, backup)
        app.sees("Could Not Restore the Backup")
        app.sees("The backup is damaged, or was not copied to its end.")
        app.answer("Close")
        app.await_enabled("Restore…")
        app.quit()
        self.assertEqual(list_all(app.home), (["\t\tPlayer 1\t0\t0\t0"], []))

    def test_bin_by_keyboard(self):
        home = Home(page="'teaching'")
        home.fill_bin()
        app = self.launch(home=home)
        app.move_focus("Tab", "Bin")
        app.keys("Return")
        app.await_focus("Bring Back")
        rows = []
        for _ in range(3):
            rows += texts_of([app.find_focus()], "Description")
            app.keys("Tab")
        self.assertEqual(app.focused(), "Empty the Bin…")
        for row, pattern in zip(sorted(rows), ["^<b>&Gone", "^IŞIK <b>&", "^Uzun Adlı"]):
            self.assertRegex(row, pattern + ".*30 days left$")
        app.keys(*["shift+Tab"] * (3 - rows.index(min(rows))), "Return")
        app.sees("Brought back")
        app.wait_for(lambda: not any("Gone" in name for name in app.names()), "its row to go")
        app.await_focus("Bring Back")

        app.move_focus("Tab", "Empty the Bin…")
        app.keys("Return")
        app.sees("Empty the Bin?")
        app.move_focus("Tab", "(_?Empty ?)+")
        app.keys("Return")
        app.await_no_alert()
        app.sees(EMPTY_BIN)
        app.move_focus("Tab", "Back")
        app.quit()
        self.assertEqual(home.query("SELECT name FROM players ORDER BY name"), ["", "<b>&Gone"])
        self.assertEqual(home.query("SELECT number FROM games"), [])

    def test_a_damaged_store_offers_its_copy(self):
        home = Home().copy_sample("lone-child")
        app = self.launch(home=home)
        app.quit()
        self.assertTrue((home.data / f"copies/1{SUFFIX}").exists())
        before = list_all(home)
        damaged = b"rubbish" * 100 + home.store.read_bytes()[700:]
        home.store.write_bytes(damaged)

        app = self.launch(home=home)
        app.sees("Restore the Automatic Copy?")
        app.sees("brings back:\n\n1 player\n6 games\n")
        restore(app)
        app.button("Lessons, 7 stars")
        app.quit()
        self.assertEqual(list_all(home), before)
        self.assertEqual((home.data / "set-aside/sekizgen.db").read_bytes(), damaged)

    def test_a_restore_from_the_command_line_shows(self):
        earlier, later = (Home().copy_sample("lone-child") for _ in range(2))
        settings = earlier.settings.read_text("utf-8")
        earlier.settings.write_text(settings.replace(", 'paths/long'", ""), "utf-8")
        app = self.launch()
        app.button("Learn to Play")
        self.assertFalse(any("not being saved" in name for name in app.names()))
        # The first may be found by the check after the launch. Only watching finds the second.
        for home, stars in (earlier, 6), (later, 7):
            home.cli("backup", "--output", home.path / "backup")
            app.home.cli("restore", home.path / "backup")
            app.button(f"Lessons, {stars} stars")
        app.press("Games")
        app.sees("Dedemle ilk oyun")

    def test_a_released_home_is_played_in_and_carried(self):
        app = self.launch(home=Home().copy_sample("lone-child"), **CHOOSER)
        app.sees("Square d1, green stone")
        look_around(app)
        app.activate("/window/1", "take-up", 6)
        app.sees("Işık wins!")
        app.activate("/window/1", "take-up", 7)
        app.sees("Square d1, green stone")
        app.activate("/window/1", "end-game")
        app.act(app.button("Green Resigns"))
        app.sees("Next opponent: Snail")
        seen = look_around(app)
        app.show("backups")
        backup = back_up(app, "Back Up Everything…", "child")
        app.quit()
        players, games = list_all(app.home)
        self.assertEqual(players, ["\t\tPlayer 1\t11\t5\t3"])
        self.assertEqual([game.split("\t")[0] for game in games], list("765321"))

        other = self.launch(**CHOOSER)
        open_backup(other, backup)
        other.sees("“child” adds:\n\n1 player\n6 games\n")
        restore(other)
        self.assertEqual(look_around(other), seen)
        other.quit()
        self.assertEqual(list_all(other.home), (players, games))


tap.main()
