//! The signatures of the C library's functions, of the host's float routines and of the runtime's.

use std::sync::LazyLock;

use hashbrown::HashMap;
use tvm_isa::Abi;
use tvm_isa::internal::LongDouble;

use super::signature::{Signature, ValueKind};

/// The parameters, `:`, and the results. `i` is an `int`, `p` a pointer or a `size_t`, `l` a `long`,
/// `q` 64 bits, `o` 128 bits, `f` a `float`, `d` a `double`, `e` a `long double`, and `.` the rest.
const FUNCTIONS: &[(&str, &str)] = &[
    (":", "abort __stack_chk_fail __chk_fail __tvm_abort tzset __tvm_trap_division_by_zero"),
    (":d", "drand48"),
    (":i", "getchar rand sched_yield getpid gettid"),
    (":l", "clock lrand48 random"),
    (":p", "__errno_location localeconv tmpfile __ctype_b_loc __ctype_tolower_loc"),
    (":p", "__ctype_toupper_loc pthread_self __ctype_get_mb_cur_max"),
    ("d:f", "__truncdfsf2"),
    ("f:", "print_f32"),
    ("f:d", "__extendsfdf2"),
    ("i:", "exit _Exit _exit quick_exit print_int srand srandom"),
    ("i:i", "isupper islower isalpha isdigit isxdigit isspace isprint isgraph isblank iscntrl"),
    ("i:i", "ispunct isalnum isascii toascii tolower toupper abs ffs putchar close isatty sleep"),
    ("i:i", "usleep raise pthread_key_delete dup fsync fdatasync __tvm_raise_unhandled"),
    ("i:l", "sysconf"),
    ("i:p", "strerror pthread_getspecific fdopendir __tvm_signal_handler"),
    ("ii:i", "dup2 fchmod"),
    ("ii:q", "div __umulsidi3"),
    ("ii.:i", "fcntl"),
    ("iipp:i", "clock_nanosleep"),
    ("iipp:l", "sendfile"),
    ("il:i", "ftruncate"),
    ("ili:l", "lseek"),
    ("ip:i", "fputc putc _IO_putc ungetc fstat clock_gettime pthread_setspecific clock_getres"),
    ("ip:p", "setlocale signal fdopen __sysv_signal"),
    ("ip.:i", "__printf_chk dprintf"),
    ("ipi:i", "mkdirat unlinkat"),
    ("ipi:l", "writev"),
    ("ipi.:i", "openat"),
    ("ipiip:i", "statx"),
    ("ipp:i", "strerror_r __xpg_strerror_r sigaction sigprocmask __vprintf_chk vdprintf"),
    ("ipp:l", "read write"),
    ("ippi:i", "fstatat"),
    ("ippl:l", "pread pwrite"),
    ("ippq:l", "pread64 pwrite64"),
    ("iq:i", "ftruncate64"),
    ("iqi:q", "lseek64"),
    ("l:", "srand48"),
    ("l:l", "labs"),
    ("l.:l", "syscall"),
    ("ll:d", "difftime"),
    ("p:", "free perror clearerr rewind flockfile funlockfile rewinddir setlinebuf"),
    ("p:d", "atof"),
    ("p:i", "atoi puts fgetc getc _IO_getc __uflow fclose fflush fileno feof ferror remove unlink"),
    ("p:i", "system sigemptyset pthread_mutex_lock pthread_mutex_unlock pthread_mutex_destroy"),
    ("p:i", "pthread_attr_init pthread_attr_destroy rmdir atexit at_quick_exit chdir dirfd"),
    ("p:i", "closedir mkstemp"),
    ("p:l", "atol ftell ftello time mktime timegm"),
    ("p:p", "malloc malloc_usable_size strdup __strdup strlen wcslen getenv secure_getenv gmtime"),
    ("p:p", "localtime asctime ctime getauxval opendir readdir tmpnam mkdtemp"),
    ("p:q", "atoll"),
    ("p.:i", "printf scanf"),
    ("pi:i", "__overflow sigaddset open mkdir access creat chmod wctomb timespec_get"),
    ("pi:p", "strchr index strrchr rindex strchrnul"),
    ("pip:p", "memset __memset_chk memchr memrchr fgets"),
    ("pip.:i", "__fprintf_chk"),
    ("pipp:i", "__vfprintf_chk"),
    ("pipp.:i", "__sprintf_chk"),
    ("pippp:i", "__vsprintf_chk"),
    ("pl:i", "truncate"),
    ("pli:i", "fseek fseeko"),
    ("pp:", "bzero explicit_bzero setbuf"),
    ("pp:d", "strtod"),
    ("pp:e", "strtold"),
    ("pp:f", "strtof"),
    ("pp:i", "strcmp strcoll strcasecmp fputs fgetpos fsetpos rename vprintf vscanf gettimeofday"),
    ("pp:i", "stat lstat munmap sigaltstack nanosleep pthread_mutex_init pthread_key_create"),
    ("pp:i", "pthread_getattr_np mblen"),
    ("pp:p", "calloc realloc aligned_alloc memalign strndup strnlen strcpy __strcpy_chk stpcpy"),
    ("pp:p", "__stpcpy_chk strcat __strcat_chk strpbrk strstr strsep strspn strcspn strtok fopen"),
    ("pp:p", "gmtime_r localtime_r getcwd dlsym realpath asctime_r ctime_r __tvm_resize_in_place"),
    ("pp:p", "strcasestr"),
    ("pp.:i", "fprintf sprintf asprintf fscanf sscanf"),
    ("ppi:i", "poll mprotect"),
    ("ppi:l", "strtol getrandom"),
    ("ppi:p", "strtoul"),
    ("ppi:q", "strtoll strtoimax strtoull strtoumax"),
    ("ppiiil:p", "mmap"),
    ("ppip:", "__assert_fail __tvm_report_assertion"),
    ("ppip:i", "setvbuf"),
    ("ppip:l", "getdelim __getdelim"),
    ("ppip:p", "__fgets_chk memccpy"),
    ("ppipp.:i", "__snprintf_chk"),
    ("ppippp:i", "__vsnprintf_chk"),
    ("ppp:", "bcopy"),
    ("ppp:i", "memcmp bcmp strncmp strncasecmp posix_memalign vfprintf vsprintf vasprintf vfscanf"),
    ("ppp:i", "vsscanf __cxa_atexit __cxa_thread_atexit_impl mbtowc"),
    ("ppp:l", "getline readlink"),
    ("ppp:p", "memcpy memmove __memcpy_chk __memmove_chk mempcpy __mempcpy_chk strncat strncpy"),
    ("ppp:p", "__strncat_chk __strncpy_chk stpncpy strxfrm strlcpy strtok_r reallocarray freopen"),
    ("ppp:p", "strlcat mbstowcs wcstombs"),
    ("ppp.:i", "snprintf"),
    ("pppp:i", "vsnprintf pthread_create"),
    ("pppp:p", "fread fwrite strftime memmem"),
    ("ppppp:p", "__fread_chk"),
    ("pq:i", "truncate64"),
    ("q:q", "llabs imaxabs"),
    ("qq:o", "ldiv lldiv imaxdiv"),
];

/// libm. `T` is the type that a name's ending picks.
const MATHEMATICS: &[(&str, &str)] = &[
    ("T:T", "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1"),
    ("T:T", "cbrt log log2 log10 log1p erf erfc tgamma lgamma sqrt fabs floor ceil trunc round"),
    ("T:T", "roundeven rint nearbyint logb"),
    ("TT:T", "pow atan2 hypot fdim nextafter fmod remainder copysign fmin fmax"),
    ("TTT:T", "fma"),
    ("TTp:T", "remquo"),
    ("T:i", "ilogb __isnan __signbit __isinf __finite __fpclassify"),
    ("T:l", "lround lrint"),
    ("T:q", "llround llrint"),
    ("Te:T", "nexttoward"),
    ("Ti:T", "ldexp scalbn"),
    ("Tl:T", "scalbln"),
    ("Tp:T", "frexp modf"),
    ("Tpp:", "sincos"),
    ("p:T", "nan"),
];

/// The float routines. In a name, `T` stands for the two letters of a format.
const ROUTINES: &[(&str, &str)] = &[
    ("T:T", "__sqrtT __sqrtT2"),
    ("T:i", "__fixTsi __fixunsTsi"),
    ("T:o", "__fixTti __fixunsTti"),
    ("T:q", "__fixTdi __fixunsTdi"),
    ("TT:T", "__addT3 __subT3 __mulT3 __divT3 __remT __minT3 __maxT3"),
    ("TT:i", "__eqT2 __neT2 __ltT2 __leT2 __gtT2 __geT2 __unordT2 __relationT"),
    ("TTT:T", "__fmaT __fmaT4"),
    ("Ti:T", "__roundT __scaleT"),
    ("i:T", "__floatsiT __floatunsiT"),
    ("o:T", "__floattiT __floatuntiT"),
    ("oi:T", "__composeT"),
    ("q:T", "__floatdiT __floatundiT"),
];

/// Each format's letters in a name and in a signature, where `h` is 16 bits and `x` 80.
const FORMATS: [(&str, &str); 6] =
    [("hf", "h"), ("bf", "h"), ("sf", "f"), ("df", "d"), ("xf", "x"), ("tf", "o")];

static SPELLINGS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let rows = |table: &'static [(&str, &str)]| {
        table.iter().flat_map(|&(types, names)| names.split(' ').map(move |name| (name, types)))
    };
    let mut all: HashMap<_, _> =
        rows(FUNCTIONS).map(|(name, types)| (name.to_owned(), types.to_owned())).collect();
    for (ending, letter) in [("", "d"), ("f", "f"), ("l", "e")] {
        for (name, types) in rows(MATHEMATICS) {
            all.insert(format!("{name}{ending}"), types.replace('T', letter));
        }
    }
    for (format, letter) in FORMATS {
        for (name, types) in rows(ROUTINES) {
            all.insert(name.replace('T', format), types.replace('T', letter));
        }
        for (to, result) in FORMATS {
            all.insert(format!("__convert{format}{to}"), format!("{letter}:{result}"));
        }
    }
    for (width, letter) in [("si", "i"), ("di", "q"), ("ti", "o")] {
        for operation in ["mul", "umulh", "smulh", "div", "udiv", "mod", "umod"] {
            all.insert(format!("__{operation}{width}3"), format!("{letter}{letter}:{letter}"));
        }
    }
    all
});

pub(super) const VARIABLES: [&str; 4] = ["stdin", "stdout", "stderr", "environ"];

pub(super) fn returns_twice(name: &str) -> bool {
    matches!(name.trim_start_matches('_'), "setjmp" | "sigsetjmp")
}

/// Without what glibc's headers add to a name.
fn plain(name: &str) -> &str {
    let name = name.strip_prefix("__isoc99_").or(name.strip_prefix("__isoc23_")).unwrap_or(name);
    name.strip_suffix("_unlocked").or(name.strip_suffix("64")).unwrap_or(name)
}

pub(super) fn signature(name: &str, abi: Abi) -> Option<Signature> {
    let spelling = match name.trim_start_matches('_') {
        _ if returns_twice(name) => "p:i",
        "longjmp" | "siglongjmp" | "longjmp_chk" => "pi:",
        _ => SPELLINGS.get(name).or_else(|| SPELLINGS.get(plain(name)))?,
    };
    let (parameters, results) = spelling.split_once(':')?;
    let kinds = |letters: &str| letters.chars().filter_map(|letter| kind(letter, abi)).collect();
    let is_variadic = parameters.ends_with('.');
    Some(Signature { parameters: kinds(parameters), results: kinds(results), is_variadic })
}

pub(crate) fn host_has(name: &str, abi: Abi) -> bool {
    signature(name, abi).is_some()
}

/// The signature of a routine that the compiler calls of its own accord.
pub(super) fn runtime_signature(name: &str, abi: Abi) -> Option<Signature> {
    let is_float = |kind: &ValueKind| matches!(kind, ValueKind::F32 | ValueKind::F64);
    signature(name, abi).filter(|known| {
        matches!(name, "memcpy" | "memmove" | "memset")
            || name.starts_with("__")
            || known.parameters.iter().any(is_float)
    })
}

fn kind(letter: char, abi: Abi) -> Option<ValueKind> {
    Some(match letter {
        'h' => ValueKind::Bits(16),
        'i' => ValueKind::Bits(32),
        'q' => ValueKind::Bits(64),
        'x' => ValueKind::Bits(80),
        'e' if abi.long_double() == LongDouble::X87 => ValueKind::Bits(80),
        'e' | 'o' => ValueKind::Bits(128),
        'p' => ValueKind::Pointer,
        'l' => ValueKind::Long,
        'f' => ValueKind::F32,
        'd' => ValueKind::F64,
        _ => return None,
    })
}
