//! Words the heading, games and steps of one match.

use bgtool::{
    ActionName, ByPlayer, CheckedGame, CheckedMatch, CheckedTurn, MatchSummary, Player, Position, Validity,
    Variant,
};

use super::LONGEST_TEXT;
use super::model::{DrawnPosition, GameReplay, GraphPoint, MatchReplay, ReplayStep, StepMark};
use crate::report::direction::{isolated, isolated_within};
use crate::report::show::stakes;
use crate::report::summary::{ending, game_title, headline};
use crate::report::svg::{pieces, play};
use crate::report::text::{counted, distinct_names, file_name, printable_lines};

/// The graph of the race has room for a lead of at least this many pips.
const LEAST_SCALE: f64 = 20.0;

pub struct Narrator<'a> {
    pub checked: &'a CheckedMatch,
    /// They are safe to put in a sentence.
    pub names: ByPlayer<String>,
    summary: MatchSummary,
    /// The greatest lead in pips, which fills the graph of the race.
    most_lead: f64,
}

impl<'a> Narrator<'a> {
    /// `names` are the record's, or what the user calls the players instead.
    pub fn new(checked: &'a CheckedMatch, names: [&str; 2]) -> Self {
        let leads = checked.turns().filter_map(|turn| turn.after()).map(|after| white_lead(&after).abs());
        Self {
            checked,
            names: shown_names(names),
            summary: checked.summary(),
            most_lead: leads.fold(LEAST_SCALE, f64::max),
        }
    }

    /// The match without its games.
    pub fn heading(&self, id: usize, bottom: Player) -> MatchReplay {
        let mut title = headline(&self.summary, &self.names);
        if let Some(variant) = variant_name(self.checked.terms().variant) {
            title = format!("{variant}: {title}");
        }
        let about = self.checked.occasion().chain([file_name(self.checked.path())]);
        let about: Vec<String> =
            about.filter(|text| !text.is_empty()).map(|text| isolated_within(text, LONGEST_TEXT)).collect();
        MatchReplay {
            id,
            title,
            subtitle: about.join(" · "),
            names: self.names.0.clone(),
            bottom: bottom.index(),
            ..MatchReplay::default()
        }
    }

    /// A step for each turn, and then one for the result.
    pub fn game(&self, game: CheckedGame<'_>) -> GameReplay {
        let mut steps: Vec<ReplayStep> = game.turns().map(|turn| self.step(turn)).collect();
        let result = self.result(game);
        let title = result.caption.clone();
        steps.push(result);
        for comment in game.comments() {
            let step = &mut steps[comment.turn];
            add_comment(&mut step.comment, comment.text);
            step.mark(StepMark::Remark);
        }
        game_at(&game.start(), game.number(), title, steps)
    }

    fn result(&self, game: CheckedGame<'_>) -> ReplayStep {
        let summary = &self.summary.games[game.number() - 1];
        let last = game.turns().last().and_then(|turn| turn.after());
        let mut step = ReplayStep {
            key: "end".into(),
            words: ending(summary),
            caption: game_title(summary, &self.names),
            position: last.as_ref().map(drawn),
            graph_point: last.map(|last| self.race(&last)),
            ..ReplayStep::default()
        };
        if let Some(win) = game.win() {
            let mut scores = ByPlayer::from_fn(|player| game.score(player));
            scores[win.winner] = scores[win.winner].saturating_add(win.points);
            step.player = Some(win.winner.index());
            step.words = format!("wins {}", counted(win.points as usize, "point"));
            step.final_scores = Some(scores.0.map(|score| score_words(score, self.checked.terms().length)));
        }
        step
    }

    pub fn step(&self, turn: CheckedTurn<'_>) -> ReplayStep {
        let shown = shown_at(turn);
        let line = turn.line().map(|line| format!(", line {line}")).unwrap_or_default();
        let mut step = ReplayStep {
            key: turn.index().to_string(),
            row: Some(turn.move_number()),
            dice: turn.roll().map(|roll| roll.to_string()),
            words: turn.words_without_dice(),
            source: format!("game {}, move {}{line}", turn.game().number(), turn.move_number()),
            position: shown.as_ref().map(drawn),
            play: shown.zip(turn.legs()).map(|(shown, legs)| play::draw(&shown, turn.player(), &legs)),
            is_illegal: turn.validity() == Validity::Illegal,
            graph_point: shown.map(|shown| self.race(&shown)),
            ..ReplayStep::default()
        };
        if turn.action() == ActionName::Setup {
            step.caption = "Position set up".into();
        } else {
            step.player = Some(turn.player().index());
            step.caption = format!("{} {}", self.names[turn.player()], turn.words());
        }
        if shown.is_none() {
            step.doubt = Some("After an earlier fault, the position here cannot be known.");
        } else if !turn.is_certain() {
            step.doubt = Some("This position rests on a guess about an earlier fault.");
        }
        step
    }

    /// Who leads the race, and by how much.
    fn race(&self, position: &Position) -> GraphPoint {
        let lead = white_lead(position);
        let leader = if lead > 0.0 { Player::White } else { Player::Black };
        let words =
            if lead == 0.0 { "level".into() } else { format!("{} by {}", self.names[leader], lead.abs()) };
        GraphPoint::new((1.0 + lead / self.most_lead) / 2.0, words)
    }
}

impl GraphPoint {
    /// `share` is White's part of the graph's height, from 0 to 1.
    pub fn new(share: f64, words: String) -> Self {
        Self { height: (1000.0 * share.clamp(0.0, 1.0)) as u32, words }
    }
}

impl ReplayStep {
    pub fn mark(&mut self, mark: StepMark) {
        if let Err(place) = self.marks.binary_search(&mark) {
            self.marks.insert(place, mark);
        }
    }
}

pub fn shown_names(names: [&str; 2]) -> ByPlayer<String> {
    ByPlayer(distinct_names(names, LONGEST_TEXT).map(|name| isolated(&name)))
}

/// Comments that follow each other are the lines of one text.
pub fn add_comment(comments: &mut Option<String>, text: &str) {
    let text = printable_lines(text);
    match comments {
        Some(earlier) => earlier.extend(["\n", &text]),
        None => *comments = Some(text),
    }
}

/// `None` for ordinary backgammon, which goes without saying.
pub fn variant_name(variant: Variant) -> Option<String> {
    match variant {
        Variant::Nackgammon => Some("Nackgammon".into()),
        Variant::Longgammon => Some("Longgammon".into()),
        Variant::Hypergammon(checkers) => {
            Some(format!("Hypergammon with {}", counted(checkers.into(), "checker")))
        }
        _ => None,
    }
}

fn white_lead(position: &Position) -> f64 {
    f64::from(position.pips(Player::Black)) - f64::from(position.pips(Player::White))
}

/// The position before the action, or the one that it sets up.
pub fn shown_at(turn: CheckedTurn<'_>) -> Option<Position> {
    if turn.action() == ActionName::Setup { turn.after() } else { turn.before() }
}

pub fn drawn(position: &Position) -> DrawnPosition {
    DrawnPosition {
        pieces: pieces::position(position),
        on_roll: position.on_roll().index(),
        pips: Player::BOTH.map(|player| position.pips(player)),
        xgid: position.xgid(),
        gnubg_id: position.gnubg_id(),
    }
}

/// `3 of 7` on the way to a match's length, and else `3 points`.
fn score_words(score: u32, length: u32) -> String {
    if length > 0 && score <= length {
        format!("{score} of {length}")
    } else {
        counted(score as usize, "point")
    }
}

/// A game with the stakes and the score of `position`.
pub fn game_at(position: &Position, number: usize, title: String, steps: Vec<ReplayStep>) -> GameReplay {
    let scores = Player::BOTH.map(|player| score_words(position.score(player), position.match_length()));
    GameReplay { number, title, stakes: stakes(position), scores, steps }
}
