"""A private speech-dispatcher, whose synthesiser writes each text down and never finishes it."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from gi.repository import Gio, GLib

from accessible import PROPERTIES, TIMEOUT_MS
from waiting import wait_for

# A module must open an audio output, though this one plays nothing.
CONFIGURATION = """AudioOutputMethod "libao"
SocketPath "{socket}"
"""
# With no such line, the server would load every module that the machine has.
SCRIBE = 'AddModule "scribe" "sd_generic" "{folder}/scribe.conf"\n'
DUMMY = 'AddModule "dummy" "sd_dummy" "/dev/null"\n'
# The server ends the command to stop the speech. Otherwise it lasts until the pipe is closed.
MODULE = r"""GenericExecuteSynth "exec <{folder}/pipe; \
printf \'%s\\n\' $$ \'$LANGUAGE\' \'$DATA\' >>{folder}/said; read line"
GenericCmdDependency "sh"
GenericDelimiters "|"
GenericMaxChunkLength 10000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "tr" "tr" "utf-8"
AddVoice "en" "MALE1" "en"
AddVoice "tr" "MALE1" "tr"
"""
COMMAND = """#!/bin/sh
HOME={folder} exec speech-dispatcher --config-dir {folder} --log-dir {folder} \\
  --pid-file {folder}/pid --timeout 300 "$@" 2>>{folder}/stderr
"""


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


def set_screen_reader(enabled):
    """Says so on the session bus, as Orca does."""
    value = "org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", enabled)
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        *("org.a11y.Bus", "/org/a11y/bus", PROPERTIES, "Set"),
        *(GLib.Variant("(ssv)", value), None, 0, TIMEOUT_MS),
    )


class SpeechServer:
    """It listens where `headless` has pointed every client, from the time that it is started: by
    start(), or by a program whose SPEECHD_CMD is `command`."""

    def __init__(self, synthesiser=True):
        self.socket = Path(os.environ["SPEECHD_ADDRESS"].removeprefix("unix_socket:"))
        assert self.socket.parent == Path(os.environ["XDG_RUNTIME_DIR"]), "this needs headless"
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name)
        self.command = self.path / "command"
        self.child = None
        for name, text in {
            "speechd.conf": CONFIGURATION + (SCRIBE if synthesiser else DUMMY),
            "scribe.conf": MODULE,
            ".libao": "default_driver=null\n",
            "command": COMMAND,
            "said": "",
        }.items():
            (self.path / name).write_text(text.format(folder=self.path, socket=self.socket))
        self.command.chmod(0o700)
        os.mkfifo(self.path / "pipe")

    def __enter__(self):
        self.pipe = os.open(self.path / "pipe", os.O_RDWR)
        return self

    def __exit__(self, *error):
        self.kill()
        os.close(self.pipe)
        self.folder.cleanup()

    def start(self):
        def listens():
            assert self.child.poll() is None, (self.path / "stderr").read_text()
            with socket.socket(socket.AF_UNIX) as client:
                return client.connect_ex(str(self.socket)) == 0

        self.child = subprocess.Popen([self.command, "--run-single"], stdout=subprocess.DEVNULL)
        wait_for(listens, "the speech server")

    def process_id(self):
        """None unless it has been started."""
        file = self.path / "pid"
        return int(file.read_text()) if file.exists() else None

    def send_signal(self, number):
        os.kill(self.process_id(), number)

    def kill(self):
        if process_id := self.process_id():
            with contextlib.suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)
            wait_for(lambda: not is_running(process_id), "the speech server to end")
            (self.path / "pid").unlink()
        if self.child:
            self.child.wait()
        self.socket.unlink(missing_ok=True)

    def records(self):
        lines = iter((self.path / "said").read_text("utf-8").split("\n")[:-1])
        return list(zip(lines, lines, lines))

    def said(self):
        """The language and the words of each text that it has begun."""
        return [(language, text) for _, language, text in self.records()]

    def speaking(self):
        """The same, for those that have not been stopped."""
        return [(language, text) for pid, language, text in self.records() if is_running(pid)]
