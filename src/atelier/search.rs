//! The fast search: a table of endings, summed sixteen recipes at a time.
//!
//! After two materials a kiln cell is in one of only 50 states. So a table can hold, for each cell
//! and state, what that cell finally scores under every possible third step:
//!
//! ```text
//!                     material 0       material 1
//!   cell 7, 5R    [63 35 … 14]     [ 0 21 … 35]  …     one byte for each of 16 poses
//! ```
//!
//! Scoring all third steps after a given two is then a sum of 25 rows. Nine of those belong to
//! cells that the second material does not cover, and are summed once for many second steps.
//! Turning the whole kiln keeps its score, so the first material is never turned.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x16};

use super::{
    Atelier, BEST_QUALITY, Element, KILN_CELLS, MATERIAL_CELLS, Recipe, Rules, Step,
    recipe::Laid,
    simulate::{Cell, Kiln},
};
use crate::{Choice, search::Space};

const POSES: usize = Step::POSES;
const QUALITIES: usize = BEST_QUALITY as usize + 1;
const STATES: usize = Element::ALL.len() * QUALITIES;
/// Every contest atelier fits in one part.
const MATERIAL_TRIPLES_PER_PART: usize = 10_000;

/// A cell's final score in each pose of one third material.
type Endings = [u8; POSES];

pub struct AtelierSpace {
    materials: usize,
    /// Every pose of every material.
    moves: Vec<Laid>,
    /// Indexed by cell, then state, then third material.
    endings: Vec<Endings>,
}

impl AtelierSpace {
    pub fn new(atelier: &Atelier) -> Self {
        let materials = atelier.materials.len();
        let steps = (0..materials * POSES).map(|index| Step::posed(index / POSES, index % POSES));
        let moves: Vec<Laid> = steps.map(|step| atelier.lay(step, false)).collect();
        let endings = dispatch!(Level::new(), simd => endings(simd, &moves));
        Self { materials, moves, endings }
    }

    fn firsts_per_part(&self) -> usize {
        (MATERIAL_TRIPLES_PER_PART / self.materials.pow(2)).max(1)
    }

    fn firsts(&self, part: usize) -> Range<usize> {
        let start = part * self.firsts_per_part();
        start..(start + self.firsts_per_part()).min(self.materials)
    }

    #[inline(always)]
    fn row(&self, at: usize, cell: Cell) -> &[Endings] {
        let state = cell.element as usize * QUALITIES + cell.quality as usize;
        &self.endings[(at * STATES + state) * self.materials..][..self.materials]
    }

    /// Visits the scores of all recipes that start with `first`, a second material at a time.
    #[inline(always)]
    fn scan_after<S: Simd>(&self, simd: S, first: usize, visit: &mut dyn FnMut(u64, &[u16])) {
        let material = self.moves[first].step.material;
        let kiln = Kiln::COLD.fired(&self.moves[first], &Rules::TRUE);
        let corners: [[usize; MATERIAL_CELLS]; Step::CORNERS] =
            std::array::from_fn(|corner| Step::posed(0, corner).cells());
        let mut uncovered = vec![u16x16::splat(simd, 0); Step::CORNERS * self.materials];
        for (sums, covered) in uncovered.chunks_mut(self.materials).zip(&corners) {
            for at in (0..KILN_CELLS).filter(|at| !covered.contains(at)) {
                for (sum, endings) in sums.iter_mut().zip(self.row(at, kiln.0[at])) {
                    *sum += widened(u8x16::load_array_ref(simd, endings));
                }
            }
        }

        let mut scores = vec![[0; POSES]; POSES * (self.materials - 2)];
        for second in (0..self.materials).filter(|&second| second != material) {
            let mut slots = scores.iter_mut();
            for (pose, laid) in self.moves[second * POSES..][..POSES].iter().enumerate() {
                let corner = pose % Step::CORNERS;
                let mut rows: [&[Endings]; MATERIAL_CELLS] = [&[]; MATERIAL_CELLS];
                for (nth, &at) in corners[corner].iter().enumerate() {
                    let cell = kiln.0[at].fired(
                        laid.material.values[nth],
                        laid.material.elements[nth],
                        &Rules::TRUE,
                    );
                    rows[nth] = self.row(at, cell);
                }
                let uncovered = &uncovered[corner * self.materials..][..self.materials];
                let thirds = (0..self.materials).filter(|&third| third != material && third != second);
                for (third, slot) in thirds.zip(&mut slots) {
                    let mut sum = uncovered[third];
                    // A cell scores at most 63, so four of them fit in a byte.
                    for four in rows.as_chunks::<4>().0 {
                        let [a, b, c, d] =
                            [&four[0][third], &four[1][third], &four[2][third], &four[3][third]];
                        let load = |endings| u8x16::load_array_ref(simd, endings);
                        sum += widened(load(a) + load(b) + load(c) + load(d));
                    }
                    sum.store_array(slot);
                }
            }
            let opening = (first * self.materials + second) as u64;
            visit(opening * (scores.len() * POSES) as u64, scores.as_flattened());
        }
    }
}

#[inline(always)]
fn widened<S: Simd>(bytes: u8x16<S>) -> u16x16<S> {
    let (low, high) = bytes.widen();
    low.combine(high)
}

/// Builds the table, with the poses of one material side by side.
#[inline(always)]
fn endings<S: Simd>(simd: S, moves: &[Laid]) -> Vec<Endings> {
    let materials = moves.len() / POSES;
    // A cell that a move does not cover sees what a white 0 would give it.
    let mut raised = vec![[0; POSES]; KILN_CELLS * materials];
    let mut lowered = raised.clone();
    let mut weights = raised.clone();
    for (index, laid) in moves.iter().enumerate() {
        for (nth, at) in laid.step.cells().into_iter().enumerate() {
            let (slot, pose, value) =
                (at * materials + index / POSES, index % POSES, laid.material.values[nth]);
            raised[slot][pose] = value.max(0).unsigned_abs();
            lowered[slot][pose] = value.min(0).unsigned_abs();
            weights[slot][pose] = Element::WEIGHTS[laid.material.elements[nth] as usize];
        }
    }
    let mut endings = Vec::with_capacity(KILN_CELLS * STATES * materials);
    for (at, old_weight, quality) in itertools::iproduct!(0..KILN_CELLS, Element::WEIGHTS, 0..QUALITIES as u8)
    {
        for slot in at * materials..(at + 1) * materials {
            let load = |table: &[Endings]| u8x16::load_array(simd, table[slot]);
            let quality = (load(&raised) + quality).saturating_sub(load(&lowered)).min(BEST_QUALITY as u8);
            let weight = load(&weights).simd_eq(0).select(u8x16::splat(simd, old_weight), load(&weights));
            endings.push((quality * weight).to_array());
        }
    }
    endings
}

impl Space for AtelierSpace {
    fn parts(&self) -> usize {
        self.materials.div_ceil(self.firsts_per_part())
    }

    fn twins(&self) -> u64 {
        4
    }

    fn scan(&self, part: usize, visit: &mut dyn FnMut(u64, &[u16])) {
        for material in self.firsts(part) {
            for first in material * POSES..material * POSES + Step::CORNERS {
                dispatch!(Level::new(), simd => self.scan_after(simd, first, visit));
            }
        }
    }

    fn choice(&self, mut index: u64, twin: u64) -> Choice {
        let mut digit = |base: usize| {
            let digit = index % base as u64;
            index /= base as u64;
            digit as usize
        };
        let (third_pose, nth_unused, second_pose, second) =
            (digit(POSES), digit(self.materials - 2), digit(POSES), digit(self.materials));
        let first = self.moves[index as usize].step;
        let used = [first.material.min(second), first.material.max(second)];
        let third = used.iter().fold(nth_unused, |third, &used| third + usize::from(third >= used));
        let steps = [first, Step::posed(second, second_pose), Step::posed(third, third_pose)];
        let turned = |step| (0..twin).fold(step, |step: Step, _| step.with_kiln_turned());
        Choice::Atelier(Recipe { steps: steps.map(turned).into() })
    }
}
