"""What a job has made, as the text of a file that ships and scenarios use."""

from ewar.files.write.short_form import as_written, to_yaml
from ewar.files.write.to_data import to_data
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.workshop.jobs import Product


def as_file(product: Product, rules: HouseRules) -> str:
    kind, name, made = product
    if isinstance(made, Design):
        return to_yaml(as_written(made, rules))
    data = to_data(made, brief=True)
    if isinstance(data, list):
        return to_yaml({"name": name, kind: data if len(data) > 1 else data[0]})
    return to_yaml({kind: data})
