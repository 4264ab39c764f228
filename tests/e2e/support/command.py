"""Running `checkpost` as people do: in a pipe, on a terminal, or in the background."""

import contextlib
import fcntl
import json
import os
import pty
import struct
import subprocess
import termios
from pathlib import Path

from support import BIN
from support.installation import environment


class Command:
    """The command as one actor, with a home folder of its own. `client` may be None, for no login."""

    def __init__(self, client, home, **variables):
        login = {"url": client.url, "token": client.token} if client else {}
        inherited = {name: value for name, value in environment(**login).items()
                     if not name.startswith("XDG_") and name != "NO_COLOR"}
        self.env = {**inherited, "HOME": str(home), "TERM": "xterm", "no_proxy": "*", **variables}
        self.home = home

    def start(self, *arguments, **options):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([BIN / "checkpost", *map(str, arguments)], env=self.env, cwd=self.home, text=True,
                                **streams)

    def __call__(self, *arguments, status=0, typed=""):
        """Insists on the exit status, and gives the finished process."""
        done = subprocess.run([BIN / "checkpost", *map(str, arguments)], env=self.env, cwd=self.home, input=typed,
                              capture_output=True, text=True, timeout=300)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Sanitizer" not in done.stderr, done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def error(self, *arguments, status=1, **options):
        return self.json(*arguments, status=status, **options)["error"]

    def on_terminal(self, *arguments, columns=100):
        """All that a terminal receives from a command that succeeds."""
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
        process = self.start(*arguments, stdout=theirs, stderr=theirs)
        os.close(theirs)
        screen = b""
        with contextlib.suppress(OSError):  # the end of a terminal is EIO
            while chunk := os.read(ours, 65536):
                screen += chunk
        os.close(ours)
        assert process.wait() == 0, screen
        return screen.decode()


def parent_if_alive(pid):
    with contextlib.suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return None if state == "Z" else int(parent)
    return None


def descendants(pid):
    parents = {int(name): parent_if_alive(name) for name in os.listdir("/proc") if name.isdigit()}
    found = [pid]
    for each in found:
        found += [child for child, parent in parents.items() if parent == each]
    return found[1:]


def survivors(pids):
    return [pid for pid in pids if parent_if_alive(pid) is not None]
