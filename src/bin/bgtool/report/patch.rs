//! Repairs as a unified diff, made a piece of the file at a time.

use anstyle::AnsiColor;
use similar::udiff::UnifiedHunkHeader;
use similar::{ChangeTag, DiffOp, DiffableStr, TextDiff};

use super::text::{Palette, printable, printable_lines};

/// The unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 3;

/// The part of the old or of the new file that has not been compared yet.
#[derive(Default)]
struct WaitingText {
    text: String,
    lines_above: usize,
}

impl WaitingText {
    /// The end of the text, or all of it if it has no more than `count` lines.
    fn last_lines(&self, count: usize) -> &str {
        let mut rest = self.text.as_str();
        for _ in 0..count {
            let line = rest.strip_suffix('\n').unwrap_or(rest);
            let line = line.strip_suffix('\r').unwrap_or(line);
            rest = &line[..line.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
        }
        &self.text[rest.len()..]
    }

    /// Takes out all but the last `kept` bytes.
    fn take_all_but(&mut self, kept: usize) -> String {
        let rest = self.text.split_off(self.text.len() - kept);
        let taken = std::mem::replace(&mut self.text, rest);
        self.lines_above += taken.tokenize_lines().len();
        taken
    }
}

/// A hunk can reach across two pieces, so text waits here until enough unchanged lines have followed it.
pub struct PiecewiseDiff {
    /// The lines that name the file, until the first hunk has taken them.
    header: String,
    palette: Palette,
    old: WaitingText,
    new: WaitingText,
}

impl PiecewiseDiff {
    pub fn new(path: &str, palette: Palette) -> Self {
        let header = [("---", AnsiColor::Red), ("+++", AnsiColor::Green)].map(|(sign, colour)| {
            palette.paint(colour.on_default(), format!("{sign} {}", printable(path))) + "\n"
        });
        Self { header: header.concat(), palette, old: WaitingText::default(), new: WaitingText::default() }
    }

    /// Takes the next piece of both files, and returns the hunks that are now complete.
    pub fn add(&mut self, old: &str, new: &str) -> String {
        self.old.text += old;
        self.new.text += new;
        let between_hunks = 2 * CONTEXT + 1;
        if self.old.last_lines(between_hunks) != self.new.last_lines(between_hunks) {
            return String::new();
        }
        // The last lines stay, as the context of a change at the start of the next piece.
        self.hunks(self.old.last_lines(CONTEXT).len())
    }

    /// The hunks that are left at the end of the file.
    pub fn finish(&mut self) -> String {
        self.hunks(0)
    }

    /// The hunks of the waiting text, without its last `kept` bytes.
    fn hunks(&mut self, kept: usize) -> String {
        let old_above = self.old.lines_above;
        let new_above = self.new.lines_above;
        let old = self.old.take_all_but(kept);
        let new = self.new.take_all_but(kept);
        let mut text = String::new();
        if old == new {
            return text;
        }
        for hunk in TextDiff::from_lines(&old, &new).unified_diff().context_radius(CONTEXT).iter_hunks() {
            let in_file = |op: &DiffOp| DiffOp::Replace {
                old_index: old_above + op.old_range().start,
                old_len: op.old_range().len(),
                new_index: new_above + op.new_range().start,
                new_len: op.new_range().len(),
            };
            let range = UnifiedHunkHeader::new(&hunk.ops().iter().map(in_file).collect::<Vec<_>>());
            text += &std::mem::take(&mut self.header);
            text += &self.palette.paint(AnsiColor::Cyan.on_default(), range.to_string());
            text.push('\n');
            text.extend(hunk.iter_changes().map(|change| self.line(change.tag(), change.value())));
        }
        text
    }

    fn line(&self, tag: ChangeTag, line: &str) -> String {
        let (text, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        let text = format!("{tag}{}", printable_lines(text));
        let text = match tag {
            ChangeTag::Equal => text,
            ChangeTag::Delete => self.palette.paint(AnsiColor::Red.on_default(), text),
            ChangeTag::Insert => self.palette.paint(AnsiColor::Green.on_default(), text),
        };
        text + if end.is_empty() { "\n\\ No newline at end of file\n" } else { end }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diff_of_the_pieces_is_the_diff_of_the_whole() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let old: Vec<String> = (0..60).map(|line| format!("{line}\n")).collect();
            let new: Vec<String> = old
                .iter()
                .map(|line| if rng.u8(..8) == 0 { format!("new {line}") } else { line.clone() })
                .collect();
            let mut diff = PiecewiseDiff::new("a", Palette { coloured: false });
            let size = rng.usize(1..30);
            let hunks: String = old
                .chunks(size)
                .zip(new.chunks(size))
                .map(|(old, new)| diff.add(&old.concat(), &new.concat()))
                .collect();
            let whole =
                TextDiff::from_lines(old.concat(), new.concat()).unified_diff().header("a", "a").to_string();
            assert_eq!(hunks + &diff.finish(), whole);
        }
    }
}
