"""Where the built programs are, and how to run sekizgen-cli."""

import os
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SEKIZGEN_BUILD", SOURCE / "_build")).resolve()
GAME = BUILD / "src/app/sekizgen"
CLI = BUILD / "src/cli/sekizgen-cli"

FACE_DOWN = ",".join("." * 17)
OPENING = f"{FACE_DOWN} K s1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard"
MIDDLE = "M0,C2,S1,K4,G2,.,.,L1,E3,T0,.,.,N2,D5,F3,H6,P1 J b2,c1,n2,s1/-/b4,c3,n1,n5/- s standard"


def run_cli(*args, stdin="", **env):
    return subprocess.run(
        [CLI, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LANGUAGE": "en", **env},
    )


def cli(*args, **options):
    """The output of a command that must succeed."""
    done = run_cli(*args, **options)
    assert (done.returncode, done.stderr) == (0, ""), done
    return done.stdout.removesuffix("\n")


def vectors(name):
    lines = (SOURCE / "tests/vectors" / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
