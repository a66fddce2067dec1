"""The engines' speed, beside native builds and two WebAssembly runtimes."""

import sys
from pathlib import Path
from statistics import geometric_mean

from peers import real_program
from tools import BENCHMARKS, CLANG, LIMIT_STATUS, ROOT, TVM, Word, best_of, counts, ir_of, setting, spend, table

WASM = "--target=wasm32-wasi -mbulk-memory -mnontrapping-fptoint".split()
# Without a float unit, these take a hundred times as long.
FLOAT_BENCHMARKS = ["fir_bank", "matmul_f32", "nbody"]


def on_both(program: Word, *options: Word) -> list[list[Word]]:
    return [[TVM, "run", program, "--engine", engine, *options] for engine in ["jit", "fast"]]


def wasmtime_seconds(module: str) -> float:
    spend(sys.executable, Path(__file__).with_name("wasm_peer.py"), module, "seconds.txt")
    return float(Path("seconds.txt").read_text())


def simulation() -> None:
    rows = []
    for source in BENCHMARKS:
        spend(*CLANG, source, "-lm", "-o", "native")
        spend(*CLANG, *WASM, source, "-lm", "-o", "peer.wasm")
        spend(TVM, "compile", source, "-m", "dsp", "-o", "dsp.tvo")
        jit, fast = on_both(ir_of(source))
        wasmi: list[Word] = ["wasmi", "run", "--fuel", "1000000000000", "peer.wasm"]
        native, *others = best_of(3, ["./native"], jit, [TVM, "run", "dsp.tvo"], fast, wasmi)
        expected = source.with_suffix(".out").read_text()
        assert all(expected in run.output for run in [native, *others]), source
        seconds = [run.seconds for run in others]
        seconds.insert(3, min(wasmtime_seconds("peer.wasm") for _ in range(3)))
        rows.append((source.stem, native.seconds, [own / native.seconds for own in seconds]))
    means = [geometric_mean(column) for column in zip(*(ratios for _, _, ratios in rows))]
    header = ["Program", "Native, s", "`jit`", "`jit` on `dsp`", "`fast`", "wasmtime", "wasmi"]
    table(header, [*([name, native, *ratios] for name, native, ratios in rows), ["geometric mean", "", *means]])


def caches() -> None:
    without = setting("cache.code.bytes=0", "cache.data.bytes=0")
    speeds, burdens = [], []
    for source in BENCHMARKS:
        scale = "-DSCALE=1" if source.stem in FLOAT_BENCHMARKS else "-DSCALE=30"
        spend(TVM, "compile", source, scale, "-m", "mcu", "-o", "cached.tvo")
        spend(TVM, "compile", source, scale, "-m", "mcu", *without, "-o", "plain.tvo")
        jit, fast, plain = best_of(3, *on_both("cached.tvo"), on_both("plain.tvo")[1])
        speeds.append(fast.seconds / jit.seconds)
        burdens.append(fast.seconds / plain.seconds)
    rows = {"Speed of `jit` over `fast`": speeds, "Time of `fast` over its own without caches": burdens}
    header = ["", *(source.stem for source in BENCHMARKS), "Mean"]
    table(header, [[name, *ratios, geometric_mean(ratios)] for name, ratios in rows.items()])


def workloads() -> None:
    scripts = {"lua": "features.lua", "sqlite": "orders.sql"}
    rows = []
    for name, script in scripts.items():
        native, text = real_program(name), (ROOT / "programs/drivers" / script).read_text()
        if name == "lua":
            text = f"for _ = 1, 100 do\n{text}end\n"
        else:
            text = f"{text}DROP TABLE customer; DROP TABLE purchase;\n" * 10
        for machine in ["infinite", "dsp"]:
            spend(TVM, "compile", native.with_suffix(".ll"), "-m", machine, "-o", "program.tvo")
            jit, fast, theirs = best_of(3, *on_both("program.tvo"), [native], stdin=text)
            assert jit.output == fast.output == theirs.output, name
            millions = counts(Path("program.tvo"), stdin=text)["instructions"] // 10**6
            ratios = [fast.seconds / jit.seconds, jit.seconds / theirs.seconds]
            rows.append([name, f"`{machine}`", millions, jit.seconds, *ratios])
    table(["Program", "Machine", "Million instructions", "`jit`, s", "Speed over `fast`", "Time over native"], rows)


def short_runs() -> None:
    """Stops each benchmark early, since a run loses most if it ends just after compiling."""
    limits = [10**3, 10**6, 3 * 10**6, 10**7, 3 * 10**7, 10**8]
    ratios = []
    for source in BENCHMARKS:
        module = ir_of(source)
        pairs = [best_of(9, *on_both(module, "--max-cycles", str(limit)), statuses=(LIMIT_STATUS,)) for limit in limits]
        ratios.append([jit.seconds / fast.seconds for jit, fast in pairs])
    rows = [["Mean", *map(geometric_mean, zip(*ratios))], ["Worst", *map(max, zip(*ratios))]]
    table(["Cycles", *(f"{limit:,}" for limit in limits)], rows)


def engines() -> None:
    simulation()
    caches()
    workloads()
    short_runs()
