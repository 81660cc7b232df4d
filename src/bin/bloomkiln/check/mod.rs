//! `bloomkiln check`

mod report;

use std::{
    ffi::OsString,
    io,
    num::NonZero,
    process::ExitCode,
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use bloomkiln::{
    Kind,
    check::{self, Phase, Program, Progress, Run, Verdict},
    phrase,
};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::{
    process::{self, INTERRUPTED},
    terminal::{Language, names, print, progress_bar},
};

#[derive(clap::Args)]
#[command(after_help = "Example: bloomkiln check --puzzle garden -- python3 main.py")]
pub struct Arguments {
    /// The puzzle that your program solves
    #[arg(long, value_parser = names::<Kind>())]
    puzzle: Kind,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Another seed tries other cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Seconds for one run [default: the judge's, 2 for the garden and 3 for the atelier]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The page's address, for the link to a counterexample
    #[arg(long, value_name = "URL", env = "BLOOMKILN_SITE", default_value = "http://127.0.0.1:5173/")]
    site: String,
    /// Your program and its arguments, run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a positive number of seconds")
}

struct Command<'a> {
    words: &'a [OsString],
    limit: Duration,
    start: Instant,
    bar: ProgressBar,
    language: Language,
}

impl Program for Command<'_> {
    type Error = io::Error;

    fn parallelism(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    async fn run(
        &mut self,
        inputs: Vec<String>,
        Progress { phase, runs, share }: Progress,
    ) -> io::Result<Vec<Run>> {
        self.bar.set_position((share * 100.0) as u64);
        self.bar.set_message(self.language.say(match phase {
            Phase::Hunting => phrase!("looking for a failure, {runs} runs", "반례를 찾는 중, {runs}회 실행"),
            Phase::Diagnosing => phrase!(
                "comparing with known mistakes, {runs} runs",
                "흔한 실수와 비교하는 중, {runs}회 실행"
            ),
            Phase::Shrinking => {
                phrase!("shrinking the input, {runs} runs", "반례를 줄이는 중, {runs}회 실행")
            }
        }));
        inputs.par_iter().map(|input| process::run(self.words, input, self.limit)).collect()
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

pub fn run(arguments: &Arguments, language: Language) -> Result<ExitCode> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let limit = arguments.time_limit.unwrap_or(Duration::from_secs(if arguments.puzzle == Kind::Garden {
        2
    } else {
        3
    }));
    let mut command =
        Command { words: &arguments.command, limit, start: Instant::now(), bar: progress_bar(100), language };
    let result = pollster::block_on(check::check(&mut command, arguments.puzzle, arguments.seed));
    drop(command);
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(ExitCode::from(130));
    }
    let name = arguments.command[0].display();
    let found = result.with_context(|| {
        language.say(phrase!("cannot run “{name}”", "“{name}” 명령을 실행할 수 없습니다"))
    })?;

    let report = report::Linked::new(found, &arguments.site)?;
    print(&if arguments.json { serde_json::to_string(&report)? } else { report.in_words(limit, language) })?;
    Ok(ExitCode::from(u8::from(report.found.verdict != Verdict::NoFailureFound)))
}
