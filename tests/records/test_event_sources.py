"""Zips as other programs write them, and an event on several processes."""

import io
import os
import signal
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

import hakem
from tests.records.test_events import FILES, zipped
from tests.support.servers import BIN, environment

MATCH = FILES["final.mat"]


@pytest.mark.parametrize("marker", ["mimetype", "[Content_Types].xml"])
def test_a_zip_is_a_document_only_if_it_holds_no_match_file(marker):
    event = hakem.audit_event(zipped({marker: b"application/zip", "r1/FINAL.MAT": MATCH}))
    assert event.counts["clean"] == 1
    document = zipped({marker: b"application/vnd.oasis.opendocument.text", "content.xml": b"<a/>"})
    assert [file.name for file in hakem.audit_event({"a.odt": document}).files] == ["a.odt"]


@pytest.mark.parametrize(
    ("checked", "name"), [(b"\x9dukasz.mat", "Łukasz.mat"), (b"before.mat", None)]
)
def test_a_zips_unicode_path_counts_unless_the_file_was_renamed_since(checked, name):
    member = zipfile.ZipInfo("?ukasz.mat")
    path = struct.pack("<BL", 1, zlib.crc32(checked)) + "Łukasz.mat".encode()
    member.extra = struct.pack("<HHB", 0x5455, 1, 0) + struct.pack("<HH", 0x7075, len(path)) + path
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(member, MATCH)
    [file] = hakem.audit_event(data.getvalue().replace(b"?ukasz", b"\x9dukasz")).files
    assert file.name == name if name else file.name != "Łukasz.mat"


def folder_of(count, folder):
    for number in range(count):
        (folder / f"{number}.mat").write_bytes(MATCH)
    return folder


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
@pytest.mark.slow
def test_a_script_with_no_main_guard_can_use_several_processes(tmp_path, method):
    script = tmp_path / "script.py"
    script.write_text(
        f"import multiprocessing, sys, hakem\nmultiprocessing.set_start_method('{method}', True)\n"
        "print(hakem.audit_event(sys.argv[1], workers=4).counts['clean'])\n"
    )
    done = subprocess.run([sys.executable, script, folder_of(20, tmp_path)], capture_output=True)
    assert (done.stdout, done.stderr) == (b"20\n", b"")


@pytest.mark.skipif(
    (os.cpu_count() or 1) < 2 or sys.platform != "linux", reason="needs Linux and two cores"
)
def test_the_command_says_so_when_one_of_its_processes_is_killed(tmp_path):
    command = [BIN / "hakem", "audit", folder_of(500, tmp_path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(), text=True, **pipes) as audit:
        audit.stdout.readline()
        tasks = Path(f"/proc/{audit.pid}/task").iterdir()
        children = [child for task in tasks for child in (task / "children").read_text().split()]
        workers = [
            each
            for each in children
            if b"LokyProcess" in Path(f"/proc/{each}/cmdline").read_bytes()
        ]
        os.kill(int(workers[0]), signal.SIGKILL)
        _, said = audit.communicate(timeout=60)
    assert (audit.returncode, "was stopped" in said, "Traceback" in said) == (2, True, False)
