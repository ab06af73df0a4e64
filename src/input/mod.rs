//! Getting at the bytes: files, folders, archives, encodings and size limits.
//!
//! Nothing here knows about backgammon.

mod archive;
mod encoding;
mod error;
mod gzip;
mod stream;
mod text;
mod walk;

pub use archive::{Member, open};
pub use encoding::{Encoding, Preview};
pub use error::{Limit, ReadError};
pub use stream::Stream;
pub use text::{Line, Text, lines, next_line};
pub use walk::{Entry, walk};
