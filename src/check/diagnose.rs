//! Names a mistake only when it explains every answer, on enough cases that tell it from the rest.

use std::time::Duration;

use super::{
    Flaw, Mistake, Phase, Program, Verdict, cases,
    program::{Bench, Trial},
};
use crate::{Kind, Puzzle};

const BUDGET: Duration = Duration::from_secs(30);

/// The wrong answers that a mistake must predict. Flower counts are small and can agree by chance;
/// kiln scores rarely do.
fn confirmations(kind: Kind) -> usize {
    match kind {
        Kind::Garden => 30,
        Kind::Atelier => 8,
    }
}

pub async fn diagnose<P: Program>(bench: &mut Bench<'_, P>) -> Result<Option<Flaw>, P::Error> {
    let deadline = bench.program.now() + BUDGET;
    let mut suspects: Vec<_> = Mistake::of(bench.kind).into_iter().flat_map(Mistake::models).collect();
    let mut evidence = bench.trials.clone();
    let mut confirmed = 0;
    while bench.program.now() < deadline {
        let is_wrong = |trial: &Trial| trial.verdict() == Verdict::WrongAnswer;
        if evidence
            .iter()
            .any(|trial| trial.verdict() == Verdict::Crash || is_wrong(trial) && trial.number().is_none())
        {
            break;
        }
        evidence.retain(Trial::is_evidence);
        confirmed += evidence.iter().filter(|trial| is_wrong(trial)).count();
        bench.share = (confirmed as f32 / confirmations(bench.kind) as f32).min(1.0);
        // The latest trials rule out the most.
        suspects.retain(|(_, model)| evidence.iter().rev().all(|trial| model.explains(trial)));

        let Some((flaw, lead)) = suspects.first() else { break };
        let rival = suspects.iter().find(|(other, _)| other.mistake != flaw.mistake);
        if rival.is_none() && confirmed >= confirmations(bench.kind) {
            return Ok(Some(*flaw));
        }
        let tells = |case: &Puzzle| {
            lead.answer(case) != rival.map_or_else(|| case.answer(), |(_, rival)| rival.answer(case))
        };
        let probes = (0..bench.program.parallelism())
            .map_while(|_| cases::find(|| cases::probe(bench.kind, &mut bench.dice), tells));
        let probes: Vec<Puzzle> = probes.collect();
        if probes.is_empty() {
            break;
        }
        evidence = bench.try_all(Phase::Diagnosing, probes).await?;
    }
    Ok(None)
}
