//! The host C library. It knows the guest's memory and ABI, and nothing of registers or IR.
//!
//! A loader looks each import up once, with [`HostFunction::named`] or [`Host::variable`].
//! [`Host::call`] then pulls the arguments from a [`Caller`]. A clone of the [`Host`] and a copy of
//! the memory make a checkpoint; what cannot be taken back lives in the [`World`].

mod call;
mod errno;
mod floats;
mod format;
mod headers;
mod heap;
mod library;
mod stream;
mod value;
mod variadic;
mod world;

use hashbrown::HashMap;
use tvm_isa::Abi;

use call::Return;
pub use headers::HEADERS;
pub use library::HostFunction;
pub use value::{Caller, HostTrap, Scalar, Stop, Value};
pub(crate) use variadic::VaList;
pub use world::World;

use crate::memory::{Memory, MemoryError};
use heap::Heap;
use stream::Stream;

/// The library's state, apart from what it keeps in the guest's memory.
#[derive(Clone)]
pub struct Host {
    abi: Abi,
    main_arguments: [u64; 3],
    heap: Heap,
    /// Where the pointers of [`VARIABLES`] lie, and then `errno`.
    variables: u64,
    /// By file descriptor.
    streams: Vec<Option<Stream>>,
    /// Guest memory that the library has set aside, by what it is for.
    statics: HashMap<Box<[u8]>, u64>,
    random: library::Random,
    /// How many requests the world has been sent.
    requests: u64,
}

const VARIABLES: [&str; 4] = ["stdin", "stdout", "stderr", "environ"];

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
        let pointer = abi.pointer_bytes() as usize;
        let vector = |pointers: &[u64]| -> Vec<u8> {
            pointers.iter().flat_map(|it| it.to_le_bytes().into_iter().take(pointer)).collect()
        };
        let streams =
            (0..3).map(|number| Ok(Stream::standard(number, place(&Stream::guest_bytes(number))?)));
        let streams = streams.collect::<Result<Vec<_>, MemoryError>>()?;
        let environment = place(&vector(&[0]))?;
        let variables = place(&vector(&[
            streams[0].address,
            streams[1].address,
            streams[2].address,
            environment,
            0,
        ]))?;
        let strings = arguments.iter().map(|argument| place(&[argument.as_ref(), &[0]].concat()));
        let strings = strings.chain([Ok(0)]).collect::<Result<Vec<_>, _>>()?;
        let main_arguments = [arguments.len() as u64, place(&vector(&strings))?, environment];
        let streams = streams.into_iter().map(Some).collect();
        Ok(Self {
            abi,
            main_arguments,
            heap,
            variables,
            streams,
            statics: HashMap::new(),
            random: library::Random::new(1),
            requests: 0,
        })
    }

    /// `argc`, `argv` and `envp`.
    pub fn main_arguments(&self) -> [u64; 3] {
        self.main_arguments
    }

    /// The address of a variable of the library, such as `stdout`.
    pub fn variable(&self, name: &str) -> Option<u64> {
        VARIABLES.iter().position(|known| *known == name).map(|number| self.variable_at(number))
    }

    fn variable_at(&self, number: usize) -> u64 {
        self.variables + number as u64 * u64::from(self.abi.pointer_bytes())
    }

    fn errno_address(&self) -> u64 {
        self.variable_at(VARIABLES.len())
    }

    /// The library has handed out nothing from this address up.
    pub(crate) fn heap_end(&self) -> u64 {
        self.heap.untouched_from()
    }

    /// About how many bytes a clone takes.
    pub(crate) fn size(&self) -> usize {
        self.heap.size()
    }

    pub fn call(
        &mut self,
        function: HostFunction,
        caller: &mut dyn Caller,
        memory: &mut Memory,
        world: &mut World<'_>,
    ) -> Return {
        function.run(&mut call::Call { host: self, memory, world, caller })
    }
}
