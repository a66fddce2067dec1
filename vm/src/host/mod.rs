//! The host C library. It knows the guest's memory and ABI, and nothing of registers or IR.
//!
//! A loader looks each import up once, with [`HostFunction::named`] or [`Host::variable`].
//! [`Host::call`] then pulls the arguments from a [`Caller`]. A clone of the [`Host`] and a copy of
//! the memory make a checkpoint; what cannot be taken back lives in the [`World`].

mod call;
mod errno;
mod headers;
mod library;
mod value;
mod variadic;
mod world;

use tvm_isa::Abi;

pub use call::Return;
pub use headers::HEADERS;
pub use library::HostFunction;
pub use value::{Caller, HostTrap, Scalar, Stop, Value};
pub use variadic::OverflowArea;
pub use world::{FileWrites, World};

use crate::memory::{Memory, MemoryError};

/// The library's state, apart from what it keeps in the guest's memory.
#[derive(Clone)]
pub struct Host {
    abi: Abi,
    main_arguments: [u64; 3],
}

impl Host {
    /// Sets the library up in the heap of `memory`. `arguments` starts with the program's name.
    pub fn new(
        abi: Abi,
        memory: &mut Memory,
        arguments: &[impl AsRef<[u8]>],
    ) -> Result<Self, MemoryError> {
        let start = memory.layout().heap.start;
        Ok(Self { abi, main_arguments: [arguments.len() as u64, start, start] })
    }

    /// `argc`, `argv` and `envp`.
    pub fn main_arguments(&self) -> [u64; 3] {
        self.main_arguments
    }

    /// The address of a variable of the library, such as `stdout`.
    pub fn variable(&self, _name: &str) -> Option<u64> {
        None
    }

    /// The library has handed out and written nothing from this address up.
    pub fn heap_high_water(&self) -> u64 {
        self.main_arguments[1]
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
