//! A whole program, loaded.

use cranelift_entity::PrimaryMap;
use tvm_isa::internal::{self as isa, Description, Frames, Placement, TransferKind, Unit};
use tvm_isa::{Diagnostic, InputError, Program};

use super::addresses::Addresses;
use super::code::Packet;
use super::function::{Function, number_functions};
use super::ids::{FunctionId, PacketId};
use super::numbering::Numbering;
use super::resolve::Resolver;
use crate::host::Host;
use crate::memory::Memory;
use crate::options::Options;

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
    /// With nothing placed yet.
    pub placement: Placement,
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
        let of_symbol = |symbol| functions.keys().find(|&id| Some(functions[id].symbol) == symbol);
        let entry = of_symbol(unit.entry.or_else(|| unit.find("main"))).ok_or_else(|| {
            let error = Diagnostic::new("the program has no `main` function to start from");
            let mut error = error.with_help("define `main`, or give the file that does");
            error.file.clone_from(&unit.text_name);
            error
        })?;
        if !unit.hooks.is_empty() && of_symbol(unit.find("main")) == Some(entry) {
            return Err(hooks_without_start_up_code(unit).into());
        }
        let measured = options.measure.as_ref().map(|name| {
            of_symbol(unit.find(name)).ok_or_else(|| no_function_to_measure(unit, name))
        });
        let measured = measured.transpose()?;
        let (addresses, memory, host) = Addresses::assign(unit, &functions, options)?;
        let machine = unit.machine.description();
        let mut packets = PrimaryMap::new();
        for (id, function) in &functions {
            let numbering = &numberings[function.numbering];
            let resolver = Resolver { machine, addresses: &addresses, function, numbering };
            for (number, source) in function.source.packets.iter().enumerate() {
                let start = packets.values().next_back().map_or(0, |last: &Packet| last.bytes.end);
                packets.push(resolver.packet(id, number, source, start));
            }
        }
        let placement = Placement::new(machine);
        let image = Self {
            placement,
            unit,
            machine,
            functions,
            packets,
            addresses,
            numberings,
            entry,
            measured,
        };
        Ok((image, memory, host))
    }

    pub fn is_shared(&self) -> bool {
        self.machine.frames == Frames::Shared
    }

    #[cfg(feature = "jit")]
    pub fn has_caches(&self) -> bool {
        self.machine.cache.code.exists() || self.machine.cache.data.exists()
    }

    /// The cycles that a transfer of this kind adds when it is taken.
    pub fn taken_penalty(&self, kind: TransferKind) -> u32 {
        kind.penalty(true, self.machine).cycles(self.machine)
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
        (packet.as_u32() - self.function_at(packet).entry().as_u32()) as usize
    }

    pub fn is_tail_call(&self, packet: PacketId) -> bool {
        let transfer = self.packets[packet].transfer.as_ref();
        transfer.and_then(|transfer| transfer.call()).is_some_and(|call| call.is_tail)
    }

    /// The function of the host that the packet calls by name.
    #[cfg(feature = "jit")]
    pub fn host_callee(&self, packet: PacketId) -> Option<crate::host::HostFunction> {
        use super::{Callee, Service, Target};
        match self.packets[packet].transfer.as_ref()?.call()?.target {
            Target::Direct(Callee::Service(Service::Host(function))) => Some(function),
            _ => None,
        }
    }

    /// The label at `address`, if it is one of `function`.
    pub fn label_in(&self, function: FunctionId, address: u64) -> Option<PacketId> {
        self.addresses.label_at(address).filter(|&label| self.packets[label].function == function)
    }

    /// The most words that any function touches, from the start of its registers or its activation.
    pub fn reach(&self) -> u32 {
        let of_function = |function: &Function| {
            let numbering = &self.numberings[function.numbering];
            numbering.slots.max(function.activation_words + numbering.transfer_end)
        };
        self.functions.values().map(of_function).max().unwrap_or(0)
    }

    pub fn word_mask(&self) -> u64 {
        u64::MAX >> (64 - self.machine.word.bits())
    }
}

/// A linked program with hooks starts in the code that calls them, or at an `.entry` of its own.
fn hooks_without_start_up_code(unit: &Unit) -> Diagnostic {
    let name = &unit.symbols[unit.hooks[0].function].name;
    let mut error = Diagnostic::new(format!(
        "`{name}` is to run before or after `main`, but the program has no start-up code to call it"
    ))
    .with_help("link the program first: `tvm compile`, `tvm run` and `tvm_compiler::compile` do");
    error.file.clone_from(&unit.text_name);
    error
}

fn no_function_to_measure(unit: &Unit, name: &str) -> Diagnostic {
    let names = unit.functions().map(|(id, _)| &unit.symbols[id].name);
    let guess =
        isa::did_you_mean(name, names).map_or_else(String::new, |guess| format!("; or {guess}"));
    Diagnostic::new(format!("there is no function `{name}` to measure: it may have been inlined"))
        .with_help(format!("mark it `__attribute__((noinline))` or `#[inline(never)]`{guess}"))
}
