"""How much input ewar takes. Each limit is well above real use; docs/limits.md lists them."""

from typing import Final

MOST_FILE_BYTES: Final = 2_000_000
MOST_NESTING: Final = 40
MOST_VALUES: Final = 200_000
"""In a file, with every alias and `count` written out."""
MOST_VALUES_IN_ALL: Final = 400_000
"""In a file and the files that it names."""
MOST_FILE_DEPTH: Final = 20
"""Files that name files that name files."""
MOST_FILES_NAMED: Final = 5_000
"""Times that a file, and the files that it names, may name another."""
MOST_PATHS: Final = 500
"""In one variant, or beside one `use`."""
MOST_FAULTS: Final = 100
"""After so many, reading stops."""
MOST_ENTRIES: Final = 10_000
"""In one list."""
MOST_ROWS: Final = 1_000
"""In one table, such as the weapons."""
MOST_NAME_LENGTH: Final = 200
MOST_NOTE_LENGTH: Final = 10_000
MOST_NUMBER: Final = 10**12

MOST_TEAMS: Final = 50
"""Sides in a scenario."""
MOST_SHIPS: Final = 1_000
"""In a scenario, with reinforcements and carried craft."""
MOST_MOUNTS: Final = 20_000
"""Turrets and bays in a scenario."""
MOST_PEOPLE: Final = 100_000
"""Crew and passengers in a scenario."""
MOST_PROGRAMS: Final = 100
"""Software, stored programs and viruses in one ship's computer."""
MOST_TABLE_TL: Final = 100
"""Of a part in the tables, and so of a virus that is written for a computer."""
MOST_TURNS: Final = 10_000
MOST_VARIANTS: Final = 1_000
"""In a file, or in a what-if's grid."""

MOST_NETWORK_PARTS: Final = 20_000
"""Terminals, computers and programs in one network."""
MOST_LEVEL: Final = 100
"""Of a program, a computer or a hacker's skill."""
MOST_HELPERS: Final = 100
MOST_MINUTES: Final = 1_000_000
"""On any timer in a hack."""

MOST_PASTED_LENGTH: Final = 100_000
MOST_CHARACTERS: Final = 100
"""The sheets in one import."""
MOST_PARAGRAPH_LENGTH: Final = 20_000
"""Characters in a ship paragraph for `ewar import`."""

MOST_REPLAY_BYTES: Final = 500_000_000

MOST_BATTLES: Final = 1_000_000_000
"""Of each variant in a what-if."""
MOST_SEARCH_BATTLES: Final = 10_000_000
"""In all, in looking for tactics or a refit, where each one's ending is kept."""
MOST_PIPS: Final = 1_000
"""The highest total of a roll whose every result is worked through."""
MOST_MISSILES: Final = 200
"""That `ewar odds` will try to stop in one run."""

MOST_REQUEST_BYTES: Final = 3 * MOST_FILE_BYTES
"""To the app. JSON's escapes may lengthen a file, and a request may hold a paste as well."""
MOST_REQUESTS: Final = 100
"""That the app is answering at once, for the GM or for any one guest."""
MOST_GUESTS: Final = 40
"""Players and shared screens at the table."""
MOST_JOBS: Final = 16
"""Running in the app or waiting for a worker."""
MOST_EDITS: Final = 50
"""To a draft, in one request."""
MOST_FOLDER_ENTRIES: Final = 20_000
"""Files and folders that the app looks at in listing a campaign."""
MOST_FOLDER_DEPTH: Final = 4


def too_many(most: int, things: str) -> str:
    """What to say of input that has more of something than a limit allows."""
    return f"this is past the limit of {most:,} {things}"
