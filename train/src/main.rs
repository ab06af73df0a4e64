//! Trains the networks that bgtool embeds. `docs/training.md` describes the method.

mod checkpoint;
mod evaluator;
mod games;
mod labels;
mod matrix;
mod network;
mod picker;
mod run;
mod self_play;
mod soap;
mod sparsity;
mod starts;
mod store;
mod teacher;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use bgtool::internals::engine::networks::Specialty;
use clap::Parser;

use run::Schedule;
use teacher::Teacher;

/// Trains a pair of networks on their own search. It goes on from the files in FOLDER, or else from bgtool's networks.
#[derive(Parser)]
struct Arguments {
    /// Where the weights are saved, once a minute
    folder: PathBuf,
    /// Train the networks for back games, and not the general ones
    #[arg(long)]
    back_games: bool,
    /// Train the networks for races
    #[arg(long, conflicts_with = "back_games")]
    races: bool,
    /// How long to train, by the clock
    #[arg(long, default_value_t = 120)]
    minutes: u32,
    /// The learning rate at the start. It falls to zero by the end
    #[arg(long, default_value_t = 0.0012)]
    rate: f32,
    /// Learn from PureTD's network in this file, and start from random weights if FOLDER has none
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let teacher = arguments.teacher.as_deref().map(Teacher::open).transpose()?;
    let length = Duration::from_secs(60 * u64::from(arguments.minutes));
    let specialty = if arguments.back_games {
        Specialty::BackGames
    } else if arguments.races {
        Specialty::Races
    } else {
        Specialty::General
    };
    run::train(&arguments.folder, specialty, teacher, &Schedule { length, peak_rate: arguments.rate })
}
