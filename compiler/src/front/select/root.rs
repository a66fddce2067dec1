//! `sqrt` and `sqrtf` as the machine's instruction. Only an argument that may set `errno` is left to
//! the library.

use tvm_isa::internal::{Class, Op};

use super::selector::{Scalars, Selector};
use crate::front::ir::{Call, Linkage, TypeId};
use crate::mir::{Action, Likelihood, Operand, Phi};

impl Selector<'_> {
    /// `None` if the call is of anything else.
    pub(super) fn square_root(&mut self, call: &Call, ty: TypeId) -> Option<Scalars> {
        let [argument] = &call.arguments[..] else { return None };
        let symbol = &self.module.symbols[self.module.callee_of(call)?];
        let class = match &*symbol.name {
            "sqrtf" => Class::F32,
            "sqrt" => Class::F64,
            _ => return None,
        };
        let machine = self.emit.builder.machine;
        let root = Op::Sqrt.on(machine.whole(class));
        let is_librarys = (symbol.is_undefined() || symbol.linkage == Linkage::Fallback)
            && symbol.in_assembly.is_none();
        let has_type = self.module.type_of(self.body, argument.value) == ty
            && matches!(&self.zero(ty)[..], [only] if only.class == class && only.bits == machine.whole(class).bits());
        let stays_small = self.emit.builder.function.stays_small;
        if !is_librarys || !has_type || !machine.offers(root) || stays_small {
            return None;
        }
        let value = self.scalar(argument.value).low();
        let builder = &mut self.emit.builder;
        let [slow, after] = [(); 2].map(|()| builder.function.new_block());
        let [quick, before] = [builder.function.new_block(), builder.block];
        let is_plain =
            builder.op(Op::CmpGe.on(machine.whole(class)), &[value, Operand::zero(class)]);
        self.end(Action::Branch([quick, slow]), Some(is_plain.into()));
        self.emit.builder.function.blocks[before].terminator_mut().likelihood =
            Some(Likelihood::of_thousandths(999));

        self.emit.builder.block = quick;
        let computed = self.emit.builder.op(root, &[value]);
        self.end(Action::Jump(after), None);
        self.emit.builder.block = slow;
        let returned = self.call(call, ty)[0].low();
        let inputs = vec![(quick, computed.into()), (self.emit.builder.block, returned)];
        self.end(Action::Jump(after), None);

        self.emit.builder.block = after;
        let result = self.fresh(ty);
        self.emit.builder.function.blocks[after]
            .phis
            .push(Phi { dest: result[0].low().reg()?, inputs });
        Some(result)
    }
}
