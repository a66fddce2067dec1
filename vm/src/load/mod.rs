//! The loader: gives every symbol an address and every register a slot, and fills the memory.

mod addresses;
mod code;
mod numbering;

use std::ops::Range;

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use tvm_isa::internal::{self as isa, BankId, Description, Frames, SymbolId, Unit};
use tvm_isa::{Diagnostic, InputError, Program};

use crate::host::{Host, HostFunction};
use crate::memory::Memory;
use crate::options::Options;
pub(crate) use addresses::{Addresses, CODE_STRIDE};
pub(crate) use code::{
    Address, Call, Cell, Control, Guard, Listed, Operation, Packet, Place, Target, Transfer, Work,
};
pub(crate) use numbering::{Numbering, RECORD_WORDS, Slot};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "function");

/// Numbers the packets of the whole program, function after function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PacketId(u32);
entity_impl!(PacketId, "packet");

impl PacketId {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// What a call can reach.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Callee {
    Guest(FunctionId),
    Service(Service),
}

/// A callee that is not guest code.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Service {
    Host(HostFunction),
    SetJump,
    LongJump,
    Missing(SymbolId),
}

/// What stands at a code address.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Code {
    Callee(Callee),
    Label(PacketId),
}

pub(crate) struct Function<'p> {
    pub symbol: SymbolId,
    pub source: &'p isa::Function,
    packets: Range<u32>,
    /// Which of [`Image::numberings`] its registers follow.
    numbering: usize,
    /// Where each bank starts in its activation.
    pub banks: SecondaryMap<BankId, u32>,
    /// Its banks end its activation.
    pub cells: u32,
    pub activation_words: u32,
}

impl Function<'_> {
    pub fn entry(&self) -> PacketId {
        self.packet(0)
    }

    pub fn packet(&self, number: usize) -> PacketId {
        PacketId(self.packets.start + number as u32)
    }

    pub fn packets(&self) -> impl DoubleEndedIterator<Item = PacketId> + use<> {
        self.packets.clone().map(PacketId)
    }
}

/// A program that is ready to run.
pub(crate) struct Image<'p> {
    pub unit: &'p Unit,
    pub machine: &'p Description,
    pub functions: PrimaryMap<FunctionId, Function<'p>>,
    pub packets: PrimaryMap<PacketId, Packet<'p>>,
    pub addresses: Addresses,
    /// One for each function, or under shared frames one for all.
    pub numberings: Vec<Numbering>,
    pub entry: FunctionId,
    /// From [`Options::measure`].
    pub measured: Option<FunctionId>,
}

impl<'p> Image<'p> {
    pub fn load(
        program: &'p Program,
        options: &Options,
    ) -> Result<(Self, Memory, Host), InputError> {
        let unit = program.unit();
        let (numberings, functions) = number_functions(unit);
        let of_symbol =
            |symbol| functions.iter().find(|it| Some(it.1.symbol) == symbol).map(|it| it.0);
        let entry = of_symbol(unit.entry.or_else(|| unit.find("main"))).ok_or_else(|| {
            let error = Diagnostic::new("the program has no `main` function to start from");
            let mut error = error.with_help("define `main`, or give the file that does");
            error.file.clone_from(&unit.text_name);
            error
        })?;
        let measured = options.measure.as_ref().map(|name| {
            of_symbol(unit.find(name)).ok_or_else(|| no_function_to_measure(unit, name))
        });
        let measured = measured.transpose()?;
        let (addresses, memory, host) = Addresses::assign(unit, &functions, options)?;
        let machine = unit.machine.description();
        let packets = PrimaryMap::new();
        let mut image =
            Self { unit, machine, functions, packets, addresses, numberings, entry, measured };
        image.packets = image.functions.keys().flat_map(|id| code::resolve(&image, id)).collect();
        Ok((image, memory, host))
    }

    pub fn is_shared(&self) -> bool {
        self.machine.frames == Frames::Shared
    }

    pub fn numbering(&self, function: FunctionId) -> &Numbering {
        &self.numberings[self.functions[function].numbering]
    }

    pub fn function_at(&self, packet: PacketId) -> &Function<'p> {
        &self.functions[self.packets[packet].function]
    }

    pub fn name(&self, function: FunctionId) -> &'p str {
        &self.unit.symbols[self.functions[function].symbol].name
    }

    /// The packet's number within its function.
    pub fn local_number(&self, packet: PacketId) -> usize {
        (packet.0 - self.function_at(packet).packets.start) as usize
    }

    pub fn is_tail_call(&self, packet: PacketId) -> bool {
        self.packets[packet]
            .transfer
            .as_ref()
            .and_then(|it| it.call())
            .is_some_and(|call| call.is_tail)
    }

    pub fn word_mask(&self) -> u64 {
        u64::MAX >> (64 - self.machine.word.bits())
    }
}

fn number_functions(unit: &Unit) -> (Vec<Numbering>, PrimaryMap<FunctionId, Function<'_>>) {
    let shared = unit.machine.description().frames == Frames::Shared;
    let sources = || unit.functions().map(|(_, function)| function);
    let numberings: Vec<_> = match shared {
        true => vec![Numbering::shared(sources(), unit.machine.description())],
        false => sources().map(Numbering::private).collect(),
    };
    let mut functions = PrimaryMap::new();
    let mut next_packet = 0;
    for (symbol, source) in unit.functions() {
        let numbering = if shared { 0 } else { functions.len() };
        let mut activation_words = if shared { RECORD_WORDS } else { numberings[numbering].slots };
        let mut banks = SecondaryMap::new();
        for (id, bank) in &source.banks {
            banks[id] = activation_words;
            activation_words += bank.cells;
        }
        let packets = next_packet..next_packet + source.packets.len() as u32;
        next_packet = packets.end;
        let cells = source.bank_cells() as u32;
        functions.push(Function {
            symbol,
            source,
            packets,
            numbering,
            banks,
            cells,
            activation_words,
        });
    }
    (numberings, functions)
}

fn no_function_to_measure(unit: &Unit, name: &str) -> Diagnostic {
    let names = unit.functions().map(|(id, _)| &unit.symbols[id].name);
    let guess = isa::did_you_mean(name, names).map_or_else(String::new, |it| format!("; or {it}"));
    Diagnostic::new(format!("there is no function `{name}` to measure: it may have been inlined"))
        .with_help(format!("mark it `__attribute__((noinline))` or `#[inline(never)]`{guess}"))
}
