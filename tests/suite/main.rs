//! bgtool as its users meet it: through the program and through the library.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod archives;
mod cache;
mod cases;
mod conversion;
mod diff;
mod encodings;
mod facts;
mod fix;
mod forfeits;
mod generated_files;
mod habits;
mod limits;
mod manual;
mod merging;
mod misreads;
mod page;
mod reading;
mod recovery;
mod released;
mod safe_text;
mod sgf;
mod stats;
mod study;
mod writing;
mod xg;
