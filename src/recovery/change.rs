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
pub struct ChangedAction {
    inserted: Vec<Action>,
    action: Action,
    is_removed: bool,
    stands: bool,
}

impl ChangedAction {
    pub fn of(actions: &[Action], index: usize, changes: &[Change]) -> Self {
        let mut changed =
            Self { inserted: Vec::new(), action: actions[index].clone(), is_removed: false, stands: false };
        for change in changes.iter().filter(|change| change.reaches(index)) {
            let action = &mut changed.action;
            match &change.kind {
                ChangeKind::Replace(kind) => action.kind = kind.clone(),
                ChangeKind::Reseat(player) => action.seat = Seat::Certain(*player),
                ChangeKind::Remove => return Self { inserted: Vec::new(), is_removed: true, ..changed },
                ChangeKind::InsertBefore(player, kind) => {
                    changed.inserted.push(Action::by(*player, kind.clone(), action.span))
                }
                // A result stands in its winner's column, however the turns above it have slid.
                ChangeKind::SwapSides if action.kind.is_closing() => {}
                ChangeKind::SwapSides => action.seat = action.seat.opposite(),
                ChangeKind::Stand => changed.stands = true,
            }
        }
        changed
    }

    /// The actions that take the place of the written one.
    pub fn into_actions(self) -> impl Iterator<Item = Action> {
        let kept = if self.is_removed { None } else { Some(self.action) };
        self.inserted.into_iter().chain(kept)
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
    apply_watched(context, state, index, changes, |_, _| {})
}

/// As [`apply_changed`]. `watch` is shown each action that is applied, inserted ones too, and the state after it.
#[inline]
pub fn apply_watched(
    context: &Context<'_>,
    state: &mut State,
    index: usize,
    changes: &[Change],
    mut watch: impl FnMut(&Applied, &State),
) -> Result<Applied, Halt> {
    let actions = &context.game.actions;
    let following = &actions[index + 1..];
    if !changes.iter().any(|change| change.reaches(index)) {
        let placed = Placed { index, action: &actions[index], following, stands: false };
        return apply(context, state, &placed).inspect(|applied| watch(applied, state));
    }
    let ChangedAction { inserted, action, is_removed, stands } = ChangedAction::of(actions, index, changes);
    if is_removed {
        return Ok(Applied { player: action.seat.player().unwrap_or_default(), event: None, problem: None });
    }
    // A halt must leave `state` as it was, so the work is done on a copy.
    let mut after = *state;
    for action in &inserted {
        let placed = Placed { index, action, following: &actions[index..], stands: false };
        watch(&apply(context, &mut after, &placed)?, &after);
    }
    let applied = apply(context, &mut after, &Placed { index, action: &action, following, stands })?;
    watch(&applied, &after);
    *state = after;
    Ok(applied)
}
