use bloomkiln::{Blueprint, Choice, Kind, Puzzle, Search, Shape};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// Small puzzles of every shape.
pub fn puzzles(kind: Kind) -> impl Strategy<Value = Puzzle> {
    let numbers = (1..9_usize, 1..9_usize, 1..4_usize, 1..4_usize, 0..3_usize, 3..6_usize);
    (prop::sample::select(Shape::of(kind)), any::<u32>(), numbers).prop_filter_map(
        "the plots must fit",
        |(shape, seed, (rows, cols, greens, reds, spare, materials))| {
            Blueprint { shape, seed, rows, cols, plots: greens + reds + spare, greens, reds, materials }
                .generate()
                .ok()
        },
    )
}

pub fn either_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![puzzles(Kind::Garden), puzzles(Kind::Atelier)]
}

pub fn score(puzzle: &Puzzle, choice: &Choice) -> u32 {
    puzzle.simulate(choice).unwrap().score()
}

/// How many choices reach each score, by the fast search.
pub fn tally(puzzle: &Puzzle) -> Vec<u32> {
    let search = Search::new(puzzle);
    let mut total = Vec::new();
    for counts in (0..search.parts()).map(|part| search.tally_in(part).unwrap()) {
        total.resize(total.len().max(counts.len()), 0);
        total.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    total
}

/// Compares the fast search with the plain simulator on every choice, given in tie-breaking order.
pub fn assert_search_is_exact(puzzle: &Puzzle, choices: &[Choice]) {
    let scores: Vec<u32> = choices.iter().map(|choice| score(puzzle, choice)).collect();
    let top = *scores.iter().max().unwrap();
    let mut counts = vec![0; top as usize + 1];
    scores.iter().for_each(|&score| counts[score as usize] += 1);

    let best = Search::new(puzzle).best(|| {});
    assert_eq!(best.score, top, "{puzzle}");
    assert_eq!(best.choice, choices[scores.iter().position(|&score| score == top).unwrap()], "{puzzle}");
    assert_eq!(tally(puzzle), counts, "{puzzle}");
    assert_eq!(puzzle.choices(), choices.len() as u64);
}

/// The search lists each choice behind a count exactly once.
pub fn assert_lists_choices_scoring(puzzle: &Puzzle, wanted: u32) {
    let search = Search::new(puzzle);
    let mut listed = Vec::new();
    for part in 0..search.parts() {
        let count = search.tally_in(part).unwrap().get(wanted as usize).map_or(0, |&count| count as usize);
        for nth in 0..count.min(40) {
            let choice = search.nth_in(part, wanted, nth).unwrap();
            assert_eq!(score(puzzle, &choice), wanted, "{puzzle}");
            assert!(!listed.contains(&choice), "{choice:?} is listed twice for {puzzle}");
            listed.push(choice);
        }
        assert!(search.nth_in(part, wanted, count).is_err());
    }
    assert!(!listed.is_empty());
}

/// Whether a person could trace it by hand: 16 cells, or three mostly empty materials.
pub fn is_traceable(puzzle: &Puzzle) -> bool {
    match puzzle {
        Puzzle::Garden(garden) => garden.ground().len() <= 16,
        Puzzle::Atelier(atelier) => {
            let values = atelier.materials.iter().flat_map(|material| material.values());
            atelier.materials.len() == 3 && values.filter(|&&value| value != 0).count() <= 12
        }
    }
}
