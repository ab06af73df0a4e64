//! The selectors as they were typed, for a report that must say how its contents were chosen.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::kind::DecisionFilter;
use super::select::Selectors;

/// It adds no flag of its own. It must come before the selectors in a command's fields, because they take their
/// values away as they are read.
pub struct GivenSelectors {
    /// Each flag with its value, such as `--away 2-4`.
    pub flags: Vec<String>,
}

fn as_typed(arg: &Arg, matches: &ArgMatches) -> Vec<String> {
    let id = arg.get_id().as_str();
    // An alias chooses nothing, and its old name may be one that the report should not show.
    if id == "alias" {
        return Vec::new();
    }
    let Ok(Some(values)) = matches.try_get_raw(id) else { return Vec::new() };
    if matches.value_source(id) != Some(ValueSource::CommandLine) {
        return Vec::new();
    }
    let flag = format!("--{}", arg.get_long().unwrap_or(id));
    if !arg.get_action().takes_values() {
        return vec![flag];
    }
    values.map(|value| format!("{flag} {}", value.to_string_lossy())).collect()
}

impl FromArgMatches for GivenSelectors {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let selectors = DecisionFilter::augment_args(Selectors::augment_args(Command::new("selectors")));
        Ok(Self { flags: selectors.get_arguments().flat_map(|arg| as_typed(arg, matches)).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for GivenSelectors {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
