"""A mock of the desktop's portal, on the private bus. It is a process of its own, as the program
waits for some of its answers while a test waits for the program."""

import shutil
import subprocess
import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
REFUSAL = "Locked down by the <school> & its %s"
METHODS = {
    "Print": {
        "PreparePrint": ("s", "s", "a{sv}", "a{sv}", "a{sv}"),
        "Print": ("s", "s", "h", "a{sv}"),
    },
    "FileChooser": {"OpenFile": ("s", "s", "a{sv}"), "SaveFile": ("s", "s", "a{sv}")},
}


class Portal:
    """Each keyword names a method, and what the portal does about it: "refuse", or "keep" its
    dialog open. Otherwise it prints to `output`, on A4 with these margins in millimetres."""

    def __init__(self, output, margins=(6.35, 14.224, 6.35, 6.35), **ways):
        command = [sys.executable, __file__, output, ",".join(map(str, margins))]
        self.process = subprocess.Popen(
            command + [f"{method}={way}" for method, way in ways.items()],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.await_line("ready")

    def await_line(self, line):
        """It writes the name of each method that it has answered."""
        assert line + "\n" in self.process.stdout, f"the portal has ended before {line}"

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def describe(interface):
    methods = "".join(
        f"<method name='{method}'>"
        + "".join(f"<arg type='{each}'/>" for each in types)
        + "<arg type='o' direction='out'/></method>"
        for method, types in METHODS[interface].items()
    )
    xml = f"<node><interface name='org.freedesktop.portal.{interface}'>{methods}</interface></node>"
    return Gio.DBusNodeInfo.new_for_xml(xml).interfaces[0]


def choose_sheet(asked, margins):
    sides = "MarginTop", "MarginBottom", "MarginLeft", "MarginRight"
    lengths = {"Width": 210, "Height": 297, **dict(zip(sides, margins))}
    words = {"Name": "iso_a4", "DisplayName": "A4", "Orientation": asked["Orientation"]}
    return {
        **{key: GLib.Variant("d", float(value)) for key, value in lengths.items()},
        **{key: GLib.Variant("s", value) for key, value in words.items()},
    }


def serve(output, margins, *ways):
    def answer(bus, sender, path, interface, method, arguments, call):
        token = arguments[-1].get("handle_token", "job")
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        if f"{method}=refuse" in ways:
            call.return_dbus_error("org.freedesktop.portal.Error.NotAllowed", REFUSAL)
        else:
            results = {}
            if method == "PreparePrint":
                sheet = choose_sheet(arguments[3], margins.split(","))
                results["page-setup"] = GLib.Variant("a{sv}", sheet)
                results["settings"] = GLib.Variant("a{sv}", {})
                results["token"] = GLib.Variant("u", 1)
            elif method == "Print":
                job = call.get_message().get_unix_fd_list().get(arguments[2])
                with open(job, "rb") as source, open(output, "wb") as target:
                    shutil.copyfileobj(source, target)
            call.return_value(GLib.Variant("(o)", (request,)))
            if f"{method}=keep" not in ways:
                response = GLib.Variant("(ua{sv})", (0, results))
                bus.emit_signal(
                    sender, request, "org.freedesktop.portal.Request", "Response", response
                )
        print(method, flush=True)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for interface in METHODS:
        bus.register_object(PATH, describe(interface), answer)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve(*sys.argv[1:])
