//! GNU Backgammon's text export: a board with its IDs for every move, and below it a line such as `* Ann moves 8/5`.
//!
//! The program writes a file for each game. Files that are joined give the whole match.

mod line;
mod read;
mod signs;

pub(super) use read::read;
pub(super) use signs::ExportSigns;
