"""tvm's cycles against those of real cores, for docs/accuracy.md."""

import math
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tools import ROOT, counts, read_table, table

# These run another C library on the cores, so they can agree only roughly.
LIBRARY_PROGRAMS = ["libm", "soft_float", "strings"]
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7"]


class Point(NamedTuple):
    program: str
    core: str
    real: int
    predicted: int

    def error(self) -> float:
        return self.predicted / self.real - 1


def source_of(program: str) -> Path:
    own = ROOT / f"programs/hardware/{program}.c"
    return own if own.exists() else ROOT / f"programs/bench/{program}.c"


def predict(program: str, core: str) -> int:
    machine = ROOT / f"programs/machines/{core}.toml"
    return int(counts(source_of(program), "-DSCALE=1", "-m", str(machine))["cycles"])


def accuracy() -> None:
    rows = {row.pop("program"): row for row in read_table(ROOT / "programs/hardware/cycles.tsv")}
    cores = list(rows["cache_walk"])
    names = sorted(rows, key=lambda name: name in LIBRARY_PROGRAMS)
    points = [Point(name, core, int(rows[name][core]), predict(name, core)) for name in names for core in cores]
    cells = [[f"`{name}`", *(f"{it.error():+.1%}" for it in points if it.program == name)] for name in names]
    table(["Program", *(f"`{core}`" for core in cores)], cells)
    errors = [abs(it.error()) for it in points if it.program not in LIBRARY_PROGRAMS]
    print(f"Without the library programs: mean {mean(errors):.1%}, worst {max(errors):.1%}")
    (ROOT / "target/accuracy.svg").write_text(plot(points, cores))


def plot(points: list[Point], cores: list[str]) -> str:
    """Both axes are logarithmic, from 2 to 200 million cycles."""

    def across(cycles: float) -> int:
        return round(70 + 200 * math.log10(cycles / 2e6))

    def down(cycles: float) -> int:
        return 490 - across(cycles)

    parts = ['<rect width="490" height="470" fill="white"/>']
    for millions in [2, 5, 10, 20, 50, 100, 200]:
        x, y = across(millions * 1e6), down(millions * 1e6)
        parts.append(f'<path d="M{x} 20V420M70 {y}H470" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="438" text-anchor="middle">{millions}</text>')
        parts.append(f'<text x="62" y="{y + 4}" text-anchor="end">{millions}</text>')
    parts.append('<path d="M70 420L470 20" stroke="#444"/>')
    parts.append('<text x="270" y="460" text-anchor="middle">the core, million cycles</text>')
    parts.append('<text transform="translate(22 220) rotate(-90)" text-anchor="middle">tvm, million cycles</text>')
    for row, (core, colour) in enumerate(zip(cores, COLOURS)):
        parts.append(f'<text x="80" y="{40 + 18 * row}" fill="{colour}">● {core}</text>')
        for it in (it for it in points if it.core == core):
            fill = "none" if it.program in LIBRARY_PROGRAMS else colour
            centre = f'cx="{across(it.real)}" cy="{down(it.predicted)}"'
            parts.append(f'<circle {centre} r="4" stroke="{colour}" fill="{fill}"/>')
    parts.append('<text x="80" y="112">○ mostly in the C library</text>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="490" height="470" font-family="sans-serif" font-size="13">'
    return "\n".join([head, *parts, "</svg>\n"])
