//! The differences between two records.

use anstyle::AnsiColor;
use schemars::JsonSchema;
use serde::Serialize;

use super::text::{Palette, printable, short_names};
use super::{MatchView, board};
use crate::diff::{self, Excerpt};
use crate::notation::xgid;

#[derive(Serialize, JsonSchema)]
pub struct Differences {
    pub differences: Vec<Difference>,
}

#[derive(Serialize, JsonSchema)]
pub struct Difference {
    #[serde(rename = "match")]
    match_number: usize,
    /// Null where the matches differ as a whole.
    game: Option<usize>,
    /// Null where the games differ as a whole.
    #[serde(rename = "move")]
    move_number: Option<u32>,
    /// Null where the record has nothing here.
    a: Option<Side>,
    b: Option<Side>,
    /// The position before the action.
    xgid: Option<String>,
    #[serde(skip)]
    board: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Side {
    line: Option<usize>,
    /// The action in canonical words.
    text: String,
    /// The action as it is written, in text.
    source: Option<String>,
}

impl Difference {
    pub fn of(views: [&MatchView<'_>; 2], difference: &diff::Difference) -> Self {
        let side = |at: usize| {
            let Excerpt { span, text } = difference.excerpts[at].as_ref()?;
            let source =
                views[at].subject.text.map(|source| super::finding::first_line(source, *span).into());
            Some(Side { line: views[at].line(*span), text: text.clone(), source })
        };
        Self {
            match_number: views[0].number,
            game: difference.game,
            move_number: difference.row,
            a: side(0),
            b: side(1),
            xgid: difference.situation.map(|(_, situation)| xgid(&situation)),
            board: difference.situation.map(|(at, situation)| {
                board::compact(&situation.now, &short_names(views[at].subject.record, 14))
            }),
        }
    }

    /// A match that only the record at `at` has.
    pub fn lone_match(at: usize, view: &MatchView<'_>) -> Self {
        let record = view.subject.record;
        let line = record.games.first().and_then(|game| view.line(game.span));
        let mut sides = [None, None];
        sides[at] = Some(Side {
            line,
            text: format!("match {}, {}", view.number, record.names().0.join(" against ")),
            source: None,
        });
        let [a, b] = sides;
        Self { match_number: view.number, game: None, move_number: None, a, b, xgid: None, board: None }
    }

    pub fn text(&self, paths: [&str; 2], palette: Palette) -> String {
        let place = [
            (self.match_number > 1 || self.game.is_none()).then(|| format!("match {}", self.match_number)),
            self.game.map(|game| format!("game {game}")),
            self.move_number.map(|row| format!("move {row}")),
        ];
        let mut text = palette.bold(place.into_iter().flatten().collect::<Vec<_>>().join(", ")) + "\n";
        for ((side, path), (sign, colour)) in
            [&self.a, &self.b].into_iter().zip(paths).zip([('-', AnsiColor::Red), ('+', AnsiColor::Green)])
        {
            let line =
                side.as_ref().and_then(|side| side.line).map(|line| format!(":{line}")).unwrap_or_default();
            let entry =
                format!("{sign} {path}{line}: {}", side.as_ref().map_or("(nothing)", |side| &side.text));
            text += &format!("{}\n", palette.paint(colour.on_default(), printable(&entry)));
        }
        text.extend(self.board.iter().chain(&self.xgid).map(|lines| textwrap::indent(lines, "  ") + "\n"));
        text + "\n"
    }
}
