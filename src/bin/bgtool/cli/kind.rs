//! The selectors that only an analysis can answer: the size of a loss, and the kind of decision.

use std::ffi::OsStr;

use bgtool::{Category, CubeError, DecisionSelector, PositionKind, Theme};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};

use super::select::Selectors;

#[derive(Args)]
#[command(next_help_heading = "Selectors")]
pub struct DecisionFilter {
    /// Only decisions that lose at least this much: 0.02 for errors, 0.08 for blunders
    #[arg(long, value_name = "X", value_parser = loss)]
    min_loss: Option<f64>,
    /// Only decisions that lose at most this much, which leaves out misclicks
    #[arg(long, value_name = "X", value_parser = loss)]
    max_loss: Option<f64>,
    /// Only this kind of decision, error or position. With A,B either will do; if repeated, all must hold
    #[arg(long, value_parser = KindsParser)]
    kind: Vec<EitherKind>,
}

/// The value of one `--kind`.
#[derive(Clone)]
struct EitherKind(Vec<Category>);

/// Clap can split a value at commas, but it would then forget which flag each part came from.
#[derive(Clone)]
struct KindsParser;

fn loss(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|loss| (0.0..f64::INFINITY).contains(loss))
        .ok_or("a loss is a number such as 0.08")
}

/// Each kind with its name and its help.
fn kinds() -> impl Iterator<Item = (PossibleValue, Category)> {
    fn all<T: ValueEnum + Copy + 'static>(
        category: fn(T) -> Category,
    ) -> impl Iterator<Item = (PossibleValue, Category)> {
        T::value_variants().iter().filter_map(move |&kind| Some((kind.to_possible_value()?, category(kind))))
    }
    [
        (PossibleValue::new("play").help("Checker plays"), Category::Play),
        (PossibleValue::new("cube").help("Chances to double, and answers to a double"), Category::Cube),
    ]
    .into_iter()
    .chain(all::<CubeError>(Category::CubeError))
    .chain(all::<Theme>(Category::Theme))
    .chain(all::<PositionKind>(Category::Position))
}

impl TypedValueParser for KindsParser {
    type Value = EitherKind;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<EitherKind, clap::Error> {
        let names = PossibleValuesParser::new(kinds().map(|(value, _)| value));
        let mut either = Vec::new();
        for part in text.to_string_lossy().split(',') {
            let name = names.parse_ref(command, arg, part.trim().as_ref())?;
            either.extend(kinds().find(|(value, _)| value.get_name() == name).map(|(_, kind)| kind));
        }
        Ok(EitherKind(either))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(kinds().map(|(value, _)| value)))
    }
}

impl DecisionFilter {
    pub fn is_empty(&self) -> bool {
        self.min_loss.is_none() && self.max_loss.is_none() && self.kind.is_empty()
    }

    /// These flags and the `others` together, in the library's form.
    pub fn selector(&self, others: &Selectors) -> DecisionSelector {
        let mut selector = DecisionSelector::default();
        selector.matches = others.matches.selector().clone();
        selector.turns = others.turns().clone();
        selector.min_loss = self.min_loss;
        selector.max_loss = self.max_loss;
        selector.kinds = self.kind.iter().map(|either| either.0.clone()).collect();
        selector
    }
}
