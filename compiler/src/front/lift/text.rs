//! The assembly that is lifted together, which this folder calls the text, and what it holds.

use hashbrown::{HashMap, HashSet};
use tvm_isa::internal::{
    self as isa, Class, Control, DataItem, Definition, Immediate, LabelId, SymbolId, Target, Type,
    Word,
};

use super::signature::Platform;

/// Symbols that were written for one convention, and are lifted together.
pub(super) struct Text<'a> {
    pub platform: Platform<'a>,
    pub definitions: HashMap<SymbolId, &'a Definition>,
    /// The aliases that other files can name, each with the one of `definitions` that it stands for.
    pub aliases: HashMap<SymbolId, SymbolId>,
    pub taken_labels: &'a HashMap<SymbolId, Vec<LabelId>>,
    pub entry: Option<SymbolId>,
    /// The program has other assembly.
    pub has_company: bool,
    pub mailbox: SymbolId,
}

pub(super) fn classes(listed: &[isa::Operand]) -> Vec<Class> {
    listed.iter().filter_map(isa::Operand::class).collect()
}

pub(super) fn calls(function: &isa::Function) -> impl Iterator<Item = &isa::Call> {
    function.instructions().filter_map(|instruction| match instruction.control()? {
        Control::Call(call) | Control::Tail(call) => Some(call),
        _ => None,
    })
}

pub(super) fn tail_calls(function: &isa::Function) -> impl Iterator<Item = &isa::Call> {
    function.instructions().filter_map(|instruction| match instruction.control()? {
        Control::Tail(call) => Some(call),
        _ => None,
    })
}

pub(super) fn has_i64(function: &isa::Function) -> bool {
    function.instructions().filter_map(isa::Instruction::operation).any(|operation| {
        let (opcode, row) = (operation.opcode, operation.opcode.op.row());
        let mut kinds = row.destination.iter().chain(row.sources);
        kinds.any(|&kind| opcode.type_of(kind, Word::W32) == Some(Type::I64))
    })
}

impl<'a> Text<'a> {
    pub fn functions(&self) -> impl Iterator<Item = (SymbolId, &'a isa::Function)> {
        self.definitions.iter().filter_map(|(&id, &definition)| match definition {
            Definition::Function(function) => Some((id, function)),
            _ => None,
        })
    }

    /// The labels of `function` whose addresses the program holds.
    pub fn labels_taken_in(&self, function: SymbolId) -> &'a [LabelId] {
        self.taken_labels.get(&function).map_or(&[], Vec::as_slice)
    }

    pub fn behind_alias(&self, id: SymbolId) -> SymbolId {
        self.aliases.get(&id).copied().unwrap_or(id)
    }

    pub fn addresses_taken(&self) -> HashSet<SymbolId> {
        let operands = self.functions().flat_map(|(_, function)| function.instructions());
        let in_code =
            operands.flat_map(isa::Instruction::inputs).filter_map(|operand| {
                match operand.immediate()? {
                    Immediate::Address(of) | Immediate::Piece { of, .. } => Some(of.target),
                    _ => None,
                }
            });
        let items = self.definitions.values().flat_map(|definition| match definition {
            Definition::Data(data) => &data.items[..],
            _ => &[],
        });
        let in_data = items.filter_map(|item| match item {
            DataItem::Address { plus, .. } => Some(plus.target),
            _ => None,
        });
        let symbol = |target| if let Target::Symbol(id) = target { Some(id) } else { None };
        let named = in_code.chain(in_data).filter_map(symbol);
        // The address of an alias is that of its function.
        named.flat_map(|id| [id, self.behind_alias(id)]).collect()
    }

    /// What each function returns: its longest `ret`, or else what its tail calls return.
    pub fn results(&self) -> HashMap<SymbolId, Vec<Class>> {
        let (mut results, mut passed_on) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (id, function) in self.functions() {
            let returned = function
                .instructions()
                .filter(|instruction| matches!(instruction.control(), Some(Control::Return(_))))
                .max_by_key(|instruction| instruction.inputs().len());
            results.extend(returned.map(|ret| (id, classes(ret.inputs()))));
            for call in tail_calls(function) {
                if let isa::Callee::Direct(callee) = call.callee {
                    passed_on.entry(callee).or_default().push(id);
                }
            }
        }
        let mut pending: Vec<_> = results.keys().copied().collect();
        // The longest list is passed on first.
        pending.sort_by(|a, b| {
            let (a, b) = (&results[a], &results[b]);
            a.len().cmp(&b.len()).then(a.cmp(b))
        });
        while let Some(callee) = pending.pop() {
            for caller in passed_on.remove(&callee).unwrap_or_default() {
                if !results.contains_key(&caller) {
                    results.insert(caller, results[&callee].clone());
                    pending.push(caller);
                }
            }
        }
        results
    }
}
