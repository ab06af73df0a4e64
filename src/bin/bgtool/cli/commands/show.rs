//! `bgtool show`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use crate::cli::console::Console;
use crate::cli::given::GivenSelectors;
use crate::cli::options::{Inputs, Reading};
use crate::cli::pipeline;
use crate::cli::select::Selectors;
use crate::cli::status::Status;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::model;
use crate::report::show::{self, Scene};
use crate::report::text::printable;
use crate::report::{html, svg};
use bgtool::{CheckedMatch, Format, Job, Player, Position, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool show XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10
  bgtool show match.mat --game 2            Step through a game
  bgtool show match.mat --line 31
  bgtool show archive/ --action double --away 2-4
  bgtool show match.mat --format html > match.html
  bgtool show match.mat --game 1 --index 7 --format svg > position.svg")]
pub struct ShowCommand {
    #[command(flatten)]
    given: GivenSelectors,
    /// A position ID, `start`, or a record [default: -]
    #[arg(value_name = "ID|PATH", allow_hyphen_values = true, value_hint = ValueHint::AnyPath)]
    subject: Option<PathBuf>,
    /// More files, folders or archives
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    more: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// The form of the output
    #[arg(long, default_value = "board")]
    format: BoardFormat,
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
enum BoardFormat {
    Board,
    Json,
    Svg,
    Html,
}

/// What has been written so far. Only a picture must wait for the last position.
#[derive(Default)]
struct ShownSoFar {
    count: usize,
    listing: Option<Listing>,
    drawn: Vec<Scene>,
}

#[derive(Debug, thiserror::Error)]
#[error("the reader has seen enough")]
struct Stopped;

impl ShowCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let form = if self.json { BoardFormat::Json } else { self.format };
        let mut shown = ShownSoFar::default();
        let status = match self.position()? {
            Some(position) => {
                self.add(Scene::of_id(position), form, &mut shown, console).map(|()| Status::Clean)?
            }
            None if form == BoardFormat::Html => return self.page(console),
            None => match self.add_chosen(form, &mut shown, console) {
                Err(error) if error.is::<Stopped>() => Status::Clean,
                result => result?,
            },
        };
        console.complain_of_all(self.selectors.matches.notes());
        match shown {
            ShownSoFar { count: 0, .. } if status == Status::Failed => {}
            ShownSoFar { count: 0, .. } => {
                let unknown = self.selectors.matches.unknown_player();
                console.complain(
                    unknown.as_deref().unwrap_or("no action matches the selectors and has a known position"),
                );
                return Ok(Status::Faults);
            }
            ShownSoFar { listing: Some(listing), .. } => listing.end(console)?,
            ShownSoFar { drawn, .. } if form == BoardFormat::Svg => {
                console.print(svg::boards(&drawn, self.turned(Player::Black)))?
            }
            ShownSoFar { .. } => {}
        }
        Ok(status)
    }

    fn add_chosen(&self, form: BoardFormat, shown: &mut ShownSoFar, console: &mut Console) -> Result<Status> {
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

    fn add(
        &self,
        scene: Scene,
        form: BoardFormat,
        shown: &mut ShownSoFar,
        console: &mut Console,
    ) -> Result<()> {
        shown.count += 1;
        match (form, &mut shown.listing) {
            (BoardFormat::Json, None) => {
                shown.listing = Some(Listing::begin_after(console, &model::show::shown(&scene), "more")?)
            }
            (BoardFormat::Json, Some(listing)) => {
                let mut part = Vec::new();
                push_json(&mut part, Layout::Json, &model::show::shown(&scene));
                listing.add(console, &part)?;
            }
            (BoardFormat::Svg, _) => shown.drawn.push(scene),
            (BoardFormat::Html, _) => {
                console.print(html::of_position(scene.position, self.turned(Player::Black))?)?
            }
            (BoardFormat::Board, _) => {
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
        let choose = |checked: CheckedMatch| {
            if self.selectors.is_empty() {
                return Some((checked, None));
            }
            let start = html::StepAddress::of_turn(self.selectors.choose(&checked).first()?);
            Some((checked, Some(start)))
        };
        let selection =
            html::Selection { flags: self.given.flags.clone(), is_search: self.selectors.is_search() };
        let mut page = html::Collection::new(selection);
        let status =
            pipeline::run_noting_errors(self.sources()?, Job::Batch, console, choose, |_, chosen| {
                let Some((checked, start)) = chosen else { return Ok(()) };
                let bottom = self.turned(self.selectors.matches.side(&checked).unwrap_or(Player::Black));
                if checked.format() == Format::Ids {
                    page.add_position(&checked, bottom);
                } else {
                    page.add_match(html::PageEntry::new(checked, bottom, start));
                }
                Ok(())
            })?;
        if page.is_empty() {
            if status != Status::Failed {
                console.complain(self.selectors.nothing_found());
            }
            return Ok(status.max(Status::Faults));
        }
        page.note_omissions(&console.omissions, self.selectors.matches.undated());
        console.print(page.into_page(None)?)?;
        Ok(status)
    }
}
