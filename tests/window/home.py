"""A user's folders and environment, made so that nothing of the machine's own shows through."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from programs import BUILD, SOURCE, cli
from waiting import PATIENCE, wait_for

APP_ID = re.search(r'SG_APP_ID "(.*)"', (BUILD / "sg-config.h").read_text())[1]
GTK_VERSION = next(
    tuple(map(int, each["version"].split(".")))
    for each in json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    if each["name"] == "gtk4"
)
NO_GL = {"GDK_DISABLE": "gl"} if GTK_VERSION >= (4, 16) else {"GDK_DEBUG": "gl-disable"}
LATEST_NOTE = "SELECT value FROM notes WHERE key = ? ORDER BY changed DESC LIMIT 1"
# Patterns for fontconfig. The second is for the characters that the first lacks.
FONTS = "Cantarell", ":fullname=DejaVu Sans"
# Cantarell has no italic, so it is slanted, as on any desktop.
FONT_CONFIGURATION = """<fontconfig>
  <dir>{folder}/fonts</dir>
  <cachedir>{folder}/cache</cachedir>
  <match target="font">
    <test name="slant" target="pattern" compare="not_eq"><const>roman</const></test>
    <edit name="matrix">
      <times>
        <name>matrix</name>
        <matrix><double>1</double><double>0.2</double><double>0</double><double>1</double></matrix>
      </times>
    </edit>
  </match>
</fontconfig>
"""
GTK_SETTINGS = """[Settings]
gtk-enable-animations={animations:d}
gtk-cursor-blink=0
gtk-font-name=Cantarell 11
gtk-icon-theme-name=Adwaita
gtk-decoration-layout=menu:minimize,maximize,close
# A right click anywhere on an alert would open a menu that can minimize the program.
gtk-titlebar-right-click=none
gtk-print-backends=file
gtk-xft-dpi=98304
gtk-xft-antialias=1
gtk-xft-hinting=1
gtk-xft-hintstyle=hintslight
gtk-xft-rgba=none
"""


@cache
def font_configuration():
    """A file for fontconfig with only FONTS, and none of the system's rules."""
    folder = Path(tempfile.mkdtemp(dir=os.environ["XDG_RUNTIME_DIR"]))
    (folder / "fonts").mkdir()
    for font in FONTS:
        files = subprocess.check_output(["fc-list", "--format=%{file}\n", font], text=True)
        assert files, f"the font {font} is not installed"
        for name, file in {Path(file).name: file for file in files.splitlines()}.items():
            (folder / "fonts" / name).symlink_to(file)
    (folder / "fonts.conf").write_text(FONT_CONFIGURATION.format(folder=folder))
    return folder / "fonts.conf"


class Home:
    """Several launches can share one. Keywords are the program's settings."""

    def __init__(self, animations=False, **settings):
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name)
        self.data = self.path / "data/sekizgen"
        self.store = self.data / "sekizgen.db"
        self.pupils = []
        settings = {"sound": "false", **settings}
        keys = "".join(f"{key.replace('_', '-')}={value}\n" for key, value in settings.items())
        self.settings = self.write(
            "config/glib-2.0/settings/keyfile", f"[{APP_ID.replace('.', '/')}]\n{keys}"
        )
        self.write("config/gtk-4.0/settings.ini", GTK_SETTINGS.format(animations=animations))

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def environment(self, **more):
        return {
            **os.environ,
            "XDG_CONFIG_HOME": str(self.path / "config"),
            "XDG_DATA_HOME": str(self.path / "data"),
            "FONTCONFIG_FILE": str(font_configuration()),
            "LANGUAGE": "en",
            # Freed memory is spoiled, so that a late use crashes even inside a library.
            "G_SLICE": "always-malloc",
            "MALLOC_PERTURB_": "165",
            "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
            "G_DEBUG": "fatal-warnings",
            **NO_GL,
            # GTK and fontconfig keep memory until exit; the other suites check for leaks.
            "ASAN_OPTIONS": "detect_leaks=0",
            **more,
        }

    def cli(self, *args):
        """The output of a command that must succeed, on this home's store."""
        return cli(*args, **self.environment())

    # Before the first launch, which takes in an earlier release's files and settings

    def copy_sample(self, name):
        """Takes the data and the settings of a home that a release wrote."""
        sample = SOURCE / "tests/samples/homes-roster-1" / name
        shutil.copytree(sample / "sekizgen", self.data)
        self.settings.write_text((sample / "settings.ini").read_text("utf-8") + "sound=false\n")
        return self

    def keep(self, number, source, suffix="sekizgen"):
        """Gives the first player a copy of a game."""
        return self.write(f"data/sekizgen/game-{number}.{suffix}", source.read_text("utf-8"))

    def enrol(self, *names, class_name="5/A", removed=False):
        """Adds pupils to a class."""
        keys = f"class={class_name}\nremoved={str(removed).lower()}\n"
        self.pupils += [f"name={name}\n{keys}" for name in names]
        groups = (f"[player {id}]\n{pupil}" for id, pupil in enumerate(self.pupils, 2))
        self.write("data/sekizgen/players/roster.ini", "".join(groups))

    def fill_bin(self):
        """Puts a game and two pupils of different classes in the bin."""
        self.keep(99, SOURCE / "tests/samples/format-1.sekizgen", "deleted")
        self.enrol("Uzun Adlı Silinmiş Öğrencinin Soyadı", removed=True)
        self.enrol("<b>&Gone", class_name="4/B Akıl ve Zekâ Oyunları Kulübü", removed=True)

    # The store, which is written a moment after a change

    def query(self, sql, *values):
        """The first column of each row."""
        if not self.store.is_file():
            return []
        address = f"{self.store.as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE)) as db:
            # The file is there before its tables are.
            if not db.execute("SELECT * FROM sqlite_master").fetchall():
                return []
            return [row[0] for row in db.execute(sql, values)]

    def add_tournament(self, title):
        """Puts one in its second round in the store, as another instance would."""
        players = self.query("SELECT id FROM players ORDER BY bin != 0")
        ids = [*players, *range(901, 906)][:5]
        rounds = [
            [(0, 1, 1, 0), (2, 3, 2, 0), (4, 64, 1, 0)],
            [(4, 0, 5, 0), (1, 2, 0, 0), (3, 64, 1, 0)],
        ]
        text = repr((title, 0, 3, 10, 5, ids, 0, rounds, 0, 0, 0))
        with closing(sqlite3.connect(self.store, timeout=PATIENCE)) as db, db:
            db.execute(
                "INSERT INTO tournaments"
                " SELECT NULL, abs (random ()), '1:1', stamp + 1, 0, ?, ? FROM store",
                (f" {' '.join(map(str, ids))} ", text),
            )
            db.execute("UPDATE store SET revision = abs (random ()), stamp = stamp + 1")

    def recall(self, key):
        """The latest note of that name, whichever player it is about."""
        return "".join(self.query(LATEST_NOTE, key))

    def count_games(self):
        """Those that have a move, and are not in the bin."""
        return len(self.query("SELECT number FROM games WHERE moves > 0 AND bin = 0"))

    def saved(self):
        """The text of the game that was last taken up."""
        sql = f"SELECT text FROM games WHERE family = ({LATEST_NOTE}) ORDER BY changed DESC LIMIT 1"
        return "".join(self.query(sql, "game"))

    def moves(self):
        """Every move in that game."""
        return re.findall(r"^\d+\. (.*)$", self.saved(), re.M)

    def await_moves(self, are_right):
        wait_for(lambda: are_right(self.moves()), "the moves to be saved")

    def await_saved(self, text):
        wait_for(lambda: text in self.saved(), f"“{text}” to be saved")
