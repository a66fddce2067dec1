//! What a PLACE means: a function, a label, `FUNCTION:LABEL`, `FUNCTION+PACKET`, a line, `FILE:LINE` or `cycle N`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tvm_isa::internal::{Function, Instruction, Unit, did_you_mean};
use tvm_vm::internal::Place;

use super::points::{Site, Trigger};
use super::source::SourceFrame;
use super::state::Debugger;
use super::symbols::{Stop, Symbols};
use crate::names::is_called;

impl<'s> Debugger<'s, '_, '_> {
    /// With no text it is the selected place.
    pub(super) fn trigger(&self, text: &str) -> Result<Trigger<'s>, String> {
        let here = self.selected();
        if let Some(place) = self.packet_at(text) {
            return Ok(Trigger::At(vec![Site { place, stop: None }]));
        }
        if text.is_empty() {
            return Ok(Trigger::At(vec![self.selected_site()]));
        }
        let cycle = text.strip_prefix("cycle ").or(text.strip_prefix('@'));
        if let Some(cycle) = cycle.and_then(|number| number.trim().parse().ok()) {
            return Ok(Trigger::Cycle(cycle));
        }
        let unit = self.session.printer(here.function).unit;
        // A function's own name may hold a colon.
        let (outer, inner) =
            text.rsplit_once(':').filter(|_| unit.find(text).is_none()).unwrap_or(("", text));
        let line = inner.parse::<u32>().ok();
        let in_source = self.symbols.map(|symbols| match line {
            Some(line) => self.sites_of_line(symbols, outer, line),
            None => sites_of_function(symbols, unit, text),
        });
        if let Some(sites) = in_source.filter(|sites| !sites.is_empty()) {
            return Ok(Trigger::At(sites));
        }
        let mut places = Vec::new();
        for (id, function) in unit.functions() {
            let name = &unit.symbols[id].name;
            let packets = match line {
                Some(line) => packets_of_line(unit, function, outer, line),
                None if name == text || is_called(name, text) => vec![0],
                None if outer.is_empty() || outer == name || is_called(name, outer) => {
                    let labels = function.labels.values().filter(|label| label.name == inner);
                    labels.map(|label| label.packet).collect()
                }
                None => Vec::new(),
            };
            places.extend(packets.into_iter().map(|packet| Place { function: id, packet }));
        }
        // Many functions have labels of one name, and the selected function's is meant.
        if line.is_none() && places.iter().any(|place| place.function == here.function) {
            places.retain(|place| place.function == here.function);
        }
        if places.is_empty() {
            let hint = did_you_mean(text, self.known_words()).map(|hint| format!("; {hint}"));
            let hint = hint.unwrap_or_default();
            return Err(format!("there is no function, label or line with code at `{text}`{hint}"));
        }
        Ok(Trigger::At(places.into_iter().map(|place| Site { place, stop: None }).collect()))
    }

    /// `FUNCTION+N` is the packet of that number.
    fn packet_at(&self, text: &str) -> Option<Place> {
        let ((name, number), unit) = (text.rsplit_once('+')?, self.session.unit());
        let (function, packet) = (unit.find(name)?, number.parse().ok()?);
        (packet < unit.function(function)?.packets.len()).then_some(Place { function, packet })
    }

    /// A line without code stands for the next that has some. With no `file` it is the selected frame's.
    fn sites_of_line(&self, symbols: &Symbols, file: &str, line: u32) -> Vec<Site> {
        let of_main = || {
            let site = *sites_of_function(symbols, self.session.unit(), "main").first()?;
            SourceFrame::of_activation(symbols, 0, site.place, site.stop)[0].path()
        };
        let own = self.view().and_then(|view| view.frame.path()).or_else(of_main);
        let file = if file.is_empty() { own.unwrap_or_default() } else { file.into() };
        let mut later = Vec::new();
        for (id, function, nodes) in symbols.functions() {
            let mut verdicts = HashMap::new();
            for &stop in function
                .stops(nodes)
                .iter()
                .filter(|stop| stop.key.line >= line && !stop.is_resumed)
            {
                let is_file = |path: PathBuf| {
                    path.ends_with(&file) || same_file::is_same_file(&path, &file).unwrap_or(false)
                };
                if *verdicts.entry(stop.key.file).or_insert_with(|| {
                    nodes.get(stop.key.file).is_some_and(|node| is_file(node.path()))
                }) {
                    later.push((id, function.notes.is_literal, stop));
                }
            }
        }
        let nearest = later.iter().map(|(.., stop)| stop.key.line).min();
        later.retain(|(.., stop)| Some(stop.key.line) == nearest);
        // Without the optimizer's copies, a line has one beginning, even that of a loop.
        later.sort_by_key(|&(id, _, stop)| (id, stop.key.inlined_at, stop.point));
        later.dedup_by(|(id, is_literal, stop), (first_id, _, first)| {
            *is_literal && (*id, stop.key.inlined_at) == (*first_id, first.key.inlined_at)
        });
        later.into_iter().map(|(function, _, stop)| Site::of(function, stop)).collect()
    }
}

/// Where it begins, and where each inlined copy of it does.
pub(super) fn sites_of_function(symbols: &Symbols, unit: &Unit, name: &str) -> Vec<Site> {
    let mut sites = Vec::new();
    for (id, function, nodes) in symbols.functions() {
        let is_named = |stop: &Stop| {
            let own = function.location(nodes, stop.point).and_then(|location| location.function());
            own.is_some_and(|own| {
                own.name() == name
                    || own.text("linkageName").is_some_and(|symbol| is_called(&symbol, name))
            })
        };
        if function.notes.symbol == name || is_called(&function.notes.symbol, name) {
            let is_looped_to = unit
                .function(id)
                .is_some_and(|code| code.labels.values().any(|label| label.packet == 0));
            sites.extend(function.entry(nodes, is_looped_to).map(|stop| Site::of(id, stop)));
        }
        let mut inlined: Vec<_> =
            function.stops(nodes).iter().filter(|stop| stop.key.inlined_at.is_some()).collect();
        inlined.sort_by_key(|stop| (stop.key.inlined_at, stop.point));
        inlined.dedup_by_key(|stop| stop.key.inlined_at);
        sites.extend(
            inlined.into_iter().filter(|stop| is_named(stop)).map(|&stop| Site::of(id, stop)),
        );
    }
    sites
}

/// The line's first packet in each straight run of packets. An empty `file` is any file.
fn packets_of_line(unit: &Unit, function: &Function, file: &str, line: u32) -> Vec<usize> {
    let is_file = |name: &str| file.is_empty() || Path::new(name).ends_with(file);
    let is_on_line = |instruction: &Instruction| {
        let in_source = instruction
            .location
            .is_some_and(|source| source.line == line && is_file(&unit.files[source.file]));
        let in_assembly = instruction.position.is_some_and(|position| position.line == line)
            && unit.text_name.as_deref().is_some_and(is_file);
        in_source || in_assembly
    };
    let is_labelled = |packet: usize| function.labels.values().any(|label| label.packet == packet);
    let (mut firsts, mut has_run_stopped) = (Vec::new(), false);
    for (number, packet) in function.packets.iter().enumerate() {
        has_run_stopped = has_run_stopped && !is_labelled(number);
        if !has_run_stopped && packet.instructions.iter().any(is_on_line) {
            firsts.push(number);
            has_run_stopped = true;
        }
        has_run_stopped &= packet.transfer().is_none();
    }
    firsts
}
