"""A client of the X server: real input, windows, pixels, and round trips through other clients."""

import array
import contextlib
import itertools
import select

from Xlib import XK, X, Xatom, display, error, protocol
from Xlib.ext import damage
from Xlib.protocol import event

from waiting import wait_for

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
GONE = error.BadWindow, error.BadDrawable


class Screen:
    def __init__(self):
        self.display = display.Display()
        # A window can go at any moment, and every wait on one allows for that.
        self.display.set_error_handler(lambda *_: None)
        self.display.damage_query_version()
        # A key must count once, however long the server takes to read its release.
        self.display.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self.atom = self.display.get_atom
        self.root = self.display.screen().root
        # The answers to pings go to the root window.
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.unmapped = self.root.create_window(
            0, 0, 1, 1, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask
        )
        self.serials = itertools.count(1)
        self.copied = b""

    # Input

    def move(self, window, x, y):
        place = self.root.translate_coords(window, x, y)
        self.display.xtest_fake_input(X.MotionNotify, x=place.x, y=place.y)

    def hold(self, button):
        self.display.xtest_fake_input(X.ButtonPress, button)

    def release(self, button):
        self.display.xtest_fake_input(X.ButtonRelease, button)

    def click(self, button, after=0):
        """`after` is in milliseconds, and is waited by the server."""
        self.display.xtest_fake_input(X.ButtonPress, button, time=after)
        self.release(button)

    def pause(self, milliseconds):
        """Has the server wait before the next input, as a hand does."""
        self.display.xtest_fake_input(X.MotionNotify, detail=1, time=milliseconds)
        self.display.sync()

    def key(self, chord):
        """Presses a character, a key such as "Return", or a chord such as "ctrl+z"."""
        *held, name = chord.split("+") if len(chord) > 1 else [chord]
        first = self.display.display.info.min_keycode
        layout = self.display.get_keyboard_mapping(first, 256 - first)

        def keys_for(name):
            symbol = ord(name) if len(name) == 1 else XK.string_to_keysym(name)
            for shifted in False, True:
                for code, symbols in enumerate(layout, first):
                    if symbols[shifted] == symbol:
                        return (keys_for("Shift_L") if shifted else []) + [code]
            raise KeyError(f"the layout has no key for {name}")

        codes = [code for each in [*map(MODIFIERS.get, held), name] for code in keys_for(each)]
        for code in codes:
            self.display.xtest_fake_input(X.KeyPress, code)
        for code in reversed(codes):
            self.display.xtest_fake_input(X.KeyRelease, code)

    # The clipboard

    def copy(self, text):
        """Offers text. A program gets it only during a round trip or answer_requests()."""
        self.copied = text.encode()
        self.unmapped.set_selection_owner(self.atom("CLIPBOARD"), X.CurrentTime)
        self.display.sync()

    def empty_clipboard(self):
        protocol.request.SetSelectionOwner(
            display=self.display.display,
            window=X.NONE,
            selection=self.atom("CLIPBOARD"),
            time=X.CurrentTime,
        )
        self.display.sync()

    def _hand_over(self, request):
        text, where = self.atom("UTF8_STRING"), request.property
        if request.target == self.atom("TARGETS"):
            request.requestor.change_property(where, Xatom.ATOM, 32, [text])
        elif request.target == text:
            request.requestor.change_property(where, text, 8, self.copied)
        else:
            where = X.NONE
        same = {key: getattr(request, key) for key in ("time", "requestor", "selection", "target")}
        request.requestor.send_event(event.SelectionNotify(property=where, **same))
        self.display.flush()

    def _next_event(self):
        each = self.display.next_event()
        if each.type == X.SelectionRequest:
            self._hand_over(each)
        return each

    def answer_requests(self):
        while self.display.pending_events():
            self._next_event()

    # Windows

    def _numbers(self, window, name):
        with contextlib.suppress(*GONE):
            if found := window.get_full_property(self.atom(name), X.AnyPropertyType):
                return list(found.value)
        return []

    def _windows(self, name):
        numbers = filter(None, self._numbers(self.root, name))
        return [self.display.create_resource_object("window", number) for number in numbers]

    def windows_of(self, process_id):
        """Oldest first."""
        windows = self._windows("_NET_CLIENT_LIST")
        return [each for each in windows if self._numbers(each, "_NET_WM_PID") == [process_id]]

    def active_window(self):
        """None while the focus is between two."""
        return next(iter(self._windows("_NET_ACTIVE_WINDOW")), None)

    def is_visible(self, window):
        with contextlib.suppress(*GONE):
            return window.get_attributes().map_state == X.IsViewable
        return False

    def is_maximized(self, window):
        return self.atom("_NET_WM_STATE_MAXIMIZED_VERT") in self._numbers(window, "_NET_WM_STATE")

    def has_fixed_size(self, window):
        with contextlib.suppress(*GONE):
            if hints := window.get_wm_normal_hints():
                return 0 < hints.min_width == hints.max_width
        return False

    def size(self, window):
        geometry = window.get_geometry()
        return geometry.width, geometry.height

    def activate(self, window):
        from_pager = 2
        self._ask_manager(window, "_NET_ACTIVE_WINDOW", from_pager)
        wait_for(lambda: self.active_window() == window, "a window to have the focus")

    def pixels(self, window, x, y, width, height):
        """Each as 0xRRGGBB."""
        return array.array("I", window.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data)

    # Round trips. Every client reads its events in order, so an answer vouches for all before it.

    def _message(self, window, name, *numbers):
        data = 32, [*numbers, 0, 0, 0, 0, 0][:5]
        return event.ClientMessage(window=window, client_type=self.atom(name), data=data)

    def _ask_manager(self, window, name, *numbers):
        self.root.send_event(self._message(window, name, *numbers), X.SubstructureRedirectMask)

    def _await_event(self, matches, what, window=None):
        """Drops the events before the one that matches. It ends too if `window` goes."""

        def probe():
            gone = window is not None and not self.is_visible(window)
            while self.display.pending_events():
                if matches(self._next_event()):
                    return True
            return gone

        self.display.flush()
        wait_for(probe, what, lambda seconds: select.select([self.display], [], [], seconds))

    def await_manager(self):
        """Until the window manager has done all that it has been asked."""
        self._ask_manager(self.unmapped, "_NET_REQUEST_FRAME_EXTENTS")
        extents = self.atom("_NET_FRAME_EXTENTS")
        self._await_event(
            lambda each: each.type == X.PropertyNotify and each.atom == extents,
            "the window manager to answer",
        )

    def await_events_read(self, window):
        """Until the window's program has handled all the input sent so far."""
        ping = [self.atom("_NET_WM_PING"), next(self.serials), window.id]
        window.send_event(self._message(window, "WM_PROTOCOLS", *ping))
        self._await_event(
            lambda each: each.type == X.ClientMessage and list(each.data[1][:3]) == ping,
            "the program to answer a ping",
            window,
        )

    def await_frame(self, window):
        """Until the window has drawn a frame that began after this call.

        GTK lays widgets out only in a frame. Exposing one pixel makes sure that there is one.
        """
        watch = window.damage_create(damage.DamageReportRawRectangles)
        self.await_events_read(window)
        window.send_event(event.Expose(window=window, x=0, y=0, width=1, height=1, count=0))
        self._await_event(
            lambda each: each.type == self.display.extension_event.DamageNotify, "a frame", window
        )
        self.display.damage_destroy(watch)
