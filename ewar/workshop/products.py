"""What a job has made, as the text of a file that ships and scenarios use."""

from ewar.files.unresolving import as_written
from ewar.files.unstructuring import to_data
from ewar.files.writing import to_yaml
from ewar.model.design import Design
from ewar.model.house_rules import HouseRules
from ewar.workshop.jobs import Product


def as_file(product: Product, rules: HouseRules) -> str:
    kind, name, made = product
    if isinstance(made, Design):
        return to_yaml(as_written(made, rules))
    data = to_data(made, brief=True)
    if isinstance(data, list):
        return to_yaml({"name": name, kind: data if len(data) > 1 else data[0]})
    return to_yaml({kind: data})
