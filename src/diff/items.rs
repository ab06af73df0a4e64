//! A game as the list of things that can differ.

use super::Excerpt;
use crate::checked::CheckedMatch;
use crate::notation::{points, xgid};
use crate::rules::{Board, Player, Situation, Snapshot};
use crate::timeline::{Event, Gist, Turn, Validity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Content {
    Action(Gist),
    /// Partly unreadable.
    Garbled(Gist),
    /// With the player as White.
    Setup(Board),
    /// Cut to what the winner needed, since formats differ in that, unless the points are wrong.
    Win(u32),
}

pub struct Item {
    pub player: Player,
    pub content: Content,
    pub row: u32,
    pub excerpt: Excerpt,
    pub situation: Option<Situation>,
    /// Before and after, with the player as White.
    boards: Option<[Board; 2]>,
    /// A roll of a shut-out player, which a record may leave out.
    pub is_optional: bool,
}

impl Item {
    pub fn key(&self) -> (Player, Content) {
        (self.player, self.content)
    }

    pub fn swap_sides(&mut self) {
        self.player = self.player.opponent();
    }

    pub fn is_result(&self) -> bool {
        matches!(self.content, Content::Win(_))
    }

    /// Whether the same checkers move from the same position, but by ways that hit differently.
    pub fn hits_otherwise(&self, other: &Self) -> bool {
        self.boards.zip(other.boards).is_some_and(|(own, other)| own[0] == other[0] && own[1] != other[1])
    }
}

pub fn items(side: &CheckedMatch, index: usize) -> Vec<Item> {
    let (game, timeline) = (&side.record().games[index], &side.timeline().games[index]);
    // A resignation shows in the result, and the take of a beaver is optional.
    let is_implied = |previous: Option<&Turn>, turn: &Turn| {
        turn.event == Event::Resign
            || turn.event == Event::Take
                && previous.is_some_and(|previous| Gist::from(&previous.event) == Gist::Raise)
    };
    let item = |turn: &Turn| {
        let board = |snapshot: Option<Snapshot>| snapshot.map(|snapshot| snapshot.board.seen_by(turn.player));
        let set_up = turn.after.filter(|_| turn.event == Event::Setup);
        let (action, gist) = (&game.actions[turn.action], Gist::from(&turn.event));
        let is_garbled = action.kind.is_unreadable();
        let words = || if is_garbled { side.record().text(action.span).into() } else { turn.event.words() };
        let text = set_up
            .map_or_else(words, |after| format!("sets up {}", xgid(&timeline.setting.situation(after))));
        Item {
            player: turn.player,
            content: board(set_up).map_or(
                if is_garbled { Content::Garbled(gist) } else { Content::Action(gist) },
                Content::Setup,
            ),
            row: turn.place.row,
            excerpt: Excerpt {
                span: action.span,
                text: format!("{} {text}", side.record().name(turn.player)),
            },
            situation: turn.before.map(|before| timeline.setting.situation(before)),
            boards: board(turn.before)
                .zip(board(turn.after))
                .map(Into::into)
                .filter(|_| turn.is_certain && turn.validity == Validity::Valid),
            is_optional: turn.event.play().is_some()
                && turn.before.is_some_and(|before| before.board.is_shut_out(turn.player)),
        }
    };
    let previous = std::iter::once(None).chain(timeline.turns.iter().map(Some));
    let actions = previous
        .zip(&timeline.turns)
        .filter(|(previous, turn)| !is_implied(*previous, turn))
        .map(|(_, turn)| item(turn));
    let result = timeline.outcome.map(|outcome| {
        let (winner, setting) = (outcome.recorded_winner, timeline.setting);
        let action = game.actions.iter().find(|action| action.kind.is_win()).or(game.actions.last());
        let text = format!("{} wins {}", side.record().name(winner), points(outcome.points));
        Item {
            player: winner,
            content: Content::Win(
                setting
                    .terms
                    .needed(setting.score, winner)
                    .filter(|_| outcome.points <= outcome.earned)
                    .map_or(outcome.points, |needed| needed.min(outcome.points)),
            ),
            row: timeline.turns.last().map_or(1, |turn| turn.place.row),
            excerpt: Excerpt { span: action.map_or(game.span, |action| action.span), text },
            situation: None,
            boards: None,
            is_optional: false,
        }
    });
    actions.chain(result).collect()
}
