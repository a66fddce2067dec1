//! A machine that has been checked: a built-in one, and what amends it.

use std::fmt;
use std::sync::OnceLock;

use super::check;
use super::description::Description;
use super::file::MachineFile;
use super::key::Key;
use super::own::{self, OwnInstruction};
use super::stated::Stated;
use super::value::Value;
use crate::diagnostic::{Diagnostic, InputError, Source};
use crate::suggest::did_you_mean;

/// The name and the file of each built-in machine. The first is the default, and the base of a
/// file that names none.
const BUILTINS: [(&str, &str); 8] = [
    ("infinite", include_str!("../../machines/infinite.toml")),
    ("dsp", include_str!("../../machines/dsp.toml")),
    ("risc", include_str!("../../machines/risc.toml")),
    ("cisc", include_str!("../../machines/cisc.toml")),
    ("shader", include_str!("../../machines/shader.toml")),
    ("tiny", include_str!("../../machines/tiny.toml")),
    ("mcu", include_str!("../../machines/mcu.toml")),
    ("vliw", include_str!("../../machines/vliw.toml")),
];

/// A checked machine description.
///
/// It prints as its built-in base and every difference from it: `dsp registers.int=16`.
#[derive(Clone, Debug)]
pub struct Machine {
    base: &'static str,
    stated: Stated,
    description: Description,
}

impl Machine {
    /// The names of the built-in machines, the default first.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        BUILTINS.iter().map(|&(name, _)| name)
    }

    /// The built-in machine of this name.
    pub fn builtin(name: &str) -> Result<Self, InputError> {
        // Every assembly text and object file starts from one, so each is read only once.
        static READ: [OnceLock<Machine>; BUILTINS.len()] = [const { OnceLock::new() }; _];
        let place = Self::builtin_names().position(|known| known.eq_ignore_ascii_case(name));
        let place = place.ok_or_else(|| unknown_machine(name))?;
        let (base, text) = BUILTINS[place];
        let read = || Self::read_builtin(base, text).expect("the built-in machines are valid");
        Ok(READ[place].get_or_init(read).clone())
    }

    fn read_builtin(base: &'static str, text: &str) -> Result<Self, InputError> {
        let file = MachineFile::parse(Source::new(base, text))?;
        let parent = match file.base() {
            Some(parent) => Self::builtin(parent)?,
            None => Self::new(base, Stated::blank()),
        };
        Ok(Self { base, ..parent.amended_by(&file)? })
    }

    /// Reads a machine as it prints: a built-in name, then settings.
    pub(crate) fn from_text(text: &str) -> Result<Self, InputError> {
        let mut words = text.split_whitespace();
        Self::builtin(words.next().unwrap_or_default())?.with_settings(&words.collect::<Vec<_>>())
    }

    /// This machine with settings such as `registers.int=16`, which are checked together.
    pub fn with_settings<S: AsRef<str>>(&self, settings: &[S]) -> Result<Self, InputError> {
        let mut stated = self.stated.clone();
        let mut keys = Vec::new();
        let mut diagnostics = Vec::new();
        for setting in settings {
            match apply_setting(setting.as_ref(), &mut stated) {
                Ok(key) => keys.extend(key),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        InputError::check(diagnostics)?;
        let faults = check::faults(&stated.completed(), &keys);
        InputError::check(faults.into_iter().map(|fault| fault.error).collect())?;
        Ok(Self::new(self.base, stated))
    }

    /// This machine with one more instruction, or another of the same name.
    #[doc(hidden)]
    pub fn with_instruction(&self, new: OwnInstruction) -> Result<Self, InputError> {
        // As a setting, the latency is checked like any other.
        let latency = new.latency_setting();
        let mut amended = self.clone();
        own::define(amended.stated.own(), new)?;
        amended.with_settings(&[latency])
    }

    pub(super) fn amended_by(self, file: &MachineFile) -> Result<Self, InputError> {
        Ok(Self::new(self.base, file.apply_to(self.stated)?))
    }

    fn new(base: &'static str, stated: Stated) -> Self {
        Self { base, description: stated.in_effect(), stated }
    }

    #[doc(hidden)]
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The name of the built-in machine that this one started from.
    #[doc(hidden)]
    pub fn base(&self) -> &'static str {
        self.base
    }

    #[doc(hidden)]
    pub fn check_key(name: &str) -> Result<(), Diagnostic> {
        match own::split_key(name) {
            Some((instruction, field)) => own::check_settable(instruction, field),
            None => Key::named(name).map(drop),
        }
    }

    /// Every key of a machine file but those of its own instructions, with the value that is in effect.
    #[doc(hidden)]
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Value)> {
        Key::all().map(|key| (key.name(), key.get(&self.description)))
    }

    /// The fewest settings that turn [`Self::base`] into this machine.
    #[doc(hidden)]
    pub fn differences(&self) -> Vec<String> {
        let mut stated = Self::builtin(self.base).expect("the base is built in").stated;
        let (mut settings, mut so_far) = (Vec::new(), stated.in_effect());
        for key in Key::all() {
            let value = key.get(&self.description);
            if key.get(&so_far) != value {
                settings.push(format!("{}={value}", key.name()));
                stated.set(key, &value).expect("the value came from this key");
                so_far = stated.in_effect();
            }
        }
        settings
    }

    /// As `.machine` names it, which is without its own instructions.
    pub(crate) fn heading(&self) -> String {
        [vec![self.base.to_owned()], self.differences()].concat().join(" ")
    }

    /// The file of a built-in machine.
    #[doc(hidden)]
    pub fn builtin_file(name: &str) -> Option<&'static str> {
        BUILTINS.iter().find_map(|&(known, file)| (known == name).then_some(file))
    }
}

pub(super) fn unknown_machine(name: &str) -> Diagnostic {
    let help = did_you_mean(name, Machine::builtin_names()).unwrap_or_else(|| {
        let names: Vec<_> = Machine::builtin_names().collect();
        format!("the built-in machines are {}; a machine file ends in `.toml`", names.join(", "))
    });
    Diagnostic::new(format!("unknown machine `{name}`")).with_help(help)
}

fn apply_setting(setting: &str, stated: &mut Stated) -> Result<Option<Key>, Diagnostic> {
    let (name, value) = setting.split_once('=').ok_or_else(|| {
        Diagnostic::new(format!("the setting `{setting}` has no value"))
            .with_help("write KEY=VALUE, as in `registers.int=16`")
    })?;
    stated.set_named(name.trim(), &Value::parse(value.trim()))
}

/// The `infinite` machine.
impl Default for Machine {
    fn default() -> Self {
        Self::builtin(BUILTINS[0].0).expect("it is built in")
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        self.base == other.base && self.description == other.description
    }
}

impl Eq for Machine {}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading())?;
        let mut enabled = self.description.own.iter().filter(|own| own.is_enabled);
        enabled.try_for_each(|own| write!(f, " {}", own.latency_setting()))
    }
}
