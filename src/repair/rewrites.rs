//! Repairs that change how the text is read. Each is proved by reading and replaying the changed text.

use std::collections::HashSet;

use super::spelling::respellings;
use super::{Proposal, TextEdit};
use crate::checked::{CheckedMatch, replay};
use crate::findings::{Breach, Problem, Rule, Severity};
use crate::format::{Hints, Pieces, Site};
use crate::input::Text;
use crate::record::{ActionKind, OddityKind, Stated};
use crate::replay::Detail;
use crate::rules::{Fault, Leg, Player, Point, Score, Terms};
use crate::timeline::{Outcome, TurnEvent};

/// How many findings of one match are looked into.
const MOST_FINDINGS: usize = 12;
/// How many rewrites are proved for each of them.
const MOST_REWRITES: usize = 12;
/// The bytes that all the proofs of one match may read.
const BUDGET: usize = 2 << 20;

/// A change to the text that is yet to be proved.
struct Rewrite {
    condition: String,
    edits: Vec<TextEdit>,
    /// It may be made without asking, if it proves right and has no rival.
    is_modest: bool,
}

/// A game as it was played, whatever the notation.
#[derive(PartialEq)]
struct PlayedGame {
    terms: Terms,
    score: Score,
    outcome: Option<Outcome>,
    turns: Vec<(Player, TurnEvent)>,
}

/// A fault, known by the text of its line. That tells it again even where lines have moved.
#[derive(Clone, PartialEq, Eq, Hash)]
struct FaultyLine {
    rule: Rule,
    text: String,
}

impl FaultyLine {
    /// `None` for a finding that no rewrite needs to remove.
    fn of(text: &Text, finding: &Breach) -> Option<Self> {
        let rule = finding.rule();
        if rule.severity() == Severity::Note || rule == Rule::Unfinished {
            return None;
        }
        Some(Self { rule, text: text.line_at(finding.span.start()).text.into() })
    }

    fn is_error(&self) -> bool {
        self.rule.severity() == Severity::Error
    }
}

/// How faulty a text is. The errors are compared first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FaultCount {
    errors: usize,
    all: usize,
}

impl FaultCount {
    fn of<'a>(faults: impl Iterator<Item = &'a FaultyLine> + Clone) -> Self {
        Self { errors: faults.clone().filter(|fault| fault.is_error()).count(), all: faults.count() }
    }
}

/// A rewrite, and what the text says with it.
struct ProvedRewrite {
    rewrite: Rewrite,
    games: Vec<PlayedGame>,
    faults: Vec<FaultyLine>,
    /// Some action can be read. Without one, the rewrites together may leave nothing but headers.
    has_action: bool,
}

impl ProvedRewrite {
    /// Reads and replays the rewritten text. `None` if the finding's own line is still at fault.
    fn of(rewrite: Rewrite, checked: &CheckedMatch, text: &Text, finding: &Breach) -> Option<Self> {
        let mut content = text.content.clone();
        let mut place = finding.span.start();
        for TextEdit { span, new } in rewrite.edits.iter().rev() {
            content.replace_range(span.range(), new);
            if span.end() <= place {
                place = place + new.len() - span.range().len();
            }
        }
        let mut proved = Self { rewrite, games: Vec::new(), faults: Vec::new(), has_action: false };
        proved.read(&content, checked)?;
        let rewritten = Text::from(content);
        let line = rewritten.line_at(place.min(rewritten.content.len())).text;
        let is_wrong =
            |fault: &FaultyLine| fault.text == line && (fault.is_error() || fault.rule == Rule::StrayText);
        if proved.faults.iter().any(is_wrong) { None } else { Some(proved) }
    }

    fn read(&mut self, content: &str, checked: &CheckedMatch) -> Option<()> {
        let hints = Hints { format: Some(checked.format()), encoding: None };
        for piece in Pieces::open(content.as_bytes(), hints).ok()? {
            let piece = piece.ok()?;
            let text = piece.text()?;
            for record in piece.records().ok()? {
                let mut actions = record.games.iter().flat_map(|game| &game.actions);
                self.has_action |= actions.any(|action| action.kind != ActionKind::Unreadable);
                let replayed = replay(&record, Detail::Turns);
                self.faults
                    .extend(replayed.findings.iter().filter_map(|finding| FaultyLine::of(text, finding)));
                self.games.extend(replayed.timeline.games.iter().map(|game| PlayedGame {
                    terms: game.setting.terms,
                    score: game.setting.score,
                    outcome: game.outcome,
                    turns: game.turns.iter().map(|turn| (turn.player, turn.event)).collect(),
                }));
            }
        }
        Some(())
    }

    fn count(&self) -> FaultCount {
        FaultCount::of(self.faults.iter())
    }
}

/// What the rewrites say about one finding.
#[derive(Clone, Default)]
pub struct Rewritten {
    pub proposals: Vec<Proposal>,
    /// An automatic rewrite, its own or another finding's, makes it go away.
    pub is_settled: bool,
    /// Some rewrite would make it go away, so no other repair of it is certain.
    pub is_contested: bool,
}

/// One answer for each finding.
pub fn try_all(checked: &CheckedMatch) -> Vec<Rewritten> {
    let findings = &checked.replayed().findings;
    let mut all = vec![Rewritten::default(); findings.len()];
    let Some(text) = checked.text() else { return all };
    let mut proofs_left = BUDGET / text.content.len().max(1);
    if proofs_left == 0 || !checked.format().is_line_based() || !findings.iter().any(is_suspect) {
        return all;
    }
    let faults: Vec<Option<FaultyLine>> =
        findings.iter().map(|finding| FaultyLine::of(text, finding)).collect();
    let before = FaultCount::of(faults.iter().flatten());
    let suspects = findings.iter().enumerate().filter(|(_, finding)| is_suspect(finding));
    for (index, finding) in suspects.take(MOST_FINDINGS) {
        if all[index].is_settled || proofs_left == 0 {
            continue;
        }
        let mut rewrites = rewrites(checked, text, finding);
        let affordable = MOST_REWRITES.min(proofs_left);
        let are_all_tried = rewrites.len() <= affordable;
        rewrites.truncate(affordable);
        proofs_left -= rewrites.len();

        let proved =
            rewrites.into_iter().filter_map(|rewrite| ProvedRewrite::of(rewrite, checked, text, finding));
        let mut best: Vec<ProvedRewrite> = proved.filter(|proved| proved.count() < before).collect();
        let least = best.iter().map(ProvedRewrite::count).min();
        best.retain(|proved| Some(proved.count()) == least);
        best.dedup_by(|later, earlier| later.games == earlier.games);
        let is_automatic =
            are_all_tried && matches!(&best[..], [only] if only.rewrite.is_modest && only.has_action);

        let line = text.line_start(finding.span.start());
        for proved in best {
            let left: HashSet<&FaultyLine> = proved.faults.iter().collect();
            for ((rewritten, fault), other) in all.iter_mut().zip(&faults).zip(findings) {
                let is_gone = fault.as_ref().is_some_and(|fault| !left.contains(fault));
                if is_gone || text.line_start(other.span.start()) == line {
                    rewritten.is_settled |= is_automatic;
                    rewritten.is_contested = true;
                }
            }
            let outcome = if proved.count().errors == 0 { "the match has no error" } else { "this is right" };
            let message = format!("if {}, {outcome}", proved.rewrite.condition);
            let edits = proved.rewrite.edits;
            all[index].proposals.push(Proposal { span: finding.span, message, edits, is_automatic });
        }
    }
    all
}

/// Whether the finding may come from how the text is read.
fn is_suspect(finding: &Breach) -> bool {
    matches!(
        finding.problem,
        Problem::Syntax
            | Problem::PlayAfterEnd
            | Problem::Play { fault: Fault::WrongDirection(_), .. }
            | Problem::StrayText(OddityKind::Header | OddityKind::Play | OddityKind::LastWords(_))
    )
}

fn rewrites(checked: &CheckedMatch, text: &Text, finding: &Breach) -> Vec<Rewrite> {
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
            let rewrite = |edit: TextEdit| Rewrite {
                condition: format!("`{}` is `{}`", record.text(edit.span).trim(), edit.new.trim()),
                edits: vec![edit],
                // Play outside a game may be only a remark.
                is_modest: finding.problem != Problem::StrayText(OddityKind::Play) || checked.errors() > 0,
            };
            respellings(checked, finding.span.start()).into_iter().map(rewrite).collect()
        }
    }
}

/// Play after the end may be the next game, typed without its `Game` line.
fn new_game(checked: &CheckedMatch, site: Site<'_>) -> Option<Rewrite> {
    let line_of = |index: usize| checked.line(site.game.actions.get(index)?.span);
    // A blank line above is the writer's own sign that something new begins.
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
    let goes_up = |kind: &ActionKind| match kind {
        ActionKind::Roll { play, .. } => play.moves().legs.iter().any(|leg| leg.distance() < 0),
        _ => false,
    };
    if site.game.actions.iter().filter(|action| goes_up(&action.kind)).count() < 2 {
        return None;
    }
    // A play with no label is this player's if it goes up, or if the one two actions before it is theirs.
    let mut is_own = Vec::new();
    let mut edits = Vec::new();
    for (index, action) in site.game.actions.iter().enumerate() {
        let by_turn = || goes_up(&action.kind) || index >= 2 && is_own[index - 2];
        is_own.push(action.seat.player().map_or_else(by_turn, |seat| seat == player));
        if let ActionKind::Roll { dice, play: Stated::Moves(mut moves) } = action.kind.clone()
            && is_own[index]
        {
            moves.legs.iter_mut().for_each(|leg| *leg = turned(*leg));
            let renumbered = ActionKind::Roll { dice, play: Stated::Moves(moves) };
            edits.push(editor.replace(Site { index, ..site }, &renumbered)?);
        }
    }
    let condition =
        format!("all the plays of {} in this game are counted from the other side", checked.name(player));
    Some(Rewrite { condition, edits, is_modest: true })
}
