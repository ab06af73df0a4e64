//! bgtool as its users meet it: through the program and through the library.
#![allow(clippy::unwrap_used, clippy::panic)]

extern crate support;

mod analysis;
mod archives;
mod cache;
mod cases;
mod conversion;
mod diff;
mod encodings;
mod exports;
mod facts;
mod fix;
mod forfeits;
mod generated_files;
mod habits;
mod harmless;
mod lessons;
mod limits;
mod live;
mod manual;
mod merging;
mod misreads;
mod page;
mod questions;
mod reading;
mod recovery;
mod released;
mod safe_text;
mod sgf;
mod stats;
mod stored_analysis;
mod strength;
mod study;
mod writing;
mod xg;
