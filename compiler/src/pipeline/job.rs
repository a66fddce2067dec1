//! One function on its way through the passes: runs each, and times, prints and verifies it.

use tvm_isa::internal::{self as isa, MAX_FRAME_BYTES, STACK_ALIGNMENT};

use crate::allocate::{self, Findings};
use crate::analysis::Loops;
use crate::check::{Growth, Pair, Wording, check};
use crate::context::Context;
use crate::error::CompileError;
use crate::log::Log;
use crate::mir::Function;
use crate::notes::Fidelity;
use crate::pass::Pass;
use crate::schedule::{Kernels, Setbacks};
use crate::verify::{Form, verify};
use crate::{finish, lower, optimize, schedule};

pub(super) struct Job<'a> {
    pub function: Function,
    context: Context<'a>,
    /// A pass has left copies, constants, empty blocks or dead code.
    pub needs_cleaning: bool,
    pub setbacks: Setbacks,
    kernels: Kernels,
    /// The function before allocation, for the checker.
    snapshot: Option<Function>,
    findings: Findings,
}

impl<'a> Job<'a> {
    pub fn new(function: Function, context: Context<'a>) -> Self {
        Self {
            function,
            context,
            needs_cleaning: true,
            setbacks: Setbacks::default(),
            kernels: Kernels::default(),
            snapshot: None,
            findings: Findings::default(),
        }
    }

    pub fn run(&mut self, pass: Pass, log: &mut Log) -> Result<(), CompileError> {
        log.time(pass, |log| self.apply(pass, log))?;
        log.print_after(pass, self.context.options, || self.function.show(self.context.names));
        self.verify_after(pass)
    }

    pub fn clean(&mut self, log: &mut Log) -> Result<(), CompileError> {
        if !self.needs_cleaning {
            return Ok(());
        }
        // A second round is for the branches that the first has made constant.
        for _ in 0..2 {
            if std::mem::take(&mut self.needs_cleaning) {
                self.run(Pass::Blocks, log)?;
                self.run(Pass::Simplify, log)?;
            }
        }
        self.needs_cleaning = false;
        self.run(Pass::DeadCode, log)
    }

    /// Says whether allocation has spoilt a kernel.
    pub fn note_setbacks(&mut self, has_failed: bool) -> bool {
        self.setbacks.note(&self.function, &self.kernels, has_failed)
    }

    pub fn emit(self, log: &mut Log) -> isa::Function {
        let (function, Context { machine, names, .. }) = (&self.function, self.context);
        log.time(Pass::Schedule, |log| match &function.watch {
            None => finish::emit(function, machine, &mut |_| {}),
            Some(watch) => {
                let (code, notes) = finish::emit_with_notes(function, watch, machine, names);
                log.notes.functions.push(notes);
                code
            }
        })
    }

    fn apply(&mut self, pass: Pass, log: &mut Log) -> Result<(), CompileError> {
        let Log { explanation, candidates, .. } = log;
        let context @ Context { machine, options, .. } = self.context;
        let Self { function, findings, .. } = self;
        match pass {
            Pass::Parse | Pass::Promote | Pass::Legalize | Pass::Select | Pass::Schedule => {
                unreachable!("{pass} does not take machine IR to machine IR")
            }
            Pass::Blocks => optimize::simplify_blocks(function, machine),
            Pass::Simplify => self.needs_cleaning |= optimize::simplify(function, machine),
            Pass::DeadCode => optimize::remove_dead_code(function),
            Pass::Extensions => {
                self.needs_cleaning |= optimize::remove_extensions(function, machine)
            }
            Pass::Shadows => {
                lower::find_shadows(function);
                self.needs_cleaning |= !function.banks.is_empty();
            }
            Pass::IfConvert => self.needs_cleaning |= optimize::if_convert(function, machine),
            Pass::Hoist => optimize::hoist(function, machine),
            Pass::Strength => self.needs_cleaning |= optimize::reduce_strength(function, machine),
            Pass::Pointers => {
                self.needs_cleaning |= optimize::make_pointers(function, context, explanation)
            }
            Pass::Countdown => self.needs_cleaning |= optimize::replace_tests(function, machine),
            Pass::Match => {
                candidates.extend(
                    options.heat.iter().flat_map(|heat| lower::mine(function, heat, context)),
                );
                self.needs_cleaning |= lower::match_own(function, machine);
            }
            Pass::Unroll => self.needs_cleaning |= optimize::unroll(function, machine),
            Pass::Expand => self.needs_cleaning |= lower::expand(function, context),
            Pass::Addresses => lower::select_addresses(function, machine),
            Pass::Balance => optimize::balance(function, machine),
            Pass::Fit => lower::fit(function, machine),
            Pass::Reuse => optimize::reuse_values(function, machine),
            Pass::Pipeline => {
                let verdict =
                    schedule::pipeline_loops(function, context, &self.setbacks, explanation);
                self.needs_cleaning = verdict.map_err(|cause| self.fault(pass, &cause))?;
            }
            // No `fuse` will follow, to make a `loop` of a branch that the machine lacks.
            Pass::Branches if context.unbounded.is_some() && !machine.has.compare_branch => {}
            Pass::Branches => self.needs_cleaning |= lower::select_branches(function, machine),
            Pass::Order => {
                let verdict = schedule::order_for_latency(function, machine, options.verify);
                verdict.map_err(|cause| self.fault(pass, &cause))?;
            }
            Pass::Cells => lower::fold_cells(function, machine),
            Pass::Pressure => schedule::order_for_pressure(function),
            Pass::Tidy => {
                function.renumber_registers();
                self.kernels = Kernels::of(function);
                self.context.machine = context.unbounded.unwrap_or(machine);
            }
            Pass::Indices => {
                blur_what_left_its_loop(function);
                self.snapshot =
                    (options.verify || context.has_outside_allocator || function.watch.is_some())
                        .then(|| function.clone());
                allocate::allocate_indices(function, machine);
                lower::fold_conversions(function);
            }
            Pass::Phis => allocate::leave_ssa(function, findings, context),
            Pass::Coalesce => allocate::coalesce(function, findings, context),
            Pass::Pack => allocate::pack(function, findings, context),
            Pass::TwoAddress => allocate::tie_operands(function, findings, context),
            Pass::Assign => allocate::assign(function, findings, context)?
                .map_err(|cause| self.fault(pass, &cause))?,
            Pass::Slots => allocate::share_slots(function, findings),
            Pass::Allocate => {}
            Pass::Check => self.check_allocation()?,
            Pass::Constants => {
                finish::expand_fields(function, machine);
                finish::build_constants(function, machine);
            }
            // Whoever allocates it wants plain instructions, one a line.
            Pass::Fuse | Pass::Forward | Pass::Motion | Pass::Packets
                if context.unbounded.is_some() =>
            {
                function.insts_mut().for_each(|inst| inst.joins_packet = false)
            }
            Pass::Forward | Pass::Motion | Pass::Packets if function.is_literal => {}
            Pass::Frame => self.lay_out_frame()?,
            Pass::Fuse => finish::fuse_steps(function, machine),
            Pass::Layout => finish::order_blocks(function, machine),
            Pass::Forward => finish::forward_copies(function, machine),
            Pass::Motion => {
                let verdict = finish::move_across_branches(function, machine, options.verify);
                verdict.map_err(|cause| self.fault(pass, &cause))?;
            }
            Pass::Packets => {
                let verdict = finish::fill_packets(function, machine, options.verify);
                verdict.map_err(|cause| self.fault(pass, &cause))?;
            }
        }
        Ok(())
    }

    fn check_allocation(&mut self) -> Result<(), CompileError> {
        let (Some(before), Context { machine, names, .. }) = (&self.snapshot.take(), self.context)
        else {
            return Ok(());
        };
        let wording = Wording {
            original_value: &|reg| before.show_reg(reg),
            original_inst: &|inst| format!("`{}`", before.show_inst(inst, names)),
            allocated_inst: &|function, inst| function.show_inst(inst, names),
        };
        let same_label = &|block| before.blocks.is_valid(block).then_some(block);
        let judge = |after: &Function| {
            // An allocator's spills are refused earlier, and a far offset may have to borrow a register.
            let (growth, may_spill) = (Growth::Above, true);
            check(Pair { before, after, same_label, growth, may_spill, machine }, wording)
        };
        #[cfg(test)]
        if let Some(seed) = self.context.options.mutation_seed {
            crate::check::mutants::keep_accepted(&mut self.function, machine, seed, |mutant| {
                judge(mutant).is_ok()
            });
        }
        let found =
            judge(&self.function).map_err(|fault| self.fault(Pass::Check, &fault.message))?;
        found.into_iter().for_each(|found| found.attach(&mut self.function, names));
        Ok(())
    }

    fn lay_out_frame(&mut self) -> Result<(), CompileError> {
        let Self { function, context, .. } = self;
        // A pointer to the end of an array then stays within the frame, and cannot be an argument's.
        if context.unbounded.is_some() && !function.slots.is_empty() && function.top_bytes == 0 {
            function.top_bytes = STACK_ALIGNMENT;
        }
        function.frame = finish::frame::lay_out(function, context.machine);
        if function.frame.is_some() {
            return Ok(());
        }
        let name = (context.names)(function.symbol);
        let message = format!("the frame of `{name}` is over the limit of {MAX_FRAME_BYTES} bytes");
        Err(context.error_at(function.blocks[Function::ENTRY].insts[0].location, message).into())
    }

    pub fn verify_after(&self, pass: Pass) -> Result<(), CompileError> {
        if !self.context.options.verify {
            return Ok(());
        }
        verify(&self.function, form_after(pass)).map_err(|cause| self.fault(pass, &cause))
    }

    fn fault(&self, pass: Pass, cause: &str) -> CompileError {
        let name = (self.context.names)(self.function.symbol);
        if self.context.has_outside_allocator && matches!(pass, Pass::Assign | Pass::Check) {
            return CompileError::WrongAllocation(format!("in `{name}`, {cause}"));
        }
        CompileError::Internal(format!("after {pass}, in `{name}`: {cause}"))
    }
}

/// An instruction that now lies in fewer loops than its point, or more, runs at other times.
fn blur_what_left_its_loop(function: &mut Function) {
    let Some(depths) = function.watch.as_ref().map(|watch| watch.depths.clone()) else { return };
    let loops = Loops::new(function, &function.cfg());
    for (block, data) in &mut function.blocks {
        for inst in &mut data.insts {
            let location = inst.location.filter(|location| location.fidelity == Fidelity::Exact);
            if location
                .and_then(|location| location.point)
                .is_some_and(|point| depths[point as usize] != loops.depth(block))
            {
                inst.blur(if inst.has_effect() { Fidelity::Overlapped } else { Fidelity::Moved });
            }
        }
    }
}

fn form_after(pass: Pass) -> Form {
    let has_reached = |first: Pass| pass as usize >= first as usize;
    if has_reached(Pass::Frame) {
        Form::Framed
    } else if has_reached(Pass::Assign) {
        Form::Allocated
    } else if has_reached(Pass::Indices) {
        Form::Changing
    } else {
        Form::Ssa
    }
}
