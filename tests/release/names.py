"""Lists what a Python program can name in a release, and how it can call each."""

import inspect
from pathlib import Path

FILE = Path(__file__).parent.parent / "data/released-names.json"
_BY_PLACE = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def public_names(package):
    """A function has its parameters. A named tuple has its fields, as it can be unpacked."""
    found = {}
    for name in package.__all__:
        value = getattr(package, name)
        found[name] = _described(value)
        if inspect.isclass(value):
            members = {*dir(value), *getattr(value, "__dataclass_fields__", ())}
            for member in sorted(each for each in members if not each.startswith("_")):
                found[f"{name}.{member}"] = _described(getattr(value, member, None))
    return found


def _described(value):
    if hasattr(value, "_fields"):
        return {"fields": list(value._fields)}
    if inspect.isclass(value) and value.__name__ in ("Board", "Match"):
        value = value.__init__
    if not (inspect.isfunction(value) or inspect.ismethod(value)):
        return {}
    parameters = inspect.signature(value).parameters.values()
    return {
        "by_place": [each.name for each in parameters if each.kind in _BY_PLACE],
        "by_name": [each.name for each in parameters if each.kind is each.KEYWORD_ONLY],
    }
