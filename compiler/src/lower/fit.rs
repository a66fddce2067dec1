//! Makes every constant and address legal, and keeps each instruction within the machine's registers.
//!
//! What does not fit moves into a `mov` of a constant, which is built after allocation so that the
//! spiller can recompute it.

use cranelift_entity::SecondaryMap;
use tvm_isa::internal::{Class, Description, Form, Kind, Op, Opcode, Type, Word};

use crate::mir::{
    Action, Address, Base, Function, Guard, Inst, Location, Operand, Reg, ScaledIndex,
};

struct Fitter<'a> {
    function: &'a mut Function,
    machine: &'a Description,
    out: &'a mut Vec<Inst>,
    location: Option<Location>,
}

pub(crate) fn fit(function: &mut Function, machine: &Description) {
    let mut constants = SecondaryMap::<Reg, Option<Operand>>::new();
    for inst in function.insts().filter(|inst| inst.is(Op::Mov) && inst.is_recomputable()) {
        constants[inst.dest().expect("it is pure")] = Some(inst.sources[0]);
    }
    fit_phi_constants(function, machine);
    function.rewrite(|function, mut inst, out| {
        let mut fitter = Fitter { function, machine, out, location: inst.location };
        if let Some(opcode) = inst.opcode() {
            return fitter.operation(opcode, inst);
        }
        // A constant that is passed is made just there, rather than kept in a register.
        for source in &mut inst.sources {
            let class = source.reg().map_or(Class::Predicate, |reg| fitter.function.class(reg));
            let value = source
                .reg()
                .and_then(|reg| constants[reg])
                .filter(|&value| is_simple(machine, value))
                .unwrap_or(*source);
            *source = fitter.in_reg(class, value).into();
        }
        out.push(inst);
    });
}

/// Whether one `mov`, or a few that name no other register, can make it.
fn is_simple(machine: &Description, value: Operand) -> bool {
    match value {
        Operand::F32(_) => machine.immediates.extenders,
        Operand::F64(bits) => {
            machine.immediates.extenders
                && f64::from(f64::from_bits(bits) as f32).to_bits() == bits
                && !f64::from_bits(bits).is_nan()
        }
        _ => true,
    }
}

fn fit_phi_constants(function: &mut Function, machine: &Description) {
    for block in function.blocks.keys() {
        let mut phis = std::mem::take(&mut function.blocks[block].phis);
        for phi in &mut phis {
            for (from, value) in phi.inputs.iter_mut().filter(|input| !is_simple(machine, input.1))
            {
                let dest = function.new_reg_like(phi.dest);
                let mov = function.assignment(dest, std::mem::replace(value, dest.into()), machine);
                function.blocks[*from].insert_before_terminator([mov]);
            }
        }
        function.blocks[block].phis = phis;
    }
}

impl Fitter<'_> {
    fn emit(&mut self, opcode: Opcode, sources: &[Operand]) -> Operand {
        let class = opcode.destination_type(self.machine.word).map_or(Class::Int, Type::class);
        let dest = self.function.new_reg(class);
        self.operation(opcode, Inst::op(opcode, dest, sources).at(self.location));
        dest.into()
    }

    fn in_reg(&mut self, class: Class, value: Operand) -> Reg {
        let reg = value
            .reg()
            .or_else(|| self.emit(Op::Mov.on(self.machine.whole(class)), &[value]).reg());
        reg.expect("an operation gives a register")
    }

    fn operation(&mut self, opcode: Opcode, mut inst: Inst) {
        let is_plain = inst.guard.is_none() && inst.dest().is_some();
        match (opcode.op, inst.sources.first().copied()) {
            (Op::Mov, Some(value)) if is_plain && value.is_constant() => {
                return self.constant(inst, value);
            }
            (Op::Nop, _) => return,
            _ if self.has_too_many_predicates(&inst) => return self.through_integers(opcode, inst),
            _ if self.must_stage(opcode, &inst) => return self.staged(opcode, inst),
            _ => {}
        }
        if let (Op::And, &[value, Operand::Int(mask @ 1..)]) = (opcode.op, &inst.sources[..])
            && self.machine.has.bit_field
            && mask & mask.wrapping_add(1) == 0
            && mask.count_ones() < opcode.ty.map_or(0, Type::bits)
            && (!self.machine.immediates.fits(mask) || self.machine.two_address)
        {
            let extract = Opcode { op: Op::Extu, ..opcode };
            (inst.action, inst.sources) = (
                Action::Op(extract),
                [value, Operand::Int(0), Operand::Int(mask.count_ones().into())].into(),
            );
            return self.operation(extract, inst);
        }
        let mut has_extender = !self.machine.immediates.extenders;
        // The address comes first, as a far one must have the extender.
        if let Some(address) = inst.address() {
            let address = self.address(address, &mut has_extender);
            inst.address_mut().into_iter().for_each(|old| *old = address);
        }
        for (at, kind) in opcode
            .op
            .row()
            .sources
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, kind)| **kind != Kind::Field)
        {
            let (Some(ty), true) =
                (opcode.type_of(*kind, self.machine.word), inst.sources[at].is_constant())
            else {
                continue;
            };
            let value = match inst.sources[at] {
                Operand::Int(value) if ty != Type::I64 && ty != Type::P => {
                    Operand::Int(value << (64 - ty.bits()) >> (64 - ty.bits()))
                }
                other => other,
            };
            let is_short =
                matches!(value, Operand::Int(value) if self.machine.immediates.fits(value));
            let extends = is_simple(self.machine, value)
                && !matches!(value, Operand::Int(value) if i32::try_from(value).is_err());
            let is_tied = at == 0 && self.machine.two_address && opcode.form() == Form::Binary;
            let stays =
                !is_tied && (is_short || (extends && !std::mem::replace(&mut has_extender, true)));
            inst.sources[at] = if stays { value } else { self.in_reg(ty.class(), value).into() };
        }
        self.out.push(inst);
    }

    fn constant(&mut self, mut inst: Inst, value: Operand) {
        use Operand::Int;
        let (op, bits): (_, &[_]) = match value {
            _ if is_simple(self.machine, value) => return self.out.push(inst),
            Operand::F32(bits) => (Op::R2f, &[Int(bits.into())]),
            Operand::F64(bits) if self.machine.word == Word::W64 => (Op::R2d, &[Int(bits as i64)]),
            Operand::F64(bits) => {
                (Op::R2dPair, &[Int((bits as u32).into()), Int((bits >> 32) as i64)])
            }
            _ => unreachable!("every other constant is simple"),
        };
        (inst.action, inst.sources) = (Action::Op(op.bare()), bits.into());
        self.operation(op.bare(), inst);
    }

    fn has_too_many_predicates(&self, inst: &Inst) -> bool {
        let is_predicate = |reg: &&Reg| self.function.class(**reg) == Class::Predicate;
        !self.machine.registers[Class::Predicate].at_least(4)
            && !self.machine.registers[Class::Predicate]
                .at_least(inst.uses().iter().filter(is_predicate).count() as u64)
    }

    fn through_integers(&mut self, opcode: Opcode, mut inst: Inst) {
        let Some(guard) = inst.guard.take() else {
            let bits = [0, 1].map(|at| self.emit(Op::P2r.bare(), &inst.sources[at..=at]));
            let result = self.emit(opcode.op.on(Type::I32), &bits);
            return self
                .out
                .push(Inst::op(Op::R2p.bare(), inst.dests[0], &[result]).at(inst.location));
        };
        let Some((dest, prior)) = inst
            .dest()
            .zip(inst.prior)
            .filter(|&(dest, _)| self.function.class(dest) == Class::Predicate)
        else {
            let value = self.emit(opcode, &inst.sources);
            return self.guarded_move(inst, guard, value);
        };
        // What may trap is still read under the guard.
        for (at, source) in inst
            .sources
            .iter_mut()
            .enumerate()
            .filter(|(_, source)| matches!(source, Operand::Cell(_)))
        {
            let class = opcode.source_type(at, self.machine.word).map_or(Class::F32, Type::class);
            let (read, zero) =
                (self.function.new_reg(class), self.in_reg(class, Operand::zero(class)));
            self.out.push(Inst {
                guard: Some(guard),
                prior: Some(zero),
                volatile: true,
                ..Inst::op(Op::Mov.on(Type::F32), read, &[*source])
            });
            *source = read.into();
        }
        let new = self.emit(opcode, &inst.sources);
        let mut arms = [new, prior.into()].map(|value| self.emit(Op::P2r.bare(), &[value]));
        let chosen = if self.machine.has.select {
            arms.rotate_left(usize::from(guard.negated));
            self.emit(Op::Sel.on(Type::I32), &[guard.predicate.into(), arms[0], arms[1]])
        } else {
            let chosen = self.function.new_reg(Class::Int);
            let mov = Inst::op(Op::Mov.on(Type::I32), chosen, &arms[..1]).at(inst.location);
            self.out.push(Inst { guard: Some(guard), prior: arms[1].reg(), ..mov });
            chosen.into()
        };
        self.out.push(Inst::op(Op::R2p.bare(), dest, &[chosen]).at(inst.location));
    }

    fn guarded_move(&mut self, inst: Inst, guard: impl Into<Option<Guard>>, value: Operand) {
        let class = value.reg().map_or(Class::Int, |reg| self.function.class(reg));
        let mov = Op::Mov.on(self.machine.whole(class));
        self.out.push(Inst {
            action: Action::Op(mov),
            guard: guard.into(),
            sources: [value].into_iter().collect(),
            ..inst
        });
    }

    /// Whether `two_address` leaves no way to write the destination directly.
    fn must_stage(&self, opcode: Opcode, inst: &Inst) -> bool {
        let tied = if inst.dest().is_some() {
            inst.prior.map(Operand::Reg)
        } else {
            inst.dests.first().copied()
        };
        let first_is_register =
            inst.sources.first().is_some_and(|first| first.reg().is_some() || first.is_constant());
        self.machine.two_address
            && opcode.form() == Form::Binary
            && tied.map_or(!first_is_register, |tied| tied != inst.sources[0])
    }

    fn staged(&mut self, opcode: Opcode, inst: Inst) {
        let class = opcode.destination_type(self.machine.word).map_or(Class::Int, Type::class);
        let [first, result] = [(); 2].map(|()| self.function.new_reg(class));
        let zero = inst.guard.map(|_| self.in_reg(class, Operand::zero(class)));
        let mov = Op::Mov.on(self.machine.whole(class));
        self.operation(
            mov,
            Inst {
                guard: inst.guard,
                prior: zero,
                ..Inst::op(mov, first, &inst.sources[..1]).at(inst.location)
            },
        );
        let mut staged = Inst {
            dests: [result.into()].into(),
            prior: inst.guard.map(|_| first),
            ..inst.clone()
        };
        staged.sources[0] = first.into();
        self.operation(opcode, staged);
        let guard = inst.guard;
        self.guarded_move(inst, guard, result.into());
    }

    /// `[base+i*4+8] -> t = i << 2; s = base + t; [s+8]`. With a symbol, `t` itself is the base.
    fn without_index(
        &mut self,
        address: Address,
        ScaledIndex { reg, shift }: ScaledIndex,
    ) -> Address {
        let word = self.machine.word.ty();
        let scaled = match shift {
            0 => reg.into(),
            _ => self.emit(Op::Shl.on(word), &[reg.into(), Operand::Int(shift.into())]),
        };
        let base = match address.base {
            Base::Symbol(_) => {
                let index = scaled.reg().map(|reg| ScaledIndex { reg, shift: 0 });
                return Address { index, ..address };
            }
            Base::Reg(base) => base.into(),
            other => self.emit(Op::Lea.bare(), &[Address::new(other, 0).into()]),
        };
        let sum = self.emit(Op::Add.on(word), &[base, scaled]);
        Address::new(Base::Reg(self.in_reg(Class::Int, sum)), address.offset)
    }

    fn address(&mut self, mut address: Address, has_extender: &mut bool) -> Address {
        let (immediates, word) = (self.machine.immediates, self.machine.word.ty());
        if let (Base::Symbol(symbol), false) = (address.base, immediates.extenders) {
            // A small offset stays outside, so that the fields of one object share its address.
            let outside =
                if address.index.is_none() && immediates.fits_offset(address.offset.into()) {
                    address.offset
                } else {
                    0
                };
            let base = self.in_reg(Class::Int, Operand::Symbol(symbol, address.offset - outside));
            address = Address { base: Base::Reg(base), offset: outside, ..address };
        }
        if let Some(index) = address.index.filter(|_| !self.machine.has.scaled_address) {
            address = self.without_index(address, index);
        }
        if !address.is_legal(self.machine) {
            let start = Address { index: None, offset: 0, ..address };
            let base = match address.base {
                Base::Reg(base) => {
                    self.emit(Op::Add.on(word), &[base.into(), Operand::Int(address.offset.into())])
                }
                _ => {
                    self.emit(Op::Lea.bare(), &[Address { offset: address.offset, ..start }.into()])
                }
            };
            address =
                Address { base: Base::Reg(self.in_reg(Class::Int, base)), offset: 0, ..address };
        }
        *has_extender |= match address.base {
            Base::Reg(_) => !immediates.fits_offset(address.offset.into()),
            _ => true,
        };
        address
    }
}
