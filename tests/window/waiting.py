"""Waiting for a condition, and what is left behind when it never comes."""

import os
import subprocess
import time

from gi.repository import GLib

from programs import BUILD

PATIENCE = int(os.environ.get("PATIENCE", 60))
# Looking at the widgets is work for the program too, so a long wait looks less often.
FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.02, 0.1


def wait_for(probe, what, pause=time.sleep):
    """Polls until `probe` gives something true. Widgets may vanish while it looks."""
    deadline = time.monotonic() + PATIENCE
    seconds = FIRST_POLL_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass
        pause(seconds)
        seconds = min(1.5 * seconds, LONGEST_POLL_SECONDS)
    picture = BUILD / f"meson-logs/failure-{time.monotonic_ns()}.png"
    subprocess.run(["import", "-window", "root", picture])
    raise TimeoutError(f"gave up waiting for {what}; the screen is in {picture}")
