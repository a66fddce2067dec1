//! Whole projects, built by their own tools with tvm as the compiler.

use crate::packages::{CRATES, unpacked};
use crate::support::{Folder, files, read, tvm};

fn copy_of_the_examples(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.run("cp -r $ROOT/programs/projects/* .").ok();
    folder
}

#[test]
#[ignore = "needs clang, make, CMake and crates"]
fn the_commands_of_the_page_run() {
    let (folder, page) = (copy_of_the_examples("page_of_projects"), read("docs/projects.md"));
    let blocks = page.split("```bash\n").skip(1).map(|block| block.split("```").next().unwrap());
    let printed: Vec<_> = blocks.map(|script| folder.run(script).ok()).collect();
    let [make, cmake, _, rust] = &printed[..] else { panic!("{printed:?}") };
    let filtered = folder.run("cc filter/main.c filter/smooth.c -o native; ./native").ok();
    assert!(make.contains(&format!("\n{filtered}")) && cmake.ends_with(&filtered));
    let package = folder.run("cargo run -q --manifest-path package/Cargo.toml").ok();
    assert!(rust.ends_with(&format!("204\n{package}")), "{rust}");
    // The rules of `-MMD` hold.
    assert!(
        folder
            .run("touch -d tomorrow filter/dsp.h; make -C filter CC='tvm cc -m32'")
            .ok()
            .contains("smooth.c")
    );
}

#[test]
#[ignore = "needs clang"]
fn cxx_and_no_std_print_what_is_expected() {
    let sources = files("programs/projects/cxx", "cpp");
    for source in sources.into_iter().chain(["programs/projects/rust/no_std_main.rs".into()]) {
        for machine in ["infinite", "dsp", "tiny"] {
            let printed = tvm(&format!("run {source:?} --verify -m {machine}")).ok();
            assert_eq!(printed, read(source.with_extension("out")), "{source:?} on {machine}");
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn bitcode_runs_and_native_code_streams_and_throw_do_not() {
    let folder = copy_of_the_examples("project_inputs");
    let script = "clang-19 -O2 -c -emit-llvm filter/*.c; ar rc parts.a smooth.bc unused.bc";
    assert_eq!(folder.run(&format!("{script}; tvm run main.bc parts.a")).ok(), "518\n");
    folder.run("tvm -j2 cc -Wall -c filter/unused.c").ok();
    folder.write("stream.cpp", "#include <iostream>\nint main() { std::cout << 1; }");
    folder.write("thrower.cpp", "int main() { throw 1; }");
    for (script, cause) in [
        ("cc -c filter/smooth.c; tvm cc filter/main.c smooth.o", "native code"),
        ("tvm cc -m32 -c filter/smooth.c; tvm cc -m64 filter/main.c smooth.o", "-m32"),
        ("tvm run stream.cpp", "no `<iostream>`"),
        ("tvm run thrower.cpp", "no exceptions"),
    ] {
        let ended = folder.run(script);
        assert!(ended.status != Some(0) && ended.stderr.contains(cause), "{script}: {ended:?}");
    }
}

#[test]
#[ignore = "needs clang, make and crates"]
fn lua_builds_from_a_makefile() {
    let folder = Folder::new("lua_by_make");
    folder.write(
        "Makefile",
        "CFLAGS = -O2 -Wall -std=gnu99 -I$(VPATH)
lua: lua_main.o liblua.a
\t$(CC) $< -L. -llua -lm -ldl -o $@
liblua.a: $(notdir $(patsubst %.c,%.o,$(wildcard $(VPATH)/*.c)))
\t$(AR) rcs $@ $^
",
    );
    let make = format!("make -s VPATH={:?}", CRATES.join("lua-src/lua-5.4.7"));
    folder.run("cp $ROOT/programs/drivers/lua_main.c $ROOT/programs/drivers/features.lua .").ok();
    let native = folder
        .run(&format!("{make} CC=cc CPPFLAGS=-O0; ./lua < features.lua; rm *.o *.a lua"))
        .ok();
    assert_eq!(folder.run(&format!("{make} CC='tvm cc'; ./lua < features.lua")).ok(), native);
    assert_sweeps(&folder, "lua --stdin features.lua");
}

#[test]
#[ignore = "needs clang, CMake and crates"]
fn zlib_builds_through_cmake() {
    let folder = Folder::new("zlib_by_cmake");
    // Later releases of the crate leave out zlib's `CMakeLists.txt`.
    let zlib = unpacked("whole_zlib", "libz-sys = '=1.1.8'").join("libz-sys/src/zlib");
    let script = format!(
        "cp -r {zlib:?} zlib; cp $ROOT/programs/drivers/zlib_main.c .
         cc -w -I zlib zlib_main.c zlib/[!g]*.c -o native
         tvm cc --cmake-toolchain > tvm.cmake
         cmake -S zlib -B build --toolchain $PWD/tvm.cmake -DCMAKE_BUILD_TYPE=Release
         cmake --build build
         tvm cc -O2 -I zlib -I build zlib_main.c -L build -lzlibstatic -o program"
    );
    folder.run(&script).ok();
    assert_eq!(folder.run("./program").ok(), folder.run("./native").ok());
    assert_sweeps(&folder, "program");
}

#[track_caller]
fn assert_sweeps(folder: &Folder, arguments: &str) {
    let json =
        folder.run(&format!("tvm sweep {arguments} --vary machine=dsp,risc --format json")).ok();
    let points = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["points"];
    assert!(
        (0..2).all(|at| points[at]["problem"].is_null() && points[at]["cycles"].is_u64()),
        "{json}"
    );
}

#[test]
#[ignore = "needs clang, Eigen and nlohmann's JSON"]
fn cxx_libraries_print_what_their_native_builds_print() {
    let folder = Folder::new("cxx_libraries");
    folder.run("ln -s /usr/include/nlohmann /usr/include/eigen3/Eigen .").ok();
    for source in files("programs/drivers", "cpp") {
        let flags = format!("{source:?} -std=c++17 -I . -DEIGEN_DONT_VECTORIZE");
        let native = folder.run(&format!("g++ {flags} -o native; ./native")).ok();
        folder.run(&format!("tvm c++ -O2 {flags} -o program")).ok();
        for machine in ["infinite", "dsp"] {
            assert_eq!(
                folder.run(&format!("tvm run program --verify -m {machine}")).ok(),
                native,
                "{source:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn a_build_that_would_mislead_is_warned_of() {
    let folder = Folder::new("project_warnings");
    let source = "int mac(int s, int a, int b) { return s + a * b; }
        int main(int count, char **words) { return mac(-6, count + 1, 3); }";
    folder.write("k.c", source);
    let warnings = |level: &str, machine: &str| {
        let ended = folder.run(&format!("tvm cc -m32 {level} k.c -o k; tvm run k {machine}"));
        assert_eq!(ended.status, Some(0), "{ended:?}");
        ended.stderr
    };
    assert!(warnings("-O0", "-m dsp").contains("built at `-O0`"));
    assert!(warnings("-O2", "-m $ROOT/programs/machines/mac.toml").contains("`mac` was inlined"));
    assert_eq!(warnings("-O0", "") + &warnings("-O2", "-m dsp"), "");
    assert!(folder.run("tvm cc -Wp,-MD,k.rule -c k.c; cat k.rule").ok().starts_with("k.o: k.c"));
}
