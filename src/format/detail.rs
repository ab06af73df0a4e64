//! The lines that say when and where a match was played, as people type them: `Date: 2024-03-09`.

use super::lookalike::has_play;
use crate::notation::lex::trim;
use crate::record::key;

/// Each key as it is typed, in English or Italian, and the tag that it stands for.
const KEYS: [(&str, &str); 10] = [
    ("Date", key::DATE),
    ("Data", key::DATE),
    ("Event", key::EVENT),
    ("Evento", key::EVENT),
    ("Tournament", key::EVENT),
    ("Torneo", key::EVENT),
    ("Round", key::ROUND),
    ("Site", key::SITE),
    ("Place", key::SITE),
    ("Luogo", key::SITE),
];

/// A line of this kind.
pub struct MatchDetail<'a> {
    /// The key of the tag.
    pub key: &'static str,
    pub value: &'a str,
}

impl<'a> MatchDetail<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (name, value) = line.split_once(':')?;
        let &(_, key) = KEYS.iter().find(|(typed, _)| trim(name).eq_ignore_ascii_case(typed))?;
        // `Round: 31 8/5 6/5` is a play with a strange label.
        if has_play(value) { None } else { Some(Self { key, value: trim(value) }) }
    }
}
