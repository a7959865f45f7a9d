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
from tools import built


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

    def fit(self, number: int, files: list[Path]) -> None:
        weights, plan = self.of_round(number, "bin"), ROUNDS[number - 1]
        if weights.exists():
            return
        torch.manual_seed(0)
        model = Model()
        if number > 1:
            model.load_state_dict(torch.load(self.of_round(number - 1, "pt")))
        fit(model, samples.load(files), plan.steps, plan.rate, self.of_round(number, "checkpoint"))
        save(model.state_dict(), self.of_round(number, "pt"))
        unfinished = self.of_round(number, "unfinished")
        unfinished.write_bytes(export.to_bytes(model))
        unfinished.replace(weights)


def bench(*arguments: str | Path) -> None:
    subprocess.run([built("tengen-bench"), *arguments], check=True)


def train(workshop: Workshop, teacher: ThreadPoolExecutor) -> None:
    bar = tqdm(desc="Shards labelled", total=sum(len(shards(n + 1)) for n in range(len(ROUNDS))))

    def order(number: int) -> list[Future[Path]]:
        jobs = [teacher.submit(workshop.label, shard) for shard in shards(number)]
        for job in jobs:
            job.add_done_callback(lambda _: bar.update())
        return jobs

    orders = [order(1)]
    for number, plan in enumerate(ROUNDS, 1):
        if number < len(ROUNDS):
            orders.append(order(number + 1))
        jobs = [job for each in orders[plan.first_round - 1 : number] for job in each]
        workshop.fit(number, [job.result() for job in jobs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    workshop = Workshop(parser.parse_args().folder)
    torch.set_num_threads(1)
    teacher = ThreadPoolExecutor(1)
    try:
        train(workshop, teacher)
    finally:
        teacher.shutdown(cancel_futures=True)
    weights = workshop.of_round(len(ROUNDS), "bin")
    model = export.from_bytes(weights.read_bytes())
    for lines, records in samples.load(map(workshop.label, TEST)).items():
        print(report(model, records, lines))
    print(f"The weights are in {weights}. `release.py` puts them in the product.")


if __name__ == "__main__":
    main()
