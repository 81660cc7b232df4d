//! Makes a failing case smaller, keeping it a contest input that fails in the same way.

use std::{ops::Range, time::Duration};

use super::{
    Flaw, Phase, Program, Verdict,
    hunt::{finished, size_explains},
    program::{Bench, Trial},
};
use crate::{Draft, Puzzle, atelier, garden};

const BUDGET: Duration = Duration::from_secs(6);

/// Stretches of `0..length` to try cutting: halves, quarters and so on, down to single items.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths
        .flat_map(move |width| (0..length).step_by(width).map(move |start| start..length.min(start + width)))
}

fn simpler(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let drafts: Box<dyn Iterator<Item = Draft>> = match puzzle {
        Puzzle::Garden(garden) => Box::new(garden::shrink::simpler(garden).map(Draft::Garden)),
        Puzzle::Atelier(atelier) => Box::new(atelier::shrink::simpler(atelier).map(Draft::Atelier)),
    };
    drafts.filter_map(|draft| Puzzle::try_from(draft).ok()).filter(Puzzle::within_contest)
}

/// Shrinks against a known mistake's model, with no runs at all.
pub fn by_model(flaw: Flaw, mut puzzle: Puzzle) -> Puzzle {
    let model = flaw.model();
    loop {
        let smaller = simpler(&puzzle).find(|case| model.answer(case) != case.answer());
        match smaller {
            Some(smaller) => puzzle = smaller,
            None => return puzzle,
        }
    }
}

/// Shrinks against the program itself, for as long as the budget lasts.
pub async fn by_running<P: Program>(bench: &mut Bench<'_, P>, mut failure: Trial) -> Result<Trial, P::Error> {
    // There is nothing to learn from shrinking a program that is slow, or that always hangs.
    if failure.verdict() == Verdict::Timeout
        && (size_explains(bench, &failure.puzzle) || finished(bench).next().is_none())
    {
        return Ok(failure);
    }
    let deadline = bench.program.now() + BUDGET;
    // Cuts that failed rarely work a moment later, so go on from the last one that did.
    let (mut tried, mut shrank_this_pass) = (0, false);
    while bench.program.now() < deadline {
        bench.share = 1.0 - deadline.saturating_sub(bench.program.now()).div_duration_f32(BUDGET);
        let batch: Vec<Puzzle> =
            simpler(&failure.puzzle).skip(tried).take(bench.program.parallelism()).collect();
        if batch.is_empty() {
            if !std::mem::take(&mut shrank_this_pass) {
                break;
            }
            tried = 0;
            continue;
        }
        for trial in bench.try_all(Phase::Shrinking, batch).await? {
            if trial.verdict() == failure.verdict() && trial.number().is_some() == failure.number().is_some()
            {
                (failure, shrank_this_pass) = (trial, true);
                break;
            }
            tried += 1;
        }
    }
    Ok(failure)
}
