"""Writes one good document of each kind as first inputs."""

import json
import sys
from pathlib import Path

from support.images import ARCHITECTURE, CONFIG_TYPE, LAYER_TYPE, MANIFEST_TYPE, digest_of

DIGEST = digest_of(b"")
PLATFORM = {"os": "linux", "architecture": ARCHITECTURE}
BLOB = {"digest": DIGEST, "size": 1}
DOCUMENTS = [
    {"manifests": [{"mediaType": MANIFEST_TYPE, "platform": PLATFORM, **BLOB}]},
    {"schemaVersion": 2, "config": {"mediaType": CONFIG_TYPE, **BLOB}, "layers": [{"mediaType": LAYER_TYPE, **BLOB}]},
    {"config": {"User": "1", "Env": ["A=b"], "Entrypoint": ["a"], "Cmd": ["b"]}, "rootfs": {"diff_ids": [DIGEST]},
     **PLATFORM},
    {"capability": "a", "version": "1", "phase": "pre_submit", "image": DIGEST, "limits": {"deadline_ms": 100},
     "needs": {"egress": ["[::1]:1"]}},
    {"requirements": [{"id": "a", "stage": "post_submit", "title": "A", "covered_by": "review"}],
     "post_submit_bindings": [{"requirement_ids": ["a"], "checker": "a@1", "grants": {"processes": 65},
                               "feedback": "codes", "on_failure": "needs_revision"}],
     "capability_suggestions": [{"requirement_id": "a", "stage": "post_submit", "capability": "a"}],
     "findings": [{"id": "w", "level": "warning", "message": "m"}], "human_review_required": False},
]

for i, text in enumerate([f"[::1]:5000/a/b:c@{DIGEST}", "alpine", *map(json.dumps, DOCUMENTS)]):
    (Path(sys.argv[1]) / f"seed-{i}").write_text(text)
