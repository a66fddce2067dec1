//! Instructions and their operands.

use std::fmt::{Display, from_fn};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{BankId, LabelId, Location, SymbolId};
use crate::diagnostic::Position;
use crate::meaning::Meaning;
use crate::opcode::{Op, Opcode};
use crate::register::{Class, Register};

#[derive(Clone, Debug)]
pub struct Instruction {
    pub guard: Option<Guard>,
    pub action: Action,
    /// Written `!spill`: its memory access counts as a spill store or a spill load.
    pub spill: bool,
    /// From `.loc`.
    pub location: Option<Location>,
    /// Where it stands in the assembly text.
    pub position: Option<Position>,
}

impl Instruction {
    pub fn new(action: Action) -> Self {
        Self { guard: None, action, spill: false, location: None, position: None }
    }

    pub fn nop() -> Self {
        let nop = Operation { opcode: Op::Nop.bare(), destination: None, sources: SmallVec::new() };
        Self::new(Action::Operation(nop))
    }

    /// `None` for an instruction of the user's own.
    pub fn opcode(&self) -> Option<Opcode> {
        self.operation()
            .map(|operation| operation.opcode)
            .or_else(|| self.control().map(Control::opcode))
    }

    /// As assembly writes it.
    pub fn mnemonic(&self) -> impl Display {
        from_fn(|f| match &self.action {
            Action::Operation(operation) => operation.opcode.fmt(f),
            Action::Control(control) => control.opcode().fmt(f),
            Action::Own(own) => f.write_str(&own.meaning.name),
        })
    }

    pub fn operation(&self) -> Option<&Operation> {
        if let Action::Operation(operation) = &self.action { Some(operation) } else { None }
    }

    pub fn control(&self) -> Option<&Control> {
        if let Action::Control(control) = &self.action { Some(control) } else { None }
    }

    pub fn own(&self) -> Option<&OwnOperation> {
        if let Action::Own(own) = &self.action { Some(own) } else { None }
    }

    /// An operation's sources, a call's arguments or the values of a `ret`.
    pub fn inputs(&self) -> &[Operand] {
        match &self.action {
            Action::Operation(operation) => &operation.sources,
            Action::Own(own) => &own.sources,
            Action::Control(Control::Call(call) | Control::Tail(call)) => &call.arguments,
            Action::Control(Control::Return(values)) => values,
            Action::Control(_) => &[],
        }
    }

    /// An operation's destination, or a call's results.
    pub fn outputs(&self) -> &[Operand] {
        match &self.action {
            Action::Operation(operation) => operation.destination.as_slice(),
            Action::Own(own) => &own.results,
            Action::Control(Control::Call(call) | Control::Tail(call)) => &call.results,
            Action::Control(_) => &[],
        }
    }

    /// The register that it changes on the side: the base of `[%r0++#4]`, or the counter of a `loop`.
    pub fn stepped(&self) -> Option<Register> {
        match (&self.action, self.inputs().first()) {
            (Action::Control(Control::Loop(counter, _)), _) => Some(*counter),
            (_, Some(Operand::Address(address))) => address.increment.and(address.base),
            _ => None,
        }
    }

    /// Whether the next packet may follow this control transfer, at once or after a call.
    pub fn may_go_on(&self) -> bool {
        let stays = |control: &Control| {
            matches!(control, Control::Call(_) | Control::Compare(..) | Control::Loop(..))
        };
        self.guard.is_some() || self.control().is_none_or(stays)
    }

    pub fn needs_extender(&self) -> bool {
        self.inputs().iter().filter_map(Operand::immediate).any(Immediate::needs_extender)
    }
}

/// `@%p0`, or `@!%p0` if negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    pub predicate: Register,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Operation(Operation),
    Control(Control),
    Own(Box<OwnOperation>),
}

/// `mac %r4, %r4, %r1, %r2`: an instruction that the machine's user has defined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnOperation {
    pub meaning: Arc<Meaning>,
    /// Registers.
    pub results: Vec<Operand>,
    /// Registers and immediates.
    pub sources: Vec<Operand>,
}

/// Any instruction but a control transfer. The operands follow the opcode's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    pub opcode: Opcode,
    /// A register or a bank cell. A store has none: its address is its first source.
    pub destination: Option<Operand>,
    pub sources: SmallVec<[Operand; 2]>,
}

impl Operation {
    pub fn has_address(&self) -> bool {
        self.sources.iter().any(|source| matches!(source, Operand::Address(_)))
    }

    /// Whether it loads, stores or has a memory operand.
    pub fn accesses_memory(&self) -> bool {
        self.opcode.op != Op::Lea && self.has_address()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// `br label`
    Branch(LabelId),
    /// `br.slt.i32 %r0, %r1, label`
    Compare(Comparison, LabelId),
    /// `loop %r0, label`
    Loop(Register, LabelId),
    /// `br %r0`
    BranchIndirect(Register),
    /// `br.table %r0, [first, second]`
    BranchTable(Register, Vec<LabelId>),
    /// `call f(%r0) -> %r0`
    Call(Call),
    /// `tail f(%r0)`, which lists no results.
    Tail(Call),
    /// `ret %r0, %r1`
    Return(Vec<Operand>),
    Trap,
}

impl Control {
    pub fn opcode(&self) -> Opcode {
        match self {
            Self::Branch(_) | Self::BranchIndirect(_) => Op::Br.bare(),
            Self::Compare(comparison, _) => comparison.opcode,
            Self::Loop(..) => Op::Loop.bare(),
            Self::BranchTable(..) => Op::BrTable.bare(),
            Self::Call(_) => Op::Call.bare(),
            Self::Tail(_) => Op::Tail.bare(),
            Self::Return(_) => Op::Ret.bare(),
            Self::Trap => Op::Trap.bare(),
        }
    }

    /// The labels that it names.
    pub fn labels(&self) -> &[LabelId] {
        match self {
            Self::Branch(label) | Self::Compare(_, label) | Self::Loop(_, label) => {
                std::slice::from_ref(label)
            }
            Self::BranchTable(_, labels) => labels,
            _ => &[],
        }
    }

    /// The register that says where control goes.
    pub fn target_register(&self) -> Option<Register> {
        match self {
            Self::BranchIndirect(register) | Self::BranchTable(register, _) => Some(*register),
            Self::Call(call) | Self::Tail(call) => match call.callee {
                Callee::Indirect(register) => Some(register),
                Callee::Direct(_) => None,
            },
            _ => None,
        }
    }

    /// The registers by which it decides whether to move control.
    pub fn tested(&self) -> [Option<Register>; 2] {
        match *self {
            Self::Compare(Comparison { left, right, .. }, _) => [Some(left), right],
            Self::Loop(counter, _) => [Some(counter), None],
            _ => [None; 2],
        }
    }
}

/// What a branch compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// That of the branch.
    pub opcode: Opcode,
    pub left: Register,
    /// `None` is `#0`.
    pub right: Option<Register>,
}

/// The lists hold registers and, under private frames, bank cells. Values pair up by class: the
/// second int argument goes to the second int parameter, wherever the floats stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<Operand>,
    pub results: Vec<Operand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    Direct(SymbolId),
    Indirect(Register),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Register(Register),
    Cell(Cell),
    Immediate(Immediate),
    Address(Address),
}

impl Operand {
    /// The class of a register or a bank cell.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Register(register) => Some(register.class()),
            Self::Cell(_) => Some(Class::F32),
            Self::Immediate(_) | Self::Address(_) => None,
        }
    }

    /// The registers that say where this operand is: a cell's index, or those of an address.
    pub fn locating_registers(&self) -> impl Iterator<Item = Register> + use<> {
        let registers = match self {
            Self::Cell(cell) => [cell.index, None],
            Self::Address(address) => [address.base, address.index.map(|index| index.register)],
            Self::Register(_) | Self::Immediate(_) => [None, None],
        };
        registers.into_iter().flatten()
    }

    /// The operand itself if it is an immediate, or the offset of an address.
    pub fn immediate(&self) -> Option<Immediate> {
        match self {
            Self::Immediate(immediate) => Some(*immediate),
            Self::Address(address) => address.offset,
            Self::Register(_) | Self::Cell(_) => None,
        }
    }
}

/// `R[2]` or `R[%i1+1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub bank: BankId,
    pub index: Option<Register>,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Immediate {
    /// `#n`, sign-extended. As a predicate it is `#0` or `#1`.
    Short(i32),
    /// `##n`, sign-extended.
    Extended(i32),
    /// `##1.5`, as the bits of an f32. An f64 operand widens it.
    Float(u32),
    /// `##table+8`
    Address(Reference),
    /// `#piece(table+8, 16, 16)`: `length` bits of an address from bit `position` up, sign-extended.
    Piece { of: Reference, position: u8, length: u8 },
    /// `#upper(4096)`: a number whose low bits, as many as a short immediate has, are 0.
    Upper(i32),
    /// `#upper(table+8, 12)`: an address less `#piece(table+8, 0, 12)`.
    UpperPart { of: Reference, position: u8 },
}

impl Immediate {
    pub fn needs_extender(self) -> bool {
        matches!(self, Self::Extended(_) | Self::Float(_) | Self::Address(_))
    }
}

/// Something that has an address. Every such address is below 2^31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Symbol(SymbolId),
    /// `label(function, name)`
    Label(SymbolId, LabelId),
}

/// An address plus a constant. In an immediate the sum wraps to 32 bits and is sign-extended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    pub target: Target,
    pub addend: i32,
}

/// The sum of one or two of these three parts, wrapped to the machine's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub base: Option<Register>,
    pub index: Option<ScaledIndex>,
    pub offset: Option<Immediate>,
    /// `[%r0++#4]`: what is added to the base after the access. The base then stands alone.
    pub increment: Option<i32>,
}

/// `%r1*4`: an int register shifted left by 0 to 3 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScaledIndex {
    pub register: Register,
    pub shift: u8,
}
