//! Any text gives an error inside it, or a draft that prints and reads back as itself.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    match bloomkiln::read(text) {
        Ok(reading) => {
            assert_eq!(bloomkiln::read(&reading.draft.to_string()).unwrap().draft, reading.draft);
            if let Some(puzzle) = reading.puzzle.ok().filter(|puzzle| puzzle.choices() < 30_000) {
                assert_eq!(puzzle.solve().score(), puzzle.answer());
            }
        }
        Err(error) => {
            assert!(error.place.is_some_and(|place| place.end <= text.encode_utf16().count()), "{error}");
        }
    }
});
