//! The plain simulator: the garden's rules as one breadth-first search.
//!
//! It makes every timeline, and is the oracle for the fast search.

use serde::Serialize;

use super::{
    Garden, Ground,
    placement::Seeds,
    rules::{PoppedFlower, Recount, Rules, Seeding, UnusedPlots},
};

/// What spreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fluid {
    /// Green.
    Green = 2,
    /// Red.
    Red = 3,
    /// What a flower spreads in one mistaken solution.
    #[serde(skip)]
    Petals = 5,
}

/// Fluid entering a cell.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub fluid: Fluid,
    pub second: u32,
    /// The neighbour that it came from. A seed comes from itself.
    pub from: u16,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    pub first: Option<Arrival>,
    /// The arrival that made this cell a flower.
    pub bloom: Option<Arrival>,
}

/// A finished run.
pub struct Spread {
    pub cells: Vec<Cell>,
    /// Every cell that entered the queue, in order.
    pub queue: Vec<u16>,
    /// The arrival behind each point of the score, in order.
    pub flowers: Vec<Arrival>,
}

impl Spread {
    pub fn new(garden: &Garden, seeds: Seeds) -> Self {
        Self::under(&Rules::default(), garden, seeds)
    }

    pub fn under(rules: &Rules, garden: &Garden, seeds: Seeds) -> Self {
        if rules.separate_maps {
            let alone = |seeds| Self::new(garden, seeds);
            return alone(Seeds { red: 0, ..seeds }).overlaid(&alone(Seeds { green: 0, ..seeds }));
        }
        let mut spread = Self::seeded(rules, garden, seeds);
        let mut popped = 0;
        while let Some(&from) = spread.queue.get(popped) {
            popped += 1;
            let Some(arrival) = spread.leaving(from, rules) else {
                continue;
            };
            let neighbours = garden.neighbours(from.into());
            for cell in rules.directions.0.iter().filter_map(|&way| neighbours[way]) {
                match (garden.ground()[cell], rules.unused_plots) {
                    (Ground::Lake, _) | (Ground::Plot, UnusedPlots::Walls) => {}
                    _ => spread.enter(cell, arrival, rules),
                }
            }
        }
        spread
    }

    fn seeded(rules: &Rules, garden: &Garden, seeds: Seeds) -> Self {
        let size = garden.ground().len();
        let mut spread =
            Self { cells: vec![Cell::default(); size], queue: Vec::with_capacity(size), flowers: Vec::new() };
        let fluid_on = |plot: usize| match rules.unused_plots {
            _ if seeds.green >> plot & 1 == 1 => Some(Fluid::Green),
            _ if seeds.red >> plot & 1 == 1 => Some(Fluid::Red),
            UnusedPlots::Sources(fluid) => Some(fluid),
            _ => None,
        };
        let rounds: &[&[Fluid]] = match rules.seeding {
            Seeding::GreenFirst => &[&[Fluid::Green], &[Fluid::Red]],
            Seeding::RedFirst => &[&[Fluid::Red], &[Fluid::Green]],
            Seeding::ReadingOrder => &[&[Fluid::Green, Fluid::Red]],
        };
        for round in rounds {
            for (plot, &cell) in garden.plots.iter().enumerate() {
                if let Some(fluid) = fluid_on(plot).filter(|fluid| round.contains(fluid)) {
                    spread.enter(cell, Arrival { fluid, second: 0, from: cell as u16 }, rules);
                }
            }
        }
        spread
    }

    /// What a popped cell sends to its neighbours. A flower sends nothing.
    fn leaving(&self, from: u16, rules: &Rules) -> Option<Arrival> {
        let Cell { first, bloom } = self.cells[usize::from(from)];
        let first = first?;
        let fluid = match (bloom, rules.popped_flower) {
            (None, _) | (_, PoppedFlower::SpreadsItsFluid) => first.fluid,
            (_, PoppedFlower::SpreadsPetals { .. }) => Fluid::Petals,
            (_, PoppedFlower::Rests) => return None,
        };
        Some(Arrival { fluid, second: first.second + 1, from })
    }

    /// Dry land takes the fluid. Land that the other colour reached in the same second flowers.
    #[inline]
    fn enter(&mut self, at: usize, arrival: Arrival, rules: &Rules) {
        let cell = &mut self.cells[at];
        let Some(first) = cell.first else {
            cell.first = Some(arrival);
            return self.queue.push(at as u16);
        };
        if first.second != arrival.second && !rules.ignores_time {
            return;
        }
        let colours_meet = match (first.fluid, arrival.fluid) {
            (Fluid::Petals, _) => false,
            (_, Fluid::Petals) => {
                matches!(rules.popped_flower, PoppedFlower::SpreadsPetals { as_a_colour: true })
            }
            (here, new) => here != new || rules.ignores_colour,
        };
        let counts = match (cell.bloom, rules.recount) {
            (None, _) | (_, Recount::OtherColour) => colours_meet,
            (_, Recount::AnyColour) => true,
            (_, Recount::Never) => false,
        };
        if counts {
            cell.bloom.get_or_insert(arrival);
            self.flowers.push(arrival);
        }
    }

    /// Compares two runs of one colour each: the earlier takes a cell, and a tie is a flower.
    fn overlaid(mut self, other: &Self) -> Self {
        for (cell, theirs) in self.cells.iter_mut().zip(&other.cells) {
            match (cell.first, theirs.first) {
                (Some(mine), Some(theirs)) if mine.second == theirs.second => {
                    cell.bloom = Some(theirs);
                    self.flowers.push(theirs);
                }
                (mine, theirs) => {
                    cell.first = mine.into_iter().chain(theirs).min_by_key(|arrival| arrival.second)
                }
            }
        }
        self
    }

    pub fn score(&self) -> u32 {
        self.flowers.len() as u32
    }

    /// The last second in which anything happens.
    pub fn seconds(&self) -> u32 {
        let latest = |cell: &Cell| cell.bloom.or(cell.first).map(|arrival| arrival.second);
        self.cells.iter().filter_map(latest).max().unwrap_or(0)
    }
}
