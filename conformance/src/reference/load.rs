//! Gives each symbol its address, and each variable its first value.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_compiler::internal::{
    ConstantId, ConstantKind, Definition, FloatFormat, Linkage, Module, Symbol, SymbolId, Type,
    Variable,
};
use tvm_isa::Diagnostic;
use tvm_vm::Options;
use tvm_vm::internal::{CODE_START, Host, HostFunction, Memory, Needs, World};

use super::halt::OrHalt;
use super::state::{CODE_STRIDE, Interpreter};
use super::taints::Taints;
use super::value::{Lane, concatenated};

/// More than any memory holds. Sizes stop here, so that their sum cannot overflow.
const TOO_MANY_BYTES: u64 = 1 << 40;

fn defined_variable(symbol: &Symbol) -> Option<Variable> {
    match symbol.definition {
        Definition::Variable(variable) if variable.initializer.is_some() => Some(variable),
        _ => None,
    }
}

/// Where a symbol lies that is no variable of the program's own.
fn address_elsewhere(id: SymbolId, symbol: &Symbol, host: &Host) -> u64 {
    if symbol.is_import() {
        if let Some(address) = host.variable(&symbol.name) {
            return address;
        }
        if symbol.linkage == Linkage::WeakImport && HostFunction::named(&symbol.name).is_none() {
            return 0;
        }
    }
    CODE_START + CODE_STRIDE * u64::from(id.as_u32())
}

impl<'m, 'w> Interpreter<'m, 'w> {
    pub(super) fn load(
        module: &'m Module,
        reached: &[SymbolId],
        world: World<'w>,
        options: &Options,
        fused: &[FloatFormat],
        budget: u64,
    ) -> Result<Self, Diagnostic> {
        // They are offsets into a segment, until the memory has placed its segments.
        let mut addresses = SecondaryMap::new();
        let code_addresses = CODE_STRIDE * module.symbols.len() as u64;
        let mut needs = Needs { code_addresses, ..Needs::default() };
        for &id in reached {
            let Some(variable) = defined_variable(&module.symbols[id]) else { continue };
            let end =
                if variable.read_only { &mut needs.constant_bytes } else { &mut needs.data_bytes };
            let bytes = module.types.layout(variable.ty).size.clamp(1, TOO_MANY_BYTES);
            addresses[id] = end.next_multiple_of(variable.alignment.into());
            *end = (addresses[id] + bytes).min(TOO_MANY_BYTES);
            needs.alignment = needs.alignment.max(variable.alignment.into());
        }
        let mut memory = Memory::new(options.memory_bytes, needs)
            .map_err(|error| Diagnostic::new(error.to_string()))?;
        let host = Host::new(module.abi, &mut memory, &options.arguments)
            .map_err(|error| Diagnostic::new(error.to_string()))?;
        for &id in reached {
            let symbol = &module.symbols[id];
            addresses[id] += match defined_variable(symbol) {
                Some(variable) if variable.read_only => memory.layout().constants.start,
                Some(_) => memory.layout().data.start,
                None => address_elsewhere(id, symbol, &host),
            };
        }
        memory.log_writes();
        Ok(Self {
            module,
            sp: memory.layout().stack.end,
            memory,
            taints: Taints::default(),
            host,
            world,
            addresses,
            constants: SecondaryMap::new(),
            activations: Vec::new(),
            jump_points: HashMap::new(),
            steps: 0,
            budget,
            nesting: 0,
            fused: fused.to_vec(),
        })
    }

    pub(super) fn initialize(&mut self, reached: &[SymbolId]) -> OrHalt<()> {
        for &id in reached {
            let variable = defined_variable(&self.module.symbols[id]);
            if let Some(constant) = variable.and_then(|variable| variable.initializer) {
                self.place_constant(self.addresses[id], constant)?;
            }
        }
        Ok(())
    }

    fn place_constant(&mut self, address: u64, id: ConstantId) -> OrHalt<()> {
        let (types, constant) = (&self.module.types, &self.module.constants[id]);
        match (&constant.kind, &types[constant.ty]) {
            (ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison, _) => {}
            (ConstantKind::Bytes(bytes), _) => self.memory.initialize(address, bytes),
            (ConstantKind::Aggregate(members), Type::Array { .. } | Type::Struct { .. }) => {
                let places = (0..).map_while(|index| types.member(constant.ty, index));
                for ((_, offset), &member) in places.zip(members) {
                    self.place_constant(address + offset, member)?;
                }
            }
            _ => {
                let mut bytes = vec![0; types.layout(constant.ty).store_size as usize];
                let bits = concatenated(&self.constant(id)?);
                Lane::wrapping(8 * bytes.len() as u32, &bits).write_bytes(&mut bytes);
                self.memory.initialize(address, &bytes);
            }
        }
        Ok(())
    }
}
