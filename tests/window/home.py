"""A user's folders and environment, made so that nothing of the machine's own shows through."""

import json
import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from programs import BUILD
from waiting import wait_for

APP_ID = re.search(r'SG_APP_ID "(.*)"', (BUILD / "sg-config.h").read_text())[1]
GTK_VERSION = next(
    tuple(map(int, each["version"].split(".")))
    for each in json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    if each["name"] == "gtk4"
)
NO_GL = {"GDK_DISABLE": "gl"} if GTK_VERSION >= (4, 16) else {"GDK_DEBUG": "gl-disable"}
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
        self.games = self.path / "data/sekizgen"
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

    def keep(self, number, source):
        """Puts a copy of a file in the library."""
        return self.write(f"data/sekizgen/game-{number}.sekizgen", source.read_text("utf-8"))

    def enrol(self, *names):
        """Adds the class 5/A. Its first pupil is player 2."""
        players = (f"[player {id}]\nname={name}\nclass=5/A\n" for id, name in enumerate(names, 2))
        self.write("data/sekizgen/players/roster.ini", "".join(players))

    def saved(self):
        """The file of the game that the settings name."""
        found = re.search(r"^game=(\d+)", self.settings.read_text("utf-8"), re.M)
        return self.games / f"game-{found and found[1]}.sekizgen"

    def moves(self):
        """Every move in that file, which is written a moment after a move is made."""
        path = self.saved()
        return re.findall(r"^\d+\. (.*)$", path.read_text("utf-8"), re.M) if path.exists() else []

    def await_moves(self, are_right):
        wait_for(lambda: are_right(self.moves()), "the moves to be saved")

    def await_saved(self, text):
        wait_for(
            lambda: self.saved().exists() and text in self.saved().read_text("utf-8"),
            f"“{text}” to be saved",
        )
