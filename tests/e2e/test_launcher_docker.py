"""checkpost-launcher-docker, against Podman's Docker-compatible service."""

import contextlib
import json
import socket
import subprocess
import threading

import pytest

from support.api import wait_for
from support.images import PASS
from support.launcher import Launcher
from support.podman import docker_engine
from support.probes import Probes

NOTHING = [[], [], []]


def docker_launcher(socket_path, **settings):
    return Launcher("checkpost-launcher-docker", docker_socket=socket_path, isolation="docker-dev", mode="development",
                    **settings)


@pytest.fixture(scope="module")
def engine():
    with docker_engine() as started:
        yield started


@pytest.fixture(scope="class")
def launcher(engine):
    with docker_launcher(engine.socket) as started:
        yield started
    assert engine.holdings() == NOTHING


class TestDocker(Probes):
    isolation = "docker-dev"

    @pytest.mark.parametrize("settings, detail", [({"isolation": "gvisor"}, "the isolation setting is gvisor"),
                                                  ({"mode": "hosted"}, "only under gVisor")])
    def test_it_is_used_only_where_the_operator_chose_it(self, launcher, settings, detail):
        report = launcher.probe(PASS, settings=settings)
        assert (report.failure, report.isolation) == ("runner_unavailable", None)
        assert detail in report.detail

    def test_egress_is_refused(self, launcher):
        report = launcher.probe(PASS, needs={"egress": ["localhost:1"]})
        assert report.failure == "capacity_exceeded" and "gVisor" in report.detail


def test_a_restart_sweeps_its_own_containers_alone(engine):
    with docker_launcher(engine.socket) as first, docker_launcher(engine.socket) as second:
        lost, kept = first.begin_probe("sleep 600"), second.begin_probe("sleep 600")
        wait_for(lambda: [each["State"] for each in engine.holdings()[0]].count("running") == 2)
        first.kill()
        assert lost.report().failure == "runner_unavailable"
        first.start()
        containers, volumes, _ = engine.holdings()
        assert {each["Labels"]["checkpost.installation"] for each in containers + volumes} == {second.id}
        kept.cancel()
        assert kept.report().failure == "cancelled"
    assert engine.holdings() == NOTHING


@contextlib.contextmanager
def losing_creates(engine, path):
    """Stands before the engine, and hangs up in place of each answer to a create. Yields the answers that it lost."""
    lost = []

    def carry(source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)

    def serve(client):
        with client, socket.socket(socket.AF_UNIX) as server:
            server.connect(str(engine.socket))
            is_create = b"/containers/create" in client.recv(100, socket.MSG_PEEK)
            threading.Thread(target=carry, args=(client, server), daemon=True).start()
            if is_create:
                lost.append(server.recv(12))
                client.shutdown(socket.SHUT_RDWR)
            else:
                carry(server, client)

    def accept():
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=serve, args=(listener.accept()[0],), daemon=True).start()

    with socket.create_server(str(path), family=socket.AF_UNIX) as listener:
        acceptor = threading.Thread(target=accept, daemon=True)
        acceptor.start()
        yield lost
        listener.shutdown(socket.SHUT_RDWR)
        acceptor.join()


def test_a_create_whose_answer_was_lost_is_found_by_its_labels(engine):
    path = engine.socket.with_name("lossy.sock")
    with losing_creates(engine, path) as lost, docker_launcher(path) as launcher:
        assert launcher.probe(PASS).failure == "runner_unavailable"
        assert lost == [b"HTTP/1.1 201"]
        wait_for(lambda: launcher.events("sandbox.removed"))
        assert engine.holdings()[:2] == [[], []]


def test_it_says_what_to_start(tmp_path):
    with docker_launcher(tmp_path / "none.sock", start=False) as launcher:
        refusal = subprocess.run([launcher.program], env=launcher.environment(), capture_output=True, text=True)
        doctor = subprocess.run([launcher.program, "doctor"], env=launcher.environment(), capture_output=True)
    assert refusal.returncode == 1 and "Start Docker" in refusal.stderr
    assert [each["ok"] for each in json.loads(doctor.stdout) if each["check"] == "docker"] == [False]
