//! The stack and the disassembly. The address of a packet is its number in the program.

use std::path::Path;

use serde_json::{Value, json};
use tvm_vm::internal::Place;

use super::adapter::{Adapter, number};
use super::wire::Answer;
use crate::names::{in_text, readable};

const MOST_FRAMES: usize = 4096;
const MOST_PACKETS: usize = 1 << 16;
/// The packets before the first have addresses too, since an editor asks for them.
const FIRST_ADDRESS: i64 = 1 << 20;

pub fn source(path: &Path) -> Value {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    json!({"name": path.file_name().unwrap_or_default().to_string_lossy(), "path": whole.to_string_lossy()})
}

fn address(number: i64) -> String {
    format!("{:#x}", FIRST_ADDRESS.saturating_add(number))
}

impl Adapter<'_, '_, '_> {
    fn packets(&self) -> impl Iterator<Item = Place> {
        let functions = self.debugger.session.unit().functions();
        functions.flat_map(|(function, code)| {
            (0..code.packets.len()).map(move |packet| Place { function, packet })
        })
    }

    pub fn packet_numbered(&self, number: i64) -> Option<Place> {
        self.packets().nth(number.try_into().ok()?)
    }

    fn number_of(&self, place: Place) -> i64 {
        let earlier = self
            .debugger
            .session
            .unit()
            .functions()
            .take_while(|&(function, _)| function != place.function);
        (earlier.map(|(_, code)| code.packets.len()).sum::<usize>() + place.packet) as i64
    }

    /// The number that an address and an `offset` name.
    pub fn referred_packet(&self, arguments: &Value, key: &str) -> Option<i64> {
        let address = i64::from_str_radix(arguments[key].as_str()?.strip_prefix("0x")?, 16).ok()?;
        address.checked_sub(FIRST_ADDRESS)?.checked_add(arguments["offset"].as_i64().unwrap_or(0))
    }

    /// A frame's number is one more than the debugger's, since some clients take 0 for none.
    pub fn stack_trace(&self, arguments: &Value) -> Answer {
        let debugger = &self.debugger;
        let plain = debugger.session.frames().take(MOST_FRAMES).map(|(place, frame)| {
            let line = frame.source.or(frame.assembly).map(|line| (line.file.into(), line.line));
            (place, readable(&frame.function).into_owned(), line)
        });
        let mut frames: Vec<_> = plain.collect();
        if debugger.symbols.is_some() {
            let described = debugger.source_frames().take(MOST_FRAMES).map(|frame| {
                match frame.function_name() {
                    Some(name) => (frame.place, name, frame.path().zip(frame.line())),
                    None => frames[frame.activation].clone(),
                }
            });
            frames = described.collect();
        }
        let total = frames.len();
        let all = frames.into_iter().zip(1..).map(|((place, name, line), id): (_, usize)| {
            let pointer = address(self.number_of(place));
            let mut frame = json!({
                "id": id, "name": name, "line": 0, "column": 0,
                "instructionPointerReference": pointer,
            });
            if let Some((path, line)) = line {
                (frame["source"], frame["line"], frame["column"]) =
                    (source(&path), line.into(), 1.into());
            }
            frame
        });
        let levels = number(arguments, "levels").ok().filter(|&levels| levels > 0).unwrap_or(total);
        let shown: Vec<_> =
            all.skip(number(arguments, "startFrame").unwrap_or(0)).take(levels).collect();
        Ok(json!({"totalFrames": total, "stackFrames": shown}))
    }

    pub fn disassemble(&self, arguments: &Value) -> Answer {
        let first = self
            .referred_packet(arguments, "memoryReference")
            .ok_or("`memoryReference` is no address of a packet")?;
        let first = first.saturating_add(arguments["instructionOffset"].as_i64().unwrap_or(0));
        let (session, places) = (&self.debugger.session, Vec::from_iter(self.packets()));
        let instruction = |number: i64| {
            let Some(&place) = usize::try_from(number).ok().and_then(|number| places.get(number))
            else {
                return json!({"address": address(number), "instruction": "", "presentationHint": "invalid"});
            };
            let (printer, packet) = (session.printer(place.function), session.packet(place));
            let text = printer.packet(packet).to_string();
            let mut shown = json!({"address": address(number), "instruction": in_text(&text)});
            let label = printer
                .function
                .labels
                .values()
                .find(|label| label.packet == place.packet)
                .map(|label| &label.name);
            if let Some(name) =
                (place.packet == 0).then(|| &printer.unit.symbols[place.function].name).or(label)
            {
                shown["symbol"] = readable(name).into();
            }
            if let Some(location) = packet.instructions[0].location {
                (shown["location"], shown["line"]) =
                    (source(printer.unit.files[location.file].as_ref()), location.line.into());
            }
            shown
        };
        let count = number(arguments, "instructionCount")?.min(MOST_PACKETS) as i64;
        Ok(
            json!({"instructions": Vec::from_iter((first..first.saturating_add(count)).map(instruction))}),
        )
    }
}
