//! Holds compiled code, and calls it: the `unsafe` code of this engine.
//!
//! Only `translate` can make code to run, and its heading says what that code touches. [`Runner::run`]
//! checks that all of that is there. A page is written, and only then made executable.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr::with_exposed_provenance_mut;

use cranelift_codegen::ir::Function;
use cranelift_codegen::isa::{CallConv, OwnedTargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_entity::EntityRef;
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};
use tvm_isa::internal::TransferKind;

use super::context::{AT_RETURN, Column, Field, Request, STOPPED, cell, first_counter};
use super::instruments::Instruments;
use super::plan::CopyId;
use super::translate::{Setting, Translation, answer_in_place, entrance};
use crate::fast::Parts;
use crate::guest::{Guest, MAX_ACTIVATION_WORDS};
use crate::load::Slot;
use crate::lower::Version;

/// What compiled calls may take of the host's stack. Deeper ones go through the driver, which
/// starts again from its own frame.
const STACK_BYTES: usize = 256 << 10;
const LARGEST_FRAME_BYTES: usize = STACK_BYTES / 8;
/// The return address, the frame pointer and the saved registers, on any host.
const LINKAGE_BYTES: usize = 256;

/// One function of host code. Dropping it frees its pages.
pub(super) struct Code {
    module: ManuallyDrop<JITModule>,
    address: usize,
    frame_bytes: usize,
}

impl Drop for Code {
    fn drop(&mut self) {
        // SAFETY: code runs only within `Runner::run`, which borrows every `Code` that it can reach.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}

/// The code that joins the rest to the host's.
pub(super) struct Glue {
    entrance: Code,
    answer_in_place: Option<Code>,
}

pub(super) struct Compiler {
    isa: OwnedTargetIsa,
    context: cranelift_codegen::Context,
}

extern "C" fn fused_f32(a: f32, b: f32, c: f32) -> f32 {
    a.mul_add(b, c)
}

extern "C" fn fused_f64(a: f64, b: f64, c: f64) -> f64 {
    a.mul_add(b, c)
}

impl Compiler {
    /// `None` on a host that it cannot serve.
    pub fn new() -> Option<Self> {
        if !cfg!(all(target_endian = "little", target_pointer_width = "64")) {
            return None;
        }
        let mut flags = settings::builder();
        for (name, value) in [
            // The guest's code is optimized already.
            ("opt_level", "none"),
            ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
            // For tail calls.
            ("preserve_frame_pointers", "true"),
            ("unwind_info", "false"),
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
        ] {
            flags.set(name, value).expect("Cranelift has this setting");
        }
        let isa = cranelift_native::builder().ok()?.finish(settings::Flags::new(flags)).ok()?;
        Some(Self { isa, context: cranelift_codegen::Context::new() })
    }

    pub fn host_convention(&self) -> CallConv {
        self.isa.default_call_conv()
    }

    pub fn glue(&mut self, has_caches: bool) -> Option<Glue> {
        let host = self.host_convention();
        let answer_in_place =
            if has_caches { Some(self.define(answer_in_place(host))?) } else { None };
        Some(Glue { entrance: self.define(entrance(host))?, answer_in_place })
    }

    pub fn compile(&mut self, translation: Translation) -> Option<Code> {
        self.define(translation.into_function())
            .filter(|code| code.frame_bytes <= LARGEST_FRAME_BYTES)
    }

    /// `None` if the function is beyond Cranelift, or the host refuses executable memory.
    fn define(&mut self, function: Function) -> Option<Code> {
        let mut builder = JITBuilder::with_isa(self.isa.clone(), default_libcall_names());
        // For a host that has no such instruction.
        builder.symbols([("fmaf", fused_f32 as *const u8), ("fma", fused_f64 as *const u8)]);
        let mut code =
            Code { module: ManuallyDrop::new(JITModule::new(builder)), address: 0, frame_bytes: 0 };
        let id = code.module.declare_anonymous_function(&function.signature).ok()?;
        self.context.clear();
        self.context.func = function;
        let defined = code.module.define_function(id, &mut self.context);
        let is_flawed = matches!(
            defined,
            Err(cranelift_module::ModuleError::Compilation(
                cranelift_codegen::CodegenError::Verifier(_)
            ))
        );
        debug_assert!(!is_flawed, "{defined:?} in {}", self.context.func);
        defined.ok()?;
        let frame = self.context.compiled_code()?.buffer.frame_layout()?;
        code.frame_bytes = frame.frame_to_fp_offset as usize + LINKAGE_BYTES;
        code.module.finalize_definitions().ok()?;
        code.address = code.module.get_finalized_function(id).expose_provenance();
        Some(code)
    }
}

/// # Safety
/// `context` must be that of a run that is under way, on this thread.
unsafe extern "C" fn answer(context: *mut u64, request: u64, operand: u64, fuel: i64) {
    // SAFETY: `Runner::run` has put their address there, and leaves both alone until the code returns.
    unsafe {
        let address = *context.add(Field::Instruments as usize) as usize;
        let instruments = &mut *with_exposed_provenance_mut::<Instruments>(address);
        let least_fuel = instruments.answer(Request::from_word(request), operand, fuel);
        *context.add(Field::LeastFuel as usize) = least_fuel as u64;
    }
}

/// How a run of compiled code has ended.
pub(super) struct Ended {
    /// The region and its stop, or `None` at a return.
    pub stop: Option<(CopyId, usize)>,
    pub fuel: i64,
    pub leg: u32,
    pub value: u64,
}

/// Where a run of compiled code starts.
pub(super) struct Start {
    pub copy: CopyId,
    /// Its place among the region's entries.
    pub entry: usize,
    pub leg: u32,
    pub fuel: i64,
}

pub(super) struct Runner<'a> {
    setting: &'a Setting<'a>,
    glue: Glue,
    /// By the number of the function's copy.
    codes: Vec<Option<Code>>,
    context: Vec<u64>,
    reach: usize,
    /// Compiled calls that fill so many words cannot pass [`STACK_BYTES`].
    deepest_words: usize,
}

impl<'a> Runner<'a> {
    pub fn new(setting: &'a Setting<'a>, glue: Glue) -> Self {
        let (image, edges) = (setting.image, setting.edges);
        let mut context = vec![0; first_counter(image.functions.len())];
        let penalty = image.taken_penalty(TransferKind::Computed);
        for &version in Version::all(image) {
            for (id, function) in &image.functions {
                for (column, value) in [
                    (Column::FrameBytes, function.source.frame_bytes.into()),
                    (Column::FrameStarts, setting.frame_starts(id)),
                    (Column::Cycles, u64::from(penalty) + edges.entry_cycles[id]),
                ] {
                    context[cell(image.functions.len(), version, id, column)] = value;
                }
            }
        }
        context[Field::Answer as usize] = (answer as *const u8).expose_provenance() as u64;
        context[Field::AnswerInPlace as usize] =
            glue.answer_in_place.as_ref().map_or(0, |code| code.address as u64);
        let (reach, deepest_words) = (image.reach() as usize, MAX_ACTIVATION_WORDS);
        let codes = std::iter::repeat_with(|| None).take(2 * image.functions.len()).collect();
        Self { setting, glue, codes, context, reach, deepest_words }
    }

    /// Replaces the code of `copy`, and frees the old. `None` only frees.
    pub fn install(&mut self, copy: CopyId, code: Option<(Code, Shape)>) {
        let (image, function) = (self.setting.image, copy.function());
        let callable = code.as_ref().filter(|(_, shape)| shape.has_prologue);
        for &from in Version::all(image) {
            if self.setting.edges[self.setting.edges.to_function(from, function)].version
                == copy.version()
            {
                let place = cell(image.functions.len(), from, function, Column::Code);
                self.context[place] = callable.map_or(0, |(code, _)| code.address as u64);
            }
        }
        if let Some((code, shape)) = &code {
            self.context.resize(self.context.len().max(shape.counters.end), 0);
            let words = image.functions[function].activation_words as usize;
            self.deepest_words = self.deepest_words.min(STACK_BYTES / code.frame_bytes * words);
        }
        self.codes[copy.index()] = code.map(|(code, _)| code);
    }

    pub fn counters(&mut self, places: Range<usize>) -> &mut [u64] {
        assert!(places.start >= first_counter(self.setting.image.functions.len()));
        &mut self.context[places]
    }

    /// Whether the guest's innermost activation, which is one of `copy`, has its frame and its words.
    pub fn admits(&self, copy: CopyId, guest: &Guest) -> bool {
        let offset = guest.get(Slot::FP).wrapping_sub(self.setting.layout.writable().start);
        offset < self.setting.frame_starts(copy.function())
            && guest.activation + self.reach <= guest.words.len().min(MAX_ACTIVATION_WORDS)
    }

    /// Panics unless it [`admits`](Self::admits) the guest.
    pub fn run(&mut self, start: Start, instruments: &mut Instruments) -> Ended {
        let Parts { guest, memory, passages, .. } = instruments.driver.parts();
        assert!(
            self.admits(start.copy, guest)
                && memory.layout().readable() == self.setting.layout.readable()
        );
        let code =
            self.codes[start.copy.index()].as_ref().expect("only what is installed is entered");
        let last_start = guest.words.len().min(MAX_ACTIVATION_WORDS) - self.reach;
        let last_start = last_start.min(guest.activation + self.deepest_words);
        let words = guest.words.as_mut_ptr().expose_provenance();
        let (activation, memory) = (words + 8 * guest.activation, memory.image_mut().as_mut_ptr());
        let caches = passages.map_or([0; 2], |passages| passages.expose_caches());
        let machine = self.setting.image.machine.cache;
        assert!(
            caches.map(|address| address != 0) == [machine.code.exists(), machine.data.exists()]
        );
        for (field, value) in [
            (Field::Leg, start.leg as usize),
            (Field::LeastFuel, 0),
            (Field::WordsEnd, words + 8 * last_start),
            (Field::Registers, words),
            (Field::CodeCache, caches[0]),
            (Field::DataCache, caches[1]),
            (Field::Instruments, std::ptr::from_mut(instruments).expose_provenance()),
        ] {
            self.context[field as usize] = value as u64;
        }
        type Entrance = unsafe extern "C" fn(*mut u64, *mut u8, usize, i64, usize, usize) -> i64;
        // SAFETY: `entrance` has that signature. The context, the words, the memory and the caches
        // have just been found to be as `translate` needs them, and no request moves any of them.
        let mut fuel = unsafe {
            let entrance: Entrance = std::mem::transmute(self.glue.entrance.address as *const u8);
            let context = self.context.as_mut_ptr();
            entrance(context, memory, activation, start.fuel, start.entry + 1, code.address)
        };
        let field = |field: Field| self.context[field as usize];
        let (mut activation, mut stop) = (activation, AT_RETURN);
        if fuel == STOPPED {
            (activation, stop) = (field(Field::Activation) as usize, field(Field::Stop));
            fuel = field(Field::Fuel) as i64;
        }
        instruments.driver.parts().guest.activation = (activation - words) / 8;
        let stop = (stop != AT_RETURN)
            .then(|| (CopyId::from_u32((stop >> 32) as u32), stop as u32 as usize));
        Ended { stop, fuel, leg: field(Field::Leg) as u32, value: field(Field::Value) }
    }
}

/// What a region's code takes for granted of its place in the context.
pub(super) struct Shape {
    pub has_prologue: bool,
    pub counters: Range<usize>,
}
