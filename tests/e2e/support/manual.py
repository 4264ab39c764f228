"""The manual's pages, and a shell that runs their examples."""

import os
import re
import subprocess

from support import BIN, ROOT
from support.command import Command

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def prose(text):
    """The text with its code blocks blanked, so that positions stay."""
    return FENCE.sub(lambda block: " " * len(block[0]), text)


def blocks(page, heading="", language=None):
    """A page's code blocks, or those whose nearest heading starts with `heading`."""
    text = (ROOT / page).read_text()
    outline = prose(text)
    return [block[2] for block in FENCE.finditer(text)
            if language in (None, block[1]) and HEADING.findall(outline, 0, block.start())[-1].startswith(heading)]


class Shell:
    """One person's terminal, in a home of their own. Variables last from one script to the next."""

    def __init__(self, home, client=None, **variables):
        home.mkdir(exist_ok=True)
        self.home = home
        self.env = {**Command(client, home).env, "PATH": f"{BIN}:{os.environ['PATH']}", **variables}

    def run(self, script, status=0, typed="", folder=None):
        """Every command must succeed, but that the last exits with `status`. Gives the standard output."""
        saved = self.home / ".variables"
        start = f"set -aeuo pipefail; trap 'env -0 >{saved}' EXIT\n"
        first, _, last = script.rstrip().rpartition("\n") if status else (script, "", "true")
        done = subprocess.run(["bash", "-c", f"{start}{first}\nended=0; {last} || ended=$?; test $ended = {status}"],
                              cwd=folder or self.home, env=self.env, input=typed, capture_output=True, text=True,
                              timeout=300)
        assert done.returncode == 0, script + done.stdout + done.stderr
        self.env = dict(pair.split("=", 1) for pair in saved.read_text().split("\0") if pair)
        return done.stdout
