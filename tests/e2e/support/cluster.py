"""The PostgreSQL of a stopped installation, with no runner on it."""

import contextlib
import os
import pwd
import secrets
import signal
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from support.api import wait_for


def psql(url, script, **variables):
    options = [f"--set={name}={value}" for name, value in {"ON_ERROR_STOP": 1, **variables}.items()]
    done = subprocess.run(["psql", "-XAtq", *options, url], input=script, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextlib.contextmanager
def emptied(installation):
    """Stops it, and serves its cluster with an empty database. Gives the URLs of that, as settings."""
    installation.stop()
    data = installation.dir / "postgres" / "data"
    password = f"{secrets.token_hex(8)}@/%"
    account = pwd.getpwuid(data.stat().st_uid)
    program = f"/usr/lib/postgresql/{(data / 'PG_VERSION').read_text().strip()}/bin/postgres"

    # The database's account cannot enter the installation's folder.
    with tempfile.TemporaryDirectory(prefix="checkpost-pg-") as folder, open(installation.home / "pg.log", "w") as log:
        os.chown(folder, account.pw_uid, account.pw_gid)
        moved = data.rename(Path(folder) / "data")
        (moved.parent / "hba").write_text("local all postgres trust\nlocal all all scram-sha-256\n")
        server = subprocess.Popen([program, "-D", moved, "-k", folder, "--listen_addresses=", "--port=5432",
                                   f"--hba_file={folder}/hba", "--fsync=off"], cwd="/", stdout=log, stderr=log,
                                  user=account.pw_uid, group=account.pw_gid, extra_groups=[])

        def url(role, database="checkpost"):
            return f"postgresql://{role}:{quote(password, safe='')}@/{database}?host={folder}&port=5432"

        def is_ready():
            assert server.poll() is None, Path(log.name).read_text()
            return "ready to accept connections" in Path(log.name).read_text()

        try:
            wait_for(is_ready, "PostgreSQL")
            psql(url("postgres", "template1"), "DROP DATABASE checkpost;"
                 "CREATE DATABASE checkpost OWNER checkpost_owner TEMPLATE template0;"
                 f"ALTER ROLE checkpost_owner PASSWORD '{password}';"
                 f"ALTER ROLE checkpost_runner PASSWORD '{password}';")
            yield {"database_url": url("checkpost_runner"), "migration_database_url": url("checkpost_owner")}
        finally:
            server.send_signal(signal.SIGINT)
            server.wait(timeout=90)
            moved.rename(data)
