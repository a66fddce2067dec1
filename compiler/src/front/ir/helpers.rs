//! The functions that clang expects of a compiler's own library: complex arithmetic and atomics.
//!
//! Each is written as IR when a program imports it, in the form that the import expects.

use super::{AtomicOp, FloatFormat, Function, Symbol, Type, TypeId, Types};

const COMPLEX: &str = include_str!("../../../runtime/complex.ll");
const ATOMIC: &str = include_str!("../../../runtime/atomic.ll");

/// The name and the text of a file that defines `import`. `iPTR` is as wide as a pointer.
pub(super) fn define(import: &Symbol, types: &Types) -> Option<(&'static str, String)> {
    let name = import.name.strip_prefix("__")?;
    let declared = import.function().filter(|_| import.is_import())?;
    if name.starts_with("atomic_") || name.starts_with("sync_") {
        let is_generic = ATOMIC.contains(&format!("@__{name}("));
        let text =
            if is_generic { ATOMIC.to_owned() } else { sized_atomic(name, declared, types)? };
        return Some(("<runtime>/atomic.ll", text));
    }
    Some(("<runtime>/complex.ll", complex(name, declared, types)?))
}

/// Such as `muldc3`.
fn complex(name: &str, declared: &Function, types: &Types) -> Option<String> {
    let (operation, letter) = name.strip_suffix("c3")?.split_at_checked(3)?;
    let format = match (operation, letter) {
        ("mul" | "div", "s") => FloatFormat::Single,
        ("mul" | "div", "d") => FloatFormat::Double,
        ("mul" | "div", "x") => FloatFormat::X87,
        ("mul" | "div", "t") => FloatFormat::Quad,
        _ => return None,
    };
    let (result, first, ending) = if declared.result == TypeId::VOID {
        let store = "call void @__tvm_complex_store(ptr %result, <2 x FLOAT> %pair)\n  ret void";
        ("void".to_owned(), "ptr %result, ", store.to_owned())
    } else {
        // An ABI without float registers returns the pair's bits in one integer or in several.
        let both = 2 * format.bits();
        let result = match types[types.member_type(declared.result, 0).unwrap_or(declared.result)] {
            Type::Int(bits) if both.is_multiple_of(bits) => format!("<{} x i{bits}>", both / bits),
            _ => "<2 x FLOAT>".to_owned(),
        };
        let ending = format!("%bits = bitcast <2 x FLOAT> %pair to {result}\n  ret {result} %bits");
        (result, "", ending)
    };
    let arguments = "FLOAT %a, FLOAT %b, FLOAT %c, FLOAT %d";
    let entry = format!(
        "define weak {result} @__{name}({first}{arguments}) {{\n  %pair = call <2 x FLOAT> @__tvm_complex_{operation}({arguments})\n  {ending}\n}}\n"
    );
    let bias = format.bias() as u32;
    let sizes = [
        ("FRACTION_BITS", format.fraction_bits()),
        ("BITS", format.bits()),
        ("BIAS", bias),
        ("MODERATE", bias / 3 - 1),
    ];
    let text = (entry + COMPLEX).replace("FLOAT", format.name());
    Some(sizes.iter().fold(text, |text, (name, size)| text.replace(name, &size.to_string())))
}

/// What a sized atomic function does at `%at`. It leaves what it returns in `%result`.
struct Atomic {
    has_expected_pointer: bool,
    /// The parameters of type `VALUE`. The orderings after them mean nothing to one thread.
    values: &'static [&'static str],
    body: String,
    result: &'static str,
}

fn atomic(operation: &str) -> Option<Atomic> {
    const SWAP: &str = "%pair = cmpxchg ptr %at, VALUE %expected, VALUE %value monotonic monotonic
  %old = extractvalue { VALUE, i1 } %pair, 0
  %same = extractvalue { VALUE, i1 } %pair, 1";
    const SAME: &str = "%result = zext i1 %same to i32";
    let atomic = |values, body: &str, result| {
        Some(Atomic { has_expected_pointer: false, values, body: body.to_owned(), result })
    };
    let update = |op: &str, result: &str| {
        let op = AtomicOp::from_name(op).filter(|_| !op.starts_with('f'))?.name();
        let body =
            format!("%old = atomicrmw {op} ptr %at, VALUE %value monotonic\n  %result = {result}");
        atomic(&["value"], &body, "VALUE")
    };
    match operation {
        "load" => atomic(&[], "%result = load VALUE, ptr %at", "VALUE"),
        "store" => atomic(&["value"], "store VALUE %value, ptr %at", "void"),
        "lock_release" => atomic(&[], "store VALUE 0, ptr %at", "void"),
        "exchange" | "lock_test_and_set" | "swap" => update("xchg", "freeze VALUE %old"),
        "test_and_set" => atomic(
            &[],
            "%old = atomicrmw xchg ptr %at, i8 1 monotonic\n  %set = icmp ne i8 %old, 0\n  %result = zext i1 %set to i32",
            "i32",
        ),
        "val_compare_and_swap" => atomic(
            &["expected", "value"],
            &format!("{SWAP}\n  %result = freeze VALUE %old"),
            "VALUE",
        ),
        "bool_compare_and_swap" => {
            atomic(&["expected", "value"], &format!("{SWAP}\n  {SAME}"), "i32")
        }
        "compare_exchange" => Some(Atomic {
            has_expected_pointer: true,
            values: &["value"],
            body: format!(
                "%expected = load VALUE, ptr %seen\n  {SWAP}\n  store VALUE %old, ptr %seen\n  {SAME}"
            ),
            result: "i32",
        }),
        _ => match operation.strip_prefix("fetch_") {
            Some(op) => update(op.trim_start_matches("and_"), "freeze VALUE %old"),
            None => {
                let op = operation.strip_suffix("_fetch")?.trim_end_matches("_and");
                update(op, "load VALUE, ptr %at")
            }
        },
    }
}

/// Such as `atomic_fetch_add_8` or `sync_val_compare_and_swap_4`.
fn sized_atomic(name: &str, declared: &Function, types: &Types) -> Option<String> {
    let (_family, rest) = name.split_once('_')?;
    let (operation, bytes) = rest.rsplit_once('_')?;
    let bytes = bytes.parse().ok().filter(|bytes: &u32| matches!(bytes, 1 | 2 | 4 | 8 | 16))?;
    let Atomic { has_expected_pointer, values, mut body, result } = atomic(operation)?;
    // Older versions of clang pass an i128 on x86-64 as two halves.
    let mut passed =
        declared.parameters.iter().map(|parameter| parameter.ty).chain([declared.result]);
    let is_halved = bytes == 16 && !passed.any(|ty| types[ty] == Type::Int(128));
    let mut parameters =
        if has_expected_pointer { "ptr %at, ptr %seen" } else { "ptr %at" }.to_owned();
    for value in values {
        if is_halved {
            parameters += &format!(", i64 %{value}.low, i64 %{value}.high");
            body = format!(
                "%{value}.half = insertelement <2 x i64> poison, i64 %{value}.low, i32 0
  %{value}.both = insertelement <2 x i64> %{value}.half, i64 %{value}.high, i32 1
  %{value} = bitcast <2 x i64> %{value}.both to i128\n  {body}"
            );
        } else {
            parameters += &format!(", VALUE %{value}");
        }
    }
    let (result, ending) = match result {
        "void" => (result, "ret void".to_owned()),
        "VALUE" if is_halved => (
            "<2 x i64>",
            "%halves = bitcast i128 %result to <2 x i64>\n  ret <2 x i64> %halves".to_owned(),
        ),
        _ => (result, format!("ret {result} %result")),
    };
    let text =
        format!("define weak {result} @__{name}({parameters}) {{\n  {body}\n  {ending}\n}}\n");
    Some(text.replace("VALUE", &format!("i{}", 8 * bytes)))
}
