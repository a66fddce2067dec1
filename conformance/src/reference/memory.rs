//! Where things lie, and values in memory.

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;
use tvm_compiler::internal::{
    ConstantId, ConstantKind, Definition, Linkage, Module, SymbolId, Type, TypeId,
};
use tvm_isa::Diagnostic;
use tvm_vm::Options;
use tvm_vm::internal::{CODE_START, Fault, Host, HostFunction, Memory, Needs, World};

use super::value::{Lane, Taint, Value, concatenated, taint_of};
use super::{Ending, Interpreter, Step, Stop};

pub(super) const CODE_STRIDE: u64 = 16;
const PAGE_BYTES: u64 = 4096;

/// Only the pages that hold a tainted byte are kept.
#[derive(Default)]
pub(super) struct Taints(HashMap<u64, Box<[Taint]>>);

impl Taints {
    fn get(&self, address: u64) -> Taint {
        self.0
            .get(&(address / PAGE_BYTES))
            .map_or(Taint::None, |page| page[(address % PAGE_BYTES) as usize])
    }

    pub fn fill(&mut self, mut address: u64, length: u64, taint: Taint) {
        let end = address + length;
        while address < end {
            let (number, start) = (address / PAGE_BYTES, address % PAGE_BYTES);
            let stop = PAGE_BYTES.min(start + end - address);
            if taint != Taint::None {
                self.0
                    .entry(number)
                    .or_insert_with(|| vec![Taint::None; PAGE_BYTES as usize].into());
            }
            self.0
                .get_mut(&number)
                .into_iter()
                .for_each(|page| page[start as usize..stop as usize].fill(taint));
            address += stop - start;
        }
    }

    pub fn copy(&mut self, to: u64, from: u64, length: u64) {
        let tainted: Vec<_> = (0..length)
            .map(|at| (at, self.get(from + at)))
            .filter(|it| it.1 != Taint::None)
            .collect();
        self.fill(to, length, Taint::None);
        tainted.into_iter().for_each(|(at, taint)| self.fill(to + at, 1, taint));
    }

    /// Bit fields and padding leave a value partly unset, so one counts as unset only if all of it is.
    fn of(&self, address: u64, length: u64) -> Taint {
        let bytes = || (address..address + length).map(|at| self.get(at));
        bytes().find(|&it| it == Taint::Poison).or_else(|| bytes().min()).unwrap_or(Taint::None)
    }
}

pub(super) fn undefined(fault: Fault) -> Stop {
    fault.to_string().into()
}

impl<'m, 'w> Interpreter<'m, 'w> {
    pub(super) fn load(
        module: &'m Module,
        reached: &[SymbolId],
        world: World<'w>,
        options: &Options,
    ) -> Result<Self, Diagnostic> {
        let (mut addresses, mut needs) = (
            SecondaryMap::new(),
            Needs { code_addresses: CODE_STRIDE * module.symbols.len() as u64, ..Needs::default() },
        );
        let defined = |id: SymbolId| {
            if let Definition::Variable(it) = module.symbols[id].definition {
                it.initializer.map(|_| it)
            } else {
                None
            }
        };
        for (id, variable) in reached.iter().filter_map(|&id| Some((id, defined(id)?))) {
            let end =
                if variable.read_only { &mut needs.constant_bytes } else { &mut needs.data_bytes };
            addresses[id] = end.next_multiple_of(variable.alignment.into());
            *end = (addresses[id] + module.types.layout(variable.ty).size.clamp(1, 1 << 40))
                .min(1 << 40);
            needs.alignment = needs.alignment.max(variable.alignment.into());
        }
        let mut memory = Memory::new(options.memory_bytes, needs)
            .map_err(|error| Diagnostic::new(error.to_string()))?;
        let host = Host::new(module.abi, &mut memory, &options.arguments)
            .map_err(|error| Diagnostic::new(error.to_string()))?;
        for &id in reached {
            let (symbol, layout) = (&module.symbols[id], memory.layout());
            let is_missing = symbol.linkage == Linkage::WeakImport
                && symbol.is_import()
                && HostFunction::named(&symbol.name).is_none();
            addresses[id] +=
                match (defined(id), host.variable(&symbol.name).filter(|_| symbol.is_import())) {
                    (Some(variable), _) => {
                        if variable.read_only {
                            layout.constants.start
                        } else {
                            layout.data.start
                        }
                    }
                    (None, Some(address)) => address,
                    (None, None) => {
                        if is_missing {
                            0
                        } else {
                            CODE_START + CODE_STRIDE * u64::from(id.as_u32())
                        }
                    }
                };
        }
        memory.log_writes();
        let (sp, taints, constants) =
            (memory.layout().stack.end, Taints::default(), SecondaryMap::new());
        Ok(Self {
            module,
            memory,
            taints,
            host,
            world,
            addresses,
            constants,
            frames: Vec::new(),
            sp,
            jump_points: HashMap::new(),
            steps: 0,
        })
    }

    pub(super) fn initialize(&mut self, reached: &[SymbolId]) -> Step<()> {
        for &id in reached {
            if let Definition::Variable(variable) = self.module.symbols[id].definition {
                variable
                    .initializer
                    .into_iter()
                    .try_for_each(|constant| self.place_constant(self.addresses[id], constant))?;
            }
        }
        Ok(())
    }

    fn place_constant(&mut self, address: u64, id: ConstantId) -> Step<()> {
        let (types, constant) = (&self.module.types, &self.module.constants[id]);
        match (&constant.kind, &types[constant.ty]) {
            (ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison, _) => {}
            (ConstantKind::Bytes(bytes), _) => self.memory.initialize(address, bytes),
            (ConstantKind::Aggregate(members), Type::Array { .. } | Type::Struct { .. }) => {
                let mut offsets =
                    (0..).map_while(|index| types.member(constant.ty, index)).zip(members);
                offsets.try_for_each(|((_, offset), &member)| {
                    self.place_constant(address + offset, member)
                })?;
            }
            _ => {
                let mut bytes = vec![0; types.layout(constant.ty).store_size as usize];
                Lane::wrapping(8 * bytes.len() as u32, &concatenated(&self.constant(id)?))
                    .write_bytes(&mut bytes);
                self.memory.initialize(address, &bytes);
            }
        }
        Ok(())
    }

    pub(super) fn allocate(&mut self, bytes: u64, alignment: u32) -> Step<u64> {
        let start = self.sp.checked_sub(bytes.max(1)).map(|it| it & !(u64::from(alignment) - 1));
        self.sp = start
            .filter(|&it| it >= self.memory.layout().stack.start)
            .ok_or(Stop::Ended(Ending::Trap))?;
        self.taints.fill(self.sp, bytes, Taint::Uninitialized);
        Ok(self.sp)
    }

    fn check_live(&self, address: u64) -> Step<()> {
        if (self.memory.layout().stack.start..self.sp).contains(&address) {
            Err("an access to a frame that has ended".into())
        } else {
            Ok(())
        }
    }

    /// Each scalar's width and offset, in bits.
    fn layout(&self, ty: TypeId) -> smallvec::SmallVec<[(u32, u64); 1]> {
        let mut scalars = smallvec::SmallVec::new();
        self.module.types.for_each_scalar(ty, 0, &mut |ty, at| {
            scalars.push((self.module.types.bits(ty).unwrap_or(0), at))
        });
        scalars
    }

    pub(super) fn filled(&self, ty: TypeId, taint: Taint) -> Value {
        self.layout(ty).into_iter().map(|(width, _)| Lane::new(width, 0).tainted(taint)).collect()
    }

    pub(super) fn read(&self, address: u64, ty: TypeId) -> Step<Value> {
        self.check_live(address)?;
        let lane = |(width, at): (u32, u64)| {
            let (start, skipped) = (address.wrapping_add(at / 8), at as u32 % 8);
            let bytes = self
                .memory
                .bytes(start, (skipped + width).div_ceil(8).into())
                .map_err(undefined)?;
            let lane = Lane::from_bytes(skipped + width, bytes);
            let lane = if skipped == 0 {
                lane
            } else {
                Lane::wrapping(width, &(lane.number(false) >> skipped))
            };
            Ok(lane.tainted(self.taints.of(start, bytes.len() as u64)))
        };
        self.layout(ty).into_iter().map(lane).collect()
    }

    pub(super) fn write(&mut self, address: u64, ty: TypeId, value: &[Lane]) -> Step<()> {
        self.check_live(address)?;
        let (layout, mut next) = (self.layout(ty), 0);
        // Lanes that share a byte are written together.
        for group in layout.chunk_by(|_, after| after.1 % 8 != 0) {
            let (lanes, width) =
                (&value[next..next + group.len()], group.iter().map(|it| it.0).sum::<u32>());
            next += group.len();
            let (start, length) = (address.wrapping_add(group[0].1 / 8), width.div_ceil(8).into());
            let bytes = self.memory.bytes_mut(start, length).map_err(undefined)?;
            match lanes {
                [only] => only.write_bytes(bytes),
                _ => Lane::wrapping(width, &concatenated(lanes)).write_bytes(bytes),
            }
            self.taints.fill(start, length, taint_of(lanes));
        }
        self.memory.take_writes().for_each(drop);
        Ok(())
    }

    pub(super) fn copy(&mut self, to: u64, from: u64, length: u64) -> Step<()> {
        self.memory.copy(to, from, length).map_err(undefined)?;
        self.memory.take_writes().for_each(drop);
        self.taints.copy(to, from, length);
        Ok(())
    }

    /// What the library has written is defined.
    pub(super) fn note_writes(&mut self) {
        self.memory
            .take_writes()
            .for_each(|range| self.taints.fill(range.start, range.end - range.start, Taint::None));
    }
}
