//! Repairs as a unified diff, made a piece of the file at a time.

use std::collections::VecDeque;

use anstyle::AnsiColor;
use similar::{ChangeTag, TextDiff};

use super::text::{Palette, printable, printable_lines};

/// The unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 3;

/// A hunk can reach across two pieces, so its lines wait here until it is known to have ended.
pub struct UnifiedDiff {
    /// The lines that name the file, until the first hunk has taken them.
    header: String,
    palette: Palette,
    waiting: VecDeque<(ChangeTag, String)>,
    /// The unchanged lines since the last change, or `None` while no hunk is open.
    unchanged: Option<usize>,
    /// The lines of the old and of the new file above those that wait.
    above: [usize; 2],
}

impl UnifiedDiff {
    pub fn new(path: &str, palette: Palette) -> Self {
        let header = [("---", AnsiColor::Red), ("+++", AnsiColor::Green)].map(|(sign, colour)| {
            palette.paint(colour.on_default(), format!("{sign} {}", printable(path))) + "\n"
        });
        Self { header: header.concat(), palette, waiting: VecDeque::new(), unchanged: None, above: [0, 0] }
    }

    /// Takes the next piece of both files, and returns the hunks that are now complete.
    pub fn add(&mut self, old: &str, new: &str) -> String {
        let mut hunks = String::new();
        for change in TextDiff::from_lines(old, new).iter_all_changes() {
            self.waiting.push_back((change.tag(), change.value().into()));
            self.unchanged = if change.tag() == ChangeTag::Equal {
                self.unchanged.map(|lines| lines + 1)
            } else {
                Some(0)
            };
            if self.unchanged > Some(2 * CONTEXT) {
                hunks += &self.end_hunk();
            }
            while self.unchanged.is_none() && self.waiting.len() > CONTEXT {
                self.waiting.pop_front();
                self.above = self.above.map(|lines| lines + 1);
            }
        }
        hunks
    }

    /// The hunk that is still open, if there is one.
    pub fn end_hunk(&mut self) -> String {
        let Some(unchanged) = self.unchanged.take() else { return String::new() };
        let lines: Vec<_> =
            self.waiting.drain(..self.waiting.len() - unchanged.saturating_sub(CONTEXT)).collect();
        let [old, new] = [(0, ChangeTag::Insert), (1, ChangeTag::Delete)].map(|(file, absent)| {
            let (above, length) = (self.above[file], lines.iter().filter(|(tag, _)| *tag != absent).count());
            self.above[file] += length;
            format!("{},{length}", above + usize::from(length > 0))
        });
        let range = self.palette.paint(AnsiColor::Cyan.on_default(), format!("@@ -{old} +{new} @@"));
        let body: String = lines.iter().map(|(tag, line)| self.line(*tag, line)).collect();
        format!("{}{range}\n{body}", std::mem::take(&mut self.header))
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
            let (mut diff, size) = (UnifiedDiff::new("a", Palette { coloured: false }), rng.usize(1..30));
            let hunks: String = old
                .chunks(size)
                .zip(new.chunks(size))
                .map(|(old, new)| diff.add(&old.concat(), &new.concat()))
                .collect();
            let whole =
                TextDiff::from_lines(old.concat(), new.concat()).unified_diff().header("a", "a").to_string();
            // Where changes touch across two pieces, only the order of their lines differs.
            let side = |diff: &str, sign: char| {
                diff.lines().filter(|line| !line.starts_with(sign)).collect::<Vec<_>>().join("\n")
            };
            let pieced = hunks + &diff.end_hunk();
            assert_eq!([side(&pieced, '+'), side(&pieced, '-')], [side(&whole, '+'), side(&whole, '-')]);
        }
    }
}
