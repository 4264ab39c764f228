"""Writes a credential of each kind, bare and in one wrapping, as first inputs."""

import itertools
import sys
from pathlib import Path

from support import credentials, zips

texts = [text for _, text in credentials.texts().values()]
seeds = texts + [wrap(text) for text, wrap in zip(texts, itertools.cycle(credentials.WRAPPINGS.values()))]
seeds += [credentials.key(name) for name in credentials.BINARY_KEYS]
for number, seed in enumerate(seeds):
    Path(sys.argv[1], f"seed-{number}").write_bytes(zips.as_bytes(seed))
