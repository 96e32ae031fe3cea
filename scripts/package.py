"""Build a portable abi3 wheel, or the source package, into dist/."""

import argparse
import sys

from environments import Environment, dependency_group, need_rust


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target that is installed (default: this machine)")
    parser.add_argument("--source", action="store_true", help="build the source package instead")
    arguments = parser.parse_args()
    need_rust()
    environment = Environment(".venv-build")
    environment.install(*dependency_group("build"))
    if arguments.source:
        environment.run_module("maturin", "sdist", "--out", "dist")
        return
    options = ["--target", arguments.target] if arguments.target else []
    if sys.platform == "linux":
        # Zig links against an old C library, whatever this machine has.
        options.append("--zig")
        if "linux" in (arguments.target or "linux"):
            policy = "musllinux_1_2" if "musl" in (arguments.target or "") else "manylinux2014"
            options += ["--compatibility", policy]
    environment.run_module("maturin", "build", "--release", "--locked", "--out", "dist", *options)


if __name__ == "__main__":
    main()
