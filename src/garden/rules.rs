//! The points on which a solution can get the garden's rules wrong. The defaults are the true rules.

use super::Fluid;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub seeding: Seeding,
    pub directions: Directions,
    pub popped_flower: PoppedFlower,
    pub recount: Recount,
    pub unused_plots: UnusedPlots,
    pub ignores_time: bool,
    pub ignores_colour: bool,
    /// Each colour spreads as if the other were not there.
    pub separate_maps: bool,
    /// Each set of plots gets one colouring only, in which this fluid comes first.
    pub only_colouring: Option<Fluid>,
}

/// The order in which seeds enter the queue. Under the true rules it changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub enum Seeding {
    #[default]
    GreenFirst,
    RedFirst,
    ReadingOrder,
}

/// The order in which to try up, down, left and right. Under the true rules it changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Directions(pub [usize; 4]);

impl Default for Directions {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

/// What a cell does when it leaves the queue as a flower.
#[derive(Clone, Copy, Debug, Default)]
pub enum PoppedFlower {
    #[default]
    Rests,
    /// The colour was stored in the queue entry.
    SpreadsItsFluid,
    /// The colour is read from the grid, which now says "flower". If the program asks only whether
    /// two colours differ, that third one makes flowers too.
    SpreadsPetals { as_a_colour: bool },
}

/// Which further arrivals count an open flower again.
#[derive(Clone, Copy, Debug, Default)]
pub enum Recount {
    #[default]
    Never,
    OtherColour,
    AnyColour,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum UnusedPlots {
    #[default]
    Land,
    Walls,
    Sources(Fluid),
}
