//! Finds the sources with which a result of an instruction is the root of a cone.
//!
//! Each way to give the sources leaves, or constants of the cone, is tried on a few sample values.
//! Only one that passes goes on to a proof. Cones of one shape share their answer.

use std::cell::OnceCell;
use std::sync::Arc;

use hashbrown::HashMap;
use smallvec::SmallVec;
use tvm_isa::internal::{Class, Kind, MAX_OWN_SOURCES, Meaning, Step, Term, Word};

use super::cone::{Cone, Facts, Range};
use super::pattern::{Pattern, Rounds};
use super::proof::{Prover, constant};
use super::sample::{SAMPLES, low, sample, sample_leaf};
use crate::mir::Operand;

const MOST_CONSTANTS: usize = 3;
const MOST_OFFERS: usize = MAX_OWN_SOURCES + MOST_CONSTANTS;
/// Of one cone, for one result.
const MOST_PROOFS: usize = 6;

/// `None` for a source that the result does not read, and past the last.
type Sources<T> = [Option<T>; MAX_OWN_SOURCES];

/// The instruction at `at` computes this result of `meaning`, from these sources.
pub(super) struct Fit<'a> {
    pub at: usize,
    pub meaning: &'a Arc<Meaning>,
    pub result: usize,
    pub rounds: Rounds,
    pub sources: Sources<Operand>,
    pub members: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct Shape {
    steps: Vec<Step>,
    leaves: SmallVec<[Range; MAX_OWN_SOURCES]>,
    class: Class,
    demanded: u8,
}

pub(super) struct Fitter<'a> {
    patterns: Vec<Pattern<'a>>,
    word: Word,
    /// By the position of the pattern.
    known: HashMap<Shape, Vec<(usize, Sources<Term>)>>,
    /// For each pattern.
    memories: Vec<Memory>,
}

/// What the search has worked out for a pattern. Cones differ, but their leaves are much alike.
#[derive(Clone, Default)]
struct Memory {
    /// By the count of leaves and the classes of the offers. A source is the number of its offer.
    ways: HashMap<(usize, Classes), Vec<Sources<u8>>>,
    results: Results,
}

type Classes = SmallVec<[Class; 8]>;
/// What a pattern gives for these values of its sources.
type Results = HashMap<[u64; MAX_OWN_SOURCES], u64>;

/// A shape with its offers, and its samples, of which most are never needed.
struct Trial<'a> {
    shape: &'a Shape,
    offers: Vec<(Term, Class)>,
    samples: [OnceCell<Sample>; SAMPLES],
}

struct Sample {
    /// The value of each offer.
    offered: [u64; MOST_OFFERS],
    /// The bits of the root that matter.
    root: u64,
}

impl Shape {
    /// The leaves, and then the constants that could be sources, with their classes.
    fn offers(&self, word: Word) -> Vec<(Term, Class)> {
        let leaves =
            self.leaves.iter().zip(0..).map(|(range, leaf)| (Term::Source(leaf), range.class));
        let mut offers: Vec<_> = leaves.collect();
        for &Step { opcode, ref inputs } in &self.steps {
            for (at, &input) in inputs.iter().enumerate() {
                let (Term::Constant(bits), Some(ty)) = (input, opcode.source_type(at, word)) else {
                    continue;
                };
                let offer = (Term::Constant(low(bits, ty.bits())), ty.class());
                if opcode.op.row().sources[at] != Kind::Field && !offers.contains(&offer) {
                    offers.push(offer);
                }
            }
        }
        offers.truncate(self.leaves.len() + MOST_CONSTANTS);
        offers
    }

    fn root(&self) -> Term {
        Term::Step(self.steps.len() as u32 - 1)
    }
}

impl Pattern<'_> {
    /// The ways to give each source that it reads an offer of its class, which use every leaf.
    fn ways(&self, leaves: usize, offers: &[Class]) -> Vec<Sources<u8>> {
        let mut ways: Vec<Sources<u8>> = vec![[None; MAX_OWN_SOURCES]];
        let mut to_come = self.reads.iter().filter(|&&is_read| is_read).count();
        for (source, (ty, &is_read)) in self.meaning.sources.iter().zip(&self.reads).enumerate() {
            let fitting = offers.iter().zip(0..).filter(|&(&class, _)| class == ty.class());
            let choices: Vec<_> =
                if is_read { fitting.map(|(_, offer)| Some(offer)).collect() } else { vec![None] };
            let with = |mut way: Sources<u8>, choice| {
                way[source] = choice;
                way
            };
            ways = ways
                .iter()
                .flat_map(|&way| choices.iter().map(move |&choice| with(way, choice)))
                .collect();
            to_come -= usize::from(is_read);
            let unused = |way: &Sources<u8>| {
                (0..leaves as u8).filter(|&leaf| !way.contains(&Some(leaf))).count()
            };
            ways.retain(|way| unused(way) <= to_come);
        }
        ways
    }

    /// Whether it is worth a search. The optimizer changes the count of steps only so far.
    fn may_fit(&self, shape: &Shape) -> bool {
        shape.steps.len() <= self.longest_cone()
            && self.steps.len() <= 4 * shape.steps.len() + 8
            && self.rounds.count < shape.steps.len().max(2)
            && self.meaning.results[self.result].class() == shape.class
    }

    fn is_proven(&self, way: &Sources<Term>, shape: &Shape, word: Word) -> bool {
        let mut prover = Prover::new();
        let leaf =
            |&range: &Range| prover.leaf(range, Range::any(range.class, word.bits() as u8).length);
        let leaves: Vec<_> = shape.leaves.iter().map(leaf).collect();
        let expected = prover.run(&shape.steps, shape.root(), &leaves);
        let sources = way.map(|source| match source {
            Some(Term::Source(leaf)) => leaves[leaf as usize],
            Some(Term::Constant(bits)) => constant(bits),
            _ => constant(0),
        });
        let found = prover.run(&self.steps, self.returned, &sources);
        found[..shape.demanded.into()] == expected[..shape.demanded.into()]
    }
}

impl<'a> Fitter<'a> {
    pub fn new(patterns: Vec<Pattern<'a>>, word: Word) -> Self {
        Self {
            memories: vec![Memory::default(); patterns.len()],
            patterns,
            word,
            known: HashMap::new(),
        }
    }

    pub fn fits(&mut self, cone: Cone, facts: &Facts) -> Vec<Fit<'a>> {
        let shape = Shape {
            steps: cone.steps,
            leaves: cone.leaves.iter().map(|&leaf| facts.ranges[leaf]).collect(),
            class: facts.ranges[cone.root].class,
            demanded: facts.demanded[cone.root],
        };
        let (patterns, word) = (&self.patterns, self.word);
        if shape.leaves.is_empty()
            || shape.demanded == 0
            || !patterns.iter().any(|pattern| pattern.may_fit(&shape))
        {
            return Vec::new();
        }
        let found = self
            .known
            .entry(shape)
            .or_insert_with_key(|shape| search(patterns, &mut self.memories, shape, word));
        let fit = |(pattern, way): &(usize, Sources<Term>)| {
            let Pattern { meaning, result, rounds, .. } = patterns[*pattern];
            let operand = |term, class| match (term, class) {
                (Term::Constant(bits), Class::F32) => Operand::F32(bits as u32),
                (Term::Constant(bits), Class::F64) => Operand::F64(bits),
                (Term::Constant(bits), _) => Operand::Int(bits as i64),
                (Term::Source(leaf) | Term::Step(leaf), _) => cone.leaves[leaf as usize].into(),
            };
            let sources = std::array::from_fn(|source| {
                way[source].map(|term| operand(term, meaning.sources[source].class()))
            });
            Fit { at: cone.at, meaning, result, rounds, sources, members: cone.members.len() }
        };
        found.iter().map(fit).collect()
    }
}

impl Trial<'_> {
    fn sample(&self, number: usize) -> &Sample {
        self.samples[number].get_or_init(|| {
            let (shape, mut offered) = (self.shape, [0; MOST_OFFERS]);
            for (at, &(term, _)) in self.offers.iter().enumerate() {
                offered[at] = match term {
                    Term::Constant(bits) => bits,
                    _ => sample_leaf(shape.leaves[at], at, number),
                };
            }
            let root = low(sample(&shape.steps, shape.root(), &offered), shape.demanded.into());
            Sample { offered, root }
        })
    }

    fn agrees(&self, pattern: &Pattern, way: Sources<u8>, results: &mut Results) -> bool {
        (0..SAMPLES).all(|number| {
            let Sample { offered, root } = self.sample(number);
            let sources = way.map(|offer| offer.map_or(0, |offer| offered[usize::from(offer)]));
            let result = results
                .entry(sources)
                .or_insert_with(|| sample(&pattern.steps, pattern.returned, &sources));
            low(*result, self.shape.demanded.into()) == *root
        })
    }

    /// Samples that all give one value say nothing, and most proofs would fail, at great cost.
    fn is_worth_a_proof(&self, pattern: &Pattern) -> bool {
        pattern.steps.len() == self.shape.steps.len()
            || (1..SAMPLES).any(|number| self.sample(number).root != self.sample(0).root)
    }
}

fn search(
    patterns: &[Pattern],
    memories: &mut [Memory],
    shape: &Shape,
    word: Word,
) -> Vec<(usize, Sources<Term>)> {
    let trial =
        Trial { shape, offers: shape.offers(word), samples: [const { OnceCell::new() }; SAMPLES] };
    let classes: Classes = trial.offers.iter().map(|&(_, class)| class).collect();
    let term_of = |offer: Option<u8>| offer.map(|offer| trial.offers[usize::from(offer)].0);
    let mut found = Vec::new();
    for (position, (pattern, Memory { ways, results })) in patterns.iter().zip(memories).enumerate()
    {
        if !pattern.may_fit(shape) {
            continue;
        }
        let ways = ways.entry((shape.leaves.len(), classes.clone()));
        let ways = ways.or_insert_with_key(|(leaves, classes)| pattern.ways(*leaves, classes));
        let passing = ways.iter().copied().filter(|&way| trial.agrees(pattern, way, results));
        let proven = passing
            .take(MOST_PROOFS)
            .take_while(|_| trial.is_worth_a_proof(pattern))
            .map(|way| way.map(term_of))
            .filter(|way| pattern.is_proven(way, shape, word));
        found.extend(proven.map(|way| (position, way)));
    }
    found
}
