//! `bloomkiln check` on learners' solutions, right and wrong.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use bloomkiln::{Link, Puzzle};
use serde_json::Value;

use crate::{command_line::bloomkiln, support::is_traceable};

/// For each solution, each fault's name and the replacements that make it.
type Faults = BTreeMap<String, BTreeMap<String, Vec<[String; 2]>>>;

fn check(puzzle: &str, limit: &str, command: &[&str]) -> Value {
    let (status, printed, errors) = bloomkiln(
        &[&["check", "--puzzle", puzzle, "--json", "--time-limit", limit, "--"], command].concat(),
        b"",
    );
    let report: Value = serde_json::from_str(&printed).expect(&errors);
    assert_eq!(status, i32::from(report["verdict"] != "no-failure-found"));
    report
}

fn check_solution(name: &str, replacements: &[[String; 2]], limit: &str) -> Value {
    let mut source = fs::read_to_string(Path::new("tests/solutions").join(name)).unwrap();
    for [old, new] in replacements {
        assert_eq!(source.matches(old).count(), 1, "{name}: {old}");
        source = source.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    let [file, binary] = [name, "main"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&file, source).unwrap();
    let (puzzle, language) = name.split_once('.').unwrap();
    let command: &[&str] = match language {
        "py" => &["python3", &file],
        "cjs" => &["node", &file],
        _ => {
            assert!(
                Command::new("g++")
                    .args(["-O2", "-std=c++17", "-w", &file, "-o", &binary])
                    .status()
                    .unwrap()
                    .success()
            );
            &[&binary]
        }
    };
    let start = Instant::now();
    let report = check(puzzle, limit, command);
    let size = report["input"].as_str().and_then(|input| input.lines().next()).unwrap_or_default();
    println!("{name}: {} {} ({size}) in {:.1?}", report["verdict"], report["mistake"], start.elapsed());
    report
}

fn assert_judged_fairly(name: &str) {
    let faults: Faults = serde_json::from_str(include_str!("../solutions/faults.json")).unwrap();
    for (fault, replacements) in &faults[name] {
        let report = check_solution(name, replacements, "30");
        let (verdict, mistake) = match fault.split_once(':') {
            Some(("harmless", _)) => ("no-failure-found", Value::Null),
            Some(("crash", _)) => ("crash", Value::Null),
            Some(_) => ("wrong-answer", Value::Null),
            None => ("wrong-answer", fault.as_str().into()),
        };
        assert_eq!(
            (report["verdict"].as_str().unwrap(), &report["mistake"]),
            (verdict, &mistake),
            "{name}, {fault}"
        );

        let Some(input) = report["input"].as_str() else { continue };
        let puzzle: Puzzle = input.parse().unwrap();
        assert!(
            puzzle.within_contest() && (mistake.is_null() || is_traceable(&puzzle)),
            "{name}, {fault}:\n{input}"
        );
        assert_eq!(report["expected"], puzzle.answer());
        let link =
            Link::decode(report["link"].as_str().unwrap().strip_prefix("http://127.0.0.1:5173/#").unwrap())
                .unwrap();
        assert_eq!((link.text.as_str(), link.flaw.map(|flaw| flaw.mistake.id())), (input, mistake.as_str()));
    }

    // Plain Python really is too slow for the largest cases, as it would be on the judge.
    let is_slow = name.ends_with("py");
    let report = check_solution(name, &[], if is_slow { "2" } else { "30" });
    assert!(
        report["verdict"] == "no-failure-found" || is_slow && report["verdict"] == "timeout",
        "{name}: {report}"
    );
}

#[test]
fn cpp_solutions() {
    ["garden.cpp", "atelier.cpp"].into_iter().for_each(assert_judged_fairly);
}

#[test]
fn python_solutions() {
    ["garden.py", "atelier.py"].into_iter().for_each(assert_judged_fairly);
}

#[test]
fn javascript_solutions() {
    ["garden.cjs", "atelier.cjs"].into_iter().for_each(assert_judged_fairly);
}

#[cfg(unix)]
mod processes {
    use super::*;

    const OURS: &str = env!("CARGO_BIN_EXE_bloomkiln");
    /// Starts a child, notes its process id in the file `$0`, and hangs.
    const HANG: &str = r#"sleep 60 & echo $! >> "$0"; wait"#;

    fn eventually(condition: impl Fn() -> bool) -> bool {
        (0..500).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            condition()
        })
    }

    fn assert_all_ended(ids: &Path) {
        let ids = fs::read_to_string(ids).unwrap();
        assert!(!ids.is_empty());
        for id in ids.lines() {
            let state = || Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            assert!(eventually(|| state().first().is_none_or(|&state| state == b'Z')), "{id} still runs");
        }
    }

    #[test]
    fn a_hung_program_is_ended_with_its_children() {
        let ids = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(
            check("garden", "0.3", &["sh", "-c", HANG, ids.path().to_str().unwrap()])["verdict"],
            "timeout"
        );
        assert_all_ended(ids.path());
    }

    #[test]
    fn ctrl_c_ends_the_program_and_its_children() {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let arguments = ["check", "--puzzle", "garden", "--time-limit", "60", "--", "sh", "-c", HANG];
        let mut checker = Command::new(OURS).args(arguments).arg(ids.path()).spawn().unwrap();
        assert!(eventually(|| ids.path().metadata().unwrap().len() > 0));
        Command::new("sh").args(["-c", &format!("kill -INT {}", checker.id())]).status().unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));
        assert_all_ended(ids.path());
    }

    #[test]
    fn endless_output_is_cut_off() {
        let report = check("garden", "30", &["yes"]);
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(report["got"].as_str().unwrap().len() < 70_000);
    }

    #[test]
    fn a_crash_comes_with_the_tail_of_its_error_output() {
        let report = check("garden", "30", &["sh", "-c", "seq 20000 >&2; exit 3"]);
        let tail = report["stderr"].as_str().unwrap();
        assert!(tail.len() < 3000 && tail.ends_with("20000\n(exit status: 3)"), "{tail}");
    }

    #[test]
    fn input_is_a_regular_file_and_space_around_the_answer_is_ignored() {
        let script = r#"test -f /dev/stdin && printf '\n  %s \r\n\n' "$("$0" solve)""#;
        assert_eq!(check("garden", "30", &["sh", "-c", script, OURS])["verdict"], "no-failure-found");
    }

    #[test]
    fn a_wrong_answer_outranks_the_timeouts_before_it() {
        let script = r#"read n m rest; [ "$n$m" = 44 ] && sleep 60; [ "$m" = 50 ] && echo -1 || (echo $n $m $rest; cat) | "$0" solve"#;
        assert_eq!(check("garden", "1", &["sh", "-c", script, OURS])["verdict"], "wrong-answer");
    }
}
