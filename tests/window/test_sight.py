"""The contrast of text and pictures as they are drawn. It needs a screen on which none scrolls."""

from collections import Counter
from functools import cache

import tap
from accessible import SENSITIVE, roles_of, texts_of, with_state
from driver import WindowTest
from home import Home
from programs import MIDDLE, SOURCE

# WCAG 2's level AA.
LEAST_CONTRAST = {"text": 4.5, "picture": 3}


@cache
def luminance(colour):
    shares = [value / 255 for value in colour.to_bytes(4, "big")[1:]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def find_subjects(app):
    """Yields kind, name and widget. Every label is text, and a button without one is a picture."""
    nodes = app.root.descendants()
    names = dict(zip(nodes, texts_of(nodes, "Name")))
    roles = dict(zip(nodes, roles_of(nodes)))
    disabled = set(nodes) - set(with_state(nodes, SENSITIVE))
    labels = [node for node in nodes if roles[node] == "label" and names[node].strip()]
    labelled = {node for label in labels for node in label.lineage()}
    buttons = [node for node in nodes if roles[node].endswith("button") and node not in labelled]
    # The board's contrast is for the tests of the painter.
    pictures = [button for button in buttons if names[button.parent] != "Board"]
    for kind, group in ("text", labels), ("picture", pictures):
        for node in group:
            if disabled.isdisjoint(node.lineage()):
                yield kind, names[node], node


def locate_magnified(app, nodes):
    """A tournament's cards are magnified, and GTK 4.8 tells their sizes from before that."""
    boxes = app.locate(*nodes)
    page = app.home.recall("page")
    if page not in ("wall", "standings"):
        return boxes
    card = app.button("Table 1: a draw").parent if page == "wall" else app.find(r"1\. .*", "button")
    (_, top, _, height), (_, below, _, _) = app.locate(*card.parent.children()[:2])
    grid, factor = card.parent.path, (below - top) // height
    return [
        [x, y, w * factor, h * factor]
        if grid in (each.path for each in node.lineage())
        else [x, y, w, h]
        for node, (x, y, w, h) in zip(nodes, boxes)
    ]


def measure(app):
    """Yields kind, name and contrast: that of the furthest colour with the commonest."""
    subjects = list(find_subjects(app))
    _, height = app.screen.size(app.window)
    boxes = locate_magnified(app, [node for *_, node in subjects])
    for (kind, name, _), box in zip(subjects, boxes):
        # What is folded away has no size, and what is scrolled away lies outside.
        if min(box[2:]) > 0 and 0 <= box[1] <= height - box[3]:
            colours = Counter(app.screen.pixels(app.window, *box))
            [(ground, _)] = colours.most_common(1)
            yield kind, name, max(contrast(ground, colour) for colour in colours)


def too_faint(measured):
    return [(kind, name, ratio) for kind, name, ratio in measured if ratio < LEAST_CONTRAST[kind]]


class Sight(WindowTest):
    def launch_large(self, style="", **env):
        home = Home(window_width=1400, window_height=1280)
        home.write("config/gtk-4.0/gtk.css", style)
        home.keep(1, SOURCE / "tests/samples/format-2.sekizgen")
        home.fill_bin()
        return self.launch("--position", MIDDLE, home=home, **env)

    def check_look(self, scheme):
        app = self.launch_large(ADW_DEBUG_COLOR_SCHEME=scheme)
        app.tap("b2", "w1")
        app.sees("Learn This Rule")
        app.move_away()
        for page in app.show_every_page():
            if page == "setup":
                app.press("More Options")
                app.click(app.find("Leave Room"))
                app.sees("Leave Room is off.")
                app.move_away()
            measured = list(measure(app))
            counts = Counter(kind for kind, *_ in measured)
            self.assertGreaterEqual(counts["text"], 2 if page == "empty bin" else 3, page)
            self.assertGreaterEqual(counts["picture"], 1, page)
            self.assertEqual(too_faint(measured), [], page)

    def test_faint_things_are_noticed(self):
        # On this ground the first grey has 3.8:1, and the second 2.2:1.
        app = self.launch_large(
            "label { color: #808080; } image { color: #aaaaaa; }",
            ADW_DEBUG_COLOR_SCHEME="prefer-light",
        )
        faint = [(kind, name) for kind, name, _ in too_faint(measure(app))]
        self.assertIn(("text", "Blue’s turn"), faint)
        self.assertIn(("picture", "Home"), faint)

    def test_high_contrast_dims_text_less(self):
        def measure_subtitle(high_contrast):
            app = self.launch_large(ADW_DEBUG_HIGH_CONTRAST=high_contrast)
            app.show("setup")
            app.press("More Options")
            [ratio] = [ratio for _, name, ratio in measure(app) if name.startswith("A clock, and")]
            app.quit()
            return ratio

        self.assertGreater(measure_subtitle("1"), measure_subtitle("0") + 1)

    def test_light(self):
        self.check_look("prefer-light")

    def test_dark(self):
        self.check_look("prefer-dark")


tap.main()
