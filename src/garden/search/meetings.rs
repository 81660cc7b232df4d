//! One second of the rules at one cell, for every lane at once, remembered for the next cell.

use fearless_simd::{mask16x32, prelude::*, u16x32};
use hashbrown::HashMap;

use super::sets::{Chunk, EMPTY, Set, Sets};

/// The lanes in which a cell has just turned green, and red: two set numbers in one word.
pub type Wave = u64;
/// The wave of a cell that spreads nothing.
pub const CALM: Wave = 0;

fn wave(green: Set, red: Set) -> Wave {
    Wave::from(green) << Set::BITS | Wave::from(red)
}

/// A cell's dry lanes, and the distinct waves around it, largest first.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Meeting(Set, [Wave; 4]);

impl std::hash::Hash for Meeting {
    #[inline(always)]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let Self(dry, [a, b, c, d]) = *self;
        state
            .write_u64((a ^ b.rotate_left(11) ^ c.rotate_left(22) ^ d.rotate_left(5)) ^ u64::from(dry) << 20);
    }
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
    known: HashMap<Meeting, Outcome>,
    scratch: [Vec<Chunk<S>>; 4],
}

impl<S: Simd> Meetings<S> {
    #[inline(always)]
    pub fn new(simd: S, lanes: usize) -> Self {
        let sets = Sets::new(simd, lanes);
        Self { simd, scratch: std::array::from_fn(|_| sets.filled(0)), sets, known: HashMap::new() }
    }

    #[inline(always)]
    pub fn everyone(&mut self) -> Set {
        self.sets.intern(&self.sets.filled(u64::MAX))
    }

    #[inline(always)]
    pub fn wave_of(&mut self, green: &[u64], red: &[u64]) -> Wave {
        wave(self.sets.intern_words(green), self.sets.intern_words(red))
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + self.known.allocation_size()
    }

    /// The lanes that stay dry at a cell, and the wave that it passes on.
    #[inline(always)]
    pub fn meet(&mut self, dry: Set, around: [Wave; 4]) -> (Set, Wave) {
        // Which side a wave comes from, and from how many, makes no difference.
        let largest_below = |ceiling| {
            around.iter().fold(CALM, |most, &wave| most.max(if wave < ceiling { wave } else { CALM }))
        };
        let first = largest_below(Wave::MAX);
        let second = largest_below(first);
        let third = largest_below(second);
        let meeting = Meeting(dry, [first, second, third, largest_below(third)]);
        if let Some(outcome) = self.known.get_mut(&meeting) {
            outcome.cells += 1;
            return (outcome.dry, outcome.wave);
        }
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || self.work_out(meeting),
        )
    }

    #[inline(always)]
    fn work_out(&mut self, meeting: Meeting) -> (Set, Wave) {
        let Meeting(dry, waves) = meeting;
        let [greens, reds, flowers, drys] = &mut self.scratch;
        let sets = &mut self.sets;
        let colours = |wave: Wave| (sets.get((wave >> Set::BITS) as Set), sets.get(wave as Set));
        greens.copy_from_slice(colours(waves[0]).0);
        reds.copy_from_slice(colours(waves[0]).1);
        for &wave in waves[1..].iter().take_while(|&&wave| wave != CALM) {
            let (green, red) = colours(wave);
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
        let outcome = Outcome {
            wave: wave(sets.intern(greens), sets.intern(reds)),
            dry: sets.intern(drys),
            flowers: sets.intern(flowers),
            cells: 1,
        };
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
