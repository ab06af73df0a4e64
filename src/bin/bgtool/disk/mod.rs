//! What the command line and the live board write to disk: users' files, and the cache.

pub mod cache;
mod draft;
mod replace;

pub use replace::{folder_of, replaceable, write, write_new};
