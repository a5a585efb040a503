"""The contrast of the text as it is really drawn. It needs a screen on which no page scrolls."""

import contextlib
import subprocess
from collections import Counter
from functools import cache

import tap
from accessible import SENSITIVE, roles_of, texts_of, with_state
from driver import PAGES, Home, WindowTest, wait_for, xdotool
from programs import MIDDLE

WCAG_AA = 4.5


@cache
def luminance(rgb):
    shares = [value / 255 for value in rgb]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def measure_texts(app):
    """Each text's contrast: its commonest colour is the ground, and the furthest is the ink."""
    picture = subprocess.check_output(["import", "-window", app.window, "-depth", "8", "ppm:-"])
    _, size, _, pixels = picture.split(b"\n", 3)
    stride = 3 * int(size.split()[0])
    nodes = with_state(app.root.descendants(), SENSITIVE)
    names = dict(zip(nodes, texts_of(nodes, "Name")))
    texts = [
        node
        for node, role in zip(nodes, roles_of(nodes))
        if names[node] and role.endswith(("label", "button"))
        # Neither the text of a disabled button, nor a spot.
        and node.parent in names and names[node.parent] != "Board"
    ]
    found = {}
    for node, (left, top, width, height) in zip(texts, app.locate(*texts)):
        colours = Counter()
        for y in range(top, top + height):
            start = y * stride + 3 * left
            row = pixels[start:start + 3 * width]
            colours.update(zip(row[::3], row[1::3], row[2::3]))
        if len(colours) > 20:
            [(ground, _)] = colours.most_common(1)
            found[names[node]] = max(contrast(ground, colour) for colour in colours)
    return found


class Sight(WindowTest):
    def check_look(self, scheme):
        app = self.launch(
            "--position",
            MIDDLE,
            home=Home(window_width=1400, window_height=1280),
            ADW_DEBUG_COLOR_SCHEME=scheme,
        )
        app.tap("b2", "w1")
        app.sees("Learn This Rule")
        xdotool("mousemove", 0, 0)
        for page in PAGES:
            app.show(page)
            texts = {}

            # A page that is still being drawn has few texts, or faint ones.
            def is_legible():
                nonlocal texts
                texts = measure_texts(app)
                return len(texts) >= 4 and min(texts.values()) >= WCAG_AA

            with contextlib.suppress(TimeoutError):
                wait_for(is_legible, f"{page} to be legible")
            self.assertGreaterEqual(len(texts), 4, page)
            self.assertEqual({t: ratio for t, ratio in texts.items() if ratio < WCAG_AA}, {}, page)

    def test_light(self):
        self.check_look("prefer-light")

    def test_dark(self):
        self.check_look("prefer-dark")


tap.main()
