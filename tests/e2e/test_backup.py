"""The bash of docs/backup.md, on an installation at work and then on a new cluster."""

import contextlib
import os
import re
import shutil
import subprocess
import textwrap
import time
from types import SimpleNamespace

import pytest

from support import BIN, FULL, ROOT, credentials
from support.api import wait_for
from support.cluster import emptied
from support.evidence import audit
from support.installation import Installation
from support.minio import REGION, Bucket, Folder, Minio
from support.nodes import paused
from support.project import Project, codes, fresh_zip
from support.webhooks import endpoint

SETTINGS = {"workers": 2, "reserved_workers": 0, "lease_duration": "4s", "retry_delay": "100ms",
            "sweep_interval": "100ms", "mode": "hosted"}
VARIABLES, BACK_UP, UNPACK, LOAD = map(textwrap.dedent, re.findall(
    r"```bash\n(.*?) *```", (ROOT / "docs" / "backup.md").read_text(), re.S))

# Lets the test act between the dump and the copy.
PAUSE_AFTER_DUMP = 'pg_dump() { command pg_dump "$@"; echo dumped; read -r; }\n'
REFUSE_PASSWORD_ARGUMENT = 'pg_restore() { [[ $* != *://*:*@* ]] && command pg_restore "$@"; }\n'


class Site(Installation):
    """An installation with a store of its own, whose folder of keys stands for /etc/checkpost."""

    def __init__(self, minio, backup):
        bucket = minio and Bucket(minio)
        super().__init__(**SETTINGS, **(bucket.settings if bucket else {}))
        self.store, self.etc = bucket or Folder(self.dir / "store"), self.dir / "keys"
        self.variables = {"backup": backup, "etc": self.etc, "account": "nobody", "store": self.dir / "store",
                          "bucket": f"test:{bucket.name}/{bucket.folder[:-1]}" if bucket else ""}
        (self.home / "rclone.conf").write_text(
            f"[test]\ntype = s3\nprovider = Minio\nendpoint = {minio.url}\nregion = {REGION}\n"
            f"access_key_id = {minio.key}\nsecret_access_key = {minio.secret}\n" if minio else "")

    def configure(self, **urls):
        files = {name: self.etc / name.replace("_", "-") for name in urls}
        for name, url in urls.items():
            files[name].write_text(url + "\n")
        (self.etc / "checkpost.conf").write_text("".join(f"{name}_file = {path}\n" for name, path in files.items()))

    def begin(self, script):
        assert re.findall(r"^(\w+)=", VARIABLES, re.M) == list(self.variables)
        variables = re.sub(r"^(\w+)=.*", lambda line: f"{line[1]}='{self.variables[line[1]]}'", VARIABLES, flags=re.M)
        env = {"PATH": f"{BIN}:{os.environ['PATH']}", "HOME": self.home, "RCLONE_CONFIG": self.home / "rclone.conf"}
        return subprocess.Popen(["bash", "-c", variables + script], env=env, text=True, stdin=subprocess.PIPE,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def run(self, script, status=0):
        with self.begin(script) as shell:
            output = shell.communicate()[0]
        assert shell.returncode == status, output
        return output

    def keys_of_rows(self):
        return {row["key"] for row in self.sql("SELECT key FROM blobs")}

    def key_of(self, attempt):
        return self.sql("SELECT archive_key FROM attempts WHERE id = %s", attempt["id"])[0]["archive_key"]


def back_up_at_work(site, project, work):
    """Both workers are in the middle of a check, and an archive with a secret waits for its scan."""
    site.configure(migration_database_url=site.env["CHECKPOST_MIGRATION_DATABASE_URL"])
    with paused(site.pid("launcher")):
        work.interrupted = [project.running(project.upload(project.task())) for _ in range(2)]
        work.unscanned = project.upload(project.task(), fresh_zip(token=credentials.token(seed=1)))
        work.doomed = site.key_of(work.unscanned)
        wait_for(lambda: len(site.sql("SELECT FROM runs WHERE outcome IS NULL AND binding = 0")) == 2, "both checks")
        with site.begin(PAUSE_AFTER_DUMP + BACK_UP) as shell:
            assert shell.stdout.readline() == "dumped\n"
            project.contributor.post(f"/v1/attempts/{work.unscanned['id']}/cancel")
            work.late = project.upload(project.task())
            work.late_key = site.key_of(work.late)
            time.sleep(1)  # ten rounds of the sweeper
            assert site.sql("SELECT state FROM blobs WHERE key = %s", work.doomed) == [{"state": "deleting"}]
            output = shell.communicate("\n")[0]
        assert (shell.returncode, output) == (0, "")
    wait_for(lambda: work.doomed not in site.store.keys(), "the sweeper to go on")
    project.evaluated(project.verdict(work.late))


@pytest.fixture(scope="module", params=["files-files", "s3-s3", *(["files-s3", "s3-files"] if FULL else [])])
def work(request, tmp_path_factory):
    """What was done in an installation that is now destroyed, and the `site` that was restored from its backup."""
    work = SimpleNamespace(backup=tmp_path_factory.mktemp("backups") / "checkpost" / "today")
    with contextlib.ExitStack() as stack:
        minio = stack.enter_context(Minio()) if "s3" in request.param else None
        source, target = (minio if store == "s3" else None for store in request.param.split("-"))
        url, work.deliveries = stack.enter_context(endpoint())
        with Site(source, work.backup) as old:
            project = work.project = Project(old, pre=["need a.txt"], post=["pass"])
            old.admin.post("/v1/webhooks", {"url": url, "types": ["installation.restored", "attempt.admitted"]})
            task, work.archive = project.task(), fresh_zip()
            work.submission = project.evaluated(project.submit(task, work.archive))
            project.review(work.submission, "accepted")
            path = f"/v1/submissions/{work.submission['id']}"
            work.answers = {each: project.manager.send("GET", each).content for each in (
                f"/v1/tasks/{task}", f"/v1/tasks/{task}/attempts", path, f"{path}/archive", f"{path}/receipt",
                "/v1/keys")}
            work.cookie = old.anyone.send("POST", "/v1/sessions", {"token": old.admin.token}).headers["Set-Cookie"]
            back_up_at_work(old, project, work)
            work.cursor = old.admin.get("/v1/events", limit=500)["next"]
        for key in old.store.keys():
            old.store.delete(key)

        new = work.site = stack.enter_context(Site(target, work.backup))
        with emptied(new) as urls:
            shutil.rmtree(new.dir / "store")
            new.configure(**urls)
            settings = (new.etc / "checkpost.conf").read_text()
            new.run(UNPACK)
            (new.etc / "checkpost.conf").write_text(settings)  # the old one names files in the old folder
            new.run(REFUSE_PASSWORD_ARGUMENT + LOAD)
        work.restored_keys = new.store.keys()
        (new.dir / "admin.token").write_text(old.admin.token)
        new.start()
        project.manager, project.contributor = project.manager.at(new.url), project.contributor.at(new.url)
        work.verdicts = [project.verdict(attempt) for attempt in (*work.interrupted, work.unscanned)]
        yield work


def test_earlier_work_reads_back_with_the_earlier_tokens(work):
    assert work.archive in work.answers.values()
    for path, answer in work.answers.items():
        reply = work.project.manager.send("GET", path)
        assert (reply.status_code, reply.content) == (200, answer), path


def test_interrupted_attempts_reach_their_verdicts_under_the_same_key(work):
    for attempt in work.verdicts[:2]:
        submission = work.project.evaluated(attempt)
        assert submission["evaluation"]["status"] == "completed"
        assert work.project.show(attempt["task_id"])["rounds_spent"] == 0
        work.project.manager.get(f"/v1/submissions/{submission['id']}/receipt", wait=60)
    assert len(work.site.anyone.items("/v1/keys")) == 1


def test_no_object_outlives_its_row(work):
    assert work.doomed in work.restored_keys and work.late_key not in work.restored_keys
    work.project.manager.refused(404, "not_found", "GET", f"/v1/attempts/{work.late['id']}")
    assert (work.verdicts[2]["status"], codes(work.verdicts[2])) == ("rejected", ["secret.api_token"])
    wait_for(lambda: work.doomed not in work.site.keys_of_rows(), "the secret to go")
    assert work.site.store.keys() == work.site.keys_of_rows()


def test_readers_of_events_miss_nothing(work):
    def since_the_restore(events):
        types = [event["type"] for event in events]
        return types[types.index("installation.restored"):] if "installation.restored" in types else []

    wait_for(lambda: since_the_restore(work.deliveries).count("attempt.admitted") == 2, "the deliveries")
    everything = [event["type"] for event in work.site.admin.items("/v1/events")]
    polled = [event["type"] for event in work.site.admin.get("/v1/events", cursor=work.cursor, limit=500)["items"]]
    assert polled[0] == "installation.restored" and polled.count("attempt.admitted") == 2
    assert everything.count("attempt.admitted") == 3


def test_sessions_end(work):
    work.site.anyone.refused(401, "unauthenticated", "GET", "/v1/me", headers={"Cookie": work.cookie.split(";")[0]})


def test_the_audit_passes_unless_an_object_is_missing(work):
    assert audit(work.site) == {}
    key = work.site.key_of({"id": work.submission["attempt_id"]})
    work.site.store.delete(key)
    try:
        assert audit(work.site) == {"archives": f"archives that are missing or altered (1): {key}"}
    finally:
        work.site.store.write(key, (work.backup / "objects" / key).read_bytes())


def test_a_damaged_backup_and_a_used_store_are_refused(work, tmp_path, monkeypatch):
    assert work.site.run(LOAD, status=1) == "The store is not empty.\n"
    monkeypatch.setitem(work.site.variables, "backup", shutil.copytree(work.backup, tmp_path / "damaged"))
    (tmp_path / "damaged" / "objects" / work.doomed).unlink()
    assert f"objects/{work.doomed}: FAILED" in work.site.run(UNPACK, status=1)
