//! The changes that undo a slip, and what each of them means.

use crate::record::{Action, ActionKind, Seat};
use crate::replay::{Applied, Context, Halt, Placed, State, apply};
use crate::rules::Player;

/// A change to the action with this index in its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub action: usize,
    pub kind: ChangeKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    Replace(ActionKind),
    /// The action belongs to this player.
    Reseat(Player),
    Remove,
    InsertBefore(Player, ActionKind),
    /// From this action on, each one belongs to the other player.
    SwapSides,
    /// The action is accepted as written, although it is illegal.
    Stand,
}

impl Change {
    fn reaches(&self, index: usize) -> bool {
        self.action == index || self.kind == ChangeKind::SwapSides && self.action < index
    }
}

/// An action once its changes are made.
pub struct Changed {
    inserted: Vec<Action>,
    action: Action,
    is_removed: bool,
    stands: bool,
}

impl Changed {
    pub fn of(actions: &[Action], index: usize, changes: &[Change]) -> Self {
        let (mut action, mut inserted, mut stands) = (actions[index].clone(), Vec::new(), false);
        for change in changes.iter().filter(|change| change.reaches(index)) {
            match &change.kind {
                ChangeKind::Replace(kind) => action.kind = kind.clone(),
                ChangeKind::Reseat(player) => action.seat = Seat::Certain(*player),
                ChangeKind::Remove => return Self { inserted: Vec::new(), action, is_removed: true, stands },
                ChangeKind::InsertBefore(player, kind) => {
                    inserted.push(Action::by(*player, kind.clone(), action.span))
                }
                ChangeKind::SwapSides if action.kind.is_closing() => {}
                ChangeKind::SwapSides => action.seat = action.seat.opposite(),
                ChangeKind::Stand => stands = true,
            }
        }
        Self { inserted, action, is_removed: false, stands }
    }

    /// The actions that take the place of the written one.
    pub fn into_actions(self) -> impl Iterator<Item = Action> {
        self.inserted.into_iter().chain((!self.is_removed).then_some(self.action))
    }
}

/// Asks the replay to apply the action at `index`, with any changes that reach it.
#[inline]
pub fn apply_changed(
    context: &Context<'_>,
    state: &mut State,
    index: usize,
    changes: &[Change],
) -> Result<Applied, Halt> {
    let (actions, following) = (&context.game.actions, &context.game.actions[index + 1..]);
    if !changes.iter().any(|change| change.reaches(index)) {
        return apply(context, state, &Placed { index, action: &actions[index], following, stands: false });
    }
    let Changed { inserted, action, is_removed, stands } = Changed::of(actions, index, changes);
    if is_removed {
        return Ok(Applied { player: action.seat.player().unwrap_or_default(), event: None, problem: None });
    }
    let mut after = *state;
    for action in &inserted {
        apply(context, &mut after, &Placed { index, action, following: &actions[index..], stands: false })?;
    }
    let applied = apply(context, &mut after, &Placed { index, action: &action, following, stands })?;
    *state = after;
    Ok(applied)
}
