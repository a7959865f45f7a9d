"""The parts of training that are written in Rust."""

import json
import subprocess
from functools import cache
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
CRATE = REPOSITORY / "crates/network"


@cache
def built(package: str) -> Path:
    """Builds a package of the workspace, and gives its program or library."""
    command = ["cargo", "build", "--release", "--quiet", "--message-format=json", "-p", package]
    lines = subprocess.run(command, cwd=REPOSITORY, check=True, stdout=subprocess.PIPE).stdout
    files = [file for line in lines.splitlines() for file in json.loads(line).get("filenames", [])]
    return Path(files[-1])
