//! `bgtool rules`

use anyhow::Result;
use clap::Args;

use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::loaded::Loaded;
use crate::cli::options::{TextOutput, rule_name};
use crate::findings::Rule;
use crate::format::Format;
use crate::report::finding::Finding;
use crate::report::text::Palette;
use crate::report::{rules, snippet};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool rules
  bgtool rules larger-die")]
pub struct Rules {
    /// The rule to explain
    #[arg(value_parser = rule_name(), hide_possible_values = true)]
    rule: Option<Rule>,
    #[command(flatten)]
    form: TextOutput,
}

impl Rules {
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
    let example = Loaded::from_bytes("example.txt", rule.explanation().example.as_bytes(), Format::Plain)?;
    let mut text = String::new();
    for each in example.matches()? {
        let (view, findings) =
            (each.view(), each.replayed.findings.iter().filter(|finding| finding.rule() == rule));
        text.extend(
            findings
                .map(|finding| snippet::render(&view, finding, &Finding::of(&view, finding, &[]), palette)),
        );
    }
    Ok(text)
}
