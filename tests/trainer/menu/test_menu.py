"""The splash screen and the menu."""

from support.fake_terminal import FakeTerminal


def test_the_splash_gives_way_to_the_menu(start):
    trainer = start(splash=True)
    trainer.see("Move the Horse")
    trainer.see("Take your pick", "I am the horse", "The lame mare", "Jet horse")
    trainer.press("F10")
    assert trainer.exit_status() == 0


def test_the_menu_works_by_digits_arrows_and_clicks(start):
    trainer = start()
    trainer.press("3")
    trainer.see("M A T R I X")
    trainer.press("Esc", "Down", "Down", "Enter")
    trainer.see("[ MAN ]")
    trainer.click_on("Esc Menu")
    trainer.click_on("View the completed path")
    trainer.see("There is no path yet")
    trainer.press("Esc", "6")
    trainer.see("Writing the trajectory", "There is no path yet")
    trainer.press("Esc", "x")
    trainer.see("That key does nothing here")
    trainer.click_on("Quit")
    assert trainer.exit_status() == 0


def test_any_click_ends_the_splash():
    trainer = FakeTerminal(size=(120, 40))
    trainer.click(0, 0)
    assert "Take your pick" in trainer.text
