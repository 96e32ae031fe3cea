"""The installed trainer in a pseudo-terminal, on Linux: launch, answers to keys, and rest."""

from __future__ import annotations

import contextlib
import os
import select
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import pexpect

from measuring import report

_HORSE = str(Path(sys.executable).with_name("horse"))
_F2, _F3, _F4, _F9, _RIGHT, _END = "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[20~", "\x1b[C", "\x1b[F"


class Trainer:
    def __init__(self, options: tuple[str, ...]) -> None:
        self.began = time.perf_counter()
        env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.process = pexpect.spawn(_HORSE, list(options), env=env, dimensions=(25, 80))

    def read_until(self, text: str) -> None:
        output = b""
        while text.encode() not in output:
            output += os.read(self.process.child_fd, 65536)

    def answer_time(self, keys: str, until: str = "") -> float:
        """From the key to the last byte of the frame, or to `until` while frames keep coming."""
        began = last = time.perf_counter()
        os.write(self.process.child_fd, keys.encode())
        if until:
            self.read_until(until)
            return time.perf_counter() - began
        while select.select([self.process.child_fd], [], [], 0.05)[0]:
            os.read(self.process.child_fd, 65536)
            last = time.perf_counter()
        return last - began

    def processor_seconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


@contextlib.contextmanager
def started(*options: str) -> Iterator[Trainer]:
    trainer = Trainer(options)
    with contextlib.closing(trainer.process):
        trainer.read_until("F7" if options else "Move the Horse")
        yield trainer


def report_times(title: str, times: list[float]) -> None:
    report(
        title, f"median {statistics.median(times) * 1e3:.1f} ms, slowest {max(times) * 1e3:.1f} ms"
    )


def main() -> None:
    launches = []
    for _ in range(11):
        with started() as trainer:
            launches.append(time.perf_counter() - trainer.began)
    report_times("launch to the first screen", launches[1:])

    with started("--no-splash") as trainer:
        moves = "a2 c1 e2 g1 h3 f2 h1 g3 h5 g7 f5 e3 c2 b4 d5 c7 e6 d4 b3 c5 "
        keys = [
            _F2,
            *moves.replace(" ", "\r"),
            *"\x7f" * 10,
            _F3,
            *"a2",
            "\r ",
            *[_RIGHT] * 30,
            _END,
        ]
        report_times(
            "a key, in play and in a paused search", [trainer.answer_time(key) for key in keys]
        )
        report_times("Esc", [trainer.answer_time(key) for key in [_F2, "\x1b"] * 8][1::2])
        before = trainer.processor_seconds()
        time.sleep(5)
        report("processor use at rest", f"{(trainer.processor_seconds() - before) / 5:.3%}")

    with started("--no-splash", "--speed", "9", "--size", "12") as trainer:
        trainer.answer_time(_F4, until="M A T R I X")
        times = []
        for until in ["Пауза", "Pause"] * 15:
            time.sleep(0.03)
            times.append(trainer.answer_time(_F9, until))
        report_times("a key during F4 at top speed on 12x12", times)


if __name__ == "__main__":
    main()
