"""Build and install the package into .venv-check, and run all tests on it."""

import argparse
import shutil
import subprocess
from pathlib import Path

from environments import ROOT, Environment, dependency_group, need_rust, run


def lint(environment: Environment) -> None:
    for tool, component in (("fmt", "rustfmt"), ("clippy", "clippy")):
        missing = subprocess.run(["cargo", tool, "--version"], capture_output=True, check=False)
        if missing.returncode and shutil.which("rustup"):
            run("rustup", "component", "add", component)
    environment.install(*dependency_group("lint"))
    run("cargo", "fmt", "--check")
    run("cargo", "clippy", "--locked", "--all-targets", "--all-features", "--", "-D", "warnings")
    environment.run_module("ruff", "format", "--check")
    environment.run_module("ruff", "check")
    environment.run_module("mypy")
    environment.run_module("mypy", "--platform", "win32", "python")
    environment.run_module("mypy.stubtest", "horse._core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lint", action="store_true", help="also run the linters and type checks")
    parser.add_argument("--wheel", type=Path, help="test this wheel instead; needs no Rust")
    arguments, for_pytest = parser.parse_known_args()
    if not arguments.wheel:
        need_rust()
    environment = Environment(".venv-check")
    if arguments.wheel:
        environment.install("--force-reinstall", arguments.wheel.resolve())
        environment.install(*dependency_group("test"))
    else:
        environment.install(ROOT, *dependency_group("test"))
    if arguments.lint:
        lint(environment)
    if not arguments.wheel:
        run("cargo", "test", "--locked", "--quiet")
    environment.run_module("pytest", "-q", "-n", "auto", *for_pytest)


if __name__ == "__main__":
    main()
