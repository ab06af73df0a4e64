//! The web page: one file with its data, script and styles. The script only shows what is worded here.

mod collection;
mod decisions;
mod document;
mod entry;
mod findings;
mod model;
mod narrator;
mod rated;
mod replay;
mod season;
mod worst;

use std::io;

pub use collection::Collection;
pub use entry::{Address, Entry};

use super::show::Scene;
use crate::rules::Player;

/// The page of a position that comes from no record.
pub fn position(scene: &Scene, bottom: Player) -> io::Result<String> {
    single(&replay::of_position(scene, bottom))
}

fn single(page: &model::Match) -> io::Result<String> {
    document::document(&page.title, None, &document::packed_match(page)?)
}
