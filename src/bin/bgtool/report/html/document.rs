//! Puts the markup, styles, script and data together as one file.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bgtool::{Player, Point};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::model::{BoardFrame, MatchReplay, PageData};
use crate::report::svg::{escaped, layout, pieces, surface};

/// Where two rules are equally specific, the later file wins.
const STYLES: &[&str] = &[
    include_str!("../../web/style/base.css"),
    include_str!("../../web/style/board.css"),
    include_str!("../../web/style/panels.css"),
    include_str!("../../web/style/practice.css"),
    include_str!("../../web/style/season.css"),
    include_str!("../../web/style/layout.css"),
];

/// Each comes after those that it imports.
const MODULES: &[&str] = &[
    include_str!("../../web/script/dom.js"),
    include_str!("../../web/script/theme.js"),
    include_str!("../../web/script/unpack.js"),
    include_str!("../../web/script/address.js"),
    include_str!("../../web/script/shell.js"),
    include_str!("../../web/script/marks.js"),
    include_str!("../../web/script/board.js"),
    include_str!("../../web/script/decision.js"),
    include_str!("../../web/script/table.js"),
    include_str!("../../web/script/step.js"),
    include_str!("../../web/script/cursor.js"),
    include_str!("../../web/script/moves.js"),
    include_str!("../../web/script/graph.js"),
    include_str!("../../web/script/trend.js"),
    include_str!("../../web/script/replay.js"),
    include_str!("../../web/script/round.js"),
    include_str!("../../web/script/question.js"),
    include_str!("../../web/script/practice.js"),
    include_str!("../../web/script/sets.js"),
    include_str!("../../web/script/lists.js"),
    include_str!("../../web/script/overview.js"),
    include_str!("../../web/script/controls.js"),
];

/// This starts a saved page.
const PAGE_MODULES: &[&str] = &[include_str!("../../web/script/main.js")];

/// The live board has these instead.
const LIVE_MODULES: &[&str] = &[
    include_str!("../../web/script/live/server.js"),
    include_str!("../../web/script/live/parts.js"),
    include_str!("../../web/script/live/checkers.js"),
    include_str!("../../web/script/live/setup.js"),
    include_str!("../../web/script/live/questions.js"),
    include_str!("../../web/script/live/explore.js"),
    include_str!("../../web/script/live/scribe.js"),
    include_str!("../../web/script/live/mending.js"),
    include_str!("../../web/script/live/entry.js"),
    include_str!("../../web/script/live/game.js"),
    include_str!("../../web/script/live/drill.js"),
    include_str!("../../web/script/live/home.js"),
    include_str!("../../web/script/live/main.js"),
];
const LIVE_STYLE: &str = include_str!("../../web/style/live.css");

/// A match as the element that carries it, which the script unpacks only when the match is opened.
pub fn packed_match(replay: &MatchReplay) -> io::Result<String> {
    packed(&format!("match-data-{}", replay.id), replay)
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
fn script(own: &[&str]) -> String {
    let mut script = String::new();
    let mut is_in_import = false;
    for line in MODULES.iter().chain(own).flat_map(|module| module.lines()).map(str::trim_start) {
        is_in_import |= line.starts_with("import ");
        if !is_in_import {
            script.extend([line, "\n"]);
        }
        is_in_import &= !line.ends_with(';');
    }
    script
}

impl Default for BoardFrame {
    fn default() -> Self {
        Self {
            width: layout::WIDTH,
            height: layout::HEIGHT,
            numbers: Player::BOTH.map(pieces::numbers),
            large_numbers: Player::BOTH.map(pieces::large_numbers),
            areas: Player::BOTH.map(|player| Point::all().map(|point| layout::area(player, point)).collect()),
        }
    }
}

pub fn document(title: &str, page: &PageData, packed_matches: &str) -> io::Result<String> {
    Ok(format!(
        include_str!("../../web/page.html"),
        version = env!("CARGO_PKG_VERSION"),
        title = escaped(title),
        connect = if page.is_live { "'self'" } else { "'none'" },
        style = STYLES.concat() + if page.is_live { LIVE_STYLE } else { "" },
        definitions = surface::definitions(),
        data = packed("page-data", page)? + packed_matches,
        script = script(if page.is_live { LIVE_MODULES } else { PAGE_MODULES }),
    ))
}
