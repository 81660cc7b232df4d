//! Looks for a case that the program fails.

use super::{
    Phase, Program, Verdict,
    cases::{Stage, is_small, work},
    program::{Bench, Trial},
};
use crate::Puzzle;

/// A program that has finished nothing after this many runs is taken to hang.
const PATIENCE: usize = 3;

/// The first wrong answer or crash. Failing those, the smallest timeout.
pub async fn hunt<P: Program>(bench: &mut Bench<'_, P>) -> Result<Option<Trial>, P::Error> {
    'stages: for (stages_done, stage) in Stage::ALL.into_iter().enumerate() {
        let cases = stage.cases(bench.kind, &mut bench.dice);
        let deadline = bench.program.now() + stage.budget();
        let width = bench.program.parallelism();
        for (nth, batch) in cases.chunks(width).enumerate() {
            bench.share =
                (stages_done as f32 + (nth * width) as f32 / cases.len() as f32) / Stage::ALL.len() as f32;
            let batch: Vec<Puzzle> =
                batch.iter().filter(|case| !is_too_large(bench, case)).cloned().collect();
            let trials = bench.try_all(Phase::Hunting, batch).await?;
            let is_failure = |trial: &Trial| matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::Crash);
            if let Some(failure) = trials.into_iter().find(is_failure) {
                return Ok(Some(failure));
            }
            if finished(bench).next().is_none() && bench.trials.len() >= PATIENCE {
                break 'stages;
            }
            if bench.program.now() > deadline {
                break;
            }
        }
    }

    // Runs side by side slow each other, so a timeout counts only if it happens again alone.
    let mut slow: Vec<Puzzle> = timeouts(bench).cloned().collect();
    slow.sort_by_cached_key(work);
    for case in slow {
        let again = bench.try_one(Phase::Hunting, case).await?;
        if again.verdict() != Verdict::NoFailureFound {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

/// Whether size explains a timeout on this case or a smaller one.
fn is_too_large<P>(bench: &Bench<'_, P>, case: &Puzzle) -> bool {
    timeouts(bench).any(|slow| work(slow) <= work(case) && size_explains(bench, slow))
}

/// Otherwise the program hangs on something in the case, and may well finish larger ones.
pub fn size_explains<P>(bench: &Bench<'_, P>, slow: &Puzzle) -> bool {
    !is_small(slow) && finished(bench).all(|case| work(case) < work(slow))
}

fn timeouts<'a, P>(bench: &'a Bench<'_, P>) -> impl Iterator<Item = &'a Puzzle> {
    bench.trials.iter().filter(|trial| trial.verdict() == Verdict::Timeout).map(|trial| &trial.puzzle)
}

pub fn finished<'a, P>(bench: &'a Bench<'_, P>) -> impl Iterator<Item = &'a Puzzle> {
    bench.trials.iter().filter(|trial| trial.verdict() != Verdict::Timeout).map(|trial| &trial.puzzle)
}
