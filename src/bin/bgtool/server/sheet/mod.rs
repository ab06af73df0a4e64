//! A record that is being entered, mended or played.
//!
//! It is held as plain notation, with one action on each line. An edit changes lines, the whole text is checked
//! again, and the result is on disk before the page hears of it.

mod entry;
mod place;
mod text;
mod view;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use bgtool::{CheckedMatch, Encoding, Format, Patch, Sources, Target};
pub use place::EntryPlace;

use super::game::{self, Acted};
use super::model::{EditRequest, NewSheet, PromptView, SheetEdit, SheetView, Typing};
use super::record_file::SheetFile;
use super::{ServerState, lock};
use crate::report::html::model::DecisionCard;

/// This many changes can be undone.
const MOST_UNDONE: usize = 200;

#[derive(Debug, thiserror::Error)]
#[error("the record was changed in another tab, so this is not saved")]
pub struct ChangedInAnotherTab;

pub struct Sheet {
    text: String,
    checked: Arc<CheckedMatch>,
    file: SheetFile,
    encoding: Option<Encoding>,
    revision: u32,
    /// The texts before the last changes, the latest last.
    earlier: Vec<String>,
    /// What could not be kept when the record was read, and when it was last saved.
    losses: [Vec<String>; 2],
}

impl Sheet {
    fn new(text: String, file: SheetFile) -> Result<Self> {
        let checked = text::check(&text, file.path())?.into();
        Ok(Self {
            text,
            checked,
            file,
            encoding: None,
            revision: 0,
            earlier: Vec::new(),
            losses: Default::default(),
        })
    }

    /// A text file of one match is edited where it is. Any other record is edited as a copy.
    pub fn of_match(checked: &CheckedMatch, path: Option<&Path>, encoding: Option<Encoding>) -> Result<Self> {
        let is_unpacked = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            path.is_file() && ["mat", "txt", "gam"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        if let Some(path) = path
            && is_unpacked(path)
            && let Some(sheet) = Self::of_file(path, encoding)?
        {
            return Ok(sheet);
        }
        Self::of_copy(checked, SheetFile::New)
    }

    /// `None` unless the file holds one match, as `.mat` or in plain notation.
    fn of_file(path: &Path, encoding: Option<Encoding>) -> Result<Option<Self>> {
        // The bytes are read first, so a change that comes between the two readings is noticed at the first save.
        let known = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let matches: Vec<_> = Sources::new([path]).encoding(encoding).into_iter().take(2).collect();
        let [Ok(only)] = &matches[..] else { return Ok(None) };
        let target = match only.format() {
            Format::Mat => Target::Mat,
            Format::Plain => Target::Plain,
            _ => return Ok(None),
        };
        let sheet = Self::of_copy(only, SheetFile::existing(path.into(), target, known))?;
        Ok(Some(Self { encoding, ..sheet }))
    }

    fn of_copy(checked: &CheckedMatch, file: SheetFile) -> Result<Self> {
        let converted = checked.convert_with(Target::Plain, None, None);
        let sheet = Self::new(text::without_derived_lines(converted.text), file)?;
        Ok(Self { losses: [converted.losses, Vec::new()], ..sheet })
    }

    pub fn checked(&self) -> Arc<CheckedMatch> {
        self.checked.clone()
    }

    /// Returns the tutor's warning, if that has kept the edit from being made.
    fn apply(&mut self, edit: SheetEdit) -> Result<Option<DecisionCard>> {
        let Self { text, checked, .. } = self;
        let new_text = match edit {
            SheetEdit::Enter { turn, text: typed, pick } => {
                entry::entered(text, checked, turn, &typed, pick)?
            }
            SheetEdit::Delete { turn } => text::without_line(text, place::line_of(checked, turn)?),
            SheetEdit::Repair { finding, repair } => repaired(checked, finding, repair)?,
            SheetEdit::Rewrite { text } => text::normalized(&text)?,
            SheetEdit::Advance => game::advanced(text, checked)?,
            SheetEdit::Act { text: typed, has_tutor } => match game::act(text, checked, &typed, has_tutor)? {
                Acted::Text(text) => text,
                Acted::Warning(card) => return Ok(Some(*card)),
            },
            SheetEdit::Undo => return self.undo().map(|()| None),
            SheetEdit::Reload => return self.reload().map(|()| None),
            SheetEdit::SaveApart => return self.save_apart().map(|()| None),
        };
        let old_text = self.replace(new_text)?;
        self.earlier.push(old_text);
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.remove(0);
        }
        Ok(None)
    }

    /// Saves `text`, and only then makes it the record. Returns the text that it replaces.
    fn replace(&mut self, text: String) -> Result<String> {
        let checked = text::check(&text, self.file.path())?;
        let had_path = self.file.path().is_some();
        self.losses[1] = self.file.save(&checked, &text)?;
        self.checked = if had_path { checked } else { text::check(&text, self.file.path())? }.into();
        self.revision += 1;
        Ok(std::mem::replace(&mut self.text, text))
    }

    fn undo(&mut self) -> Result<()> {
        self.replace(self.earlier.last().context("there is nothing to undo")?.clone())?;
        self.earlier.pop();
        Ok(())
    }

    /// What was entered before can still be brought back with an undo.
    fn reload(&mut self) -> Result<()> {
        let path = self.file.path().context("the record has no file yet")?;
        let Some(reloaded) = Self::of_file(path, self.encoding)? else {
            bail!("{} no longer holds one match that can be edited", path.display());
        };
        let old = std::mem::replace(self, reloaded);
        self.revision = old.revision + 1;
        self.earlier = old.earlier;
        self.earlier.push(old.text);
        Ok(())
    }

    fn save_apart(&mut self) -> Result<()> {
        self.file = SheetFile::New;
        self.replace(self.text.clone()).map(drop)
    }
}

fn repaired(checked: &CheckedMatch, finding: usize, repair: usize) -> Result<String> {
    let finding = view::findings(checked).into_iter().nth(finding).context("there is no such finding")?;
    let mut patch = Patch::new(checked);
    if !patch.add(finding.suggestions.get(repair).context("there is no such repair")?) {
        bail!("this repair must be made by hand");
    }
    Ok(patch.texts().context("the record is no text")?.1)
}

/// Returns the number of the new match.
pub fn new_sheet(state: &ServerState, request: NewSheet) -> Result<usize> {
    let sheet = Sheet::new(text::heading(request)?, SheetFile::New)?;
    Ok(lock(&state.shelf).add_sheet(sheet))
}

pub fn show(state: &ServerState, number: usize) -> Result<SheetView> {
    let sheet = lock(&state.shelf).sheet(number)?;
    Ok(lock(&sheet).view(number))
}

pub fn suggest(state: &ServerState, typing: Typing) -> Result<PromptView> {
    let sheet = lock(&state.shelf).sheet(typing.sheet)?;
    let checked = lock(&sheet).checked();
    entry::prompt(&checked, typing.turn, &typing.text)
}

pub fn edit(state: &ServerState, request: EditRequest) -> Result<SheetView> {
    let sheet = lock(&state.shelf).sheet(request.sheet)?;
    let mut sheet = lock(&sheet);
    if request.revision != sheet.revision {
        bail!(ChangedInAnotherTab);
    }
    let warning = sheet.apply(request.edit)?;
    lock(&state.shelf).renew(request.sheet, sheet.checked())?;
    Ok(SheetView { warning, ..sheet.view(request.sheet) })
}
