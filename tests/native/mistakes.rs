use bloomkiln::{
    Kind, Puzzle,
    check::{Flaw, Mistake, suite},
};
use itertools::Itertools;

#[test]
fn every_example_is_small_and_shows_where_its_mistake_parts_from_the_rules() {
    for mistake in [Kind::Garden, Kind::Atelier].into_iter().flat_map(Mistake::of) {
        let puzzle = mistake.example();
        let comparison = Flaw { mistake, form: 0 }.compare(&puzzle).unwrap();
        assert!(puzzle.within_contest() && crate::support::is_traceable(&puzzle), "{mistake:?}: {puzzle}");
        assert_ne!(comparison.expected, comparison.got, "{mistake:?}");
        assert!(comparison.step.is_some(), "{mistake:?}");
        assert_eq!(mistake.giving(&puzzle, comparison.got), Ok(Some(Flaw { mistake, form: 0 })));
        assert_eq!(mistake.giving(&puzzle, comparison.expected), Ok(None));
    }
}

#[test]
fn a_queued_flower_that_spreads_parts_one_second_after_it_opens() {
    let puzzle: Puzzle = "2 3 1 1\n2 1 1\n1 2 1".parse().unwrap();
    let comparison = Flaw { mistake: Mistake::QueuedFlowerSpreads, form: 0 }.compare(&puzzle).unwrap();
    assert_eq!(
        (comparison.expected, comparison.got, comparison.step, comparison.cells),
        (2, 3, Some(2), vec![2])
    );
    assert!(Flaw { mistake: Mistake::QueuedFlowerSpreads, form: 9999 }.compare(&puzzle).is_err());
    assert!(Flaw { mistake: Mistake::WhitePaints, form: 0 }.compare(&puzzle).is_err());
}

#[test]
fn suites_keep_to_the_contest_limits_and_reach_them() {
    for seed in 0..5 {
        let [gardens, ateliers] = [Kind::Garden, Kind::Atelier].map(|kind| suite(kind, seed, 300));
        assert!(gardens.iter().chain(&ateliers).all(|(_, puzzle)| puzzle.within_contest()));
        let headers = |cases: &[(String, Puzzle)]| {
            cases.iter().map(|(_, case)| case.to_string().lines().next().unwrap().to_owned()).collect_vec()
        };
        let garden_headers = headers(&gardens);
        for (greens, reds) in (1..=5).cartesian_product(1..=5) {
            assert!(garden_headers.iter().any(|header| header.ends_with(&format!(" {greens} {reds}"))));
        }
        for size in ["2 2 ", "2 50 ", "50 2 ", "50 50 "] {
            assert!(garden_headers.iter().any(|header| header.starts_with(size)), "{size}");
        }
        assert_eq!(headers(&ateliers).last().unwrap(), "10");
    }
}
