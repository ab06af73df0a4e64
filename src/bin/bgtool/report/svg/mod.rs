//! Pictures: boards, and the story of a match. They need no fonts, scripts or styles from outside.

mod board;
pub(super) mod layout;
pub(super) mod pieces;
pub mod play;
mod route;
mod story;
pub(super) mod surface;

pub use board::{boards, diagram, diagram_file};
pub use story::story;

use super::direction::ISOLATE_MARKS;
use super::text::is_unprintable;

const WIDTH: f32 = 720.0;
const INK: &str = "#2b2622";
const FAINT_INK: &str = "#756c63";
const PAPER: &str = "#fbf8f2";
const LEAST_BOLD_SIZE: f32 = 15.0;
/// A wider sheet is scaled down to this. It loses nothing, and the reader zooms in.
const MOST_WIDTH: f32 = 4.0 * WIDTH;

/// A picture of the full width, to be stacked with others.
pub struct Panel {
    height: f32,
    shapes: Vec<String>,
}

#[derive(Clone, Copy)]
enum Anchor {
    Start,
    Middle,
    End,
}

impl Panel {
    fn new(height: f32) -> Self {
        Self { height, shapes: Vec::new() }
    }

    fn rectangle(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), radius: f32, fill: &str) {
        self.shapes.push(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
        ));
    }

    fn circle(&mut self, (x, y): (f32, f32), radius: f32, fill: &str, stroke: &str) {
        self.shapes.push(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    /// `y` is the middle of the line. A record's text in `text` must be isolated, unless it stands alone.
    fn text(&mut self, (x, y): (f32, f32), size: f32, anchor: Anchor, fill: &str, text: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let weight = if size >= LEAST_BOLD_SIZE { "bold" } else { "normal" };
        let baseline = y + 0.35 * size;
        let text = escaped(text);
        self.shapes.push(format!(r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#));
    }
}

/// Text for SVG or HTML. Of the characters that cannot be printed, it keeps only the marks around isolated text.
pub fn escaped(text: &str) -> String {
    let is_unfit = |character: char| {
        is_unprintable(character) && !ISOLATE_MARKS.contains(&character)
            || matches!(character, '\u{fffe}' | '\u{ffff}')
    };
    let text = text.replace('\t', " ").replace(is_unfit, "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The panels one below the other.
pub fn document(title: &str, panels: &[Panel]) -> String {
    sheet(title, "", panels.chunks(1))
}

/// The panels of each row stand side by side. `definitions` are what their `<use>` elements name.
fn sheet(title: &str, definitions: &str, rows: impl Iterator<Item = impl AsRef<[Panel]>>) -> String {
    let mut body = String::new();
    let mut width = WIDTH;
    let mut height = 0.0;
    for row in rows {
        let row = row.as_ref();
        for (column, panel) in row.iter().enumerate() {
            let left = column as f32 * WIDTH;
            body +=
                &format!("<g transform=\"translate({left} {height})\">\n{}\n</g>\n", panel.shapes.join("\n"));
        }
        width = width.max(row.len() as f32 * WIDTH);
        height += row.iter().map(|panel| panel.height.ceil()).fold(0.0, f32::max);
    }
    let title = escaped(title);
    let shown_width = width.min(MOST_WIDTH);
    let shown_height = (height * shown_width / width).round();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif">
<title>{title}</title>
{definitions}<rect width="{width}" height="{height}" fill="{PAPER}"/>
{body}</svg>
"#
    )
}
