//! A finding as a compiler would show it: the reason, the source line underlined, and help.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::board;
use super::text::{Palette, WIDTH, printable, short_names};
use crate::api::first_line;
use crate::findings::{self, Problem, Severity};
use crate::input::Text;
use crate::record::Span;
use crate::{CheckedMatch, Finding};

const PLAYS_SHOWN: usize = 4;
const SUGGESTIONS_SHOWN: usize = 3;
/// The room that the gutter and `= help: ` take.
const INDENT: usize = 14;
/// How many bytes of a very long line are shown before and after the fault.
const CONTEXT: usize = 200;

pub fn render(checked: &CheckedMatch, report: &Finding, palette: Palette) -> String {
    let finding = &report.found;
    let level = match report.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = Group::with_title(level.primary_title(printable(&report.message)).id(report.rule.name()));
    let (path, place) = (printable(checked.path()), place(checked, finding, report));
    let mut group = match checked.text().zip(report.line) {
        Some((text, line)) => {
            let (source, fault) = excerpt(text, finding.span);
            let label =
                AnnotationKind::Primary.span(fault).label(Some(place).filter(|place| !place.is_empty()));
            let snippet = Snippet::source(source).line_start(line).annotation(label);
            // The renderer counts the column in what it is given, which is not all of a very long line.
            match report
                .column
                .filter(|_| finding.span.start() - text.line_start(finding.span.start()) > CONTEXT)
            {
                Some(column) => {
                    title.element(Origin::path(path).line(line).char_column(column)).element(snippet)
                }
                None => title.element(snippet.path(path)),
            }
        }
        None => title.element(Origin::path(path)).element(Level::NOTE.message(place)),
    };
    let wrapped = |text: &str| textwrap::fill(&printable(text), WIDTH - INDENT);
    if let Some(situation) =
        finding.action.and_then(|action| action.situation).filter(|_| needs_board(finding))
    {
        group = group.element(
            Level::NOTE
                .with_name("board")
                .message(board::compact(&situation.now, &short_names(checked.record(), 14))),
        );
    }
    if let Some(plays) = legal_plays(finding, report) {
        group = group.element(Level::NOTE.with_name("legal").message(wrapped(&plays)));
    }
    let help =
        report.suggestions.iter().take(if report.suggestions.first().is_some_and(|best| best.automatic) {
            1
        } else {
            SUGGESTIONS_SHOWN
        });
    group = group.elements(help.map(|suggestion| Level::HELP.message(wrapped(&suggestion.message))));
    let renderer = if palette.coloured { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group]) + "\n\n"
}

fn place(checked: &CheckedMatch, finding: &findings::Finding, report: &Finding) -> String {
    let parts = [
        (checked.number() > 1).then(|| format!("match {}", checked.number())),
        report.game.map(|game| format!("game {game}")),
        report.move_number.map(|row| format!("move {row}")),
        finding
            .action
            .filter(|_| finding.problem != Problem::Syntax)
            .map(|action| short_names(checked.record(), 24)[action.player].clone()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The printable part of the line around `span`, and where the fault lies in it.
fn excerpt(text: &Text, span: Span) -> (String, std::ops::Range<usize>) {
    let (content, fault) = (&text.content, first_line(text, span));
    let start =
        text.line_start(span.start()).max(content.floor_char_boundary(span.start().saturating_sub(CONTEXT)));
    let shown = &fault[..fault.floor_char_boundary(2 * CONTEXT)];
    let after = &content[span.start() + shown.len()..];
    let after = after[..after.floor_char_boundary(CONTEXT)].split(['\n', '\r']).next().unwrap_or_default();
    let (before, shown) =
        (printable(content[start..span.start()].trim_start_matches('\u{feff}')), printable(shown));
    (format!("{before}{shown}{}", printable(after.trim_end())), before.len()..before.len() + shown.len())
}

fn needs_board(finding: &findings::Finding) -> bool {
    matches!(finding.problem, Problem::Play { fault, .. } if fault.depends_on_position())
}

fn legal_plays(finding: &findings::Finding, report: &Finding) -> Option<String> {
    let Problem::Play { roll: Some(roll), .. } = finding.problem else { return None };
    let (shown, more) = report.legal_plays.split_at(report.legal_plays.len().min(PLAYS_SHOWN));
    Some(match more.len() {
        _ if shown.is_empty() => format!("nothing; {roll} cannot be played here"),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    })
}
