"""How the cost of compiling, profiling and stepping back grows."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from tools import ALLOCATORS, BENCHMARKS, LIMIT_STATUS, TVM, best_of, ir_of, table

LIVE = 40
FAR = "100000000"


def function(name: str, steps: int, step: Callable[[int, str, str], str]) -> str:
    """Each step makes `%vN` from two earlier values, so that `LIVE` values are always live."""
    text = f"define i64 @{name}(ptr %p) {{\n"
    text += "".join(f"%v{n} = load volatile i64, ptr %p\n" for n in range(LIVE))
    text += "".join(step(n, f"%v{n - 1}", f"%v{n - LIVE}") for n in range(LIVE, LIVE + steps))
    return f"{text}ret i64 %v{LIVE + steps - 1}\n}}\n"


def straight(n: int, a: str, b: str) -> str:
    return f"%v{n} = {['add', 'xor', 'mul'][n % 3]} i64 {a}, {b}\n"


def call(n: int, a: str, b: str) -> str:
    return f"%c{n} = call i64 @outside(i64 {a})\n%v{n} = add i64 %c{n}, {b}\n"


def branch(n: int, a: str, b: str) -> str:
    return (
        f"br label %h{n}\nh{n}:\n%c{n} = icmp ult i64 {a}, {b}\n"
        f"br i1 %c{n}, label %t{n}, label %j{n}\n"
        f"t{n}:\n%x{n} = load volatile i64, ptr %p\nbr label %j{n}\n"
        f"j{n}:\n%v{n} = phi i64 [{a}, %h{n}], [%x{n}, %t{n}]\n"
    )


def loop(n: int, a: str, b: str) -> str:
    return (
        f"br label %h{n}\nh{n}:\nbr label %l{n}\nl{n}:\n%i{n} = phi i64 [{a}, %h{n}], [%v{n}, %l{n}]\n"
        f"store i64 %i{n}, ptr %p\n%v{n} = add i64 %i{n}, 1\n%c{n} = icmp eq i64 %v{n}, {b}\n"
        f"br i1 %c{n}, label %e{n}, label %l{n}\ne{n}:\n"
    )


SHAPES: dict[str, Callable[[int], str]] = {
    "one block": lambda size: function("f", size, straight),
    "calls": lambda size: function("f", size // 2, call),
    "branches": lambda size: function("f", size // 6, branch),
    "loops": lambda size: function("f", size // 7, loop),
    "many functions": lambda size: "".join(function(f"f{n}", 80, call) for n in range(size // 200)),
}


def scaling() -> None:
    rows = []
    for shape, generate in SHAPES.items():
        files = [Path("small.ll"), Path("large.ll")]
        for file, size in zip(files, [2_000, 20_000]):
            file.write_text("declare i64 @outside(i64)\n" + generate(size))
        cells = []
        for allocator in ALLOCATORS:
            options = ["-j1", "-m", "risc", "--allocator", allocator, "-o", "out.s"]
            small, large = best_of(3, *([TVM, "compile", file, *options] for file in files))
            cells.append(f"{large.seconds / small.seconds:.1f}, {large.mebibytes / small.mebibytes:.1f}")
        rows.append([shape, *cells])
    table(["Shape", *(f"`{it}`" for it in ALLOCATORS)], rows)


def seconds_of(commands: list[str], module: Path, *options: str) -> list[float]:
    """How long the debugger takes over each command."""
    pipe, times = subprocess.PIPE, []
    with subprocess.Popen([TVM, "debug", module, *options], stdin=pipe, stdout=pipe, text=True) as debugger:
        assert debugger.stdin and debugger.stdout
        for command in commands:
            start = time.perf_counter()
            print(f"{command}\nprint 1", file=debugger.stdin, flush=True)
            if "1 = 1\n" not in debugger.stdout:  # Reads until that line comes.
                raise SystemExit(f"the debugger ended at `{command}`")
            times.append(time.perf_counter() - start)
    return times


def insight() -> None:
    rows = []
    for source in BENCHMARKS:
        module = ir_of(source, "-DSCALE=30")
        plain, profiled = best_of(2, [TVM, "run", module], [TVM, "run", module, "--profile", "out"])
        moves = ["start", f"goto {FAR}", "reverse-step"]
        _, strict, back = seconds_of(moves, module)
        quick = min(seconds_of(moves[:2], module, "--no-strict")[1] for _ in range(3))
        (run,) = best_of(3, [TVM, "run", module, "--engine", "fast", "--max-cycles", FAR], statuses=(LIMIT_STATUS,))
        rows.append([source.stem, profiled.seconds / plain.seconds, strict, 1000 * back, quick, quick / run.seconds])
    header = ["Program", "Profiled over plain", "To cycle 100 million, s", "A step back, ms"]
    table([*header, "With `--no-strict`, s", "That over `run --engine fast`"], rows)
