//! The manual's list of instructions is the opcode table. `TVM_UPDATE=1` writes it anew.

use tvm_isa::internal::{Form, Kind, Op};

const HEADING: &str = "| Syntax | Types | Meaning | Class | Traps |\n|---|---|---|---|---|\n";

fn line(op: Op) -> String {
    let row = op.row();
    let operand = |(kind, name): (&Kind, &str)| match kind {
        Kind::Same => name.to_owned(),
        Kind::Of(ty) => format!("{name}:{}", ty.suffix()),
        Kind::Word => format!("{name}:word"),
        Kind::Index => format!("{name}:index"),
        Kind::Address => format!("[{name}]"),
        Kind::Field => format!("#{name}"),
    };
    let operands = row.destination.iter().zip(["d"]).chain(row.sources.iter().zip(["a", "b", "c"]));
    let operands = match op {
        Op::Br => "LABEL".to_owned(),
        Op::BrTable => "a, [LABEL, ...]".to_owned(),
        Op::Loop => "a, LABEL".to_owned(),
        _ if op.bare().comparison().is_some() => "a, b, LABEL".to_owned(),
        Op::Call => "NAME(a, ...) -> d, ...".to_owned(),
        Op::Tail => "NAME(a, ...)".to_owned(),
        Op::Ret => "a, ...".to_owned(),
        _ => operands.map(operand).collect::<Vec<_>>().join(", "),
    };
    let syntax =
        format!("{}{} {operands}", row.mnemonic, if row.types.is_empty() { "" } else { ".T" });
    let types = row.types.iter().map(|ty| ty.suffix()).collect::<Vec<_>>().join(" ");
    let [int, float] = row.timing.map(|class| class.key());
    let latency = if int == float { int.to_owned() } else { format!("{int}; {float} for floats") };
    let traps = match (op, row.form) {
        (Op::Sdiv | Op::Udiv | Op::Srem | Op::Urem, _) => "`b` is 0",
        (_, Form::Load) => "bad address",
        (_, Form::Store) => "bad address, constant data",
        (Op::Br | Op::BrTable, _) => "bad target",
        (Op::Call | Op::Tail, _) => "bad target, missing import, stack overflow",
        (Op::Trap, _) => "always",
        _ => "",
    };
    format!("| `{}` | {types} | {} | {latency} | {traps} |\n", syntax.trim_end(), row.meaning)
}

#[test]
fn the_manual_lists_the_opcode_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/manual.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let (prose, listed) = manual.split_once(HEADING).unwrap();
    let table: String = Op::ALL.iter().copied().map(line).collect();
    if std::env::var_os("TVM_UPDATE").is_some() {
        return std::fs::write(path, format!("{prose}{HEADING}{table}")).unwrap();
    }
    assert_eq!(listed, table);
}

#[test]
fn an_object_file_can_number_every_opcode() {
    assert!(tvm_isa::internal::Opcode::all().count() < 256);
}
