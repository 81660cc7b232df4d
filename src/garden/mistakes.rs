//! The garden's known mistakes, as variations on its rules.

use itertools::{Itertools, iproduct};

use super::{
    Fluid, Garden, Rules,
    placement::{Seeds, subsets},
    rules::{Directions, PoppedFlower, Recount, Seeding, UnusedPlots},
    simulate::Spread,
};
use crate::check::Mistake;

const SEEDINGS: [Seeding; 3] = [Seeding::GreenFirst, Seeding::ReadingOrder, Seeding::RedFirst];
const FLUIDS: [Fluid; 2] = [Fluid::Green, Fluid::Red];

/// The ways in which programs make a mistake, commonest first. Links hold positions in these lists,
/// so add new forms at the end.
pub fn forms(mistake: Mistake) -> Vec<Rules> {
    let right = Rules::default();
    let in_any_seeding = |rules| SEEDINGS.map(|seeding| Rules { seeding, ..rules });
    match mistake {
        Mistake::QueuedFlowerSpreads => {
            // Petals race their own fluid for a cell, so here even the order of directions shows.
            let petals = iproduct!((0..4).permutations(4), [false, true]).map(|(order, as_a_colour)| Rules {
                popped_flower: PoppedFlower::SpreadsPetals { as_a_colour },
                directions: Directions(std::array::from_fn(|nth| order[nth])),
                ..right
            });
            let fluid = Rules { popped_flower: PoppedFlower::SpreadsItsFluid, ..right };
            std::iter::once(fluid).chain(petals).flat_map(in_any_seeding).collect()
        }
        Mistake::SeparateDistanceMaps => vec![Rules { separate_maps: true, ..right }],
        Mistake::FlowerCountedTwice => [Recount::OtherColour, Recount::AnyColour]
            .into_iter()
            .flat_map(|recount| in_any_seeding(Rules { recount, ..right }))
            .collect(),
        Mistake::TimeNotCompared => in_any_seeding(Rules { ignores_time: true, ..right }).into(),
        Mistake::SameColourFlower => vec![Rules { ignores_colour: true, ..right }],
        Mistake::UnusedPlotsBlock => vec![Rules { unused_plots: UnusedPlots::Walls, ..right }],
        Mistake::UnusedPlotsSpread => {
            FLUIDS.map(|fluid| Rules { unused_plots: UnusedPlots::Sources(fluid), ..right }).into()
        }
        Mistake::ColouringsMissed => {
            FLUIDS.map(|fluid| Rules { only_colouring: Some(fluid), ..right }).into()
        }
        _ => Vec::new(),
    }
}

/// What a program that follows `rules` finds, by simulating every placement that it tries.
pub fn best(rules: &Rules, garden: &Garden) -> (u32, Seeds) {
    let fluids = garden.greens() + garden.reds();
    let mut colourings = subsets(fluids, garden.greens());
    match rules.only_colouring {
        Some(Fluid::Green) => colourings.truncate(1),
        Some(_) => colourings = colourings.split_off(colourings.len() - 1),
        None => {}
    }
    let tried = iproduct!(subsets(garden.plots.len(), fluids), colourings);
    let scored = tried
        .map(|(used, colouring)| Seeds::coloured(used, colouring))
        .map(|seeds| (Spread::under(rules, garden, seeds).score(), seeds));
    scored.min_by_key(|&(score, _)| std::cmp::Reverse(score)).unwrap_or_default()
}
