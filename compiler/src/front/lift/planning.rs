//! Chooses the convention of each function of the text.
//!
//! A function keeps the text's convention unless other code can call it. If its signature is known,
//! it is converted by that, and otherwise by a guess that is right for any types, or it is refused.

use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::{self as isa, Class, Count, Frames, PerClass, SymbolId, Word};

use super::flow::Flow;
use super::outside::Outside;
use super::passage::{Passage, is_local};
use super::plan::{Convention, LETTER_BYTES, Plan};
use super::prototypes;
use super::signature::{Platform, Signature};
use super::stack::StackUse;
use super::text::{Text, calls, classes, has_i64, tail_calls};
use crate::front::select::Input;

/// How code outside the text can reach its functions.
struct Exposure {
    /// Of the functions that are known to be called from outside.
    signatures: HashMap<SymbolId, Signature>,
    /// The symbols whose addresses are taken.
    taken: HashSet<SymbolId>,
    /// Code that is not here may call any function that the text offers.
    is_open: bool,
    /// A pointer can cross, so each function whose address is taken needs the new convention.
    shares_pointers: bool,
}

pub(super) fn plan(text: &Text, to: Platform, input: Input) -> Plan {
    let mut plan = without_conventions(text, to);
    let passage = Passage { plan: &plan, from: text.platform, to, input };
    let exposure = Exposure::of(text, passage);
    let (conventions, hidden) =
        (exposure.conventions(text, passage), exposure.hidden(text, passage));
    (plan.conventions, plan.hidden) = (conventions, hidden);
    plan.shares_pointers = exposure.shares_pointers;
    for (id, function) in text.functions() {
        plan.reach.entry(id).or_default().is_open |= tail_calls(function).next().is_some();
    }
    for (&alias, &function) in &text.aliases {
        let Some(convention) = plan.conventions.get(&function).cloned() else { continue };
        plan.conventions.insert(alias, convention);
        plan.reach.insert(alias, plan.reach[&function]);
    }
    plan
}

impl Exposure {
    fn of(text: &Text, passage: Passage) -> Self {
        let input = passage.input;
        let (mut taken, mut called) = (text.addresses_taken(), HashSet::new());
        let mut calls_pointers = false;
        for call in text.functions().flat_map(|(_, function)| calls(function)) {
            match call.callee {
                isa::Callee::Direct(callee) => _ = called.insert(callee),
                isa::Callee::Indirect(_) => calls_pointers = true,
            }
        }
        let is_import = |id: &SymbolId| !text.definitions.contains_key(id);
        let outside = Outside::of(input, text, called.union(&taken).copied().filter(is_import));
        let is_only_called = |id: &SymbolId| is_import(id) || outside.calls.contains_key(id);
        taken.extend(outside.mentioned.iter().filter(|id| !is_only_called(id)));
        let is_open = text.has_company
            || (text.entry.is_none() && input.module.entry.is_none())
            || called.iter().any(|id| is_import(id) && passage.declared(*id).is_none());
        let signatures: HashMap<_, _> = text
            .functions()
            .filter_map(|(id, function)| {
                let stated = outside.calls.get(&id).cloned();
                Some((id, stated.or_else(|| passage.implied(id, function, text.entry))?))
            })
            .collect();
        let is_variable = |id| prototypes::VARIABLES.contains(&&*input.symbols.name(id));
        let needs_conversion = |id: &SymbolId| match signatures.get(id) {
            Some(signature) => !passage.is_unchanged(signature),
            None if !is_import(id) || is_variable(*id) => false,
            None => passage.declared(*id).is_none_or(|known| !passage.is_unchanged(&known)),
        };
        let shares_pointers = is_open
            || outside.uses_pointers
            || (calls_pointers && (outside.has_code || taken.iter().any(needs_conversion)));
        Self { signatures, taken, is_open, shares_pointers }
    }

    /// Other code may get a pointer to the function.
    fn is_shared(&self, id: SymbolId) -> bool {
        self.shares_pointers && self.taken.contains(&id)
    }

    fn conventions(
        &self,
        text: &Text,
        passage: Passage,
    ) -> HashMap<SymbolId, Result<Convention, String>> {
        let has_alias: HashSet<_> = text.aliases.values().copied().collect();
        let mut conventions = HashMap::new();
        for (id, function) in text.functions() {
            let is_offered =
                self.is_open && (!is_local(passage.input, id) || has_alias.contains(&id));
            let is_taken = self.taken.contains(&id);
            let convention = match self.signatures.get(&id) {
                Some(signature) => Ok(passage.convention_for(signature.clone())),
                None if is_offered || self.is_shared(id) => {
                    passage.guess(&passage.lists_of(id, function), !is_taken)
                }
                None => Ok(Convention::Kept),
            };
            conventions.insert(id, convention);
        }
        conventions
    }

    /// The names of a whole program's functions that a later file might call wrongly, since they keep
    /// a convention that may not be the new machine's.
    fn hidden(&self, text: &Text, passage: Passage) -> Vec<SymbolId> {
        if self.is_open || !passage.input.module.is_open {
            return Vec::new();
        }
        let is_odd = |&(id, function): &(SymbolId, &isa::Function)| {
            let is_settled = self.signatures.contains_key(&id) || self.is_shared(id);
            !is_settled
                && passage.guess(&passage.lists_of(id, function), true) != Ok(Convention::Kept)
        };
        let odd: HashSet<_> = text.functions().filter(is_odd).map(|(id, _)| id).collect();
        let aliases = text.aliases.keys().filter(|&&alias| odd.contains(&text.behind_alias(alias)));
        aliases.chain(&odd).copied().collect()
    }
}

fn without_conventions(text: &Text, to: Platform) -> Plan {
    let is_narrowed = to.word() == Word::W32
        && to.abi.pointer_bytes() == 4
        && !text.functions().any(|(_, function)| has_i64(function));
    let int_bits = if is_narrowed { 32 } else { text.platform.word().bits() };
    let parts = int_bits.div_ceil(to.word().bits());
    let mut registers = PerClass::from_fn(|class| to.machine.argument_registers(class));
    let (mut reach, mut longest_list) = (HashMap::new(), 0);
    for (id, function) in text.functions() {
        let taken = text.labels_taken_in(id);
        let flow = Flow::of(function, text.platform.machine, taken);
        reach.insert(id, StackUse::of(function, &flow).reach);
        let lists = function
            .instructions()
            .flat_map(|instruction| [instruction.inputs(), instruction.outputs()]);
        longest_list =
            lists.map(<[_]>::len).fold(longest_list.max(function.parameters.len()), usize::max);
        // The address of a tail call needs a caller-saved register beside the arguments.
        for call in tail_calls(function) {
            let ints = classes(&call.arguments).into_iter().filter(|&class| class == Class::Int);
            if let (isa::Callee::Indirect(_), Frames::Shared, Some(free)) =
                (call.callee, to.machine.frames, to.machine.caller_saved(Class::Int).finite())
                && ints.count() as u32 * parts >= free
            {
                registers[Class::Int] = registers[Class::Int].min(Count::Finite(free - 1));
            }
        }
    }
    Plan {
        int_bits,
        mailbox: text.mailbox,
        mailbox_bytes: longest_list as u32 * parts * Class::ALL.len() as u32 * LETTER_BYTES,
        registers,
        reach,
        results: text.results(),
        conventions: HashMap::new(),
        hidden: Vec::new(),
        shares_pointers: false,
    }
}
