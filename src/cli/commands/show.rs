//! `bgtool show`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::{Inputs, Reading};
use crate::cli::pipeline;
use crate::cli::select::{NOTHING_SELECTED, Selectors};
use crate::cli::status::Status;
use crate::report::listing::document;
use crate::report::model;
use crate::report::show::{self, Scene};
use crate::report::{html, svg};
use crate::{CheckedMatch, Job, Player, Position, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool show XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10
  bgtool show match.mat --game 2            Step through a game
  bgtool show match.mat --line 31
  bgtool show match.mat --format html > match.html
  bgtool show match.mat --game 1 --index 7 --format svg > position.svg")]
pub struct Show {
    /// An XGID, a GNU Backgammon PositionID[:MatchID], `start`, or a record [default: -]
    #[arg(value_name = "ID|PATH", allow_hyphen_values = true, value_hint = ValueHint::AnyPath)]
    subject: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// The form of the output
    #[arg(long, default_value = "board")]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Turn the board round in svg and html, so that the other player sits at the bottom
    #[arg(long)]
    turn: bool,
    #[command(flatten)]
    selectors: Selectors,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Form {
    Board,
    Json,
    Svg,
    Html,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (scenes, status) = match self.position()? {
            Some(position) => (vec![Scene::of_id(position)], Status::Clean),
            None if self.format == Form::Html => return self.page(console),
            None => self.scenes(console)?,
        };
        let [first, more @ ..] = &scenes[..] else {
            if status != Status::Failed {
                console.complain(format_args!("{NOTHING_SELECTED} and has a known position"));
            }
            return Ok(status.max(Status::Faults));
        };
        match if self.json { Form::Json } else { self.format } {
            Form::Json => console.print(document(&model::show::Show::of(first, more)))?,
            Form::Svg => console.print(svg::boards(&scenes, self.turned(Player::Black)))?,
            Form::Html => console.print(html::position(first, self.turned(Player::Black))?)?,
            Form::Board => {
                console.print(show::terminal(first, true, console.palette))?;
                for scene in more {
                    if console.is_interactive()
                        && console
                            .ask("Enter for the next action, q to stop: ")?
                            .is_none_or(|answer| answer == "q")
                    {
                        break;
                    }
                    console.print(format!("\n{}", show::terminal(scene, true, console.palette)))?;
                }
            }
        }
        Ok(status)
    }

    fn turned(&self, bottom: Player) -> Player {
        if self.turn { bottom.opponent() } else { bottom }
    }

    /// `None` where the subject is a record.
    fn position(&self) -> Result<Option<Position>> {
        // No ID has a dot in it, and nearly every record's name does.
        let is_path =
            |path: &PathBuf| path.as_os_str() == "-" || path.exists() || path.to_string_lossy().contains('.');
        let Some(id) = self.subject.as_ref().filter(|subject| !is_path(subject)) else { return Ok(None) };
        let id = id.to_string_lossy();
        match id.parse::<Position>() {
            Ok(_) if !self.selectors.is_empty() => bail!("selectors choose from a record, and {id} is an ID"),
            Ok(position) => Ok(Some(position)),
            Err(error) => bail!("{id}: neither a file nor a usable ID: {error}"),
        }
    }

    fn sources(&self) -> Result<Sources> {
        Inputs { paths: self.subject.iter().cloned().collect(), reading: self.reading }.sources("show")
    }

    /// A page holds whole matches, so the selectors choose which, and where each opens.
    fn page(&self, console: &mut Console) -> Result<Status> {
        let entry = |checked: CheckedMatch| {
            let mut opening = if self.selectors.is_empty() {
                html::Opening::default()
            } else {
                html::Opening::on(&self.selectors.choose(&checked))?
            };
            opening.bottom = self.turned(opening.bottom);
            Some(html::Entry::new(checked, opening))
        };
        let mut matches = html::Collection::default();
        let status = pipeline::run_noting_errors(self.sources()?, Job::Batch, console, entry, |_, entry| {
            entry.into_iter().for_each(|entry| matches.add(entry));
            Ok(())
        })?;
        if matches.is_empty() {
            if status != Status::Failed {
                console.complain(NOTHING_SELECTED);
            }
            return Ok(status.max(Status::Faults));
        }
        console.print(matches.into_page()?)?;
        Ok(status)
    }

    fn scenes(&self, console: &mut Console) -> Result<(Vec<Scene>, Status)> {
        let sources = self.sources()?;
        let choose = |checked: CheckedMatch| {
            self.selectors.choose(&checked).iter().filter_map(Scene::of_turn).collect()
        };
        let mut scenes = Vec::new();
        let status =
            pipeline::run_noting_errors(sources, Job::Batch, console, choose, |_, chosen: Vec<Scene>| {
                scenes.extend(chosen);
                Ok(())
            })?;
        Ok((scenes, status))
    }
}
