"""What a real speech-dispatcher is told to say; and that a broken one is only silent."""

import re
import signal

import tap
from driver import WindowTest
from home import Home
from speaking import SpeechServer, set_screen_reader
from waiting import wait_for

STEP = "paths/long"
INSTRUCTION = "Drag your stone all the way to the ring."
# The taps that do the step, and the news that they bring.
SOLUTION = ["c2"]
PRAISE = "A stone never stops on a tile. It runs to a square."
# The button that leads on, and the news that it brings.
NEXT = "Next"
NEXT_INSTRUCTION = "Follow the blue stone’s path. Tap the square where it ends."
# It does nothing on a lesson's page.
IDLE_KEY = "F7"

BUTTON = "Read Aloud"
ROW = "Lessons and the animals speak every sentence"


class Speech(WindowTest):
    def prepare_server(self, **options):
        """Gives the environment in which the program can start it."""
        self.server = self.enterContext(SpeechServer(**options))
        return {"SPEECHD_CMD": str(self.server.command)}

    def start(self, page="lesson", read_aloud="false", **env):
        home = Home(
            page=f"'{page}'",
            step=f"'{STEP}'",
            read_aloud=read_aloud,
            window_width=760,
            window_height=560,
        )
        self.log = home.path / "log"
        self.language = "en"
        self.expected = []
        with self.log.open("w") as log:
            self.app = self.launch(home=home, output=log, G_MESSAGES_DEBUG="sekizgen", **env)
        return self.app

    def reports(self):
        return re.findall(r"Speech ([^:\n]*)", self.log.read_text("utf-8"))

    def await_report(self, report):
        self.app.wait_for(lambda: self.reports()[-1:] == [report], f"“Speech {report}”")
        self.app.settle()

    def switch_to(self, language):
        self.language = language
        self.app.speak(language)
        self.app.activate("", "language", language)
        self.app.settle()

    def hear(self, text):
        """Checks that this is the one text begun since the last, and the only one being said."""
        self.expected.append((self.language, self.app._(text)))
        self.app.wait_for(lambda: len(self.server.said()) >= len(self.expected), f"“{text}”")
        self.assertEqual(self.server.said(), self.expected)
        self.assertEqual(self.server.speaking(), self.expected[-1:])

    def await_silence(self):
        wait_for(lambda: not self.server.speaking(), "the speech to stop")
        self.assertEqual(self.server.said(), self.expected)

    def read(self, text):
        self.app.press(BUTTON)
        self.hear(text)

    def open_preferences(self):
        self.app.activate("", "preferences")
        self.app.await_dialog()
        self.app.sees("Show Coordinates")

    def assert_not_offered(self):
        self.assertFalse({BUTTON, ROW} & set(self.app.names()))

    def test_the_button(self):
        app = self.start(**self.prepare_server())
        app.button(BUTTON)
        self.assertIsNone(self.server.process_id())
        self.read(INSTRUCTION)
        # This is no input, so only the new speech can end the old.
        app.act(app.button(BUTTON))
        self.hear(INSTRUCTION)
        app.keys("Shift_L")
        self.assertTrue(self.server.speaking())
        app.keys(IDLE_KEY)
        self.await_silence()

        self.switch_to("tr")
        self.assertNotEqual(app._(INSTRUCTION), INSTRUCTION)
        self.read(INSTRUCTION)
        app.tap(*SOLUTION)
        app.sees(app._(PRAISE))
        self.await_silence()
        app.press(NEXT)
        self.read(NEXT_INSTRUCTION)
        app.quit()
        self.await_silence()

    def test_the_switch(self):
        app = self.start(**self.prepare_server())
        app.button(BUTTON)
        self.open_preferences()
        app.move_focus("Tab", f"{BUTTON}.*")
        app.keys("space")
        self.hear(INSTRUCTION)
        app.keys("Escape")
        app.await_dialog(open=False)
        # This builds the page anew.
        self.switch_to("tr")
        self.hear(INSTRUCTION)
        app.tap(*SOLUTION)
        self.hear(PRAISE)
        app.press(NEXT)
        self.hear(NEXT_INSTRUCTION)
        app.activate("", "read-aloud")
        self.await_silence()
        app.activate("", "read-aloud")
        self.hear(NEXT_INSTRUCTION)
        app.show("welcome")
        self.await_silence()

    def test_the_coach(self):
        app = self.start(page="practice", read_aloud="true", **self.prepare_server())
        self.hear("Now bring both stones to the flags!")
        app.tap("9")
        self.hear("Start with one of the two octagons beside your own stones.")
        app.keys("v")
        app.wait_for(lambda: self.server.said()[-1][1].startswith("Your turn!"), "the whole panel")

    def test_each_seats_language(self):
        app = self.start(page="welcome", read_aloud="true", **self.prepare_server())
        app.open_sample("family.sekizgen", "play")
        self.language = "tr"
        self.hear("Sıra: Can")
        app.activate("/window/1", "face-to-face")
        app.tap("14", "b2")
        app.keys("m")
        self.language = "en"
        self.hear("Emma’s turn")

    def test_a_screen_reader(self):
        self.addCleanup(set_screen_reader, False)
        set_screen_reader(True)
        app = self.start(read_aloud="true", **self.prepare_server())
        self.await_report("yields to a screen reader")
        app.tap(*SOLUTION)
        app.sees(PRAISE)
        self.open_preferences()
        self.assert_not_offered()
        self.assertIsNone(self.server.process_id())

        set_screen_reader(False)
        self.hear(PRAISE)
        app.sees(ROW)
        set_screen_reader(True)
        self.await_silence()
        self.assert_not_offered()

    def test_no_server(self):
        app = self.start(page="welcome", read_aloud="true")
        self.assertEqual(self.reports(), [])
        app.show("lesson")
        self.await_report("lacks a server")
        self.open_preferences()
        self.assert_not_offered()

    def test_no_synthesiser(self):
        app = self.start(**self.prepare_server(synthesiser=False))
        app.press(BUTTON)
        self.await_report("lacks a synthesiser")
        self.assert_not_offered()

    def test_a_server_that_hangs_and_restarts(self):
        # It is running, but the program has no way to start it.
        self.prepare_server()
        self.server.start()
        app = self.start(read_aloud="true")
        self.hear(INSTRUCTION)
        self.server.send_signal(signal.SIGSTOP)
        app.tap(*SOLUTION)
        app.sees(PRAISE)
        app.press(NEXT)
        app.sees(NEXT_INSTRUCTION)
        self.server.send_signal(signal.SIGCONT)
        self.hear(NEXT_INSTRUCTION)

        app.keys(IDLE_KEY)
        self.await_silence()
        self.server.kill()
        self.server.start()
        self.read(NEXT_INSTRUCTION)

        self.server.send_signal(signal.SIGSTOP)
        app.press(BUTTON)
        app.quit()
        self.assertEqual(app.process.returncode, 0)


tap.main()
