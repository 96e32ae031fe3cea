"""The loop between the terminal and the app."""

from types import SimpleNamespace

from horse.trainer.shell.events import Key
from horse.trainer.shell.loop import Loop
from support.fake_terminal import fake


def test_a_flood_of_keys_shares_its_frames(monkeypatch):
    trainer = fake()
    trainer.press("F8")
    events, frames = [*map(Key, "x" * 500), None, Key("F10")], []
    terminal = SimpleNamespace(read=lambda _: events.pop(0), show=frames.append)
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    Loop(trainer.app, terminal).run()
    assert len(frames) == 1
    assert any("xxxx" in text for row in frames[0].rows for text, _ in row)


def test_a_clock_on_the_screen_keeps_no_frame_waiting(monkeypatch):
    trainer = fake()
    trainer.press("F2", "*")
    trainer.enter("a1")
    trainer.settle()
    assert trainer.app.changes_while_idle
    events, frames = [Key("b"), None, Key("3"), None, Key("F10")], []
    terminal = SimpleNamespace(read=lambda _: events.pop(0), show=frames.append)
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    Loop(trainer.app, terminal).run()
    assert len(frames) == 2
