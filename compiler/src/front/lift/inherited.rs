//! Finds where a function uses what its caller left in a callee-saved register.
//!
//! Lifting makes each register a variable of one function, so such a value is lost. Saving it is
//! no use of it: a store to a fixed place in the stack, or a move out of a register that the
//! function also writes.

use hashbrown::HashSet;
use tvm_isa::internal::{self as isa, Description, Form, Op, Register, Resource};

use super::facts::{Facts, Known};
use super::flow::Flow;

pub(super) struct InheritedUse<'f> {
    pub by: &'f isa::Instruction,
    pub register: Register,
}

/// The first such use in the text. One counts only if no path to it writes the register.
pub(super) fn inherited_use<'f>(
    function: &'f isa::Function,
    machine: &Description,
) -> Option<InheritedUse<'f>> {
    if !Facts::at_entry(function, machine).has_callers_values() {
        return None;
    }
    let written: HashSet<_> = function.instructions().flat_map(isa::Instruction::writes).collect();
    let labels: Vec<_> = function.labels.keys().collect();
    let walk = Flow::of(function, machine, &labels).walk(function, |_, packet, facts, _| {
        for by in &packet.instructions {
            for read in by.reads() {
                if let Resource::Register(register) = read
                    && facts.of(register) == Some(Known::Callers)
                    && !only_keeps(by, register, written.contains(&read), facts)
                {
                    return Err(InheritedUse { by, register });
                }
            }
        }
        Ok(())
    });
    walk.err()
}

/// Whether `instruction` just saves `register`, or fills a part of it.
fn only_keeps(
    instruction: &isa::Instruction,
    register: Register,
    is_written: bool,
    facts: &Facts,
) -> bool {
    let Some(operation) = instruction.operation() else { return false };
    let whole = isa::Operand::Register(register);
    match (operation.opcode.op, &operation.sources[..]) {
        (Op::St, &[isa::Operand::Address(address), value]) => {
            value == whole && facts.is_save(address, &value)
        }
        (Op::Mov | Op::P2r, _) => is_written,
        (_, sources) => operation.opcode.form() == Form::Update && !sources.contains(&whole),
    }
}

#[cfg(test)]
mod tests {
    use tvm_isa::{Program, Source};

    use super::*;

    /// Counted from the start of `body`.
    fn line_of_use(body: &str) -> Option<u32> {
        let text = format!(".machine dsp\n.func main(%r0)\n.frame 16\n{body}\nret %r0\n.end");
        let program = Program::assemble(Source::new("test.s", &text)).unwrap();
        let (_, function) = program.unit().functions().next().unwrap();
        let found = inherited_use(function, program.machine().description())?;
        Some(found.by.position.unwrap().line - 3)
    }

    #[test]
    fn a_use_is_found_at_its_line() {
        assert_eq!(line_of_use("st.i32 [%fp], %r16\nadd.i32 %r0, %r0, %r16"), Some(2));
        assert_eq!(line_of_use("mov.i32 %r0, %r16"), Some(1));
        assert_eq!(line_of_use("ld.i32 %r0, [%r16]"), Some(1));
        assert_eq!(line_of_use("st.i32 [%r0], %r16"), Some(1));
        assert_eq!(line_of_use("add.i32 %r1, %fp, %r0\nst.i32 [%r1], %r16"), Some(2));
    }

    #[test]
    fn a_save_is_no_use() {
        let work = "mov.i32 %r16, #3\nadd.i32 %r0, %r0, %r16";
        assert_eq!(line_of_use(&format!("st.i32 [%fp], %r16\n{work}\nld.i32 %r16, [%fp]")), None);
        assert_eq!(line_of_use(&format!("mov.i32 %r1, %r16\n{work}\nmov.i32 %r16, %r1")), None);
    }
}
