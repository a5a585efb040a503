"""A small client of the accessibility bus. It asks for a whole level of the tree at once, which is
many times faster than pyatspi's one call after another."""

import re
from functools import cache

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
COMPONENT = "org.a11y.atspi.Component"
PROPERTIES = "org.freedesktop.DBus.Properties"
FOCUSED, PRESSED, SENSITIVE = 12, 20, 24
WINDOW_COORDINATES = 1
TIMEOUT_MS = 120000
# The paths of widgets that never have children, so a walk need not ask. No path is used twice.
LEAVES = set()


@cache
def bus():
    [address] = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, TIMEOUT_MS
    )
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


def call_all(nodes, interface, method, arguments=None):
    """The first value of each node's answer, as a variant; None where the widget has gone."""
    answers = {}

    def done(connection, result, index):
        try:
            answers[index] = connection.call_finish(result).get_child_value(0)
        except GLib.Error:
            answers[index] = None

    for index, node in enumerate(nodes):
        bus().call(
            node.owner,
            node.path,
            interface,
            method,
            arguments,
            None,
            0,
            TIMEOUT_MS,
            None,
            done,
            index,
        )
    while len(answers) < len(nodes):
        GLib.MainContext.default().iteration(True)
    return [answers[index] for index in range(len(nodes))]


def texts_of(nodes, name):
    answers = call_all(nodes, PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, name)))
    return ["" if answer is None else answer.get_variant().get_string() for answer in answers]


def roles_of(nodes):
    answers = call_all(nodes, ACCESSIBLE, "GetRoleName")
    return ["" if answer is None else answer.get_string() for answer in answers]


def boxes_of(nodes):
    """Each one's x, y, width and height."""
    answers = call_all(nodes, COMPONENT, "GetExtents", GLib.Variant("(u)", (WINDOW_COORDINATES,)))
    return [(0, 0, 0, 0) if answer is None else answer.unpack() for answer in answers]


def with_state(nodes, bit):
    states = call_all(nodes, ACCESSIBLE, "GetState")
    return [node for node, state in zip(nodes, states) if state is not None and state[0] >> bit & 1]


class Node:
    def __init__(self, owner, path, parent=None):
        self.owner, self.path, self.parent = owner, path, parent
        # Whether a walk has found a child of it.
        self.has_children = False
        if parent:
            parent.has_children = True

    def call(self, interface, method, signature="", *arguments):
        variant = GLib.Variant(f"({signature})", arguments)
        return bus().call_sync(
            self.owner, self.path, interface, method, variant, None, 0, TIMEOUT_MS
        )[0]

    @property
    def name(self):
        return texts_of([self], "Name")[0]

    @property
    def role(self):
        return roles_of([self])[0]

    @property
    def box(self):
        return boxes_of([self])[0]

    def children(self):
        return [Node(*child, self) for child in self.call(ACCESSIBLE, "GetChildren")]

    def lineage(self):
        """Itself and its ancestors."""
        return [self, *(self.parent.lineage() if self.parent else [])]

    def is_shown(self):
        """Whether a walk down from the root would still come to it."""
        line = self.lineage()
        answers = call_all(line[1:], ACCESSIBLE, "GetChildren")
        return all(
            answer is not None and f"'{node.path}'" in answer.print_(False)
            for node, answer in zip(line, answers)
        )

    def descendants(self):
        found, level = [], [self]
        while level := [node for node in level if node.path not in LEAVES]:
            answers = call_all(level, ACCESSIBLE, "GetChildren")
            # Printing a variant is several times faster than unpacking it.
            level = [
                Node(node.owner, path, node)
                for node, answer in zip(level, answers)
                if answer is not None
                for path in re.findall(r"'(/[^']*)'", answer.print_(False))
            ]
            found += level
        return found

    def listen_for_names(self):
        """A list that grows with each new name. See ask_for_names()."""
        heard = []
        bus().signal_subscribe(
            self.owner,
            "org.a11y.atspi.Event.Object",
            "PropertyChange",
            self.path,
            "accessible-name",
            0,
            lambda *signal: heard.append(signal[-1][3]),
        )
        # The bus answers in order, so it has the subscription after this.
        self.children()
        return heard

    def activate(self):
        names = [action[0] for action in self.call("org.a11y.atspi.Action", "GetActions")]
        self.call(
            "org.a11y.atspi.Action",
            "DoAction",
            "i",
            names.index("spot.activate") if "spot.activate" in names else 0,
        )


def find_application(process_id):
    daemon = Node("org.freedesktop.DBus", "/org/freedesktop/DBus")
    for app in Node("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root").children():
        if (
            daemon.call("org.freedesktop.DBus", "GetConnectionUnixProcessID", "s", app.owner)
            == process_id
            and app.children()
        ):
            return app


@cache
def ask_for_names():
    """New GTK signals a change of name only if it was asked to. Call this before a launch."""
    registry = "org.a11y.atspi.Registry"
    event = GLib.Variant("(sass)", ("object:property-change:accessible-name", [], ""))
    bus().call_sync(
        registry, "/org/a11y/atspi/registry", registry, "RegisterEvent", event, None, 0, TIMEOUT_MS
    )


def listen_for_announcements():
    """A list that grows with each one."""
    heard = []
    bus().signal_subscribe(
        None,
        "org.a11y.atspi.Event.Object",
        "Announcement",
        None,
        None,
        0,
        lambda *signal: heard.append(signal[-1][3]),
    )
    return heard
