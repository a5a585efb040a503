"""The page for paper, in the real window."""

import subprocess

import tap
from driver import WindowTest
from home import GTK_VERSION, NO_GL, Home
from portal import REFUSAL, Portal

MARGIN = 12.7


def measure_margins(pdf):
    """Above, below, left and right of the first page's ink, in millimetres, as it is read."""
    page = subprocess.check_output(["pdftoppm", "-r", "254", "-l", "1", "-gray", pdf])
    _, size, _, pixels = page.split(b"\n", 3)
    width, height = map(int, size.split())
    rows = [pixels[y * width:(y + 1) * width] for y in range(height)]
    inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
    left = width - max(len(row.lstrip(b"\xff")) for row in rows)
    right = width - max(len(row.rstrip(b"\xff")) for row in rows)
    return [each / 10 for each in (inked[0], height - 1 - inked[-1], left, right)]


class Paper(WindowTest):
    def test_paper_in_the_other_language(self):
        app = self.launch(home=Home(page="'paper'"))
        app.press("Puzzles")
        app.await_enabled("Print…", False)
        for name in "Drills", "Follow the Path", "Level 3", "Türkçe", "Print…":
            app.press(name)
        app.await_focus("(_?Questions Only ?)+")
        app.act(app.find_focus())
        text = app.print_to_file("Yolu İzle, Seviye 3")
        self.assertNotIn("Yanıtlar", text)
        self.assertIn("8. Yolu İzle, seviye 3", text)
        self.assertIn("Adı Soyadı", text)
        app.sees("Other Drills")

    def test_answers_alone(self):
        app = self.launch(home=Home(page="'paper'"))
        app.press("Drills")
        app.press("Print…")
        app.answer("Cancel")
        app.press("Print…")
        app.act(app.find("(_?Answers Only ?)+", "button"))
        pages = app.print_to_file("Follow the Path, Level 1").split("\f")[:-1]
        self.assertEqual({page.split()[0] for page in pages}, {"Answers:"})

    def check_margins(self, margins, expected):
        for found, wanted in zip(margins, expected):
            self.assertAlmostEqual(found, wanted, delta=0.3, msg=margins)

    def test_margins_are_those_of_the_command_line(self):
        app = self.launch(home=Home(page="'paper'"), LC_ALL="C.UTF-8")
        app.press("Drills")
        app.press("Print…")
        app.act(app.find("(_?Questions Only ?)+", "button"))
        app.print_to_file("Follow the Path, Level 1")
        app.home.cli("print", "drills", "follow", 1, "-o", app.home.path / "cli.pdf")
        expected = measure_margins(app.home.path / "cli.pdf")
        self.assertTrue(all(MARGIN - 0.3 < each < MARGIN + 2 for each in expected), expected)
        printed = app.home.path / "Follow the Path, Level 1.pdf"
        self.check_margins(measure_margins(printed), expected)

    def launch_with_portal(self, home, **options):
        portal = Portal(home.path / "job.pdf", **options)
        self.addCleanup(portal.stop)
        debug = ",".join(filter(None, ["portals", NO_GL.get("GDK_DEBUG")]))
        # GTK warns of the interfaces that the mock lacks, and of a refused job. GTK 4.8 reads its
        # record of the portal's dialog just after freeing it.
        return self.launch(home=home, GDK_DEBUG=debug, G_DEBUG="", MALLOC_PERTURB_="0"), portal

    def print_class(self, margins):
        """A table that lies on its side, and fills its first page."""
        home = Home()
        home.enrol(*(f"Pupil {number}" for number in range(60)))
        app, portal = self.launch_with_portal(home, margins=margins)
        app.show("classes")
        app.press("Print…")
        portal.await_line("Print")
        app.quit()
        portal.stop()
        return measure_margins(home.path / "job.pdf")

    def test_margins_sideways_and_of_a_printer(self):
        # A printer gives those of the upright sheet. The first are GTK's own.
        for printer, expected in (
            ((6.35, 14.224, 6.35, 6.35), [MARGIN] * 3),
            ((20, 30, 25, 5), [25, 30, 20]),
        ):
            top, bottom, *sides = self.print_class(printer)
            self.check_margins([top, *sides], expected)
            # Less than a row is left over.
            self.assertTrue(MARGIN - 0.3 < bottom < MARGIN + 5, bottom)

    def test_refused_printing(self):
        for method in "PreparePrint", "Print":
            home = Home(page="'paper'", setup="['south-level=1', 'north-level=1']")
            app, portal = self.launch_with_portal(home, **{method: "refuse"})
            for _ in range(2):
                app.press("Print…")
                app.sees("Could Not Print")
                app.sees(f"The desktop refused: {REFUSAL}")
                app.answer("Close")
            app.show("setup")
            app.activate("/window/1", "start")
            home.await_moves(lambda moves: len(moves) > 0)
            app.quit()
            portal.stop()

    def test_refused_file_chooser(self):
        app, _ = self.launch_with_portal(Home(), OpenFile="refuse")
        app.keys("ctrl+o")
        if GTK_VERSION < (4, 10):
            # It has a chooser of its own to fall back on.
            app.await_dialog()
            app.accept_dialog("Cancel")
        else:
            app.sees(f"The desktop refused: {REFUSAL}")
            app.answer("Close")
        app.keys("ctrl+comma")
        app.sees("Lessons in Two Languages")

    def test_quit_does_not_wait_for_the_portal(self):
        app, portal = self.launch_with_portal(Home(page="'paper'"), PreparePrint="keep")
        app.press("Print…")
        portal.await_line("PreparePrint")
        app.quit()
        self.assertEqual(app.process.returncode, 0)


tap.main()
