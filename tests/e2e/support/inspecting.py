"""Runs `checkpost inspect`."""

import json
import os
import subprocess
import tempfile

from support import BIN


def command(archive, *options):
    return [str(BIN / "checkpost"), "inspect", str(archive), *map(str, options)]


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("CHECKPOST_")}
    return kept | {f"CHECKPOST_{name.upper()}": str(value) for name, value in settings.items()}


def run(archive, *options, **settings):
    """`archive` is a path, or the bytes of a ZIP."""
    with tempfile.NamedTemporaryFile(suffix=".zip") as file:
        if isinstance(archive, bytes):
            file.write(archive)
            file.flush()
            archive = file.name
        return subprocess.run(command(archive, *options), env=environment(**settings), capture_output=True, text=True,
                              timeout=300)


def inspect(archive, *options, **settings):
    """The report, once it is seen to be consistent with itself and with the exit status."""
    result = run(archive, "--json", *options, **settings)
    assert result.returncode in (0, 1), result.stdout + result.stderr
    report = json.loads(result.stdout)
    blocking = codes(report, "error")
    assert (report["verdict"], result.returncode) == (("failed", 1) if blocking else ("passed", 0))
    assert (report["manifest"] is None) == bool(blocking - {"resubmission.unchanged"})
    assert all(finding["fix"] for finding in report["findings"] if finding["level"] != "info")
    return report


def codes(report, level=None):
    return {finding["code"] for finding in report["findings"] if level in (None, finding["level"])}


def places(report):
    return [(finding["code"], finding.get("path"), finding.get("line")) for finding in report["findings"]]
