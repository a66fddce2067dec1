//! The names by which one file takes part in a link.

use tvm_isa::internal::{Unit, UnknownNames};
use tvm_isa::{Abi, InputError, Source};

use super::assembly::is_assembly;
use super::target::{Target, common_target};
use crate::front::ir::parse::Outline;
use crate::front::ir::{Linkage, Module};

pub struct LinkNames {
    pub defined: Vec<String>,
    /// A weak import needs nothing.
    pub needed: Vec<String>,
}

impl LinkNames {
    /// A source whose name ends in `.s` is assembly.
    pub fn of(source: Source) -> Result<Self, InputError> {
        let mut module;
        if is_assembly(source) {
            module = Module::empty(Target::of_abi(Abi::Riscv64));
            module.enter_assembly(&Unit::parse(source, UnknownNames::Import, &[])?, 0);
        } else {
            let outlines = [Outline::new(source.text())];
            module = Module::empty(common_target(&[source], &outlines, None)?);
            module.enter_ir(source, 0, &outlines[0])?;
        }
        let mut names = Self { defined: Vec::new(), needed: Vec::new() };
        for symbol in module.symbols.values() {
            match (symbol.linkage, symbol.is_undefined()) {
                (Linkage::Internal | Linkage::Fallback, _) | (Linkage::WeakImport, true) => {}
                // The second is a copy of what another file must define.
                (_, true) | (Linkage::WeakImport, false) => {
                    names.needed.push(symbol.name.to_string())
                }
                (_, false) => names.defined.push(symbol.name.to_string()),
            }
        }
        Ok(names)
    }
}
