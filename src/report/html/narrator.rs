//! Words the heading, games and steps of one match.

use super::model::{Game, Mark, Match, Position, Step};
use crate::notation::{gnubg_id, points, xgid};
use crate::record::key;
use crate::report::show::stakes;
use crate::report::summary::{ending, game_title, headline};
use crate::report::svg::{pieces, play};
use crate::report::text::{printable, printable_lines, short_names};
use crate::rules::{ByPlayer, Player, Situation, Snapshot};
use crate::stats::MatchSummary;
use crate::timeline::{Event, Validity};
use crate::{CheckedGame, CheckedMatch, CheckedTurn};

const NAME_WIDTH: usize = 32;

/// The graph's level where White is furthest ahead.
pub const FULL: f32 = 1000.0;

pub struct Narrator<'a> {
    checked: &'a CheckedMatch,
    summary: MatchSummary,
    pub names: ByPlayer<String>,
    most_lead: f32,
}

impl<'a> Narrator<'a> {
    pub fn new(checked: &'a CheckedMatch) -> Self {
        let leads = checked.turns().filter_map(|turn| turn.after()).map(|after| white_lead(&after.now).abs());
        let names = short_names(checked.record(), NAME_WIDTH);
        Self { checked, summary: checked.summary(), names, most_lead: leads.fold(20.0, f32::max) }
    }

    /// The match without its games.
    pub fn heading(&self, id: usize, bottom: Player) -> Match {
        let file = Some(file_name(self.checked));
        let tags = [key::EVENT, key::ROUND, key::SITE, key::DATE].map(|key| self.checked.record().tag(key));
        let about: Vec<&str> =
            tags.into_iter().chain([file]).flatten().filter(|text| !text.is_empty()).collect();
        Match {
            id,
            title: headline(&self.summary, &self.names),
            subtitle: printable(&about.join(" · ")).into(),
            names: self.names.0.clone(),
            bottom: bottom.index(),
            ..Match::default()
        }
    }

    /// A step for each turn, and then one for the result.
    pub fn game(&self, game: CheckedGame<'_>) -> Game {
        let (summary, turns) = (&self.summary.games[game.index], &game.timeline.turns);
        let (title, last) =
            (game_title(summary, &self.names), game.turns().last().and_then(|turn| turn.after()));
        let mut steps: Vec<Step> = game.turns().map(|turn| self.step(turn)).collect();
        steps.push(Step {
            key: "end".into(),
            player: summary.winner,
            words: summary.points.map_or_else(|| ending(summary), |won| format!("wins {}", points(won))),
            caption: title.clone(),
            position: last.as_ref().map(position),
            level: last.map(|last| self.level(&last.now)),
            ..Step::default()
        });
        for comment in
            self.checked.record().games.get(game.index).iter().flat_map(|written| &written.comments)
        {
            let at = comment.action.map_or(0, |action| turns.partition_point(|turn| turn.action < action));
            steps[at].comments.push(printable_lines(&comment.text));
            steps[at].marks = vec![Mark::Remark];
        }
        game_at(&game.timeline.setting.situation(Situation::start().now), game.number(), title, steps)
    }

    pub fn step(&self, turn: CheckedTurn<'_>) -> Step {
        let (event, shown, player) = (turn.turn.event, shown_at(turn), turn.player());
        let line = turn.line().map(|line| format!(", line {line}")).unwrap_or_default();
        Step {
            key: turn.index().to_string(),
            row: Some(turn.move_number()),
            player: (event != Event::Setup).then_some(player.index()),
            dice: event.recorded_roll().map(|roll| roll.to_string()),
            words: event.words_without_dice(),
            caption: match event {
                Event::Setup => "Position set up".into(),
                _ => format!("{} {}", self.names[player], event.words()),
            },
            source: format!("game {}, move {}{line}", turn.game().number(), turn.move_number()),
            position: shown.as_ref().map(position),
            play: shown
                .zip(event.play())
                .map(|(shown, play)| play::draw(&shown.now.board, player, &play.moves())),
            illegal: turn.validity() == Validity::Illegal,
            doubt: match shown {
                None => Some("After an earlier fault, the position here cannot be known."),
                Some(_) if !turn.is_certain() => {
                    Some("This position rests on a guess about an earlier fault.")
                }
                Some(_) => None,
            },
            level: shown.map(|shown| self.level(&shown.now)),
            ..Step::default()
        }
    }

    fn level(&self, now: &Snapshot) -> (u32, String) {
        let lead = white_lead(now);
        let leader = if lead > 0.0 { Player::White } else { Player::Black };
        let words =
            if lead == 0.0 { "level".into() } else { format!("{} by {}", self.names[leader], lead.abs()) };
        ((FULL / 2.0 * (1.0 + lead / self.most_lead).clamp(0.0, 2.0)) as u32, words)
    }
}

/// The folders are left out, since the page is made to be sent to others.
pub fn file_name(checked: &CheckedMatch) -> &str {
    checked.path().rsplit(['/', '\\']).next().unwrap_or_default()
}

fn white_lead(now: &Snapshot) -> f32 {
    now.board.pips(Player::Black) as f32 - now.board.pips(Player::White) as f32
}

/// The position before the action, or the one that it sets up.
pub fn shown_at(turn: CheckedTurn<'_>) -> Option<Situation> {
    if turn.turn.event == Event::Setup { turn.after() } else { turn.before() }
}

pub fn position(situation: &Situation) -> Position {
    Position {
        pieces: pieces::position(situation),
        on_roll: situation.now.on_roll.index(),
        pips: Player::BOTH.map(|player| situation.now.board.pips(player)),
        xgid: xgid(situation),
        gnubg_id: gnubg_id(situation),
    }
}

pub fn game_at(situation: &Situation, number: usize, title: String, steps: Vec<Step>) -> Game {
    let score = |points_won: u32| match situation.terms.length {
        0 => points(points_won),
        length => format!("{points_won} of {length}"),
    };
    Game { number, title, stakes: stakes(situation), scores: situation.score.0.map(score), steps }
}
