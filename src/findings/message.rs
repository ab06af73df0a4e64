//! Each problem in a player's words.

use super::{Breach, CubeSequence, Problem};
use crate::notation::{canonical, points};
use crate::record::OddityKind;
use crate::rules::{ByPlayer, Fault, Leg, Level, Point, Roll, Score, Steps, WrittenPlay};
use crate::timeline::{Ending, Outcome};

impl Breach {
    pub fn message(&self, names: ByPlayer<&str>) -> String {
        let player = self.action.map(|action| action.player).unwrap_or_default();
        let name = names[player];
        let opponent = names[player.opponent()];
        match self.problem {
            Problem::Play { fault, roll, written } => illegal_play(fault, roll, &written, name, opponent),
            Problem::OpeningDouble(roll) => {
                format!("a game cannot open with {roll}; a tied opening throw is thrown again")
            }
            Problem::OpeningRoll { starter, roll } => {
                format!("the opening throw has {} start with {roll}", names[starter])
            }
            Problem::OutOfTurn => format!("{name} acts out of turn; {opponent} is to act"),
            Problem::PlayAfterEnd => "the game is already over".into(),
            Problem::CubeOwner => format!("{name} cannot double; {opponent} owns the cube"),
            Problem::CubeValue { stated, due } => {
                format!("the cube goes from {} to {due}, not to {stated}", due / 2)
            }
            Problem::CubeSequence(CubeSequence::DoubleBeforeOpening) => {
                "nobody can double before the opening roll".into()
            }
            Problem::CubeSequence(CubeSequence::Unanswered) => {
                format!("{opponent} neither takes nor drops this double")
            }
            Problem::CubeSequence(CubeSequence::NothingToAnswer) => {
                format!("there is no double for {name} to answer")
            }
            Problem::CubeSequence(CubeSequence::BeaverNotAllowed) => "beavers are not allowed here".into(),
            Problem::CubeLimit(1) => "the record says that the cube is not in use".into(),
            Problem::CubeLimit(limit) => format!("the record limits the cube to {limit}"),
            Problem::CrawfordDouble => "nobody can double in the Crawford game".into(),
            Problem::WrongWinner(outcome) => wrong_winner(&outcome, names),
            Problem::WrongPoints(outcome) => wrong_points(&outcome),
            Problem::WrongScore { stated, due } => {
                format!("the last game makes the score {}, not {}", score(due), score(stated))
            }
            Problem::MatchOver { winner, score: at } => {
                format!("{} has already won the match, at {}", names[winner], score(at))
            }
            Problem::Syntax if self.action.and_then(|action| action.position?.now.phase.roll()).is_some() => {
                "this play cannot be read; a move is written like 13/7, bar/22 or 6/off, with points 1 to 24"
                    .into()
            }
            Problem::Syntax => {
                "this cannot be read as dice from 1 to 6 and a play, a cube action, a result or a header"
                    .into()
            }
            Problem::HitMark(leg) => {
                format!("{}* is marked as a hit, but {opponent} has no blot there", step(leg))
            }
            Problem::RecordedIllegalPlay => {
                format!("the record says that this play of {name} was illegal and stood")
            }
            Problem::MissingRoll(roll) => format!("the play has no dice; it is legal with {roll}"),
            Problem::MissingPlay => format!("the play of {name} is not known, and the game goes on"),
            Problem::OmittedPlay(play) => format!("the forced play {} is left out", steps(&play)),
            Problem::DeadCube => format!("{name} doubles although the present cube already wins the match"),
            Problem::Unfinished => "the game stops here, with no ending".into(),
            Problem::MissingGame { previous, number } => format!("game {number} follows game {previous}"),
            Problem::UnclearWinner(winner) => {
                format!(
                    "no column, label or later score shows who wins; taken to be {}, who leads the race",
                    names[winner]
                )
            }
            Problem::StrayText(kind) => stray_text(kind).into(),
            Problem::MissingRow { previous: 0, number } => format!("the game starts at row {number}"),
            Problem::MissingRow { previous, number } => format!("row {number} follows row {previous}"),
            Problem::OtherPlayers => {
                format!("these are not the players of the match, {} and {}", names.0[0], names.0[1])
            }
            Problem::UnknownRule(Some(rule)) => {
                format!("there is no such rule, so it is not allowed; {rule} is one")
            }
            Problem::UnknownRule(None) => "this names no rule; `bgtool rules` lists them".into(),
            Problem::MatchNotOver { length: 0, .. } => {
                "this is money play, which has no match to win; is a length line missing?".into()
            }
            Problem::MatchNotOver { score: at, length } => {
                format!("the match is to {length}, and is not over at {}", score(at))
            }
            Problem::Forfeit(outcome) => format!(
                "{} gives up the match: {} with the cube on {}",
                names[outcome.winner.opponent()],
                points(outcome.points),
                outcome.cube.value()
            ),
        }
    }
}

fn stray_text(kind: OddityKind) -> &'static str {
    match kind {
        OddityKind::Header => "this looks like a header, but cannot be read as one, and has no effect",
        OddityKind::Date => "this date cannot be read, or can be read in two ways; write it as 2024-03-09",
        OddityKind::OtherRecord => {
            "a record in another format starts here and is not read; give it a file of its own"
        }
        OddityKind::LastWords(_) => "this may say how the game ends, but cannot be read",
        _ => "this looks like play, but is in a comment or outside any game, and is not replayed",
    }
}

fn score(ByPlayer([white, black]): Score) -> String {
    format!("{white}-{black}")
}

fn step(leg: Leg) -> String {
    format!("{}/{}", leg.from, leg.to)
}

fn steps(play: &Steps) -> String {
    canonical(&play.into())
}

fn place(point: Point) -> String {
    if point == Point::BAR { "the bar".into() } else { format!("the {} point", point.number()) }
}

fn illegal_play(
    fault: Fault,
    roll: Option<Roll>,
    written: &WrittenPlay,
    name: &str,
    opponent: &str,
) -> String {
    match fault {
        Fault::UnusedDie { die, played, due, possible } => {
            let die = die.pips();
            let omission = match roll {
                Some(roll) if played == 0 => format!("{roll} can be played, but nothing was"),
                Some(roll) if roll.is_doublet() => format!(
                    "only {played} of {due} playable {die}s {} played",
                    if played == 1 { "was" } else { "were" }
                ),
                _ => format!("the {die} was not played"),
            };
            match possible {
                Some(step) => format!("{omission}; {} was possible", steps(&[step].into_iter().collect())),
                None => format!("{omission}; another play uses more of the roll"),
            }
        }
        Fault::LargerDie { larger, possible } => {
            format!(
                "only one die can be played, so it must be the {}; {} was possible",
                larger.pips(),
                steps(&possible)
            )
        }
        Fault::Blocked { point, checkers } => {
            format!("{} is blocked; {opponent} has {checkers} checkers there", place(point))
        }
        Fault::NoOpenWay(leg) => format!("{} has no open way; {opponent} blocks it", step(leg)),
        Fault::NoChecker { point, present: 0 } => format!("{name} has no checker on {}", place(point)),
        Fault::NoChecker { point, present } => {
            format!("{name} moves more checkers from {} than the {present} there", place(point))
        }
        Fault::EnterFirst => format!("{name} has a checker on the bar, which must enter first"),
        Fault::EarlyBearOff { outside } => {
            format!("{name} cannot bear off with a checker on {}", place(outside))
        }
        Fault::BearOffDie { from, higher } => {
            format!(
                "a larger die cannot bear off from {} while a checker is on {}",
                place(from),
                place(higher)
            )
        }
        Fault::WrongDirection(leg) => {
            format!("{} goes backwards; points count down from the mover's side", step(leg))
        }
        Fault::DiceMismatch => {
            let mut distances: Vec<String> =
                written.legs.iter().map(|leg| leg.distance().to_string()).collect();
            let last = distances.pop().unwrap_or("0".into());
            let moved =
                if distances.is_empty() { last } else { format!("{} and {last}", distances.join(", ")) };
            roll.map_or(format!("no roll moves {moved}"), |roll| {
                format!("the roll is {roll}, but the play moves {moved}")
            })
        }
        Fault::Ambiguous([first, second]) => {
            format!("the move hits on its way, on {first} or on {second}; nothing says which")
        }
    }
}

fn wrong_winner(outcome: &Outcome, names: ByPlayer<&str>) -> String {
    let winner = names[outcome.winner];
    let loser = names[outcome.recorded_winner];
    match outcome.ending {
        Ending::BearOff => format!("the game is given to {loser}, but {winner} bore off first"),
        Ending::Drop => format!("the game is given to {loser}, who dropped"),
        _ => format!("the game is given to {loser}, but the rest of the record shows that {winner} won it"),
    }
}

fn wrong_points(outcome: &Outcome) -> String {
    let cube = outcome.cube.value();
    let stated = outcome.points;
    let game = match (outcome.ending, outcome.level) {
        (Ending::Drop, _) => "a drop",
        (_, Some(Level::Single)) => "a single game",
        (_, Some(level)) if level.points(outcome.cube) != outcome.earned => "under the Jacoby rule a game",
        (_, Some(Level::Gammon)) => "a gammon",
        (_, Some(Level::Backgammon)) => "a backgammon",
        (_, None) => {
            return format!(
                "a resignation with the cube on {cube} is worth {cube}, {} or {}, not {stated}",
                cube * 2,
                cube * 3
            );
        }
    };
    format!("{game} with the cube on {cube} is worth {}, not {stated}", points(outcome.earned))
}
