//! What the compiler's output must show.

use crate::support::{tvm, written};

/// The instructions of one function, without its `ret`.
fn body(line: &str, function: &str) -> Vec<String> {
    let text = tvm(&format!("compile {line} --verify")).ok();
    let lines = text.split(&format!(".func {function}(")).nth(1).unwrap().lines().skip(1);
    let pieces = lines
        .take_while(|line| *line != ".end")
        .flat_map(|line| line.split(['{', '}', ';']))
        .map(str::trim);
    pieces
        .filter(|it| {
            !(it.is_empty() || it.starts_with('.') || it.ends_with(':') || it.starts_with("ret"))
        })
        .map(str::to_owned)
        .collect()
}

fn count(body: &[String], part: &str) -> usize {
    body.iter().filter(|it| it.contains(part)).count()
}

fn body_of_ir(name: &str, text: &str, options: &str) -> Vec<String> {
    body(&format!("{:?} {options}", written(&format!("{name}.ll"), text)), "f")
}

#[test]
fn wide_additions_are_lean() {
    for (ty, most) in [("i128", 4), ("i72", 5)] {
        let body = body_of_ir(
            ty,
            &format!("define {ty} @f({ty} %a, {ty} %b) {{\n%r = add {ty} %a, %b\nret {ty} %r\n}}"),
            "",
        );
        assert!(body.len() <= most && count(&body, "carry") == 1, "{body:?}");
    }
}

#[test]
fn a_chain_of_narrow_additions_is_masked_once() {
    let text = "define i32 @f(i8 %a, i8 %b) {\n%c = add i8 %a, %b\n%d = add i8 %c, %a\n%e = add i8 %d, %c\n%r = zext i8 %e to i32\nret i32 %r\n}";
    let body = body_of_ir("chain", text, "");
    assert_eq!((body.len(), count(&body, "add")), (4, 3), "{body:?}");
}

#[test]
fn indices_are_renamed_and_never_copied() {
    let kernel = body("programs/examples/index_rename.s -m shader", "kernel");
    assert_eq!((kernel.len() + 1, count(&kernel, "%i2")), (13, 0), "{kernel:?}");
    let pick = body("programs/examples/index_phi.ll -m shader", "pick");
    assert_eq!(["ld.", "st.", "fp2int"].map(|it| count(&pick, it)), [0, 0, 2], "{pick:?}");
    for indices in [1, 2] {
        let line = format!(
            "compile programs/examples/index_clobber.s -m shader --set registers.index={indices} --verify"
        );
        let file = written("clobber.s", tvm(&line).ok());
        assert_eq!(tvm(&format!("run {file:?} --strict")).ok(), "138\n");
    }
}

#[test]
fn cisc_folds_a_slot_into_arithmetic() {
    let text = tvm("compile programs/bench/sha256.ll -m cisc").ok();
    assert!(text.lines().any(|line| line.contains("!spill") && (line.contains("add.") || line.contains("xor."))));
}

#[test]
fn dsp_reaches_a_far_slot_with_an_extender() {
    assert!(tvm("compile programs/cases/extender_offset_edges.ll -m dsp").ok().contains("+##"));
}

/// Keeps values of these types live together.
fn crowded(types: &[&str]) -> String {
    let each = |line: fn(usize, &str) -> String| {
        types.iter().enumerate().map(|(n, ty)| line(n, ty)).collect::<String>()
    };
    let loads = each(|n, ty| format!("%v{n} = load volatile {ty}, ptr %p\n"));
    let stores = each(|n, ty| format!("store volatile {ty} %v{n}, ptr %p\n"));
    format!("define void @f(ptr %p) {{\n{loads}{stores}{stores}ret void\n}}")
}

#[test]
fn packing_fits_what_would_be_refused() {
    let machine = "-m shader --set word=64 --set registers.int=6";
    for (name, types) in [
        ("bytes", &["i8", "i8", "i8", "i8", "i64", "i64"][..]),
        ("top", &["i72", "i8", "i8", "i8", "i64"]),
    ] {
        let body = body_of_ir(name, &crowded(types), machine);
        let field_writes =
            body.iter().filter_map(|it| it.strip_prefix("ins.i64 ")?.split(',').next());
        let containers: Vec<_> = field_writes.collect();
        assert!(
            containers.len() >= 2 && containers.iter().all(|it| *it == containers[0]),
            "{body:?}"
        );
        let refused = tvm(&format!(
            "compile {:?} {machine} --no-pack",
            written(&format!("{name}.ll"), crowded(types))
        ));
        assert!(
            refused.status == Some(1)
                && refused.stderr.contains("`f`")
                && refused.stderr.contains("int registers"),
            "{refused:?}"
        );
    }
}
