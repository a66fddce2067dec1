//! The library's state, apart from what it keeps in the guest's memory.

use hashbrown::HashMap;
use tvm_isa::Abi;

use super::descriptors::{Descriptor, Descriptors};
use super::heap::Heap;
use super::random::Random;
use crate::memory::{AccessKind, Fault, Memory, MemoryError};

/// Signals count from 1, and lie below this.
pub(super) const SIGNAL_LIMIT: usize = 65;
const VARIABLES: [&str; 4] = ["stdin", "stdout", "stderr", "environ"];

#[derive(Clone)]
pub struct Host {
    pub(super) heap: Heap,
    pub(super) process: Process,
    main_arguments: [u64; 3],
}

/// All of the state but the heap.
#[derive(Clone)]
pub(super) struct Process {
    pub abi: Abi,
    /// Where the pointers of [`VARIABLES`] lie, and then `errno`.
    variables: u64,
    pub descriptors: Descriptors,
    /// The working folder, from the top of the guest's own.
    pub working_folder: String,
    /// Guest memory that the library has set aside, by what it is for.
    pub statics: HashMap<Box<[u8]>, u64>,
    pub random: Random,
    /// By signal. One that is absent has its default action.
    pub signal_actions: HashMap<i32, SignalAction>,
    /// How far the guest's clock is ahead of its cycles.
    pub slept_nanoseconds: u64,
    pub temporary_names: u32,
    /// How many requests the world has been sent.
    pub requests: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SignalAction {
    /// A function's address, `SIG_DFL` or `SIG_IGN`.
    pub handler: u64,
    /// Whether the default action returns once the handler is called.
    pub is_once: bool,
}

/// An array of pointers, as the guest's memory holds it.
pub(super) fn pointer_array(abi: Abi, pointers: &[u64]) -> Vec<u8> {
    let size = abi.pointer_bytes() as usize;
    pointers.iter().flat_map(|pointer| pointer.to_le_bytes().into_iter().take(size)).collect()
}

impl Host {
    /// Sets the library up in the heap of `memory`. `arguments` starts with the program's name.
    pub fn new(
        abi: Abi,
        memory: &mut Memory,
        arguments: &[impl AsRef<[u8]>],
    ) -> Result<Self, MemoryError> {
        let mut heap = Heap::new(memory.layout().heap.clone());
        let mut place = |bytes: &[u8]| {
            let address = heap.allocate(bytes.len() as u64, 1).ok_or(MemoryError::Arguments)?;
            memory.initialize(address, bytes);
            Ok(address)
        };
        let stdin = place(&Descriptor::INPUT.file_bytes())?;
        let stdout = place(&Descriptor::OUTPUT.file_bytes())?;
        let stderr = place(&Descriptor::ERROR.file_bytes())?;
        let environment = place(&pointer_array(abi, &[0]))?;
        let variables = place(&pointer_array(abi, &[stdin, stdout, stderr, environment, 0]))?;
        let strings = arguments.iter().map(|argument| place(&[argument.as_ref(), &[0]].concat()));
        let strings = strings.chain([Ok(0)]).collect::<Result<Vec<_>, _>>()?;
        let vector = place(&pointer_array(abi, &strings))?;
        let process = Process {
            abi,
            variables,
            descriptors: Descriptors::new([stdin, stdout, stderr]),
            working_folder: String::new(),
            statics: HashMap::new(),
            random: Random::new(1),
            signal_actions: HashMap::new(),
            slept_nanoseconds: 0,
            temporary_names: 0,
            requests: 0,
        };
        Ok(Self { heap, process, main_arguments: [arguments.len() as u64, vector, environment] })
    }

    /// `argc`, `argv` and `envp`.
    pub fn main_arguments(&self) -> [u64; 3] {
        self.main_arguments
    }

    /// The address of a variable of the library, such as `stdout`.
    pub fn variable(&self, name: &str) -> Option<u64> {
        let number = VARIABLES.iter().position(|known| *known == name)?;
        Some(self.process.variable_at(number))
    }

    pub(crate) fn has_variable(name: &str) -> bool {
        VARIABLES.contains(&name)
    }

    /// From now on, only the heap that is handed out may be touched.
    pub(crate) fn guard_heap(&mut self) {
        self.heap.guard();
    }

    /// Checks a load or a store of the guest against a guarded heap.
    ///
    /// An aligned load need only start in a block, since that is how strings are read by the word.
    #[inline]
    pub(crate) fn check_heap(
        &self,
        access: AccessKind,
        address: u64,
        bytes: u32,
    ) -> Result<(), Fault> {
        let may_overhang = access == AccessKind::Read && address.is_multiple_of(bytes.into());
        self.heap.check(access, address, if may_overhang { 1 } else { bytes.into() })
    }

    /// The library has handed out nothing from this address up.
    pub(crate) fn heap_end(&self) -> u64 {
        self.heap.untouched_from()
    }

    /// About how many bytes a clone takes.
    pub(crate) fn size(&self) -> usize {
        self.heap.size()
    }
}

impl Process {
    fn variable_at(&self, number: usize) -> u64 {
        self.variables + number as u64 * u64::from(self.abi.pointer_bytes())
    }

    pub fn errno_address(&self) -> u64 {
        self.variable_at(VARIABLES.len())
    }
}
