"""Fit the crews' experience to the drills that `drills.py` has saved, and write its weights.

python tests/benchmarks/learn.py FOLDER

It needs PyTorch. It keeps a twentieth of the encounters back, and reports on those. It goes on from
the present weights, unless their shape has changed.
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch.nn import Linear, Module
from torch.nn.functional import binary_cross_entropy_with_logits

WEIGHTS = Path(__file__).parents[2] / "ewar" / "doctrine" / "experience.json"
UNITS = 64
"""As in `experience.py`, which cannot be imported until its weights fit."""
EPOCHS, BATCH, RATE, DECAY = 4, 128, 2e-3, 0.05
STAKES = torch.tensor([1.0, 0.3, 0.15])
"""What each outcome counts for: winning, ships destroyed, and getting away by running."""
LEVEL = 0.12
"""What a forecast's level counts for, against the differences between courses on the same dice."""
TRUST = 0.17
"""How far each turn's forecast stands in for all that came after it, which is mostly luck."""


def runs(starts, lengths):
    """The numbers in several runs, and for each the run that it is of."""
    run = torch.repeat_interleave(lengths)
    return starts[run] + torch.arange(len(run)) - (lengths.cumsum(0) - lengths)[run], run


class Drills:
    def __init__(self, folder):
        files = [np.load(path) for path in sorted(Path(folder).glob("*.npz"))]
        for key in files[0]:
            setattr(self, key, torch.from_numpy(np.concatenate([each[key] for each in files])))
        self.first_battle = self.battles.cumsum(0) - self.battles
        self.first_turn = self.turns.cumsum(0) - self.turns


class Batch:
    """Some drills: every turn of each of their battles."""

    def __init__(self, drills, chosen):
        battles, self.drill = runs(drills.first_battle[chosen], drills.battles[chosen])
        self.turns, self.outcomes = drills.turns[battles], drills.outcomes[battles]
        self.first = self.turns.cumsum(0) - self.turns
        rows, battle = runs(drills.first_turn[battles], self.turns)
        self.running = drills.running[battles][battle]
        self.notes, self.courses = drills.notes[rows].float(), drills.courses[rows].float()

    def against_the_others(self, values):
        """How each battle did, beside the average of those in its drill."""
        totals = torch.zeros(self.drill[-1] + 1, values.shape[1]).index_add(0, self.drill, values)
        return values - (totals / self.drill.bincount()[:, None])[self.drill]

    def hindsight(self, forecasts):
        """What each turn should have forecast, from the later ones and the end: TD(lambda)."""
        targets, later = torch.empty_like(forecasts), self.outcomes.clone()
        for turn in reversed(range(self.turns.max())):
            going = self.turns > turn
            rows = self.first[going] + turn
            targets[rows] = later[going]
            later[going] += TRUST * (forecasts[rows] - later[going])
        return targets


class Network(Module):
    """`Experience`, with its notes brought to one scale."""

    def __init__(self, sample):
        super().__init__()
        self.middle = sample.notes.mean(0)
        self.scale = 0.6 / sample.notes.std(0).clamp(min=0.2)
        self.first = Linear(len(self.scale), UNITS)
        self.second, self.lessons = Linear(UNITS, UNITS), Linear(UNITS, UNITS)
        self.away = Linear(UNITS, 1)
        self.lessons.weight.data *= 0.1
        self.lessons.bias.data *= 0.1

    def forward(self, batch):
        units = self.first((batch.notes - self.middle) * self.scale)
        units = self.second(units.relu()).relu()
        lessons = self.lessons(units).unflatten(1, (2, -1))
        return torch.hstack([(lessons * batch.courses[:, None]).sum(2), self.away(units)])

    def saved(self):
        """Each layer is its biases, and then a row for each input, with the scaling worked in."""
        layers = {name: (each.bias, each.weight.T) for name, each in self.named_children()}
        weights = (self.first.weight * self.scale).T
        layers["first"] = self.first.bias - self.middle @ weights, weights
        return {name: torch.vstack(each) for name, each in layers.items()}

    def take_up(self, saved):
        if all(rows.shape == saved[name].shape for name, rows in self.saved().items()):
            for name, layer in self.named_children():
                layer.bias.data, layer.weight.data = saved[name][0], saved[name][1:].T.contiguous()
            self.first.bias.data += self.first.weight.data @ self.middle
            self.first.weight.data /= self.scale


def loss(network, batch):
    logits = network(batch)
    targets = batch.hindsight(logits.detach().sigmoid())
    level = binary_cross_entropy_with_logits(logits, targets, reduction="none") * STAKES
    missed = batch.against_the_others((logits.sigmoid() - targets)[batch.first, :2])
    between = ((missed**2).mean(0) * STAKES[:2]).sum()
    return between + LEVEL * (level[:, :2].sum(1) + level[:, 2] * batch.running).mean()


def fit(drills, chosen):
    torch.manual_seed(1)
    network, batches = Network(Batch(drills, chosen[::100])), len(chosen) // BATCH
    network.take_up(
        {name: torch.tensor(it) for name, it in json.loads(WEIGHTS.read_bytes()).items()}
    )
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * batches, pct_start=0.1)
    for _ in range(EPOCHS):
        for some in chosen[torch.randperm(len(chosen))].split(BATCH)[:batches]:
            optimiser.zero_grad()
            loss(network, Batch(drills, some)).backward()
            optimiser.step()
            schedule.step()
    return network.requires_grad_(False)


def report(network, batch):
    wins, forecast = batch.outcomes[:, :1], network(batch).sigmoid()[batch.first, :1]
    missed, spread = (batch.against_the_others(each) ** 2 for each in (forecast - wins, wins))
    print(f"It explains {1 - missed.sum() / spread.sum():.1%} of the differences between courses.")
    for low in range(10):
        won = wins[(10 * forecast).long() == low]
        print(f"Rated {10 * low} to {10 * low + 10}%: {won.mean():.0%} of {len(won)} were won.")


def write(network):
    rows = {name: each.double().round(decimals=4) for name, each in network.saved().items()}
    text = json.dumps(rows, separators=(",", ":"), default=torch.Tensor.tolist)
    WEIGHTS.write_text(text.replace("],", "],\n") + "\n", "utf-8")


if __name__ == "__main__":
    drills = Drills(sys.argv[1])
    numbers, kept_back = torch.arange(len(drills.battles)), drills.encounter % 20 == 0
    network = fit(drills, numbers[~kept_back])
    report(network, Batch(drills, numbers[kept_back]))
    write(network)
