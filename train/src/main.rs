//! Trains the networks that bgtool embeds. `docs/engine.md` describes the method.

// The trainer compiles the engine's own source, so that it sees positions exactly as the engine does while the
// library keeps that code private.
#[allow(dead_code, unused_imports)]
#[path = "../../src/engine/mod.rs"]
mod engine;
#[allow(dead_code, unused_imports)]
#[path = "../../src/rules/mod.rs"]
mod rules;

mod evaluator;
mod matrix;
mod network;
mod picker;
mod run;
mod self_play;
mod soap;
mod sparsity;
mod teacher;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

use engine::networks::evaluator::Evaluator;
use teacher::Teacher;

/// Trains the evaluator, then the picker. Each resumes from its file in FOLDER, or starts from random weights.
#[derive(Parser)]
struct Arguments {
    /// PureTD's network, as raw numbers
    teacher: PathBuf,
    /// Where the weights are saved, once a minute
    folder: PathBuf,
    /// Millions of samples for the evaluator
    #[arg(long, default_value_t = 400)]
    evaluator: u32,
    /// Millions of samples for the picker
    #[arg(long, default_value_t = 25)]
    picker: u32,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let teacher = Teacher::open(&arguments.teacher)?;
    std::fs::create_dir_all(&arguments.folder)?;
    let [evaluator, picker] = ["evaluator.bin", "picker.bin"].map(|name| arguments.folder.join(name));
    evaluator::train(teacher, evaluator.clone(), u64::from(arguments.evaluator) * 1_000_000)?;
    let evaluator =
        Evaluator::new(&run::read(&evaluator)?).context("the evaluator's file holds another network")?;
    picker::train(&evaluator, picker, u64::from(arguments.picker) * 1_000_000)
}
