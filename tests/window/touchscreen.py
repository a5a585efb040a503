"""Drives the real window with fingers and a touchpad, through Mutter's remote desktop."""

import atexit
import cmath
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from functools import cache

from gi.repository import Gio, GLib

from accessible import PROPERTIES, TIMEOUT_MS, Node, ask_for_names
from running import Program
from waiting import wait_for

REMOTE, CAST = "org.gnome.Mutter.RemoteDesktop", "org.gnome.Mutter.ScreenCast"
REMOTE_PATH, CAST_PATH = "/org/gnome/Mutter/RemoteDesktop", "/org/gnome/Mutter/ScreenCast"
SESSION = f"{REMOTE}.Session"
SOCKET = "wayland-touch"
WIDTH, HEIGHT = 1024, 600
# A flag of NotifyPointerAxis.
FINGER = 4
SWIPE_STEP = 10
# Longer than any tap.
REST_SECONDS = 1.6
# One of the program's, and those that GTK on Wayland prefers to its settings.ini.
MORE_SETTINGS = """window-maximized=true
[org/gnome/desktop/interface]
enable-animations=false
cursor-blink=false
"""
PROTOCOL_LINE = re.compile(r"^\[[ \d.,:]+\] .*\n", re.M)


def method_call(path, method, signature="", *arguments):
    """What GDBus takes to call one of Mutter's objects."""
    service = CAST if path.startswith(CAST_PATH) else REMOTE
    parameters = GLib.Variant(f"({signature})", arguments)
    return service, path, *method.rsplit(".", 1), parameters, None, 0, TIMEOUT_MS


class Compositor:
    """Mutter with no screen, and a remote session on it. It lasts as long as this process."""

    def __init__(self):
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.start_mutter()
        [self.session] = self.call(REMOTE_PATH, f"{REMOTE}.CreateSession")
        [name] = self.call(self.session, f"{PROPERTIES}.Get", "ss", SESSION, "SessionId")
        options = {"remote-desktop-session-id": GLib.Variant("s", name)}
        [cast] = self.call(CAST_PATH, f"{CAST}.CreateSession", "a{sv}", options)
        self.call(self.session, f"{SESSION}.Start")
        # Touches name a stream. One added after the start stays idle, and needs no PipeWire.
        [self.stream] = self.call(cast, f"{CAST}.Session.RecordMonitor", "sa{sv}", "", {})
        # Mutter makes each device at its first use, and a program would miss that input.
        self.send(self.down(0, 0, 0), self.up(0), self.point(0, 0))

    def start_mutter(self):
        log = tempfile.TemporaryFile("w+")
        mutter = subprocess.Popen(
            ["mutter", "--headless", "--wayland", "--no-x11", "--sm-disable"]
            + [f"--wayland-display={SOCKET}", f"--virtual-monitor={WIDTH}x{HEIGHT}"],
            env={
                **os.environ,
                # Those given may be another toolkit's.
                "XDG_DATA_DIRS": "/usr/local/share:/usr/share",
                # It is to find none of the machine's services.
                "DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"],
            },
            stdout=log,
            stderr=log,
        )
        atexit.register(mutter.wait)
        atexit.register(mutter.kill)

        def answers():
            if mutter.poll() is not None:
                log.seek(0)
                raise RuntimeError(f"Mutter ended with {mutter.returncode}:\n{log.read()}")
            return all(
                self.call(path, f"{PROPERTIES}.Get", "ss", interface, "Version")
                for path, interface in ((REMOTE_PATH, REMOTE), (CAST_PATH, CAST))
            )

        wait_for(answers, "Mutter to start")

    def call(self, *message):
        return self.bus.call_sync(*method_call(*message)).unpack()

    # Each input is the event that a program is sure to get for it, and the call that makes it.

    def down(self, slot, x, y):
        return "touch.down", "NotifyTouchDown", "sudd", self.stream, slot, x, y

    def move(self, slot, x, y):
        return "touch.motion", "NotifyTouchMotion", "sudd", self.stream, slot, x, y

    def up(self, slot):
        return "touch.up", "NotifyTouchUp", "u", slot

    def point(self, x, y):
        return None, "NotifyPointerMotionAbsolute", "sdd", self.stream, x, y

    def scroll(self, pixels):
        return "pointer.axis", "NotifyPointerAxis", "ddu", 0, pixels, FINGER

    def send(self, *inputs):
        """Awaits only the last answer, so that a busy machine does not draw a tap out."""
        *first, last = [(self.session, f"{SESSION}.{name}", *rest) for _, name, *rest in inputs]
        for message in first:
            self.bus.call(*method_call(*message))
        self.call(*last)


@cache
def shared_compositor():
    return Compositor()


class TouchApp(Program):
    """The program, maximized on Wayland. Each input has reached it when its call ends.

    A `where` is a widget, a spot's name, or a point in tile widths from the centre of octagon 9,
    with y downwards. A `slot` is a finger's number.
    """

    def __init__(self, home, *args):
        self.compositor = shared_compositor()
        self.fingers = {}
        ask_for_names()
        home.settings.write_text(home.settings.read_text("utf-8") + MORE_SETTINGS, "utf-8")
        # libwayland logs each event as the program reads it.
        self.log = home.path / "stderr"
        env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "WAYLAND_DEBUG": "client"}
        with self.log.open("w") as stderr:
            super().__init__(home, args, env, stderr=stderr)

    def await_start(self):
        super().await_start()
        self.wait_for(lambda: self.root.children()[0].box[2:] == (WIDTH, HEIGHT), "the full size")

        # Mutter zooms a new window in, and input lands elsewhere until that has ended.
        def is_in_place():
            self.compositor.send(self.compositor.point(1, 1), self.compositor.point(2, 2))
            return re.search(r"wl_pointer.*, 2[.,]0+, 2[.,]0+\)", self.read_log())

        self.wait_for(is_in_place, "its window to fill the screen")

    def read_log(self):
        return self.log.read_text("utf-8", "replace")

    def count(self, event):
        interface, name = event.split(".")
        return len(re.findall(rf"wl_{interface}[@#]\d+\.{name}\(", self.read_log()))

    def send(self, *inputs):
        """Sends them back to back, and waits until the program has read them all."""
        events = [event for event, *_ in inputs]
        due = {event: self.count(event) + events.count(event) for event in events}
        self.compositor.send(*inputs)
        self.wait_for(
            lambda: all(self.count(event) >= number for event, number in due.items()),
            " and ".join(due),
        )

    def pixel(self, where):
        if isinstance(where, str):
            where = self.spot(where)
        if isinstance(where, Node):
            self.wait_for(lambda: where.box[2] > 0, "a widget to be laid out")
            x, y, width, height = where.box
            return x + width / 2, y + height / 2
        (left, _), (x, y), (right, _) = map(self.pixel, ("7", "9", "11"))
        unit = (right - left) / 4
        return x + where[0] * unit, y + where[1] * unit

    # Fingers

    def down(self, slot, where):
        self.down_together({slot: where})

    def down_together(self, places):
        pixels = {slot: self.pixel(where) for slot, where in places.items()}
        self.fingers.update(pixels)
        self.send(*(self.compositor.down(slot, *pixel) for slot, pixel in pixels.items()))

    def rest(self, slot, where):
        self.down(slot, where)
        time.sleep(REST_SECONDS)

    def move(self, slot, where, steps=1):
        (x, y), (to_x, to_y) = self.fingers[slot], self.pixel(where)
        for step in range(1, steps + 1):
            self.fingers[slot] = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self.send(self.compositor.move(slot, *self.fingers[slot]))

    def up(self, slot):
        del self.fingers[slot]
        self.send(self.compositor.up(slot))

    def free_slot(self):
        return max(self.fingers, default=-1) + 1

    def tap(self, *places):
        slot = self.free_slot()
        for where in places:
            self.send(self.compositor.down(slot, *self.pixel(where)), self.compositor.up(slot))

    def twist(self, centre, radius, degrees, steps=6):
        """Puts a finger on either side of a point, turns the two clockwise, and lifts them."""
        first = self.free_slot()

        def places(share):
            arm = cmath.rect(radius, math.radians(degrees) * share)
            ends = complex(*centre) - arm, complex(*centre) + arm
            return {slot: (end.real, end.imag) for slot, end in enumerate(ends, first)}

        self.down_together(places(0))
        for step in range(1, steps + 1):
            for slot, where in places(step / steps).items():
                self.move(slot, where)
        for slot in places(1):
            self.up(slot)

    def press(self, name):
        self.await_enabled(name)
        self.tap(self.button(name))

    def drag(self, source, target):
        slot = self.free_slot()
        self.down(slot, source)
        self.move(slot, target, steps=4)
        self.up(slot)

    # The touchpad

    def swipe(self, where, pixels):
        """Scrolls down by that much. Mutter 43 cannot be made to say that the fingers have left."""
        x, y = self.pixel(where)
        for step, done in enumerate(range(0, pixels, SWIPE_STEP)):
            # With no motion between them, GTK would merge more steps the busier the machine is.
            self.compositor.send(self.compositor.point(x + step % 2, y))
            self.send(self.compositor.scroll(min(SWIPE_STEP, pixels - done)))

    # Ending

    def kill(self):
        """Also clears the screen of hands, and passes on what the program itself wrote."""
        super().kill()
        self.compositor.send(*map(self.compositor.up, self.fingers), self.compositor.point(0, 0))
        self.fingers.clear()
        sys.stderr.write(PROTOCOL_LINE.sub("", self.read_log()))
