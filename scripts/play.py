"""Install Move the Horse into .venv, if it has changed, and start it with the given arguments."""

import os
import signal
import subprocess
import sys

from environments import ROOT, Environment, need_rust


def main() -> None:
    environment = Environment(".venv")
    sources = [*ROOT.glob("*.toml"), *ROOT.glob("rust/**/*"), *ROOT.glob("python/**/*")]
    installed = environment.folder / "installed"
    newest = max(path.stat().st_mtime for path in sources if "__pycache__" not in path.parts)
    if not installed.exists() or installed.stat().st_mtime < newest:
        need_rust()
        print("Building Move the Horse; the first time takes about a minute.", file=sys.stderr)
        environment.install(ROOT)
        installed.touch()
    command = [str(environment.python), "-m", "horse", *sys.argv[1:]]
    if sys.platform == "win32":
        # There, exec hands the console back to the shell at once. The child answers Ctrl-C.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
