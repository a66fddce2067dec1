//! Lifts parameters, calls, returns and the stack pointer.
//!
//! A function that names `%sp` gets its frame by a dynamic allocation, so that what lies below
//! `%fp` is still its own. The room that it makes there first holds its stack arguments, which are
//! copied to where the new convention has its variadic ones.

use tvm_isa::internal::{
    self as isa, Class, Immediate, Op, Passed, Placement, Register, Resource, STACK_ALIGNMENT,
};

use super::function::{Lifter, with_value};
use crate::mir::{Address, Base, Callee, Inst, Operand, Reg};

/// The variadic functions of the library, and how many named arguments each has.
const VARIADIC: [(&str, usize); 8] = [
    ("printf", 1),
    ("scanf", 1),
    ("fprintf", 2),
    ("sprintf", 2),
    ("fscanf", 2),
    ("sscanf", 2),
    ("asprintf", 2),
    ("snprintf", 3),
];

fn instructions(function: &isa::Function) -> impl Iterator<Item = &isa::Instruction> {
    function.packets.iter().flat_map(|packet| &packet.instructions)
}

/// How far the first write of `%sp` lowers it, if that is a constant.
fn outgoing_bytes(function: &isa::Function) -> u32 {
    use isa::Operand::{Address, Immediate as Constant};
    let writes =
        |it: &&isa::Operation| it.destination == Some(isa::Operand::Register(Register::Sp));
    let change =
        instructions(function).filter_map(|it| it.operation()).find(writes).and_then(|it| {
            match (it.opcode.op, &it.sources[..]) {
                (Op::Lea, &[Address(isa::Address { offset: Some(by), .. })])
                | (Op::Add, &[_, Constant(by)]) => Some((by, -1)),
                (Op::Sub, &[_, Constant(by)]) => Some((by, 1)),
                _ => None,
            }
        });
    match change {
        Some((Immediate::Short(by) | Immediate::Extended(by), sign)) => {
            u32::try_from(i64::from(by) * sign).unwrap_or(0)
        }
        _ => 0,
    }
}

fn reads_past_frame(function: &isa::Function) -> bool {
    instructions(function).flat_map(|it| it.inputs()).any(|operand| {
        matches!(*operand, isa::Operand::Address(isa::Address { base: Some(Register::Fp), offset: Some(Immediate::Short(at) | Immediate::Extended(at)), .. })
            if i64::from(at) >= function.frame_bytes.into())
    })
}

impl Lifter<'_> {
    pub fn parameters(&mut self) {
        let classes: Vec<_> = self.source.parameters.iter().map(|it| it.class()).collect();
        let (values, area) = self.builder.enter(&classes);
        self.incoming = area.0;
        for (&parameter, value) in self.source.parameters.iter().zip(values) {
            let variable = self.variable(parameter);
            self.builder.push(Inst::copy(variable, value));
        }
        if instructions(self.source).any(|it| {
            it.reads()
                .into_iter()
                .chain(it.writes())
                .any(|it| it == Resource::Register(Register::Sp))
        }) {
            let (word, sp) = (self.builder.machine.word.ty(), self.variable(Register::Sp));
            let top =
                self.builder.op(Op::Lea.bare(), &[Address::new(Base::AboveOutgoing, 0).into()]);
            let bytes =
                Operand::Int(self.source.frame_bytes.next_multiple_of(STACK_ALIGNMENT).into());
            self.builder.push(Inst::op(Op::Sub.on(word), sp, &[top.into(), bytes]));
            self.frame = Some(Address::new(Base::Reg(self.copy_of(sp)), 0));
            self.outgoing_bytes = outgoing_bytes(self.source);
            self.follow_stack_pointer();
        }
    }

    /// Puts the real `%sp` below the text's, with the room that the new calls need.
    pub fn follow_stack_pointer(&mut self) {
        let (word, wanted) = (self.builder.machine.word.ty(), self.read_register(Register::Sp));
        let now = self.builder.op(Op::Lea.bare(), &[Address::new(Base::AboveOutgoing, 0).into()]);
        let distance = self.builder.op(Op::Sub.on(word), &[wanted.into(), now.into()]);
        let sp = self.builder.op(Op::Mov.on(word), &[Operand::Sp]);
        let moved = self.builder.op(Op::Add.on(word), &[sp.into(), distance.into()]);
        self.builder.push(Inst::op(Op::Mov.on(word), Operand::Sp, &[moved.into()]));
    }

    fn copy_words(&mut self, to: Address, from: Address) {
        let word = self.builder.machine.word;
        self.step_through([to, from], self.outgoing_bytes, word.bytes(), |builder, [to, from]| {
            let value = builder.op(Op::Ld.on(word.ty()), &[from.into()]);
            builder.store(word.ty(), to, value.into());
        });
    }

    /// Of the variadic values that a call lists, stores those that find no register. Gives the rest.
    fn spread(&mut self, named: usize, values: &[Reg]) -> Vec<Reg> {
        let (machine, mut listed) =
            (self.builder.machine, values[..named.min(values.len())].to_vec());
        let (area, mut placement, mut end) =
            (self.builder.variadic_area(&listed, 0).0, Placement::new(machine), 0_u32);
        for (number, &value) in values.iter().enumerate() {
            let class = self.builder.function.class(value);
            match placement.next(class) {
                _ if number < named => {}
                Passed::Listed(_) => listed.push(value),
                Passed::Stack(_) => {
                    let bytes =
                        if class == Class::F64 { 8 } else { self.input.module.abi.pointer_bytes() };
                    let ty = if class == Class::Int && bytes == 4 {
                        isa::Type::I32
                    } else {
                        machine.whole(class)
                    };
                    end = end.next_multiple_of(bytes) + bytes;
                    self.builder.store(
                        ty,
                        Address { offset: area.offset + (end - bytes) as i32, ..area },
                        value.into(),
                    );
                }
            }
        }
        self.builder.variadic_area(&listed, end);
        listed
    }

    fn make_call(
        &mut self,
        callee: isa::Callee,
        values: &[Reg],
        selector: Option<Reg>,
        results: &[Class],
    ) -> Vec<Reg> {
        let (mut values, mut uses_stack) = (values.to_vec(), true);
        let callee = match (callee, selector) {
            (isa::Callee::Direct(symbol), _) => {
                let name = self.input.symbols.name(symbol);
                let variadic = VARIADIC.iter().find(|it| {
                    name.rsplit('_').next() == Some(it.0)
                        && self.assembly.function(symbol).is_none()
                });
                values = variadic.map_or(values.clone(), |it| self.spread(it.1, &values));
                uses_stack = self.assembly.function(symbol).is_none_or(reads_past_frame);
                self.builder.function.returns_twice |= name.ends_with("setjmp");
                Callee::Direct(symbol)
            }
            (_, address) => Callee::Indirect(address.expect("an indirect call reads a register")),
        };
        if self.outgoing_bytes == 0 || !uses_stack {
            return self.builder.call(callee, &values, results);
        }
        let (area, own) = (
            self.builder.variadic_area(&values, self.outgoing_bytes).0,
            Address::new(Base::Reg(self.read_register(Register::Sp)), 0),
        );
        self.copy_words(area, own);
        self.builder.call(callee, &values, results)
    }

    pub fn call(&mut self, call: &isa::Call, values: &[Reg], selector: Option<Reg>) {
        let classes: Vec<_> = call.results.iter().filter_map(isa::Operand::class).collect();
        for (result, value) in
            call.results.iter().zip(self.make_call(call.callee, values, selector, &classes))
        {
            let write = self.write_of(result, None);
            self.push(with_value(write, value));
        }
    }

    pub fn tail_call(&mut self, call: &isa::Call, values: &[Reg], selector: Option<Reg>) {
        let callee = match call.callee {
            isa::Callee::Direct(symbol) => Callee::Direct(symbol),
            isa::Callee::Indirect(_) => {
                Callee::Indirect(selector.expect("an indirect call reads a register"))
            }
        };
        if self.builder.can_tail_call(callee, values) {
            self.builder.tail_call(callee, values);
            self.builder.block = self.builder.function.new_block();
            return;
        }
        let defined =
            if let Callee::Direct(symbol) = callee { self.assembly.function(symbol) } else { None };
        let returns = |function| {
            instructions(function).find(|it| matches!(it.control(), Some(isa::Control::Return(_))))
        };
        match defined.and_then(returns).or_else(|| returns(self.source)) {
            Some(ret) => {
                let results = self.make_call(call.callee, values, selector, &ret.inputs().iter().filter_map(isa::Operand::class).collect::<Vec<_>>());
                self.ret(&results);
            }
            None => self.refusal = Some("this `tail` has more arguments than the machine has registers for; write `call` and `ret`".into()),
        }
    }

    pub fn ret(&mut self, values: &[Reg]) {
        self.builder.ret(values);
        self.builder.block = self.builder.function.new_block();
    }
}
