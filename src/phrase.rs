//! Sentences that the page, the package and the command line share.

use serde::Serialize;

/// One sentence in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Phrase {
    /// English.
    pub en: String,
    /// Korean.
    pub ko: String,
}

/// Builds a [`Phrase`] from two format strings, so that neither language can be forgotten.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::Phrase { en: format!($en), ko: format!($ko) }
    };
}
