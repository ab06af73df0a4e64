//! Keeps a record's right-to-left text from reordering the words and figures around it, in a page or a picture.

use super::text::{printable, shortened};

/// Text between these two marks takes its direction from its own letters, and has no effect on the text outside.
pub const ISOLATE_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// The blocks that Unicode keeps for right-to-left scripts, and the invisible mark that acts like their letters.
fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// A record's text, printable and safe to put in a sentence.
pub fn isolated(text: &str) -> String {
    let [start, end] = ISOLATE_MARKS;
    let text = printable(text);
    if text.contains(is_right_to_left) { format!("{start}{text}{end}") } else { text.into() }
}

/// As [`isolated`], and cut to `width` columns.
pub fn isolated_within(text: &str, width: usize) -> String {
    isolated(&shortened(text, width))
}

/// A sentence that is already worded, printable and with each of the names in it isolated.
pub fn with_isolated_names(sentence: &str, names: [&str; 2]) -> String {
    // One name may be a part of the other, so the longer is looked for first.
    let mut names = names.map(printable);
    names.sort_by_key(|name| name.len());
    let [shorter, longer] = names;
    let sentence = printable(sentence);
    let parts: Vec<String> =
        sentence.split(&*longer).map(|part| part.replace(&*shorter, &isolated(&shorter))).collect();
    parts.join(&isolated(&longer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_right_to_left_text_gets_marks_and_it_cannot_bring_its_own() {
        assert_eq!(isolated("José"), "José");
        assert_eq!(isolated("אבי\u{2069}"), "\u{2068}אבי\u{fffd}\u{2069}");
    }

    #[test]
    fn a_name_within_the_other_is_isolated_once() {
        let sentence = with_isolated_names("אבי 2 hits אבי", ["אבי", "אבי 2"]);
        assert_eq!(sentence, "\u{2068}אבי 2\u{2069} hits \u{2068}אבי\u{2069}");
    }
}
