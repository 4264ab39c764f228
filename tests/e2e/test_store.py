"""The contract of lib/store/store.h on both stores, and what is particular to S3. S3 is a real MinIO."""

import contextlib
import os
import secrets
import select
import socket
import socketserver
import subprocess
import tempfile
import threading

import pytest

from support import BIN
from support.installation import environment
from support.minio import Bucket, Folder, Minio

MIB = 1024 * 1024


def drive(settings, verb, key, data=b""):
    with tempfile.TemporaryFile() as source:
        source.write(data)
        source.flush()
        return subprocess.run([BIN.parent / "tests" / "store-driver", verb, key], stdin=source, capture_output=True,
                              env=environment(**settings, scratch_dir=tempfile.gettempdir()), timeout=180)


def done(*arguments):
    result = drive(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def failure(code, *arguments):
    result = drive(*arguments)
    assert (result.returncode, result.stderr.split(b":")[0].decode()) == (1, code), result.stderr
    return result.stderr.decode()


@pytest.fixture(scope="module")
def minio():
    with Minio() as started:
        yield started


@pytest.fixture
def key():
    return secrets.token_hex(16)


@pytest.fixture(params=["files", "s3", "s3 without a prefix", "s3 by host name", "s3 with a session token"])
def store(request, tmp_path):
    if request.param == "files":
        return Folder(tmp_path / "store")
    bucket = Bucket(request.getfixturevalue("minio"), "" if "prefix" in request.param else "site/one")
    if "host name" in request.param:
        bucket.settings.update(s3_addressing="virtual", s3_endpoint=f"http://localhost:{bucket.minio.port}/")
    if "token" in request.param:
        bucket.settings.update(bucket.minio.temporary_credentials())
    return bucket


@pytest.mark.main_flow
@pytest.mark.parametrize("size", [0, 1, 3 * MIB + 1])
def test_a_blob_is_stored_read_measured_and_removed(store, key, size):
    data = os.urandom(size)

    done(store.settings, "probe", "-")
    done(store.settings, "put", key, data)
    assert (store.keys(), store.read(key)) == ({key}, data)
    assert done(store.settings, "get", key) == data
    assert int(done(store.settings, "size", key)) == size
    for _ in range(2):
        done(store.settings, "remove", key)
    assert store.keys() == set()
    for verb in ("get", "size"):
        failure("blob_missing", store.settings, verb, key)


def test_storing_again_mends_a_blob(store, key):
    done(store.settings, "put", key, b"as it was")
    store.write(key, b"damaged")
    assert done(store.settings, "get", key) == b"damaged"

    done(store.settings, "put", key, b"as it was")
    assert done(store.settings, "get", key) == b"as it was"


@pytest.mark.parametrize("verb", ["put", "get", "size", "remove", "probe"])
def test_a_missing_bucket_is_no_missing_blob(minio, key, verb):
    message = failure("store_unavailable", {**Bucket(minio).settings, "s3_bucket": "absent"}, verb, key)

    assert "NoSuchBucket. Create the bucket" in message


@pytest.mark.parametrize("setting, advice", [
    ("s3_access_key_id", "Correct s3_access_key_id"), ("s3_secret_access_key", "Correct s3_secret_access_key"),
    ("s3_region", "Set s3_region"), ("s3_session_token", " answered 4")])
def test_a_refusal_names_its_cause_and_no_credential(minio, key, setting, advice):
    settings = {**Bucket(minio).settings, **(minio.temporary_credentials() if "token" in setting else {}),
                setting: secrets.token_hex(8)}
    message = failure("store_unavailable", settings, "put", key, os.urandom(2 * MIB))

    assert advice in message
    assert not any(value in message for name, value in settings.items() if "key" in name or "token" in name)


@pytest.mark.parametrize("setting, value", [
    ("s3_endpoint", ""), ("s3_endpoint", "127.0.0.1:{port}"), ("s3_endpoint", "{url}/bucket"),
    ("s3_endpoint", "http://user:hidden@127.0.0.1:{port}"), ("s3_bucket", ""), ("s3_bucket", "a/hidden"),
    ("s3_prefix", "a/../hidden"), ("s3_prefix", "/hidden"), ("s3_prefix", "a hidden"), ("s3_region", "a:hidden"),
    ("s3_access_key_id", ""), ("s3_secret_access_key", ""), ("s3_session_token", "a\r\nhidden: header")])
def test_a_bad_setting_is_named_and_not_quoted(minio, setting, value):
    settings = {**Bucket(minio).settings, setting: value.format(port=minio.port, url=minio.url)}
    message = failure("bad_setting", settings, "probe", "-")

    assert setting in message and "hidden" not in message


def test_a_dotted_bucket_is_not_addressed_by_host_over_tls(minio):
    settings = {**Bucket(minio).settings, "s3_endpoint": f"https://localhost:{minio.port}", "s3_bucket": "a.b.c",
                "s3_addressing": "virtual"}

    assert "s3_addressing = path" in failure("bad_setting", settings, "probe", "-")


def test_a_certificate_must_be_trusted(key):
    with Minio(tls=True) as minio:
        bucket = Bucket(minio)
        assert "s3_ca_file" in failure("store_unavailable", bucket.settings, "put", key, b"data")

        done({**bucket.settings, "s3_ca_file": minio.certificate}, "put", key, b"data")
        assert bucket.read(key) == b"data"


class Mishaps(socketserver.BaseRequestHandler):
    """Stands before MinIO, and does the next thing on its server's list to each connection."""

    def handle(self):
        mishap = self.server.planned.pop(0) if self.server.planned else None
        with contextlib.suppress(OSError):
            if mishap == "busy":
                self.request.recv(65536)
                self.request.sendall(b"HTTP/1.1 503 Slow Down\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
            else:
                with socket.create_connection(("127.0.0.1", self.server.minio.port)) as minio:
                    self.relay({self.request: minio, minio: self.request}, mishap)

    def relay(self, peers, mishap):
        passed = 0
        while data := (source := select.select(list(peers), [], [])[0][0]).recv(65536):
            passed += len(data)
            if mishap and passed > MIB:
                if mishap == "cut":
                    return
                data, mishap = bytes([data[0] ^ 1]) + data[1:], None
            peers[source].sendall(data)


@pytest.fixture
def unreliable(minio):
    """A bucket, and the list of what is to go wrong on the way to it."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Mishaps) as server:
        server.minio, server.planned, bucket = minio, [], Bucket(minio)
        bucket.settings["s3_endpoint"] = f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield bucket, server.planned
        server.shutdown()


def test_a_busy_service_and_a_cut_transfer_are_tried_again(unreliable, key):
    (bucket, planned), data = unreliable, os.urandom(3 * MIB)

    planned += ["cut", "busy"]
    done(bucket.settings, "put", key, data)
    assert (bucket.read(key), planned) == (data, [])

    planned += ["cut", "busy"]
    assert (done(bucket.settings, "get", key), planned) == (data, [])


def test_the_tries_are_counted(unreliable, key):
    bucket, planned = unreliable
    planned += ["busy"] * 6

    assert "answered 503" in failure("store_unavailable", bucket.settings, "get", key)
    assert len(planned) == 2


def test_bytes_that_changed_on_the_way_are_not_stored(unreliable, key):
    bucket, planned = unreliable
    planned += ["flip"]

    assert "XAmzContentSHA256Mismatch" in failure("store_unavailable", bucket.settings, "put", key, os.urandom(3 * MIB))
    assert bucket.keys() == set()
