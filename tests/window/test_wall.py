"""Full screen, on a wall board. It needs SCREEN=3840x2160x24, which is 1920×1080 at scale 2."""

import tap
from driver import WindowTest
from home import GTK_VERSION, Home
from positions import TWO_STONES

OLD = GTK_VERSION < (4, 10)
# The least height, or a scrollbar's width, at 1920×1080 and at 3840×2160. Old GTK leaves a widget's
# own padding out of its size.
SIZES = {
    "header button": (54, 109),
    "panel button": (72, 143),
    "menu row": (51, 102),
    "switch": (35, 70) if OLD else (42, 84),
    "list row": (79, 159) if OLD else (87, 173),
    "entry": (54, 108),
    "dialog button": (70, 141),
    "drop-down": (72, 143),
    "drop-down row": (72, 143),
    "scrollbar": (22, 41),
}


class Wall(WindowTest):
    def launch_full(self, scale=2):
        home = Home(window_fullscreen="true")
        home.enrol("Ada")
        home.enrol("Efe", class_name="6/B")
        app = self.launch("--position", TWO_STONES, home=home, GDK_SCALE=str(scale))
        app.wait_for(lambda: app.button("Main Menu").box[3] > 50, "the zoom")
        return app

    def visit_controls(self, app):
        def of_role(role):
            def probe():
                return [n for n in app.root.descendants() if n.role == role and n.box[2] > 0]

            return app.wait_for(probe, role)

        yield "header button", app.button("Main Menu")
        yield "panel button", app.button("Choose")
        app.tap("16")
        app.keys("m")
        app.press("Game Menu")
        yield "menu row", of_role("menu item")[0]
        app.keys("Escape", "ctrl+comma")
        app.await_dialog()
        switch = next(n for n in of_role("switch") if "Sound" in n.name)
        yield "switch", switch
        yield "list row", next(n for n in switch.lineage() if n.role == "list item")
        app.keys("Escape")
        app.await_dialog(open=False)
        app.activate("/window/1", "comment")
        yield "entry", of_role("text box")[0]
        cancel = app.find("(_?Cancel ?)+", "button")
        yield "dialog button", cancel.parent if OLD else cancel
        app.answer("Cancel")
        app.show("welcome")
        yield "scrollbar", of_role("scroll bar")[0]
        app.show("players")
        yield "drop-down", of_role("combo box")[0]
        app.click(of_role("combo box")[0])
        app.wait_for(lambda: app.find_focus().role == "list item", "the list to drop down")
        yield "drop-down row", app.find_focus()

    def test_sizes_of_controls(self):
        for screen, scale in enumerate((2, 1)):
            app = self.launch_full(scale)
            for name, node in self.visit_controls(app):
                app.centre(node)
                size = node.box[2 if name == "scrollbar" else 3]
                least = SIZES[name][screen]
                self.assertIn(size, range(least, least * 5 // 4), (name, scale))
            app.quit()

    def escape(self, app):
        """An Escape that something else uses. Leaving would first have ended the zoom."""
        app.keys("Escape")
        self.assertGreater(app.button("Main Menu").box[3], 50)

    def leave(self, app):
        app.keys("Escape")
        app.wait_for(lambda: "Leave Full Screen" not in app.names(), "full screen to end")

    def test_escape_leaves_once_nothing_else_wants_it(self):
        app = self.launch_full()
        app.tap("16")
        self.escape(app)
        app.sees("Octagon 16, face down")

        app.point_at(app.spot("swap"))
        app.screen.hold(1)
        app.screen.move(app.window, *app.centre(app.spot("16")))
        self.escape(app)
        app.screen.release(1)

        app.press("Main Menu")
        app.wait_for(lambda: app.find_focus().role == "menu item", "the menu to open")
        self.escape(app)
        app.activate("/window/1", "end-game")
        app.sees("End the Game?")
        app.await_dialog(open=len(app.root.children()) > 1)
        self.escape(app)
        app.await_no_alert()

        app.keys("ctrl+e", "6")
        app.button("Close the Copy")
        self.escape(app)
        self.assertNotIn("Close the Copy", app.names())
        self.leave(app)

    def test_escape_empties_a_search_first(self):
        app = self.launch_full()
        app.show("games")
        app.await_focus("Search by name")
        app.type("x")
        self.escape(app)
        self.leave(app)


tap.main()
