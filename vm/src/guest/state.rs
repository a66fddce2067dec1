//! The guest's stack of words, and the start and the end of an activation.

use tvm_isa::Diagnostic;
use tvm_isa::internal::Class;

use super::halt::Halt;
use super::jump_points::JumpPoints;
use super::site::Site;
use crate::host::{Host, HostValue, Scalar};
use crate::load::{Address, Cell, FunctionId, Image, PacketId, Slot};
use crate::memory::Memory;
use crate::outcome::TrapCause;

/// The words that all live activations may take together: the limit on call depth.
pub const MAX_ACTIVATION_WORDS: usize = 1 << 25;
/// Kept free above the first frame, for the arguments of `main` that travel on the stack.
const START_STACK_BYTES: u64 = 32;

#[derive(Clone, Copy)]
pub(crate) struct Activation {
    /// The packet that it stands at.
    pub packet: PacketId,
    /// Among the guest's words.
    pub start: usize,
}

/// All of a guest but its memory.
#[derive(Clone)]
pub(crate) struct Guest {
    pub words: Vec<u64>,
    /// Where the innermost activation starts.
    pub activation: usize,
    pub host: Host,
    pub shared: bool,
    /// The words kept beyond the innermost activation: at least the transfer slots of its calls.
    slack: usize,
    pub(super) jump_points: JumpPoints,
}

impl Guest {
    /// A guest at the first packet of its entry function, with `argc`, `argv` and `envp` in place.
    pub fn start(image: &Image, memory: &mut Memory, host: Host) -> Result<Self, Diagnostic> {
        let transfer_ends = image.numberings.iter().map(|numbering| numbering.transfer_end);
        let slack = transfer_ends.max().unwrap_or(0) as usize;
        let shared = image.is_shared();
        let activation = if shared { image.numberings[0].slots as usize } else { 0 };
        let words = vec![0; activation + slack];
        let mut guest =
            Self { words, activation, host, shared, slack, jump_points: JumpPoints::default() };
        let sp = memory.layout().stack.end - START_STACK_BYTES;
        let [count, vector, environment] = guest.host.main_arguments().map(u128::from);
        let pointer = Scalar::pointer(image.unit.abi());
        let arguments = [(Scalar::Int(32), count), (pointer, vector), (pointer, environment)];
        let arguments = arguments.map(|(ty, bits)| HostValue::new(ty, bits));
        guest.place_values(image, memory, 0, sp, &arguments).expect("the stack has room for them");
        guest.enter(image, memory, image.entry, activation, sp).map_err(|_| {
            let name = image.name(image.entry);
            Diagnostic::new(format!("the frame of `{name}` is larger than the stack"))
                .with_help("the stack is a quarter of `--memory`, up to 256 MiB")
        })?;
        guest.words[activation + Slot::SITE.index()] = Site::NONE;
        Ok(guest)
    }

    /// From now on, at least so many words follow the innermost activation.
    pub fn keep_free(&mut self, words: usize) {
        let more = words.saturating_sub(self.slack);
        self.slack += more;
        self.words.resize(self.words.len() + more, 0);
    }

    /// Where the innermost activation's registers start.
    #[inline]
    pub fn registers(&self) -> usize {
        if self.shared { 0 } else { self.activation }
    }

    #[inline]
    pub fn get(&self, slot: Slot) -> u64 {
        self.words[self.registers() + slot.index()]
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: u64) {
        let at = self.registers() + slot.index();
        self.words[at] = value;
    }

    /// Where the registers of a function that `caller` calls would start.
    pub fn callee_registers(&self, image: &Image, caller: FunctionId) -> usize {
        if self.shared { 0 } else { self.activation_end(image, caller) }
    }

    fn activation_end(&self, image: &Image, function: FunctionId) -> usize {
        self.activation + image.functions[function].activation_words as usize
    }

    /// Starts an activation after the innermost.
    pub fn call(
        &mut self,
        image: &Image,
        memory: &Memory,
        site: Site,
        callee: FunctionId,
    ) -> Result<(), TrapCause> {
        let activation = self.activation_end(image, image.packets[site.packet].function);
        let record = [self.get(Slot::SP), self.get(Slot::FP)];
        self.enter(image, memory, callee, activation, record[0])?;
        if self.shared {
            self.words[activation..][..2].copy_from_slice(&record);
        }
        self.words[activation + Slot::SITE.index()] = site.word();
        Ok(())
    }

    /// Gives the innermost activation to `callee`.
    pub fn tail_call(
        &mut self,
        image: &Image,
        memory: &Memory,
        caller: FunctionId,
        callee: FunctionId,
    ) -> Result<(), TrapCause> {
        self.enter(image, memory, callee, self.activation, self.frame_end(image, caller))
    }

    /// The `%sp` with which `function`, the innermost, was called.
    pub fn frame_end(&self, image: &Image, function: FunctionId) -> u64 {
        self.get(Slot::FP).wrapping_add(image.functions[function].source.frame_bytes.into())
    }

    fn enter(
        &mut self,
        image: &Image,
        memory: &Memory,
        callee: FunctionId,
        activation: usize,
        sp: u64,
    ) -> Result<(), TrapCause> {
        let function = &image.functions[callee];
        let end = activation + function.activation_words as usize;
        let layout = memory.layout();
        let fp = sp.wrapping_sub(function.source.frame_bytes.into());
        if !layout.writable().contains(&fp) || end > MAX_ACTIVATION_WORDS {
            return Err(TrapCause::StackOverflow);
        }
        if self.words.len() < end + self.slack {
            self.words.resize((2 * end).min(MAX_ACTIVATION_WORDS) + self.slack, 0);
        }
        self.words[end - function.cells as usize..end].fill(0);
        self.activation = activation;
        self.set(Slot::SP, fp);
        self.set(Slot::FP, fp);
        Ok(())
    }

    /// Ends the innermost activation. Gives `None` if it was the first.
    pub fn leave(&mut self, image: &Image) -> Option<Site> {
        let site = self.site_of(self.activation)?;
        if self.shared {
            self.words.copy_within(self.activation..self.activation + 2, 0);
        }
        self.activation -= image.function_at(site.packet).activation_words as usize;
        Some(site)
    }

    /// The first activation has returned. Its first int is the status, if it `has_status`.
    pub fn exit(&self, has_status: bool) -> Halt {
        Halt::Exit(if has_status { self.get(Slot::transfer(Class::Int, 0)) as i32 } else { 0 })
    }

    /// The record of the activation that starts there.
    fn site_of(&self, start: usize) -> Option<Site> {
        Site::from_word(self.words[start + Slot::SITE.index()])
    }

    fn caller_of(&self, image: &Image, start: usize) -> Option<Activation> {
        let packet = self.site_of(start)?.packet;
        let caller_words = image.function_at(packet).activation_words as usize;
        Some(Activation { packet, start: start - caller_words })
    }

    /// Each activation's packet and start, from the innermost, which is at `packet`.
    pub fn stack<'a>(
        &'a self,
        image: &'a Image,
        packet: PacketId,
    ) -> impl Iterator<Item = Activation> + 'a {
        let innermost = Activation { packet, start: self.activation };
        std::iter::successors(Some(innermost), |callee| self.caller_of(image, callee.start))
    }

    pub fn address(&self, image: &Image, address: Address) -> u64 {
        let part = |slot: Option<Slot>| slot.map_or(0, |slot| self.get(slot));
        let sum = part(address.base).wrapping_add(part(address.index) << address.shift);
        sum.wrapping_add_signed(address.offset.into()) & image.word_mask()
    }

    /// The position of a cell in [`Self::words`].
    pub fn cell(
        &self,
        image: &Image,
        function: FunctionId,
        cell: Cell,
    ) -> Result<usize, TrapCause> {
        let function = &image.functions[function];
        let bank = &function.source.banks[cell.bank];
        let index = cell.index.map_or(0, |slot| self.get(slot) as i32);
        let number = i64::from(index) + i64::from(cell.offset);
        if !(0..bank.cells.into()).contains(&number) {
            return Err(TrapCause::outside_bank(bank, number));
        }
        Ok(self.activation + function.banks[cell.bank] as usize + number as usize)
    }
}
