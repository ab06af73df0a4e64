//! A position that comes from an ID, and so has no game around it.

use std::io;

use bgtool::{Advice, ByPlayer, CheckedMatch, Player, Position, Refusal};

use super::document::{document, packed_match};
use super::model::{MatchReplay, PageData, ReplayStep};
use super::narrator::{add_comment, drawn, game_at, variant_name};
use super::{LONGEST_TEXT, decisions, replay};
use crate::report::direction::isolated_within;
use crate::report::show::Scene;
use crate::report::text::file_name;

pub struct LonePosition {
    pub position: Position,
    /// Where the ID was found, or else the ID itself.
    source: String,
    caption: Option<String>,
    bottom: Player,
    /// What the engine says, if it was asked.
    pub advice: Option<Result<Advice, Refusal>>,
}

/// The page of one position.
pub fn of_position(position: Position, bottom: Player) -> io::Result<String> {
    let replay = LonePosition::of_id(position, bottom).replay(1);
    document(&replay.title, &PageData::default(), &packed_match(&replay)?)
}

impl LonePosition {
    pub(super) fn of_id(position: Position, bottom: Player) -> Self {
        Self { position, source: position.xgid(), caption: None, bottom, advice: None }
    }

    /// `checked` is the record of one ID in a list.
    pub(super) fn of_record(checked: &CheckedMatch, bottom: Player) -> Option<Self> {
        let turn = checked.turns().last()?;
        let mut lone = Self::of_id(turn.game().lone_position()?, bottom);
        for comment in checked.comments() {
            add_comment(&mut lone.caption, comment);
        }
        if let Some(line) = turn.line() {
            lone.source =
                format!("{}, line {line}", isolated_within(file_name(checked.path()), LONGEST_TEXT));
        }
        Some(lone)
    }

    /// The position as a match of one step.
    pub(super) fn replay(&self, id: usize) -> MatchReplay {
        let position = &self.position;
        let scene = Scene::of_id(*position);
        let names: &ByPlayer<String> = &scene.names;
        let mut step = ReplayStep {
            key: "1".into(),
            player: Some(position.to_decide().index()),
            words: scene.caption(),
            caption: scene.caption(),
            position: Some(drawn(position)),
            comment: self.caption.clone(),
            ..ReplayStep::default()
        };
        match &self.advice {
            Some(Ok(advice)) if advice.choices.is_empty() => step.source = "the dice cannot be played".into(),
            Some(Ok(advice)) => step.decision = Some(decisions::explained_card(advice, names)),
            Some(Err(refusal)) => step.source = format!("not analyzed: {refusal}"),
            None => {}
        }
        if step.decision.is_none() {
            step.facts = Some(replay::facts(position, names.0.each_ref().map(String::as_str)));
        }
        let variant = variant_name(position.terms().variant).map(|name| format!("{name}: "));
        MatchReplay {
            id,
            title: variant.unwrap_or_default() + &scene.caption(),
            subtitle: self.source.clone(),
            names: names.0.clone(),
            bottom: self.bottom.index(),
            games: vec![game_at(position, 1, String::new(), vec![step])],
            ..MatchReplay::default()
        }
    }
}
