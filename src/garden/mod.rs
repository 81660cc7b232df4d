//! The garden: green and red fluid spread over land, and flowers open where they meet.

mod draft;
pub mod explain;
pub mod film;
pub(crate) mod generate;
pub(crate) mod mistakes;
mod placement;
mod rules;
pub(crate) mod search;
pub(crate) mod shrink;
mod simulate;
mod solution;

pub use draft::{GardenDraft, GardenEdit, Ground};
pub use placement::Placement;
pub(crate) use placement::Seeds;
pub(crate) use rules::Rules;
pub use simulate::Fluid;
pub use solution::GardenSolution;

use crate::{Cause, limits};

/// A garden that can be solved: it has enough plots for its fluids, and not too many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    draft: GardenDraft,
    /// The plots' cells, in reading order.
    plots: Vec<usize>,
}

impl TryFrom<GardenDraft> for Garden {
    type Error = Cause;

    fn try_from(draft: GardenDraft) -> Result<Self, Cause> {
        let cells = 0..draft.ground().len();
        let plots: Vec<usize> = cells.filter(|&cell| draft.ground()[cell] == Ground::Plot).collect();
        let fluids = draft.greens() + draft.reds();
        if plots.len() > limits::PLOTS {
            return Err(Cause::TooManyPlots { plots: plots.len() });
        }
        if plots.len() < fluids {
            return Err(Cause::TooFewPlots { plots: plots.len(), fluids });
        }
        Ok(Self { draft, plots })
    }
}

/// A garden is a draft that has passed validation, and reads like one.
impl std::ops::Deref for Garden {
    type Target = GardenDraft;

    fn deref(&self) -> &GardenDraft {
        &self.draft
    }
}

impl Garden {
    /// How many placements there are.
    pub fn placements(&self) -> u64 {
        let choose =
            |from: usize, take: usize| (0..take).fold(1, |ways, taken| ways * (from - taken) / (taken + 1));
        let plots = self.plots.len();
        (choose(plots, self.greens()) * choose(plots - self.greens(), self.reds())) as u64
    }

    /// Whether the judge could pose this garden.
    pub fn within_contest(&self) -> bool {
        use limits::contest::{FLUIDS, PLOTS, SIDES};
        [self.rows(), self.cols()].iter().all(|side| SIDES.contains(side))
            && [self.greens(), self.reds()].iter().all(|fluids| FLUIDS.contains(fluids))
            && self.plots.len() <= PLOTS
    }
}
