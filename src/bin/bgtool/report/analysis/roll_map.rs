//! The 21 next rolls as a six-by-six map, coloured by how good each is for the player who decides.

use anstyle::{Ansi256Color, Style};
use bgtool::{Analyzer, ByPlayer, Play, Position, Refusal, Roll, RollOutcome};

use crate::report::text::{Palette, paragraph};

/// From the worst for the player to the best: red, through grey, to green.
const SHADES: [u8; 7] = [160, 167, 217, 252, 157, 77, 34];
/// The width of a map, with its row labels.
const MAP_WIDTH: usize = 2 + 6 * 6;
/// How many rolls are named under a map, at each end of the scale.
const NAMED: usize = 3;
/// A smaller difference would show as none.
const LEAST_SHOWN: f32 = 0.005;

/// The equities in it are for the player who decides.
pub enum RollMap {
    /// The rolls of the player on roll.
    BeforeRoll(Vec<RollOutcome>),
    /// The opponent's replies to the best play, and to the play that it is compared with.
    Replies { best: Box<RepliesTo>, other: Option<Box<RepliesTo>> },
}

pub struct RepliesTo {
    play: Play,
    outcomes: Vec<RollOutcome>,
}

/// A figure for each of the 21 rolls.
pub struct RollValues {
    /// What the figures are, where there are two maps.
    pub label: String,
    rolls: Vec<RollValue>,
    /// The figure that is neither good nor bad.
    middle: f32,
    /// A heading, and then a line for each roll that matters most.
    pub notes: Vec<String>,
}

pub struct RollValue {
    pub roll: Roll,
    pub value: f32,
    pub play: String,
}

impl RollMap {
    /// The rolls before a roll, and otherwise the replies to the `best` play and to the `other`.
    pub fn of(
        engine: &Analyzer,
        position: &Position,
        best: Option<Play>,
        other: Option<Play>,
    ) -> Result<Self, Refusal> {
        let lost_turn = || position.begin_play(position.roll()?).ok()?.finished();
        let Some(best) = best.or_else(lost_turn) else {
            return Ok(Self::BeforeRoll(engine.rolls(position)?));
        };
        let replies_to =
            |play: Play| engine.replies(&play).map(|outcomes| Box::new(RepliesTo { play, outcomes }));
        Ok(Self::Replies { best: replies_to(best)?, other: other.map(replies_to).transpose()? })
    }

    /// The rolls before a roll, or the replies to the best play.
    pub fn first(&self) -> &[RollOutcome] {
        match self {
            Self::BeforeRoll(rolls) => rolls,
            Self::Replies { best, .. } => &best.outcomes,
        }
    }

    pub fn title(&self, position: &Position, names: &ByPlayer<String>) -> String {
        let player = &names[position.to_decide()];
        let opponent = &names[position.to_decide().opponent()];
        match self {
            Self::BeforeRoll(_) => {
                let cube = if position.to_answer().is_some() { "after a take" } else { "with no double" };
                format!("Equity for {player} after each roll of {}, {cube}", names[position.on_roll()])
            }
            _ if self.first().is_empty() => "The best play ends the game, so there is no reply.".into(),
            Self::Replies { .. } => {
                format!("Equity for {player} after each reply of {opponent}, with no double")
            }
        }
    }

    /// One map, or that of the best play and that of its lead over the other.
    pub fn panels(&self) -> Vec<RollValues> {
        match self {
            _ if self.first().is_empty() => Vec::new(),
            Self::Replies { best, other: Some(other) } if !other.outcomes.is_empty() => {
                let label = format!("After {}", best.play);
                vec![
                    RollValues { label, notes: Vec::new(), ..equities(&best.outcomes) },
                    leads(&best.outcomes, other),
                ]
            }
            _ => vec![equities(self.first())],
        }
    }

    pub fn terminal(&self, position: &Position, names: &ByPlayer<String>, palette: Palette) -> String {
        let title = palette.bold(paragraph(&self.title(position, names)).trim_end()) + "\n";
        let labelled = |values: &RollValues| {
            [vec![format!("{:MAP_WIDTH$}", format!("  {}", values.label))], values.lines(palette)].concat()
        };
        match &self.panels()[..] {
            [only] => title + &side_by_side(&only.lines(palette), &only.notes),
            [best, lead] => {
                let notes: String = lead.notes.iter().map(|note| format!("{note}\n")).collect();
                title + &side_by_side(&labelled(best), &labelled(lead)) + &notes
            }
            _ => title,
        }
    }
}

fn played(outcome: &RollOutcome) -> String {
    outcome.play.map_or("no move".into(), |play| play.to_string())
}

fn equities(outcomes: &[RollOutcome]) -> RollValues {
    let value = |outcome: &RollOutcome| RollValue {
        roll: outcome.roll,
        value: outcome.equity,
        play: played(outcome),
    };
    let mut rolls: Vec<RollValue> = outcomes.iter().map(value).collect();
    rolls.sort_by(|a, b| b.value.total_cmp(&a.value));
    let middle = rolls.iter().map(|roll| roll.roll.ways() as f32 * roll.value).sum::<f32>() / 36.0;
    let ends = rolls.iter().take(NAMED).chain(rolls.iter().skip(rolls.len().saturating_sub(NAMED)));
    let mut notes = vec![format!("The best and the worst; the mean is {middle:+.3}")];
    notes.extend(ends.map(RollValue::line));
    RollValues { label: String::new(), rolls, middle, notes }
}

/// How far the best play leads the `other` after each reply.
fn leads(after_best: &[RollOutcome], other: &RepliesTo) -> RollValues {
    let lead = |(first, second): (&RollOutcome, &RollOutcome)| {
        let [first_reply, second_reply] = [first, second].map(played);
        let play = if first_reply == second_reply {
            format!("{first_reply} after either play")
        } else {
            format!("{second_reply} after {}, but {first_reply} after the best", other.play)
        };
        RollValue { roll: first.roll, value: first.equity - second.equity, play }
    };
    let mut rolls: Vec<RollValue> = after_best.iter().zip(&other.outcomes).map(lead).collect();
    rolls.sort_by(|a, b| b.value.total_cmp(&a.value));
    let greatest = rolls.iter().take(NAMED).filter(|roll| roll.value >= LEAST_SHOWN);
    let mut notes: Vec<String> = greatest.map(|roll| format!("  {}", roll.line())).collect();
    if !notes.is_empty() {
        notes.insert(0, "The replies that make the most difference:".into());
    }
    RollValues { label: format!("Its lead over {}", other.play), rolls, middle: 0.0, notes }
}

impl RollValue {
    fn line(&self) -> String {
        format!("{:+.2}  {}: {}", self.value, self.roll, self.play)
    }
}

impl RollValues {
    pub fn find(&self, roll: Roll) -> Option<&RollValue> {
        self.rolls.iter().find(|value| value.roll == roll)
    }

    /// From 0 for the worst to 6 for the best, by how far `value` lies from the middle against the roll that lies
    /// farthest.
    pub fn shade(&self, value: f32) -> usize {
        let reach = self.rolls.iter().map(|roll| (roll.value - self.middle).abs()).fold(0.05, f32::max);
        ((3.0 + 3.0 * (value - self.middle) / reach).round() as usize).min(SHADES.len() - 1)
    }

    fn lines(&self, palette: Palette) -> Vec<String> {
        let cell = |first: u8, second: u8| {
            let found = Roll::new(first, second).and_then(|roll| self.find(roll));
            let value = found.map_or(self.middle, |found| found.value);
            let background = Ansi256Color(SHADES[self.shade(value)]);
            let style =
                Style::new().fg_color(Some(Ansi256Color(16).into())).bg_color(Some(background.into()));
            palette.paint(style, format!("{value:+6.2}"))
        };
        let heading: String = (1..=6).map(|die| format!("{die:>6}")).collect();
        let row = |first: u8| {
            palette.dim(format!("{first} ")) + &(1..=6).map(|second| cell(first, second)).collect::<String>()
        };
        [palette.dim(format!("  {heading}"))].into_iter().chain((1..=6).map(row)).collect()
    }
}

/// The lines on the `left` must all be equally wide.
fn side_by_side(left: &[String], right: &[String]) -> String {
    left.iter().zip(right).map(|(left, right)| format!("{left}  {}\n", right.trim_end())).collect()
}
