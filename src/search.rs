//! What both fast searches have in common: the best choice, a count of every score, and the
//! choices behind a count.
//!
//! A search is cut into *parts* of a few milliseconds each, which threads or workers can take in
//! any order. Progress and cancelling happen between parts.

use std::cmp::Reverse;

use fearless_simd::{Level, dispatch, prelude::*, u16x32};
use serde::Serialize;

use crate::{Cause, Choice, Puzzle, atelier::search::AtelierSpace, garden::search::GardenSpace};

/// Every choice in one puzzle, in a fixed order.
pub(crate) trait Space: Send + Sync {
    fn parts(&self) -> usize;
    /// How many symmetric choices each scanned one stands for.
    fn twins(&self) -> u64;
    /// Visits runs of scores in order, each with the index of its first choice.
    fn scan(&self, part: usize, visit: &mut dyn FnMut(u64, &[u16]));
    fn choice(&self, index: u64, twin: u64) -> Choice;
}

/// An exact search of one puzzle.
pub struct Search(Box<dyn Space>);

/// A choice and its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Best {
    /// The score.
    pub score: u32,
    /// The first choice that reaches it.
    pub choice: Choice,
}

impl Search {
    /// Prepares what all parts share. The other methods do the searching.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match puzzle {
            Puzzle::Garden(garden) => Box::new(GardenSpace::new(garden.clone())),
            Puzzle::Atelier(atelier) => Box::new(AtelierSpace::new(atelier)),
        })
    }

    /// The number of parts, which is 1 for every puzzle within the contest limits.
    pub fn parts(&self) -> usize {
        self.0.parts()
    }

    /// The best of all parts, on every core where there are threads. `part_done` reports progress.
    pub fn best(&self, part_done: impl Fn() + Sync) -> Best {
        let top = |part| {
            let top = self.top(part);
            part_done();
            top
        };
        #[cfg(not(target_family = "wasm"))]
        if self.parts() > 1 {
            use rayon::prelude::*;
            return self.named((0..self.parts()).into_par_iter().map(top).max());
        }
        self.named((0..self.parts()).map(top).max())
    }

    /// The best of one part. Among equal parts, the earliest holds the search's own best.
    ///
    /// # Errors
    /// If there is no such part.
    pub fn best_in(&self, part: usize) -> Result<Best, Cause> {
        Ok(self.named(Some(self.top(self.accept(part)?))))
    }

    /// How many of one part's choices reach each score, from 0 to the part's best.
    ///
    /// # Errors
    /// If there is no such part.
    pub fn tally_in(&self, part: usize) -> Result<Vec<u32>, Cause> {
        let twins = self.0.twins() as u32;
        let mut counts = Vec::new();
        self.0.scan(self.accept(part)?, &mut |_, scores| {
            counts.resize(counts.len().max(usize::from(highest(scores)) + 1), 0);
            scores.iter().for_each(|&score| counts[usize::from(score)] += twins);
        });
        Ok(counts)
    }

    /// The `nth` of the choices that [`Search::tally_in`] counts for a score. Twins come together.
    ///
    /// # Errors
    /// If there is no such part, or it has no such choice.
    pub fn nth_in(&self, part: usize, score: u32, nth: usize) -> Result<Choice, Cause> {
        let twins = self.0.twins();
        let (mut to_skip, mut found) = (nth as u64 / twins, None);
        self.0.scan(self.accept(part)?, &mut |first, scores| {
            let matching = (first..).zip(scores).filter(|&(_, &other)| u32::from(other) == score);
            for (index, _) in matching.take(if found.is_some() { 0 } else { usize::MAX }) {
                if to_skip == 0 {
                    return found = Some(index);
                }
                to_skip -= 1;
            }
        });
        let index = found.ok_or(Cause::NoSuch { name: "choice", index: nth })?;
        Ok(self.0.choice(index, nth as u64 % twins))
    }

    fn accept(&self, part: usize) -> Result<usize, Cause> {
        Some(part).filter(|&part| part < self.parts()).ok_or(Cause::NoSuch { name: "part", index: part })
    }

    /// The highest score and its first index, ordered so that the larger is the better.
    fn top(&self, part: usize) -> (u16, Reverse<u64>) {
        let mut top = (0, Reverse(u64::MAX));
        self.0.scan(part, &mut |first, scores| {
            let score = highest(scores);
            if (score, Reverse(first)) > top {
                let before = scores.iter().take_while(|&&other| other < score).count();
                top = (score, Reverse(first + before as u64));
            }
        });
        top
    }

    fn named(&self, top: Option<(u16, Reverse<u64>)>) -> Best {
        let (score, Reverse(index)) = top.expect("a search has at least one part");
        Best { score: score.into(), choice: self.0.choice(index, 0) }
    }
}

fn highest(scores: &[u16]) -> u16 {
    let (whole, rest) = scores.as_chunks();
    let most = dispatch!(Level::new(), simd => {
        let mut most = u16x32::splat(simd, 0);
        for chunk in whole {
            most = most.max(u16x32::load_array_ref(simd, chunk));
        }
        most.reduce_max()
    });
    rest.iter().fold(most, |most, &score| most.max(score))
}
