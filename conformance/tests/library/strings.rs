//! The string functions against the host's, on short strings of few letters at every alignment.

use tvm_compiler::Library;

use crate::harness::{Kernel, Random, machine};
use crate::support::seeds;

/// `s` and `t` are strings, `d` is `s` with room after it, `c` a letter and `n` a length.
const CALLS: [(&str, &str); 11] = [
    ("s", "strlen"),
    ("sn", "strnlen"),
    ("sc", "strchr strrchr strchrnul"),
    ("scn", "memchr memrchr"),
    ("st", "strcmp strcasecmp strcoll strspn strcspn strpbrk strstr strcasestr"),
    ("stn", "strncmp strncasecmp memcmp"),
    ("sntn", "memmem"),
    ("dt", "strcpy stpcpy strcat strtok"),
    ("dtn", "strncpy stpncpy strncat strlcpy strlcat strxfrm mempcpy"),
    ("dtcn", "memccpy"),
    ("dn", "bzero"),
];

/// The result is what the call returns, mixed with what it leaves in its first string.
fn body(name: &str, arguments: &str, word: u32) -> (String, String) {
    let typed = |letter| match letter {
        'c' => "i32".to_owned(),
        'n' => format!("i{word}"),
        _ => "ptr".to_owned(),
    };
    let types: Vec<_> = arguments.chars().map(typed).collect();
    let passed: Vec<_> =
        arguments.chars().map(|letter| format!("{} %{letter}_", typed(letter))).collect();
    let returned = if name == "bzero" { "0" } else { "%returned" };
    let body = format!(
        "store [6 x i128] zeroinitializer, ptr @text
        %choice = trunc i128 %c to i{word}
        %first = and i{word} %choice, 7
        %d_ = getelementptr i8, ptr @text, i{word} %first
        %s_ = getelementptr i8, ptr %d_, i32 0
        %higher = lshr i{word} %choice, 8
        %second = and i{word} %higher, 7
        %t_ = getelementptr i8, ptr getelementptr (i8, ptr @text, i32 64), i{word} %second
        %highest = lshr i{word} %choice, 16
        %n_ = and i{word} %highest, 15
        %top = lshr i128 %c, 120
        %c_ = trunc i128 %top to i32
        store i128 %a, ptr %d_
        store i128 %b, ptr %t_
        %returned = call i32 @{name}({})
        %low = load i128, ptr @text
        %high = load i128, ptr getelementptr (i8, ptr @text, i32 16)
        %tripled = mul i128 %high, 3
        %left = xor i128 %low, %tripled
        %wide = zext i32 {returned} to i128
        %r = add i128 %left, %wide",
        passed.join(", ")
    );
    (
        format!(
            "@text = global [6 x i128] zeroinitializer\ndeclare i32 @{name}({})",
            types.join(", ")
        ),
        body,
    )
}

#[test]
fn each_function_agrees_with_the_host() {
    let random = &mut Random(1);
    let mut string = |longest: u32| {
        let (length, letters) = (random.below(longest + 1), 1 + random.below(5));
        (0..length).fold(0, |text, _| {
            text << 8 | u128::from(b"abA\x80\xff"[random.below(letters) as usize])
        })
    };
    let mut operands: Vec<_> = (0..seeds(400))
        .map(|row| [string(16), string(4 + 12 * (row as u32 % 2)), string(1) << 120])
        .collect();
    for row in &mut operands {
        row[2] |= u128::from(random.next());
    }
    for (arguments, name) in CALLS
        .iter()
        .flat_map(|(arguments, names)| names.split(' ').map(move |name| (arguments, name)))
    {
        for machine in ["dsp", "risc"].map(machine) {
            let (declarations, body) = &body(name, arguments, machine.description().word.bits());
            let kernel = Kernel { declarations, operand: "i128", body, result: "i128" };
            let [guest, host] = [Library::Guest, Library::Host]
                .map(|library| kernel.run(&machine, library, &operands));
            for ((guest, host), row) in guest.into_iter().zip(host).zip(&operands) {
                assert_eq!(guest, host, "{name} on {machine}: {row:x?}");
            }
        }
    }
}
