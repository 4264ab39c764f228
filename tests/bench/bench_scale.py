"""What one attempt costs a node and PostgreSQL, and from that how many nodes one database can feed."""

import contextlib
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg2

from support.api import wait_for
from support.command import descendants
from support.installation import Installation
from support.project import Project

ATTEMPTS, CLIENTS = 200, 4
IDLE_SECONDS = 10
TICK_MS = 1000 / os.sysconf("SC_CLK_TCK")
CORES = len(os.sched_getaffinity(0))


def processor_ms(pid):
    """Of the process and all below it, those that have ended included."""
    ticks = 0
    for each in (pid, *descendants(pid)):
        with contextlib.suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks * TICK_MS


def ask(cursor, query):
    cursor.execute(query)
    return float(cursor.fetchone()[0])


def median_ms(cursor, statement):
    times = []
    for _ in range(101):
        started = time.perf_counter()
        cursor.execute(statement)
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


def counters(installation, cursor):
    return {"database": processor_ms(installation.pid("postgres")),
            "node": sum(processor_ms(installation.pid(program)) for program in ("runner", "launcher")),
            "seconds": time.monotonic(),
            "writes": ask(cursor, "SELECT pg_snapshot_xmax(pg_current_snapshot())::text"),
            "flushes": ask(cursor, "SELECT wal_sync FROM pg_stat_wal"),
            "log": ask(cursor, "SELECT pg_current_wal_lsn() - '0/0'") / 1000,
            "size": ask(cursor, "SELECT pg_database_size(current_database())") / 1000}


def spent(installation, cursor, action):
    before = counters(installation, cursor)
    action()
    return {name: value - before[name] for name, value in counters(installation, cursor).items()}


def load(project, count):
    with ThreadPoolExecutor(CLIENTS) as pool:
        assert {each["status"] for each in pool.map(lambda _: project.submit(project.task()), range(count))} == {
            "admitted"}
    wait_for(lambda: not project.installation.sql("SELECT FROM jobs WHERE run_at IS NOT NULL"), "the evaluations")


def claim_ms(cursor, waiting):
    """The ranking behind each claim, with so many jobs of a kind that no worker takes."""
    cursor.execute("DELETE FROM jobs WHERE kind = 'idle'; INSERT INTO jobs (kind, subject, project, actor, priority,"
                   " run_at) SELECT 'idle', n, n %% 10, n %% 100, 0, now() FROM generate_series(1, %s) n", [waiting])
    cursor.execute("VACUUM ANALYZE jobs")
    return median_ms(cursor, "EXECUTE ranking")


def main(installation, cursor):
    project = Project(installation, pre=["pass"], post=["pass"])
    load(project, 20)
    idle = spent(installation, cursor, lambda: time.sleep(IDLE_SECONDS))
    busy = spent(installation, cursor, lambda: load(project, ATTEMPTS))
    each = {name: value / ATTEMPTS for name, value in busy.items()}
    cursor.execute("CREATE TABLE flushed (n integer); PREPARE ranking AS SELECT id FROM waiting_jobs ORDER BY place"
                   " LIMIT 64")
    commit = median_ms(cursor, "INSERT INTO flushed VALUES (1); NOTIFY bench")
    claims = {waiting: claim_ms(cursor, waiting) for waiting in (0, 1000, 10000)}
    node_rate = CORES * 1000 / each["node"]

    print(f"One task and attempt, with a trivial check before and after submission (mean of {ATTEMPTS}):")
    print(f"  the node      {each['node']:.0f} ms of processor, so at most {node_rate:.1f} a second on {CORES} cores")
    print(f"  PostgreSQL    {each['database']:.1f} ms of processor, {each['database'] / each['node']:.3f} of the"
          f" node's; {each['writes']:.1f} writing transactions, {each['flushes']:.1f} flushes,"
          f" {each['log']:.0f} kB of log, {each['size']:.0f} kB kept")
    print(f"  an idle node  {idle['database'] / idle['seconds']:.1f} ms of PostgreSQL's processor a second")
    print(f"  a durable commit that notifies: {commit:.2f} ms; a claim's ranking with "
          + ", ".join(f"{waiting:,} waiting: {ms:.2f} ms" for waiting, ms in claims.items()))
    print(f"Busy nodes of {CORES} cores that one PostgreSQL can feed:")
    print(f"  for each of its cores            {1000 / each['database'] / node_rate:.1f}")
    print(f"  if its flushes went one by one   {1000 / (each['flushes'] * commit) / node_rate:.1f}")


if __name__ == "__main__":
    with Installation(sandbox_pool_size=0) as started, contextlib.closing(
            psycopg2.connect(started.env["CHECKPOST_DATABASE_URL"], user="postgres")) as connection:
        connection.autocommit = True
        main(started, connection.cursor())
