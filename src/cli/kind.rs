//! The selectors that only an analysis can answer: the size of a loss, and the kind of decision.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::{CubeError, Decision, DecisionKind, PositionKind};

#[derive(Args)]
#[command(next_help_heading = "Selectors")]
pub struct DecisionFilter {
    /// Only decisions that lose at least this much: 0.02 for errors, 0.08 for blunders
    #[arg(long, value_name = "X", value_parser = loss)]
    min_loss: Option<f64>,
    /// Only this kind of decision, cube error or position; if repeated, all must hold
    #[arg(long, value_parser = kind())]
    kind: Vec<Kind>,
}

#[derive(Clone, Copy)]
enum Kind {
    Play,
    Cube,
    Error(CubeError),
    Position(PositionKind),
}

fn loss(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|loss| (0.0..f64::INFINITY).contains(loss))
        .ok_or("a loss is a number such as 0.08")
}

fn kinds() -> impl Iterator<Item = (PossibleValue, Kind)> {
    let errors =
        CubeError::value_variants().iter().map(|&error| (error.to_possible_value(), Kind::Error(error)));
    let positions =
        PositionKind::value_variants().iter().map(|&kind| (kind.to_possible_value(), Kind::Position(kind)));
    [
        (PossibleValue::new("play").help("Checker plays"), Kind::Play),
        (PossibleValue::new("cube").help("Chances to double, and answers to a double"), Kind::Cube),
    ]
    .into_iter()
    .chain(errors.chain(positions).filter_map(|(value, kind)| Some((value?, kind))))
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(kinds().map(|(value, _)| value)).try_map(|name| {
        kinds().find(|(value, _)| value.get_name() == name).map(|(_, kind)| kind).ok_or("no such kind")
    })
}

impl DecisionFilter {
    pub fn is_empty(&self) -> bool {
        self.min_loss.is_none() && self.kind.is_empty()
    }

    pub fn keeps(&self, decision: &Decision) -> bool {
        let is_of = |kind: &Kind| match *kind {
            Kind::Play => decision.kind == DecisionKind::Play,
            Kind::Cube => decision.kind != DecisionKind::Play,
            Kind::Error(error) => decision.cube_error == Some(error),
            Kind::Position(kind) => decision.position_kind == kind,
        };
        self.min_loss.is_none_or(|least| decision.loss >= least) && self.kind.iter().all(is_of)
    }
}
