"""F4: the search from every start, and its summary."""

from support.fake_terminal import fake


def test_the_jet_horse_ends_on_a_summary(start):
    trainer = start("--speed", "9")
    trainer.press("F4")
    trainer.see("Dead ends from each start")
    trainer.see_in_panel("Starts 64 Tours 64 closed 11 Moves 4,086 Dead ends 17")
    trainer.see_squares(a2="3", b4="14", c3="0")
    trainer.click_square("b4")
    trainer.press("End")
    trainer.see("108 moves tried, 14 dead ends")
    trainer.press("Esc")
    trainer.see("Dead ends from each start")


def test_the_summary_maps_the_next_method_and_takes_a_typed_start():
    trainer = fake("--size", "5")
    trainer.press("F4", "End")
    trainer.see_in_column(0, "Dead ends from each start classic rule")
    trainer.press("Tab", "End")
    trainer.see_in_column(0, "Dead ends from each start Warnsdorff's rule")
    trainer.type("c3")
    trainer.click_on("Watch this start")
    assert trainer.lines[5].split()[:4] == ["File:", "c", "Rank:", "3"]


def test_the_summary_sets_the_methods_side_by_side(start):
    trainer = start()
    trainer.press("F4", "End")
    trainer.see_in_panel("Moves from a1: classic rule 63")
    for figure in ("Warnsdorff's rule 63", "greedy search 63", "plain search 8,250,732"):
        trainer.see_in_panel(figure)
    trainer.press("Up")
    trainer.see_in_panel("Moves from a2: classic rule 72")
