"""How near loops come to their bounds, for docs/scheduling.md."""

from itertools import product
from pathlib import Path
from statistics import geometric_mean

from tools import ROOT, counts, ir_of, read_table, setting, table

SOURCE = ROOT / "programs/loops/loops.c"
INTS = [10, 12, 14, 16, 20, 22, 24, 32, 48]
FLOATS = [6, 8, 12, 16, 32]
SLOTS = [2, 3, 4, 6, 8]


def cycles(program: Path, machine: str, *settings: str) -> dict[str, int]:
    functions = counts(program, "-m", machine, *setting(*settings))["functions"]
    return {name: counted["cycles"] for name, counted in functions.items()}


def loops() -> None:
    bounds, machines = read_table(ROOT / "programs/loops/bounds.tsv"), ["vliw", "dsp"]
    runs = [cycles(SOURCE, machine) for machine in machines]
    each = [[run[it["function"]] / int(it["elements"]) for run in runs] for it in bounds]
    rows = [[f"`{it['function']}`", float(it["bound"]), *taken] for it, taken in zip(bounds, each)]
    over = [[taken / float(it["bound"]) for taken in both] for it, both in zip(bounds, each)]
    means = [geometric_mean(column) for column in zip(*over)]
    table(["Loop", "Bound", *(f"`{it}`" for it in machines)], [*rows, ["Over the bound", "", *means]])


def monotony() -> None:
    """Each loop's cycles over its own on any machine that has no more of anything."""
    module = ir_of(SOURCE, "--target=riscv32", "-isystem", str(ROOT / "vm/include"))
    names, rows = [it["function"] for it in read_table(ROOT / "programs/loops/bounds.tsv")], []
    for machine in ["vliw", "dsp"]:
        runs = {
            (ints, floats, slots): cycles(
                module, machine, f"registers.int={ints}", f"registers.f32={floats}", f"packet.slots={slots}"
            )
            for ints, floats, slots in product(INTS, FLOATS, SLOTS)
        }
        pairs = [(large, small) for large in runs for small in runs if all(map(int.__ge__, large, small))]
        for name in names:
            ratio, large, small = max((runs[a][name] / runs[b][name], a, b) for a, b in pairs)
            rows.append([f"`{machine}`", f"`{name}`", ratio, large, small])
    table(["Machine", "Loop", "Worst ratio", "Int, f32, slots", "Against"], rows)
