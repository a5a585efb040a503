"""Takes the screenshots that the README and the metainfo show."""

import subprocess

from driver import App
from home import Home
from programs import SOURCE

SAMPLES = SOURCE / "tests/samples"


def shoot(name, home, *args, taps=(), action=None, wait=""):
    app = App(home, *args)
    app.sees("Octagon 16")
    if action:
        app.activate("/window/1", action)
    app.sees(wait)
    app.tap(*taps)
    app.move_away()
    path = SOURCE / f"data/screenshots/{name}.png"
    app.screenshot(path)
    app.quit()
    subprocess.run(["convert", path, "-shave", "5x5", "-strip", path], check=True)


shoot("game", Home(), SAMPLES / "four-players.sekizgen", taps=["c1", "d4"])
shoot("lesson", Home(page="'lesson'", step="'laid-tile/face-up'", both_languages="true"))
shoot("review", Home(), SAMPLES / "two-players.sekizgen", action="review", wait="Chance of winning")
