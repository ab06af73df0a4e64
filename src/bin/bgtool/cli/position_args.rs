//! The arguments that `hint` and `rollout` share: which positions to answer, what to change in them, and which plays
//! to look at.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use bgtool::{Analyzer, CheckedGame, CheckedMatch, Choice, Event, Job, Play, Position, Roll};
use clap::{Args, ValueHint};

use super::changes::PositionChanges;
use super::console::Console;
use super::options::Reading;
use super::pipeline;
use super::record_line::{LineDecision, RecordLine};
use super::status::Status;
use crate::report::analysis::Asked;
use crate::report::text::title;

#[derive(Args)]
pub struct PositionArgs {
    /// An ID or `start`; PATH:LINE, as `analyze` names a decision; or a file of positions [default: -]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::AnyPath)]
    source: Option<PathBuf>,
    /// Such as 31 or 3-1 [default: the position's own dice; with none, the cube is weighed]
    roll: Option<Roll>,
    /// A play to look at as closely as the best, such as '13/9 24/23'; may be repeated
    #[arg(long)]
    play: Vec<String>,
    /// Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]
    #[arg(long, value_name = "N")]
    decision: Option<NonZeroUsize>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    changes: PositionChanges,
}

/// What SOURCE names.
enum PositionSource {
    Id(Position),
    Line(RecordLine),
    Positions(PathBuf),
}

impl PositionArgs {
    /// Does `work` on each position, in parallel, and gives the results to `sink` in the order of the input.
    /// In a list, a position that cannot be answered is named and the others are still answered.
    pub fn answer_each<T: Send>(
        &self,
        console: &mut Console,
        work: impl Fn(&Asked) -> Result<T> + Sync,
        mut sink: impl FnMut(&mut Console, Asked, T) -> Result<()>,
    ) -> Result<Status> {
        let origin = self.origin()?;
        if self.decision.is_some() && !matches!(origin, PositionSource::Line(_)) {
            bail!("--decision chooses among the decisions of a line, so it needs PATH:LINE");
        }
        let asked = match origin {
            PositionSource::Positions(path) => return self.answer_list(&path, console, work, sink),
            PositionSource::Line(line) => {
                self.choose_from(&line, console).with_context(|| line.to_string())?
            }
            PositionSource::Id(position) => {
                self.changed(Asked::of(position)).with_context(|| self.source().display().to_string())?
            }
        };
        let answer = console.pool()?.install(|| work(&asked))?;
        sink(console, asked, answer)?;
        Ok(Status::Clean)
    }

    fn source(&self) -> &Path {
        self.source.as_deref().unwrap_or(Path::new("-"))
    }

    fn origin(&self) -> Result<PositionSource> {
        if self.source.is_none() && io::stdin().is_terminal() {
            bail!("no position. Give an ID, PATH:LINE or a file of positions; see --help");
        }
        let source = self.source();
        if source.as_os_str() == "-" || source.exists() {
            return Ok(PositionSource::Positions(source.into()));
        }
        let text = source.to_string_lossy();
        match text.parse() {
            Ok(position) => Ok(PositionSource::Id(position)),
            Err(error) => match RecordLine::named_by(&text) {
                Some(line) => Ok(PositionSource::Line(line)),
                None => bail!("{text}: neither a file nor a usable ID: {error}"),
            },
        }
    }

    /// A row of a `.mat` holds both players' actions, and each roll may follow a chance to double.
    fn choose_from(&self, line: &RecordLine, console: &mut Console) -> Result<Asked> {
        let decisions = line.decisions(self.reading)?;
        let place = match self.decision {
            Some(number) => number.get() - 1,
            None => self.likeliest(&decisions),
        };
        let Some(chosen) = decisions.get(place) else {
            bail!("there is no decision {}; the line has {}", place + 1, LineDecision::list(&decisions));
        };
        if self.decision.is_none() && decisions.iter().filter(|decision| decision.is_notable).count() > 1 {
            let list = LineDecision::list(&decisions);
            console.complain(format_args!(
                "{line} has {list}. This is {}; --decision N asks for another",
                place + 1
            ));
        }
        if !chosen.is_certain {
            console.complain(format_args!("{line}: the board rests on a guess about an earlier fault"));
        }
        self.changed(chosen.asked.clone())
    }

    /// The place of the decision that a report would name. One that the other arguments do not fit comes last.
    fn likeliest(&self, decisions: &[LineDecision]) -> usize {
        let claim = |decision: &LineDecision| {
            (self.changed(decision.asked.clone()).is_ok(), decision.error, decision.is_notable)
        };
        let mut likeliest = 0;
        for (place, decision) in decisions.iter().enumerate() {
            if claim(decision) > claim(&decisions[likeliest]) {
                likeliest = place;
            }
        }
        likeliest
    }

    fn answer_list<T: Send>(
        &self,
        path: &Path,
        console: &mut Console,
        work: impl Fn(&Asked) -> Result<T> + Sync,
        mut sink: impl FnMut(&mut Console, Asked, T) -> Result<()>,
    ) -> Result<Status> {
        let answer = |asked: Asked| -> Result<(Asked, T)> {
            let place = asked.place.clone().unwrap_or_default();
            let asked = self.changed(asked).context(place.clone())?;
            let answer = work(&asked).context(place)?;
            Ok((asked, answer))
        };
        let answer_all = |checked: CheckedMatch| match lone_positions(&checked) {
            Ok(positions) => positions.into_iter().map(answer).collect(),
            Err(error) => vec![Err(error)],
        };
        let mut status = Status::Clean;
        let read = pipeline::run(
            self.reading.sources([path]),
            Job::Match,
            console,
            answer_all,
            |console, event| {
                let Event::Match(answers) = event else { return Ok(()) };
                for answer in answers {
                    match answer {
                        Ok((asked, answer)) => sink(console, asked, answer)?,
                        Err(error) => {
                            console.complain(format_args!("{error:#}"));
                            status = Status::Failed;
                        }
                    }
                }
                Ok(io::Write::flush(console)?)
            },
        )?;
        Ok(read.max(status))
    }

    /// `asked` after the changes, with the dice and the plays of the command line.
    fn changed(&self, asked: Asked) -> Result<Asked> {
        let mut position = asked.position;
        if self.roll.is_some() && position.to_answer().is_some() {
            // Dice are only rolled after a double once it has been taken.
            Analyzer::accepts(&position)?;
            position = position.take()?;
        }
        position = self.changes.apply(position)?;
        Analyzer::accepts(&position)?;
        if let Some(roll) = self.roll {
            position = position.with_roll(roll)?;
        }
        let named = self.play.iter().map(|text| named_play(&position, text)).collect::<Result<_>>()?;
        let made = asked.made.and_then(|made| still_possible(&position, made));
        Ok(Asked { position, named, made, ..asked })
    }
}

fn lone_positions(checked: &CheckedMatch) -> Result<Vec<Asked>> {
    let asked = |game: CheckedGame<'_>| Some(Asked::in_record(game.lone_position()?, &game.turns().next()?));
    checked.games().map(asked).collect::<Option<_>>().ok_or_else(|| {
        anyhow!(
            "{}: is a game, not a position. Name one of its decisions by PATH:LINE or by its ID, \
             as `bgtool analyze` prints them",
            title(checked)
        )
    })
}

fn named_play(position: &Position, text: &str) -> Result<Play> {
    let roll = position.roll().context("--play needs dice; give a roll, such as 31")?;
    position.play(roll, text).with_context(|| format!("--play '{text}' with {roll}"))
}

/// The choice that was `made`, unless other dice or other checkers rule it out.
fn still_possible(position: &Position, made: Choice) -> Option<Choice> {
    match (made.play(), position.roll()) {
        (Some(play), Some(roll)) => position.play(roll, &play.to_string()).ok().map(Choice::Play),
        (None, None) => Some(made),
        _ => None,
    }
}
