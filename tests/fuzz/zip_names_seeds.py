"""Writes names of several kinds as first inputs."""

import sys
from pathlib import Path

NAMES = ["a/./b//c.txt", "..\\up", "C:/x", "cafe\u0301/\u1112\u1161\u11ab", "表\\ソ/", "İß/\u037e\u212a\u0344"]

for number, seed in enumerate(name.encode(code, "replace") for name in NAMES for code in ("utf-8", "cp932", "cp437")):
    Path(sys.argv[1], f"seed-{number}").write_bytes(seed)
