//! JSON Schemas, derived from the types that are written and read.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::listing::SCHEMA;
use super::model::{self, check, positions};
use super::{rules, stats};

/// A JSON document that bgtool writes or reads.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Subject {
    Check,
    Analyze,
    Ranking,
    #[value(alias = "rollout")]
    Hint,
    Positions,
    Summary,
    Show,
    Moves,
    Fix,
    Diff,
    Stats,
    Rules,
    Record,
}

/// These are streamed, so they exist whole only as a description.
#[expect(dead_code)]
mod streamed {
    use super::{JsonSchema, check, model, positions};

    #[derive(JsonSchema)]
    pub struct Check {
        files: Vec<check::FileReport>,
        totals: check::CheckTotals,
    }

    #[derive(JsonSchema)]
    pub struct Differences {
        differences: Vec<bgtool::Difference>,
    }

    #[derive(JsonSchema)]
    pub struct Analyze<'a> {
        matches: Vec<model::analysis::AnalyzedMatch<'a>>,
        #[serde(flatten)]
        totals: model::analysis::Totals,
    }

    #[derive(JsonSchema)]
    pub struct HintList {
        #[serde(flatten)]
        first: model::hint::HintData,
        /// The further positions of a list.
        more: Vec<model::hint::HintData>,
    }

    #[derive(JsonSchema)]
    pub struct Show<'a> {
        #[serde(flatten)]
        first: model::show::Shown<'a>,
        /// The other positions chosen.
        more: Vec<model::show::Shown<'a>>,
    }

    #[derive(JsonSchema)]
    pub struct Positions<'a> {
        positions: Vec<positions::Row<'a>>,
    }

    #[derive(JsonSchema)]
    pub struct Summary<'a> {
        matches: Vec<model::Summarized<'a>>,
    }
}

fn output<T: JsonSchema>() -> Schema {
    let mut schema =
        SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T>();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.insert("schema".into(), json!({ "const": SCHEMA }));
    }
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.insert(0, "schema".into());
    }
    schema
}

pub fn render(document: Subject) -> String {
    let schema = match document {
        Subject::Check => output::<streamed::Check>(),
        Subject::Analyze => output::<streamed::Analyze<'_>>(),
        Subject::Ranking => output::<model::analysis::RankingData<'_>>(),
        Subject::Hint => output::<streamed::HintList>(),
        Subject::Positions => output::<streamed::Positions<'_>>(),
        Subject::Summary => output::<streamed::Summary<'_>>(),
        Subject::Show => output::<streamed::Show<'_>>(),
        Subject::Moves => output::<model::Moves>(),
        Subject::Fix => output::<model::FixReport>(),
        Subject::Diff => output::<streamed::Differences>(),
        Subject::Stats => output::<stats::Stats>(),
        Subject::Rules => output::<rules::Rules>(),
        Subject::Record => bgtool::record_schema(),
    };
    serde_json::to_string_pretty(&schema).unwrap_or_default() + "\n"
}
