"""The Computers skill of Star Rangers, with Starfinder's countermeasures."""

import re
from collections.abc import Iterable
from typing import ClassVar, Final, final

from ewar.intrusion.core.common_steps import Forbidden, steps_at
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import Act
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem, Intrusion, Listed, Step
from ewar.intrusion.core.weighing import best, time_left
from ewar.intrusion.systems.rangers import access, modules
from ewar.intrusion.systems.rangers.dc import section, tier, users_of
from ewar.intrusion.systems.rangers.modules import ChangeUsers, Refit, Rework, Switch, Use
from ewar.model.definitions.network_parts import SystemName

_SPARE: Final = 0.25
"""The share of the time left that a hacker will spend on checking for a fake shell."""
_IN_A_MANNER: Final = re.compile(r"(.+?),?(?: hurrying (\d{1,6}))?,?(?: taking (10|20))?", re.I)
_CHANGE_OF_USERS: Final = re.compile(r"(grant root to|revoke root of) (.+) on (.+)", re.I)


@final
class Rangers(HackingSystem):
    name: ClassVar[SystemName] = "rangers"

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.action_seconds = site.rules.networks.rangers.round_seconds
        self.passwords_admit = False  # A password is only a bonus to the hack.
        self.reprisals = {
            "fake shell": lambda run, name, margin, count: None,  # It acts within `HackComputer`.
            "feedback": modules.feed_back,
            "shock grid": modules.shock,
        }

    def assaults(self, guard: str) -> list[Step]:
        return [access.HackComputer(guard, *pace) for pace in access.paces(self.site, guard)]

    def work(self, act: Act, program: str, datum: str) -> Step:
        return Use(program, datum, act=act)

    def other_steps(self, part: str) -> list[Step]:
        layout = self.layout
        if part not in layout.host_of:
            return []
        steps = self._root_steps(part) if section(layout, part) == part else []
        if part in layout.hosts:
            return steps + self._host_steps(part)
        if part in layout.measures:
            steps.append(Switch(part, on=False))
        elif self.site.in_battle:
            return steps
        else:
            steps += [modules.Recover(part, datum) for datum in layout.programs[part].data]
        return [*steps, Switch(part, on=True), Refit(part), Rework(part, True), Rework(part, False)]

    def read(self, typed: str, listed: Listed) -> Step | None:
        """A step in any manner, and a change of root for anyone."""
        found = _IN_A_MANNER.fullmatch(typed)
        plain = found and (listed(found[1]) or _change_of_users(found[1], listed))
        if not found or not plain:
            return None
        halvings, taken = int(found[2] or 0), int(found[3] or 0)
        if not halvings and not taken:
            return plain
        if rule := self._rule_against(plain, halvings, taken):
            return Forbidden(plain, access.manner_of(halvings, taken), rule)
        if isinstance(plain, access.Paced):
            return type(plain)(plain.at, halvings, taken)
        return listed(plain.name + access.manner_of(halvings, taken))

    def entry(self, run: Intrusion, host: str) -> Step | None:
        if not host or run.has(Mark.ENTERED, host):
            return None
        return best(run, self._steps(access.GainAccess.ACT, [host])) or access.GainAccess(host, 0)

    def problems(self) -> list[str]:
        found = []
        for name, host in self.layout.hosts.items():
            slots = sum([it.rank if it.type == "shock grid" else 1 for it in host.countermeasures])
            if slots > tier(self.site, name):
                found.append(
                    f"{name} is overloaded: its countermeasures take {slots} slots, "
                    f"but its complexity gives it {tier(self.site, name)}"
                )
        return found

    def admits(self, run: Intrusion, host: str) -> bool:
        return run.has(Mark.ENTERED, host)

    def rooted(self, run: Intrusion, host: str) -> bool:
        return run.has(Mark.ROOT, host)

    def sees(self, run: Intrusion, program: str) -> bool:
        host = self.layout.host_of[program]
        run.learn(host, Mark.SEEN)
        return program in self.layout.guards or run.has(Mark.ENTERED, host)

    def shows_measures(self, run: Intrusion, host: str) -> bool:
        return run.has(Mark.ENTERED, host) or super().shows_measures(run, host)

    def start(self, run: Intrusion) -> None:
        for name, program in self.layout.programs.items():
            if section(self.layout, name) == name and self.site.is_user(program.users):
                self.take_root(run, name)

    def take_root(self, run: Intrusion, ruled: str) -> None:
        """Give root, which opens each guard of its section but no firewall with its own users."""
        host = self.layout.host_of[ruled]
        run.gain(Mark.ENTERED, host, ruled)
        run.gain(Mark.ROOT, ruled, ruled)
        for name in self.layout.guards_in(host):
            if section(self.layout, name) == ruled:
                run.gain(Mark.PASSED, name, ruled)

    def survey(self, run: Intrusion) -> None:
        """Show an entered computer's countermeasures too. Only root shows a fake shell."""
        super().survey(run)
        for host in run.marks[Mark.ENTERED]:
            for name in self.layout.armed[host]:
                if self.layout.measures[name].type != "fake shell" or run.has(Mark.ROOT, host):
                    run.learn(name, Mark.SEEN)

    def before(self, run: Intrusion, step: Step) -> int:
        return run.tallies.pop(modules.STUNNED, 0) * self.action_seconds

    def urgent(self, run: Intrusion, planned: Step | None) -> Step | None:
        """Clean out feedback or check for a fake shell; if stuck, force a lockout."""
        cleaning: list[Step] = [modules.Clean(host) for host in sorted(run.marks[Mark.INFECTED])]
        step = best(run, cleaning) or self.last_look(run)
        if step is not None or planned is not None:
            return step
        forcing: list[Step] = [modules.ForceLockout(it) for it in sorted(run.marks[Mark.LOCKED])]
        return best(run, forcing)

    def scouting(self, run: Intrusion) -> Iterable[Step]:
        hosts = [host for host in self.layout.hosts if run.reaches(host)]
        entries = [self.entry(run, host) for host in hosts]
        return [step for step in entries if step is not None]

    def last_look(self, run: Intrusion) -> Step | None:
        hacked = sorted({self.layout.host_of[guard] for guard in run.marks[Mark.PASSED]})
        doubted = [host for host in hacked if not run.has(Mark.SEEN, access.shell_on(host))]
        doubted = [host for host in doubted if not run.has(Mark.MAPPED, host)]
        checks, spare = self._steps(access.DetectShell.ACT, doubted), _SPARE * time_left(run)
        return best(run, [check for check in checks if check.seconds(run) <= spare])

    def _rule_against(self, plain: Step, halvings: int, taken: int) -> str:
        if isinstance(plain, access.Paced):
            if taken == 10:
                return "nobody can take 10 to hack a computer or to gain root"
            too_quick = halvings >= tier(self.site, plain.at).bit_length()
            return "a hack cannot be hurried below one action" if too_quick else ""
        if halvings:
            return "only a hack, or gaining root, can be hurried"
        if isinstance(plain, (access.GainAccess, access.DetectShell)):
            return ""
        return f"nobody can take {taken} for that"

    def _steps(self, act: Act, hosts: list[str]) -> list[Step]:
        return [step for host in hosts for step in steps_at(self, host) if step.act is act]

    def _host_steps(self, host: str) -> list[Step]:
        steps: list[Step] = [access.GainAccess(host, taken) for taken in (0, 10, 20)]
        steps += [access.DetectShell(host, taken) for taken in (0, 10, 20)]
        steps += [modules.Clean(host), modules.ForceLockout(host)]
        tools = () if self.site.in_battle else self.site.tools()
        return steps + [Refit(host, tool.name) for tool in tools]

    def _root_steps(self, ruled: str) -> list[Step]:
        site, users = self.site, users_of(self.layout, ruled)
        steps: list[Step] = [access.GainRoot(ruled, *pace) for pace in access.paces(site, ruled)]
        steps += [ChangeUsers(ruled, each.name, True) for each in (site.hacker, *site.helpers)]
        return steps + [ChangeUsers(ruled, user, False) for user in users]


def _change_of_users(typed: str, listed: Listed) -> Step | None:
    found = _CHANGE_OF_USERS.fullmatch(typed)
    root = listed(f"gain root on {found[3]}") if found else None
    if found is None or root is None:
        return None
    return ChangeUsers(root.at, found[2], grant=found[1].lower().startswith("grant"))
