"""Traveller space combat with electronic warfare.

Each export is imported on first use, so that one job does not pay for the others.
"""

from importlib import import_module

from ewar.version import VERSION

TYPE_CHECKING = False  # Importing typing would widen the moment in which Ctrl-C is not yet caught.

# No export may share a name with a subpackage, which would take its place once imported.
if TYPE_CHECKING:
    from ewar.api.coach import coach_replay as coach_replay
    from ewar.api.encounter import encounter as encounter
    from ewar.api.odds import hacking_odds as hacking_odds
    from ewar.api.odds import odds as odds
    from ewar.api.play import open_table as open_table
    from ewar.api.reference import copy_out as copy_out
    from ewar.api.reference import library as library
    from ewar.api.reference import list_rules as list_rules
    from ewar.api.reference import write_schemas as write_schemas
    from ewar.api.replay import read_replay as read_replay
    from ewar.api.replay import show_replay as show_replay
    from ewar.api.replay import surviving_ships as surviving_ships
    from ewar.api.replay import verify_replay as verify_replay
    from ewar.api.replay_page import replay_page as replay_page
    from ewar.api.run import run as run
    from ewar.api.search import refit as refit
    from ewar.api.search import tactics as tactics
    from ewar.api.whatif import what_if as what_if
    from ewar.api.workshop import workshop_job as workshop_job
    from ewar.doctrine.standard.chooser import Standard as Standard
    from ewar.errors import InputError as InputError
    from ewar.files.check.file import check as check
    from ewar.files.fight import Fight as Fight
    from ewar.files.importing import import_file as import_file
    from ewar.files.load import load_house_rules as load_house_rules
    from ewar.files.load import load_rigs as load_rigs
    from ewar.files.load import load_scenario as load_scenario
    from ewar.files.load import load_ship as load_ship
    from ewar.files.paragraphs.ship_file import import_ship as import_ship
    from ewar.files.sheets.crew_file import import_characters as import_characters
    from ewar.files.write.to_data import to_data as to_data
    from ewar.model.decisions import Chooser as Chooser
    from ewar.play.seats import Seat as Seat

__version__ = VERSION

if not TYPE_CHECKING:

    def _homes() -> dict[str, str]:
        """Each export's module, as the imports above give it."""
        import ast

        source = ast.parse(__spec__.loader.get_source(__name__))
        imports = [node for node in ast.walk(source) if isinstance(node, ast.ImportFrom)]
        return {each.name: node.module for node in imports for each in node.names if each.asname}

    def __getattr__(name: str) -> object:
        homes = _homes()
        if name == "__all__":
            return sorted(homes)
        if name not in homes:
            raise AttributeError(f"module 'ewar' has no attribute '{name}'")
        globals()[name] = getattr(import_module(homes[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*_homes(), "__version__"]
