"""Signing keys, proposals and the runner's doctor, for the tests of evidence."""

import json
import os
import subprocess
from pathlib import Path

from support.project import check, register


def openssl(*arguments, **options):
    return subprocess.run(["openssl", *map(str, arguments)], capture_output=True, check=True, **options).stdout


def runner_doctor(installation, *arguments, **settings):
    """Runs `checkpost-runner doctor` as the live runner runs, but for these settings. Gives the checks by name."""
    process = Path(f"/proc/{installation.pid('runner')}")
    variables = dict(item.split("=", 1) for item in (process / "environ").read_text().split("\0") if item)
    variables.update({f"CHECKPOST_{name.upper()}": str(value) for name, value in settings.items()})
    owner = (installation.dir / "store").stat()
    done = subprocess.run(
        ["nsenter", f"--mount={process}/ns/mnt", f"--setuid={owner.st_uid}", f"--setgid={owner.st_gid}",
         os.readlink(process / "exe").removesuffix(" (deleted)"), "doctor", *arguments],
        env=variables, capture_output=True, text=True, timeout=300)
    checks = json.loads(done.stdout)
    assert done.returncode == (0 if all(each["ok"] for each in checks) else 1), done.stderr
    assert all(each["detail"] and bool(each["fix"]) != each["ok"] for each in checks), checks
    return {each["check"]: each for each in checks}


def failures(checks):
    return {name: each["detail"] for name, each in checks.items() if not each["ok"]}


def propose(project, pre=(), post=()):
    """Proposes a generation of these checks. One with `checker` among its binding's fields uses that entry."""
    proposal = {"requirements": [], "pre_submit_bindings": [], "post_submit_bindings": []}
    for phase, checks in (("pre_submit", pre), ("post_submit", post)):
        for each in (check(each) if isinstance(each, str) else each for each in checks):
            requirement = f"r{len(proposal['requirements'])}"
            binding = {"requirement_ids": [requirement], "config": {"run": each["run"]}, **each["binding"]}
            if "checker" not in binding:
                binding["checker"] = "{capability}@{version}".format(
                    **register(project.installation, phase, **each["entry"]))
            proposal["requirements"].append(
                {"id": requirement, "stage": phase, "title": "A rule", "required": each["required"]})
            proposal[f"{phase}_bindings"].append(binding)
    generation = project.manager.post(f"{project.path}/generations", proposal)
    return {**generation, "path": f"{project.path}/generations/{generation['number']}"}


def audit(installation):
    """What `checkpost doctor --verify` finds wrong, by check."""
    done = installation.cli(installation.admin, "doctor", "--dir", installation.dir, "--verify", "--json")
    checks = json.loads(done.stdout)
    found = {each["check"]: each["detail"] for each in checks if not each["ok"]}
    assert "archives" in [each["check"] for each in checks] and done.returncode == (1 if found else 0), done
    return found
