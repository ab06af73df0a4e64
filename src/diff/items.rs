//! A game as the list of things that can differ.

use super::Excerpt;
use crate::checked::CheckedMatch;
use crate::notation::{points, xgid};
use crate::rules::{Board, Player};
use crate::timeline::{Gist, Turn, TurnEvent, Validity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Content {
    Action(Gist),
    /// An action that is partly unreadable.
    Garbled(Gist),
    /// A position that is set up, with its player as White.
    Setup(Board),
    /// The result. Points that are right are cut to what the winner needed, because formats differ in that.
    Win(u32),
}

pub struct Comparable<'a> {
    pub player: Player,
    pub content: Content,
    /// `None` for the result.
    pub turn: Option<&'a Turn>,
}

impl Comparable<'_> {
    pub fn key(&self) -> (Player, Content) {
        (self.player, self.content)
    }

    pub fn swap_sides(&mut self) {
        self.player = self.player.opponent();
    }

    pub fn is_result(&self) -> bool {
        self.turn.is_none()
    }

    /// A record may leave out the rolls of a shut-out player.
    pub fn is_optional(&self) -> bool {
        self.turn.is_some_and(|turn| {
            turn.event.play().is_some()
                && turn.before.is_some_and(|before| before.board.is_shut_out(turn.player))
        })
    }

    /// Whether the same checkers move from the same position, but by ways that hit differently.
    pub fn hits_otherwise(&self, other: &Self) -> bool {
        self.boards().zip(other.boards()).is_some_and(|(own, other)| own[0] == other[0] && own[1] != other[1])
    }

    /// The boards before and after the action, with its player as White.
    fn boards(&self) -> Option<[Board; 2]> {
        let turn = self.turn.filter(|turn| turn.is_certain && turn.validity == Validity::Valid)?;
        Some([turn.before?, turn.after?].map(|now| now.board.seen_by(turn.player)))
    }

    /// `index` is that of the item's game in `side`.
    pub fn excerpt(&self, side: &CheckedMatch, index: usize) -> Excerpt {
        let game = &side.record().games[index];
        let timeline = &side.timeline().games[index];
        let Some(turn) = self.turn else {
            let action = game.actions.iter().find(|action| action.kind.is_win()).or(game.actions.last());
            let text = timeline.outcome.map(|outcome| {
                format!("{} wins {}", side.name(outcome.recorded_winner), points(outcome.points))
            });
            return Excerpt {
                span: action.map_or(game.span, |action| action.span),
                text: text.unwrap_or_default(),
            };
        };
        let span = game.actions[turn.action].span;
        let words = match (self.content, turn.after) {
            (Content::Setup(_), Some(after)) => {
                format!("sets up {}", xgid(&timeline.setting.position(after)))
            }
            (Content::Garbled(_), _) => side.record().text(span).into(),
            _ => turn.event.words(),
        };
        Excerpt { span, text: format!("{} {words}", side.name(turn.player)) }
    }
}

pub fn items(side: &CheckedMatch, index: usize) -> Vec<Comparable<'_>> {
    let game = &side.record().games[index];
    let timeline = &side.timeline().games[index];
    // A resignation shows in the result, and the take of a beaver is optional.
    let is_implied = |previous: Option<&Turn>, turn: &Turn| {
        turn.event == TurnEvent::Resign
            || turn.event == TurnEvent::Take
                && previous.is_some_and(|previous| Gist::from(&previous.event) == Gist::Raise)
    };
    let content = |turn: &Turn| match (&turn.event, &turn.after) {
        (TurnEvent::Setup, Some(after)) => Content::Setup(after.board.seen_by(turn.player)),
        (event, _) if game.actions[turn.action].kind.is_unreadable() => Content::Garbled(event.into()),
        (event, _) => Content::Action(event.into()),
    };
    let previous = std::iter::once(None).chain(timeline.turns.iter().map(Some));
    let actions = previous
        .zip(&timeline.turns)
        .filter(|(previous, turn)| !is_implied(*previous, turn))
        .map(|(_, turn)| Comparable { player: turn.player, content: content(turn), turn: Some(turn) });
    let result = timeline.outcome.map(|outcome| {
        let winner = outcome.recorded_winner;
        let setting = timeline.setting;
        let points = match setting.terms.needed(setting.score, winner) {
            Some(needed) if outcome.points <= outcome.earned => outcome.points.min(needed),
            _ => outcome.points,
        };
        Comparable { player: winner, content: Content::Win(points), turn: None }
    });
    actions.chain(result).collect()
}
