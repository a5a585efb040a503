"""What a game sounds like, in a recording; and that a broken sound system is only silent."""

import re
import signal
from pathlib import Path

import tap
from driver import WindowTest
from home import Home
from listening import PLUGINS, SoundServer, gstreamer_environment
from positions import WIN_IN_ONE
from waiting import wait_for


class Sound(WindowTest):
    def start(self, plugins=PLUGINS, sound="true", **options):
        home = Home(sound=sound, **options)
        env = gstreamer_environment(home.path / "plugins", plugins)
        self.log = home.path / "log"
        self.expected = []
        with self.log.open("w") as log:
            self.app = self.launch(
                "--position", WIN_IN_ONE, home=home, output=log, G_MESSAGES_DEBUG="sekizgen", **env
            )
        return self.app

    def reports(self):
        return re.findall(r"Sound ([^:\n]*)", self.log.read_text("utf-8"))

    def await_outcome(self):
        return self.app.wait_for(self.reports, "the sound system")[0]

    def await_ready(self):
        if self.await_outcome() == "lacks GTK's media backend":
            self.skipTest("this GTK has no media backend")
        self.assertEqual(self.await_outcome(), "is ready")

    def await_over(self, count):
        self.app.wait_for(lambda: self.reports().count("is over") >= count, "the sounds to end")

    def hear(self, server, *names):
        """Checks that the recording has gained these sounds, and nothing else."""
        self.expected += names
        self.await_over(len(self.expected))
        wait_for(lambda: len(server.heard()) >= len(self.expected), f"{names} to be heard")
        server.catch_up()
        self.assertEqual(server.heard(), self.expected)
        self.assertFalse(server.has_more_than(self.expected))

    def win(self):
        self.app.tap("c3", "n2", "n2")
        self.app.sees("Blue wins!")

    def test_each_event_is_heard_once(self):
        server = self.enterContext(SoundServer())
        app = self.start(animations=True)
        self.await_ready()
        app.tap("n3")
        self.hear(server, "refusal")
        app.tap("2")
        self.hear(server, "lay")
        app.keys("r")
        self.hear(server, "turn")
        # This builds the page anew.
        app.activate("", "language", "tr")
        app.settle()
        app.keys("r")
        self.hear(server, "turn")
        app.activate("", "language", "en")
        app.settle()
        app.keys("Escape")
        app.tap("c3", "n2")
        self.hear(server, "lay")
        app.tap("n2")
        self.hear(server, "run", "home", "win")
        app.keys("ctrl+z", "ctrl+shift+z", "ctrl+z")
        app.tap("n3")
        self.hear(server, "refusal")

    def test_the_switch(self):
        server = self.enterContext(SoundServer())
        app = self.start(sound="false")
        app.tap("n3")
        self.assertEqual(self.reports(), [])
        self.assertNotIn("gstreamer-1.0/", Path(f"/proc/{app.process.pid}/maps").read_text())
        app.activate("", "sound")
        self.await_ready()
        app.activate("", "sound")
        app.tap("n3", "c3", "n2")
        app.activate("", "sound")
        app.tap("n2")
        # Without animations, all three are due at once.
        self.hear(server, "run", "home", "win")

    def test_a_repeated_sound_keeps_its_stream(self):
        server = self.enterContext(SoundServer())
        app = self.start()
        self.await_ready()
        app.tap("2")
        self.hear(server, "lay")
        streams = set()
        for _ in range(4):
            app.keys("r")
            self.hear(server, "turn")
            streams |= server.streams()
        self.assertEqual(len(streams), 2)

    def test_no_server(self):
        self.start()
        self.await_ready()
        self.win()
        self.await_over(4)

    def test_a_server_that_hangs_and_restarts(self):
        with SoundServer() as server:
            app = self.start()
            self.await_ready()
            app.tap("n3")
            self.hear(server, "refusal")
            server.processes[0].send_signal(signal.SIGSTOP)
            app.tap("n3")
            self.win()
        app.wait_for(lambda: "is lost" in self.reports(), "the stream to fail")
        with SoundServer() as server:
            app.keys("ctrl+z")
            app.tap("n3")
            wait_for(lambda: "refusal" in server.heard(), "a refusal to be heard")

    def test_no_plugins(self):
        self.start(plugins=[])
        self.assertIn(self.await_outcome(), ["lacks playbin", "lacks GTK's media backend"])
        self.win()


tap.main()
