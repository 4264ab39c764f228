"""A throw-away copy of this machine, booted with systemd, that has no network but its own loopback."""

import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from support.api import wait_for
from support.command import descendants

# The launcher needs what a privileged container has: every capability and system call, and cgroups that it may write.
BOOT = """
mount -t tmpfs none /run
mount -t tmpfs none "$0" && cd "$0" && mkdir changes work root
mount -t overlay none -o lowerdir=/,upperdir=changes,workdir=work root
rm -rf root/usr/sbin/policy-rc.d root/var/lib/apt/lists/* root/var/lib/man-db/auto-update
tr -d - </proc/sys/kernel/random/uuid >root/etc/machine-id
echo machine >root/etc/hostname; echo 127.0.0.1 localhost machine >root/etc/hosts
exec env SYSTEMD_SECCOMP=0 SYSTEMD_NSPAWN_API_VFS_WRITABLE=network systemd-nspawn --quiet --directory root \\
    --machine "checkpost-$$" --register=no --keep-unit --capability=all --private-network --resolv-conf=off \\
    --link-journal=no --console=pipe "$@" --boot -- --unit=basic.target
"""
OPEN_CGROUPS = "for folder in /sys/fs/cgroup/{cpu,cpuacct,memory,pids}; do mount -o remount,bind,rw $folder || :; done"
JOIN_CGROUPS = """
for door in /sys/fs/cgroup/{cpu,cpuacct,memory,pids,init.scope}/cgroup.procs; do
    [ ! -w $door ] || echo $$ >$door
done"""


def parent_cgroups():
    """Ours in each hierarchy that the machine uses. On v2 it is the one above, since ours can hand on no controller."""
    top, found = Path("/sys/fs/cgroup"), set()
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, own = line.split(":", 2)
        folder = top / (controllers.removeprefix("name=").split(",")[0] or "unified")
        if (top / "cgroup.procs").exists():
            found.add(top / os.path.dirname(own).lstrip("/"))
        elif folder.exists() and folder.name in ("cpu", "cpuacct", "memory", "pids", "systemd", "unified"):
            found.add((folder / own.lstrip("/")).resolve())
    return found


class Machine:
    """Use it in a `with`. `shared` maps its folders to ours, and `hidden` lists those that it must not see."""

    def __init__(self, shared, hidden=()):
        self.options = [*(f"--bind={ours}:{theirs}" for theirs, ours in shared.items()),
                        *(f"--tmpfs={folder}" for folder in hidden)]

    def __enter__(self):
        self.home = tempfile.TemporaryDirectory(prefix="checkpost-machine-")
        self.log = tempfile.TemporaryFile("w+")
        self.cgroups = [top / Path(self.home.name).name for top in parent_cgroups()]
        join = "".join(f"mkdir {cgroup}; echo $$ >{cgroup}/cgroup.procs\n" for cgroup in self.cgroups)
        self.process = subprocess.Popen(["unshare", "--mount", "sh", "-ec", join + BOOT, self.home.name, *self.options],
                                        stdin=subprocess.DEVNULL, stdout=self.log, stderr=self.log)
        try:
            self.init = wait_for(self.find_init, "the machine's systemd")
            wait_for(lambda: self.run("systemctl is-active basic.target", check=False) == "active\n", "its boot")
            self.run(OPEN_CGROUPS)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for pid in descendants(self.process.pid):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not any(procs.read_text() for each in self.cgroups for procs in each.rglob("cgroup.procs")))
        self.log.close()
        self.home.cleanup()
        for folder, _, _ in (each for cgroup in self.cgroups for each in os.walk(cgroup, topdown=False)):
            os.rmdir(folder)

    def find_init(self):
        assert self.process.poll() is None, self.log.seek(0) or self.log.read()
        with contextlib.suppress(OSError):
            return next((pid for pid in descendants(self.process.pid)
                         if os.readlink(f"/proc/{pid}/exe").endswith("/systemd")), None)

    def path(self, path):
        """How we reach one of its files."""
        return Path(f"/proc/{self.init}/root{path}")

    def run(self, script, check=True, **variables):
        """Runs shell commands in it as root, and gives their output."""
        done = subprocess.run(
            ["nsenter", "--all", "--root", "--wd", f"--target={self.init}", "bash", "-eo", "pipefail", "-c",
             f"{JOIN_CGROUPS}\n{script}"],
            env={"PATH": "/usr/sbin:/usr/bin", "HOME": "/root", "LANG": "C.UTF-8", **variables},
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0 or not check, done.stdout + done.stderr + self.run(
            "journalctl --lines 40 --output cat --unit 'checkpost*'", check=False)
        return done.stdout
