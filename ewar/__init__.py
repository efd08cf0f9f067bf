"""Traveller space combat with electronic warfare.

Each export is imported on first use, so that one job does not pay for the others.
"""

from importlib import import_module

from ewar.version import VERSION

TYPE_CHECKING = False  # Importing typing would widen the moment in which Ctrl-C is not yet caught.

if TYPE_CHECKING:
    from ewar.api.check import check as check
    from ewar.api.library import copy_out as copy_out
    from ewar.api.library import library as library
    from ewar.api.odds import odds as odds
    from ewar.api.play import open_table as open_table
    from ewar.api.reference import list_rules as list_rules
    from ewar.api.reference import write_schemas as write_schemas
    from ewar.api.replay import read_replay as read_replay
    from ewar.api.replay import show_replay as show_replay
    from ewar.api.replay import surviving_ships as surviving_ships
    from ewar.api.replay import verify_replay as verify_replay
    from ewar.api.replay_page import replay_page as replay_page
    from ewar.api.run import run as run
    from ewar.api.ship_import import import_ship as import_ship
    from ewar.api.whatif import what_if as what_if
    from ewar.api.workshop import workshop_job as workshop_job
    from ewar.doctrine.standard.chooser import Standard as Standard
    from ewar.errors import InputError as InputError
    from ewar.files.load import load_house_rules as load_house_rules
    from ewar.files.load import load_rigs as load_rigs
    from ewar.files.load import load_scenario as load_scenario
    from ewar.files.load import load_ship as load_ship
    from ewar.files.write.to_data import to_data as to_data
    from ewar.model.decisions import Chooser as Chooser

__version__ = VERSION

# No export may share a name with a subpackage, which would take its place once imported.
_EXPORTS = {
    "api.ship_import": ("import_ship",),
    "api.check": ("check",),
    "api.library": ("copy_out", "library"),
    "api.odds": ("odds",),
    "api.play": ("open_table",),
    "api.replay": ("read_replay", "show_replay", "surviving_ships", "verify_replay"),
    "api.replay_page": ("replay_page",),
    "api.reference": ("list_rules", "write_schemas"),
    "api.run": ("run",),
    "api.workshop": ("workshop_job",),
    "api.whatif": ("what_if",),
    "doctrine.standard.chooser": ("Standard",),
    "errors": ("InputError",),
    "files.load": ("load_house_rules", "load_rigs", "load_scenario", "load_ship"),
    "files.write.to_data": ("to_data",),
    "model.decisions": ("Chooser",),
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
