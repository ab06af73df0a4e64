//! The answers of `hint`: the choices in each position, and the reasons for the best.

use std::io::{self, Write};

use bgtool::{Advice, Choice, RatedChoice, Reasons, SearchLevel};

use super::reasons::Why;
use super::roll_map::RollMap;
use super::score_table::ScoreTable;
use super::{Asked, choices, data};
use crate::report::listing::{Layout, Listing, cells, push_csv, push_json};
use crate::report::model::hint::{ChoiceLine, HintData, RollData, ScoreData};
use crate::report::text::{Palette, counted, paragraph};

/// All that `hint` has found out about one position.
pub struct Hinted {
    pub advice: Advice,
    pub reasons: Option<Reasons>,
    pub scores: Option<Vec<Advice>>,
    pub rolls: Option<RollMap>,
}

impl Hinted {
    pub fn data(&self, asked: &Asked, level: SearchLevel) -> HintData {
        HintData {
            reasons: self.reasons.as_ref().map(|reasons| Why::of(reasons, &asked.names).all_sentences()),
            scores: self.scores.as_ref().map(|scores| scores.iter().filter_map(ScoreData::of).collect()),
            rolls: self.rolls.as_ref().map(|map| map.first().iter().map(RollData::of).collect()),
            ..HintData::of(&self.advice, Some(level))
        }
    }

    /// The table has the `top` choices, and those that the user asked about.
    pub fn text(&self, asked: &Asked, top: usize, palette: Palette) -> String {
        let position = &self.advice.position;
        let mut parts = vec![asked.board(palette), self.table(asked, top, palette)];
        if let Some(cube) = &self.advice.cube {
            parts.push(choices::verdict(cube, position, &asked.names[position.on_roll()], palette));
        }
        parts.extend(self.reasons.iter().map(|reasons| Why::of(reasons, &asked.names).terminal(palette)));
        parts.extend(self.rolls.iter().map(|map| map.terminal(position, &asked.names, palette)));
        let scores = self.scores.as_ref().and_then(|all| ScoreTable::of(all, position, &asked.names));
        parts.extend(scores.map(|table| table.terminal(palette)));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn table(&self, asked: &Asked, top: usize, palette: Palette) -> String {
        let all = &self.advice.choices;
        if all.is_empty() {
            return "No legal play: the turn is lost.\n".into();
        }
        let is_asked = |rated: &RatedChoice| asked.choices().any(|choice| choice.is_same_as(&rated.choice));
        let (first, rest) = all.split_at(top.clamp(1, all.len()));
        let shown: Vec<RatedChoice> =
            first.iter().chain(rest.iter().filter(|it| is_asked(it))).copied().collect();
        let place_of = |choice: Choice| shown.iter().position(|rated| rated.choice.is_same_as(&choice));
        let mut table = choices::table(&shown, asked.choices().next().and_then(place_of), palette);
        if shown.len() < all.len() {
            table +=
                &format!("And {}; --top shows more.\n", counted(all.len() - shown.len(), "other choice"));
        }
        table
    }
}

/// Writes the answers as they come. In JSON the first is the document itself, and the rest are its list `more`.
pub struct HintListing {
    layout: Layout,
    /// It explains the table, once, at the end of a text.
    legend: &'static str,
    /// `None` until the first answer is written.
    listing: Option<Listing>,
}

impl HintListing {
    pub fn new(layout: Layout, legend: &'static str) -> Self {
        Self { layout, legend, listing: None }
    }

    /// `text` is only called for a terminal.
    pub fn add(
        &mut self,
        out: &mut impl Write,
        hint: &HintData,
        text: impl FnOnce() -> String,
    ) -> io::Result<()> {
        let listing = match &mut self.listing {
            Some(listing) => listing,
            None if self.layout == Layout::Json => {
                self.listing = Some(Listing::begin_after(out, hint, "more")?);
                return Ok(());
            }
            None => {
                let columns = format!("choice,loss,{},xgid", data::CHOICE_COLUMNS);
                self.listing.insert(Listing::begin(out, self.layout, "more", &columns)?)
            }
        };
        let rows = hint.choices.iter().map(|choice| ChoiceLine { choice, xgid: &hint.xgid });
        let mut part = Vec::new();
        match self.layout {
            Layout::Text => part = format!("\n{}", text()).into(),
            Layout::Json => push_json(&mut part, self.layout, hint),
            Layout::JsonLines => rows.for_each(|row| push_json(&mut part, self.layout, &row)),
            Layout::Csv => push_csv(&mut part, rows.map(csv_row)),
        }
        listing.add(out, &part)
    }

    /// If no position was answered, nothing is written.
    pub fn end(self, out: &mut impl Write) -> io::Result<()> {
        let Some(listing) = self.listing else { return Ok(()) };
        if self.layout == Layout::Text {
            write!(out, "\n{}", paragraph(self.legend))?;
        }
        listing.end(out)
    }
}

fn csv_row(ChoiceLine { choice, xgid }: ChoiceLine<'_>) -> impl Iterator<Item = serde_json::Value> {
    cells![choice.choice, choice.loss].into_iter().chain(data::choice_cells(choice)).chain(cells![xgid])
}
