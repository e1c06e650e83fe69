"""Each catalogue is whole and current, and each way in can ask for its language."""

import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from string import Formatter

import pytest
from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner

import hakem
from hakem.cli import main
from hakem.messages import FORMS, Message, catalogues, speaking, term
from hakem.messages.__main__ import update
from hakem.messages.catalogues import FOLDER, SENTENCES
from hakem.records.audit.findings import Error, Note
from hakem.rules.board.dice import ROLLS
from hakem.rules.finish import EndedBy, Kind
from hakem.rules.games import ROTATIONS, VARIANTS
from hakem.rules.violation import PlayRule
from hakem.web import pages
from tests.support.boards import ROOT
from tests.support.outside import program

FINAL = ROOT / "docs/examples/final.mat"
TURKISH = {"Accept-Language": "tr"}
BLOCKED = {"position": "start", "roll": "31", "play": "13/12 8/5"}
IN_TURKISH = "13/12 oynanamaz: 12. hane kapalı, orada rakibin 5 pulu var."
FAMILIES = {code.partition(".")[0] for code in SENTENCES if "." in code}


def forms_of(words):
    return [words] if isinstance(words, str) else [*words]


def placeholders(template):
    return {(name, form.lower()) for _, name, form, _ in Formatter().parse(template) if name}


def entries(language):
    with FOLDER.joinpath(f"{language}.po").open("rb") as file:
        return {entry.context: entry for entry in read_po(file) if entry.id}


@pytest.mark.parametrize("language", hakem.LANGUAGES[1:])
def test_no_entry_is_missing_or_stale_and_none_loses_a_placeholder(language):
    found = entries(language)
    assert {code: entry.id for code, entry in found.items()} == SENTENCES, "run: make translations"
    for code, entry in found.items():
        assert all(forms_of(entry.string)), code
        assert not entry.fuzzy, code
        english = placeholders(forms_of(entry.id)[-1])
        for template in forms_of(entry.string):
            own = placeholders(template)
            # A plural may spell out its count, or add it. A number or a code may be given in words.
            free = {("count", "")} if entry.pluralizable else set()
            # A name takes no suffix, so a sentence may say "the player" in its place.
            if code.startswith("reported."):
                free.add(("player", "player"))
            plain = [
                {(name, re.sub("word|pips|game|rule|finding", "", form)) for name, form in each}
                for each in (own, english)
            ]
            assert plain[0] | free == plain[1] | free, code


def check_with_msgfmt(path, tmp_path):
    command = [program("msgfmt"), "-c", "-o", tmp_path / "checked.mo", path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("language", hakem.LANGUAGES[1:])
def test_msgfmt_accepts_each_catalogue_and_an_update_changes_nothing(language, tmp_path):
    shipped = FOLDER / f"{language}.po"
    check_with_msgfmt(shipped, tmp_path)
    shutil.copy(shipped, tmp_path)
    update(language, tmp_path)
    assert (tmp_path / shipped.name).read_bytes() == shipped.read_bytes(), "run: make translations"


def start_catalogue(language, folder, translations):
    """Writes a catalogue as `make translations` does, after these sentences were translated."""
    path = folder / f"{language}.po"
    update(language, folder)
    with path.open("rb") as file:
        started = read_po(file)
    for code, words in translations.items():
        started.get(SENTENCES[code], context=code).string = words
    with path.open("wb") as file:
        write_po(file, started)
    update(language, folder)
    return path


@pytest.mark.parametrize("language", ["el", "ja", "ru"])
def test_msgfmt_accepts_a_new_catalogue_that_writes_a_fact_in_its_own_way(language, tmp_path):
    path = start_catalogue(language, tmp_path, {"cannot_hold_variant": "- {game:game}."})
    check_with_msgfmt(path, tmp_path)


# Japanese has one form. The first form is also for 0 in French, and for 21 in Russian.
@pytest.mark.parametrize("language", ["ja", "fr", "ru"])
def test_an_untranslated_sentence_is_english_throughout(language, tmp_path, monkeypatch):
    start_catalogue(language, tmp_path, {"numbers": "0 1 2", "required": "Translated."})
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    with speaking(language):
        points = [str(Message("points", count=count)) for count in (0, 1, 2, 21)]
        mixed = str(Message("required") + Message("blocked", move="8/5", count=2, point=5))
    assert points == ["0 points", "1 point", "2 points", "21 points"]
    assert mixed.startswith("Translated. 8/5 is not possible: the opponent has two checkers")


def test_each_fact_is_written_in_a_known_way():
    used = {
        form for words in SENTENCES.values() for e in forms_of(words) for _, form in placeholders(e)
    }
    assert used <= {*FORMS, *FAMILIES, "player"}


@pytest.mark.parametrize(
    ("family", "codes"),
    [
        ("rule", PlayRule),
        ("finding", [*Error, *Note]),
        ("game", [*VARIANTS, *ROTATIONS]),
        ("ending", EndedBy),
        ("kind", Kind),
    ],
)
def test_each_code_has_its_words(family, codes):
    assert {f"{family}.{code}" for code in codes} == {
        c for c in SENTENCES if c.startswith(f"{family}.")
    }


def test_turkish_puts_no_suffix_on_a_fact_and_keeps_its_dotted_capital():
    for code, entry in entries("tr").items():
        assert not re.search(r"\}['’]?[^\W\d]", " ".join(forms_of(entry.string))), code
    with speaking("tr"):
        assert term("Finding", "stray_text") == "İlgisiz metin"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        *[
            (each, "tr")
            for each in ("tr", "TR-tr", "tr-TR, en;q=0.5", "de, tr;q=0.8, en;q=0.7", "tr,en")
        ],
        *[
            (each, "en")
            for each in ("", "*", "de", "en,tr", "tr;q=0", "en-GB, tr;q=0.9", ";;q=x,\xff")
        ],
    ],
)
def test_the_language_is_negotiated_and_only_the_words_change(api, header, language):
    response = api.send(
        "POST", "/v1/plays/validate", json=BLOCKED, headers={"Accept-Language": header}
    )
    assert (response.headers["Content-Language"], response.headers["Vary"]) == (
        language,
        "Accept-Language",
    )
    violation, english = (
        response.json["violation"],
        api.answer("/v1/plays/validate", **BLOCKED)["violation"],
    )
    assert (violation.pop("message") == IN_TURKISH) == (language == "tr")
    assert violation.items() < english.items()


def test_problems_pictures_findings_and_events_are_turkish(api):
    def sent(method, path, **options):
        return api.send(method, path, headers=TURKISH, **options)

    assert "adresinde bir şey yok" in sent("GET", "/nowhere").json["detail"]
    problem = sent("POST", "/v1/plays", json={"position": "6x16/6", "roll": "31"}).json
    assert problem["errors"][0]["message"].startswith("Oynayan tarafta 16 pul var")
    picture = "/v1/positions/board.svg?position=start&roll=31&play=13/12"
    assert "Hatalı: hane kapalı" in sent("GET", picture).text
    assert sent("GET", picture).headers["ETag"] != api.get(picture).headers["ETag"]
    # A large record is audited in a process of its own.
    for file in (FINAL.read_bytes(), FINAL.read_bytes() + b"\n" * 2**20):
        parts = sent("POST", "/v1/records/audit", data=file).json["findings"][1]["message_parts"]
        assert (parts[0]["player"], parts[1]["text"][:14]) == (0, " vido çekemez.")
    with FINAL.open("rb") as file:
        page = sent("POST", "/v1/events/audit?format=html", data={"file": file}).text
    assert ('lang="tr"' in page, "Denetim raporu" in page, "Ayla vido çekemez" in page) == (
        True,
    ) * 3


def test_the_contract_is_english_whoever_asks_first(api):
    pages.contract.cache_clear()
    assert api.get("/openapi.yaml", headers=TURKISH).text == (ROOT / "openapi.yaml").read_text(
        "utf-8"
    )


def test_the_library_speaks_it_within_a_block_and_in_that_thread_alone():
    def message():
        return hakem.Board().judge("31", "13/12 8/5").violation.message

    with hakem.language("tr"), ThreadPoolExecutor(1) as other:
        assert (message(), other.submit(message).result()[:9]) == (IN_TURKISH, "13/12 is ")
        event = hakem.audit_event(FINAL)
    assert message() != IN_TURKISH
    assert "Denetim raporu" in event.to_html()
    with pytest.raises(hakem.HakemError, match="Konum boş"), hakem.language("tr"):
        hakem.Board("")
    with pytest.raises(hakem.HakemError, match="en, tr"):
        hakem.language("xx")


def test_the_command_takes_lang_before_or_after_its_name():
    arguments = ["validate", "start", "se yek", "13/12 8/5"]
    for line in (["--lang", "tr", *arguments], [*arguments, "--lang=tr"]):
        assert CliRunner().invoke(main, line).stdout == f"Hatalı (hane kapalı). {IN_TURKISH}\n"
    assert (
        "not possible"
        in json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)["violation"][
            "message"
        ]
    )
    assert "oynanamaz" in CliRunner(charset="ascii").invoke(main, [*arguments, "--lang=tr"]).stdout


def test_the_command_gives_a_finding_in_turkish_words():
    printed = CliRunner().invoke(main, ["audit", str(FINAL), "--lang=tr"]).stdout
    assert "Kural ihlali (hatalı vido), 2. oyun" in printed


NAMES = {
    "11": "hep yek|hepyek|bir bir",
    "21": "yek-i dü|yeki du|iki bir|bir iki",
    "22": "dubara|DUBARA|dü bara",
    "31": "se yek|se-i yek",
    "32": "seba-i dü|sebayi du|sebayü dü",
    "33": "düse|dü se",
    "41": "cihar-ı yek|CİHAR-I YEK|çeharı yek",
    "42": "cihar-i dü",
    "43": "cihar-ü se",
    "44": "dört cihar|dort cihar|dört çar|dört dört",
    "51": "penc-i yek|penç yek",
    "52": "penc-i dü",
    "53": "penc-ü se|pencuse",
    "54": "cihar-ü penc|penc-ü cihar|beş dört",
    "55": "dübeş|dubes|beş beş",
    "61": "şeş-i yek|şeş yek",
    "62": "şeş-i dü",
    "63": "şeş-ü se|ALTI ÜÇ|alti uc",
    "64": "şeş cihar|şeşcar",
    "65": "şeş beş|ses bes| ŞEŞ-BEŞ |s\u0327es\u0327 bes\u0327",
    "66": "düşeş|duses",
}


@pytest.mark.parametrize("roll", ROLLS, ids=str)
def test_a_roll_may_be_given_by_its_name(api, roll):
    names = NAMES[digits := f"{roll.high}{roll.low}"].split("|")
    with speaking("tr"):
        assert term("roll_name", digits) == names[0]
    for name in names:
        assert api.answer("/v1/plays", position="start", roll=name)["roll"] == [*roll]
        assert hakem.Match(turn=0).roll(name).dice == roll


def test_a_name_that_players_use_for_two_rolls_is_refused(api):
    assert "1-1 and 2-1" in api.problem("/v1/plays", position="start", roll="dü yek")["detail"]
    assert "two dice" in api.problem("/v1/plays", position="start", roll="şeş şey")["detail"]


def test_the_desk_is_given_the_sentences_and_the_plural_forms(api):
    words = api.client.get("/desk/words.json", headers=TURKISH).json
    assert (words["sentences"]["desk_position"], words["forms"][:3]) == ("Konum", [1, 0, 1])
