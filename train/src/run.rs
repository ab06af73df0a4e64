//! A training run's schedule, and the file that it resumes from.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use half::f16;

use crate::engine::networks::weights::{Matrix, Weights};

/// The optimiser's state is not saved, so the rate rises over this many steps after every start.
const WARM_UP: f32 = 150.0;
const SAVE_EVERY: Duration = Duration::from_secs(60);

pub struct Run {
    path: PathBuf,
    pub samples: u64,
    goal: u64,
    pub steps: u32,
    saved: Instant,
}

impl Run {
    /// The run that `path` holds and its matrices, or a new one with `fresh` matrices.
    pub fn resume(path: PathBuf, goal: u64, fresh: Vec<Matrix>) -> Result<(Self, Vec<Matrix>)> {
        let Weights { samples, matrices } =
            if path.exists() { read(&path)? } else { Weights { samples: 0, matrices: fresh } };
        Ok((Self { path, samples, goal, steps: 0, saved: Instant::now() }, matrices))
    }

    pub fn is_done(&self) -> bool {
        self.samples >= self.goal
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.samples as f32 / self.goal as f32
    }

    /// Counts a batch and gives its learning rate, which falls in a straight line from `peak` to zero.
    pub fn advance(&mut self, batch: usize, peak: f32) -> f32 {
        let left = 1.0 - self.progress();
        (self.samples, self.steps) = (self.samples + batch as u64, self.steps + 1);
        peak * left * (self.steps as f32 / WARM_UP).min(1.0)
    }

    pub fn is_time_to_save(&self) -> bool {
        self.is_done() || self.saved.elapsed() >= SAVE_EVERY
    }

    /// Replaces the file in one step, so that a stop at any moment leaves a whole one.
    pub fn save(&mut self, matrices: Vec<Matrix>) -> Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        let mut file = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        file.write_all(&encode(&Weights { samples: self.samples, matrices }))?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        self.saved = Instant::now();
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Weights> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::decode(&bytes).with_context(|| format!("{} is cut short", path.display()))
}

pub fn encode(weights: &Weights) -> Vec<u8> {
    let mut bytes = weights.samples.to_le_bytes().to_vec();
    for matrix in &weights.matrices {
        bytes
            .extend([matrix.rows().len(), matrix.width].iter().flat_map(|&size| (size as u16).to_le_bytes()));
        bytes.extend(matrix.values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()));
    }
    bytes
}
