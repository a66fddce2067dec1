//! The files that were written for one calling convention, and are lifted together.

use tvm_isa::internal::{self as isa, Data, DataItem, SymbolId};

use super::function::{self, Unliftable};
use super::passage::Passage;
use super::plan::Plan;
use super::planning;
use super::signature::Platform;
use super::text::Text;
use crate::front::select::Input;
use crate::mir::Function;

pub(crate) struct Group<'a> {
    text: Text<'a>,
    plan: Plan,
    to: Platform<'a>,
    input: Input<'a>,
}

impl<'a> Group<'a> {
    pub(super) fn new(text: Text<'a>, to: Platform<'a>, input: Input<'a>) -> Self {
        Self { plan: planning::plan(&text, to, input), text, to, input }
    }

    pub(super) fn defines(&self, id: SymbolId) -> bool {
        self.text.definitions.contains_key(&id)
    }

    pub fn hidden(&self) -> &[SymbolId] {
        &self.plan.hidden
    }

    /// `None` unless `id` is its mailbox.
    pub(super) fn mailbox(&self, id: SymbolId) -> Option<Data> {
        let items = || vec![DataItem::Zeros(self.plan.mailbox_bytes.into())];
        (id == self.plan.mailbox).then(|| Data { constant: false, alignment: 8, items: items() })
    }

    pub(super) fn lift(
        &self,
        id: SymbolId,
        source: &isa::Function,
    ) -> Result<Function, Unliftable> {
        let Self { text, plan, to, input } = self;
        function::lift(
            text,
            Passage { plan, from: text.platform, to: *to, input: *input },
            id,
            source,
        )
    }
}
