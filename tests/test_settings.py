import subprocess

import pytest

from hakem.settings import Settings, SettingsError, misspelt_settings, read_settings
from tests.support.servers import BIN, environment


def test_a_blank_variable_is_not_set():
    assert read_settings({"HAKEM_REDIS_URL": "", "HAKEM_WORKERS": " "}) == Settings()


@pytest.mark.parametrize(
    "url", ["redis://cache", "rediss://user:word@cache:6380/2", "unix:///run/redis.sock?db=1"]
)
def test_redis_urls(url):
    assert read_settings({"HAKEM_REDIS_URL": f"{url}\r"}).redis_url == url


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("HAKEM_CACHE_BYTES", "32MB"),
        ("HAKEM_CACHE_BYTES", "-1"),
        ("HAKEM_MAX_BODY_BYTES", "0"),
        ("HAKEM_WORKERS", "1.5"),
        ("HAKEM_REDIS_TTL_SECONDS", "9" * 5000),
        ("HAKEM_BIND", "8000"),
        ("HAKEM_FAST_PATH", "maybe"),
        ("HAKEM_API_KEYS", " , "),
        ("HAKEM_API_KEYS", '"hunter2"'),
        ("HAKEM_API_KEYS", "hunter2,şifre"),
        ("HAKEM_CORS_ORIGINS", ","),
        ("HAKEM_CORS_ORIGINS", "club.example"),
        ("HAKEM_CORS_ORIGINS", "https://*.example"),
        ("HAKEM_CORS_ORIGINS", "https://club.example/desk"),
        ("HAKEM_BIND", "localhost:99999"),
        ("HAKEM_REDIS_URL", "localhost:6379"),
        ("HAKEM_REDIS_URL", "redis://"),
        ("HAKEM_REDIS_URL", "redis://:hunter2@cache:port"),
        ("HAKEM_REDIS_URL", "redis://:hunter2@cache/one"),
        ("HAKEM_REDIS_URL", "redis://:hunter2@cache?colour=red"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_setting_is_named(variable, value):
    with pytest.raises(SettingsError, match=f"^{variable} must be") as raised:
        read_settings({variable: value})
    assert "hunter2" not in str(raised.value)


def test_lists_are_read_as_people_write_them():
    origins = "HTTPS://Club.example:443/, http://localhost:5173,http://[::1]:80"
    read = read_settings({"HAKEM_API_KEYS": "hunter2, b=\r\nc,", "HAKEM_CORS_ORIGINS": origins})
    assert read.api_keys == ("hunter2", "b=", "c")
    assert read.cors_origins == ("https://club.example", "http://localhost:5173", "http://[::1]")
    assert "hunter2" not in repr(read)


def test_a_misspelt_name_is_warned_of_but_not_those_of_kubernetes():
    names = [
        "HAKEM_REDIS_URI",
        "HAKEM_SERVICE_HOST",
        "HAKEM_PORT",
        "HAKEM_REDIS_PORT",
        "HAKEM_BIND",
    ]
    assert misspelt_settings(dict.fromkeys(names, "x")) == [
        "'HAKEM_REDIS_URI' is not a setting. The nearest is HAKEM_REDIS_URL."
    ]


def test_bad_settings_stop_start_up():
    variables = environment(HAKEM_CACHE_BYTES="lots", HAKEM_REDIS_URL="cache")
    ended = subprocess.run(
        [BIN / "hakem", "serve"], env=variables, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 1
    assert "HAKEM_CACHE_BYTES must be" in ended.stderr
    assert "HAKEM_REDIS_URL must be" in ended.stderr
    assert "Traceback" not in ended.stderr
