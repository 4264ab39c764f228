"""What the sweeper removes, and what it must not."""

import fcntl
import os
import uuid

from support.api import wait_for
from support.project import Project, fresh_zip

SETTINGS = {"sweep_interval": "100ms", "retry_delay": "1h", "upload_retention": "1h", "stall_retention": "1h",
            "archive_retention": "1s", "log_retention": "1h"}


def archive_of(installation, attempt):
    [row] = installation.sql("SELECT archive_key AS key FROM attempts WHERE id = %s", attempt["id"])
    return installation.dir / "store" / row["key"][:2] / row["key"]


def age(installation, attempt):
    installation.sql("UPDATE attempts SET changed_at = changed_at - interval '2 hours' WHERE id = %s", attempt["id"])


def test_abandoned_and_long_stalled_attempts_are_cancelled_at_no_cost(installation):
    project = Project(installation, pre=["crash"])
    young, abandoned = project.open(project.task()), project.open(project.task())
    stalled = project.submit(project.task())
    for attempt, reason in ((abandoned, "never arrived"), (stalled, "stalled for too long")):
        age(installation, attempt)
        assert reason in project.until(attempt, lambda seen: seen["status"] == "cancelled")["cancel_reason"]
        assert project.show(attempt["task_id"])["rounds_spent"] == 0
    assert project.verdict(young)["status"] == "awaiting_upload"


def test_archives_and_logs_go_after_their_retention_but_submissions_and_images_stay(installation):
    project = Project(installation, pre=["echo noted >&2; need good; test ! -f /work/input/slow || hang"])
    admitted = project.submit(project.task(), fresh_zip(good=""))
    in_use = project.running(project.upload(project.task(), fresh_zip(good="", slow="")))
    images = [installation.dir / "store" / row["blob_key"][:2] / row["blob_key"]
              for row in installation.sql("SELECT blob_key FROM image_blobs")]
    rejected = project.submit(project.task())
    wait_for(lambda: not archive_of(installation, rejected).exists(), "the rejected archive to go")
    assert images and all(path.exists()
                          for path in (archive_of(installation, admitted), archive_of(installation, in_use), *images))
    assert project.verdict(rejected)["findings"] == rejected["findings"]
    assert list((installation.dir / "scratch").glob("*/slow"))

    old, recent = (f"/v1/runs/{attempt['runs'][0]['id']}" for attempt in (rejected, admitted))
    installation.sql("UPDATE run_logs SET created_at = now() - interval '2 hours' WHERE run_id = %s",
                     rejected["runs"][0]["id"])
    wait_for(lambda: project.manager.send("GET", f"{old}/log").text == "", "the log to go")
    assert project.manager.send("GET", f"{recent}/log").text == "noted\n"
    assert project.manager.get(old)["result"]["verdict"] == "failed"


def test_what_a_crash_left_behind_goes(installation):
    key, scratch = uuid.uuid4().hex, installation.dir / "scratch"
    orphan = installation.dir / "store" / key[:2] / key
    orphan.write_text("written, and never adopted")
    installation.sql("INSERT INTO blobs (key, digest, size, expires_at) VALUES (%s, %s, 26, now())", key,
                     "sha256:" + "0" * 64)

    owner = scratch.stat()
    left, held = (installation.dir / uuid.uuid4().hex for _ in range(2))
    for folder in (left, held):
        folder.mkdir()
        (folder / "file").write_text("extracted")
        os.chown(folder, owner.st_uid, owner.st_gid)
    lock = os.open(held, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    held, left = held.rename(scratch / held.name), left.rename(scratch / left.name)

    wait_for(lambda: not left.exists() and not orphan.exists(), "the sweep")
    wait_for(lambda: not installation.sql("SELECT FROM blobs WHERE key = %s", key), "the row to go")
    assert (held / "file").exists()
    os.close(lock)
    wait_for(lambda: not held.exists(), "the next sweep")
