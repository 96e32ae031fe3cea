"""Build a portable abi3 wheel, or the source package, into dist/."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

from environments import ROOT, Environment, dependency_group, need_rust


def host_target() -> str:
    return subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()


def glibc_unwinder(target: str) -> str:
    """Find the target's libgcc_s, to link the wheel against in place of zig's own unwinder.

    An exiting Python ends its daemon threads by pthread_exit, and glibc unwinds them with libgcc_s.
    A second unwinder within the wheel would be handed the first one's state, and crash on it.
    """
    compiler = "cc" if target == host_target() else f"{target.replace('-unknown', '')}-gcc"
    if not shutil.which(compiler):
        sys.exit(f"Building for {target} needs {compiler}, for its libgcc_s.")
    return subprocess.check_output([compiler, "-print-file-name=libgcc_s.so.1"], text=True).strip()


def gather_licences() -> None:
    """Put the crates' licences in the package. Most of them ask to go with any binary."""
    command = ["cargo", "metadata", "--locked", "--features", "python", "--format-version", "1"]
    crates = json.loads(subprocess.check_output(command, cwd=ROOT))["packages"]
    texts = [
        f"===== {crate['name']} {crate['version']}: {file.name}\n\n{file.read_text('utf-8')}"
        for crate in crates
        if crate["source"]
        for file in sorted(Path(crate["manifest_path"]).parent.glob("LICEN[CS]E*"))
    ]
    (ROOT / "python/horse/crate-licences.txt").write_text("\n\n".join(texts), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target that is installed (default: this machine)")
    parser.add_argument("--source", action="store_true", help="build the source package instead")
    parser.add_argument("--out", default="dist", help="where to put it (default: dist)")
    arguments = parser.parse_args()
    need_rust()
    environment = Environment(".venv-build")
    environment.install(*dependency_group("build"))
    if arguments.source:
        environment.run_module("maturin", "sdist", "--out", arguments.out)
        return
    gather_licences()
    options = ["--target", arguments.target] if arguments.target else []
    if sys.platform == "linux":
        # Zig links against an old C library, whatever this machine has.
        options.append("--zig")
        target = arguments.target or host_target()
        if "linux-musl" in target:
            options += ["--compatibility", "musllinux_1_2"]
        elif "linux" in target:
            options += ["--compatibility", "manylinux2014"]
            options += ["--", "-C", f"link-arg={glibc_unwinder(target)}"]
    environment.run_module(
        "maturin", "build", "--release", "--locked", "--out", arguments.out, *options
    )


if __name__ == "__main__":
    main()
