//! Puts the markup, styles, script and data together as one file.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::model::{Match, Overview, Page};
use crate::report::svg::{escaped, layout, pieces, surface};
use crate::rules::Player;

const STYLES: [&str; 4] = [
    include_str!("style/base.css"),
    include_str!("style/viewer.css"),
    include_str!("style/panels.css"),
    include_str!("style/season.css"),
];

/// Each comes after those that it imports.
const MODULES: [&str; 17] = [
    include_str!("script/dom.js"),
    include_str!("script/unpack.js"),
    include_str!("script/shell.js"),
    include_str!("script/marks.js"),
    include_str!("script/board.js"),
    include_str!("script/decision.js"),
    include_str!("script/table.js"),
    include_str!("script/step.js"),
    include_str!("script/moves.js"),
    include_str!("script/graph.js"),
    include_str!("script/trend.js"),
    include_str!("script/cursor.js"),
    include_str!("script/replay.js"),
    include_str!("script/practice.js"),
    include_str!("script/season.js"),
    include_str!("script/controls.js"),
    include_str!("script/main.js"),
];

/// A match as the element that carries it, which the script unpacks only when the match is opened.
pub fn packed_match(page: &Match) -> io::Result<String> {
    packed(&format!("match-data-{}", page.id), page)
}

/// Deflating makes the data a tenth of the size, and in base64 no text of a record can end its element.
fn packed(id: &str, data: &impl Serialize) -> io::Result<String> {
    let mut encoder = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer(&mut encoder, data)?;
    encoder.flush()?;
    let text = BASE64_STANDARD.encode(encoder.into_inner()?.finish()?);
    Ok(format!("<script type=\"application/octet-stream\" id=\"{id}\">{text}</script>\n"))
}

/// The modules as one, in which they share a scope and so need no imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).map(str::trim_start);
    lines.filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}

pub fn document(title: &str, overview: Option<&Overview>, packed_matches: &str) -> io::Result<String> {
    let page = Page {
        width: layout::WIDTH,
        height: layout::HEIGHT,
        numbers: Player::BOTH.map(pieces::numbers),
        overview,
    };
    Ok(format!(
        include_str!("page.html"),
        version = env!("CARGO_PKG_VERSION"),
        title = escaped(title),
        style = STYLES.concat(),
        definitions = surface::definitions(),
        data = packed("page-data", &page)? + packed_matches,
        script = script(),
    ))
}
