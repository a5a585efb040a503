"""The commands that use the store: players, games, backup and restore."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from programs import CLI, SOURCE, cli, run_cli

SAMPLES = SOURCE / "tests/samples"


class Store(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.stick = self.folder / "stick"

    def home(self, name, sample=None):
        """The environment of a new home, which may begin as one that a release wrote."""
        home = self.folder / name
        keyfile = home / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        if sample:
            shutil.copytree(SAMPLES / sample / "sekizgen", home / "sekizgen")
            shutil.copy(SAMPLES / sample / "settings.ini", keyfile)
        folders = {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        return {**folders, "GSETTINGS_BACKEND": "keyfile"}

    def school(self):
        return self.home("school", "homes-roster-1/school")

    def refused(self, cause, *args, **home):
        done = run_cli(*args, **home)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done)
        self.assertRegex(done.stderr, f"\\Abad-file: .*{cause}.*\n\\Z")
        return done.stderr

    def shown(self, home):
        return cli("players", **home), cli("games", **home)

    def test_empty_home(self):
        self.assertEqual(self.shown(self.home("empty")), ("\t\tPlayer 1\t0\t0\t0", ""))

    def test_players(self):
        lines = cli("players", **self.school()).split("\n")
        self.assertEqual(len(lines), 9)
        # Three steps, two puzzles, three exercises and the Snail.
        self.assertEqual(lines[2], "5/A\t11\tAli Bir\t9\t4\t3")
        self.assertEqual(lines[8], "5/B\t23\tŞule Beş\t0\t0\t0")

    def test_games(self):
        home = self.school()
        output = self.folder / "new/games"
        games = [line.split("\t") for line in cli("games", "--output", output, **home).split("\n")]
        self.assertEqual(
            games[0], ["6", "2026-12-31T11:32:52Z", "playing", "3", "Can İki", "Işıl Üç"]
        )
        self.assertEqual([game[1] for game in games], sorted((g[1] for g in games), reverse=True))
        self.assertEqual(len(list(output.iterdir())), 12)
        for number, _, status, *_ in games:
            replayed = cli("replay", output / f"game-{number}.sekizgen")
            self.assertEqual(replayed.split("\n")[1], status)
        self.assertIn("south: blue Can İki\n", (output / "game-6.sekizgen").read_text("utf-8"))
        own = Path(home["XDG_DATA_HOME"], "sekizgen")
        self.refused("its own data", "games", "--output", own, **home)

    def test_backup_shows_the_same_in_an_empty_home(self):
        for number, sample in enumerate(["homes-roster-1/lone-child", "homes-roster-1/school"]):
            old, new = self.home(f"old{number}", sample), self.home(f"new{number}")
            self.assertEqual(cli("backup", "--output", self.stick, **old), "")
            self.assertRegex(
                cli("restore", self.stick, **new),
                f"\\Aplayers\t{(1, 9)[number]}\ngames\t{(6, 12)[number]}\nattempts\t[1-9]\\d*\\Z",
            )
            self.assertEqual(cli("restore", self.stick, **new), "players\t0\ngames\t0\nattempts\t0")
            self.assertEqual(self.shown(new), self.shown(old))

    def test_one_class(self):
        school, laptop = self.school(), self.home("laptop")
        cli("backup", "--output", self.stick, "--class", "5/B", **school)
        self.assertNotIn(b"Ali Bir", self.stick.read_bytes())
        cli("restore", self.stick, **laptop)
        pupils = cli("players", **school).split("\n")[-3:]
        self.assertEqual(cli("players", **laptop).split("\n")[1:], pupils)
        self.refused("5/A, 5/B", "backup", "--output", self.stick, "--class", "6/C", **school)

    def test_refusals_change_nothing(self):
        home = self.school()
        cli("backup", "--output", self.stick, **home)
        store = Path(home["XDG_DATA_HOME"], "sekizgen/sekizgen.db")
        before = store.read_bytes()
        self.stick.write_bytes(self.stick.read_bytes().replace(b"Ali Bir", b"Ali Bin"))
        self.refused("damaged", "restore", self.stick, **home)
        self.refused("not a Sekizgen backup", "restore", SAMPLES / "format-1.sekizgen", **home)
        self.refused("absent", "restore", self.folder / "absent", **home)
        os.truncate(self.stick, 257 * 2**20)
        self.refused("256 MiB", "restore", self.stick, **home)
        self.refused("its own data", "backup", "--output", store, **home)
        self.assertEqual(run_cli("backup", **home).returncode, 2)
        self.assertEqual(store.read_bytes(), before)

    def test_damaged_store_names_its_copy(self):
        home = self.school()
        before = self.shown(home)
        cli("backup", "--output", self.stick, "--class", "5/B", **home)
        Path(home["XDG_DATA_HOME"], "sekizgen/sekizgen.db").write_text("rubbish")
        # Another backup may hold less.
        self.assertIn("damaged", run_cli("restore", self.stick, **home).stderr)
        self.refused("damaged", "games", **home)
        copy = self.refused("damaged", "players", **home).split("sekizgen-cli restore ")[1]
        cli("restore", copy.strip(), **home)
        self.assertEqual(cli("players", **home), before[0])
        self.assertEqual(len(cli("games", **home).split("\n")), len(before[1].split("\n")))

    def test_damaged_file_is_reported(self):
        done = run_cli("players", **self.home("home", "homes-roster-1/stray-line"))
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, "\\A.*imported/players/2/progress.ini: .*damaged.*\n\\Z")

    def test_settings_that_are_seen_later_count_once(self):
        early, usual = (self.home(name, "homes-roster-1/lone-child") for name in "ab")
        cli("players", **{**early, "GSETTINGS_BACKEND": "memory"})
        self.assertEqual(self.shown(early), self.shown(usual))

    def test_several_at_once_migrate_once(self):
        env = {**os.environ, **self.school(), "LANGUAGE": "en"}
        runs = [
            subprocess.Popen([CLI, "games"], env=env, stdout=subprocess.PIPE) for _ in range(4)
        ]
        self.assertEqual([run.communicate()[0].count(b"\n") for run in runs], [12] * 4)


tap.main()
