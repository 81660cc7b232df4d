//! Times the command line and the wasm package against the baseline, in one run. See `./dev bench`.
//!
//! Arguments are folders of extra `.in` files. Every answer must equal the baseline's.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Result, ensure};
use bloomkiln::{Blueprint, Kind, Shape};

const OURS: &str = env!("CARGO_BIN_EXE_bloomkiln");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() -> Result<()> {
    let baseline = Path::new(SCRATCH).join("baseline");
    let compiler = env::var("CXX").unwrap_or("g++".into());
    let flags = ["-O2", "-std=c++17", "tests/bench/baseline.cpp", "-o"];
    ensure!(
        Command::new(compiler).args(flags).arg(&baseline).status()?.success(),
        "the baseline did not build"
    );

    let mut cases = Vec::new();
    for folder in env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let files = fs::read_dir(folder)?
            .map(|entry| entry.map(|entry| entry.path()))
            .collect::<Result<Vec<_>, _>>()?;
        cases.extend(files.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "in")));
    }
    cases.sort();
    let seed = env::var("SEED")
        .map_or(Ok(SystemTime::UNIX_EPOCH.elapsed()?.as_secs() as u32), |seed| seed.parse())?;
    for (name, blueprint) in fresh(seed) {
        cases.push(write(&format!("fresh-{name}"), &blueprint.generate()?.to_string())?);
    }
    let trivial = write("trivial", "2 2 1 1\n2 1\n1 2\n")?;

    let browser = Command::new("node").arg("www/tests/time-solve.js").args(&cases).output()?;
    ensure!(browser.status.success(), "{}", String::from_utf8_lossy(&browser.stderr));
    let in_browser: Vec<(u32, f64)> = serde_json::from_slice(&browser.stdout)?;

    println!("SEED={seed}. Milliseconds on one thread; process times are less that of a trivial puzzle.\n");
    println!("| Case | Baseline | Command line | Ratio | Chromium | Ratio |\n|---|--:|--:|--:|--:|--:|");
    for (case, (score, wasm)) in cases.iter().zip(in_browser) {
        let (answer, theirs) = time(Command::new(&baseline), case, &trivial)?;
        let mut command = Command::new(OURS);
        command.args(["solve", "--json"]).env("RAYON_NUM_THREADS", "1");
        let (json, ours) = time(command, case, &trivial)?;
        let name = case.file_stem().unwrap_or_default().display();
        let printed = serde_json::from_str::<serde_json::Value>(&json)?["score"].to_string();
        ensure!(
            answer.trim() == printed && printed == score.to_string(),
            "{name}: {answer}, {printed} and {score} differ"
        );
        println!(
            "| {name} | {theirs:.1} | {ours:.2} | {:.0}× | {wasm:.2} | {:.0}× |",
            theirs / ours,
            theirs / wasm
        );
    }
    Ok(())
}

/// Every shape at the contest limits, then G = R, puzzles beyond the limits, and ones with few placements.
fn fresh(seed: u32) -> Vec<(String, Blueprint)> {
    let largest = |shape| Blueprint::largest(shape, seed);
    let shapes = [Kind::Garden, Kind::Atelier].into_iter().flat_map(Shape::of);
    let others = [
        ("open-3-3", Blueprint { reds: 3, ..largest(Shape::Open) }),
        ("lakes-4-4", Blueprint { greens: 4, ..largest(Shape::Lakes) }),
        ("clustered-3-3", Blueprint { reds: 3, ..largest(Shape::Clustered) }),
        ("large-lakes-160x160", Blueprint { rows: 160, cols: 160, ..largest(Shape::Lakes) }),
        ("large-lakes-13-plots", Blueprint { plots: 13, ..largest(Shape::Lakes) }),
        ("few-lakes-1-3", Blueprint { greens: 1, reds: 3, ..largest(Shape::Lakes) }),
        ("few-lakes-5-5", Blueprint { greens: 5, reds: 5, ..largest(Shape::Lakes) }),
        (
            "few-lakes-256x256-1-1",
            Blueprint { rows: 256, cols: 256, plots: 16, greens: 1, reds: 1, ..largest(Shape::Lakes) },
        ),
        ("large-random-50", Blueprint { materials: 50, ..largest(Shape::Random) }),
    ];
    let named = shapes.map(|shape| (shape.into(), largest(shape))).chain(others);
    named.map(|(name, blueprint): (&str, _)| (name.to_owned(), blueprint)).collect()
}

fn write(name: &str, text: &str) -> Result<PathBuf> {
    let path = Path::new(SCRATCH).join(format!("{name}.in"));
    fs::write(&path, text)?;
    Ok(path)
}

/// A command's output, and how many milliseconds more it takes than on the trivial puzzle.
fn time(mut command: Command, case: &Path, trivial: &Path) -> Result<(String, f64)> {
    let mut run = |input: &Path| -> Result<(Vec<u8>, f64)> {
        command.stdin(fs::File::open(input)?);
        let start = Instant::now();
        Ok((command.output()?.stdout, start.elapsed().as_secs_f64() * 1000.0))
    };
    let (start, mut wholes, mut idles) = (Instant::now(), Vec::new(), Vec::new());
    loop {
        let (output, whole) = run(case)?;
        wholes.push(whole);
        idles.push(run(trivial)?.1);
        if wholes.len() >= 3 && start.elapsed() > Duration::from_millis(1500) {
            return Ok((String::from_utf8(output)?, undisturbed(wholes) - undisturbed(idles)));
        }
    }
}

/// The 10th percentile. Other work on the machine moves a median by more than a small puzzle takes.
fn undisturbed(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 10]
}
