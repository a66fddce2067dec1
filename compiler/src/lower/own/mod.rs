//! Finds the user's own instructions in the code, and uses them where they pay.
//!
//! A [`cone`] is the part of a block that computes one value from a few others. A cone stands for a
//! result of an instruction if [`fit`] finds sources with which the two agree on [`sample`] values, and
//! [`proof`] then shows that they agree on all. So the form of either does not matter. [`choose`]
//! asks `cost` which of these to take. [`mine`] offers the hottest cones as new instructions.

mod bdd;
mod choose;
mod cone;
mod fit;
mod mine;
mod pattern;
mod proof;
mod sample;

use tvm_isa::internal::Description;

use crate::mir::{Function, can_use};
use cone::{Cones, Facts};
use fit::Fitter;
pub(crate) use mine::mine;
use pattern::Pattern;

/// Says whether it has changed the function. It leaves dead code.
pub(crate) fn match_own(function: &mut Function, machine: &Description) -> bool {
    let meanings = machine.own.iter().map(|own| &own.meaning);
    let usable = meanings.filter(|meaning| can_use(meaning, machine));
    let patterns: Vec<_> =
        usable.flat_map(|meaning| Pattern::all_of(meaning, machine.word)).collect();
    let Some(most_leaves) = patterns.iter().map(|pattern| pattern.reads.len()).max() else {
        return false;
    };
    let most_steps = patterns.iter().map(Pattern::longest_cone).max().unwrap_or(0);
    let (facts, mut fitter) = (Facts::of(function, machine), Fitter::new(patterns, machine.word));
    let (mut uses, mut has_changed) = (function.use_counts(), false);
    for block in function.blocks.keys() {
        let cones = Cones::of(function, block, [most_leaves, most_steps], machine);
        let fits: Vec<_> = cones.all().flat_map(|cone| fitter.fits(cone, &facts)).collect();
        has_changed |= choose::use_best(function, block, &fits, &mut uses, machine);
    }
    has_changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mir::{Parsed, parse_with_own};

    /// `r.7` and `r.12` could be one pair, after the load. `r.9` and `r.14` could be another, before
    /// it, which reads `r.7`. The stores move them over the border between two stretches.
    #[test]
    fn no_pair_goes_before_the_pair_that_it_reads() {
        let body = "mul.i32 %r4, %r0, %r1; add.i32 %r5, %r4, %r0; \
                    mul.i32 %r6, %r2, %r3; xor.i32 %r7, %r6, %r2; ret %r5, %r7";
        let code = "r.6 = mul.i32 r.1, r.2\nr.7 = add.i32 r.6, r.1\n\
                    r.8 = mul.i32 r.3, r.4\nr.9 = add.i32 r.8, r.3\nr.10 = ld.i32 [r.0]\n\
                    r.11 = mul.i32 r.10, r.5\nr.12 = xor.i32 r.11, r.10\n\
                    r.13 = mul.i32 r.7, r.5\nr.14 = xor.i32 r.13, r.7\n\
                    st.i32 [r.0], r.9\nst.i32 [r.0], r.12\nst.i32 [r.0], r.14\nret";
        for stores in 180..188 {
            let stores = "st.i32 [r.0], #0\n".repeat(stores);
            let text =
                format!("function f\nb0:\nr.0, r.1, r.2, r.3, r.4, r.5 = enter\n{stores}{code}");
            let Parsed { mut function, machine, .. } =
                parse_with_own(&text, "%r0, %r1, %r2, %r3", body);
            assert!(match_own(&mut function, machine.description()));
            let mut defined = Vec::new();
            for inst in function.insts() {
                assert!(inst.uses().iter().all(|reg| defined.contains(reg)), "{inst:?}");
                defined.extend(inst.defs());
            }
        }
    }
}
