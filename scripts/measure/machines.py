"""How machines, allocators and their features compare with one another."""

from pathlib import Path
from statistics import geometric_mean
from typing import Any

from tools import ALLOCATORS, BENCHMARKS, ROOT, TVM, best_of, counts, ir_of, setting, spend, table

SMALL = "-DSCALE=1"


def rates() -> None:
    rows = []
    for machine in ["infinite", "dsp", "risc", "cisc", "tiny", "shader", "vliw", "mcu"]:
        each = []
        for source in BENCHMARKS:
            spend(TVM, "compile", source, "-DSCALE=10", "-m", machine, "-o", "program.tvo")
            instructions = counts(Path("program.tvo"))["instructions"]
            each.append(instructions / spend(TVM, "run", "program.tvo").seconds / 10**6)
        rows.append([machine, *map(round, [geometric_mean(each), min(each), max(each)])])
    table(["Machine", "Mean", "Least", "Most"], rows)


def allocators() -> None:
    modules = [ir_of(source, SMALL) for source in BENCHMARKS]
    points = [("infinite", "virtual"), ("infinite", "stack")]
    points += [("infinite --set registers.int=4096", "greedy")]
    points += [(machine, it) for machine in ["dsp", "risc", "cisc", "tiny"] for it in ALLOCATORS]
    rows = []
    for machine, allocator in points:
        options = ["-m", *machine.split(), "--allocator", allocator]
        runs = [counts(module, *options) for module in modules]
        compiles = best_of(3, *([TVM, "compile", it, "-j1", *options] for it in modules))
        cycles = round(geometric_mean(run["cycles"] for run in runs))
        spills = sum(run["spill_stores"] + run["spill_loads"] for run in runs)
        milliseconds = round(1000 * sum(it.seconds for it in compiles))
        rows.append([f"`{machine}`", f"`{allocator}`", cycles, spills, milliseconds])
    table(["Machine", "Allocator", "Cycles", "Spills", "Compile, ms"], rows)


def regalloc2() -> None:
    modules, rows = [ir_of(source, SMALL) for source in BENCHMARKS], []
    for machine in ["dsp", "risc"]:
        runs: dict[str, list[dict[str, Any]]] = {"regalloc2": [], "`greedy`": []}
        times = []
        for module in modules:
            (example,) = best_of(3, [TVM.parent / "examples/regalloc2", machine, module, "theirs.s"])
            times.append([float(milliseconds) for milliseconds in example.output.split()])
            runs["regalloc2"].append(counts(Path("theirs.s")))
            runs["`greedy`"].append(counts(module, "-m", machine))
        for (allocator, each), spent in zip(runs.items(), zip(*times)):
            cycles = round(geometric_mean(run["cycles"] for run in each))
            spills = sum(run["spill_stores"] + run["spill_loads"] for run in each)
            rows.append([f"`{machine}`", allocator, cycles, spills, round(sum(spent))])
    table(["Machine", "Allocator", "Cycles", "Spills", "Allocation, ms"], rows)


def features() -> None:
    modules = [ir_of(source, SMALL) for source in BENCHMARKS]
    comparisons = [
        *((it, "--banks auto", "--banks never") for it in ["infinite", "dsp", "tiny", "shader"]),
        *((it, "--banks always", "--banks never") for it in ["infinite", "dsp"]),
        ("tiny", "", "--no-pack"),
        ("dsp", "", "--set packet.slots=1"),
    ]
    rows = []
    for machine, *pair in comparisons:
        cycles = [[counts(it, "-m", machine, *how.split())["cycles"] for how in pair] for it in modules]
        each = [first / second for first, second in cycles]
        shown = [f"`{it}`" if it else "the default" for it in [machine, *pair]]
        rows.append([*shown, geometric_mean(each), min(each), max(each)])
    table(["Machine", "Cycles of", "Over those of", "Mean", "Least", "Most"], rows)


def kernels() -> None:
    comparisons = [
        ("wavetable", "dsp", "--banks never"),
        ("wavetable", "shader", "--banks never"),
        ("channels", "risc --set registers.int=8", "--no-pack"),
        ("channels", "risc --set registers.int=8 --set latency.load=10", "--no-pack"),
    ]
    rows = []
    for kernel, machine, switch in comparisons:
        source, options = ROOT / f"programs/kernels/{kernel}.c", ["-m", *machine.split()]
        on, off = (counts(source, *options, *more)["cycles"] for more in [[], switch.split()])
        rows.append([f"`{kernel}.c`", f"`{machine}`", on, f"`{switch}`", off, on / off])
    table(["Kernel", "Machine", "Cycles", "Switch", "Cycles with it", "Ratio"], rows)


def elements() -> None:
    machines = ["dsp", "infinite", "risc"]
    runs = [counts(ROOT / "programs/kernels/elements.c", "-m", it)["functions"] for it in machines]
    rows = [
        [f"`{name}`", *(run[name]["cycles"] / 1024 for run in runs)]
        for name in runs[0]
        if name != "main"
    ]
    table(["Loop", *(f"`{it}`" for it in machines)], rows)


def units() -> None:
    source = ROOT / "programs/hardware/libm.c"
    no_floats = [f"registers.{it}=0" for it in ["f64", "f32", "index", "bank_cells"]]
    steps = [
        ("Nothing", []),
        ("The float divider", ["has.float_divide=false"]),
        ("The f64 unit", no_floats[:1]),
        ("The f32 unit", no_floats[1:]),
        ("The divider", ["has.divide=false"]),
        ("The multiplier", ["has.multiply=false"]),
    ]
    options, rows = ["-m", "dsp"], []
    for name, settings in steps:
        options += setting(*settings)
        rows.append((name, counts(source, *options)["cycles"]))
    table(["Also without", "Cycles", "Over the first"], [[*row, row[1] / rows[0][1]] for row in rows])
