//! Finds an input that breaks a program, shrinks it, and names the mistake if it is a known one.
//!
//! The engine knows nothing of processes or workers. Its host supplies a [`Program`].

mod cases;
mod compare;
mod diagnose;
mod hunt;
mod mistake;
mod program;
mod shrink;

use serde::Serialize;

pub use cases::suite;
pub use compare::Comparison;
pub use mistake::{Flaw, Lesson, Mistake};
pub use program::{Phase, Program, Progress, Run};
pub(crate) use shrink::stretches;

use crate::{Kind, generate::Dice};
use program::{Bench, Trial};

/// How a check ended. There is no "correct": passing tests cannot show that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The program printed something other than the answer.
    WrongAnswer,
    /// It ended with an error.
    Crash,
    /// It gave no wrong answer, but ran out of time.
    Timeout,
    /// It passed every case that was tried.
    NoFailureFound,
}

/// What a check found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    /// How it ended.
    pub verdict: Verdict,
    /// The smallest failing input that was found.
    pub input: Option<String>,
    /// The answer to that input.
    pub expected: Option<u32>,
    /// What the program printed instead.
    pub got: Option<String>,
    /// The known mistake that explains every answer that was compared.
    pub mistake: Option<Mistake>,
    /// Which form of that mistake, for [`Flaw`].
    pub form: Option<usize>,
    /// The end of a crashed program's error output.
    pub stderr: Option<String>,
    /// How many cases the program got right while a failure was looked for.
    pub cases: usize,
}

/// Checks a program. One seed gives the same cases, though a slow program is given fewer of them.
///
/// # Errors
/// Only the host's own, such as failing to start the program or being told to stop.
pub async fn check<P: Program>(program: &mut P, kind: Kind, seed: u32) -> Result<Report, P::Error> {
    let mut bench = Bench::new(program, kind, Dice::new(seed.into()));
    let failure = hunt::hunt(&mut bench).await?;
    let cases = bench.trials.iter().filter(|trial| trial.verdict() == Verdict::NoFailureFound).count();
    let (failure, flaw) = match failure {
        Some(failure) => explain(&mut bench, failure).await.map(|(failure, flaw)| (Some(failure), flaw))?,
        None => (None, None),
    };
    let (got, stderr) = match failure.as_ref().map(|failure| failure.run.clone()) {
        Some(Run::Printed(text)) => (Some(text.trim().to_owned()), None),
        Some(Run::Crashed(stderr)) => (None, Some(stderr)),
        Some(Run::TimedOut) | None => (None, None),
    };
    Ok(Report {
        verdict: failure.as_ref().map_or(Verdict::NoFailureFound, Trial::verdict),
        input: failure.as_ref().map(|failure| failure.puzzle.to_string()),
        expected: failure.map(|failure| failure.expected),
        got,
        mistake: flaw.map(|flaw| flaw.mistake),
        form: flaw.map(|flaw| flaw.form),
        stderr,
        cases,
    })
}

/// Runs are dear. So a known mistake is named first, and then its model is shrunk for free.
async fn explain<P: Program>(
    bench: &mut Bench<'_, P>,
    failure: Trial,
) -> Result<(Trial, Option<Flaw>), P::Error> {
    let failure = if failure.is_evidence() { failure } else { shrink::by_running(bench, failure).await? };
    if !failure.is_evidence() {
        return Ok((failure, None));
    }
    if let Some(flaw) = diagnose::diagnose(bench).await? {
        let trial = bench.try_one(Phase::Shrinking, shrink::by_model(flaw, failure.puzzle.clone())).await?;
        if flaw.model().explains(&trial) {
            return Ok((trial, Some(flaw)));
        }
    }
    Ok((shrink::by_running(bench, failure).await?, None))
}
