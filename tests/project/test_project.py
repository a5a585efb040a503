"""The translations, the help and the desktop's files are complete and valid."""

import json
import os
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import tap
from programs import BUILD, SOURCE, cli

# Each library that meson.build asks for: the Debian package that brings it, and its module in the
# Flatpak's manifest. None stands for the GNOME runtime.
LIBRARIES = {
    "cairo": ("libgtk-4-dev", None),
    "csv": ("libcsv-dev", "libcsv"),
    "freexl": ("libfreexl-dev", "freexl"),
    "gio-2.0": ("libgtk-4-dev", None),
    "glib-2.0": ("libgtk-4-dev", None),
    "gmime-3.0": ("libgmime-3.0-dev", "gmime"),
    "gmodule-no-export-2.0": ("libgtk-4-dev", None),
    "gtk4": ("libgtk-4-dev", None),
    "icu-i18n": ("libicu-dev", None),
    "icu-uc": ("libicu-dev", None),
    "libadwaita-1": ("libadwaita-1-dev", None),
    "libarchive": ("libarchive-dev", None),
    "librsvg-2.0": ("librsvg2-dev", None),
    "libxml-2.0": ("libxml2-dev", None),
    "m": ("libgtk-4-dev", None),
    "pangocairo": ("libgtk-4-dev", None),
    "speech-dispatcher": ("libspeechd-dev", "speech-dispatcher"),
    "sqlite3": ("libsqlite3-dev", None),
}


def run(*command, **env):
    done = subprocess.run(
        command,
        cwd=SOURCE,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", **env},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Project(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_complete(self, po, pot):
        # msgcmp fails on a missing, empty or fuzzy translation.
        run("msgcmp", po, pot)
        run("msgfmt", "--check", "--output-file", os.devnull, po)

    def test_potfiles(self):
        marked = re.compile(r"\b[NC]?_ ?\(|ngettext|translatable=|<lesson id")
        sources = [
            *SOURCE.glob("src/**/*.[ch]"),
            *SOURCE.glob("src/**/*.ui"),
            *SOURCE.glob("data/**/*.lesson"),
        ]
        needed = {
            str(p.relative_to(SOURCE)) for p in sources if marked.search(p.read_text("utf-8"))
        }
        needed |= {str(p.relative_to(SOURCE)) for p in SOURCE.glob("data/*.in.in")}
        self.assertEqual(needed, set((SOURCE / "po/POTFILES").read_text().split()))

    def test_lists_of_files(self):
        lessons = ElementTree.parse(SOURCE / "data/lessons/lessons.gresource.xml").iter("file")
        self.assertEqual(
            {f.text for f in lessons},
            {p.name for p in SOURCE.glob("data/lessons/*.lesson")} | {"journey.tsv", "puzzles.tsv"},
        )
        sounds = ElementTree.parse(SOURCE / "data/sounds/sounds.gresource.xml").iter("file")
        self.assertEqual(
            {f.text for f in sounds}, {p.name for p in SOURCE.glob("data/sounds/*.ogg")}
        )
        for folder, pattern in ("po", "*.po"), ("help", "*/*.po"):
            listed = set((SOURCE / folder / "LINGUAS").read_text().split())
            self.assertEqual(listed, {p.stem for p in (SOURCE / folder).glob(pattern)})

    def test_turkish_program(self):
        pot = self.folder / "program.pot"
        run(
            "xgettext",
            "--files-from=po/POTFILES",
            "--from-code=UTF-8",
            "-k_",
            "-kN_",
            "-kC_:1c,2",
            "-o",
            pot,
            GETTEXTDATADIRS=str(SOURCE / "po"),
        )
        for kind in "Board Game", "Sekizgen game", "Long Paths", "Start Game", "It’s a draw":
            self.assertIn(f'msgid "{kind}"', pot.read_text("utf-8"))
        self.assert_complete("po/tr.po", pot)

    def test_turkish_help(self):
        run("itstool", "-o", self.folder / "help.pot", *SOURCE.glob("help/C/*.page"))
        self.assert_complete("help/tr/tr.po", self.folder / "help.pot")

    def test_help_is_valid(self):
        for folder in SOURCE / "help/C", BUILD / "help/tr":
            pages = list(folder.glob("*.page"))
            self.assertEqual(len(pages), len(list(SOURCE.glob("help/C/*.page"))))
            for check in "validate", "links", "orphans", "ids":
                run("yelp-check", check, *pages)
        run("yelp-check", "media", *SOURCE.glob("help/C/*.page"))

    def test_desktop_file(self):
        [desktop] = BUILD.glob("data/*.*.*.desktop")
        self.assertEqual(run("desktop-file-validate", desktop), "")
        self.assertIn("GenericName[tr]=Tahta Oyunu", desktop.read_text("utf-8"))

    def test_every_icon_is_bundled(self):
        sources = [*SOURCE.glob("src/**/*.c"), *SOURCE.glob("src/**/*.ui")]
        text = "".join(path.read_text("utf-8") for path in sources)
        used = set(re.findall(r"[a-z][a-z-]*-symbolic", text))
        listed = (SOURCE / "data/icons/icons.gresource.xml.in").read_text()
        self.assertIn("edit-undo-symbolic", used)
        self.assertEqual(used, set(re.findall(r">actions/(.*)\.svg<", listed)))

    def test_metainfo(self):
        [metainfo] = BUILD.glob("data/*.metainfo.xml")
        done = subprocess.run(
            ["appstreamcli", "validate", "--no-net", metainfo],
            capture_output=True,
            encoding="utf-8",
        )
        # The project has no web address to give.
        self.assertEqual(re.findall(r"^[EWI]: (?!.*url-homepage-missing).*", done.stdout, re.M), [])
        self.assertIn(done.returncode, (0, 3))
        self.assertIn('<summary xml:lang="tr">', metainfo.read_text("utf-8"))

    def test_releases_are_in_step(self):
        [metainfo] = BUILD.glob("data/*.metainfo.xml")
        releases = [each.get("version") for each in ElementTree.parse(metainfo).iter("release")]
        news = re.findall(r"^Sekizgen (\S+)$", (SOURCE / "NEWS").read_text("utf-8"), re.M)
        self.assertEqual(releases, news)
        self.assertEqual(cli("--version"), f"sekizgen-cli {news[0]}")

    def test_flatpak_manifest(self):
        [desktop] = BUILD.glob("data/*.*.*.desktop")
        manifest = json.loads((SOURCE / f"flatpak/{desktop.stem}.json").read_text())
        self.assertEqual(manifest["id"], desktop.stem)
        self.assertNotRegex(" ".join(manifest["finish-args"]), "network|filesystem")

    def test_every_library_is_packaged(self):
        build = (SOURCE / "meson.build").read_text()
        asked = re.findall(r"\b(?:dependency|find_library)\('([^']+)'", build)
        self.assertEqual(set(asked), set(LIBRARIES))

        packages = {package for package, _ in LIBRARIES.values()}
        set_up = run("bash", "-c", '. build-aux/common.sh; echo "${build_packages[@]}"')
        control = (SOURCE / "build-aux/debian/control").read_text()
        for text in set_up, control:
            self.assertEqual(set(re.findall(r"\blib\S+-dev\b", text)) - {"libc6-dev"}, packages)

        [manifest] = SOURCE.glob("flatpak/*.json")
        *modules, _ = json.loads(manifest.read_text())["modules"]
        self.assertEqual(
            {module["name"] for module in modules},
            {module for _, module in LIBRARIES.values() if module},
        )
        for module in modules:
            self.assertRegex(module["sources"][0]["url"], "^https://")
            self.assertRegex(module["sources"][0]["sha256"], "^[0-9a-f]{64}$")

    def test_mime_type(self):
        [package] = BUILD.glob("data/*.Sekizgen.xml")
        (self.folder / "mime/packages").mkdir(parents=True)
        (self.folder / "mime/packages/sekizgen.xml").write_bytes(package.read_bytes())
        (self.folder / "unnamed").write_bytes(
            (SOURCE / "tests/samples/format-1.sekizgen").read_bytes()
        )
        run("update-mime-database", self.folder / "mime")
        for path in "tests/samples/format-1.sekizgen", self.folder / "unnamed":
            info = run(
                "gio", "info", "-a", "standard::content-type", path, XDG_DATA_HOME=str(self.folder)
            )
            self.assertIn("application/x-sekizgen", info)
        path = "tests/samples/four-goals.sekizgen-set"
        info = run("gio", "info", path, XDG_DATA_HOME=str(self.folder))
        self.assertIn("application/x-sekizgen-set+xml", info)


tap.main()
