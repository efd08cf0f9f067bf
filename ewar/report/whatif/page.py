"""A what-if as one offline page."""

from ewar.report.pages import render
from ewar.report.whatif import charts, tables
from ewar.report.whatif.forces import forces
from ewar.whatif.findings import WhatIf


def as_html(found: WhatIf) -> str:
    return render("whatif.html", found=found, charts=charts, tables=tables, forces=forces)
