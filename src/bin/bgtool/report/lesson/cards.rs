//! Exercises as a text file that Anki imports.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bgtool::season::Topic;
use rayon::prelude::*;

use super::{Exercise, answer};
use crate::report::sheet::paragraph;
use crate::report::svg;

/// Anki updates the note whose first column it knows, so a second import doubles no card.
const HEADER: &str =
    "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Backgammon\n#guid column:1\n#tags column:4\n";
/// A card has no style sheet of ours, so its tables carry their own spacing.
const TABLE: &str = "<table cellpadding=\"3\" style=\"margin:auto;font-size:0.8em\"";

pub fn cards(exercises: &[Exercise]) -> String {
    let notes: Vec<[String; 4]> = exercises.par_iter().map(note).collect();
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::from(HEADER));
    for note in notes {
        // Writing to memory cannot fail.
        let _ = writer.write_record(note);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Its identity, its front, its back and its tags.
fn note(exercise: &Exercise) -> [String; 4] {
    let position = exercise.position();
    let picture = BASE64_STANDARD.encode(svg::diagram_file(position));
    let mut front = paragraph(&exercise.question());
    front += &format!("<img src=\"data:image/svg+xml;base64,{picture}\" width=\"560\">");
    front += &paragraph(&exercise.setting());
    front.extend(exercise.caption.as_deref().map(paragraph));
    let back = format!("<b>{}</b>{}", answer::in_short(exercise), answer::in_full(exercise));
    let back = back.replace("<table", TABLE);

    let kind = if position.roll().is_some() { "play" } else { "cube" };
    let topics = exercise.topics.iter().filter(|topic| !matches!(topic, Topic::Stage(_) | Topic::Score(_)));
    let tags = [kind.into()].into_iter().chain(topics.map(|topic| topic.label().replace(' ', "-")));
    let tags: Vec<String> = tags.map(|tag: String| format!("bgtool::{tag}")).collect();
    [format!("bgtool:{}", position.xgid()), field(&front), field(&back), tags.join(" ")]
}

/// Anki reads a bracket as the start of a sound or a formula, so a record's text must have none.
fn field(markup: &str) -> String {
    markup.replace('\n', "").replace('[', "&#91;")
}
