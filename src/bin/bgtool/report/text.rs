//! Keeps a record's text harmless on a terminal, and colours the rest.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::Style;
use textwrap::core::display_width;

use bgtool::ByPlayer;
use bgtool::CheckedMatch;

/// The width that tables and prose keep to.
pub const WIDTH: usize = 80;

/// Control characters, and those that reorder the text around them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.replace('\t', " ").replace(is_unprintable, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// As [`printable`], but keeping lines and tabs.
pub fn printable_lines(text: &str) -> String {
    text.replace(
        |character| is_unprintable(character) && !matches!(character, '\n' | '\r' | '\t'),
        "\u{fffd}",
    )
}

/// Printable, and cut to `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    let text = printable(text);
    if display_width(&text) <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += display_width(character.encode_utf8(&mut [0; 4]));
        used < width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Printable, and exactly `width` columns wide.
pub fn padded(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let gap = width.saturating_sub(display_width(&text));
    text + &" ".repeat(gap)
}

pub fn short_names(checked: &CheckedMatch, width: usize) -> ByPlayer<String> {
    ByPlayer(distinct_names(ByPlayer::from_fn(|player| checked.name(player)).0, width))
}

/// What the players are called where they have no names.
pub fn colours() -> ByPlayer<String> {
    ByPlayer::from_fn(|player| player.colour().into())
}

/// Both names cut to `width` columns. Where they would then read the same, each keeps the part in which they differ.
pub fn distinct_names(names: [&str; 2], width: usize) -> [String; 2] {
    let short = names.map(|name| shortened(name, width));
    if short[0] != short[1] || names[0] == names[1] {
        return short;
    }
    let common = names[0].chars().zip(names[1].chars()).take_while(|(a, b)| a == b).count();
    names.map(|name| {
        let rest: String = name.chars().skip(common).collect();
        shortened(name, width / 2) + &shortened(&rest, width - width / 2)
    })
}

/// The path, with the match's number from the second on.
pub fn title(checked: &CheckedMatch) -> String {
    let path = printable(checked.path());
    let number = checked.number();
    if number > 1 { format!("{path}, match {number}") } else { path.into() }
}

/// The name without its folders, for an output that is made to be sent to others.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// `1 game`, `2 games`, `1,235 matches`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match noun {
        _ if count == 1 => "",
        "match" => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count as u64))
}

pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn paragraph(text: &str) -> String {
    textwrap::fill(&printable(text), WIDTH) + "\n"
}

/// Whether the output gets colour.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub coloured: bool,
}

impl Palette {
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    pub fn dim(self, text: impl Display) -> String {
        self.paint(Style::new().dimmed(), text)
    }
}
