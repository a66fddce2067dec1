//! From the files on the command line to the texts that are linked.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tvm_isa::Program;
use tvm_isa::internal::{read_bytes, read_text};

use crate::arguments::CompilerOptions;
use crate::failure::Fallible;
use crate::front_end::c::{self, Dialect};
use crate::front_end::{cargo, rust};
use crate::inlined_copies::{warn_of_inlined_copies, warn_of_inlined_instructions};
use crate::kind::FileKind;
use crate::program_text::ProgramText;
use crate::project::built::{Built, Contents, Part};
use crate::project::libraries;
use crate::project::search::{self, Member};

#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    pub kind: FileKind,
    /// Of an archive, every member comes in.
    pub is_whole: bool,
}

pub fn read_object(path: &Path) -> Fallible<Program> {
    Ok(Program::from_object(&path.display().to_string(), &read_bytes(path)?)?)
}

/// `files`, and the libraries of `-l`. `quiet` drops the front end's warnings.
pub fn read_all(
    files: &[PathBuf],
    dialect: &Dialect,
    options: &CompilerOptions,
    quiet: bool,
) -> Fallible<Vec<ProgramText>> {
    let mut paths = files.to_vec();
    for name in &options.libraries {
        paths.extend(libraries::find(name, &options.library_folders)?);
    }
    let input =
        |path: PathBuf| Ok(Input { kind: FileKind::required(&path)?, path, is_whole: false });
    let inputs: Vec<_> = paths.into_iter().map(input).collect::<Fallible<_>>()?;
    for input in inputs.iter().filter(|input| input.kind.is_for_clang()) {
        c::check_source(&input.path)?;
    }
    read_inputs(&inputs, dialect, options, quiet)
}

/// C and C++ come last, since they are compiled for the target that the other files state.
pub fn read_inputs(
    inputs: &[Input],
    dialect: &Dialect,
    options: &CompilerOptions,
    quiet: bool,
) -> Fallible<Vec<ProgramText>> {
    let read = |is_for_clang: bool, dialect: &Dialect, options: &CompilerOptions| {
        let one = |input: &Input| {
            if input.kind.is_for_clang() == is_for_clang {
                members(input, dialect, options, quiet)
            } else {
                Ok(Vec::new())
            }
        };
        // Collected in two steps, so that the error is the first file's whichever thread is quicker.
        inputs.par_iter().map(one).collect::<Vec<_>>().into_iter().collect::<Fallible<Vec<_>>>()
    };
    let others = read(false, dialect, options)?;
    let (mut dialect, mut options) = (dialect.clone(), options.clone());
    let stated =
        others.iter().flatten().flat_map(|member| &member.texts).find_map(ProgramText::triple);
    if let Some(triple) = stated.filter(|_| options.target.is_none() && !options.has_own_word) {
        match c::word_of(triple) {
            Some(word) => dialect.word = word,
            None => options.target = Some(triple.to_owned()),
        }
    }
    let all = others
        .into_iter()
        .zip(read(true, &dialect, &options)?)
        .flat_map(|(other, source)| other.into_iter().chain(source));
    search::needed(all.collect())
}

fn members(
    input: &Input,
    dialect: &Dialect,
    options: &CompilerOptions,
    quiet: bool,
) -> Fallible<Vec<Member>> {
    let (path, origin, measured) = (&input.path, input.kind, options.kept_out_of_line.as_deref());
    let (text, ending) = match origin {
        FileKind::Assembly | FileKind::Ir => (read_text(path)?, ""),
        FileKind::Object => (read_object(path)?.to_string(), " as .s"),
        FileKind::C | FileKind::Cxx => (c::to_ir(path, origin, dialect, options, quiet)?, " as IR"),
        FileKind::Rust => (rust::to_ir(path, options, quiet)?, " as IR"),
        FileKind::Cargo => (cargo::to_ir(path, options, quiet)?, " as IR"),
        FileKind::Built => {
            let Built { parts, is_archive } = Built::of(path, &read_bytes(path)?)?;
            let member = |Part { name, contents }| {
                let texts = match contents {
                    Contents::Texts(texts) => texts,
                    Contents::Bitcode(bytes) => vec![ProgramText {
                        text: c::from_bitcode(&name, &bytes)?,
                        name: name + " as IR",
                        origin,
                    }],
                };
                for ProgramText { text, .. } in &texts {
                    if let Some(function) = measured.filter(|_| !quiet) {
                        warn_of_inlined_copies(path, text, function);
                    }
                    warn_of_inlined_instructions(path, text, &dialect.instructions);
                }
                Ok(Member { texts, is_optional: is_archive && !input.is_whole })
            };
            return parts.into_par_iter().map(member).collect::<Vec<_>>().into_iter().collect();
        }
    };
    let texts = vec![ProgramText { name: format!("{}{ending}", path.display()), text, origin }];
    Ok(vec![Member { texts, is_optional: false }])
}
