//! The rules, listed and explained.

use schemars::JsonSchema;
use serde::Serialize;

use super::listing::document;
use super::table::table;
use super::text::{Palette, paragraph};
use bgtool::{Explanation, Rule, Severity};

#[derive(Serialize, JsonSchema)]
pub struct Rules {
    rules: Vec<RuleEntry>,
}

#[derive(Serialize, JsonSchema)]
struct RuleEntry {
    rule: Rule,
    severity: Severity,
    definition: &'static str,
    background: &'static str,
    /// A record in plain notation that breaks the rule.
    example: &'static str,
}

pub fn json(rules: &[Rule]) -> String {
    let entry = |&rule: &Rule| {
        let Explanation { background, example, .. } = rule.explanation();
        RuleEntry { rule, severity: rule.severity(), definition: rule.definition(), background, example }
    };
    document(&Rules { rules: rules.iter().map(entry).collect() })
}

pub fn list() -> String {
    let row = |rule: &Rule| [rule.to_string(), rule.severity().to_string(), rule.definition().into()];
    table(&["<Rule", "Severity", "When"], Rule::ALL.iter().map(row))
}

/// `finding` is what `check` says of the rule's example.
pub fn explain(rule: Rule, finding: &str, palette: Palette) -> String {
    let Explanation { background, example, .. } = rule.explanation();
    let definition = paragraph(rule.definition());
    let background = paragraph(background);
    let example = textwrap::indent(example, "    ");
    format!(
        "{} ({})\n\n{definition}\n{background}\nFor example:\n\n{example}\n\n{}\n",
        palette.bold(rule),
        rule.severity(),
        finding.trim_end()
    )
}
