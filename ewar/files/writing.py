"""Plain data as YAML that is pleasant to edit."""

import yaml

_WIDEST = 100


def to_yaml(data: object) -> str:
    """Mappings keep their order, and a list or mapping of single values stays on one line."""
    if isinstance(data, dict) and data:
        # Each key is written apart, so that the top level is never folded into braces.
        return "".join(_dumped({key: value}, nested=_nests(value)) for key, value in data.items())
    return _dumped(data, nested=True)


def _nests(value: object) -> bool:
    return isinstance(value, dict | list)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _dumped(data: object, *, nested: bool) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=None if nested else False,
        sort_keys=False,
        allow_unicode=True,
        width=_WIDEST,
    )
