"""Names keep their letters, in whatever encoding a file was saved."""

import json

import pytest

from tests.support import scribes, self_play
from tests.support.records import audit, convert, mat, passed, refusal

NAMES = [
    ("windows-1251", ("Сергей Иванов", "Пётр Смирнов")),
    ("windows-1253", ("Γιώργος Παπαδόπουλος", "Νίκος Οικονόμου")),
    ("windows-1254", ("Işıl Yıldırım", "Çağrı Şahin")),
    ("windows-1252", ("Françoise Müller", "Søren Kjærgaard")),
    ("windows-1252", ("Þórður Guðmundsson", "Guðrún Jónsdóttir")),
    ("utf-16", ("Işıl", "Пётр")),
    ("utf-8", ("Işıl", "Пётр")),
]


@pytest.mark.parametrize(("encoding", "names"), NAMES)
def test_the_encoding_is_detected_and_a_copy_has_the_right_names(api, encoding, names):
    file = mat(passed(0), names=names).encode(encoding)
    report = audit(api, file)
    assert (report["encoding"], tuple(report["players"])) == (encoding, names)
    assert tuple(json.loads(convert(api, file, "json"))["players"]) == names


@pytest.mark.parametrize(
    ("encoding", "name"), [("Windows-1254", "Ayşe"), ("cp1250", "Dvořák"), ("koi8-r", "Ян")]
)
def test_a_stated_encoding_is_used(api, encoding, name):
    file = mat(passed(0), names=(name, "Berk")).encode(encoding)
    report = audit(api, file, encoding=encoding)
    assert (report["encoding"], report["players"][0]) == (encoding.lower(), name)
    assert name in convert(api, file, "mat", encoding=encoding).decode()


def test_a_file_that_is_not_in_the_stated_encoding_is_refused_at_its_line(api):
    problem = refusal(api, mat(passed(0), names=("Ayşe", "B")).encode("cp1254"), encoding="utf-8")
    assert (problem["code"], problem["line"]) == ("unreadable_record", 4)


@pytest.mark.parametrize("name", ["", "klingon", "unicode_escape", "utf-7", "zlib", "a\0b"])
def test_what_is_no_encoding_is_refused(api, name):
    assert refusal(api, mat(passed(0)), encoding=name)["errors"][0]["pointer"] == "/encoding"


def test_an_xg_from_before_unicode_takes_an_encoding_too(api):
    names = ["Сергей Иванов", "Пётр Смирнов"]
    header = scribes.xg_header(1, [each.encode("cp1251").decode("cp1252") for each in names], 20)
    file = scribes.xg_file(b"".join([header, *scribes.xg_records(self_play.match(0, 1))[1:]]))
    assert audit(api, file)["players"] == audit(api, file, encoding="cp1251")["players"] == names


def test_an_xg_keeps_its_transcriber(api):
    header, *rest = scribes.xg_records(self_play.match(0, 1))
    # The published layout: five names end at 1912, then come a clock of 32 bytes and four counts.
    header = header[:1960] + "Işıl".encode("utf-16-le").ljust(600, b"\0")
    file = scribes.xg_file(b"".join([header, *rest]))
    assert audit(api, file)["encoding"] is None
    assert json.loads(convert(api, file, "json"))["details"] == {"transcriber": "Işıl"}
