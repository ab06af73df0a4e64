//! The `--level` option of the commands that use the engine.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use bgtool::SearchLevel;

/// Each level with its name and its help.
const LEVELS: [(SearchLevel, &str, &str); 4] = [
    (SearchLevel::Quick, "quick", "One roll ahead"),
    (SearchLevel::Normal, "normal", "Two rolls ahead"),
    (SearchLevel::Deep, "deep", "Three rolls ahead"),
    (SearchLevel::Best, "best", "Short rollouts wherever a choice is close or looks wrong"),
];

pub fn parser() -> impl TypedValueParser<Value = SearchLevel> {
    let names = PossibleValuesParser::new(LEVELS.map(|(_, name, help)| PossibleValue::new(name).help(help)));
    names.try_map(|given| {
        let found = LEVELS.iter().find(|(_, name, _)| *name == given);
        found.map(|&(level, ..)| level).ok_or("no such level")
    })
}
