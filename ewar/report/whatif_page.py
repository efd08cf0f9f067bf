"""A what-if as one offline page."""

from ewar.report import whatif_charts, whatif_tables
from ewar.report.pages import render
from ewar.report.whatif_forces import forces
from ewar.whatif.findings import WhatIf


def as_html(found: WhatIf) -> str:
    return render(
        "whatif.html", found=found, charts=whatif_charts, tables=whatif_tables, forces=forces
    )
