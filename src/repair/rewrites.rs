//! Repairs that change how the text is read. Each is proved by reading and replaying the changed text.

use std::collections::HashSet;

use super::spelling::respellings;
use super::{Edit, Suggestion};
use crate::checked::{CheckedMatch, replay};
use crate::findings::{Finding, Problem, Rule, Severity};
use crate::format::{Hints, Pieces, Site};
use crate::input::Text;
use crate::record::{ActionKind, OddityKind, Stated};
use crate::replay::Detail;
use crate::rules::{Fault, Leg, Player, Point, Score, Terms};
use crate::timeline::{Event, Outcome};

/// The findings that are looked into in one match, and the rewrites that are proved for each.
const MOST_FINDINGS: usize = 12;
const MOST_REWRITES: usize = 12;
/// The bytes that all the proofs of one match may read.
const BUDGET: usize = 2 << 20;

/// A change to the text that is yet to be proved.
struct Rewrite {
    condition: String,
    edits: Vec<Edit>,
    /// It may be made without asking, if it proves right and has no rival.
    is_modest: bool,
}

/// A game as it was played, whatever the notation.
type Played = (Terms, Score, Option<Outcome>, Vec<(Player, Event)>);

/// What a text turns out to say.
#[derive(Default)]
struct Reading {
    games: Vec<Played>,
    /// Each fault, with its line's text. That tells it again even where lines have moved.
    faults: Vec<(Rule, String)>,
}

impl Reading {
    fn of(content: &str, checked: &CheckedMatch) -> Option<Self> {
        let mut reading = Self::default();
        for piece in
            Pieces::open(content.as_bytes(), Hints { format: Some(checked.format()), encoding: None }).ok()?
        {
            let piece = piece.ok()?;
            for record in piece.records().ok()? {
                let (replayed, text) = (replay(&record, Detail::Turns), piece.text()?);
                reading.faults.extend(replayed.findings.iter().filter_map(|finding| fault(text, finding)));
                reading.games.extend(replayed.timeline.games.iter().map(|game| {
                    let turns = game.turns.iter().map(|turn| (turn.player, turn.event)).collect();
                    (game.setting.terms, game.setting.score, game.outcome, turns)
                }));
            }
        }
        Some(reading)
    }

    /// Errors count first.
    fn weight(&self) -> (usize, usize) {
        (self.faults.iter().filter(|(rule, _)| rule.severity() == Severity::Error).count(), self.faults.len())
    }
}

fn fault(text: &Text, finding: &Finding) -> Option<(Rule, String)> {
    let counts = finding.rule().severity() > Severity::Note && finding.rule() != Rule::Unfinished;
    counts.then(|| (finding.rule(), text.line_at(finding.span.start()).text.into()))
}

/// What the rewrites say about one finding.
#[derive(Clone, Default)]
pub struct Verdict {
    pub suggestions: Vec<Suggestion>,
    /// A safe rewrite, its own or another finding's, makes it go away.
    pub is_settled: bool,
    /// A rewrite that is not safe would make it go away, so no other repair is certain.
    pub is_contested: bool,
}

/// One verdict for each finding.
pub fn judge(checked: &CheckedMatch) -> Vec<Verdict> {
    let findings = &checked.replayed().findings;
    let mut verdicts = vec![Verdict::default(); findings.len()];
    let Some(text) =
        checked.text().filter(|_| checked.format().is_line_based() && findings.iter().any(is_suspect))
    else {
        return verdicts;
    };
    let mut proofs = 0..BUDGET / text.content.len().max(1);
    let faults: Vec<_> =
        findings.iter().take_while(|_| !proofs.is_empty()).map(|finding| fault(text, finding)).collect();
    let before = Reading { games: Vec::new(), faults: faults.iter().flatten().cloned().collect() }.weight();
    let suspects = findings.iter().enumerate().filter(|(_, finding)| is_suspect(finding));
    for (index, finding) in suspects.take(MOST_FINDINGS) {
        if verdicts[index].is_settled || proofs.is_empty() {
            continue;
        }
        let rewrites = rewrites(checked, text, finding);
        let is_complete = rewrites.len() <= MOST_REWRITES.min(proofs.len());
        let affordable = rewrites.into_iter().take(MOST_REWRITES).zip(&mut proofs);
        let mut proved: Vec<(Rewrite, Reading)> = affordable
            .filter_map(|(rewrite, _)| {
                prove(checked, text, finding, &rewrite).map(|reading| (rewrite, reading))
            })
            .filter(|(_, reading)| reading.weight() < before)
            .collect();
        let least = proved.iter().map(|(_, reading)| reading.weight()).min();
        proved.retain(|(_, reading)| Some(reading.weight()) == least);
        proved.dedup_by(|later, earlier| later.1.games == earlier.1.games);
        let is_safe = is_complete && matches!(&proved[..], [(only, _)] if only.is_modest);
        for (rewrite, reading) in proved {
            let left: HashSet<&(Rule, String)> = reading.faults.iter().collect();
            let line = text.line_start(finding.span.start());
            for ((verdict, fault), other) in verdicts.iter_mut().zip(&faults).zip(findings) {
                let is_gone = fault.as_ref().is_some_and(|fault| !left.contains(fault));
                let is_gone = is_gone || text.line_start(other.span.start()) == line;
                verdict.is_settled |= is_gone && is_safe;
                verdict.is_contested |= is_gone;
            }
            let outcome = if reading.weight().0 == 0 { "the match has no error" } else { "this is right" };
            let message = format!("if {}, {outcome}", rewrite.condition);
            verdicts[index].suggestions.push(Suggestion {
                span: finding.span,
                message,
                edits: rewrite.edits,
                is_safe,
            });
        }
    }
    verdicts
}

fn is_suspect(finding: &Finding) -> bool {
    matches!(
        finding.problem,
        Problem::Syntax
            | Problem::PlayAfterEnd
            | Problem::Play { fault: Fault::WrongDirection(_), .. }
            | Problem::StrayText(OddityKind::Header | OddityKind::Play | OddityKind::LastWords(_))
    )
}

fn rewrites(checked: &CheckedMatch, text: &Text, finding: &Finding) -> Vec<Rewrite> {
    let record = checked.record();
    let site = finding.game.zip(finding.action).map(|(game, action)| {
        (Site { text, record, game: &record.games[game], index: action.index }, action.player)
    });
    match (finding.problem, site) {
        (Problem::PlayAfterEnd, Some((site, _))) => new_game(checked, site).into_iter().collect(),
        (Problem::Play { .. }, Some((site, player))) => {
            renumbered(checked, site, player).into_iter().collect()
        }
        _ => {
            let rewrite = |edit: Edit| Rewrite {
                condition: format!("`{}` is `{}`", record.text(edit.span).trim(), edit.new.trim()),
                edits: vec![edit],
                // Play outside a game may be only a remark.
                is_modest: finding.problem != Problem::StrayText(OddityKind::Play) || checked.errors() > 0,
            };
            respellings(checked, finding.span.start()).into_iter().map(rewrite).collect()
        }
    }
}

/// The reading of the rewritten text, unless the finding's own line is still at fault.
fn prove(checked: &CheckedMatch, text: &Text, finding: &Finding, rewrite: &Rewrite) -> Option<Reading> {
    let (mut content, mut place) = (text.content.clone(), finding.span.start());
    for Edit { span, new } in rewrite.edits.iter().rev() {
        content.replace_range(span.range(), new);
        if span.end() <= place {
            place = place + new.len() - span.range().len();
        }
    }
    let line = Text::from(content.clone()).line_at(place.min(content.len())).text.to_owned();
    let is_wrong = |(rule, text): &(Rule, String)| {
        *text == line && (rule.severity() == Severity::Error || *rule == Rule::StrayText)
    };
    Reading::of(&content, checked).filter(|reading| !reading.faults.iter().any(is_wrong))
}

/// Play after the end may be the next game, typed without its `Game` line.
fn new_game(checked: &CheckedMatch, site: Site<'_>) -> Option<Rewrite> {
    let line_of = |index: usize| checked.line(site.game.actions.get(index)?.span);
    let is_set_off = line_of(site.index)? > line_of(site.index.checked_sub(1)?)? + 1;
    let edits = vec![checked.format().editor()?.start_game(site)?];
    let is_modest = is_set_off && site.index + 1 < site.game.actions.len();
    Some(Rewrite { condition: "a new game starts here".into(), edits, is_modest })
}

/// Some people number the points from one side for both players, so that all of one player's moves go up.
fn renumbered(checked: &CheckedMatch, site: Site<'_>, player: Player) -> Option<Rewrite> {
    let editor = checked.format().editor()?;
    let turned = |leg: Leg| Leg {
        from: if leg.from == Point::BAR { leg.from } else { leg.from.opposite() },
        to: if leg.to == Point::OFF { leg.to } else { leg.to.opposite() },
        ..leg
    };
    let goes_up = |kind: &ActionKind| matches!(kind, ActionKind::Roll { play, .. } if play.moves().legs.iter().any(|leg| leg.distance() < 0));
    if site.game.actions.iter().filter(|action| goes_up(&action.kind)).count() < 2 {
        return None;
    }
    // With no label, a play that only enters or bears off is told by the one two actions before.
    let mut is_own = Vec::new();
    let mut edits = Vec::new();
    for (index, action) in site.game.actions.iter().enumerate() {
        let by_turn = || goes_up(&action.kind) || index >= 2 && is_own[index - 2];
        is_own.push(action.seat.player().map_or_else(by_turn, |seat| seat == player));
        if let ActionKind::Roll { dice, play: Stated::Moves(mut moves) } = action.kind.clone()
            && is_own[index]
        {
            moves.legs.iter_mut().for_each(|leg| *leg = turned(*leg));
            edits.push(
                editor.replace(
                    Site { index, ..site },
                    &ActionKind::Roll { dice, play: Stated::Moves(moves) },
                )?,
            );
        }
    }
    let condition =
        format!("all the plays of {} in this game are counted from the other side", checked.name(player));
    Some(Rewrite { condition, edits, is_modest: true })
}
