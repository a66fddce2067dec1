//! The rules for the registers that an allocated instruction names, whatever they hold.

use tvm_isa::internal::{Description, Form, Frames, Op, PerClass};

use crate::mir::{Action, Function, Inst, Operand, Reg};

/// Fails with the rule that is broken.
pub(super) fn check_registers(
    inst: &Inst,
    function: &Function,
    machine: &Description,
) -> Result<(), &'static str> {
    let exists = |reg: Reg| {
        let count = machine.registers[function.class(reg)];
        function.regs[reg].number.is_some_and(|number| count.at_least(u64::from(number) + 1))
    };
    if !inst.uses().into_iter().chain(inst.defs()).all(exists) {
        return Err("a register is not one of the machine's");
    }
    let is_two_address =
        machine.two_address && inst.opcode().is_some_and(|opcode| opcode.form() == Form::Binary);
    if inst.prior.is_some_and(|prior| Some(prior) != inst.defs().next())
        || (is_two_address && inst.dests.first() != inst.sources.first())
    {
        return Err("the destination must be the register whose old value is read");
    }
    let repeats = |(at, reg): (usize, Reg)| inst.defs().take(at).any(|earlier| earlier == reg);
    if inst.defs().enumerate().any(repeats) {
        return Err("two results share a register");
    }
    if inst.is(Op::Ins)
        && !machine.has.bit_field
        && inst.sources[0].reg().is_some()
        && inst.dests.get(1) != inst.sources.first()
    {
        return Err("without bit fields, an insertion destroys its source");
    }
    if machine.frames == Frames::Shared && !keeps_convention(inst, function) {
        return Err("the registers are not those of the calling convention");
    }
    Ok(())
}

/// Each list of a call, an entry or a return takes the registers of each class from 0 up.
fn keeps_convention(inst: &Inst, function: &Function) -> bool {
    let listed = match inst.action {
        Action::Call(None) | Action::Tail(None) => &inst.sources[..inst.sources.len() - 1],
        Action::Call(_) | Action::Tail(_) | Action::Return | Action::Enter => &inst.sources[..],
        _ => return true,
    };
    let counts_up = |list: &[Operand]| {
        let mut next = PerClass::<u32>::default();
        list.iter().filter_map(|operand| operand.reg()).all(|reg| {
            let expected = next[function.class(reg)];
            next[function.class(reg)] += 1;
            function.regs[reg].number == Some(expected)
        })
    };
    counts_up(listed) && counts_up(&inst.dests)
}

#[test]
fn each_broken_rule_is_named() {
    let settings = ["has.bit_field=false"];
    let machine = tvm_isa::Machine::builtin("cisc").unwrap().with_settings(&settings).unwrap();
    let verdict = |line: &str| {
        let text = format!("function f\nb0:\nenter\n{line}\nret");
        let function = crate::mir::parse(&text).unwrap().function;
        let inst = &function.blocks[Function::ENTRY].insts[1];
        check_registers(inst, &function, machine.description())
    };
    assert_eq!(verdict("%r1 = add.i32 %r1, %r2"), Ok(()));
    assert_eq!(verdict("%r0 = call &g(%r0, %r1)"), Ok(()));
    for (line, rule) in [
        ("%r99 = mov.i32 #1", "not one of the machine's"),
        ("%r1 = add.i32 %r2, %r1", "whose old value is read"),
        ("%r1 = ins.i32 %r2, #0, #4 over %r1", "destroys its source"),
        ("%r0 = call &g(%r1)", "calling convention"),
    ] {
        assert!(verdict(line).unwrap_err().contains(rule), "{line}");
    }
}
