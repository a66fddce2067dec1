#!/usr/bin/env python3
"""Prints the tables of docs/performance.md. Build with `cargo build --release` first."""

import argparse
import csv
import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parent.parent
TVM = ROOT / "target/release/tvm"
BENCHMARKS = sorted((ROOT / "programs/bench").glob("*.c"))
CLANG = "clang-19 -O2 -ffp-contract=off -fno-vectorize -fno-slp-vectorize".split()
WASM = "--target=wasm32-wasi -mbulk-memory -mnontrapping-fptoint".split()
RISCV = "--target=riscv64-linux-gnu -march=rv64gc_zba_zbb".split()

Word = str | Path


def spend(*command: Word) -> tuple[float, int, str]:
    """The CPU seconds, the peak mebibytes and the output of a command that must succeed."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, output


def ir_of(source: Path, *flags: str) -> Path:
    module = Path(f"{source.stem}.ll")
    spend(*CLANG, *flags, "-S", "-emit-llvm", source, "-o", module)
    return module


def counts(program: Path, *options: str) -> dict:
    spend(TVM, "run", program, "--stats-json", "counts.json", *options)
    return json.loads(Path("counts.json").read_text())


def table(header: list[str], rows: Iterable[Iterable[object]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(f"{it:.2f}" if isinstance(it, float) else str(it) for it in row), "|")


def ratios(header: list[str], rows: list[tuple[str, float, float]]) -> None:
    mean = ["geometric mean", "", "", geometric_mean(ours / theirs for _, ours, theirs in rows)]
    table([*header, "Ratio"], [*([name, a, b, a / b] for name, a, b in rows), mean])


def simulation() -> None:
    rows = []
    for source in BENCHMARKS:
        spend(*CLANG, *WASM, source, "-lm", "-o", "peer.wasm")
        commands: list[list[Word]] = [
            [TVM, "run", ir_of(source)],
            ["wasmi", "run", "--fuel", "1000000000000", "peer.wasm"],
        ]
        runs = [spend(*command) for _ in range(2) for command in commands]
        assert all(source.with_suffix(".out").read_text() in run[2] for run in runs), source
        rows.append((source.stem, min(runs[0::2])[0], min(runs[1::2])[0]))
    ratios(["Program", "tvm, s", "wasmi, s"], rows)


def quality() -> None:
    with (ROOT / "programs/bench/llvm-riscv64.tsv").open() as file:
        llvm = {row[0]: row[-1] for row in csv.reader(file, delimiter="\t")}
    rows: list[tuple[str, float, float]] = []
    for source in BENCHMARKS:
        module = ir_of(source, *RISCV, "-DSCALE=1")
        defined = [line for line in module.read_text().splitlines() if line.startswith("define")]
        functions = counts(module, "-m", "risc", "--set", "registers.int=27")["functions"]
        own = [it for name, it in functions.items() if any(f"@{name}(" in line for line in defined)]
        rows.append((source.stem, sum(it["instructions"] for it in own), int(llvm[source.stem])))
    ratios(["Program", "tvm", "LLVM 19"], rows)


def compilation() -> None:
    """Takes the modules that the outside suites leave behind."""
    rows = []
    for name in ["lua", "sqlite"]:
        module = ROOT / f"target/tmp/{name}.ll"
        ours = spend(TVM, "compile", module, "-j1", "-m", "risc", "-o", "ours.s")
        theirs = spend("llc-19", "-O2", module, "-o", "theirs.s")
        rows.append([name, ours[0], theirs[0], ours[0] / theirs[0], ours[1], theirs[1]])
    table(["Module", "tvm, s", "llc, s", "Ratio", "tvm, MiB", "llc, MiB"], rows)


def allocators() -> None:
    modules = [ir_of(source, "-DSCALE=1") for source in BENCHMARKS]
    rows = []
    for machine in ["infinite", "dsp", "risc", "cisc", "tiny"]:
        finite = ["stack", "fast", "basic", "greedy", "pbqp"]
        for allocator in ["virtual", "stack"] if machine == "infinite" else finite:
            options = ["-m", machine, "--allocator", allocator]
            runs = [counts(module, *options) for module in modules]
            seconds = sum(spend(TVM, "compile", it, "-j1", *options)[0] for it in modules)
            cycles = round(geometric_mean(run["cycles"] for run in runs))
            spills = sum(run["spill_stores"] + run["spill_loads"] for run in runs)
            rows.append([machine, allocator, f"{cycles:,}", f"{spills:,}", round(seconds * 1000)])
    table(["Machine", "Allocator", "Cycles", "Spills", "Compile, ms"], rows)


def features() -> None:
    modules = [ir_of(source, "-DSCALE=1") for source in BENCHMARKS]
    comparisons = [
        ("-m infinite", "-m infinite --banks never"),
        ("-m dsp", "-m dsp --banks never"),
        ("-m tiny", "-m tiny --banks never"),
        ("-m tiny", "-m tiny --no-pack"),
        ("-m dsp", "-m dsp --set packet.slots=1"),
        ("-m risc --set registers.int=4096", "-m infinite --set packet.slots=1"),
    ]
    rows = []
    for pair in comparisons:
        cycles = [[counts(it, *options.split())["cycles"] for options in pair] for it in modules]
        each = [first / second for first, second in cycles]
        rows.append([*(f"`{it}`" for it in pair), geometric_mean(each), min(each), max(each)])
    table(["Cycles of", "Over those of", "Mean", "Least", "Most"], rows)


def main() -> None:
    tables: dict[str, Callable[[], None]] = {
        it.__name__: it for it in [simulation, quality, compilation, allocators, features]
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    chosen = tables[parser.parse_args().table]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        chosen()


if __name__ == "__main__":
    main()
