//! A position that a user asks about, and what a report should know of where it came from.

use bgtool::{ByPlayer, CheckedTurn, Choice, Play, Position};

use crate::report::show::{self, Scene};
use crate::report::text::{Palette, printable, short_names, title};

#[derive(Clone)]
pub struct Asked {
    pub position: Position,
    /// The plays that the user names.
    pub named: Vec<Play>,
    /// What the player did in the record, if that can still be done.
    pub made: Option<Choice>,
    pub names: ByPlayer<String>,
    /// Such as `match.mat:240`, if the position is from a file.
    pub place: Option<String>,
}

impl Asked {
    pub fn of(position: Position) -> Self {
        Self { position, named: Vec::new(), made: None, names: Scene::of_id(position).names, place: None }
    }

    /// A position that has its place and its players' names from `turn`.
    pub fn in_record(position: Position, turn: &CheckedTurn<'_>) -> Self {
        let checked = turn.game().checked();
        let place = match turn.line() {
            Some(line) => format!("{}:{line}", printable(checked.path())),
            None => title(checked),
        };
        Self { names: short_names(checked, 24), place: Some(place), ..Self::of(position) }
    }

    /// The choices that the user cares about: those named, and then the one made.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.named.iter().copied().map(Choice::Play).chain(self.made)
    }

    /// Its place, its board and its IDs, for a terminal.
    pub fn board(&self, palette: Palette) -> String {
        let place = self.place.as_ref().map(|place| palette.dim(place) + "\n").unwrap_or_default();
        let scene = Scene { names: self.names.clone(), ..Scene::of_id(self.position) };
        place + &show::terminal(&scene, false, palette)
    }
}
