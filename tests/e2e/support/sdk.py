"""Runs a checker as a plain process, on a work folder like the sandbox's."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from support import BIN, ROOT, write_files
from support.images import digest_of

SDK = ROOT / "sdk"
EXAMPLES = SDK / "examples"
PROGRAMS = BIN.parent / "tests" / "sdk"
NO_VERDICT = 70


def schema_named(name):
    return json.loads((SDK / "schemas" / f"{name}.schema.json").read_text())


def write_work(work, files):
    """A number in place of contents is the size of a file that is only listed. Returns the common root."""
    real = {path: contents for path, contents in files.items() if not isinstance(contents, int)}
    write_files(work / "input", real)
    listed = []
    for path in sorted(files, key=str.encode):
        data = (work / "input" / path).read_bytes() if path in real else path.encode()
        listed.append({"path": path, "size": len(data) if path in real else files[path], "digest": digest_of(data),
                       "executable": data.startswith(b"#!")})
    tops = {path.split("/")[0] if "/" in path else None for path in files}
    root = tops.pop() if len(tops) == 1 else None
    manifest = {"digest": digest_of(b""), "common_root": root, "files": listed}
    (work / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False), encoding="utf-8")
    return root


def request_for(root, config=None, task_input=None, output_bytes=262144):
    digest = digest_of(b"")
    return {
        "protocol": 1, "run_id": "run", "phase": "pre_submit", "policy_digest": digest,
        "subject": {"project": "docs", "task_id": "task", "attempt_id": "attempt"},
        "checker": {"capability": "example", "version": "1", "entry_digest": digest, "image_digest": digest},
        "config": config or {}, "input": task_input or {}, "packet": {"summary": None, "attestation": None},
        "material": {"archive_digest": digest, "archive_size": 1, "manifest_digest": digest, "common_root": root},
        "sandbox": {
            "isolation": "gvisor", "network": "none", "grants": {"scratch_bytes": 2**26, "processes": 64, "egress": []},
            "limits": {"cpu_millicores": 1000, "memory_bytes": 2**27, "deadline_ms": 30000,
                       "output_bytes": output_bytes},
        },
    }


def run_checker(command, files, environment=None, stdin=None, **request):
    with tempfile.TemporaryDirectory() as folder:
        root = write_work(Path(folder) / "work", files)
        variables = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "HOME": folder, "TMPDIR": folder,
                     "CHECKER_WORK_DIR": f"{folder}/work", "PYTHONDONTWRITEBYTECODE": "1", **(environment or {})}
        text = json.dumps(request_for(root, **request)).encode() if stdin is None else stdin
        return subprocess.run(list(map(os.fspath, command)), input=text, env=variables, capture_output=True,
                              timeout=120)


def result_of(process):
    assert process.returncode == 0, process.stderr.decode(errors="replace")
    result = json.loads(process.stdout)
    assert (result["verdict"] == "failed") == any(finding["level"] == "error" for finding in result["findings"])
    return result


def log_without_verdict(process):
    assert (process.returncode, process.stdout) == (NO_VERDICT, b""), process.stderr.decode(errors="replace")
    return process.stderr.decode(errors="replace")


def pick(result, *keys):
    return [tuple(finding.get(key) for key in keys) for finding in result["findings"]]
