//! Carries arguments from a guest's registers and stack to the host, and results back.

use tvm_isa::internal::{Class, Description, Passed, PerClass, Placement};

use super::{Guest, Halt, Site};
use crate::host::{Caller, HostTrap, Scalar, Stop, VaList, Value, World};
use crate::load::{Image, Service, Slot};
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

impl Guest {
    /// Under private frames a tail call has its transfer slots in its own activation.
    fn transfer_base(&self, image: &Image, site: Site) -> (usize, u64) {
        let packet = &image.packets[site.packet];
        match image.is_tail_call(site.packet) {
            true => (self.registers(), self.frame_end(image, packet.function)),
            false => (self.callee_registers(image, packet.function), self.get(Slot::SP)),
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
        let (base, sp) = self.transfer_base(image, site);
        let mut listed = PerClass::<u32>::default();
        let transfer = image.packets[site.packet].transfer.as_ref();
        transfer.iter().flat_map(|it| it.listed()).for_each(|value| listed[value.class] += 1);
        let mut arguments = Arguments {
            image,
            registers: &self.words[base..],
            listed,
            taken: PerClass::default(),
            placement: Placement::new(image.machine),
            sp,
            count: 0,
            variadic: None,
            cycles,
        };

        let pointer = Scalar::Int(8 * image.unit.abi().pointer_bytes());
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
                Some(Value::new(Scalar::Int(32), 0))
            }
            Service::LongJump => {
                let taken = [pointer, Scalar::Int(32)].map(|ty| arguments.argument(ty, memory));
                let [buffer, value] =
                    taken.map(|it| it.map_err(|trap| halt_of("longjmp", trap.into())));
                let (buffer, value) = (buffer? as u64, Scalar::Int(32).truncate(value?));
                let jumped = self.long_jump(image, memory, site, buffer);
                (site, unwound) = jumped.map_err(|trap| halt_of("longjmp", trap.into()))?;
                Some(Value::new(Scalar::Int(32), value.max(1)))
            }
        };
        let (base, sp) = self.transfer_base(image, site);
        let results = self.place_values(image, memory, base, sp, result.as_slice());
        let results = results.map_err(|fault| super::memory_trap(memory, fault, sp))?;
        Ok(Served { site, results, unwound })
    }

    /// Puts `values` in the transfer slots at `base`, and those that do not fit at `sp`.
    pub(super) fn place_values(
        &mut self,
        image: &Image,
        memory: &mut Memory,
        base: usize,
        sp: u64,
        values: &[Value],
    ) -> Result<PerClass<u32>, Fault> {
        let mut placement = Placement::new(image.machine);
        let mut listed = PerClass::<u32>::default();
        for value in values {
            let (class, count, bits) = pieces(image.machine, value.ty);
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

fn halt_of(function: &str, stop: Stop) -> Halt {
    match stop {
        Stop::Exit(status) => Halt::Exit(status),
        Stop::Abort => Halt::Abort,
        Stop::OutputFailed(kind) => Halt::OutputFailed(kind),
        Stop::Trap(trap) => Halt::Trap(TrapCause::Library {
            function: function.to_owned(),
            message: trap.to_string(),
        }),
    }
}

/// The class, the number and the width of the registers that carry a `ty`.
fn pieces(machine: &Description, ty: Scalar) -> (Class, u32, u32) {
    match ty {
        Scalar::F32 => (Class::F32, 1, 32),
        Scalar::F64 if machine.has(Class::F64) => (Class::F64, 1, 64),
        _ => (Class::Int, ty.bits().div_ceil(machine.word.bits()), machine.word.bits()),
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
        let (class, count, bits) = pieces(self.image.machine, ty);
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
