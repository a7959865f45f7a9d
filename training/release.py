"""Puts weights into the product, with the outputs that `crates/network` is tested against."""

import argparse
import json
from pathlib import Path

import torch

import export
import samples
from convolution import Plain
from recipe import FOLDER
from tools import CRATE

# Odd and even, smaller than a tile and as large as can be.
SIZES = (5, 8, 9, 19)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    weights = arguments.weights.read_bytes()
    model, cases = export.from_bytes(weights), []
    for lines in SIZES:
        file = min((arguments.folder / "samples").glob(f"*-{lines}.samples"))
        record = samples.load([file])[lines][lines * lines // 2 :][:1]
        position = samples.batch(record, lines)
        outputs = model(position.planes, position.groups, Plain(model.kernels))
        wanted = outputs._replace(ownership=outputs.ownership.tanh())._asdict()
        del wanted["soft_policy"], wanted["loudness"]
        case = {"lines": lines} | {name: record[name][0].tolist() for name in ("planes", "groups")}
        case |= {
            name: values[0].double().round(decimals=3).tolist() for name, values in wanted.items()
        }
        cases.append(json.dumps(case, separators=(",", ":")) + "\n")
    (CRATE / "weights.bin").write_bytes(weights)
    (CRATE / "tests/trainer.jsonl").write_text("".join(cases))


if __name__ == "__main__":
    main()
