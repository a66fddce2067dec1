//! Going back in time.

use tvm_isa::internal::BankId;
use tvm_isa::{Program, Source};
use tvm_vm::internal::{Session, Storage, with_session};
use tvm_vm::{Options, Outcome, Streams};

fn debug(text: &str, work: impl FnOnce(&mut Session)) {
    let program = Program::assemble(Source::new("test.s", text)).unwrap();
    let mut options = Options::default();
    options.memory_bytes = 1 << 20;
    let streams =
        Streams { stdin: &mut &b""[..], stdout: &mut Vec::new(), stderr: &mut Vec::new() };
    with_session(&program, &options, streams, true, work).unwrap();
}

#[test]
fn constants_survive_going_back_over_a_sprint() {
    let text = ".const table, 4\n.i32 77\n.end
        .func main()\nmov.i32 %r0, #0
        again:\nadd.i32 %r0, %r0, #1\ncmp.ult.i32 %p0, %r0, ##200000\n@%p0 br again
        mov.i32 %r1, ##table\nld.i32 %r0, [%r1]\nret %r0\n.end";
    debug(text, |session| {
        let address = session.address_of(session.unit().find("table").unwrap());
        for time in [500_000, 400_000, 3] {
            session.go_to(time);
            assert_eq!(session.read(Storage::Memory { address, bytes: 4 }), Ok(77));
        }
        session.go_to(1_000_000);
        assert_eq!(session.outcome().unwrap(), Some(Outcome::Exit(77)));
    });
}

#[test]
fn a_cell_has_no_value_where_a_smaller_function_stood() {
    let text = ".func small()\nnop\nret\n.end
        .func large()\n.bank R, 5000\nmov.f32 R[4000], ##1.0\nret\n.end
        .func main()\ncall small()\ncall large()\nret\n.end";
    debug(text, |session| {
        session.go_to(4);
        let cell = session.cell(0, BankId::from_u32(0), 4000).unwrap();
        assert_eq!(session.read(cell), Ok(0));
        session.go_to(1);
        assert!(session.depth() == 2 && session.read(cell).is_err());
    });
}
