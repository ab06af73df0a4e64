//! `bgtool moves`

use anyhow::{Context, Result};
use clap::Args;

use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::options::TableOutput;
use crate::format::{Format, lone_play};
use crate::input::Text;
use crate::notation::{read_id, read_roll};
use crate::repair::Subject;
use crate::replay::{Detail, replay};
use crate::report::finding::Finding;
use crate::report::listing::Layout;
use crate::report::text::counted;
use crate::report::{MatchView, moves, snippet};
use crate::rules::{LegalPlay, Roll, Situation, legal_plays};
use crate::timeline::{Played, Turn};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool moves start 31
  bgtool moves start 61 '13/7 8/7' && echo legal
  bgtool moves 4HPwATDgc/ABMA:cIkFAAAAAAAE --json")]
pub struct Moves {
    /// An XGID, a GNU Backgammon PositionID[:MatchID], or `start`
    #[arg(allow_hyphen_values = true)]
    id: String,
    /// Such as 31 or 3-1 [default: the dice in the ID]
    #[arg(value_parser = |text: &str| read_roll(text).ok_or("a roll is two numbers from 1 to 6, such as 31 or 3-1"))]
    roll: Option<Roll>,
    /// The play to judge, such as 8/5 6/5; '' or - for no move
    play: Vec<String>,
    #[command(flatten)]
    output: TableOutput,
}

impl Moves {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let situation = read_id(&self.id).with_context(|| self.id.clone())?;
        let roll = self
            .roll
            .or(situation.now.phase.roll())
            .context("the ID has no dice; give a roll, such as 31")?;
        let (situation, layout) = (situation.with_roll(roll), self.output.layout());
        if !self.play.is_empty() {
            return judge(&situation, roll, self.play.join(" "), layout, console);
        }
        let plays = moves::plays(&situation, &legal_plays(&situation.now.board, situation.now.on_roll, roll));
        if layout == Layout::Text {
            console.print(format!(
                "{} has {} with {roll}.\n",
                situation.now.on_roll.colour(),
                counted(plays.len(), "legal play")
            ))?;
        }
        console.print(moves::render(&moves::Moves { plays, findings: Vec::new() }, layout))?;
        Ok(Status::Clean)
    }
}

/// The play goes through the replay as a record of one action, so that its findings are those of `check`.
fn judge(
    situation: &Situation,
    roll: Roll,
    play: String,
    layout: Layout,
    console: &mut Console,
) -> Result<Status> {
    let text = Text::from(play);
    let record = lone_play(situation, roll, &text.content);
    let mut replayed = replay(&record, Detail::Turns);
    replayed.findings.retain(|finding| finding.action.is_some());
    replayed.findings.iter_mut().for_each(|finding| finding.game = None);
    let view = MatchView {
        path: "PLAY",
        number: 1,
        subject: Subject { record: &record, replayed: &replayed, format: Format::Plain, text: Some(&text) },
    };
    let legal = |turn: &Turn| match turn.event.play() {
        Some(Played::Legal(steps)) if !steps.is_empty() => {
            Some(LegalPlay { steps: *steps, after: turn.after?.board })
        }
        _ => None,
    };
    let plays = moves::plays(
        situation,
        &replayed.timeline.games.iter().flat_map(|game| &game.turns).filter_map(legal).collect::<Vec<_>>(),
    );
    let findings: Vec<Finding> =
        replayed.findings.iter().map(|finding| Finding::of(&view, finding, &[])).collect();
    let is_legal = replayed.errors().next().is_none();
    let snippets: String = replayed
        .findings
        .iter()
        .zip(&findings)
        .map(|(finding, report)| snippet::render(&view, finding, report, console.palette))
        .collect();
    if layout == Layout::Text {
        let play = plays.first().map_or("No move", |play| &play.play);
        console.print(if is_legal {
            format!("{snippets}{play} is legal with {roll}.\n")
        } else {
            snippets.trim_end().to_owned() + "\n"
        })?;
    } else {
        console.print(moves::render(&moves::Moves { plays, findings }, layout))?;
        console.aside(if layout == Layout::Json { "" } else { &snippets });
    }
    Ok(Status::faults_if(!is_legal))
}
