//! A finding as a compiler would show it: the reason, the source line underlined, and help.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use bgtool::{CheckedMatch, Finding, Player, Rule, Severity};

use super::board;
use super::text::{Palette, WIDTH, printable, short_names};

const PLAYS_SHOWN: usize = 4;
const SUGGESTIONS_SHOWN: usize = 3;
/// The room that the gutter and `= help: ` take.
const INDENT: usize = 14;
/// How many bytes of a very long line are shown before and after the fault.
const CONTEXT: usize = 200;

pub fn render(checked: &CheckedMatch, finding: &Finding, palette: Palette) -> String {
    let wrapped = |text: &str| textwrap::fill(&printable(text), WIDTH - INDENT);
    let mut group = title_and_source(checked, finding);
    if finding.needs_board()
        && let Some(position) = finding.position()
    {
        let board = board::compact(&position, &short_names(checked, 14));
        group = group.element(Level::NOTE.with_name("board").message(board));
    }
    if let Some(plays) = legal_plays(finding) {
        group = group.element(Level::NOTE.with_name("legal").message(wrapped(&plays)));
    }
    // A repair that `fix` makes by itself needs no alternatives beside it.
    let is_certain = finding.suggestions.first().is_some_and(|best| best.automatic);
    for suggestion in finding.suggestions.iter().take(if is_certain { 1 } else { SUGGESTIONS_SHOWN }) {
        group = group.element(Level::HELP.message(wrapped(&suggestion.message)));
    }
    let renderer = if palette.coloured { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group]) + "\n\n"
}

fn title_and_source<'a>(checked: &'a CheckedMatch, finding: &'a Finding) -> Group<'a> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = Group::with_title(level.primary_title(printable(&finding.message)).id(finding.rule.name()));
    let path = printable(checked.path());
    let place = place(checked, finding);
    let (Some(quote), Some(line), Some(column)) =
        (checked.quote(finding, CONTEXT), finding.line, finding.column)
    else {
        return title.element(Origin::path(path)).element(Level::NOTE.message(place));
    };

    let before = printable(quote.before);
    let fault = printable(quote.fault);
    let label = if place.is_empty() { None } else { Some(place) };
    let underline = AnnotationKind::Primary.span(before.len()..before.len() + fault.len()).label(label);
    let source = format!("{before}{fault}{}", printable(quote.after.trim_end()));
    let snippet = Snippet::source(source).line_start(line).annotation(underline);
    if quote.starts_line {
        title.element(snippet.path(path))
    } else {
        // The renderer would count the column in the part of the line that it is given.
        title.element(Origin::path(path).line(line).char_column(column)).element(snippet)
    }
}

fn place(checked: &CheckedMatch, finding: &Finding) -> String {
    let mut parts = Vec::new();
    if checked.number() > 1 {
        parts.push(format!("match {}", checked.number()));
    }
    parts.extend(finding.game.map(|game| format!("game {game}")));
    parts.extend(finding.move_number.map(|row| format!("move {row}")));
    // Nobody knows whose action an unreadable text was.
    if finding.rule != Rule::Syntax
        && let Some(player) = finding.player
    {
        parts.push(short_names(checked, 24)[Player::BOTH[player]].clone());
    }
    parts.join(", ")
}

fn legal_plays(finding: &Finding) -> Option<String> {
    let roll = finding.roll()?;
    let (shown, more) = finding.legal_plays.split_at(finding.legal_plays.len().min(PLAYS_SHOWN));
    Some(match more.len() {
        _ if shown.is_empty() => format!("nothing; {roll} cannot be played here"),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    })
}
