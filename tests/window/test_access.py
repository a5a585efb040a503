"""The keyboard alone, the accessibility interface alone, and screens small and large."""

import re
import subprocess

import tap
from accessible import roles_of, texts_of
from driver import WindowTest
from home import Home
from positions import MUST_PASS, TWO_STONES, WIN_IN_ONE
from programs import BUILD

CONTROLS = "button", "text", "entry", "combo box", "check", "switch", "progress bar"
# On the New Game page, with changed rules.
ALWAYS_IN_VIEW = "With the Computer", "Together", "Usual Rules", "Start Game"


def step_to(app, stop):
    app.move_focus("n", f"\\w+ {stop},.*")


def follow(stop, octagons):
    """Yields where each path from a stop ends, and the octagons on it, given only their names."""
    end = r"(?:the bend to )?(?:octagon )?\w+"
    joins = {}
    for place, name in enumerate(octagons, 1):
        for a, b in re.findall(f"({end}) with ({end})", name):
            joins[str(place), a], joins[str(place), b] = b, a
    for place, here in [key for key in joins if key[1] == stop]:
        via = []
        while (place, here) in joins:
            via.append(place)
            way, _, beyond = joins[place, here].rpartition(" ")
            if not way:
                yield beyond, via
                break
            place, here = beyond, f"{way} {place}"


class Access(WindowTest):
    def test_game_by_keyboard(self):
        app = self.launch("--seed", 2, home=Home(setup="['stones=2']"))
        app.await_focus("Learn to Play")
        app.keys("Tab", "Return")
        app.await_focus("Start Game")
        app.keys("Return")
        app.sees("Blue’s turn")
        for stop in "s1", "b1":
            step_to(app, stop)
            app.keys("Return")
        app.keys("m")
        app.sees("Square b1, blue stone")

        app.launch_again("--position", MUST_PASS)
        app.sees("gives you no move")
        app.keys("p")
        app.sees("Red’s turn")

    def test_lesson_by_keyboard(self):
        app = self.launch(home=Home(page="'lesson'", step="'laid-tile/face-up'"))
        for text, keys in (
            ("Swap the face-up tile", ["Return", "m"]),
            ("Both stones have a path", ["n", "Return", "Return"]),
        ):
            app.sees(text)
            app.keys(*keys)
            app.await_focus("Next( Lesson)?")
            app.keys("Return")
        app.sees("between the face-up ones")

    def test_path_by_keyboard(self):
        app = self.launch(home=Home(finished_steps="['board/finish']"))
        app.await_focus("Learn to Play")
        app.keys("shift+Tab")
        app.await_focus("You are here: First Game, 1 of 4 stars")
        for key, name in (
            ("Right", "Snail, 0 of 3 stars"),
            ("End", "Owl, 0 of 3 stars"),
            ("Tab", "Learn to Play"),
            ("shift+Tab", "You are here: .*"),
            ("Down", "(?!You are here).*stars"),
            ("Up", "You are here: .*"),
            ("Right", "Snail, .*"),
            ("Return", "Play"),
        ):
            app.keys(key)
            app.await_focus(name)
        app.hears("Snail has three stars")
        app.keys("Return")
        app.sees("Your turn!")

    def test_turkish_layouts(self):
        app = self.launch("--position", TWO_STONES)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        for variant in "", "f":
            subprocess.run(["setxkbmap", "-layout", "tr", "-variant", variant], check=True)
            step_to(app, "16")
            app.keys("Return", "r", "m")
            app.sees("Square b1, blue stone")
            app.keys("ctrl+z")
            app.sees("Square b1, empty")

    def test_game_by_accessibility_interface(self):
        app = self.launch("--position", WIN_IN_ONE)
        for stop in "c3", "n2":
            app.act(app.spot(stop))
        app.act(app.button("Move"))
        app.hears("Blue wins!")
        app.act(app.button("Play Again"))
        app.sees("’s turn")

    def test_announcements_and_list_of_moves(self):
        app = self.launch("--position", TWO_STONES)
        app.hears("Blue’s turn")
        app.keys("Up", "Return")
        app.hears("Start with one of the two octagons")
        app.keys("d")
        app.hears("Blue (South) is to move, with stones on s1, s5.")
        app.keys("l")
        app.await_dialog()
        app.await_focus("From s1 to b1, with the tile on octagon 16, rotation 3.")
        app.keys("Return")
        app.hears("Blue laid the tile on octagon 16 and moved from s1 to b1.")

    def test_marks_and_keys_are_told(self):
        app = self.launch("--position", TWO_STONES)
        app.hears("Marked octagons: 16, 17.")
        self.assertEqual(app.spot("16").name, "Octagon 16, face down, marked")
        self.assertRegex(app.spot("swap").name, r"Swap tile ., joins north with [a-z-]+, ")
        app.keys("t")
        app.hears("Around octagon 16: north, octagon 14. north-east, c1.")
        app.keys("Return")
        app.hears("Keys: N goes to the next choice")
        laid = app.find("Swap tile ., laid on octagon 16, joins .*").name
        app.keys("r")
        app.wait_for(lambda: app.spot("swap").name != laid, "the turned tile")
        app.tap("s1")
        app.keys("n", "Return", "m")
        app.hears("Red’s turn")
        said = texts_of(app.root.descendants(), "Description") + app.announcements
        self.assertFalse([text for text in said if "Red’s turn" in text and "Keys" in text])

    def test_puzzle_by_names_alone(self):
        """As a player without sight would: follow the paths, lay the tile, and turn it."""
        app = self.launch(home=Home(page="'puzzle'"))
        app.spot("1")
        runner = next(
            found[1]
            for name in app.names()
            if (found := re.match(r"Square (\w+), blue stone", name))
        )
        flags = [name[6:8] for name in app.names() if "blue’s finish, empty" in name]
        for place in map(str, range(1, 18)):
            app.act(app.spot(place))
            for _ in range(8):
                names = [app.spot(str(each)).name for each in range(1, 18)]
                ends = [end for end, via in follow(runner, names) if end in flags and place in via]
                if ends and "just laid" in app.spot(place).name:
                    for stop in runner, ends[0]:
                        app.act(app.spot(stop))
                    app.keys("m")
                    app.sees(f"Point {ends[0]}, blue’s finish, blue stone")
                    return
                app.keys("r")
            app.keys("Escape")
        self.fail("the names lead to no solution")

    def test_a_preview_is_one_tab_stop(self):
        app = self.launch(home=Home(page="'setup'"))
        app.move_focus("Tab", "Swap tile")
        app.keys("Up")
        app.await_focus("(Point|Octagon|Square) .*")
        app.keys("Tab")
        app.await_focus("With the Computer")
        app.keys("shift+Tab")
        app.await_focus("Swap tile")

    def test_focus_survives_a_disabled_button(self):
        app = self.launch("--position", TWO_STONES)
        app.keys("Return", "m")
        app.hears("Red’s turn")
        app.move_focus("shift+Tab", "Undo")
        app.announcements.clear()
        app.keys("Return")
        app.hears("Blue’s turn")

    def test_menus_are_short(self):
        app = self.launch("--position", TWO_STONES, home=Home(window_width=360, window_height=640))
        for menu, most in ("Main Menu", 9), ("Game Menu", 10):
            app.press(menu)
            app.wait_for(lambda: app.find_focus().role == "menu item", "the menu to open")
            roles = roles_of(app.root.descendants())
            self.assertIn(sum(role.endswith("menu item") for role in roles), range(7, most + 1))
            app.keys("Escape")
            app.wait_for(lambda: app.find_focus().role != "menu item", "the menu to close")

    def test_list_of_keys(self):
        app = self.launch("--position", TWO_STONES)
        app.keys("ctrl+?")
        app.await_dialog()
        for title in "Your Move", "Turn the tile right", "Quit":
            app.sees(title)

    def test_english_is_not_mirrored_on_an_arabic_desktop(self):
        # Newer GTK takes the direction from the locale, which must exist.
        home = Home()
        locale = "ar_EG.UTF-8"
        subprocess.run(["localedef", "-i", "ar_EG", "-f", "UTF-8", home.path / locale], check=True)
        app = self.launch(
            "--position", TWO_STONES, home=home, LANGUAGE="", LC_ALL=locale, LOCPATH=str(home.path)
        )
        self.assertLess(app.centre(app.button("Undo"))[0], app.centre(app.button("Main Menu"))[0])

    def test_desktop_file_names_the_window(self):
        [desktop] = BUILD.glob("data/*.*.*.desktop")
        [named] = re.findall(r"^StartupWMClass=(.*)", desktop.read_text("utf-8"), re.M)
        self.assertIn(named, self.launch().window.get_wm_class())

    def visit_pages(self, language, width, height, check):
        """Shows every page, and checks that it fits."""
        home = Home(
            window_width=width,
            window_height=height,
            both_languages="true",
            setup="['players=3', 'west-level=1', 'north-level=1', 'leave-room=no']",
            step="'first-game/lay'",
        )
        if language == "tr":
            home.enrol("Uzun Adlı Birinci Öğrencinin Soyadı", "İkinci")
        home.fill_bin()
        app = self.launch("--position", TWO_STONES, "--language", language, home=home)
        app.speak(language)
        for page in app.show_every_page():
            self.assertEqual(app.screen.size(app.window), (width, height), (language, page))
            check(app, page)
        app.quit()

    def check_names(self, app, page):
        nodes = app.root.descendants()
        roles = dict(zip(nodes, roles_of(nodes)))
        controls = [node for node in nodes if roles[node].endswith(CONTROLS)]
        self.assertGreater(len(controls), 5)
        for node, name in zip(controls, texts_of(controls, "Name")):
            # The parts of a compound control speak through it.
            if not roles[node.parent].endswith(CONTROLS):
                self.assertRegex(name, r"^(?!Gtk|Adw|Sg)\w", (page, roles[node]))

    def check_in_view(self, app, *buttons):
        """Each is large enough for a finger, and no scrolled area or window cuts it off."""
        for button in buttons:
            frames = [node for node in button.lineage() if node.role == "scroll pane"]
            (_, top, *size), *boxes = app.locate(button, *frames, app.root.children()[0])
            self.assertGreaterEqual(min(size), 44, button.name)
            for _, y, _, height in boxes:
                self.assertTrue(y <= top <= y + height - size[1], button.name)

    def check_netbook(self, app, page):
        if page == "setup":
            rows = *ALWAYS_IN_VIEW, "More Options"
            buttons = [*map(app.button, rows), app.find("2 (stones|taş)", "button")]
            buttons.append(app.find("Opponent: Snail|Rakip: Salyangoz", "button"))
            places = app.locate(*buttons)
            for players in 2, 4, 3:
                buttons.append(app.find(f"{players} (players|oyuncu)", "button"))
                app.click(buttons[-1])
                self.check_in_view(app, *buttons)
                self.assertEqual(app.locate(*buttons[: len(places)]), places)
            app.press("More Options")
        self.check_names(app, page)

    def check_phone(self, app, page):
        if page == "setup":
            self.check_in_view(app, *map(app.button, ALWAYS_IN_VIEW))
            app.act(app.button("More Options"))
            app.centre(app.button("By Lot"))
            self.assertEqual(app.screen.size(app.window), (360, 640))

    def test_every_page_fits_a_netbook_and_names_its_controls_in_english(self):
        self.visit_pages("en", 1024, 600, self.check_netbook)

    def test_every_page_fits_a_netbook_and_names_its_controls_in_turkish(self):
        self.visit_pages("tr", 1024, 600, self.check_netbook)

    def test_every_page_fits_a_phone(self):
        for language in "en", "tr":
            self.visit_pages(language, 360, 640, self.check_phone)

    def test_full_screen_buttons(self):
        app = self.launch("--position", TWO_STONES)
        usual = app.button("Hint").box[3]
        self.assertGreaterEqual(usual, 44)
        menu, size = app.button("Main Menu").box[3], app.screen.size(app.window)
        app.keys("F11")
        app.wait_for(lambda: app.button("Hint").box[3] > usual, "larger controls")
        self.assertGreater(app.button("Main Menu").box[3], menu)
        for button in "Next Choice", "Choose", "Move":
            app.press(button)
        app.sees("Red’s turn")
        app.keys("F11")
        app.wait_for(lambda: app.screen.size(app.window) == size, "the window’s old size")
        self.assertEqual(app.button("Main Menu").box[3], menu)


tap.main()
