//! `bgtool rules`

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{TextOutput, rule_name};
use crate::cli::status::Status;
use crate::report::text::Palette;
use crate::report::{rules, snippet};
use bgtool::{Explanation, Reader, Rule};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool rules
  bgtool rules larger-die")]
pub struct RulesCommand {
    /// The rule to explain
    #[arg(value_parser = rule_name(), hide_possible_values = true)]
    rule: Option<Rule>,
    #[command(flatten)]
    form: TextOutput,
}

impl RulesCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.print(match self.rule {
            rule if self.form.is_json() => rules::json(rule.as_ref().map_or(Rule::ALL, std::slice::from_ref)),
            Some(rule) => rules::explain(rule, &check_example(rule, console.palette)?, console.palette),
            None => rules::list(),
        })?;
        Ok(Status::Clean)
    }
}

fn check_example(rule: Rule, palette: Palette) -> Result<String> {
    let Explanation { example, format, .. } = rule.explanation();
    let mut text = String::new();
    for checked in Reader::of_format("example.txt", example.as_bytes(), format)? {
        let checked = checked?;
        let findings = checked.each_finding(false).filter(|finding| finding.rule == rule);
        text.extend(findings.map(|finding| snippet::render(&checked, &finding, palette)));
    }
    Ok(text)
}
