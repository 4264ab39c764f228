"""ZIP files for tests: made by real tools, or byte by byte so that any field can be wrong."""

import bz2
import io
import json
import lzma
import os
import stat
import struct
import subprocess
import tarfile
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from support.images import digest_of

STORE, DEFLATE, BZIP2, LZMA, ZSTD, XZ = 0, 8, 12, 14, 93, 95
METHODS = {"store": STORE, "deflate": DEFLATE, "bzip2": BZIP2, "lzma": LZMA, "zstd": ZSTD, "xz": XZ}
DOS, UNIX = 0, 3
ENCRYPTED, DESCRIPTOR, UTF8 = 1, 8, 0x800
FULL = 0xFFFFFFFF


def as_bytes(text):
    return text.encode() if isinstance(text, str) else text


def compress(method, data):
    if method == DEFLATE:
        return zlib.compress(data, 1, -15)
    if method == BZIP2:
        return bz2.compress(data, 1)
    if method == LZMA:
        alone = lzma.compress(data, lzma.FORMAT_ALONE, preset=0)
        return b"\x09\x04\x05\x00" + alone[:5] + alone[13:]
    if method == XZ:
        return lzma.compress(data, preset=0)
    if method == ZSTD:
        return subprocess.run(["zstd", "-qc"], input=data, stdout=subprocess.PIPE, check=True).stdout
    return data


def extra_field(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def unicode_path(name, for_name):
    return extra_field(0x7075, struct.pack("<BI", 1, zlib.crc32(for_name)) + name.encode())


@dataclass
class Entry:
    """An entry that is right unless told otherwise. `local` overrides fields in its local header only."""

    name: str | bytes
    data: str | bytes = b""
    method: int = DEFLATE
    mode: int = stat.S_IFREG | 0o644
    host: int = UNIX
    flags: int = 0
    extra: bytes = b""
    comment: bytes = b""
    zip64: bool = False
    descriptor_signature: bytes = b"PK\7\10"
    packed: bytes | None = None
    size: int | None = None
    crc: int | None = None
    offset: int | None = None  # of a local header that exists already
    local: dict | None = None
    listed: bool = True
    time: int = 0

    def fields(self):
        data = as_bytes(self.data)
        packed = compress(self.method, data) if self.packed is None else self.packed
        return {"name": as_bytes(self.name), "flags": self.flags, "method": self.method, "extra": self.extra,
                "crc": zlib.crc32(data) if self.crc is None else self.crc, "packed": packed,
                "packed_size": len(packed), "size": len(data) if self.size is None else self.size}

    def shared_header(self, fields, wide):
        """The fields that both headers have, and the name and extra fields that follow them."""
        sizes = (fields["packed_size"], fields["size"])
        extra = fields["extra"]
        if self.zip64:
            extra = extra_field(1, struct.pack(f"<{2 + len(wide)}Q", *sizes[::-1], *wide)) + extra
            sizes = (FULL, FULL)
        header = struct.pack("<5H3I2H", 45, fields["flags"], fields["method"], self.time, 0x21, fields["crc"], *sizes,
                             len(fields["name"]), len(extra))
        return header, fields["name"] + extra

    def local_record(self, fields):
        fields = fields | (self.local or {})
        descriptor = b""
        if fields["flags"] & DESCRIPTOR:
            descriptor = self.descriptor_signature + struct.pack(
                "<IQQ" if self.zip64 else "<III", fields["crc"], fields["packed_size"], fields["size"])
            fields |= {"crc": 0, "packed_size": 0, "size": 0}
        return b"PK\3\4" + b"".join(self.shared_header(fields, ())) + fields["packed"] + descriptor

    def central_record(self, fields, offset):
        header, tail = self.shared_header(fields, (offset,))
        return (b"PK\1\2" + bytes([45, self.host]) + header
                + struct.pack("<3H2I", len(self.comment), 0, 0, self.mode << 16, FULL if self.zip64 else offset)
                + tail + self.comment)


def end_records(count, size, offset, comment, zip64, disk):
    wide = b""
    if zip64:
        wide = (struct.pack("<4sQ2H2I4Q", b"PK\6\6", 44, 45, 45, 0, 0, count, count, size, offset)
                + struct.pack("<4sIQI", b"PK\6\7", 0, offset + size, 1))
        count, size, offset = 0xFFFF, FULL, FULL
    count &= 0xFFFF
    return wide + struct.pack("<4s4H2IH", b"PK\5\6", disk, disk, count, count, size, offset, len(comment)) + comment


def build(*entries, comment=b"", zip64=False, start=b"", count=None, disk=0):
    """The bytes of a ZIP. Its offsets allow for `start`."""
    body = bytearray(start)
    directory = []
    for entry in entries:
        fields = entry.fields()
        if entry.listed:
            directory.append(entry.central_record(fields, len(body) if entry.offset is None else entry.offset))
        if entry.offset is None:
            body += entry.local_record(fields)
    listing = b"".join(directory)
    count = len(directory) if count is None else count
    return bytes(body) + listing + end_records(count, len(listing), len(body), comment, zip64, disk)


def of_files(files, **fields):
    """A plain ZIP of {path: contents}."""
    return build(*(Entry(name, data, **fields) for name, data in files.items()))


def tar_of_files(files, compression="", form=tarfile.PAX_FORMAT):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode=f"w:{compression}", format=form) as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(as_bytes(data))
            archive.addfile(info, io.BytesIO(as_bytes(data)))
    return out.getvalue()


def write_tree(folder, files, executable=()):
    for name, data in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(data))
        path.chmod(0o755 if name in executable else 0o644)
    return Path(folder)


def manifest_of(files, executable=()):
    """The manifest of {path: contents}, worked out without the product."""
    listed = [{"path": name, "size": len(as_bytes(files[name])), "digest": digest_of(as_bytes(files[name])),
               "executable": name in executable} for name in sorted(files, key=str.encode)]
    tops = {name.split("/")[0] if "/" in name else None for name in files}
    canonical = json.dumps(listed, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return {"digest": digest_of(canonical.encode()), "common_root": tops.pop() if len(tops) == 1 else None,
            "files": listed}


def manifest_of_tree(folder):
    paths = {str(path.relative_to(folder)): path for path in Path(folder).rglob("*") if path.is_file()}
    return manifest_of({name: path.read_bytes() for name, path in paths.items()},
                       {name for name, path in paths.items() if path.stat().st_mode & 0o100})


def run_tool(folder, *command):
    environment = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, check=True).stdout


def git(folder, *arguments):
    return run_tool(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com",
                    "-c", "init.defaultBranch=main", *arguments)


def command_tool(*command):
    """OUT stands for the ZIP. A command without it writes to a pipe."""
    def make(folder, out):
        piped = run_tool(folder, *(str(out) if word == "OUT" else word for word in command))
        if "OUT" not in command:
            out.write_bytes(piped)
    return make


class Pipe(io.RawIOBase):
    def __init__(self, file):
        self.write = file.write


def python_tool(method, piped=False):
    def make(folder, out):
        with out.open("wb") as file, zipfile.ZipFile(Pipe(file) if piped else file, "w", method) as archive:
            for path in sorted(folder.rglob("*"), reverse=True):
                archive.write(path, path.relative_to(folder))
    return make


def git_tool(*options):
    def make(folder, out):
        place = (f"--git-dir={out}.git", "--work-tree=.")
        for step in (("init", "-q"), ("add", "-A"), ("commit", "-qm", "files")):
            git(folder, *place, *step)
        piped = git(folder, *place, "archive", "--format=zip", *(o.replace("OUT", str(out)) for o in options), "HEAD")
        if piped:
            out.write_bytes(piped)
    return make


# Each takes a folder and the path of the ZIP to make of its contents.
TOOLS = {
    "info-zip": command_tool("zip", "-qr", "OUT", "."),
    "info-zip stored": command_tool("zip", "-qr0", "-X", "-D", "OUT", "."),
    "info-zip bzip2": command_tool("zip", "-qr", "-Z", "bzip2", "OUT", "."),
    "info-zip zip64": command_tool("zip", "-qr", "-fz", "OUT", "."),
    "info-zip piped": command_tool("zip", "-qr", "-", "."),
    "info-zip piped stored": command_tool("zip", "-qr0", "-", "."),
    "7-zip": command_tool("7z", "a", "-tzip", "OUT", "."),
    "7-zip bzip2": command_tool("7z", "a", "-tzip", "-mm=bzip2", "OUT", "."),
    "7-zip lzma": command_tool("7z", "a", "-tzip", "-mm=lzma", "OUT", "."),
    "7-zip xz": command_tool("7z", "a", "-tzip", "-mm=xz", "OUT", "."),
    "bsdtar": command_tool("bsdtar", "--format=zip", "-cf", "OUT", "."),
    "bsdtar zip64": command_tool("bsdtar", "--format=zip", "--options=zip64", "-cf", "OUT", "."),
    "bsdtar piped": command_tool("bsdtar", "--format=zip", "-cf", "-", "."),
    "bsdtar piped stored": command_tool("bsdtar", "--format=zip", "--options=compression=store", "-cf", "-", "."),
    "python": python_tool(zipfile.ZIP_DEFLATED),
    "python lzma": python_tool(zipfile.ZIP_LZMA),
    "python piped": python_tool(zipfile.ZIP_DEFLATED, piped=True),
    "python piped stored": python_tool(zipfile.ZIP_STORED, piped=True),
    "jar": command_tool("jar", "-cMf", "OUT", "."),
    "jar piped": command_tool("jar", "-cM", "."),
    "git archive": git_tool("--output=OUT"),
    "git archive piped": git_tool("-0"),
}
