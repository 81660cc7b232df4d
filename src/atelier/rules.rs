//! The points on which a solution can get the atelier's rules wrong. The defaults are the true rules.

use super::{Element, STEPS};

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub weights: [u8; 5],
    /// The quarter turns that are tried on a material as it is.
    pub turns: &'static [usize],
    /// Those that are tried on its mirror image.
    pub mirrored_turns: &'static [usize],
    /// How many materials go in.
    pub steps: usize,
    pub order: Order,
    pub clamps_at_end: bool,
    pub white_paints: bool,
    pub skips_white_values: bool,
}

/// Which material may follow which.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    AnyUnused,
    Rising,
    Any,
    /// Only the material just before is ruled out.
    NotTwiceRunning,
}

impl Rules {
    pub const TRUE: Self = Self {
        weights: Element::WEIGHTS,
        turns: &[0, 1, 2, 3],
        mirrored_turns: &[],
        steps: STEPS,
        order: Order::AnyUnused,
        clamps_at_end: false,
        white_paints: false,
        skips_white_values: false,
    };
}
