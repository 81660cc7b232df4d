//! The fast search: a table of endings, summed sixteen recipes at a time.
//!
//! After two materials a kiln cell is in one of only 50 states. So each material gets a table of
//! what every cell, from every state, finally scores if that material goes in last:
//!
//! ```text
//!                       pose 0   1   2  …  15
//!   cell 7, state 5R        63  35   0  …  14      one vector of 16 bytes
//! ```
//!
//! Scoring 16 third steps is then a sum of 25 rows. Nine of those belong to cells that the second
//! material does not cover, and are summed once for many second steps. Turning the whole kiln keeps
//! its score, so the first material is never turned.

use std::ops::Range;

use fearless_simd::{Level, dispatch, i8x16, i8x64, prelude::*, u8x16, u8x64, u16x16, u16x32};

use super::{
    Atelier, BEST_QUALITY, Element, KILN_CELLS, KILN_SIDE, MATERIAL_CELLS, MATERIAL_SIDE, Material, Recipe,
    Rules, Step,
    recipe::Laid,
    simulate::{Cell, Kiln},
};
use crate::{Choice, search::Space};

const POSES: usize = Step::POSES;
const QUALITIES: u8 = BEST_QUALITY as u8 + 1;
const STATES: usize = Element::ALL.len() * QUALITIES as usize;
/// Every contest atelier fits in one part.
const MATERIAL_TRIPLES_PER_PART: usize = 10_000;
/// The kiln cells from a material's first to its last.
const SPAN: usize = (MATERIAL_SIDE - 1) * KILN_SIDE + MATERIAL_SIDE;

/// The materials that share a table, side by side in one vector.
const GROUP: usize = 4;

/// For each state of one cell, its final score in each pose of a group's materials.
type Endings = [Row; STATES];

/// Aligned, so that a row is one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u8; GROUP * POSES]);

pub struct AtelierSpace {
    materials: usize,
    /// Every pose of every material.
    moves: Vec<Laid>,
    /// For each group of materials, each kiln cell's endings.
    tables: Vec<[Endings; KILN_CELLS]>,
}

impl AtelierSpace {
    pub fn new(atelier: &Atelier) -> Self {
        let materials = atelier.materials.len();
        let steps = (0..materials * POSES).map(|index| Step::posed(index / POSES, index % POSES));
        let moves: Vec<Laid> = steps.map(|step| atelier.lay(step, false)).collect();
        let mut tables = vec![[[Row([0; _]); STATES]; KILN_CELLS]; materials.div_ceil(GROUP)];
        for (table, poses) in tables.iter_mut().zip(moves.chunks(GROUP * POSES)) {
            dispatch!(Level::new(), simd => fill(simd, table, poses));
        }
        Self { materials, moves, tables }
    }

    fn firsts_per_part(&self) -> usize {
        (MATERIAL_TRIPLES_PER_PART / self.materials.pow(2)).max(1)
    }

    fn firsts(&self, part: usize) -> Range<usize> {
        let start = part * self.firsts_per_part();
        start..(start + self.firsts_per_part()).min(self.materials)
    }

    /// Visits the scores of all recipes that start with one move, a second material at a time.
    #[inline(always)]
    fn scan_after<S: Simd>(&self, simd: S, first: usize, visit: &mut dyn FnMut(u64, &[u16])) {
        let material = self.moves[first].step.material;
        let kiln = Kiln::COLD.fired(&self.moves[first], &Rules::TRUE);
        let corners: [_; Step::CORNERS] = std::array::from_fn(|corner| Step::posed(0, corner).cells());
        let under = corners.map(|covered| covered.map(|at| kiln.0[at])).map(|cells| Material {
            values: cells.map(|cell| cell.quality),
            elements: cells.map(|cell| cell.element),
        });
        let mut uncovered = vec![[Sums::zero(simd); Step::CORNERS]; self.tables.len()];
        for (corner, at) in itertools::iproduct!(0..Step::CORNERS, 0..KILN_CELLS) {
            if !corners[corner].contains(&at) {
                for (sums, table) in uncovered.iter_mut().zip(&self.tables) {
                    sums[corner].add(ending(simd, &table[at], state(kiln.0[at])));
                }
            }
        }

        let thirds = self.materials - 2;
        let mut scores = vec![[0; POSES]; POSES * thirds];
        for second in (0..self.materials).filter(|&second| second != material) {
            let mut states = [[0; MATERIAL_CELLS]; POSES];
            for (pose, laid) in self.moves[second * POSES..][..POSES].iter().enumerate() {
                states[pose] = fired(simd, &under[pose % Step::CORNERS], &laid.material);
            }
            let mut kept_before = 0;
            for (group, (table, uncovered)) in self.tables.iter().zip(&uncovered).enumerate() {
                let is_kept: [bool; GROUP] = std::array::from_fn(|nth| group * GROUP + nth)
                    .map(|third| third < self.materials && third != material && third != second);
                for (pose, states) in states.iter().enumerate() {
                    let corner = pose % Step::CORNERS;
                    let mut sums = uncovered[corner];
                    sums.add_covered(simd, &table[corners[corner][0]..][..SPAN], states);
                    let mut slot = pose * thirds + kept_before;
                    for (sum, is_kept) in sums.by_material().into_iter().zip(is_kept) {
                        if is_kept {
                            sum.store_array(&mut scores[slot]);
                            slot += 1;
                        }
                    }
                }
                kept_before += is_kept.iter().filter(|&&is_kept| is_kept).count();
            }
            let opening = (first * self.materials + second) as u64;
            visit(opening * (scores.len() * POSES) as u64, scores.as_flattened());
        }
    }
}

#[inline(always)]
fn state(cell: Cell) -> u8 {
    cell.element as u8 * QUALITIES + cell.quality as u8
}

#[inline(always)]
fn ending<S: Simd>(simd: S, endings: &Endings, state: u8) -> u8x64<S> {
    u8x64::load_array_ref(simd, &endings[usize::from(state)].0)
}

/// The states of the cells under a material, after it has gone in.
#[inline(always)]
fn fired<S: Simd>(simd: S, under: &Material, material: &Material) -> [u8; MATERIAL_CELLS] {
    let values = |cells: &Material| i8x16::load_array(simd, cells.values);
    let elements = |cells: &Material| u8x16::load_array(simd, cells.elements.map(|element| element as u8));
    let quality = (values(under) + values(material)).clamp(0, BEST_QUALITY).cast_unsigned();
    let element = elements(material).simd_eq(Element::W as u8).select(elements(under), elements(material));
    (element * QUALITIES + quality).to_array()
}

/// Running scores for each pose of a group's materials.
#[derive(Clone, Copy)]
struct Sums<S: Simd>(u16x32<S>, u16x32<S>);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    fn zero(simd: S) -> Self {
        Self(u16x32::splat(simd, 0), u16x32::splat(simd, 0))
    }

    #[inline(always)]
    fn add(&mut self, points: u8x64<S>) {
        let (low, high) = points.widen();
        *self = Self(self.0 + low, self.1 + high);
    }

    /// Adds the cells under the second material, whose first is `table[0]`.
    #[inline(always)]
    fn add_covered(&mut self, simd: S, table: &[Endings], states: &[u8; MATERIAL_CELLS]) {
        for (row, &[a, b, c, d]) in states.as_chunks::<MATERIAL_SIDE>().0.iter().enumerate() {
            let cells = &table[row * KILN_SIDE..][..MATERIAL_SIDE];
            // A cell scores at most 63, so four of them fit in a byte.
            self.add(
                ending(simd, &cells[0], a)
                    + ending(simd, &cells[1], b)
                    + ending(simd, &cells[2], c)
                    + ending(simd, &cells[3], d),
            );
        }
    }

    #[inline(always)]
    fn by_material(self) -> [u16x16<S>; GROUP] {
        let ((a, b), (c, d)) = (self.0.split(), self.1.split());
        [a, b, c, d]
    }
}

/// Fills one group's table.
#[inline(always)]
fn fill<S: Simd>(simd: S, table: &mut [Endings; KILN_CELLS], poses: &[Laid]) {
    // A cell that a pose does not cover sees what a white 0 would give it.
    let mut values = [[0; GROUP * POSES]; KILN_CELLS];
    let mut weights = [[0; GROUP * POSES]; KILN_CELLS];
    for (pose, laid) in poses.iter().enumerate() {
        for (nth, at) in laid.step.cells().into_iter().enumerate() {
            values[at][pose] = laid.material.values[nth];
            weights[at][pose] = Element::WEIGHTS[laid.material.elements[nth] as usize];
        }
    }
    for (endings, values, weights) in itertools::izip!(table, values, weights) {
        let (values, weights) = (i8x64::load_array(simd, values), u8x64::load_array(simd, weights));
        for (endings, old_weight) in endings.chunks_exact_mut(QUALITIES.into()).zip(Element::WEIGHTS) {
            let weights = weights.simd_eq(0).select(u8x64::splat(simd, old_weight), weights);
            for (quality, ending) in (0..).zip(endings) {
                ((values + quality).clamp(0, BEST_QUALITY).cast_unsigned() * weights)
                    .store_array(&mut ending.0);
            }
        }
    }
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
