//! Numbers registers densely, so that `%r4000000000` costs no more than `%r1`.
//!
//! An activation starts with its record. Then come the transfer slots, where the values of a `call`
//! or a `ret` stand, four classes in turn. The other registers fill the gaps, and the fast engine's
//! temporaries follow.

use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::{Class, Description, Function, Operand, PerClass, Register, Resource};

/// The words at the start of each activation: the caller's `%sp`, its `%fp`, and the call site.
/// Under private frames the first two are the activation's own `%sp` and `%fp`.
pub(crate) const RECORD_WORDS: u32 = 3;
const LISTED_CLASSES: u32 = 4;
/// The most temporaries that the fast engine needs for one instruction of a packet.
const TEMPORARIES_PER_INSTRUCTION: u32 = 2;
/// And those that it needs only within one instruction.
const SCRATCH_TEMPORARIES: u32 = 5;
/// What the host can return, in words.
const HOST_RESULTS: u32 = 8;

/// A word of the register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot(pub u32);

impl Slot {
    pub const SP: Self = Self(0);
    pub const FP: Self = Self(1);

    /// Where the value of this number and class stands during a call or a return.
    pub fn transfer(class: Class, number: u32) -> Self {
        Self(RECORD_WORDS + number * LISTED_CLASSES + class as u32)
    }

    /// Pairs each of a list's values with its transfer slot.
    pub fn transfers(classes: impl Iterator<Item = Class>) -> impl Iterator<Item = Self> {
        let mut counts = PerClass::<u32>::default();
        classes.map(move |class| {
            counts[class] += 1;
            Self::transfer(class, counts[class] - 1)
        })
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub(crate) struct Numbering {
    by_register: HashMap<Register, Slot>,
    taken: HashSet<Slot>,
    next_free: u32,
    pub first_temporary: u32,
    pub slots: u32,
    /// The transfer slots of its calls, and of the host's results, lie below this.
    pub transfer_end: u32,
}

impl Numbering {
    pub fn private(function: &Function) -> Self {
        let mut numbering = Self::default();
        let slots = Slot::transfers(function.parameters.iter().map(|it| it.class()));
        function.parameters.iter().zip(slots).for_each(|(&it, slot)| numbering.pin(it, slot));
        numbering.add([function].into_iter())
    }

    pub fn shared<'a>(
        functions: impl Iterator<Item = &'a Function>,
        machine: &Description,
    ) -> Self {
        let mut numbering = Self::default();
        for class in Class::ALL {
            for number in 0..machine.argument_registers(class).finite().unwrap_or(0) {
                numbering.pin(Register::Numbered(class, number), Slot::transfer(class, number));
            }
        }
        numbering.add(functions)
    }

    fn pin(&mut self, register: Register, slot: Slot) {
        self.by_register.insert(register, slot);
        self.taken.insert(slot);
        self.first_temporary = self.first_temporary.max(slot.0 + 1);
    }

    fn add<'a>(mut self, functions: impl Iterator<Item = &'a Function>) -> Self {
        self.pin(Register::Sp, Slot::SP);
        self.pin(Register::Fp, Slot::FP);
        self.next_free = RECORD_WORDS;
        self.transfer_end = Slot::transfer(Class::Int, HOST_RESULTS).0;
        let (mut widest, mut listed_end) = (0, RECORD_WORDS);
        for packet in functions.flat_map(|function| &function.packets) {
            let mut width = packet.instructions.len();
            for instruction in &packet.instructions {
                for resource in instruction.reads().into_iter().chain(instruction.writes()) {
                    self.name(resource);
                }
                if instruction.control().is_some() {
                    width += instruction.inputs().len();
                    let lists = [instruction.inputs(), instruction.outputs()];
                    listed_end = lists.map(end_of_transfers).into_iter().fold(listed_end, u32::max);
                }
            }
            widest = widest.max(width as u32);
        }
        self.transfer_end = self.transfer_end.max(listed_end);
        self.first_temporary = self.first_temporary.max(listed_end);
        self.slots =
            self.first_temporary + SCRATCH_TEMPORARIES + widest * TEMPORARIES_PER_INSTRUCTION;
        self
    }

    fn name(&mut self, resource: Resource) {
        if let Resource::Register(register) = resource
            && !self.by_register.contains_key(&register)
        {
            while self.taken.contains(&Slot(self.next_free)) {
                self.next_free += 1;
            }
            self.pin(register, Slot(self.next_free));
        }
    }

    /// `None` for a register that the code never names.
    pub fn get(&self, register: Register) -> Option<Slot> {
        self.by_register.get(&register).copied()
    }

    /// Every named register, in order.
    pub fn registers(&self) -> Vec<(Register, Slot)> {
        let mut registers: Vec<_> =
            self.by_register.iter().map(|(&it, &slot)| (it, slot)).collect();
        registers.sort_unstable();
        registers
    }

    pub fn register(&self, slot: Slot) -> Register {
        let found = self.by_register.iter().find(|(_, it)| **it == slot);
        *found.expect("code names only the slots of registers").0
    }

    /// The temporaries that last for one instruction, then those that last for a packet.
    pub fn temporaries(&self) -> [std::ops::Range<u32>; 2] {
        let boundary = self.first_temporary + SCRATCH_TEMPORARIES;
        [self.first_temporary..boundary, boundary..self.slots]
    }
}

fn end_of_transfers(list: &[Operand]) -> u32 {
    let slots = Slot::transfers(list.iter().filter_map(Operand::class));
    slots.map(|slot| slot.0 + 1).max().unwrap_or(0)
}
