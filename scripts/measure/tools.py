"""Runs tvm and its peers, and prints tables."""

import csv
import json
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
TVM = Path(os.environ.get("TVM", ROOT / "target/release/tvm"))
BENCHMARKS = sorted((ROOT / "programs/bench").glob("*.c"))
CLANG = "clang-19 -O2 -ffp-contract=off -fno-vectorize -fno-slp-vectorize".split()
ALLOCATORS = ["stack", "fast", "basic", "greedy", "pbqp"]
# The exit status of a run that `--max-cycles` stops.
LIMIT_STATUS = 124

Word = str | Path


class Spent(NamedTuple):
    seconds: float
    mebibytes: int
    output: str


def spend(*command: Word, stdin: str = "", statuses: tuple[int, ...] = ()) -> Spent:
    """The CPU time, the peak memory and the output of a command that must succeed, or end with one of `statuses`."""
    # A child starts with the peak of its parent, so `time` stands between them.
    measured = ["/usr/bin/time", "-q", "-f", "%M", "-o", "peak.txt", *command]
    Path("stdin.txt").write_text(stdin)
    with open("stdin.txt") as file:
        stderr = subprocess.DEVNULL if statuses else None
        with subprocess.Popen(measured, stdin=file, stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, *statuses):
        raise SystemExit(f"failed: {command}")
    peak = int(Path("peak.txt").read_text()) // 1024
    return Spent(usage.ru_utime + usage.ru_stime, peak, output)


def best_of(runs: int, *commands: list[Word], stdin: str = "", statuses: tuple[int, ...] = ()) -> list[Spent]:
    """The quickest run of each command. They take turns, so that all meet the same noise."""
    rounds = [[spend(*command, stdin=stdin, statuses=statuses) for command in commands] for _ in range(runs)]
    return [min(each) for each in zip(*rounds)]


def ir_of(source: Path, *flags: str) -> Path:
    module = Path(f"{source.stem}.ll")
    spend(*CLANG, *flags, "-S", "-emit-llvm", source, "-o", module)
    return module


def counts(program: Path, *options: str, stdin: str = "") -> dict[str, Any]:
    spend(TVM, "run", program, "--stats-json", "counts.json", *options, stdin=stdin)
    return json.loads(Path("counts.json").read_text())


def setting(*settings: str) -> list[str]:
    """The options that make these settings."""
    return [word for it in settings for word in ["--set", it]]


def read_table(path: Path) -> list[dict[str, str]]:
    with open(path) as file:
        return list(csv.DictReader(file, delimiter="\t"))


def table(header: list[str], rows: Iterable[Iterable[object]]) -> None:
    def cell(value: object) -> str:
        if isinstance(value, float):
            return f"{value:.2f}"
        return f"{value:,}" if isinstance(value, int) else str(value)

    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(map(cell, row)), "|", flush=True)
    print()
