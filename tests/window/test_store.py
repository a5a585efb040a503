"""Backups, the bin, a damaged store, and a home from an earlier release, in the real window."""

import tap
from accessible import texts_of
from driver import CHOOSER, EMPTY_BIN, WindowTest
from home import Home

SUFFIX = ".sekizgen-backup"
EMPTY = ["\t\tPlayer 1\t0\t0\t0"], []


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


class Store(WindowTest):
    def test_a_class_is_carried(self):
        school = self.launch(home=Home().copy_sample("school"), **CHOOSER)
        school.show("backups")
        everything = back_up(school, "Back Up Everything…", "all")
        # The notice goes with the page.
        school.show("teaching")
        school.show("backups")
        school.choose(school.find("Class", "combo box"), "End")
        one_class = back_up(school, "Back Up One Class…", "class")
        school.quit()

        app = self.launch(everything, **CHOOSER)
        app.sees("“all” adds:")
        app.answer("Cancel")
        app.show("backups")
        self.assertNotIn("Back Up One Class…", app.names())
        self.assertEqual(list_all(app.home), EMPTY)

        open_backup(app, one_class)
        app.sees("“class” adds:\n\n3 players\n3 games\n")
        restore(app)
        app.button("Back Up One Class…")
        self.assertEqual(set(app.home.query("SELECT class FROM players")), {"", "5/B"})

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
        self.assertEqual(list_all(app.home), EMPTY)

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
        app.sees("You have 11 stars")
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
        for home, stars in (earlier, 10), (later, 11):
            home.cli("backup", "--output", home.path / "backup")
            app.home.cli("restore", home.path / "backup")
            app.sees(f"You have {stars} stars")
        app.show("games")
        app.sees("Dedemle ilk oyun")

    def test_a_released_home_is_shown(self):
        app = self.launch(home=Home().copy_sample("lone-child"))
        app.sees("Square d1, green stone")
        app.show("welcome")
        app.sees("You have 11 stars")
        app.find("Next: .*", "button")
        app.show("games")
        app.wait_for(lambda: app.names().count("Rename Game") == 6, "every game")
        app.activate("/window/1", "take-up", 6)
        app.sees("Işık wins!")


tap.main()
