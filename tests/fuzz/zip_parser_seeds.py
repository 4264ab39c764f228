"""Writes the proofs of the default checker's rules, and some nested archives, as first inputs."""

import sys
from pathlib import Path

from support import credentials, proofs, zips

files = {"a/b.txt": credentials.token(), "c" * 120: "x"}
nested = [zips.tar_of_files(files, compression) for compression in ("", "gz", "bz2", "xz")]
nested += [zips.of_files(files, method=method, flags=flags) for method in zips.METHODS.values() for flags in (0, 8)]
seeds = [zips.of_files({"inner": inner}, method=zips.STORE) for inner in nested]
seeds += [proof.archive for proof in proofs.of_archives().values() if len(proof.archive) < 8192]
for number, seed in enumerate(seeds):
    Path(sys.argv[1], f"seed-{number}").write_bytes(seed)
