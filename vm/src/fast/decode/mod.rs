//! Decodes a loaded program into threaded code: expand, order, encode and fuse, then cost.
//!
//! With `--measure` the program is decoded twice. Calls to the measured function lead from the
//! first copy into the second, which alone is counted.

mod copies;
mod encode;
mod expand;
mod forms;
mod fuse;
mod order;
mod transfer;

use cranelift_entity::SecondaryMap;
use hashbrown::HashSet;
use tvm_isa::internal::{Op, Type};

use super::cost::{Costs, Stretch};
use super::operations::ClearBanks;
use super::raw::{Edge, Header, Word};
use super::transfers::Pause;
use crate::load::{Code, Control, FunctionId, Image, PacketId, Slot};
use crate::memory::Layout;
use encode::Encoder;
pub(super) use encode::Stop;
use expand::{Expander, Micro};
use forms::{Linkage, form};

/// A long block returns to the driver after about this many operations.
const LONGEST_RUN: usize = 4 * order::WINDOW;

/// What it means when an edge is followed.
#[derive(Clone, Copy)]
pub(super) struct EdgeMeaning {
    pub position: usize,
    pub target: Stretch,
    /// Whether the target is in the copy that is counted.
    pub counted: bool,
    pub event: Event,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    Branch,
    /// The guard of this packet's transfer was false.
    NotTaken(PacketId),
    Call(FunctionId),
    /// The call in this packet has returned.
    Return(PacketId),
}

pub(super) struct Decoded {
    pub code: Vec<Word>,
    /// By rising position.
    pub edges: Vec<EdgeMeaning>,
    pub stops: Vec<(usize, Stop)>,
    pub costs: Costs,
    /// Where each copy starts: with a header and an edge for each function, then an edge for each
    /// other code address.
    pub copies: Vec<usize>,
    /// The most operations that can run in one cycle, in sixteenths.
    pub density: u64,
}

#[derive(Clone, Copy, Default)]
struct Positions {
    /// Where a branch to the packet goes.
    start: usize,
    /// Where its results are received, if it calls.
    resume: usize,
    /// Where the call of its function goes, if it is the first.
    prologue: usize,
    end: usize,
}

struct Decoder<'a> {
    image: &'a Image<'a>,
    encoder: Encoder<'a>,
    linkage: Linkage,
    costs: Costs,
    edges: Vec<EdgeMeaning>,
    /// The copy that is being written, and its table.
    counted: bool,
    table: usize,
    positions: [SecondaryMap<PacketId, Positions>; 2],
    /// Expanded, but not yet written.
    micros: Vec<Micro>,
    since_pause: usize,
    /// The slots of the current function that some block reads before it writes them.
    exposed: HashSet<Slot>,
}

pub(super) fn decode<'a>(image: &'a Image<'a>, layout: &'a Layout, profiled: bool) -> Decoded {
    let entries = entry_points(image);
    let encoder = Encoder {
        image,
        layout,
        code: Vec::new(),
        stops: Vec::new(),
        scratch: Slot::SP,
        accumulators: [None; 3],
        unpaired: None,
    };
    let mut decoder = Decoder {
        image,
        encoder,
        linkage: Linkage::new(image.is_shared(), profiled),
        costs: Costs::new(image, &entries),
        edges: Vec::new(),
        counted: true,
        table: 0,
        positions: Default::default(),
        micros: Vec::new(),
        since_pause: 0,
        exposed: HashSet::new(),
    };
    let mut copies = Vec::new();
    for counted in [false, true].into_iter().skip(usize::from(image.measured.is_none())) {
        (decoder.counted, decoder.table) = (counted, decoder.encoder.code.len());
        copies.push(decoder.table);
        decoder.code_address_table();
        image.functions.keys().for_each(|function| decoder.function(function, &entries));
    }
    let density = decoder.link();
    let Decoder { encoder: Encoder { code, stops, .. }, edges, costs, .. } = decoder;
    Decoded { code, edges, stops, costs, copies, density }
}

/// The packets at which control can arrive by a transfer.
fn entry_points(image: &Image) -> SecondaryMap<PacketId, bool> {
    let mut entries = SecondaryMap::new();
    image.functions.values().for_each(|function| entries[function.entry()] = true);
    for code in &image.addresses.code {
        if let Code::Label(packet) = *code {
            entries[packet] = true;
        }
    }
    for (id, packet) in &image.packets {
        let Some(transfer) = &packet.transfer else { continue };
        entries[id.next()] = true;
        match &transfer.control {
            Control::Branch(target) => entries[*target] = true,
            Control::Table(_, targets) => targets.iter().for_each(|&target| entries[target] = true),
            _ => {}
        }
    }
    entries
}

impl Decoder<'_> {
    fn here(&mut self, packet: PacketId) -> &mut Positions {
        &mut self.positions[usize::from(self.counted)][packet]
    }

    fn edge(&mut self, target: PacketId, event: Event) {
        let counted =
            self.counted || self.image.measured.is_some_and(|it| event == Event::Call(it));
        let (position, target) = (self.encoder.code.len(), self.costs.entered_at(target));
        self.edges.push(EdgeMeaning { position, target, counted, event });
        self.encoder.code.push(Word { edge: Edge::default() });
    }

    fn header_and_edge(&mut self, id: FunctionId) {
        let function = &self.image.functions[id];
        let (activation_words, frame_bytes) =
            (function.activation_words.into(), function.source.frame_bytes.into());
        let header = Header {
            activation_words,
            frame_bytes,
            function: id.as_u32(),
            table: self.table as u32,
        };
        self.encoder.code.push(Word { header });
        self.edge(function.entry(), Event::Call(id));
    }

    fn code_address_table(&mut self) {
        self.image.functions.keys().for_each(|function| self.header_and_edge(function));
        for code in &self.image.addresses.code[self.image.functions.len()..] {
            match *code {
                Code::Label(packet) => self.edge(packet, Event::Branch),
                Code::Callee(_) => self.encoder.code.push(Word { edge: Edge::default() }),
            }
        }
    }

    fn function(&mut self, id: FunctionId, entries: &SecondaryMap<PacketId, bool>) {
        let (image, function) = (self.image, &self.image.functions[id]);
        self.encoder.scratch = Slot(image.numbering(id).temporaries()[0].end - 1);
        self.find_exposed(id, entries);
        self.encoder.join();
        self.here(function.entry()).prologue = self.encoder.code.len();
        if function.cells > 0 {
            self.encoder.emit(
                form::<ClearBanks>(),
                [0, function.activation_words - function.cells, function.cells, 0],
            );
        }
        for packet in function.packets() {
            if entries[packet] {
                self.forward_results(&[]);
                self.flush(None);
                self.encoder.join();
                self.here(packet).start = self.encoder.code.len();
            }
            let mut micros = std::mem::take(&mut self.micros);
            let mut expander = Expander::new(image, packet, &mut micros);
            match expander.packet() {
                Some(inputs) => self.transfer(packet, inputs, expander),
                None => self.micros = micros,
            }
        }
    }

    fn find_exposed(&mut self, id: FunctionId, entries: &SecondaryMap<PacketId, bool>) {
        self.exposed.clear();
        let mut written = Vec::new();
        for packet_id in self.image.functions[id].packets() {
            let packet = &self.image.packets[packet_id];
            if entries[packet_id] || written.len() > order::WINDOW {
                written.clear();
            }
            let reads = packet
                .operations
                .iter()
                .flat_map(|it| it.reads().chain(it.guard.and(it.destination.slot())));
            let reads = reads.chain(packet.transfer.iter().flat_map(|it| it.reads()));
            self.exposed.extend(reads.filter(|slot| !written.contains(slot)));
            written.extend(packet.operations.iter().filter_map(|it| it.destination.slot()));
        }
    }

    /// For the end of a block, whose transfer has yet to read `inputs`.
    fn forward_results(&mut self, inputs: &[Slot]) {
        // Under shared frames another function may read any register.
        if !self.image.is_shared() {
            let is_read_after = |slot| inputs.contains(&slot) || self.exposed.contains(&slot);
            copies::forward_results(&mut self.micros, is_read_after);
        }
    }

    /// Orders and writes the expanded micro-operations. `last_use` is read by what follows.
    fn flush(&mut self, last_use: Option<Slot>) {
        let micros = std::mem::take(&mut self.micros);
        for window in micros.chunks(order::WINDOW) {
            self.since_pause += window.len();
            if self.since_pause > LONGEST_RUN {
                self.since_pause = window.len();
                self.encoder.emit(form::<Pause>(), [0; 4]);
                self.encoder.join();
            }
            order::chains(window, last_use)
                .into_iter()
                .for_each(|at| self.encoder.micro(&window[at]));
        }
    }

    /// Fills in every edge, and gives the density.
    fn link(&mut self) -> u64 {
        let mut density = 1;
        for meaning in &self.edges {
            let positions = &self.positions[usize::from(meaning.counted)];
            let (first, last) =
                (self.costs.first_packet(meaning.target), self.costs.transfer(meaning.target));
            let target = match meaning.event {
                Event::Call(_) => positions[first].prologue,
                Event::Return(call) => positions[call].resume,
                Event::Branch | Event::NotTaken(_) => positions[first].start,
            };
            let is_taken = !matches!(meaning.event, Event::NotTaken(_));
            let cost = self.costs.cycles(meaning.target)
                + u64::from(is_taken) * u64::from(self.image.machine.latency.taken_branch);
            let distance =
                (target as isize - meaning.position as isize) * size_of::<Word>() as isize;
            *self.encoder.code[meaning.position].edge_mut() =
                Edge { count: 0, cost: cost as i64, distance };
            density = density.max((16 * (positions[last].end + 1 - target) as u64).div_ceil(cost));
        }
        density
    }
}

/// The opcode whose branch handler tests a predicate as it is.
const TEST: tvm_isa::internal::Opcode = Op::Mov.on(Type::P);
