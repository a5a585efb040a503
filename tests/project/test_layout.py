"""The sources keep their shape: small folders, and includes that only go down."""

import graphlib
import re
import unittest
from collections import Counter, defaultdict

import tap
from programs import SOURCE

SRC = SOURCE / "src"
FILES = sorted(SRC.glob("**/*.[ch]"))


def folders_in_order(folder=SRC):
    """From the bottom up, as the build reads them."""
    for name in re.findall(r"^subdir\('(.*)'\)", (folder / "meson.build").read_text(), re.M):
        yield from folders_in_order(folder / name)
        yield folder / name


def includes(path):
    return [SRC / name for name in re.findall(r'#include "(.*/.*)"', path.read_text("utf-8"))]


def module_of(path):
    """Its header's name. A file without a header is a part of the module that it includes first."""
    header = path.with_suffix(".h")
    if not header.exists() and path.name != "main.c":
        header = includes(path)[0]
    return str(header.relative_to(SRC)).removesuffix(".h").removesuffix("-private")


class Layout(unittest.TestCase):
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
        order = list(graphlib.TopologicalSorter(needs).static_order())
        self.assertLess(order.index("engine/sg-judge"), order.index("ui/shell/sg-window"))

    def test_only_the_interface_includes_gtk(self):
        users = [f for f in FILES if re.search(r"<(gtk/|gdk/|adwaita)", f.read_text("utf-8"))]
        self.assertEqual({f.relative_to(SRC).parts[0] for f in users}, {"ui"})


tap.main()
