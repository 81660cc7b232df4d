//! The program under test, and the record of its runs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Verdict, cases};
use crate::{Kind, Puzzle, generate::Dice};

/// A way to run somebody's solution.
pub trait Program {
    /// Why the host could not go on.
    type Error;

    /// How many inputs are worth running at once.
    fn parallelism(&self) -> usize;

    /// Runs the program afresh on each input, and returns one result for each.
    fn run(
        &mut self,
        inputs: Vec<String>,
        progress: Progress,
    ) -> impl Future<Output = Result<Vec<Run>, Self::Error>>;

    /// A steady clock, for the time budgets.
    fn now(&self) -> Duration;
}

/// How one run ended.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Run {
    /// Normally, with this output.
    Printed(String),
    /// With an error; this is the end of its error output.
    Crashed(String),
    /// At the time limit.
    TimedOut,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Progress {
    /// What it is doing.
    pub phase: Phase,
    /// The runs so far.
    pub runs: usize,
    /// How much of this phase is done, from 0 to 1.
    pub share: f32,
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Looking for a failure.
    Hunting,
    /// Comparing the program with the known mistakes.
    Diagnosing,
    /// Making the failing input smaller.
    Shrinking,
}

/// One case and what the program did with it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub expected: u32,
    pub run: Run,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        match &self.run {
            Run::Printed(text) if text.trim() == self.expected.to_string() => Verdict::NoFailureFound,
            Run::Printed(_) => Verdict::WrongAnswer,
            Run::Crashed(_) => Verdict::Crash,
            Run::TimedOut => Verdict::Timeout,
        }
    }

    /// What the program printed, if that is a number as the judge would write it.
    pub fn number(&self) -> Option<i64> {
        let Run::Printed(text) = &self.run else { return None };
        text.trim().parse().ok().filter(|number: &i64| number.to_string() == text.trim())
    }

    /// Whether the known mistakes can be compared with this trial at little cost.
    pub fn is_evidence(&self) -> bool {
        self.number().is_some() && cases::is_small(&self.puzzle)
    }
}

/// A program with everything that has been learnt about it.
pub struct Bench<'a, P> {
    pub program: &'a mut P,
    pub kind: Kind,
    pub dice: Dice,
    pub trials: Vec<Trial>,
    pub share: f32,
}

impl<'a, P: Program> Bench<'a, P> {
    pub fn new(program: &'a mut P, kind: Kind, dice: Dice) -> Self {
        Self { program, kind, dice, trials: Vec::new(), share: 0.0 }
    }

    pub async fn try_all(&mut self, phase: Phase, puzzles: Vec<Puzzle>) -> Result<Vec<Trial>, P::Error> {
        let progress = Progress { phase, runs: self.trials.len(), share: self.share };
        let runs = self.program.run(puzzles.iter().map(Puzzle::to_string).collect(), progress).await?;
        let trials: Vec<Trial> = puzzles
            .into_iter()
            .zip(runs)
            .map(|(puzzle, run)| Trial { expected: puzzle.answer(), puzzle, run })
            .collect();
        self.trials.extend_from_slice(&trials);
        Ok(trials)
    }

    pub async fn try_one(&mut self, phase: Phase, puzzle: Puzzle) -> Result<Trial, P::Error> {
        Ok(self.try_all(phase, vec![puzzle]).await?.pop().expect("a program returns one run for each input"))
    }
}
