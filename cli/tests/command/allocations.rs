//! `tvm check`, and the assembly that `--allocator none` writes for it.

use crate::support::{Ended, files, read, scratch, tvm, written};

fn check(name: &str, before: &str, after: &str, options: &str) -> Ended {
    let (before, after) =
        (written(&format!("{name}.before.s"), before), written(&format!("{name}.after.s"), after));
    tvm(&format!("check {before:?} {after:?} {options}"))
}

#[track_caller]
fn assert_rejected(ended: Ended, line: usize, parts: &[&str]) {
    assert_eq!(ended.status, Some(1), "{ended:?}");
    let is_said = ended.stderr.contains(&format!("after.s:{line}:"))
        && parts.iter().all(|part| ended.stderr.contains(part));
    assert!(is_said, "{line} {parts:?}\n{}", ended.stderr);
}

fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

#[test]
fn a_renaming_onto_two_index_registers_is_judged() {
    let before = read("programs/examples/index_rename.s");
    let sunk = |conversion: &str, product: &str| {
        (before.replace("    fp2int %i2, R[2]\n", "")).replace(
            "    mul.f32 R[0], R[%i2+2], R[%i0+1]",
            &format!("    fp2int {conversion}\n    mul.f32 R[0], {product}"),
        )
    };
    check("renamed", &before, &sunk("%i1, R[2]", "R[%i1+2], R[%i0+1]"), "-m shader").ok();
    let clobbered = sunk("%i0, R[2]", "R[%i0+2], R[%i0+1]");
    let parts = ["%i0 should hold %i0 from", "before.s:12", "holds %i2 from"];
    assert_rejected(
        check("clobbered", &before, &clobbered, ""),
        line_of(&clobbered, "mul.f32"),
        &parts,
    );
    // The sum has changed `R[0]`, so it cannot be converted again.
    let late = sunk("%i1, R[2]\n    fp2int %i0, R[0]", "R[%i1+2], R[%i0+1]");
    assert_rejected(
        check("late", &before, &late, ""),
        line_of(&late, "mul.f32"),
        &["%i0 should hold"],
    );
}

const BEFORE: &str = ".machine infinite word=32
.func main()
    .frame 16
    mov.i32 %r0, #0
    mov.i32 %r1, #10
    mov.i32 %r9, #3
    st.i32 [%fp+#4], %r1
again:
    add.i32 %r0, %r0, %r1
    sub.i32 %r1, %r1, #1
    cmp.ne.i32 %p0, %r1, #0
    call print_int(%r0)
    @%p0 br again
    ld.i32 %r5, [%fp+#4]
    mul.i32 %r6, %r5, %r9
    call print_int(%r6)
    ret %r1
.end
";

/// With a saved register, two spills, a predicate in an int, an edge block and a recomputation.
const AFTER: &str = ".machine dsp
.func main()
    .frame 32
    st.i32 [%fp+#16], %r16
    mov.i32 %r0, #0
    mov.i32 %r16, #10
    st.i32 [%fp+#4], %r16
again:
    add.i32 %r0, %r16, %r0
    st.i32 [%fp+#20], %r0 !spill
    sub.i32 %r16, %r16, #1
    cmp.ne.i32 %p1, %r16, #0
    p2r %r1, %p1
    st.i8 [%fp+#24], %r1
    call print_int(%r0)
    ld.i8 %r2, [%fp+#24]
    r2p %p0, %r2
    @%p0 br reload
    ld.i32 %r5, [%fp+#4]
    mov.i32 %r1, #3
    mul.i32 %r0, %r5, %r1
    call print_int(%r0)
    mov.i32 %r0, %r16
    ld.i32 %r16, [%fp+#16]
    ret %r0
reload:
    ld.i32 %r0, [%fp+#20]
    br again
.end
";

#[test]
fn an_allocation_by_hand_is_accepted_with_its_spills_above_or_below() {
    check("by_hand", BEFORE, AFTER, "").ok();
    assert_eq!(
        tvm(&format!("run --strict {:?}", scratch("by_hand.after.s"))).ok(),
        tvm(&format!("run {:?}", scratch("by_hand.before.s"))).ok()
    );
    let below = AFTER
        .replace("#16]", "#0]")
        .replace("#20]", "#8]")
        .replace("#24]", "#12]")
        .replace("#4]", "#20]");
    check("below", BEFORE, &below, "").ok();
    check(
        "untidy",
        BEFORE,
        &format!("\u{feff}{}", AFTER.replace('\n', "\r\n").replace("    ", "\t")),
        "",
    )
    .ok();
}

#[test]
fn each_wrong_change_is_rejected_at_its_line() {
    let cases: [(&str, &str, &str, &[&str]); 11] = [
        ("ld.i32 %r0, [%fp+#20]", "nop", "nop", &["not the same program"]),
        (
            "ld.i32 %r0, [%fp+#20]",
            "ld.i16 %r0, [%fp+#20]",
            "add.i32",
            &["%r0 should hold %r0 as it comes to"],
        ),
        ("#24]", "#22]", "add.i32", &["%r0 should hold"]),
        ("#20]", "#8]", "st.i32 [%fp+#8]", &["outside all that the program keeps"]),
        ("r2p %p0, %r2", "r2p %p0, %r16", "br reload", &["%p0 should hold %p0 from"]),
        ("ld.i32 %r16, [%fp+#16]", "mov.i32 %r16, %r0", "ret", &["%r16 is callee-saved"]),
        ("%r16", "%r15", "br reload", &[]),
        ("sub.i32", "xor.i32", "xor.i32", &["not the same program", "sub.i32 %r1, %r1, #1"]),
        ("%r1, #3", "%r1, #4", "%r1, #4", &["the constant 4"]),
        (
            "call print_int(%r0)\n    ld.i8",
            "call putchar(%r0)\n    ld.i8",
            "putchar",
            &["not the same program"],
        ),
        ("@%p0 br", "@!%p0 br", "br reload", &["not the same program"]),
    ];
    for (at, (old, new, blamed, parts)) in cases.into_iter().enumerate() {
        let after = AFTER.replace(old, new);
        let ended = check(&format!("wrong{at}"), BEFORE, &after, "");
        if parts.is_empty() || new.starts_with('@') {
            assert_eq!(ended.status, Some(1), "{new}");
        } else {
            assert_rejected(ended, line_of(&after, blamed), parts);
        }
    }
    let more_data = format!("{AFTER}.func extra()\nret\n.end\n");
    assert_rejected(
        check("more", BEFORE, &more_data, ""),
        line_of(&more_data, "extra"),
        &["`extra`"],
    );
}

#[test]
fn unallocated_code_runs_and_is_its_own_allocation() {
    for (at, case) in files("programs/cases", "ll").iter().enumerate() {
        let machine = ["dsp", "risc", "cisc", "vliw", "mcu", "tiny", "shader"][at % 7];
        let before = scratch(&format!("unallocated{at}.s"));
        let written =
            tvm(&format!("compile {case:?} -m {machine} --allocator none --verify -o {before:?}"));
        assert_eq!(written.status, Some(0), "{written:?}");
        assert!(read(&before).lines().all(|line| !line.contains(" ; ")));
        tvm(&format!("check {before:?} {before:?}")).ok();
        if !written.stderr.contains("only once it is allocated") {
            assert_eq!(
                tvm(&format!("run {before:?}")).stdout,
                read(case.with_extension("out")),
                "{case:?} for {machine}"
            );
        }
    }
}

#[test]
fn a_pointer_that_starts_before_its_array_is_not_taken_to_overwrite_a_save() {
    let text = "@wanted = global i32 0
        declare void @print_int(i32)
        define i32 @main() {
        entry:
        %array = alloca [8 x i32]
        %before = getelementptr i8, ptr %array, i32 -4
        br label %loop
        loop:
        %at = phi ptr [%before, %entry], [%next, %latch]
        %i = phi i32 [0, %entry], [%j, %latch]
        %is_inside = load volatile i32, ptr @wanted
        %skips = icmp eq i32 %is_inside, 0
        br i1 %skips, label %latch, label %write
        write:
        store volatile i32 %i, ptr %at
        br label %latch
        latch:
        call void @print_int(i32 %i)
        store volatile i32 4, ptr @wanted
        %step = load volatile i32, ptr @wanted
        %next = getelementptr i8, ptr %at, i32 %step
        %j = add i32 %i, 1
        %more = icmp ult i32 %j, %step
        br i1 %more, label %loop, label %done
        done:
        ret i32 0
        }";
    let program = written("before_array.ll", text);
    for machine in ["mcu", "risc", "tiny"] {
        assert_eq!(tvm(&format!("run {program:?} -m {machine} --verify")).ok(), "0\n1\n2\n3\n");
    }
}

#[test]
fn an_address_comes_back_from_a_field_only_if_that_has_32_bits() {
    let program = |machine: &str, body: &str| {
        format!(
            ".machine {machine}\n.data table, 8\n.zero 8\n.end\n.func f()\n{body}\nret %r0\n.end\n"
        )
    };
    let before = program("infinite", "mov.i64 %r0, ##table");
    let through = |bits: u32| {
        let body = format!(
            "mov.i64 %r1, ##table\nmov.i64 %r2, #0\nins.i64 %r2, %r1, #8, #{bits}\n\
             extu.i64 %r0, %r2, #8, #{bits}"
        );
        check(&format!("address_field{bits}"), &before, &program("infinite", &body), "")
    };
    through(32).ok();
    assert_rejected(through(31), 10, &["%r0 should hold", "31 bits"]);
}

#[test]
fn the_old_value_of_a_guarded_write_needs_only_the_bits_that_are_read_of_the_result() {
    let program = |old_value: &str, read_bits: u32| {
        format!(
            ".machine infinite\n.func f(%r0, %r1, %p0)\n{old_value}\n@%p0 mov.i32 %r2, %r1\n\
             extu.i64 %r3, %r2, #0, #{read_bits}\nret %r0, %r3\n.end\n"
        )
    };
    let field = "mov.i64 %r4, #0\nins.i64 %r4, %r0, #8, #32\nextu.i64 %r2, %r4, #8, #32";
    let reading = |bits: u32| {
        let (before, after) = (program("mov.i64 %r2, %r0", bits), program(field, bits));
        check(&format!("old_value{bits}"), &before, &after, "")
    };
    reading(32).ok();
    assert_rejected(reading(33), 6, &["%r2 should hold", "32 bits"]);
}

#[test]
fn a_machine_that_may_not_spill_still_saves_registers() {
    let ended = check("no_spills", BEFORE, AFTER, "-m dsp --set spill=false");
    assert!(line_of(AFTER, "[%fp+#16], %r16") < line_of(AFTER, "!spill"));
    assert_rejected(ended, line_of(AFTER, "!spill"), &["spill = false"]);
}

#[test]
fn an_added_loop_and_another_upper_part_are_not_the_same_program() {
    let program = |first: &str| {
        format!(".machine mcu\n.data x, 4\n.zero 4\n.end\n.func f()\n{first}\nret %r0\n.end\n")
    };
    let upper = "mov.i32 %r0, #upper(x, 12)";
    let before = program(upper);
    check("same_upper", &before, &before, "").ok();
    let other = program(&upper.replace("12", "20"));
    assert_rejected(check("other_upper", &before, &other, ""), 6, &["#upper"]);
    let spinning = program(&format!("{upper}\nagain: br again"));
    assert_rejected(check("spinning", &before, &spinning, ""), 7, &["for ever"]);
}

#[test]
fn a_counted_loop_is_left_unallocated_for_a_machine_with_hardware_loops() {
    let text = tvm("compile programs/examples/gain.ll -m vliw --allocator none --verify").ok();
    assert!(text.contains("cmp.ne") && !text.contains("br.ne"), "{text}");
}

#[test]
fn a_predicate_from_an_instruction_with_no_source_comes_back_from_an_int() {
    let program = |between: &str| {
        format!(
            ".machine risc\n.instruction alu, 1\n.func always()\nmov.p %p0, #1\nret %p0\n.end
            .func f()\nalways %p0\n{between}\n@%p0 trap\nret\n.end\n"
        )
    };
    check("own_predicate", &program(""), &program("p2r %r1, %p0\nr2p %p0, %r1"), "").ok();
}
