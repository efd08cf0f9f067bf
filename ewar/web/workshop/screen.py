"""The Workshop's pages, and the job behind their forms."""

from functools import partial
from typing import Any

from msgspec import Struct, field

from ewar import names
from ewar.api.odds import hacking_odds
from ewar.api.workshop import workshop_job
from ewar.exact_odds.hacking import QUERIES
from ewar.files.load import load_house_rules
from ewar.files.read.field_types import record
from ewar.report import odds, workshop
from ewar.report.working import working
from ewar.web.jobs.replies import Reply
from ewar.web.jobs.worker import Tell
from ewar.web.layout import fragment
from ewar.web.offers import Offer
from ewar.web.routes import Visit, job, page
from ewar.web.workshop.benches import BENCHES, FORMS, REQUESTS
from ewar.web.workshop.options import fields_of
from ewar.workshop.catalogue import JOBS


class WorkshopRequest(Struct):
    job: str
    options: dict[str, Any] = field(default_factory=dict)
    """Those of the job's command, as `ewar.workshop_job` takes them."""
    roll: bool = False
    dice: str = ""
    house_rules: str | None = None


def show(visit: Visit) -> str:
    if "job" not in visit.query:
        return visit.page("workshop/choose.html", benches=BENCHES)
    name, contents = names.spelled("job", visit.query["job"], REQUESTS), visit.campaign.contents
    return visit.page(
        "workshop/job.html",
        job=name,
        form=FORMS[name],
        fields=partial(fields_of, contents, REQUESTS[name]),
        rolled=name in JOBS and JOBS[name].ROLLED and not JOBS[name].AT_ONCE,
        house_rules=[(it.file, it.title) for it in contents.of("house-rules")],
    )


def work(asked: WorkshopRequest, tell: Tell) -> Reply:
    """Plan a job or roll it, as `ewar workshop` does; or give the exact odds of a hack."""
    request = REQUESTS[names.spelled("job", asked.job, REQUESTS)]
    # Only the job's own options get through, since `workshop_job` has others that write files.
    known = record(request).fields
    options = {names.spelled("option", key, known): it for key, it in asked.options.items()}
    if request in QUERIES.values():
        found = hacking_odds(asked.job, house_rules=asked.house_rules, **options)
        html = fragment("ask/exact.html", odds=found, working=odds.working)
        return Reply(odds.as_data(found), html)
    done = workshop_job(
        asked.job, roll=asked.roll, dice=asked.dice, house_rules=asked.house_rules, **options
    )
    made, rules = done.product, load_house_rules(asked.house_rules)
    offer = made and Offer(made.name, made.as_file(rules))
    html = fragment("workshop/done.html", done=done, offer=offer, wording=workshop, working=working)
    return Reply(done.as_data(), html)


ROUTES = [page("/workshop", show), job("/api/workshop", work)]
