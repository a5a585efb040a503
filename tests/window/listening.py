"""A private sound server without a loudspeaker, and which of the game's sounds it was given."""

import os
import re
import subprocess
import tempfile
from array import array
from functools import cache
from pathlib import Path

from programs import SOURCE
from waiting import wait_for

# The files' own format, so that the samples arrive as they are.
RATE = 48000
SINK = f"module-null-sink format=s16le rate={RATE} channels=1 norewinds=1"
# 5 ms of nothing.
SILENCE = re.compile(rb"\0{480,}")
# A sound is known by this many samples from the first loud one. Decoders round differently.
OPENING, LOUD, ROUNDING = 240, 500, 4
# No other plugin can reach a sound card, or slow GStreamer's first start.
PLUGINS = (
    "audioconvert audiofx audioresample autodetect coreelements gio ogg playback pulseaudio "
    "typefindfunctions volume vorbis"
).split()


def gstreamer_environment(folder, plugins=PLUGINS):
    """Shows GStreamer only these plugins."""
    command = ["pkg-config", "--variable=libdir", "gtk4"]
    libraries = Path(subprocess.check_output(command, text=True).strip())
    folder.mkdir()
    for name in plugins:
        (folder / f"libgst{name}.so").symlink_to(libraries / f"gstreamer-1.0/libgst{name}.so")
    return {
        "GST_PLUGIN_SYSTEM_PATH_1_0": str(folder),
        "GST_PLUGIN_PATH_1_0": "",
        "GST_REGISTRY_1_0": str(folder.with_suffix(".bin")),
    }


@cache
def sounds():
    def decode(path):
        command = ["oggdec", "--quiet", "--raw", "--output=-", path]
        return array("h", subprocess.check_output(command))

    return {path.stem: decode(path) for path in SOURCE.glob("data/sounds/*.ogg")}


def opening(samples):
    start = next((i for i, sample in enumerate(samples) if abs(sample) > LOUD), len(samples))
    return samples[start:][:OPENING]


def name_of(samples):
    heard = opening(samples)
    for name, sound in sounds().items():
        pairs = zip(heard, opening(sound))
        if len(heard) == OPENING and all(abs(a - b) <= ROUNDING for a, b in pairs):
            return name
    return None


def energy(samples):
    return sum(sample * sample for sample in samples)


class SoundServer:
    """It listens where `headless` has pointed every client, and records all that it plays."""

    def __init__(self):
        self.folder = tempfile.TemporaryDirectory()
        self.recording = Path(self.folder.name, "recording")
        self.processes = []

    def __enter__(self):
        socket = Path(os.environ["PULSE_SERVER"].removeprefix("unix:"))
        assert socket.parent == Path(os.environ["XDG_RUNTIME_DIR"]), "this needs headless"
        socket.unlink(missing_ok=True)
        try:
            self.start(
                *"pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1".split(),
                *"--disable-shm --realtime=no --high-priority=no --log-level=error".split(),
                f"--load={SINK}",
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            )
            wait_for(lambda: self.list("sinks"), "the sound server")
            with self.recording.open("wb") as file:
                form = "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=50"
                self.start("parec", "--device=null.monitor", *form, stdout=file)
            self.catch_up()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        self.folder.cleanup()

    def start(self, *command, **options):
        self.processes.append(subprocess.Popen(command, **options))

    def stop(self):
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()

    def list(self, kind):
        return subprocess.run(["pactl", "list", "short", kind], capture_output=True).stdout

    def streams(self):
        """The server's numbers for the streams that are open."""
        return {line.split()[0] for line in self.list("sink-inputs").splitlines()}

    def catch_up(self):
        """Waits until the recording is running, and has come to a silence."""
        size = self.recording.stat().st_size
        wait_for(lambda: self.recording.read_bytes()[size:].endswith(bytes(4800)), "a silence")

    def pieces(self):
        data = self.recording.read_bytes()
        starts = [0, *(found.end() // 2 for found in SILENCE.finditer(data))]
        samples = array("h", data[: len(data) // 2 * 2])
        return [samples[start:end] for start, end in zip(starts, [*starts[1:], None])]

    def heard(self):
        """The sounds that began after a silence. On a busy machine a sound may break off and go
        on, and such a rest has no name."""
        return [name for piece in self.pieces() if (name := name_of(piece))]

    def has_more_than(self, names):
        """Whether there was more sound than these make, as when one lies over another."""
        quietest = min(map(energy, sounds().values()))
        allowed = sum(energy(sounds()[name]) for name in names) + quietest / 2
        return sum(map(energy, self.pieces())) > allowed
