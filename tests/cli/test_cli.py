"""sekizgen-cli's contract: output, exit statuses and refusals."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from programs import CLI, FACE_DOWN, GAME, MIDDLE, OPENING, SOURCE, cli, run_cli, vectors

SAMPLE = SOURCE / "tests/samples/format-1.sekizgen"
WON = f"{FACE_DOWN} K n1/-/b2/- n standard"


class Cli(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def refused(self, code, cause, *args, **options):
        done = run_cli(*args, **options)
        self.assertEqual(done.returncode, 1, done)
        self.assertRegex(done.stderr, f"\\A{code}: .*{re.escape(cause)}.*\n\\Z")
        return done

    def test_new(self):
        self.assertRegex(cli("new"), re.escape(OPENING).replace("K", "[A-U]"))
        three = cli("new", "--players", 3, "--stones", 3, "--seed", 7)
        self.assertTrue(three.endswith(" s1,s3,s5/w1,w3,w5/n1,n3,n5/- s standard"))
        self.assertEqual(three, cli("new", "--players=3", "--stones=3", "--seed=7"))
        self.assertIn(" s1,s2,s3,s5/w1,", cli("new", "--players", 4, "--stones", 4))
        self.assertGreater(len({cli("new", "--seed", seed) for seed in range(8)}), 3)

    def test_pupils(self):
        self.assertEqual(
            cli("pupils", SOURCE / "tests/samples/class-lists/school-records.csv").split("\n"),
            ["5/A\t101\tIşık Birinci", "5/A\t102\tİki Adlı İkinci", "5/A\t117\tÇağrı Üçüncü"],
        )
        self.refused("bad-file", "1 MiB", "pupils", "/dev/zero")
        self.refused("bad-file", "missing", "pupils", self.folder / "missing")

    def test_standings(self):
        folder = SOURCE / "tests/samples/tournament"
        answers = (folder / "swiss-answers.tsv").read_text("utf-8").splitlines()[1:]
        lines = [line.split("\t", 1) for line in cli("standings", folder / "swiss.tsv").split("\n")]
        self.assertEqual([place for place, _ in lines], [str(place) for place in range(1, 17)])
        self.assertEqual([rest.split("\t")[0] for _, rest in lines[:5]], ["2", "3", "4", "1", "16"])
        self.assertCountEqual([rest for _, rest in lines], answers)

    def test_pair(self):
        file = self.folder / "crosstable.tsv"
        file.write_text("no\tname\tr1\n10\tA\t+W20\n20\tB\t-B10\n30\tC\t+BYE\n")
        done = run_cli("pair", file)
        self.assertEqual((done.stdout, done.stderr), ("30\t10\n20\tbye\n", ""))
        file.write_text("no\tname\tr1\n1\tA\t+W2\n2\tB\t-B1\n")
        done = run_cli("pair", file)
        self.assertEqual((done.returncode, done.stdout), (0, "2\t1\n"))
        self.assertIn("1 pair meets again", done.stderr)
        file.write_text("no\tname\tr1\n1\tA\t+W2\n2\tB\t+B1\n")
        for command in "pair", "standings":
            self.refused("bad-file", "Line 2: In round 1, “+W2” contradicts “+B1”", command, file)
            self.refused("bad-file", "1 MiB", command, "/dev/zero")

    def test_pupils_of_each_layout(self):
        """The class in expected.tsv only says who belongs together, and * is any number."""
        folder = SOURCE / "tests/samples/class-lists"
        lines = (folder / "expected.tsv").read_text("utf-8").splitlines()[1:]
        rows = [line.split("\t") for line in lines]
        for name in sorted({row[0] for row in rows}):
            wanted = [row[1:] for row in rows if row[0] == name]
            printed = run_cli("pupils", folder / name).stdout
            found = [line.split("\t") for line in printed.splitlines()]
            classes = list(dict.fromkeys(row[0] for row in found))
            for row, (_, number, _) in zip(found, wanted):
                row[0] = str(classes.index(row[0]) + 1)
                row[1] = "*" if number == "*" else row[1]
            self.assertEqual(found, wanted, name)

    def test_pupils_that_cannot_be_told(self):
        path = self.folder / "list.csv"
        path.write_text("No;Name\n7;Ada\n\n;Bob Two\n", "utf-8")
        self.assertEqual(self.refused("bad-file", "Row 4 may", "pupils", path).stdout, "")
        path.write_text("Name,Class\nAda,5/A\nBob,5-a\n", "utf-8")
        self.assertEqual(run_cli("pupils", path).stdout, "5/A\t\tAda\n5/A\t\tBob\n")

    def test_standard_input(self):
        rows = vectors("moves.tsv")
        lines = "\ufeff" + "\r\n \n".join(row[1] for row in rows)
        self.assertEqual(cli("status", "-", stdin=lines).split("\n"), [row[2] for row in rows])
        self.assertEqual(cli("moves", "-", stdin=lines).split("\n"), [row[3] for row in rows])
        done = self.refused("bad-position", "Line 3", "status", "-", stdin=f"{WON}\n\nx\n{WON}")
        self.assertEqual(done.stdout, "won s\n")
        self.refused("bad-position", "Line 1", "status", "-", stdin=f"{WON}\0\n")

    def assert_fails_with(self, command, cause, **streams):
        english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        done = subprocess.run(
            command, stderr=subprocess.PIPE, encoding="utf-8", env=english, **streams
        )
        self.assertEqual(done.returncode, 1, command)
        self.assertRegex(done.stderr, f"\\Abad-file: .*{cause}.*\n\\Z")

    def test_output_that_cannot_be_written(self):
        full = self.enterContext(open("/dev/full", "wb"))
        for command in (
            [CLI, "moves", "-"],
            [CLI, "status", "-"],
            [CLI, "moves", OPENING],
            [CLI, "new"],
            [CLI, "puzzles"],
            [CLI, "replay", SAMPLE],
            [CLI, "selfplay", "--stones", "2"],
            [CLI, "--help"],
            [CLI, "new", "--help"],
            [CLI, "--version"],
            [GAME, "--version"],
        ):
            self.assert_fails_with(command, "No space left", input=OPENING, stdout=full)

    def test_input_that_cannot_be_read(self):
        folder = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        for name in "moves", "status":
            self.assert_fails_with([CLI, name, "-"], "Is a directory", stdin=folder)

    def test_play(self):
        for position, move, tile, expected in vectors("play.tsv")[::3]:
            args = ["play", position, move] + [tile] * (tile != "-")
            if " " in expected:
                self.assertEqual(cli(*args), expected)
            else:
                self.refused(expected, ".", *args)

    def test_order_of_refusals(self):
        self.refused("bad-position", "five fields", "play", "x", "y")
        self.refused("bad-move", "not a move", "play", WON, "y")
        self.refused("game-over", "over", "play", WON, "pass")
        self.refused("wrong-tile", "K, not A", "play", OPENING, "A0@16:s1-b1")
        self.refused("bad-move", "turned up", "play", OPENING, "K2@16:s1-b1")
        self.refused("bad-move", "already been seen", "play", OPENING, "K2@16:s1-b1", "k")
        self.refused("bad-move", "not a tile", "play", OPENING, "K2@16:s1-b1", "I")

    def test_usage(self):
        for args in (
            [],
            ["dance"],
            ["moves"],
            ["moves", *OPENING.split()],
            ["new", "x"],
            ["new", "--loud"],
            ["new", "--players", 5],
            ["new", "--seed", "x"],
            ["perft", "-1", OPENING],
            ["render", OPENING],
            ["render", OPENING, "--output", "a.gif"],
            ["best", OPENING, "--level", 6],
            ["selfplay", "--levels", "1,2,3"],
            ["selfplay", "--levels", ""],
            ["best", OPENING, "--rung", 0],
            ["best", OPENING, "--rung", 13],
            ["best", OPENING, "--level", 1, "--rung", 1],
            ["selfplay", "--rungs", "1,13"],
            ["selfplay", "--rungs", "1,2,3"],
            ["selfplay", "--levels", 1, "--rungs", 1],
            ["selfplay", "--levels", 1, "--rungs", ""],
            ["selfplay", "--games", 0],
        ):
            done = run_cli(*args)
            self.assertEqual((done.returncode, done.stdout), (2, ""), args)
        self.assertIn("selfplay", cli("--help"))
        self.assertIn("--stones", cli("new", "--help"))
        self.assertRegex(cli("--version"), r"^sekizgen-cli \d+\.\d+")

    def test_perft(self):
        self.assertEqual([cli("perft", depth, OPENING) for depth in range(3)], ["1", "10", "1400"])

    def test_best(self):
        move = cli("best", MIDDLE, "--level", 3, "--seed", 4)
        self.assertIn(move, cli("moves", MIDDLE).split())
        self.assertEqual(move, cli("best", MIDDLE, "--level", 3, "--seed", 4))
        self.assertIn(cli("best", MIDDLE, "--time", 20), cli("moves", MIDDLE).split())
        self.refused("game-over", "over", "best", WON)

    def test_rungs(self):
        for seed in range(3):
            best = "best", MIDDLE, "--seed", seed
            self.assertEqual(cli(*best, "--rung", 1), cli(*best, "--level", 1))
        self.assertIn(cli("best", MIDDLE, "--rung", 12, "--time", 5), cli("moves", MIDDLE).split())
        saved = self.folder / "game"
        cli("selfplay", "--stones", 2, "--rungs", "1,2", "--seed", 3, "--save", saved)
        self.assertRegex(saved.read_text(), "south rung: 1\n.*\nnorth rung: 2\n")
        self.assertRegex(cli("replay", saved), r"\n(won [sn]|drawn)$")

    def test_selfplay_and_replay(self):
        args = ["selfplay", "--stones", 2, "--levels", "1,2", "--games", 5, "--seed", 3, "--save"]
        lines = [line.split("\t") for line in cli(*args, self.folder / "a").split("\n")]
        self.assertEqual([line[0] for line in lines], ["won s", "won n", "drawn", "games", "moves"])
        self.assertEqual(sum(int(line[1]) for line in lines[:3]), 5)
        self.assertRegex(lines[0][2], r"^\d+\.\d% ± \d+\.\d%$")
        cli(*args, self.folder / "b", LANGUAGE="tr")
        self.assertEqual((self.folder / "a").read_bytes(), (self.folder / "b").read_bytes())
        self.assertRegex(cli("replay", self.folder / "a"), r" standard\n(won [sn]|drawn)$")
        self.refused("bad-file", "missing", *args, self.folder / "missing/a")

    def test_seeded_games_keep_their_moves(self):
        saved = self.folder / "game"
        for *values, moves in vectors("selfplay.tsv"):
            options = map("--{}={}".format, ("players", "stones", "levels", "seed"), values)
            cli("selfplay", *options, "--save", saved)
            self.assertEqual(re.findall(r"^\d+\. (.*)", saved.read_text(), re.M), moves.split())

    def test_replay(self):
        self.assertRegex(cli("replay", SAMPLE), r"G c2,s5/-/c4,n5/- n printed\nplaying$")
        self.refused("bad-file", "nowhere", "replay", self.folder / "nowhere")
        self.refused(
            "bad-file", "not a Sekizgen game", "replay", CLI.parent.parent.parent / "sg-config.h"
        )

    def test_review(self):
        saved = SAMPLE.with_name("review.sekizgen")
        lines = [line.split("\t") for line in cli("review", saved, LANGUAGE="tr").split("\n")]
        played = re.findall(r"^\d+\. (.*)", saved.read_text(), re.M)
        self.assertEqual([line[1] for line in lines], played)
        self.assertEqual(lines[-1][2], "0.000,1.000")
        chances = [[round(1000 * float(each)) for each in line[2].split(",")] for line in lines]
        self.assertEqual({sum(each) for each in chances}, {1000})
        costly = [number for number, line in enumerate(lines) if line[3:] != ["-", "-"]]
        self.assertGreater(len(costly), 3)
        legal = cli("moves", "-", stdin="\n".join(line[0] for line in lines)).split("\n")
        for number in costly:
            _, move, _, better, code, sentence, worse_film, better_film = lines[number]
            self.assertLess(chances[number][number % 2], chances[number - 1][number % 2])
            self.assertIn(better, legal[number].split())
            self.assertEqual([worse_film.split()[0], better_film.split()[0]], [move, better])
            self.assertRegex(sentence, "Mavi|Kırmızı" if code != "other" else "hamle")
        self.refused("bad-file", "nowhere", "review", self.folder / "nowhere")

    def test_replay_follows_the_main_line(self):
        tree = SAMPLE.with_name("format-2.sekizgen")
        self.assertRegex(cli("replay", tree), r" b2,s1/-/b4,n1/- n standard\nwon s$")
        piped = cli("replay", "/dev/stdin", stdin=tree.read_text("utf-8"))
        self.assertEqual(piped, cli("replay", tree))

    def test_files_that_are_not_replaced(self):
        for command, name in (("selfplay", "--save"), "a"), (("render", MIDDLE, "-o"), "a.png"):
            target, link = self.folder / name, self.folder / f"link-{name}"
            link.symlink_to(name)
            cli(*command, link)
            self.assertTrue(link.is_symlink())
            target.chmod(0o444)
            self.refused("bad-file", "read-only", *command, link)
            target.unlink()
            os.mkfifo(target)
            self.refused("bad-file", "not a regular file", *command, link)

    def test_exercises(self):
        sample = SOURCE / "tests/samples/four-goals.sekizgen-set"
        title, *lines = cli("exercises", sample).split("\n")
        rows = [line.split("\t") for line in lines]
        self.assertEqual(title, "3-B Sınıfı: Çağrı’nın Soruları")
        self.assertEqual([row[2] for row in rows], ["reach a2", "path b3 9", "win 2", "moves 2"])
        self.assertEqual(rows[1][3:], ["c4", "1 & <b>%s%n</b>"])
        wrong = self.folder / "wrong"
        wrong.write_bytes(sample.read_bytes().replace(b'turns="2"', b'turns="1"'))
        self.refused("bad-file", "Exercise 3: The solution", "exercises", wrong)

    def test_journey(self):
        rows = [line.split("\t") for line in cli("journey").split("\n")]
        self.assertEqual(rows[:2], [["1", "lesson", "first-game"], ["1", "animal", "snail"]])
        self.assertEqual({row[1] for row in rows}, {"lesson", "drill", "puzzles", "animal"})
        self.assertEqual([int(row[0]) for row in rows if row[1] == "animal"], [*range(1, 13)])
        self.assertEqual(
            {row[2] for row in rows if row[1] == "lesson"},
            {line.split("/")[0] for line in cli("lessons").split("\n")},
        )

    def test_puzzles(self):
        rows = [line.split("\t") for line in cli("puzzles").split("\n")]
        self.assertEqual([row[1] for row in rows], sorted("1" * 152 + "23" * 60))
        self.assertEqual(len({row[2] for row in rows}), len(rows))
        for row, moves in zip(
            rows, cli("moves", "-", stdin="\n".join(row[2] for row in rows)).split("\n")
        ):
            self.assertIn(row[3], moves.split())

    def test_lessons(self):
        english, turkish = (
            [line.split("\t") for line in cli("lessons", LANGUAGE=code).split("\n")]
            for code in ("en", "tr")
        )
        self.assertEqual({len(row) for row in english + turkish}, {4})
        self.assertEqual([row[:2] for row in english], [row[:2] for row in turkish])
        groups = dict.fromkeys(row[1] for row in english)
        self.assertEqual([*groups], ["first-game", "rules", "more"])
        self.assertEqual(
            turkish[0][:3], ["first-game/run", "first-game", "Taşını mor halkaya sürükle."]
        )
        # Both sentences of a step that has two.
        self.assertRegex(english[1][2], "^Drag .* arrow. Now drag .* ring.$")

    def test_render(self):
        for name, magic in ("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF"):
            # Cairo 1.16's SVG surface leaks.
            leaks = {"ASAN_OPTIONS": "detect_leaks=0"} if name == "a.SVG" else {}
            self.assertEqual(cli("render", MIDDLE, "--output", self.folder / name, **leaks), "")
            self.assertTrue((self.folder / name).read_bytes().startswith(magic))
        self.refused("bad-file", "missing", "render", MIDDLE, "-o", self.folder / "missing/a.png")

    def test_turkish_without_its_locale(self):
        for env in (
            {"LC_ALL": "C", "LANGUAGE": "tr"},
            {"LC_ALL": "C.UTF-8", "LANGUAGE": "tr"},
            {"LC_ALL": "tr_TR.UTF-8", "LANGUAGE": "", "LOCPATH": ""},
        ):
            self.refused("wrong-tile", "Değiştirme taşı K", "play", OPENING, "A0@16:s1-b1", **env)

    def test_links_no_toolkit(self):
        self.assertNotIn("libgtk", subprocess.check_output(["ldd", CLI], text=True))
        self.assertIn("libgtk", subprocess.check_output(["ldd", GAME], text=True))


tap.main()
