//! The matches that the live board has open: those named on the command line, handed to the page, or entered.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bgtool::{Analysis, CheckedMatch, Encoding, Player, Position, Refusal, SearchLevel, Sources};

use super::model::{HomeView, Upload};
use super::record_file::NEW_FILE_PREFIX;
use super::sheet::Sheet;
use super::{ServerState, lock};
use crate::disk::cache::{self, Cache};
use crate::report::direction::isolated;
use crate::report::html::live;
use crate::report::html::model::{MatchReplay, PageTable};
use crate::report::show::Scene;

/// The first screen offers this many of the files that earlier runs have made.
const MOST_SAVED: usize = 5;

pub struct Shelf {
    encoding: Option<Encoding>,
    /// A match is known by its place here, from 1.
    matches: Vec<OpenMatch>,
    /// The words for each position of a list of IDs, and its XGID.
    positions: Vec<[String; 2]>,
    start: Option<String>,
}

struct OpenMatch {
    checked: Arc<CheckedMatch>,
    /// The file that it was read from. A file that was handed to the page has none.
    path: Option<PathBuf>,
    /// It is made when the match is first edited.
    sheet: Option<Arc<Mutex<Sheet>>>,
}

impl Shelf {
    pub fn new(encoding: Option<Encoding>) -> Self {
        Self { encoding, matches: Vec::new(), positions: Vec::new(), start: None }
    }

    pub fn open_at(&mut self, position: Position) {
        self.start = Some(explore_address(&position));
    }

    pub fn open_with(&mut self, matches: Vec<CheckedMatch>) {
        self.start = Some(self.add(matches, true)).filter(|address| !address.is_empty());
    }

    /// Returns the address of the view that suits them. It is empty for the first screen, which lists them.
    fn add(&mut self, matches: Vec<CheckedMatch>, is_on_disk: bool) -> String {
        let is_alone = matches.len() == 1;
        let mut address = String::new();
        for checked in matches {
            if checked.game_count() == 1
                && !checked.format().is_line_based()
                && let Some(position) = checked.games().find_map(|game| game.lone_position())
            {
                let words = checked.comments().next().map_or(Scene::of_id(position).caption(), isolated);
                self.positions.push([words, position.xgid()]);
                address = explore_address(&position);
                continue;
            }
            let is_whole =
                checked.is_valid() && checked.games().last().is_some_and(|game| game.win().is_some());
            let is_finished = is_whole && (checked.terms().is_money() || checked.winner().is_some());
            let view = if is_finished || !checked.format().is_line_based() { "match" } else { "sheet" };
            let path = if is_on_disk { Some(checked.path().into()) } else { None };
            self.matches.push(OpenMatch { checked: checked.into(), path, sheet: None });
            address = format!("{view}={}", self.matches.len());
        }
        if is_alone { address } else { String::new() }
    }

    /// Returns the number of the new match.
    pub(super) fn add_sheet(&mut self, sheet: Sheet) -> usize {
        let checked = sheet.checked();
        self.matches.push(OpenMatch { checked, path: None, sheet: Some(Arc::new(sheet.into())) });
        self.matches.len()
    }

    fn get(&mut self, number: usize) -> Result<&mut OpenMatch> {
        self.matches.get_mut(number.wrapping_sub(1)).context("no such match is open")
    }

    pub(super) fn sheet(&mut self, number: usize) -> Result<Arc<Mutex<Sheet>>> {
        let encoding = self.encoding;
        let open = self.get(number)?;
        let sheet = match &open.sheet {
            Some(sheet) => sheet.clone(),
            None => Arc::new(Sheet::of_match(&open.checked, open.path.as_deref(), encoding)?.into()),
        };
        open.sheet = Some(sheet.clone());
        Ok(sheet)
    }

    /// Takes note that the sheet of this match has changed.
    pub(super) fn renew(&mut self, number: usize, checked: Arc<CheckedMatch>) -> Result<()> {
        self.get(number)?.checked = checked;
        Ok(())
    }

    pub(super) fn all(&self) -> Vec<Arc<CheckedMatch>> {
        self.matches.iter().map(|open| open.checked.clone()).collect()
    }
}

fn explore_address(position: &Position) -> String {
    format!("explore={}", position.xgid())
}

pub fn home(state: &ServerState, (): ()) -> Result<HomeView> {
    let shelf = lock(&state.shelf);
    let mut matches_by_name: BTreeMap<&str, usize> = BTreeMap::new();
    for open in &shelf.matches {
        for player in Player::BOTH {
            *matches_by_name.entry(open.checked.name(player)).or_default() += 1;
        }
    }
    let mut players: Vec<&str> = matches_by_name.keys().copied().collect();
    players.sort_by_key(|name| Reverse(matches_by_name[name]));
    let matches = PageTable {
        title: "Open matches".into(),
        head: live::MATCH_COLUMNS.map(Into::into).into(),
        word_columns: 3,
        rows: shelf.matches.iter().zip(1..).map(|(open, id)| live::match_row(&open.checked, id)).collect(),
        note: String::new(),
        is_list: true,
    };
    Ok(HomeView {
        start: shelf.start.clone(),
        matches,
        positions: shelf.positions.clone(),
        players: players.into_iter().map(Into::into).collect(),
        saved: saved_names(),
    })
}

/// The newest files that the live board has made in the present folder. Only their names are read.
fn saved_names() -> Vec<String> {
    let mut saved = Vec::new();
    for entry in fs::read_dir(".").into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Ok(metadata) = entry.metadata()
            && metadata.is_file()
            && name.starts_with(NEW_FILE_PREFIX)
            && name.ends_with(".mat")
        {
            saved.push((Reverse(metadata.modified().ok()), name));
        }
    }
    saved.sort();
    saved.into_iter().take(MOST_SAVED).map(|(_, name)| name).collect()
}

/// Returns the address of the view for the file.
pub fn upload(state: &ServerState, upload: Upload) -> Result<String> {
    let Upload { name, content } = upload;
    let Some(content) = content else { return open_saved(state, &name) };
    let bytes = BASE64_STANDARD.decode(content).context("the content of a file must be in base64")?;
    // The library unpacks an archive only from a file.
    let folder = tempfile::tempdir()?;
    let plain_name = name.replace(|letter: char| !letter.is_alphanumeric() && !"-_. ".contains(letter), "_");
    let path = folder.path().join(plain_name);
    fs::File::create_new(&path)
        .with_context(|| format!("{name}: this is no name of a file"))?
        .write_all(&bytes)?;
    let mut matches = Vec::new();
    for checked in bgtool::open(path) {
        match checked {
            Ok(checked) => matches.push(checked),
            Err(error) => bail!("{name}: {}", error.cause),
        }
    }
    if matches.is_empty() {
        bail!("{name}: no record found");
    }
    Ok(lock(&state.shelf).add(matches, false))
}

fn open_saved(state: &ServerState, name: &str) -> Result<String> {
    if !saved_names().iter().any(|saved| saved == name) {
        bail!("{name}: this is not one of the files that are offered");
    }
    let mut shelf = lock(&state.shelf);
    if let Some(place) = shelf.matches.iter().position(|open| open.checked.path() == name) {
        return Ok(format!("sheet={}", place + 1));
    }
    let matches = Sources::new([name]).into_iter().collect::<Result<_, _>>()?;
    Ok(shelf.add(matches, true).replace("match=", "sheet="))
}

pub(super) fn analyze(checked: &CheckedMatch) -> Result<Analysis, Refusal> {
    cache::analysis(checked, SearchLevel::Normal, Cache::open(SearchLevel::Normal).as_ref())
}

/// A variant that the engine does not know is replayed without an analysis.
pub fn analysis(state: &ServerState, number: usize) -> Result<MatchReplay> {
    let (checked, is_edited) =
        lock(&state.shelf).get(number).map(|open| (open.checked.clone(), open.sheet.is_some()))?;
    let mut replay = live::of_match(&checked, analyze(&checked).ok().as_ref(), number);
    if is_edited {
        live::drop_lines(&mut replay);
    }
    Ok(replay)
}

pub fn match_page(state: &ServerState, number: usize) -> Result<String> {
    Ok(live::saved(analysis(state, number)?)?)
}
