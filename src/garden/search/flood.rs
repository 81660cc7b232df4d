//! One breadth-first search in which every cell holds sets of lanes.

use fearless_simd::Simd;

use super::{
    lanes::SeedLanes,
    meetings::{CALM, Meetings},
    sets::EMPTY,
};
use crate::garden::{Garden, Ground};

/// The flowers in each lane, or `None` if that takes more than `budget` bytes.
#[inline(always)]
pub fn scores<S: Simd>(simd: S, garden: &Garden, seeds: &SeedLanes, budget: usize) -> Option<Vec<u16>> {
    let mut meetings = Meetings::new(simd, seeds.lanes);
    let everyone = meetings.everyone();

    // The grid gets a border of lake, so that every cell has four neighbours.
    let stride = garden.cols() + 1;
    let mut dry = vec![EMPTY; (garden.rows() + 2) * stride];
    for (row, ground) in dry[stride..].chunks_mut(stride).zip(garden.ground().chunks(garden.cols())) {
        for (lanes, &ground) in row.iter_mut().zip(ground) {
            *lanes = if ground == Ground::Lake { EMPTY } else { everyone };
        }
    }

    let mut frontier = Vec::new();
    for (&cell, [green, red]) in garden.plots.iter().zip(&seeds.plots) {
        let [row, col] = garden.position(cell);
        let cell = (row + 1) * stride + col;
        let seeded = meetings.wave_of(green, red);
        dry[cell] = meetings.meet(everyone, [seeded; 4]).0;
        frontier.push((cell, seeded));
    }

    let mut waves = vec![CALM; dry.len()];
    let mut touched = Vec::new();
    let mut next = Vec::new();
    while !frontier.is_empty() {
        // Taking a cell's dry lanes out of the grid also keeps it from being listed twice.
        touched.resize(touched.len().max(4 * frontier.len()), (0, EMPTY));
        let mut count = 0;
        for &(cell, wave) in &frontier {
            waves[cell] = wave;
            for neighbour in [cell - stride, cell - 1, cell + 1, cell + stride] {
                let lanes = std::mem::replace(&mut dry[neighbour], EMPTY);
                touched[count] = (neighbour, lanes);
                count += usize::from(lanes != EMPTY);
            }
        }
        next.resize(count, (0, CALM));
        let mut spreading = 0;
        for &(cell, lanes) in &touched[..count] {
            let around = [waves[cell - stride], waves[cell - 1], waves[cell + 1], waves[cell + stride]];
            let (still_dry, wave) = meetings.meet(lanes, around);
            dry[cell] = still_dry;
            next[spreading] = (cell, wave);
            spreading += usize::from(wave != CALM);
        }
        next.truncate(spreading);
        for &(cell, _) in &frontier {
            waves[cell] = CALM;
        }
        std::mem::swap(&mut frontier, &mut next);
        if meetings.bytes() > budget {
            return None;
        }
    }
    Some(meetings.flowers_by_lane(seeds.lanes))
}
