"""Takes the screenshots that the README and the metainfo show."""

import subprocess

from driver import App
from home import Home
from programs import SOURCE, cli

SAMPLES = SOURCE / "tests/samples"


def shoot(name, home, *args, taps=(), action=None, wait="", first="Octagon 16"):
    app = App(home, *args)
    app.sees(first)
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
steps = [line.split("\t")[0] for line in cli("lessons").split("\n")]
done = [step for step in steps if step.startswith(("first-game/", "paths/"))]
shoot("path", Home(finished_steps=str(done), beaten_rungs="[1]"), first="Your Path")
