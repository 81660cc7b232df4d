//! The cases that a program is given, all within the contest limits.

use std::time::Duration;

use super::{Flaw, Mistake};
use crate::{Blueprint, Kind, Puzzle, Shape, generate::Dice, limits::contest};

/// A family of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Stage {
    /// For each known mistake, a tiny case that shows it.
    Traps,
    /// Tiny and full of ties.
    Tiny,
    /// Odd forms and extreme numbers.
    Edges,
    /// Of every size between.
    Middling,
    /// As large as the contest allows.
    Largest,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Traps, Self::Tiny, Self::Edges, Self::Middling, Self::Largest];

    /// A slow program leaves a stage early, so that it still meets the later ones.
    pub fn budget(self) -> Duration {
        Duration::from_secs(if self == Self::Traps { 30 } else { 3 })
    }

    pub fn cases(self, kind: Kind, dice: &mut Dice) -> Vec<Puzzle> {
        let shapes = Shape::of(kind);
        let shape = |nth: usize| shapes[nth % shapes.len()];
        let mut cases: Vec<Puzzle> = match self {
            Self::Traps => Mistake::of(kind).into_iter().filter_map(|mistake| trap(mistake, dice)).collect(),
            Self::Tiny => (0..200).map(|_| lively(|| tiny(kind, dice))).collect(),
            Self::Edges => (0..100).map(|nth| edge(shape(nth), nth, dice)).collect(),
            Self::Middling => {
                (0..60).map(|nth| random(shape(nth), 30, contest::PLOTS, 4 + nth % 4, dice)).collect()
            }
            Self::Largest => {
                shapes.iter().map(|&shape| made(Blueprint::largest(shape, dice.seed()))).collect()
            }
        };
        if self == Self::Middling {
            cases.sort_by_cached_key(work);
        }
        cases
    }
}

/// A named test suite of about `count` cases, smallest first.
pub fn suite(kind: Kind, seed: u32, count: usize) -> Vec<(String, Puzzle)> {
    let dice = &mut Dice::new(seed.into());
    let stages = Stage::ALL.map(|stage| (stage, stage.cases(kind, dice)));
    let all = stages
        .into_iter()
        .flat_map(|(stage, cases)| cases.into_iter().enumerate().map(move |(nth, case)| (nth, stage, case)));
    let mut chosen: Vec<_> = all.collect();
    // Every trap, then the same number from each other stage.
    chosen.sort_by_key(|&(nth, stage, _)| (stage != Stage::Traps, nth));
    chosen.truncate(count);
    chosen.sort_by_key(|&(_, stage, _)| stage as u8);
    let kind: &str = kind.into();
    let name = |nth: usize, stage: Stage| format!("{kind}-{:03}-{}", nth + 1, <&str>::from(stage));
    chosen.into_iter().enumerate().map(|(nth, (_, stage, case))| (name(nth, stage), case)).collect()
}

/// Roughly the steps that a plain solution takes.
pub fn work(puzzle: &Puzzle) -> u64 {
    match puzzle {
        Puzzle::Garden(garden) => garden.placements() * garden.ground().len() as u64,
        Puzzle::Atelier(atelier) => atelier.recipes(),
    }
}

/// Whether the plain simulator can try every choice in a few milliseconds.
pub fn is_small(puzzle: &Puzzle) -> bool {
    work(puzzle) <= if puzzle.kind() == Kind::Garden { 20_000 } else { 100_000 }
}

/// A tiny case that the commonest form of a mistake gets wrong.
pub fn trap(mistake: Mistake, dice: &mut Dice) -> Option<Puzzle> {
    let model = Flaw { mistake, form: 0 }.model();
    find(|| tiny(mistake.kind(), dice), |case| model.answer(case) != case.answer())
}

/// The first case that passes a test, within a fixed number of tries.
pub fn find(make: impl FnMut() -> Puzzle, passes: impl FnMut(&Puzzle) -> bool) -> Option<Puzzle> {
    std::iter::repeat_with(make).take(1000).find(passes)
}

/// A small case with enough going on that two different programs rarely agree by chance.
pub fn probe(kind: Kind, dice: &mut Dice) -> Puzzle {
    let shapes: &[Shape] = match kind {
        Kind::Garden => &[Shape::Lakes, Shape::Open, Shape::Diagonal],
        Kind::Atelier => &[Shape::Random, Shape::Random, Shape::Poor, Shape::Extreme],
    };
    random(dice.pick(shapes), 7, 6, 3, dice)
}

fn tiny(kind: Kind, dice: &mut Dice) -> Puzzle {
    let shapes: &[Shape] = match kind {
        Kind::Garden => &[Shape::Lakes, Shape::Open, Shape::Diagonal],
        Kind::Atelier => &[Shape::Sparse, Shape::Sparse, Shape::Poor, Shape::Random],
    };
    random(dice.pick(shapes), 4, 6, 3, dice)
}

/// Most tiny puzzles have the answer 0, which tells little.
fn lively(mut make: impl FnMut() -> Puzzle) -> Puzzle {
    (0..2).map(|_| make()).find(|case| case.answer() > 0).unwrap_or_else(make)
}

fn random(shape: Shape, longest_side: usize, most_plots: usize, materials: usize, dice: &mut Dice) -> Puzzle {
    let (rows, cols) = (dice.between(2, longest_side), dice.between(2, longest_side));
    let plots = dice.between(2, most_plots.min(rows * cols));
    let most = *contest::FLUIDS.end();
    let greens = dice.between(1, most.min(plots - 1));
    let reds = dice.between(1, most.min(plots - greens));
    made(Blueprint { shape, seed: dice.seed(), rows, cols, plots, greens, reds, materials })
}

/// Each run of 25 has every pair of G and R.
fn edge(shape: Shape, nth: usize, dice: &mut Dice) -> Puzzle {
    let (greens, reds) = (nth % 5 + 1, nth / 5 % 5 + 1);
    let fluids = greens + reds;
    let plots = dice.between(fluids, contest::PLOTS.min(fluids + 2));
    let long = dice.pick(&[plots.div_ceil(2).max(2), 9, *contest::SIDES.end()]);
    let (rows, cols) = match nth % 3 {
        _ if plots <= 4 => (2, 2),
        0 => (2, long),
        1 => (long, 2),
        _ => (dice.between(4, 7), dice.between(4, 7)),
    };
    made(Blueprint { shape, seed: dice.seed(), rows, cols, plots, greens, reds, materials: 3 })
}

fn made(blueprint: Blueprint) -> Puzzle {
    blueprint.generate().expect("cases are planned within the limits")
}
