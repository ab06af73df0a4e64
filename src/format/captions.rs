//! The words that a list of position IDs has for each of its positions.

use crate::input::lines;
use crate::notation::has_id;
use crate::record::Span;

/// More lines than this are a diagram or an analysis, and no caption.
const MOST_LINES: usize = 3;
/// These set a caption off from its ID.
const PUNCTUATION: [char; 7] = [' ', '\t', '#', ';', ':', '-', ','];

/// For each of the `ids` in `text`, the words beside it, or else the few lines next to it. Those lines are the ones
/// above if the first ID has some there, and otherwise the ones below.
pub fn captions(text: &str, ids: &[Span]) -> Vec<Option<String>> {
    let mut gaps: Vec<Vec<&str>> = vec![Vec::new(); ids.len() + 1];
    let mut beside = vec![None; ids.len()];
    let mut passed = 0;
    for line in lines(text) {
        let on_line = ids[passed..].iter().take_while(|id| id.start() < line.start + line.text.len()).count();
        if on_line == 1 {
            let id = ids[passed];
            let before = text[line.start..id.start()].trim_end_matches("XGID=");
            let after = text.get(id.end()..line.start + line.text.len()).unwrap_or_default();
            beside[passed] = words(after).or_else(|| words(before)).map(String::from);
        } else if on_line == 0 {
            gaps[passed].extend(words(line.text));
        }
        passed += on_line;
    }
    let first_gap = usize::from(gaps[0].is_empty());
    let nearby = |gap: &Vec<&str>| (1..=MOST_LINES).contains(&gap.len()).then(|| gap.join(" "));
    beside.into_iter().zip(&gaps[first_gap..]).map(|(beside, gap)| beside.or_else(|| nearby(gap))).collect()
}

/// `None` if `text` is empty, or only labels or repeats an ID.
fn words(text: &str) -> Option<&str> {
    let is_label = |word: &str| ["id", "xgid", "ogid"].iter().any(|label| word.eq_ignore_ascii_case(label));
    let text = text.trim_matches(PUNCTUATION);
    let is_about_id = has_id(text) || text.split([' ', ':', '=']).any(is_label);
    if is_about_id || !text.contains(char::is_alphabetic) { None } else { Some(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10";

    fn captions_of(text: &str) -> Vec<String> {
        let text = text.replace('@', ID);
        let ids: Vec<Span> = text.matches(ID).map(|id| Span::of(id, &text)).collect();
        captions(&text, &ids).into_iter().map(Option::unwrap_or_default).collect()
    }

    #[test]
    fn a_caption_stands_beside_above_or_below_its_id() {
        assert_eq!(captions_of("@ # One\nTwo: @\n@\n"), ["One", "Two", ""]);
        assert_eq!(captions_of("One\n@\n\nTwo,\nand more\n@\n"), ["One", "Two and more"]);
        assert_eq!(captions_of("@\nOne\n@\nTwo\n"), ["One", "Two"]);
    }

    #[test]
    fn labels_and_long_texts_are_no_captions() {
        assert_eq!(captions_of("Position ID: @\na\nb\nc\nd\n"), [""]);
    }
}
