"""The sources keep their shape: small folders, includes that only go down, and no circles."""

import json
import re
import subprocess
import unittest
from collections import Counter, defaultdict
from pathlib import Path

import tap
from programs import BUILD, SOURCE

SRC = SOURCE / "src"
FILES = sorted(SRC.glob("**/*.[ch]"))


def folders_in_order(folder=SRC):
    """From the bottom up, as the build reads them."""
    text = (folder / "meson.build").read_text()
    for name in re.findall(r"^(?:subdir\(|  \[)'(.*?)'", text, re.M):
        yield from folders_in_order(folder / name)
        yield folder / name


def includes(path):
    return [SRC / name for name in re.findall(r'#include "(.*/.*)"', path.read_text("utf-8"))]


def module_of(path):
    """A .c file and the header of the same name are one module."""
    return str(path.relative_to(SRC).with_suffix(""))


def find_circles(needs):
    """Each group of names that all need each other, directly or through others."""

    def reach(name):
        found, fresh = set(), {name}
        while fresh := {each for last in fresh for each in needs.get(last, ())} - found:
            found |= fresh
        return found

    reached = {name: reach(name) for name in needs}
    groups = {
        tuple(sorted(other for other in reached[name] if name in reached.get(other, ())))
        for name in needs
    }
    return sorted(group for group in groups if len(group) > 1)


def compiled_files():
    """Each .c file's object, as the build lists them, so that a stale object does not count."""
    objects = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text("utf-8")):
        source = Path(entry["directory"], entry["file"]).resolve()
        output = Path(entry["directory"], entry["output"]).resolve()
        if source.is_relative_to(SRC) and output.is_relative_to(BUILD / "src"):
            objects[str(source.relative_to(SRC))] = output
    return objects


def find_uses(objects):
    """For each file, those that define the functions and variables that it uses."""
    defined, used = {}, defaultdict(set)
    names = {str(path): name for name, path in objects.items()}
    listing = subprocess.check_output(
        ["nm", "--extern-only", "--portability", "--print-file-name", *names], encoding="utf-8"
    )
    for path, symbol, kind in re.findall(r"^(.*): (\S+) (\w)", listing, re.M):
        if kind == "U":
            used[names[path]].add(symbol)
        else:
            defined[symbol] = names[path]
    return {name: {defined[each] for each in used[name] & defined.keys()} for name in objects}


class Layout(unittest.TestCase):
    maxDiff = None

    def test_folders_are_small(self):
        [(folder, count)] = Counter(f.parent for f in FILES if f.suffix == ".c").most_common(1)
        self.assertLessEqual(count, 20, folder)

    def test_includes_go_down(self):
        rank = list(folders_in_order()).index
        for path in FILES:
            for header in includes(path):
                self.assertLessEqual(rank(header.parent), rank(path.parent), (path, header))

    def test_includes_make_no_circle(self):
        needs = defaultdict(set)
        for path in FILES:
            needs[module_of(path)] |= set(map(module_of, includes(path))) - {module_of(path)}
        self.assertIn("engine/sg-judge", needs["game/sg-game"])
        self.assertEqual(find_circles(needs), [])

    def test_calls_make_no_circle(self):
        uses = find_uses(compiled_files())
        self.assertEqual({SRC / name for name in uses}, {f for f in FILES if f.suffix == ".c"})
        self.assertIn("engine/sg-judge.c", uses["game/sg-game.c"])
        self.assertEqual(find_circles(uses), [])

    def test_circles_are_found(self):
        needs = {"a": "b", "b": "cd", "c": "a", "d": "e", "e": "df", "g": "a"}
        self.assertEqual(find_circles(needs), [("a", "b", "c"), ("d", "e")])

    def test_no_class_has_a_private_header(self):
        self.assertEqual([str(f.relative_to(SRC)) for f in SRC.glob("**/*-private.h")], [])

    def test_only_the_interface_includes_gtk(self):
        users = [f for f in FILES if re.search(r"<(gtk/|gdk/|adwaita)", f.read_text("utf-8"))]
        self.assertEqual({f.relative_to(SRC).parts[0] for f in users}, {"ui", "activities", "app"})


tap.main()
