//! Findings about the text around the actions: what a reader noticed, and what only the whole match shows.

use crate::findings::{Breach, Problem, Rule};
use crate::record::{ActionKind, Game, Oddity, OddityKind, Record, Span, allowed_rules};
use crate::timeline::GameTimeline;

/// Adds them to `findings`, and keeps those in the order of the record.
pub fn add(record: &Record<'_>, timelines: &[GameTimeline], findings: &mut Vec<Breach>) {
    let before = findings.len();
    findings.extend(record.oddities.iter().filter_map(|&oddity| noticed(record, timelines, oddity)));
    for (index, (game, timeline)) in record.games.iter().zip(timelines).enumerate() {
        let found = unknown_rules(record, game).chain(false_match_end(game, timeline));
        findings.extend(found.map(|(problem, span)| Breach {
            problem,
            span,
            game: Some(index),
            action: None,
        }));
    }
    if findings.len() > before && !record.source.is_empty() {
        findings.sort_by_key(|finding| finding.span.start());
    }
}

fn noticed(record: &Record<'_>, timelines: &[GameTimeline], Oddity { kind, span }: Oddity) -> Option<Breach> {
    let problem = match kind {
        OddityKind::LastWords(game) if timelines.get(game)?.outcome.is_some() => return None,
        OddityKind::OtherPlayers => Problem::OtherPlayers,
        OddityKind::RowGap { previous, number } => Problem::MissingRow { previous, number },
        _ => Problem::StrayText(kind),
    };
    let game = record.games.partition_point(|game| game.span.start() <= span.end()).checked_sub(1);
    let is_allowed = |game: &Game<'_>| {
        let next = game.actions.partition_point(|action| action.span.end() <= span.start());
        game.allows(Some(next), problem.rule().name())
            || next == 0 && game.allows(None, problem.rule().name())
    };
    if game.is_some_and(|game| is_allowed(&record.games[game])) {
        return None;
    }
    Some(Breach { problem, span, game, action: None })
}

/// The `allow` comments that name no rule, or one that does not exist.
fn unknown_rules<'a>(
    record: &'a Record<'_>,
    game: &'a Game<'_>,
) -> impl Iterator<Item = (Problem, Span)> + 'a {
    let mut last = None;
    game.comments.iter().filter_map(move |comment| {
        let mut names = allowed_rules(&comment.text)?.peekable();
        // Words after the first rule that are like no rule's name are the writer's remark.
        let first = names.peek().copied();
        let is_unknown = |name: &&str| {
            Rule::named(name).is_none() && (Some(*name) == first || name.contains('-') && name.len() > 4)
        };
        let name = if first.is_some() { names.find(is_unknown)? } else { &comment.text };
        // A comment that had to be unescaped is no slice of the source, so its action is pointed at instead.
        let span = if record.source.as_bytes().as_ptr_range().contains(&name.as_ptr()) {
            Span::of(name, record.source)
        } else {
            comment.action.and_then(|action| game.actions.get(action)).map_or(game.span, |action| action.span)
        };
        // One comment covers every action on its line.
        (last.replace(span) != Some(span)).then(|| (Problem::UnknownRule(Rule::nearest(name)), span))
    })
}

/// `and the match` after a result that does not win it.
fn false_match_end(game: &Game<'_>, timeline: &GameTimeline) -> Option<(Problem, Span)> {
    let last = game.actions.last()?;
    let outcome = timeline.outcome?;
    let setting = timeline.setting;
    let ActionKind::Win { ends_match: true, .. } = last.kind else { return None };
    let ends_match = |winner| {
        let needed = setting.terms.needed(setting.score, winner);
        needed.is_some_and(|needed| outcome.points.max(outcome.earned) >= needed)
    };
    // Galaxy also writes it after a money game, which it exports as a match.
    let ends_session = setting.terms.point_limit.is_some();
    let is_true = ends_match(outcome.winner) || ends_match(outcome.recorded_winner) || ends_session;
    let score = setting.score.plus(outcome.winner, outcome.points);
    let problem = Problem::MatchNotOver { score, length: setting.terms.length };
    let is_allowed = game.allows(Some(game.actions.len() - 1), problem.rule().name());
    if is_true || setting.score_in_doubt || is_allowed { None } else { Some((problem, last.span)) }
}
