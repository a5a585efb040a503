"""sekizgen-cli print, and the words on its pages."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap
from programs import BUILD, SOURCE, cli, run_cli

SET = SOURCE / "tests/samples/four-goals.sekizgen-set"


class Print(unittest.TestCase):
    def setUp(self):
        self.pdf = Path(self.enterContext(tempfile.TemporaryDirectory())) / "out.pdf"

    def read(self, *command):
        return subprocess.check_output(command, encoding="utf-8")

    def pages(self, *args):
        cli("print", *args, "--output", self.pdf)
        text = self.read("pdftotext", "-raw", self.pdf, "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def test_rules(self):
        [page] = self.pages("rules", "--language", "tr")
        self.assertIn("Dale Walton’ın", page)
        self.assertIn("(A4)", self.read("pdfinfo", self.pdf))
        [page] = self.pages("rules", "--letter")
        self.assertIn("unofficial edition of Octiles", page)
        self.assertIn("(letter)", self.read("pdfinfo", self.pdf))

    def test_another_language_without_any_locale(self):
        for own, other, words in ("en", "tr", "Dale Walton’ın"), ("tr", "en", "unofficial edition"):
            for locale in "C", "C.UTF-8", "tr_TR.UTF-8":
                env = {"LC_ALL": locale, "LANGUAGE": own, "LOCPATH": ""}
                cli("print", "rules", "--language", other, "--output", self.pdf, **env)
                self.assertIn(words, self.read("pdftotext", self.pdf, "-"))

    def test_game(self):
        self.assertEqual([len(self.pages("game", *more)) for more in ([], ["--large"])], [2, 4])

    def test_puzzles(self):
        first, second, *key = self.pages("puzzles", 3, "7-10,60")
        for page, numbers in (first, ["7", "8", "9", "10"]), (second, ["60"]):
            self.assertIn("Name Class Date", page)
            self.assertEqual(re.findall(r"Win in Three, puzzle (\d+)", page), numbers)
        self.assertTrue(all(page.count("Answers: Sekizgen Puzzles") == 1 for page in key))
        lines = re.split(r"Win in Three, puzzle (\d+)", " ".join(key))
        self.assertEqual(set(lines[1::2]), {"7", "8", "9", "10", "60"})
        for line in lines[2::2]:
            self.assertRegex(line, "Move 1: Blue.*Red.*Move 2: Blue.*Red.*Move 3: Blue wins")
            self.assertNotRegex(line, r"\b[a-dswne][1-5]\b")

    def test_drills(self):
        first, *_ = self.pages("drills", "follow", 4, "--count", 3)
        self.assertEqual(re.findall(r"(\d)\. Follow the Path, level 4", first), list("123"))
        self.assertNotIn("Tap", first)

    def test_parts_of_a_worksheet(self):
        for sheet in ("puzzles", 1, "1-5"), ("drills", "turn", 2), ("exercises", SET):
            questions, answers, both = (
                self.pages(*sheet, "--part", part) for part in ("questions", "answers", "all")
            )
            self.assertEqual(both, self.pages(*sheet))
            self.assertEqual(questions, [page for page in both if "Answers: " not in page])
            self.assertEqual(len(answers), len(both) - len(questions))
            self.assertEqual({"Answers: " in page for page in answers}, {True})

    def test_own_words_stay_text_and_whole(self):
        long = " ".join(f"söz{letter}" for letter in "abcdefghijklmnopqrst" * 3)
        changed = self.pdf.with_name("long.sekizgen-set")
        source = SET.read_text("utf-8")
        changed.write_text(source.replace("Işık taşını halkaya götür.", long), "utf-8")
        text = " ".join(self.pages("exercises", changed, "--language", "tr"))
        for words in f"Soru 1 {long}", "Soru 2 1 & <b>%s%n</b>", "Soru 4 Your turn!":
            self.assertIn(words, text)

    def test_contents_of_the_help(self):
        pages = self.pages("help", "--language", "tr")
        for source in set(SOURCE.glob("help/C/*.page")) - {SOURCE / "help/C/index.page"}:
            title = ElementTree.parse(BUILD / "help/tr" / source.name).find("{*}title").text
            number = re.search(rf"(\d+) {re.escape(title)}", pages[0])[1]
            self.assertIn(title, pages[int(number) - 1])

    def test_refusals(self):
        for status, cause, *args in (
            (2, "Expected: rules", "poster"),
            (2, "Expected: rules", "puzzles", 1),
            (2, "1–3, not “4”", "puzzles", 4, 1),
            (2, "1–60, not “61”", "puzzles", 2, "1,61"),
            (2, "5–60, not “2”", "puzzles", 2, "5-2"),
            (2, "NUMBERS", "puzzles", 1, ""),
            (2, "NUMBERS", "puzzles", 1, "1,"),
            (2, "follow, turn or place", "drills", "jump", 1),
            (2, "1–10, not “11”", "drills", "turn", 11),
            (2, "--language", "rules", "--language", "xx"),
            (2, "--part is for worksheets", "rules", "--part", "answers"),
            (2, "questions, answers or all", "drills", "turn", 1, "--part", "key"),
            (1, "bad-file", "exercises", SOURCE / "README.md"),
        ):
            done = run_cli("print", *args, "--output", self.pdf)
            self.assertEqual(done.returncode, status, done)
            self.assertIn(cause, done.stderr)
        self.assertFalse(self.pdf.exists())
        for status, path in (2, self.pdf.with_suffix(".png")), (1, self.pdf / "a.pdf"):
            self.assertEqual(run_cli("print", "rules", "-o", path).returncode, status)


tap.main()
