"""What verifying a replay found."""

from ewar.model.events import Json
from ewar.replay.verifying import Verification
from ewar.report.text import plain, wrap

_MARKS = {"passed": "ok", "failed": "FAILED", "skipped": "not made"}


def as_text(file: str, verification: Verification) -> str:
    lines = [wrap(f"{file}: {'verified' if verification.ok else 'does not verify'}")]
    for check in verification.checks:
        said = check.name if check.problems else f"{check.name}: {check.detail}"
        lines.append(wrap(said, f"  {_MARKS[check.status]:<10}", " " * 12))
        lines += [f"{' ' * 12}- {plain(problem)}" for problem in check.problems]
    return "\n".join(lines)


def as_data(file: str, verification: Verification) -> Json:
    return {
        "file": file,
        "ok": verification.ok,
        "problems": verification.problems,
        "checks": [check._asdict() for check in verification.checks],
    }
