"""Traveller space combat with electronic warfare.

Each export is imported on first use, so that one job does not pay for the others.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ewar.version import VERSION

if TYPE_CHECKING:
    from ewar.errors import InputError as InputError

__version__ = VERSION

# No export may share a name with a subpackage, which would take its place once imported.
_EXPORTS = {
    "errors": ("InputError",),
}
_HOMES = {name: f"ewar.{module}" for module, names in _EXPORTS.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'ewar' has no attribute '{name}'")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
