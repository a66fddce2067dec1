//! The guest's C library: its streams, its files and its traps.

use std::fs;

use crate::support::{Ended, scratch, tvm_with_input, written};

/// Runs `body` as a `main` whose `%first` is the guest's first argument.
fn run(name: &str, body: &str, options: &str, stdin: &str) -> Ended {
    let text = format!(
        "@read = constant [2 x i8] c\"r\\00\"\n@write = constant [2 x i8] c\"w\\00\"
        declare ptr @fopen(ptr, ptr)\ndeclare i32 @fputs(ptr, ptr)\ndeclare i32 @fgetc(ptr)
        declare i32 @puts(ptr)\ndeclare i32 @getchar()\ndeclare void @nowhere()
        declare ptr @malloc(i64)\ndeclare void @free(ptr)
        define i32 @main(i32 %count, ptr %arguments) {{
        %second = getelementptr ptr, ptr %arguments, i32 1\n%first = load ptr, ptr %second
        {body}\n}}"
    );
    tvm_with_input(&format!("run {:?} {options}", written(&format!("{name}.ll"), text)), stdin)
}

#[test]
fn arguments_and_input_reach_the_guest() {
    let body = "call i32 @puts(ptr %first)\n%byte = call i32 @getchar()\nret i32 %byte";
    let ended = run("echo", body, "-- '-two words'", "A");
    assert_eq!((ended.stdout.as_str(), ended.status), ("-two words\n", Some(65)));
}

#[test]
#[cfg(unix)]
fn no_path_leads_out_of_the_folder() {
    let outer = tempfile::tempdir_in(scratch("")).unwrap();
    let (inner, secret) = (outer.path().join("inner"), outer.path().join("secret"));
    fs::create_dir(&inner).unwrap();
    fs::write(&secret, "S").and_then(|()| fs::write(inner.join("own"), "O")).unwrap();
    std::os::unix::fs::symlink(&secret, inner.join("link")).unwrap();
    std::os::unix::fs::symlink("..", inner.join("up")).unwrap();

    let open = |mode: &str, then: &str, options: String| {
        let body = format!(
            "%file = call ptr @fopen(ptr %first, ptr @{mode})\n%failed = icmp eq ptr %file, null
            br i1 %failed, label %no, label %yes\nno:\nret i32 1\nyes:\n{then}"
        );
        run("files", &body, &options, "").status.unwrap() as u8
    };
    let read = |options| open("read", "%byte = call i32 @fgetc(ptr %file)\nret i32 %byte", options);
    let write =
        |options| open("write", "call i32 @fputs(ptr @write, ptr %file)\nret i32 0", options);
    assert_eq!(read(format!("--dir {inner:?} -- own")), b'O');
    assert_eq!(write(format!("--dir {inner:?} -- new")), 0);
    assert_eq!(fs::read(inner.join("new")).unwrap(), b"w");
    assert_eq!(read("-- Cargo.toml".to_owned()), 1);
    for path in ["../secret", "link", "up/secret", secret.to_str().unwrap()] {
        let options = format!("--dir {inner:?} -- {path:?}");
        assert_eq!((read(options.clone()), write(options)), (1, 1), "{path}");
    }
    assert_eq!(fs::read(secret).unwrap(), b"S");
}

#[test]
fn misuse_of_the_library_traps_by_name() {
    let misuses = [
        (
            "%p = call ptr @malloc(i64 8)\ncall void @free(ptr %p)\ncall void @free(ptr %p)",
            "free: double free",
        ),
        ("call void @free(ptr @read)", "free: "),
        ("call i32 @puts(ptr inttoptr (i64 12 to ptr))", "puts: "),
        ("call i32 @fgetc(ptr @read)", "fgetc: "),
        ("call void @nowhere()", "`nowhere`"),
    ];
    for (body, name) in misuses {
        let ended = run("misuse", &format!("{body}\nret i32 0"), "", "");
        assert!(ended.status == Some(126) && ended.stderr.contains(name), "{ended:?}");
    }
}

#[test]
fn compiled_and_hand_written_code_are_linked() {
    let kernel = ".func pick(%f0)\n.bank R, 4\nmov.f32 R[2], ##42.0\nfp2int %i7, %f0\nmov.f32 %f9, R[%i7]\nret %f9\n.end";
    let main = "declare float @pick(float)\ndeclare void @print_f32(float)\ndefine i32 @main() {
        %x = call float @pick(float 2.5)\ncall void @print_f32(float %x)\nret i32 0\n}";
    let files = [written("linked_main.ll", main), written("linked_kernel.s", kernel)];
    for machine in ["infinite", "dsp", "cisc", "tiny"] {
        let line = format!("run {:?} {:?} -m {machine} --verify --strict", files[0], files[1]);
        assert_eq!(tvm_with_input(&line, "").ok(), "42\n");
    }
}
