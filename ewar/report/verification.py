"""What verifying a replay found."""

from ewar.model.record.events import Json
from ewar.replay.verify.audit import Verification
from ewar.report.text import plain, wrap

_MARKS = {"passed": "ok", "failed": "FAILED", "skipped": "not made"}


def as_text(file: str, verification: Verification) -> str:
    lines = [wrap(f"{file}: {_headline(verification)}")]
    for check in verification.checks:
        said = check.name if check.problems else f"{check.name}: {check.detail}"
        lines.append(wrap(said, f"  {_MARKS[check.status]:<10}", " " * 12))
        lines += [f"{' ' * 12}- {plain(problem)}" for problem in check.problems]
    return "\n".join(lines)


def _headline(verification: Verification) -> str:
    if verification.standing == "failed":
        return "does not verify"
    if not verification.ok:
        return "cut short, but sound as far as it goes"
    so_far = "" if verification.finished else " so far; the game is paused"
    return f"verified{'' if verification.whole else ' in part'}{so_far}"


def as_data(file: str, verification: Verification) -> Json:
    return {
        "file": file,
        "ok": verification.ok,
        "standing": verification.standing,
        "problems": verification.problems,
        "checks": [check._asdict() for check in verification.checks],
    }
