"""The whole spec. `openapi.yaml` is a copy, and a test fails when that is stale."""

import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from hakem import __version__
from hakem.api.spec.components import add_schemas
from hakem.api.spec.paths import paths
from hakem.api.spec.record_paths import record_paths

YAML = "application/yaml"

_INTRODUCTION = """\
A referee for backgammon and Turkish tavla. It keeps no state and rolls no dice.

- A position is seen from the player on roll (the mover), each side in its own numbering.
- An illegal play is an answer, not an error: 200, `"legal": false` and a `violation`.
- A request that cannot be judged gets a problem document with a stable `code`.
- An unknown field in a request is refused. Replies may gain fields and values in later releases.
- Every reply has an `X-Request-ID`, which is the request's own if it sent one.
"""
_KEY = {"type": "http", "scheme": "bearer", "description": "Needed only if the service has keys."}
_TAGS = {
    "plays": "What may be played, and the verdict on what was.",
    "positions": "Positions, their pictures, scores and variants.",
    "matches": "A whole match, action by action. The caller holds the state.",
    "records": "Match files: audited, or rewritten in another format.",
    "service": "Health checks, metrics, and the contract itself.",
}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml() -> str:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        title="Hakem",
        version=__version__,
        openapi_version="3.1.0",
        plugins=[plugin],
        info={"description": _INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}},
        servers=[{"url": "/"}],
        security=[{}, {"key": []}],
        tags=[{"name": name, "description": about} for name, about in _TAGS.items()],
    )
    add_schemas(spec, plugin)
    spec.components.security_scheme("key", _KEY)
    for path, operations in (paths() | record_paths()).items():
        spec.path(path, operations=operations)
    parts = spec.to_dict()
    order = ("openapi", "info", "servers", "security", "tags", "paths", "components")
    ordered = {key: parts[key] for key in order}
    # Through JSON, so that enums become plain text and shared objects get no YAML anchors.
    plain = orjson.loads(orjson.dumps(ordered))
    text = yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "# Made by `make openapi`. Change the schemas, not this file.\n" + text
