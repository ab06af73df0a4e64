//! Asks a player's own mistakes again, each when it is due.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use bgtool::{CheckedMatch, Choice, Decision, Grade, Player, Position};
use chrono::{DateTime, TimeDelta, Utc};
use rayon::prelude::*;

use super::model::{AnswerView, Inquiry, PositionView, QuestionRequest, QuestionView};
use super::progress::{self, Progress};
use super::{ServerState, lock, shelf};
use crate::report::analysis::words;
use crate::report::html::live;
use crate::report::html::model::StepAddress;
use crate::report::text::{colours, counted};

/// With nothing else left, a position that is due within this time is asked early.
const LOOK_AHEAD: TimeDelta = TimeDelta::minutes(20);

/// One player's mistakes in the open matches.
pub struct Deck {
    player: String,
    matches: Vec<Arc<CheckedMatch>>,
    /// The worst comes first, and each position is there once.
    mistakes: Vec<Mistake>,
}

struct Mistake {
    position: Position,
    xgid: String,
    made: Choice,
    loss: f64,
    /// Its address in the analysis of its match.
    origin: String,
}

impl Deck {
    fn gather(player: String, matches: Vec<Arc<CheckedMatch>>) -> Self {
        let in_match = |(place, checked): (usize, &Arc<CheckedMatch>)| mistakes(checked, place + 1, &player);
        let mut mistakes: Vec<Mistake> = matches.par_iter().enumerate().flat_map_iter(in_match).collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let mut seen = HashSet::new();
        mistakes.retain(|mistake| seen.insert(mistake.xgid.clone()));
        Self { player, matches, mistakes }
    }

    fn is_of(&self, player: &str, matches: &[Arc<CheckedMatch>]) -> bool {
        let is_same = |(own, other): (&Arc<CheckedMatch>, &Arc<CheckedMatch>)| Arc::ptr_eq(own, other);
        self.player == player
            && self.matches.len() == matches.len()
            && self.matches.iter().zip(matches).all(is_same)
    }

    /// The position that is longest due, or else the worst new one.
    fn question(&self, progress: &Progress, now: DateTime<Utc>) -> QuestionView {
        let mut new = Vec::new();
        let mut known = Vec::new();
        for mistake in &self.mistakes {
            match progress.due(&mistake.xgid) {
                Some(due) => known.push((due, mistake)),
                None => new.push(mistake),
            }
        }
        known.sort_by_key(|&(due, _)| due);
        let due_by =
            |time: DateTime<Utc>| known.first().filter(|&&(due, _)| due <= time).map(|&(_, first)| first);
        let next = due_by(now).or(new.first().copied()).or(due_by(now + LOOK_AHEAD));
        let question = match (next, known.first()) {
            (Some(mistake), _) => words::question(&mistake.position, &colours()),
            (None, Some(&(due, _))) => {
                format!("Nothing is due. The next position comes back {}.", wait(due - now))
            }
            (None, None) => "This player has made no error in the open matches.".into(),
        };
        let due = known.partition_point(|&(due, _)| due <= now);
        QuestionView {
            position: next.map(|mistake| PositionView::of(mistake.position)),
            question,
            progress: format!("{due} due · {} new · {} for later", new.len(), known.len() - due),
        }
    }
}

/// `number` is that of the match on the shelf.
fn mistakes(checked: &CheckedMatch, number: usize, name: &str) -> Vec<Mistake> {
    let Some(player) = Player::BOTH.into_iter().find(|&player| checked.name(player) == name) else {
        return Vec::new();
    };
    let mistake = |decision: &Decision| {
        let StepAddress { game, action } = StepAddress::of_decision(decision);
        Mistake {
            position: decision.position,
            xgid: decision.position.xgid(),
            made: decision.made().choice,
            loss: decision.loss,
            origin: format!("match={number}&game={game}&action={action}"),
        }
    };
    let decisions = shelf::analyze(checked).map(|analysis| analysis.decisions).unwrap_or_default();
    decisions
        .iter()
        .filter(|it| it.player == player && it.counted && it.grade != Grade::Ok)
        .map(mistake)
        .collect()
}

fn wait(time: TimeDelta) -> String {
    let minutes = usize::try_from(time.num_minutes()).unwrap_or(0) + 1;
    match minutes {
        ..90 => format!("in {}", counted(minutes, "minute")),
        90..1440 => format!("in {}", counted(minutes.div_ceil(60), "hour")),
        _ => format!("in {}", counted(minutes / 1440, "day")),
    }
}

pub fn question(state: &ServerState, request: QuestionRequest) -> Result<QuestionView> {
    let progress = Progress::read(&progress::path()?)?;
    let matches = lock(&state.shelf).all();
    let known = lock(&state.deck).take().filter(|deck| deck.is_of(&request.player, &matches));
    let deck = known.unwrap_or_else(|| Deck::gather(request.player, matches));
    let view = deck.question(&progress, Utc::now());
    *lock(&state.deck) = Some(deck);
    Ok(view)
}

pub fn answer(state: &ServerState, inquiry: Inquiry) -> Result<AnswerView> {
    let (advice, tried) = inquiry.advice()?;
    let card = live::verdict(&advice, tried, &colours());
    card.tried.context("that is no answer here")?;
    // The lock also keeps two answers from being written at once.
    let deck = lock(&state.deck);
    let mut mistakes = deck.iter().flat_map(|deck| &deck.mistakes);
    let mistake =
        mistakes.find(|mistake| mistake.xgid == inquiry.id).context("this position was not asked")?;
    let now = Utc::now();
    let progress = Progress::record(&progress::path()?, &mistake.xgid, card.mark.is_none(), now)?;
    let wait = wait(progress.due(&mistake.xgid).unwrap_or(now) - now - TimeDelta::seconds(1));
    let words = format!("In the match the choice was {}. This position comes back {wait}.", mistake.made);
    Ok(AnswerView { card, words, origin: mistake.origin.clone() })
}
