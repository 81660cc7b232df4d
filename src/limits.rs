//! What Bloomkiln accepts, and the narrower limits of the two contest problems.

use std::ops::RangeInclusive;

/// The longest puzzle text, in bytes of UTF-8.
pub const TEXT_BYTES: usize = 1 << 20;
/// A garden's rows, and its columns.
pub const SIDES: RangeInclusive<usize> = 1..=256;
/// The most plots in a garden.
pub const PLOTS: usize = 16;
/// The fluids of one colour, which must leave a plot for the other.
pub const FLUIDS: RangeInclusive<usize> = 1..=PLOTS - 1;
/// An atelier's materials.
pub const MATERIALS: RangeInclusive<usize> = 3..=100;

/// The limits that the judge's own inputs keep to.
pub mod contest {
    use super::RangeInclusive;

    /// A garden's rows, and its columns.
    pub const SIDES: RangeInclusive<usize> = 2..=50;
    /// The most plots in a garden.
    pub const PLOTS: usize = 10;
    /// The fluids of one colour.
    pub const FLUIDS: RangeInclusive<usize> = 1..=5;
    /// An atelier's materials.
    pub const MATERIALS: RangeInclusive<usize> = 3..=10;
}
