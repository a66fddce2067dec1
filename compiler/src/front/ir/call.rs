//! Calls, and how they pass their arguments.

use std::ops::BitOrAssign;

use super::{Operand, TypeId};

/// How an argument or a result is passed, beyond what its type says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Passing {
    #[default]
    Plain,
    /// `byval`: the callee sees a pointer to its own copy of the `ty` that the argument points at.
    ByValue { ty: TypeId, alignment: u32 },
}

/// The attributes of a function or of one call that matter to tvm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FunctionAttributes {
    pub returns_twice: bool,
    /// `optsize`: no code is to be added for speed.
    pub optimize_size: bool,
    /// `optnone`, which clang gives at `-O0`.
    pub optimize_nothing: bool,
}

impl BitOrAssign for FunctionAttributes {
    fn bitor_assign(&mut self, other: Self) {
        self.returns_twice |= other.returns_twice;
        self.optimize_size |= other.optimize_size;
        self.optimize_nothing |= other.optimize_nothing;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Argument {
    pub value: Operand,
    pub passing: Passing,
    /// `signext`.
    pub is_signed: bool,
    /// `sret`: the type of the result that the callee writes there.
    pub returned: Option<TypeId>,
    /// From `alignstack`, else 1: the least alignment that it has among variadic arguments.
    pub stack_alignment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TailCall {
    No,
    /// `tail`: the callee touches none of the caller's allocas.
    Allowed,
    /// `musttail`.
    Required,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// [`Module::direct_callee`](super::Module::direct_callee) tells a direct call from an indirect
    /// one. Old C may call a function with other types than it was defined with.
    Pointer(Operand),
    /// Inline assembly with no instructions. Each scalar of the result is the argument with the
    /// given number, which has that scalar's type, or else zero.
    EmptyAssembly(Box<[Option<u32>]>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Box<[Argument]>,
    /// If the call's type is variadic, how many of the arguments are named.
    pub named_arguments: Option<u32>,
    pub tail: TailCall,
    /// Those of the call, and of the callee where it is known.
    pub attributes: FunctionAttributes,
    /// `noalias`, as for `malloc`: the result points to a new object.
    pub result_no_alias: bool,
}
