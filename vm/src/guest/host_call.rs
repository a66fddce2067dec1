//! Carries arguments from a guest's registers and stack to the host, and results back.

use tvm_isa::internal::{Class, Description, Passed, PerClass, Placement};

use super::halt::{Halt, memory_trap};
use super::jumps::Jumped;
use super::site::Site;
use super::state::Guest;
use crate::host::{Caller, HostStop, HostTrap, HostValue, Scalar, VaList, World};
use crate::load::{Image, PacketId, Service, Slot};
use crate::memory::{Fault, Memory};
use crate::outcome::TrapCause;

/// A call whose listed arguments stand in their transfer slots.
#[derive(Clone, Copy)]
pub(crate) struct ServiceCall {
    pub service: Service,
    pub site: Site,
    /// The guest's clock.
    pub cycles: u64,
}

/// A service has returned. Its results stand where the arguments stood.
pub(crate) struct Served {
    /// The call that has ended, which after `longjmp` is that of `setjmp`.
    pub site: Site,
    /// How many results of each class are in registers.
    pub results: PerClass<u32>,
    /// How many activations `longjmp` has ended.
    pub unwound: usize,
}

/// Where the values of a call stand.
pub(crate) struct Passing {
    /// What its transfer slots count from, among the guest's words.
    pub base: usize,
    pub sp: u64,
}

impl Guest {
    /// Under private frames a tail call has its transfer slots in its own activation.
    pub fn passing(&self, image: &Image, call: PacketId) -> Passing {
        let caller = image.packets[call].function;
        match image.is_tail_call(call) {
            true => Passing { base: self.registers(), sp: self.frame_end(image, caller) },
            false => Passing { base: self.callee_registers(image, caller), sp: self.get(Slot::SP) },
        }
    }

    pub fn serve(
        &mut self,
        image: &Image,
        memory: &mut Memory,
        world: &mut World,
        call: ServiceCall,
    ) -> Result<Served, Halt> {
        let ServiceCall { service, mut site, cycles } = call;
        let Passing { base, sp } = self.passing(image, site.packet);
        let transfer = image.packets[site.packet].transfer.as_ref();
        let listed = transfer.expect("a call is a transfer").listed_counts();
        let mut arguments = Arguments {
            image,
            registers: &self.words[base..],
            listed,
            taken: PerClass::default(),
            placement: image.placement.clone(),
            sp,
            count: 0,
            variadic: None,
            cycles,
        };

        let pointer = Scalar::pointer(image.unit.abi());
        let mut unwound = 0;
        let result = match service {
            Service::Missing(symbol) => {
                return Err(
                    TrapCause::MissingImport(image.unit.symbols[symbol].name.clone()).into()
                );
            }
            Service::Host(function) => {
                let result = self.host.call(function, &mut arguments, memory, world);
                result.map_err(|stop| halt_of(function.name(), stop))?
            }
            Service::SetJump => {
                let buffer = arguments.argument(pointer, memory);
                let saved =
                    buffer.and_then(|buffer| self.set_jump(image, memory, site, buffer as u64));
                saved.map_err(|trap| halt_of("setjmp", trap.into()))?;
                Some(HostValue::new(Scalar::Int(32), 0))
            }
            Service::LongJump => {
                let taken = [pointer, Scalar::Int(32)].map(|ty| arguments.argument(ty, memory));
                let [buffer, value] =
                    taken.map(|argument| argument.map_err(|trap| halt_of("longjmp", trap.into())));
                let (buffer, value) = (buffer? as u64, Scalar::Int(32).truncate(value?));
                let jumped = self.long_jump(image, memory, site, buffer);
                Jumped { site, unwound } =
                    jumped.map_err(|trap| halt_of("longjmp", trap.into()))?;
                Some(HostValue::new(Scalar::Int(32), value.max(1)))
            }
        };
        let Passing { base, sp } = self.passing(image, site.packet);
        let results = self.place_values(image, memory, base, sp, result.as_slice());
        let results = results.map_err(|fault| memory_trap(memory, fault, sp))?;
        Ok(Served { site, results, unwound })
    }

    /// Puts `values` in the transfer slots at `base`, and those that do not fit at `sp`.
    pub(super) fn place_values(
        &mut self,
        image: &Image,
        memory: &mut Memory,
        base: usize,
        sp: u64,
        values: &[HostValue],
    ) -> Result<PerClass<u32>, Fault> {
        let mut placement = image.placement.clone();
        let mut listed = PerClass::<u32>::default();
        for value in values {
            let Pieces { class, count, bits } = pieces(image.machine, value.ty);
            for piece in (0..count).map(|number| (value.bits >> (number * bits)) as u64) {
                let piece = piece & (u64::MAX >> (64 - bits));
                match placement.next(class) {
                    Passed::Listed(number) => {
                        self.words[base + Slot::transfer(class, number).index()] = piece;
                        listed[class] += 1;
                    }
                    Passed::Stack(offset) => {
                        memory.store(sp.wrapping_add(offset.into()), bits / 8, piece)?
                    }
                }
            }
        }
        Ok(listed)
    }
}

fn halt_of(function: &str, stop: HostStop) -> Halt {
    match stop {
        HostStop::Exit(status) => Halt::Exit(status),
        HostStop::Abort => Halt::Abort,
        HostStop::OutputFailed(kind) => Halt::OutputFailed(kind),
        HostStop::Trap(HostTrap::DivisionByZero) => Halt::Trap(TrapCause::DivisionByZero),
        HostStop::Trap(trap) => Halt::Trap(TrapCause::Library {
            function: function.to_owned(),
            message: trap.to_string(),
        }),
    }
}

/// The registers that carry one value.
struct Pieces {
    class: Class,
    count: u32,
    bits: u32,
}

fn pieces(machine: &Description, ty: Scalar) -> Pieces {
    let word = machine.word.bits();
    match ty {
        Scalar::F32 if machine.has(Class::F32) => Pieces { class: Class::F32, count: 1, bits: 32 },
        Scalar::F64 if machine.has(Class::F64) => Pieces { class: Class::F64, count: 1, bits: 64 },
        _ => Pieces { class: Class::Int, count: ty.bits().div_ceil(word), bits: word },
    }
}

/// Takes the listed values of each class first, and then those on the stack.
struct Arguments<'a> {
    image: &'a Image<'a>,
    registers: &'a [u64],
    listed: PerClass<u32>,
    taken: PerClass<u32>,
    placement: Placement,
    sp: u64,
    /// How many arguments have been read.
    count: u64,
    variadic: Option<VaList>,
    cycles: u64,
}

impl Caller for Arguments<'_> {
    fn argument(&mut self, ty: Scalar, memory: &Memory) -> Result<u128, HostTrap> {
        let Pieces { class, count, bits } = pieces(self.image.machine, ty);
        if let Some(area) = &mut self.variadic
            && self.taken[class] >= self.listed[class]
        {
            return Ok(area.read(ty, memory)?);
        }
        self.count += 1;
        let mut value = 0;
        for number in 0..count {
            let piece = match self.placement.next(class) {
                _ if self.taken[class] < self.listed[class] => {
                    self.registers[Slot::transfer(class, self.taken[class]).index()]
                }
                Passed::Stack(offset) => {
                    memory.load(self.sp.wrapping_add(offset.into()), bits / 8)?
                }
                Passed::Listed(_) => return Err(HostTrap::MissingArgument),
            };
            self.taken[class] += 1;
            value |= u128::from(piece & (u64::MAX >> (64 - bits))) << (number * bits);
        }
        Ok(value)
    }

    fn begin_variadic(&mut self, memory: &Memory) {
        let start = self.sp.wrapping_add(self.placement.variadic_offset().into());
        self.variadic = Some(VaList::on_stack(self.image.unit.abi(), start, self.count, memory));
    }

    fn cycles(&self) -> u64 {
        self.cycles
    }
}
