"""Makes the network's weights from nothing. Stop it at any time: it goes on where it left off.

It works in rounds. KataGo labels a round's games while the round before is being fitted, so two
cores are kept busy. Needs KATAGO: see docs/network.md.
"""

import argparse
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import torch
from tqdm import tqdm

import export
import samples
from fitting import fit, report, save
from model import Model
from recipe import FOLDER, ROUNDS, TEST, Shard, shards
from tools import CRATE, built


class Workshop:
    """The folder of labels and fitted rounds. Each file in it is whole, or absent."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for part in ("labels", "samples", "rounds"):
            (folder / part).mkdir(parents=True, exist_ok=True)

    def of_round(self, number: int, suffix: str) -> Path:
        return self.folder / "rounds" / f"{number}.{suffix}"

    def label(self, shard: Shard) -> Path:
        name = f"{shard.seed}-{shard.lines}"
        labels = self.folder / "labels" / f"{name}.shard"
        if not labels.exists():
            flags = {"size": shard.lines, "games": shard.games, "seed": shard.seed}
            words = [f"--{flag}={value}" for flag, value in flags.items()]
            if shard.student:
                words.append(f"--student={self.of_round(shard.student, 'bin')}")
            bench("label", labels, f"--teacher={shard.teacher}", *words)
        records = self.folder / "samples" / f"{name}.samples"
        if not records.exists():
            bench("samples", labels, records)
        return records

    def adopt(self, weights: bytes, last: int) -> None:
        """Lets these weights stand for any of the rounds up to `last` that are missing."""
        for number in range(1, last + 1):
            if not self.of_round(number, "bin").exists():
                self.finish(number, export.from_bytes(weights))

    def finish(self, number: int, model: Model) -> None:
        save(model.state_dict(), self.of_round(number, "pt"))
        unfinished = self.of_round(number, "unfinished")
        unfinished.write_bytes(export.to_bytes(model))
        unfinished.replace(self.of_round(number, "bin"))

    def fit(self, number: int, files: list[Path]) -> None:
        if self.of_round(number, "bin").exists():
            return
        torch.manual_seed(0)
        model, plan = Model(), ROUNDS[number - 1]
        if number > 1:
            model.load_state_dict(torch.load(self.of_round(number - 1, "pt")))
        fit(model, samples.load(files), plan.steps, plan.rate, self.of_round(number, "checkpoint"))
        self.finish(number, model)


def bench(*arguments: str | Path) -> None:
    subprocess.run([built("tengen-bench"), *arguments], check=True)


def train(workshop: Workshop, teacher: ThreadPoolExecutor, first: int) -> None:
    numbers = range(first, len(ROUNDS) + 1)
    bar = tqdm(desc="Shards labelled", total=sum(len(shards(number)) for number in numbers))

    def order(number: int) -> list[Future[Path]]:
        jobs = [teacher.submit(workshop.label, shard) for shard in shards(number)]
        for job in jobs:
            job.add_done_callback(lambda _: bar.update())
        return jobs

    orders = {first: order(first)}
    for number in numbers:
        if number + 1 in numbers:
            orders[number + 1] = order(number + 1)
        used = range(max(first, ROUNDS[number - 1].first_round), number + 1)
        workshop.fit(number, [job.result() for each in used for job in orders[each]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument(
        "--after",
        type=int,
        default=0,
        help="take the product's weights for this round's, and go on",
    )
    arguments = parser.parse_args()
    workshop = Workshop(arguments.folder)
    workshop.adopt((CRATE / "weights.bin").read_bytes(), arguments.after)
    torch.set_num_threads(1)
    teacher = ThreadPoolExecutor(1)
    try:
        train(workshop, teacher, arguments.after + 1)
    finally:
        teacher.shutdown(cancel_futures=True)
    weights = workshop.of_round(len(ROUNDS), "bin")
    model = export.from_bytes(weights.read_bytes())
    for lines, records in samples.load(map(workshop.label, TEST)).items():
        print(report(model, records, lines))
    print(f"The weights are in {weights}. `release.py` puts them in the product.")


if __name__ == "__main__":
    main()
