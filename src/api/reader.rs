//! Reading matches from bytes that are not in a file.

use std::io::Read;
use std::sync::Arc;

use crate::checked::{CheckedMatch, Unchecked};
use crate::format::{Format, Hints, Pieces};
use crate::input::ReadError;
use crate::replay::Detail;

/// The matches of one input, as [`open`](crate::open) gives those of a file. A text of any size is held one match
/// at a time.
///
/// ```
/// let text = "White 31: 8/5 6/5\nBlack 61: 13/7\n";
/// for checked in bgtool::Reader::new("typed", text.as_bytes())? {
///     assert_eq!(checked?.errors(), 1);
/// }
/// # Ok::<(), bgtool::ReadError>(())
/// ```
pub struct Reader<'a> {
    name: Arc<str>,
    pieces: Pieces<'a>,
    pieces_read: usize,
    /// The rest of the matches in the last piece.
    matches: Box<dyn Iterator<Item = Result<Unchecked, ReadError>>>,
}

impl<'a> Reader<'a> {
    /// Tells the format and the encoding from the content. `name` is the `path` of the findings.
    ///
    /// # Errors
    ///
    /// If `source` fails, or shows no sign of a game record.
    pub fn new(name: &str, source: impl Read + 'a) -> Result<Self, ReadError> {
        Self::with_hints(name, source, Hints::default())
    }

    /// As [`new`](Self::new), but reads this format whatever the content looks like.
    ///
    /// # Errors
    ///
    /// If `source` fails.
    pub fn of_format(name: &str, source: impl Read + 'a, format: Format) -> Result<Self, ReadError> {
        Self::with_hints(name, source, Hints { format: Some(format), ..Hints::default() })
    }

    fn with_hints(name: &str, source: impl Read + 'a, hints: Hints) -> Result<Self, ReadError> {
        let pieces = Pieces::open(source, hints)?;
        Ok(Self { name: name.into(), pieces, pieces_read: 0, matches: Box::new(std::iter::empty()) })
    }

    /// The format of the input.
    pub fn format(&self) -> Format {
        self.pieces.format()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<CheckedMatch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(read) = self.matches.next() {
                return Some(read.map(|unchecked| unchecked.check(Detail::Turns)));
            }
            let piece = self.pieces.next()?;
            self.pieces_read += 1;
            match piece {
                Ok(piece) => {
                    self.matches =
                        Box::new(Unchecked::all_in(piece.into(), self.name.clone(), self.pieces_read));
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
