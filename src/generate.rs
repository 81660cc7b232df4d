//! Seeded puzzles. One blueprint gives the same puzzle on every platform.

use serde::{Deserialize, Serialize};

use crate::{Cause, Draft, Kind, Puzzle, atelier, garden, limits::contest};

/// What a generated puzzle looks like.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    /// A garden of which a fifth is lake.
    Lakes,
    /// A garden without lakes.
    Open,
    /// A maze with a few loops.
    Maze,
    /// One long winding path.
    Snake,
    /// Up to four islands.
    Islands,
    /// Plots close together.
    Clustered,
    /// Plots on squares of one chessboard colour, so that any two can meet.
    Diagonal,
    /// An atelier with any values and elements.
    Random,
    /// Materials that are blank but for a few cells.
    Sparse,
    /// No negative values.
    Rich,
    /// Mostly negative values.
    Poor,
    /// Only negative values.
    Negative,
    /// Values that clamp both ways.
    Extreme,
    /// Mostly white cells.
    Pale,
    /// Only white cells.
    White,
    /// Nearly equal materials.
    Alike,
}

impl Shape {
    /// The puzzle that has this shape.
    pub fn kind(self) -> Kind {
        if (self as u8) < Self::Random as u8 { Kind::Garden } else { Kind::Atelier }
    }

    /// One puzzle's shapes, the usual one first.
    pub fn of(kind: Kind) -> Vec<Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(|shape| shape.kind() == kind).collect()
    }
}

/// What to generate. Sizes that belong to the other puzzle are not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct Blueprint {
    /// The shape, which also decides the puzzle.
    pub shape: Shape,
    /// The seed.
    pub seed: u32,
    /// A garden's N.
    pub rows: usize,
    /// A garden's M.
    pub cols: usize,
    /// A garden's plots.
    pub plots: usize,
    /// A garden's G.
    pub greens: usize,
    /// A garden's R.
    pub reds: usize,
    /// An atelier's n.
    pub materials: usize,
}

impl Default for Blueprint {
    fn default() -> Self {
        Self { shape: Shape::Lakes, seed: 1, rows: 12, cols: 12, plots: 8, greens: 2, reds: 2, materials: 5 }
    }
}

impl Blueprint {
    /// As much work as the contest limits allow.
    pub fn largest(shape: Shape, seed: u32) -> Self {
        let (side, materials) = (*contest::SIDES.end(), *contest::MATERIALS.end());
        Self { shape, seed, rows: side, cols: side, plots: contest::PLOTS, greens: 3, reds: 4, materials }
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    /// If the sizes are out of range or do not fit together.
    pub fn generate(&self) -> Result<Puzzle, Cause> {
        let dice = &mut Dice::new(self.seed.into());
        match self.shape.kind() {
            Kind::Garden => Draft::Garden(garden::generate::generate(self, dice)?),
            Kind::Atelier => Draft::Atelier(atelier::generate::generate(self, dice)?),
        }
        .try_into()
    }
}

/// Random numbers that do not depend on the width of `usize`.
pub(crate) struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.rand_u32()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
