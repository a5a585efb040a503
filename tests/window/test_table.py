"""A family's table: four seats, two languages, one who leaves, and a tablet that lies flat."""

import tap
from driver import WindowTest
from home import Home

# Can, in the north, reads Turkish and can win. Emma, who reads English, moves next.
FAMILY = "family.sekizgen"


class Table(WindowTest):
    def start(self, width=1280, height=768, **settings):
        return self.launch(home=Home(window_width=width, window_height=height, **settings))

    def start_family(self, *size, **settings):
        app = self.start(*size, **settings)
        app.open_sample(FAMILY, "play")
        app.sees("Sıra: Can")
        return app

    def test_setting_the_table(self):
        app = self.start(page="'setup'")
        app.press("Together")
        app.press("4 players")
        app.click(app.find("South: name"))
        for name in "Ada", "Tom", "Can", "Emma":
            app.type(name)
            app.keys("Return")
        for side in "South", "North":
            app.press(f"{side}, language: English")
            app.button(f"{side}, language: Türkçe")
        app.press("North: 4 stones")
        app.move_focus("Tab", "3 stones")
        app.keys("Return")
        app.sees("Point n2, blue’s finish, empty")
        # All of the panel is in view, from its first button to its last line.
        note = app.sees("The outer stones are locked")
        (_, first, *_), (_, top, _, height), (_, start, *_) = app.locate(
            app.button("Together"), note, app.button("Start Game")
        )
        self.assertTrue(first > 0 and top + height <= start)
        self.assertNotIn("Usual Rules", app.names())
        app.press("Start Game")
        app.sees("Sıra: Ada")
        app.home.await_saved("/n1,n3,n5/")
        app.home.await_saved("east: green Emma\neast language: en\n")

    def test_namesakes_show_their_numbers(self):
        home = Home(page="'setup'")
        pupil = "[player {0}]\nname=Ali Yılmaz\npicture={0}\nclass=5/A\nnumber={1}\n"
        home.write("data/sekizgen/players/roster.ini", pupil.format(2, 12) + pupil.format(3, 34))
        app = self.launch(home=home)
        app.show("setup")
        app.press("Together")
        for side, number in ("South", 12), ("North", 34):
            app.press(f"{side}, played by: Person")
            app.act(app.find(rf"Ali Yılmaz \({number}\)", "button"))
            app.find(rf"{side}, played by: Ali Yılmaz \({number}\)", "button")
            app.find(str(number), "label")
        app.press("Start Game")
        app.sees("Ali Yılmaz (12)’s turn")
        app.activate("/window/1", "end-game")
        app.act(app.find(r"Ali Yılmaz \(12\) Resigns", "button"))
        app.sees("Ali Yılmaz (34) wins!")

    def test_nothing_jumps_between_languages(self):
        app = self.start_family()
        still = [app.spot("9"), app.button("İpucu"), app.find("Tom: .*", "button")]
        places = app.locate(*still)
        app.tap("14", "b2")
        move = app.button("Oyna")
        place = app.locate(move)
        app.click(move)
        app.hears("Emma’s turn")
        self.assertEqual(app.button("Hint").path, still[1].path)
        self.assertRegex(still[0].name, "^Octagon 9, face up")
        self.assertEqual(app.locate(*still), places)
        app.keys("h", "h", "h")
        self.assertEqual(app.locate(app.button("Move")), place)
        app.button("Main Menu")

    def test_an_evening_by_keyboard(self):
        app = self.start_family()
        app.move_focus("shift+Tab", "Emma: .*")
        app.keys("Return")
        app.await_focus("(?s).*(Takes Over|Cancel).*")
        app.move_focus("Tab", "Oyundan Ayrıl\nLeave the Game.*")
        app.keys("Return")
        app.await_no_alert()
        app.hears("Emma oyundan ayrıldı.")
        for spot in "c1", "s2":
            app.act(app.spot(spot))
        app.keys("m")
        app.hears("Can kazandı!\nCan wins!")
        app.sees("1 stone at the flags. 2 rows to go.")
        app.move_focus("shift+Tab", "İkincilik İçin Oyna\nPlay for Second Place")
        app.keys("Return")
        app.sees("Nokta s2, kırmızının bitişi, kırmızı taş")
        app.keys("h")
        app.sees("mor çerçeve")
        app.keys("h", "h", "m")
        app.home.await_saved("leaves: east\n27. ")
        app.home.await_saved("play on: yes\n28. ")
        app.activate("/window/1", "play-again")
        app.sees("Is Emma playing too?")
        app.act(app.find("Evet\nYes.*", "button"))
        app.await_no_alert()
        app.sees("Tom’s turn")
        app.sees("Emma: 0 of 2")
        app.sees("Wins so far")

    def test_taking_over_on_a_phone(self):
        app = self.start_family(360, 640)
        for choice in "An Animal", "A Person":
            app.act(app.find("Emma: .*|Frog: .*|Kurbağa: .*", "button"))
            app.act(app.find(f".*{choice} Takes Over.*", "button"))
            if choice == "An Animal":
                app.act(app.button("Frog, 3 of 12"))
            else:
                app.await_focus(".*Name.*")
                app.type("<b>&")
                app.act(app.button("Türkçe"))
                app.settle()
                app.act(app.find(".*Take the Seat.*", "button"))
            app.await_no_alert()
        app.home.await_saved("takes over: east rung 3\ntakes over: east person tr: <b>&\n")
        app.act(app.find("<b>&: .*", "button"))
        app.act(app.find(".*Emma Is Back.*", "button"))
        app.await_no_alert()
        app.home.await_saved("takes over: east person: Emma\n")
        app.activate("/window/1", "face-to-face")
        app.centre(app.button("İpucu"))
        self.assertEqual(app.screen.size(app.window), (360, 640))

    def test_face_to_face(self):
        app = self.start_family(face_to_face="true")
        [board] = app.locate(app.find("Board"))
        app.tap("14", "b2")
        app.centre(app.button("Oyna"))
        # GTK misreports where a turned widget is. For the north, the lower right of the card is at
        # the upper left of the panel's column.
        [(column, *_)] = app.locate(app.find("Tom: .*", "button"))
        app.screen.move(app.window, column + 30, board[1] + 24)
        app.screen.click(1)
        app.settle()
        app.sees("Emma’s turn")
        app.settle()
        [(x, *_)] = app.locate(app.button("Hint"))
        self.assertGreater(x, board[0] + board[2])
        self.assertEqual(app.locate(app.find("Board")), [board])
        app.activate("/window/1", "face-to-face")
        app.wait_for(lambda: app.locate(app.find("Board"))[0][2] > board[2], "the whole board")


tap.main()
