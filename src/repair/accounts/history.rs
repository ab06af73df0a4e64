//! What happens at the table in one account of a game.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use crate::recovery::{Change, SlipSearch, apply_watched};
use crate::replay::{Applied, Context, State};
use crate::rules::{Board, BoardKey, Player, Position, Roll, Snapshot};
use crate::timeline::{Played, TurnEvent};

/// One action without its notation. Two accounts tell of the same game if all their deeds are equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deed {
    player: Player,
    kind: Discriminant<TurnEvent>,
    roll: Option<Roll>,
    before: BoardKey,
    after: BoardKey,
}

/// A legal play that moves a checker.
pub struct MadePlay {
    pub deed: Deed,
    pub position: Position,
    pub roll: Roll,
    pub after: Board,
    /// The play is supposed by a slip, and is not the one written.
    pub is_supposed: bool,
}

#[derive(Default)]
pub struct History {
    pub deeds: Vec<Deed>,
    pub plays: Vec<MadePlay>,
}

impl History {
    /// Replays the actions with these `indices` from `state`, as far as the first halt.
    pub fn of(search: &SlipSearch<'_>, mut state: State, indices: Range<usize>, changes: &[Change]) -> Self {
        let mut history = Self::default();
        let mut before = state;
        for index in indices {
            search.spend(1);
            let is_supposed = changes.iter().any(|change| change.action == index);
            let watch = |applied: &Applied, after: &State| {
                history.add(search.context, applied, [&before, after], is_supposed);
                before = *after;
            };
            if search.is_exhausted()
                || apply_watched(search.context, &mut state, index, changes, watch).is_err()
            {
                break;
            }
        }
        history
    }

    fn add(
        &mut self,
        context: &Context<'_>,
        applied: &Applied,
        [before, after]: [&State; 2],
        is_supposed: bool,
    ) {
        let Applied { player, event: Some(event), .. } = *applied else { return };
        let deed = Deed {
            player,
            kind: discriminant(&event),
            roll: event.recorded_roll(),
            before: before.now.board.key(),
            after: after.now.board.key(),
        };
        self.deeds.push(deed);
        if let TurnEvent::Roll { roll: Some(roll), play: Played::Legal(steps), .. } = event
            && !steps.is_empty()
        {
            let position = facing(context, before, &before.now.board, player);
            self.plays.push(MadePlay { deed, position, roll, after: after.now.board, is_supposed });
        }
    }
}

/// The position in which `player` is to roll on `board`, with the cube and the score of `state`.
pub fn facing(context: &Context<'_>, state: &State, board: &Board, player: Player) -> Position {
    context.setting.position(Snapshot { board: *board, on_roll: player, ..state.now.taken() })
}
