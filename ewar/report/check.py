"""What `ewar check` found."""

from ewar.files.check.file import Checked
from ewar.names import counted
from ewar.report.text import credits, plain
from ewar.rigs.legality import Verdict
from ewar.rigs.totals import in_dice


def as_data(checked: Checked) -> dict[str, object]:
    data: dict[str, object] = {
        "file": checked.file,
        "kind": checked.kind,
        "ok": checked.ok,
        "problems": list(map(str, checked.problems)),
        "notes": list(map(str, checked.notes)),
    }
    if checked.rig:
        totals = rig_data(checked.rig)
        data |= totals if checked.kind == "rig" else {"rig": totals}
    return data


def rig_data(verdict: Verdict) -> dict[str, object]:
    return {
        "cost": verdict.cost,
        "power_draw": verdict.power_draw,
        "power_output": verdict.power_output,
        "memory": verdict.memory,
        "memory_used": float(verdict.memory_used),
    }


def as_text(checked: Checked) -> str:
    verdict = "ok" if checked.ok else counted(len(checked.problems), "problem")
    heading = f"{checked.file}: {verdict}" + (f" ({checked.kind})" if checked.kind else "")
    lines = [*map(str, checked.problems), *(f"note: {note}" for note in checked.notes)]
    if checked.rig and checked.kind == "rig":
        lines.append(rig_totals(checked.rig))
    return "\n".join([plain(heading), *(f"  {plain(line)}" for line in lines)])


def rig_totals(verdict: Verdict) -> str:
    return (
        f"{credits(verdict.cost)}; draws {verdict.power_draw}D of {verdict.power_output}D; "
        f"holds {in_dice(verdict.memory_used)} of {verdict.memory}D"
    )
