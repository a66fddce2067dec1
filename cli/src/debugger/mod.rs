//! The debugger's commands, with gdb's names and habits.

mod expression;
mod looking;
mod moving;
mod stopping;
pub mod terminal;

use std::sync::atomic::AtomicBool;

use tvm_isa::internal::did_you_mean;
use tvm_vm::internal::Session;

use expression::Scope;
pub use looking::last_writes;
use stopping::Points;

/// Set by Ctrl-C, and cleared when a command starts.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What to print, or what is wrong with the command.
type Reply = Result<String, String>;

struct Command {
    /// Its name, then its abbreviations.
    names: &'static [&'static str],
    arguments: &'static str,
    help: &'static str,
    /// Whether an empty line does it again.
    repeats: bool,
    run: fn(&mut Debugger, &str) -> Reply,
}

macro_rules! commands {
    ($([$($name:literal),*] $arguments:literal $repeats:literal $method:ident $help:literal;)*) => {
        const COMMANDS: &[Command] = &[$(Command { names: &[$($name),*], arguments: $arguments, help: $help, repeats: $repeats, run: |debugger, rest| debugger.$method(rest) }),*];
    };
}

commands! {
    ["start"] "" false start "Go to just before the first packet";
    ["run", "r"] "" false run "Run from the start";
    ["continue", "c"] "" true resume "Run until something stops the program";
    ["step", "s", "si", "stepi"] "[N]" true step "Run N packets";
    ["next", "n", "ni", "nexti"] "[N]" true next "Run N packets of this function, each with its call";
    ["finish", "fin"] "" true finish "Run until the selected function has returned";
    ["until", "u", "advance"] "[PLACE]" true until "Run to a place, or to a later packet of this function";
    ["reverse-step", "rs", "rsi"] "[N]" true reverse_step "Take back N packets";
    ["reverse-continue", "rc"] "" true reverse_continue "Go back to the last breakpoint or watched change";
    ["goto"] "CYCLE" false go_to_cycle "Go to the first packet that could issue at this cycle or later";
    ["break", "b", "br"] "PLACE [if EXPR]" false set_breakpoint "Stop at a function, a label, FILE:LINE, or `cycle N`";
    ["watch"] "EXPR" false watch "Stop when a register, a cell or an address changes";
    ["info", "i"] "breakpoints|registers" false info "List the breakpoints and watchpoints, or the registers";
    ["delete", "d"] "[N...]" false delete "Delete breakpoints and watchpoints, or all of them";
    ["print", "p"] "[/x] EXPR" false print "Show a value, as in `print R[%i0+1]` or `print cycles`";
    ["set"] "EXPR = EXPR" false set "Change a register, a cell or memory, and discard the history after now";
    ["regs"] "" false registers "Show the registers that hold a value";
    ["bank"] "[NAME]" false bank "Show the cells of the function's banks";
    ["x"] "[/NFU] EXPR" false examine "Show N units of memory (b, h, w or g) in a format (x, d, u, f, c or s)";
    ["backtrace", "bt", "where"] "" false backtrace "Show the calls that led here";
    ["frame", "f"] "[N]" false select_frame "Select an activation, counting from the innermost";
    ["list", "l"] "[PLACE]" false list "Show the packets here, with their source line";
    ["why"] "" false why "Say what the next packet waits for";
    ["help", "h"] "[COMMAND]" false help "List the commands, or explain one";
    ["quit", "q", "exit"] "" false quit "Leave the debugger";
}

pub struct Debugger<'s, 'a, 'w> {
    pub session: &'s mut Session<'a, 'w>,
    frame: usize,
    points: Points,
    repeated: String,
    pub has_quit: bool,
}

fn find(name: &str) -> Result<&'static Command, String> {
    let name = name.to_ascii_lowercase();
    let mut started = COMMANDS.iter().filter(|command| command.names[0].starts_with(&name));
    let exact = COMMANDS.iter().find(|command| command.names.contains(&name.as_str()));
    exact.or_else(|| started.next().filter(|_| started.next().is_none())).ok_or_else(|| {
        let hint = did_you_mean(&name, COMMANDS.iter().map(|command| command.names[0]))
            .unwrap_or_else(|| "`help` lists them".to_owned());
        format!("unknown command `{name}`; {hint}")
    })
}

impl<'s, 'a, 'w> Debugger<'s, 'a, 'w> {
    pub fn new(session: &'s mut Session<'a, 'w>) -> Self {
        Self {
            session,
            frame: 0,
            points: Points::default(),
            repeated: String::new(),
            has_quit: false,
        }
    }

    pub fn execute(&mut self, line: &str) -> Reply {
        let line = line.replace(char::is_whitespace, " ");
        let line =
            Some(line.trim()).filter(|line| !line.is_empty()).unwrap_or(&self.repeated).to_owned();
        if line.is_empty() || line.starts_with('#') {
            return Ok(String::new());
        }
        self.repeated.clear();
        let (name, rest) = line.split_at(line.find([' ', '/']).unwrap_or(line.len()));
        let command = find(name)?;
        if command.arguments.is_empty() && !rest.is_empty() {
            return Err(format!("`{}` takes no argument", command.names[0]));
        }
        INTERRUPTED.store(false, std::sync::atomic::Ordering::Relaxed);
        let reply = (command.run)(self, rest.trim())?;
        self.repeated.extend(command.repeats.then_some(line.as_str()));
        Ok(reply)
    }

    fn scope(&self) -> Scope<'_, 'a, 'w> {
        Scope { session: self.session, frame: self.frame }
    }

    /// What the next word of a line may be.
    pub fn completions(&self) -> [Vec<String>; 2] {
        let printer = self.session.printer(self.selected().function);
        let functions =
            printer.unit.functions().map(|(id, _)| printer.unit.symbols[id].name.clone());
        let locals = printer
            .function
            .labels
            .values()
            .map(|it| it.name.clone())
            .chain(printer.function.banks.values().map(|it| it.name.clone()));
        let registers = self.session.registers(self.frame).into_iter().map(|it| it.0.to_string());
        [
            COMMANDS.iter().map(|it| it.names[0].to_owned()).collect(),
            functions
                .chain(locals)
                .chain(registers)
                .chain(["breakpoints", "cycles"].map(String::from))
                .collect(),
        ]
    }

    fn help(&mut self, name: &str) -> Reply {
        let row = |it: &Command| {
            vec![
                format!("{} {}", it.names[0], it.arguments),
                it.names[1..].join(", "),
                it.help.to_owned(),
            ]
        };
        let rows = if name.is_empty() {
            COMMANDS.iter().map(row).collect()
        } else {
            vec![row(find(name)?)]
        };
        Ok(crate::output::table(&rows, |_| true))
    }

    fn quit(&mut self, _: &str) -> Reply {
        self.has_quit = true;
        Ok(String::new())
    }
}
