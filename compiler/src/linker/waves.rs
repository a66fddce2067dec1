//! Defines the roots, and all that they lead to.

use rayon::prelude::*;
use tvm_isa::internal::{Definition, SymbolId};

use super::define::{Defined, Definer, Definitions};
use super::fallback::fall_back;
use super::order::Order;
use super::roots::Roots;
use crate::context::Context;
use crate::error::CompileError;
use crate::front::lift::{Assembly, host_has};
use crate::front::select::Input;
use crate::front::symbols::symbol_of;
use crate::log::Log;

/// What becomes of a symbol that cannot be compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Required,
    /// It is left out with a warning.
    Spare,
}

struct Waves<'a> {
    definer: Definer<'a>,
    order: Order<'a>,
    definitions: Definitions,
    /// The library's functions that need more registers than there are.
    unfit: Vec<(SymbolId, CompileError)>,
}

pub(crate) fn define_all(
    input: Input,
    assembly: &Assembly,
    context: Context,
    log: &mut Log,
) -> Result<Defined, CompileError> {
    let Roots { required, spare } = Roots::of(input);
    let definer = Definer::new(input, assembly, context);
    let mut waves = Waves {
        definer,
        order: Order::new(input),
        definitions: Definitions::new(),
        unfit: Vec::new(),
    };
    let roots = [&required[..], &spare].concat();
    waves.define_from(required, Need::Required, log)?;
    waves.define_from(spare, Need::Spare, log)?;
    if !waves.unfit.is_empty() {
        let host_has = |id| host_has(&input.symbols.name(id), input.module.abi);
        fall_back(&mut waves.definitions, waves.unfit, roots, waves.definer.library, host_has)?;
    }
    leave_out_aliases_of_imports(&mut waves.definitions);
    Ok(Defined { hidden: waves.definer.hidden(), definitions: waves.definitions })
}

impl Waves<'_> {
    fn define_from(
        &mut self,
        mut wave: Vec<SymbolId>,
        need: Need,
        log: &mut Log,
    ) -> Result<(), CompileError> {
        while !wave.is_empty() {
            if need == Need::Required {
                wave.extend(self.functions_reached_from(&wave)?);
            }
            wave.retain(|&id| self.definitions[id].is_none());
            wave.sort_unstable();
            wave.dedup();
            wave.sort_by_cached_key(|&id| self.order.rank(id, true));
            wave = self.define_wave(&wave, need, log)?;
        }
        Ok(())
    }

    /// To take these at once makes the waves few and wide.
    fn functions_reached_from(&self, wave: &[SymbolId]) -> Result<Vec<SymbolId>, CompileError> {
        let Input { module, symbols, .. } = self.definer.input;
        let in_ir = wave.iter().filter_map(|&id| symbols.in_ir(id)).map(|(id, _)| id);
        let reached = module.reachable(in_ir)?.into_iter();
        Ok(reached.filter(|&id| module.symbols[id].body().is_some()).map(symbol_of).collect())
    }

    /// Gives the next wave.
    fn define_wave(
        &mut self,
        wave: &[SymbolId],
        need: Need,
        log: &mut Log,
    ) -> Result<Vec<SymbolId>, CompileError> {
        let define = |&id: &SymbolId| {
            let mut log = Log::default();
            (self.definer.define(id, &mut log), log)
        };
        let defined: Vec<_> = wave.par_iter().map(define).collect();
        let mut next = Vec::new();
        for (&id, (definition, own_log)) in wave.iter().zip(defined) {
            log.append(own_log);
            let definition = match definition {
                Err(error @ CompileError::OutOfRegisters(_))
                    if self.definer.library.piece_of(id).is_some() =>
                {
                    self.unfit.push((id, error));
                    Definition::Import { weak: false }
                }
                Err(CompileError::Input(error) | CompileError::OutOfRegisters(error))
                    if need == Need::Spare =>
                {
                    log.warnings.push(format!(
                        "`{}`, which this program does not use, is left out: {}",
                        self.definer.input.symbols.name(id),
                        error.diagnostics()[0].message
                    ));
                    Definition::Import { weak: false }
                }
                other => other?,
            };
            self.definitions[id].insert(definition).visit_symbols_mut(|named| next.push(*named));
        }
        next.retain(|&id| self.definitions[id].is_none());
        Ok(next)
    }
}

fn leave_out_aliases_of_imports(definitions: &mut Definitions) {
    for id in definitions.keys() {
        if let Some(Definition::Alias { of, .. }) = definitions[id]
            && matches!(definitions[of], Some(Definition::Import { .. }))
        {
            definitions[id] = Some(Definition::Import { weak: false });
        }
    }
}
