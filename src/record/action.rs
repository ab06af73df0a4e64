//! One thing that a player is said to do.

use super::{Notes, Span};
use crate::rules::{Board, Cube, Die, Level, Player, Roll, WrittenPlay};

/// Whose action it is, as far as the text shows. Where that is not certain, the replay decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Certain(Player),
    /// The action stands alone on its row, in this player's column.
    Likely(Player),
    Unknown,
}

impl Seat {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Certain(player) | Self::Likely(player) => Some(player),
            Self::Unknown => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Certain(player) => Self::Certain(player.opponent()),
            Self::Likely(player) => Self::Likely(player.opponent()),
            Self::Unknown => Self::Unknown,
        }
    }
}

/// What follows the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stated {
    Moves(WrittenPlay),
    /// Nothing: a lost turn, a forced play left out, or a last roll that was never played.
    Blank,
    /// Words that say no move was possible.
    Pass,
    /// The play is written as `???`.
    Unknown,
    /// The play is marked as illegal, and it stood. `after` is the board that it left, with the mover as White.
    Stood {
        moves: WrittenPlay,
        after: Option<Box<Board>>,
    },
    /// The play is partly unreadable; these are the moves that could be read.
    Garbled(WrittenPlay),
}

impl Stated {
    pub fn moves(&self) -> WrittenPlay {
        match self {
            Self::Moves(moves) | Self::Stood { moves, .. } | Self::Garbled(moves) => *moves,
            Self::Blank | Self::Pass | Self::Unknown => WrittenPlay::default(),
        }
    }
}

/// A position put on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// This is `None` where only the cube changes.
    pub board: Option<Board>,
    pub cube: Option<Cube>,
    pub on_roll: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// The dice are in the order written.
    Roll {
        dice: Option<[Die; 2]>,
        play: Stated,
    },
    Double {
        to: Option<u32>,
    },
    Take,
    Drop,
    Beaver {
        to: Option<u32>,
    },
    Raccoon {
        to: Option<u32>,
    },
    Resign {
        level: Option<Level>,
    },
    /// The recorded result; the seat is the winner's.
    Win {
        points: Option<u32>,
        ends_match: bool,
    },
    Setup(Box<Setup>),
    Unreadable,
}

impl ActionKind {
    pub fn played(dice: [Die; 2], moves: WrittenPlay) -> Self {
        Self::Roll {
            dice: Some(dice),
            play: if moves.is_empty() { Stated::Pass } else { Stated::Moves(moves) },
        }
    }

    /// An offer of the cube, for a format that has one word for all. `answered` is the opponent's last action.
    pub fn offer_after(answered: Option<&Self>) -> Self {
        match answered {
            Some(Self::Double { .. } | Self::Raccoon { .. }) => Self::Beaver { to: None },
            Some(Self::Beaver { .. }) => Self::Raccoon { to: None },
            _ => Self::Double { to: None },
        }
    }

    pub fn roll(&self) -> Option<Roll> {
        match self {
            Self::Roll { dice, .. } => dice.map(Roll::of),
            _ => None,
        }
    }

    /// The cube value or the points that it states.
    pub fn number(&self) -> Option<u32> {
        match self {
            Self::Double { to } | Self::Beaver { to } | Self::Raccoon { to } => *to,
            Self::Win { points, .. } => *points,
            _ => None,
        }
    }

    pub fn is_roll(&self) -> bool {
        matches!(self, Self::Roll { .. })
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable | Self::Roll { play: Stated::Garbled(_), .. })
    }

    /// Whether it turns the cube, so that an answer may follow.
    pub fn is_offer(&self) -> bool {
        matches!(self, Self::Double { .. } | Self::Beaver { .. } | Self::Raccoon { .. })
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Win { .. })
    }

    /// Whether it reports how the game ends, so that no play is due after it.
    pub fn is_closing(&self) -> bool {
        matches!(self, Self::Win { .. } | Self::Resign { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub seat: Seat,
    pub kind: ActionKind,
    pub span: Span,
    pub notes: Notes,
}

impl Action {
    pub const fn new(seat: Seat, kind: ActionKind, span: Span) -> Self {
        Self { seat, kind, span, notes: Notes::NONE }
    }

    pub const fn by(player: Player, kind: ActionKind, span: Span) -> Self {
        Self::new(Seat::Certain(player), kind, span)
    }

    /// The annotator's `!` and `?` in its text.
    pub fn marks(&self, source: &str) -> String {
        // The question marks of an unknown play, or of text that cannot be read, are no annotation.
        if self.kind.is_unreadable() || matches!(self.kind, ActionKind::Roll { play: Stated::Unknown, .. }) {
            return String::new();
        }
        let text = source.get(self.span.range()).unwrap_or_default();
        text.matches(['!', '?']).take(2).collect()
    }

    pub fn setup(setup: Setup, span: Span) -> Self {
        Self::new(Seat::Unknown, ActionKind::Setup(Box::new(setup)), span)
    }
}
