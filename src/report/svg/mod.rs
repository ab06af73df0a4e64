//! Pictures: boards, and the story of a match. They need no fonts, scripts or styles from outside.

mod board;
mod story;

pub use board::board;
pub use story::story;

use super::text::printable;
use crate::rules::ByPlayer;

const WIDTH: f32 = 720.0;
const INK: &str = "#2b2622";
const FAINT_INK: &str = "#756c63";
const PAPER: &str = "#fbf8f2";
const CHECKER_COLOURS: ByPlayer<&str> = ByPlayer(["#f7f2e6", "#2a2a30"]);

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

    /// `y` is the middle of the line. Sizes from 15 up are bold.
    fn text(&mut self, (x, y): (f32, f32), size: f32, anchor: Anchor, fill: &str, text: &str) {
        let (anchor, weight) =
            (["start", "middle", "end"][anchor as usize], if size >= 15.0 { "bold" } else { "normal" });
        let (y, text) = (y + 0.35 * size, escaped(text));
        self.shapes.push(format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#));
    }
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The panels one below the other.
pub fn document(title: &str, panels: &[Panel]) -> String {
    let height: f32 = panels.iter().map(|panel| panel.height).sum();
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="Helvetica, Arial, sans-serif">
<title>{}</title>
<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>
"#,
        escaped(title)
    );
    let mut top = 0.0;
    for panel in panels {
        svg += &format!("<g transform=\"translate(0 {top})\">\n{}\n</g>\n", panel.shapes.join("\n"));
        top += panel.height;
    }
    svg + "</svg>\n"
}
