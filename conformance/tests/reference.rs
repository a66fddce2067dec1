//! The reference interpreter itself.

use tvm_conformance::internal::{Case, Verdict};
use tvm_isa::Source;

#[test]
fn an_endless_libm_of_the_programs_own_is_given_up() {
    let loops = "br label %again\nagain:\nbr label %again";
    let recurses = "%y = call double @llvm.sin.f64(double %x)\nret double %y";
    for body in [loops, recurses] {
        let text = format!(
            "declare double @llvm.sin.f64(double)
define double @sin(double %x) {{\nentry:\n{body}\n}}
define i32 @main() {{\n%y = call double @llvm.sin.f64(double 1.0)\nret i32 0\n}}"
        );
        let mut case = Case::new(vec![Source::new("sin.ll", &text)]);
        case.options.max_cycles = Some(100_000);
        assert_eq!(case.expectation(), Err(Verdict::Endless), "{body}");
    }
}
