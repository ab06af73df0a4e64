//! Players' names. An accented letter can be one character, or a letter and an accent; both are the same name.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Record, key};

/// The name with each accent joined to its letter.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfc(name) { name.into() } else { name.nfc().collect::<String>().into() }
}

/// Whether two names differ at most in letter case and in how their accents are composed.
pub fn is_same_name(first: &str, second: &str) -> bool {
    if first == second {
        return true;
    }
    if first.is_ascii() && second.is_ascii() {
        return first.eq_ignore_ascii_case(second);
    }
    name_key(first) == name_key(second)
}

/// Equal for two names exactly when they are the same name.
pub fn name_key(name: &str) -> String {
    composed(name).to_lowercase()
}

impl Record<'_> {
    pub fn compose_names(&mut self) {
        let tags = self.tags.iter_mut().filter(|tag| key::PLAYERS.contains(&&*tag.key));
        for name in self.players.0.iter_mut().chain(tags.map(|tag| &mut tag.value)) {
            if let Cow::Owned(changed) = composed(name) {
                *name = changed.into();
            }
        }
    }
}
