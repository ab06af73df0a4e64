//! A finding with everything that any output shows of it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::checked::CheckedMatch;
use crate::findings::{self, Problem, Rule, Severity};
use crate::input::Text;
use crate::notation::{canonical, xgid};
use crate::record::Span;
use crate::repair::{self, Patch};
use crate::rules::{Position, Roll, WrittenPlay, legal_plays};

/// A broken rule, and where. Lines and columns count characters from 1, and are absent for binary input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// The rule that is broken.
    pub rule: Rule,
    /// How serious it is.
    pub severity: Severity,
    /// The reason, for people; its wording may change.
    pub message: String,
    /// The input's name.
    pub path: String,
    /// The line of the faulty text.
    pub line: Option<usize>,
    /// Where the faulty text starts.
    pub column: Option<usize>,
    /// The column just after the faulty text.
    pub end_column: Option<usize>,
    /// The match's place in its file, from 1.
    #[serde(rename = "match")]
    pub match_number: usize,
    /// The game's place in its match, from 1.
    pub game: Option<usize>,
    /// The row that a `.mat` gives the action, or would.
    #[serde(rename = "move")]
    pub move_number: Option<u32>,
    /// The action's place in its game, from 1.
    pub index: Option<u32>,
    /// The player who acts: 0 or 1.
    pub player: Option<usize>,
    /// The position before the action.
    pub xgid: Option<String>,
    /// In canonical notation, the nearest to the written play first.
    pub legal_plays: Vec<String>,
    /// The likeliest first.
    pub suggestions: Vec<Suggestion>,
    #[serde(skip)]
    pub(crate) found: findings::Breach,
}

/// A slip that would explain a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Suggestion {
    /// The line to change: an earlier one where a legal but wrong play explains the finding.
    pub line: Option<usize>,
    /// The slip, for people.
    pub message: String,
    /// Whether `bgtool fix` makes it without asking.
    pub automatic: bool,
    /// Empty where the text cannot be mended mechanically.
    pub edits: Vec<Edit>,
    /// The same edits, by their place in the text.
    #[serde(skip)]
    spans: Vec<repair::TextEdit>,
}

/// Text to put in place of other text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Edit {
    /// The line on which `old` starts.
    pub line: usize,
    /// The column at which `old` starts.
    pub column: usize,
    /// The text as it is; empty for an insertion.
    pub old: String,
    /// The text as it should be.
    pub new: String,
}

impl CheckedMatch {
    /// The findings in the order of the record. Each call searches anew for the suggestions.
    pub fn findings(&self) -> Vec<Finding> {
        self.each_finding(true).collect()
    }

    /// The match's text with the repairs that `bgtool fix` makes without asking, or `None` for binary input.
    /// The text of an SGF or JSON file also holds the file's other matches.
    pub fn repaired(&self) -> Option<String> {
        let mut patch = Patch::new(self);
        for suggestions in repair::propose(self) {
            patch
                .add_edits(suggestions.iter().find(|best| best.is_automatic).map_or(&[], |best| &best.edits));
        }
        Some(patch.texts()?.1)
    }

    /// The findings one at a time. Leaving out the suggestions saves nearly all of the time.
    pub fn each_finding(&self, with_suggestions: bool) -> impl Iterator<Item = Finding> {
        let mut suggestions = if with_suggestions { repair::propose(self) } else { Vec::new() }.into_iter();
        let findings = self.replayed().findings.iter();
        findings.map(move |finding| Finding::of(self, finding, &suggestions.next().unwrap_or_default()))
    }
}

impl Patch {
    /// Makes a suggestion from the same text. Returns false, and changes nothing, if it has no edits, if it
    /// touches an earlier repair, or if the text's encoding cannot hold it.
    pub fn add(&mut self, suggestion: &Suggestion) -> bool {
        self.add_edits(&suggestion.spans)
    }
}

impl Finding {
    /// The position before the action, if the finding is about one and the position can be trusted.
    pub fn position(&self) -> Option<Position> {
        self.found.action?.position
    }

    /// The dice of an illegal play, if they are recorded.
    pub fn roll(&self) -> Option<Roll> {
        match self.found.problem {
            Problem::Play { roll, .. } => roll,
            _ => None,
        }
    }

    /// Whether it is about a play whose fault cannot be seen without the board.
    pub fn needs_board(&self) -> bool {
        matches!(self.found.problem, Problem::Play { fault, .. } if fault.depends_on_position())
    }

    fn of(checked: &CheckedMatch, finding: &findings::Breach, suggestions: &[repair::Proposal]) -> Self {
        let text = checked.text();
        let action = finding.action;
        let start = text.map(|text| text.locate(finding.span.start()));
        let place = finding.game.and(action).map(|action| action.place).filter(|place| place.index > 0);
        Self {
            rule: finding.rule(),
            severity: finding.rule().severity(),
            message: finding.message(checked.record().names()),
            path: checked.path().into(),
            line: start.map(|start| start.line),
            column: start.map(|start| start.column),
            end_column: text
                .zip(start)
                .map(|(text, start)| start.column + first_line(text, finding.span).chars().count()),
            match_number: checked.number(),
            game: finding.game.map(|game| game + 1),
            move_number: place.map(|place| place.row),
            index: place.map(|place| place.index),
            player: action.map(|action| action.player.index()),
            xgid: action.and_then(|action| action.position).map(|position| xgid(&position)),
            found: *finding,
            legal_plays: nearest_plays(finding),
            suggestions: suggestions.iter().map(|suggestion| Suggestion::of(checked, suggestion)).collect(),
        }
    }
}

pub(crate) fn first_line(text: &Text, span: Span) -> &str {
    text.content[span.range()].split(['\n', '\r']).next().unwrap_or_default()
}

fn nearest_plays(finding: &findings::Breach) -> Vec<String> {
    let written = match finding.problem {
        Problem::Play { written, .. } => written,
        Problem::Syntax | Problem::MissingPlay | Problem::OmittedPlay(_) => WrittenPlay::default(),
        _ => return Vec::new(),
    };
    let Some(now) = finding.action.and_then(|action| action.position).map(|position| position.now) else {
        return Vec::new();
    };
    let plays = now.phase.roll().map(|roll| legal_plays(&now.board, now.on_roll, roll)).unwrap_or_default();
    let mut plays: Vec<WrittenPlay> = plays.iter().map(|play| (&play.steps).into()).collect();
    plays.sort_by_cached_key(|play| (play.distance_to(&written), play.pips_apart(&written)));
    plays.iter().map(canonical).collect()
}

impl Suggestion {
    fn of(checked: &CheckedMatch, suggestion: &repair::Proposal) -> Self {
        let edit = |edit: &repair::TextEdit| {
            let start = checked.text()?.locate(edit.span.start());
            Some(Edit {
                line: start.line,
                column: start.column,
                old: checked.record().text(edit.span).into(),
                new: edit.new.clone(),
            })
        };
        Self {
            line: checked.line(suggestion.span),
            message: suggestion.message.clone(),
            spans: suggestion.edits.clone(),
            automatic: suggestion.is_automatic,
            edits: suggestion.edits.iter().filter_map(edit).collect(),
        }
    }
}
