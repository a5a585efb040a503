#!/usr/bin/env python3
"""Measures the window with software rendering, beside GNOME Chess, on private desktops.

Usage: bench/window.py [start | rest | home | frames | scale | games | library | school
                       | pages | slow-disk]...

With SEKIZGEN_BUILD=_build-newest, both programs run on the toolkit in that folder. `scale` needs
that, and what bench/scaled-desktop names. With SEKIZGEN_RELEASE set to the build folder of an
earlier release, `library` and `home` measure that too.
"""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("SEKIZGEN_BUILD", TOP / "_build")).resolve()
TOOLKIT = BUILD / "toolkit"
CLI = BUILD / "src/cli/sekizgen-cli"
SEKIZGEN = [str(BUILD / "src/app/sekizgen")]
# A two-person game at its opening, which Sekizgen returns to, as on any launch but the first.
START = f"{','.join('.' * 17)} K s1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard"
GAME = f"""Sekizgen game, format 2
start: {START}
deal: {",".join("ABCDEFGHJLMNPRSTU")}
south: blue
north: red
cursor: 0
end
"""
CHESS = [shutil.which("gnome-chess") or "/usr/games/gnome-chess"]
STARTS = 20
MANY_GAMES = 5000
# Both open at this size, and Chess has two people and so no engine.
SETTINGS = """[org/gnome/Chess]
opponent='human'
width=1060
height=740
maximized={maximized}
[{path}]
sound={sound}
window-maximized={maximized}
"""


class Screen:
    """Reads the pixel in the middle of the X screen."""

    def __init__(self) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = self.xlib.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(None))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))

    def is_painted(self) -> bool:
        planes, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        image = ctypes.c_void_p(
            self.xlib.XGetImage(self.display, self.root, 960, 540, 1, 1, planes, z_pixmap)
        )
        pixel = int(self.xlib.XGetPixel(image, 0, 0))
        self.xlib.XDestroyImage(image)
        return pixel != 0

    def wait(self, painted: bool) -> None:
        deadline = time.monotonic() + 30
        while self.is_painted() != painted:
            assert time.monotonic() < deadline, "the screen did not change"
            time.sleep(0.001)


def run_in_home(data: Path, *command: str | Path) -> str:
    environment = {**os.environ, "XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data)}
    return subprocess.check_output(command, env=environment, text=True)


def put_game(data: Path, game: str = GAME, cli: Path = CLI) -> None:
    """Leaves a game to resume, which is in the store before any launch is timed."""
    (data / "sekizgen").mkdir(parents=True, exist_ok=True)
    (data / "sekizgen/current.sekizgen").write_text(game)
    run_in_home(data, cli, "games")


def put_game_for_all(data: Path) -> None:
    """The earliest build stores it, in a format that the others open too."""
    put_game(data, cli=list_builds()[-1] / CLI.relative_to(BUILD))


@contextmanager
def running(
    command: list[str],
    maximized: bool,
    data: Path | None = None,
    sound: bool = True,
) -> Iterator[tuple[int, float]]:
    """Starts a program in a new home. Gives its process id, and the seconds to its first frame."""
    screen = Screen()
    screen.wait(painted=False)
    [schema] = BUILD.glob("data/*.gschema.xml")
    path = schema.name.removesuffix(".gschema.xml").replace(".", "/")
    with tempfile.TemporaryDirectory() as home:
        keyfile = Path(home, "glib-2.0/settings/keyfile")
        keyfile.parent.mkdir(parents=True)
        switches = {"maximized": str(maximized).lower(), "sound": str(sound).lower()}
        keyfile.write_text(SETTINGS.format(path=path, **switches))
        if data is None:
            data = Path(home)
            put_game(data)
        environment = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": str(data)}
        if TOOLKIT.exists():
            environment["LD_LIBRARY_PATH"] = str(TOOLKIT / "lib")
            environment["XDG_DATA_DIRS"] = f"{TOOLKIT}/share:/usr/local/share:/usr/share"
        start = time.monotonic()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                screen.wait(painted=True)
                yield process.pid, time.monotonic() - start
            finally:
                process.terminate()


def time_starts(runs: dict[str, tuple[list[str], Path | None]]) -> None:
    times: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(STARTS + 1):
        for name, (command, data) in runs.items():
            with running(command, maximized=False, data=data) as (_, seconds):
                times[name].append(1000 * seconds)
    for name, taken in times.items():
        # The first start fills the caches.
        low, median, high = statistics.quantiles(taken[1:])
        print(f"{name}: first frame after {median:.0f} ms (quartiles {low:.0f} and {high:.0f})")


def measure_start() -> None:
    time_starts({"Sekizgen": (SEKIZGEN, None), "Chess": (CHESS, None)})


def read_resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def read_nanoseconds_run(pid: int) -> int:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads)


def report_rest(name: str, command: list[str], sound: bool, data: Path | None = None) -> None:
    with running(command, maximized=True, data=data, sound=sound) as (pid, _):
        time.sleep(20)
        before = read_nanoseconds_run(pid)
        time.sleep(10)
        used = (read_nanoseconds_run(pid) - before) / 1e6
        resident = read_resident_mib(pid)
        print(f"{name}: {resident:.1f} MiB resident; {used:.2f} ms of processor in 10 s")


def measure_rest() -> None:
    report_rest("Sekizgen", SEKIZGEN, False)
    report_rest("With sound", SEKIZGEN, True)
    with tempfile.TemporaryDirectory() as data:
        put_game(Path(data), GAME.replace("north: red\n", "north: red\nnorth level: 1\n"))
        report_rest("With an animal", SEKIZGEN, False, Path(data))
    report_rest("Chess", CHESS, False)


def play_games(folder: Path) -> list[Path]:
    """Fifty whole games of two to four players."""
    games = [folder / f"{seed}.sekizgen" for seed in range(1, 51)]
    for seed, game in enumerate(games, 1):
        options = f"--players={2 + seed % 3}", f"--seed={seed}", f"--save={game}"
        subprocess.check_output([CLI, "selfplay", *options])
    return games


def list_builds() -> list[Path]:
    return [BUILD, *map(Path, filter(None, [os.environ.get("SEKIZGEN_RELEASE")]))]


def put_progress(data: Path) -> None:
    """Leaves a game that is over, so that a launch shows home with its path."""
    put_game(data, GAME.replace("cursor: 0", "1. K0@17:s5-c1\nresult: draw agreed\ncursor: 1"))


def measure_home() -> None:
    """The first screen, the path and a resumed game, in each build."""
    cases: dict[str, Callable[[Path], None]] = {
        "First screen": Path.mkdir, "Home": put_progress, "Game": put_game_for_all}
    for name, prepare in cases.items():
        with tempfile.TemporaryDirectory() as top:
            runs: dict[str, tuple[list[str], Path | None]] = {}
            for index, build in enumerate(list_builds()):
                prepare(Path(top, str(index)))
                runs[f"{name}, {build}"] = [str(build / "src/app/sekizgen")], Path(top, str(index))
            time_starts(runs)
            for label, (command, data) in runs.items():
                with running(command, maximized=True, data=data, sound=False) as (pid, _):
                    time.sleep(5)
                    print(f"{label}: {read_resident_mib(pid):.1f} MiB resident")


def measure_library() -> None:
    builds = list_builds()
    with tempfile.TemporaryDirectory() as top:
        games = play_games(Path(top))
        for index, build in enumerate(builds):
            folder = Path(top, str(index), "sekizgen")
            folder.mkdir(parents=True)
            for number in range(MANY_GAMES):
                shutil.copy(games[number % len(games)], folder / f"game-{number + 1}.sekizgen")
        start = time.monotonic()
        run_in_home(Path(top, "0"), CLI, "players")
        print(f"migrated in {time.monotonic() - start:.1f} s")
        for _ in range(3):
            for index, build in enumerate(builds):
                listed = run_in_home(Path(top, str(index)), build / "bench/bench-window", "list")
                print(f"{build}: {listed}", end="")


@contextmanager
def schools() -> Iterator[dict[str, Path]]:
    """Homes with nothing, with 300 pupils alone, and with their games and attempts too."""
    with tempfile.TemporaryDirectory() as top:
        homes = {name: Path(top, name) for name in ("empty", "pupils", "school")}
        run_in_home(homes["pupils"], BUILD / "bench/fill-store")
        run_in_home(homes["school"], BUILD / "bench/fill-store", *play_games(Path(top)))
        for data in homes.values():
            put_game(data)
        yield homes


def measure_school() -> None:
    with schools() as homes:
        size = (homes["school"] / "sekizgen/sekizgen.db").stat().st_size
        print(f"the school's store has {size / 2**20:.1f} MiB")
        # Among several players a launch asks who is there, and otherwise it shows the game.
        runs: dict[str, tuple[list[str], Path | None]] = {n: (SEKIZGEN, homes[n]) for n in homes}
        command = [*SEKIZGEN, "--position", START]
        runs |= {f"{name}, with --position": (command, homes[name]) for name in ("empty", "school")}
        time_starts(runs)
        for name in "empty", "school":
            with running(command, True, homes[name], sound=False) as (pid, _):
                time.sleep(20)
                print(f"{name}: {read_resident_mib(pid):.1f} MiB resident")


def measure_pages() -> None:
    with schools() as homes:
        runs = ("pupils", "quick"), ("school", "quick"), ("school", "slow")
        columns = [
            run_in_home(homes[name], BUILD / "bench/bench-window", "pages", disk).splitlines()
            for name, disk in runs
        ]
        print("the longest stall in ms", *(f"{name}, {disk} disk" for name, disk in runs), sep="\t")
        for cells in zip(*columns):
            print(cells[0], *(cell.split("\t")[1] for cell in cells[1:]), sep="\t")


def run_in_software(command: list[str | Path], **more: str) -> None:
    if TOOLKIT.exists():
        more |= {"GDK_DISABLE": "gl", "XDG_DATA_DIRS": f"{TOOLKIT}/share:/usr/share"}
    else:
        more["GDK_DEBUG"] = "gl-disable"
    subprocess.run(command, env={**os.environ, "GSK_RENDERER": "cairo", **more}, check=True)


def on_desktop(size: str, *command: str) -> None:
    run_in_software([TOP / "tests/window/headless", *command], SCREEN=f"{size}x24")


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--inside"]:
        globals()[f"measure_{arguments[1]}"]()
        return
    inner = str(BUILD / "bench/bench-window")
    board = str(BUILD / "bench/bench-board")
    usual = "start rest home frames games library school pages slow-disk".split()
    for name in arguments or usual:
        if name == "frames":
            on_desktop("1920x1080", board)
            on_desktop("3840x2160", board)
        elif name == "scale":
            for scale in "1", "1.25":
                run_in_software([TOP / "bench/scaled-desktop", scale, board])
        elif name in ("games", "slow-disk"):
            on_desktop("1024x600", inner, name)
        else:
            on_desktop("1920x1080", sys.executable, __file__, "--inside", name)


if __name__ == "__main__":
    main(sys.argv[1:])
