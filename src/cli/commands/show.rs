//! `bgtool show`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::{Inputs, Reading};
use crate::cli::pipeline;
use crate::cli::select::Selectors;
use crate::cli::status::Status;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::model;
use crate::report::show::{self, Scene};
use crate::report::text::printable;
use crate::report::{html, svg};
use crate::{CheckedMatch, Job, Player, Position, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool show XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10
  bgtool show match.mat --game 2            Step through a game
  bgtool show match.mat --line 31
  bgtool show archive/ --action double --away 2-4
  bgtool show match.mat --format html > match.html
  bgtool show match.mat --game 1 --index 7 --format svg > position.svg")]
pub struct Show {
    /// An XGID, a GNU Backgammon PositionID[:MatchID], `start`, or a record [default: -]
    #[arg(value_name = "ID|PATH", allow_hyphen_values = true, value_hint = ValueHint::AnyPath)]
    subject: Option<PathBuf>,
    /// More files, folders or archives
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    more: Vec<PathBuf>,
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

/// What has been written so far. Only a picture must wait for the last position.
#[derive(Default)]
struct Shown {
    count: usize,
    listing: Option<Listing>,
    drawn: Vec<Scene>,
}

#[derive(Debug, thiserror::Error)]
#[error("the reader has seen enough")]
struct Stopped;

impl Show {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let form = if self.json { Form::Json } else { self.format };
        let mut shown = Shown::default();
        let status = match self.position()? {
            Some(position) => {
                self.add(Scene::of_id(position), form, &mut shown, console).map(|()| Status::Clean)?
            }
            None if form == Form::Html => return self.page(console),
            None => match self.add_chosen(form, &mut shown, console) {
                Err(error) if error.is::<Stopped>() => Status::Clean,
                result => result?,
            },
        };
        self.selectors.matches.undated_note().into_iter().for_each(|note| console.complain(note));
        match shown {
            Shown { count: 0, .. } if status == Status::Failed => {}
            Shown { count: 0, .. } => {
                let unknown = self.selectors.matches.unknown_player();
                console.complain(
                    unknown.as_deref().unwrap_or("no action matches the selectors and has a known position"),
                );
                return Ok(Status::Faults);
            }
            Shown { listing: Some(listing), .. } => listing.end(console, None)?,
            Shown { drawn, .. } if form == Form::Svg => {
                console.print(svg::boards(&drawn, self.turned(Player::Black)))?
            }
            Shown { .. } => {}
        }
        Ok(status)
    }

    fn add_chosen(&self, form: Form, shown: &mut Shown, console: &mut Console) -> Result<Status> {
        let choose = |checked: CheckedMatch| {
            self.selectors.choose(&checked).iter().filter_map(Scene::of_turn).collect()
        };
        pipeline::run_noting_errors(
            self.sources()?,
            Job::Batch,
            console,
            choose,
            |console, chosen: Vec<Scene>| {
                chosen.into_iter().try_for_each(|scene| self.add(scene, form, shown, console))
            },
        )
    }

    fn add(&self, scene: Scene, form: Form, shown: &mut Shown, console: &mut Console) -> Result<()> {
        shown.count += 1;
        match (form, &mut shown.listing) {
            (Form::Json, None) => {
                shown.listing = Some(Listing::begin_after(console, &model::show::shown(&scene), "more")?)
            }
            (Form::Json, Some(listing)) => {
                let mut part = Vec::new();
                push_json(&mut part, Layout::Json, &model::show::shown(&scene));
                listing.add(console, &part)?;
            }
            (Form::Svg, _) => shown.drawn.push(scene),
            (Form::Html, _) => console.print(html::position(&scene, self.turned(Player::Black))?)?,
            (Form::Board, _) => {
                if shown.count > 1 {
                    let question = "Enter for the next action, q to stop: ";
                    if console.is_interactive() && console.ask(question)?.is_none_or(|answer| answer == "q") {
                        bail!(Stopped);
                    }
                    console.print("\n")?;
                }
                console.print(self.origin(&scene) + &show::terminal(&scene, true, console.palette))?;
            }
        }
        Ok(())
    }

    /// A line that names the file, unless it is the only one named on the command line.
    fn origin(&self, scene: &Scene) -> String {
        let is_named = |path: &str| {
            self.more.is_empty()
                && self
                    .subject
                    .as_ref()
                    .is_none_or(|subject| subject.as_os_str() == path || subject.as_os_str() == "-")
        };
        let moment = scene.moment.as_ref().filter(|moment| !is_named(&moment.path));
        let line = |line: Option<usize>| line.map(|line| format!(":{line}")).unwrap_or_default();
        moment.map(|moment| format!("{}{}\n", printable(&moment.path), line(moment.line))).unwrap_or_default()
    }

    fn turned(&self, bottom: Player) -> Player {
        if self.turn { bottom.opponent() } else { bottom }
    }

    /// `None` where the subject is a record.
    fn position(&self) -> Result<Option<Position>> {
        // No ID has a dot in it, and nearly every record's name does.
        let is_path =
            |path: &PathBuf| path.as_os_str() == "-" || path.exists() || path.to_string_lossy().contains('.');
        let Some(id) = self.subject.as_ref().filter(|subject| self.more.is_empty() && !is_path(subject))
        else {
            return Ok(None);
        };
        let id = id.to_string_lossy();
        match id.parse::<Position>() {
            Ok(_) if !self.selectors.is_empty() => bail!("selectors choose from a record, and {id} is an ID"),
            Ok(position) => Ok(Some(position)),
            Err(error) => bail!("{id}: neither a file nor a usable ID: {error}"),
        }
    }

    fn sources(&self) -> Result<Sources> {
        Inputs { paths: self.subject.iter().chain(&self.more).cloned().collect(), reading: self.reading }
            .sources("show")
    }

    /// A page holds whole matches, so the selectors choose which, and where each opens.
    fn page(&self, console: &mut Console) -> Result<Status> {
        let entry = |checked: CheckedMatch| {
            let chosen = (!self.selectors.is_empty()).then(|| self.selectors.choose(&checked));
            let start = match chosen {
                Some(turns) => Some(html::Address::of_turn(turns.first()?)),
                None => None,
            };
            let bottom = self.turned(self.selectors.matches.side(&checked).unwrap_or(Player::Black));
            Some(html::Entry { checked, analysis: None, is_chosen: Vec::new(), bottom, start })
        };
        let mut matches = html::Collection::default();
        let status = pipeline::run_noting_errors(self.sources()?, Job::Batch, console, entry, |_, entry| {
            entry.into_iter().for_each(|entry| matches.add(entry));
            Ok(())
        })?;
        if matches.is_empty() {
            if status != Status::Failed {
                console.complain(self.selectors.nothing_found());
            }
            return Ok(status.max(Status::Faults));
        }
        console.print(matches.into_page(None)?)?;
        Ok(status)
    }
}
