//! One second of the rules at one cell, for every lane at once, remembered for the next cell.

use fearless_simd::{mask16x32, prelude::*, u16x32};
use hashbrown::HashMap;

use super::sets::{Chunk, EMPTY, Set, Sets};

/// The number of a pair of sets: the lanes in which a cell has just turned green, and red.
pub type Wave = u32;
/// The wave of a cell that spreads nothing.
pub const CALM: Wave = 0;

/// A cell's dry lanes and the waves around it, packed to be hashed and compared in one go.
type Meeting = u128;
/// Room for more sets and waves than would fit in memory.
const NUMBER_BITS: usize = 25;
/// As many as most contest gardens have, so that the table rarely grows.
const USUAL_MEETINGS: usize = 1500;

/// The waves without repeats, largest first: which side one comes from makes no difference.
#[inline(always)]
fn distinct([a, b, c, d]: [Wave; 4]) -> [Wave; 4] {
    // The nearest wave below the ceiling leaves the smallest gap, and any other wraps round.
    let largest_below = |ceiling: Wave| {
        let gap = |wave: Wave| ceiling.wrapping_sub(wave).wrapping_sub(1);
        ceiling.saturating_sub(gap(a).min(gap(b)).min(gap(c).min(gap(d))).saturating_add(1))
    };
    let first = a.max(b).max(c.max(d));
    let second = largest_below(first);
    if second == CALM {
        return [first, CALM, CALM, CALM];
    }
    let third = largest_below(second);
    [first, second, third, largest_below(third)]
}

struct Outcome {
    wave: Wave,
    dry: Set,
    flowers: Set,
    /// How many cells have had this meeting.
    cells: u32,
}

pub struct Meetings<S: Simd> {
    simd: S,
    sets: Sets<S>,
    waves: Vec<[Set; 2]>,
    wave_numbers: HashMap<[Set; 2], Wave>,
    known: HashMap<Meeting, Outcome>,
    scratch: [Vec<Chunk<S>>; 4],
}

impl<S: Simd> Meetings<S> {
    #[inline(always)]
    pub fn new(simd: S, lanes: usize) -> Self {
        let sets = Sets::new(simd, lanes);
        Self {
            simd,
            scratch: std::array::from_fn(|_| sets.filled(0)),
            sets,
            waves: vec![[EMPTY; 2]],
            wave_numbers: [([EMPTY; 2], CALM)].into_iter().collect(),
            known: HashMap::with_capacity(USUAL_MEETINGS),
        }
    }

    #[inline(always)]
    pub fn everyone(&mut self) -> Set {
        self.sets.intern(&self.sets.filled(u64::MAX))
    }

    #[inline(always)]
    pub fn wave_of(&mut self, green: &[u64], red: &[u64]) -> Wave {
        let colours = [self.sets.intern_words(green), self.sets.intern_words(red)];
        self.wave(colours)
    }

    fn wave(&mut self, colours: [Set; 2]) -> Wave {
        *self.wave_numbers.entry(colours).or_insert_with(|| {
            self.waves.push(colours);
            self.waves.len() as Wave - 1
        })
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + self.known.allocation_size()
    }

    /// The lanes that stay dry at a cell, and the wave that it passes on.
    #[inline(always)]
    pub fn meet(&mut self, dry: Set, around: [Wave; 4]) -> (Set, Wave) {
        let waves = distinct(around);
        let meeting = waves
            .iter()
            .fold(Meeting::from(dry), |packed, &wave| packed << NUMBER_BITS | Meeting::from(wave));
        if let Some(outcome) = self.known.get_mut(&meeting) {
            outcome.cells += 1;
            return (outcome.dry, outcome.wave);
        }
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || self.work_out(meeting, dry, waves),
        )
    }

    #[inline(always)]
    fn work_out(&mut self, meeting: Meeting, dry: Set, waves: [Wave; 4]) -> (Set, Wave) {
        let [greens, reds, flowers, drys] = &mut self.scratch;
        let sets = &mut self.sets;
        let colours = |wave: Wave| self.waves[wave as usize].map(|set| sets.get(set));
        greens.copy_from_slice(colours(waves[0])[0]);
        reds.copy_from_slice(colours(waves[0])[1]);
        for &wave in waves[1..].iter().take_while(|&&wave| wave != CALM) {
            let [green, red] = colours(wave);
            greens.iter_mut().zip(green).for_each(|(all, &more)| *all |= more);
            reds.iter_mut().zip(red).for_each(|(all, &more)| *all |= more);
        }
        for (green, red, flower, still_dry, &dry) in
            itertools::izip!(&mut *greens, &mut *reds, &mut *flowers, &mut *drys, sets.get(dry))
        {
            *still_dry = dry & !(*green | *red);
            *flower = dry & *green & *red;
            (*green, *red) = (dry & *green & !*red, dry & *red & !*green);
        }
        let (dry, flowers) = (sets.intern(drys), sets.intern(flowers));
        let colours = [sets.intern(greens), sets.intern(reds)];
        let outcome = Outcome { wave: self.wave(colours), dry, flowers, cells: 1 };
        let passed_on = (outcome.dry, outcome.wave);
        self.known.insert(meeting, outcome);
        passed_on
    }

    /// Adds up the flowers of every meeting so far.
    #[inline(always)]
    pub fn flowers_by_lane(&self, lanes: usize) -> Vec<u16> {
        let mut cells_by_set = vec![0; self.sets.len()];
        for outcome in self.known.values().filter(|outcome| outcome.flowers != EMPTY) {
            cells_by_set[outcome.flowers as usize] += outcome.cells as u16;
        }
        let mut scores = vec![0; lanes.next_multiple_of(64)];
        for (set, &cells) in cells_by_set.iter().enumerate().filter(|&(_, &cells)| cells > 0) {
            let words = self.sets.get(set as Set).iter().flat_map(|chunk| chunk.as_slice());
            for (scores, &word) in scores.chunks_exact_mut(64).zip(words).filter(|&(_, &word)| word != 0) {
                for (half, bits) in scores.chunks_exact_mut(32).zip([word, word >> 32]) {
                    let before = u16x32::from_slice(self.simd, half);
                    mask16x32::from_bitmask(self.simd, bits).select(before + cells, before).store_slice(half);
                }
            }
        }
        scores.truncate(lanes);
        scores
    }
}
