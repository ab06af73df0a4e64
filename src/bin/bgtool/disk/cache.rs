//! Keeps the engine's answers for each match on disk, so that a match is analyzed once.
//!
//! The cache can only save time: an entry that cannot be read, trusted or written is as good as none.

use std::hash::Hash;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use bgtool::{Analysis, Analyzer, Answers, CheckedMatch, Questions, Refusal, SearchLevel};

pub struct Cache {
    /// It is named after the engine, so that what an older engine left is easy to delete.
    folder: PathBuf,
    level: SearchLevel,
}

impl Cache {
    /// `None` if the user has no cache folder.
    pub fn open(level: SearchLevel) -> Option<Self> {
        let root = match env::var_os("BGTOOL_CACHE").filter(|folder| !folder.is_empty()) {
            Some(folder) => folder.into(),
            None => etcetera::choose_base_strategy().ok()?.cache_dir().join("bgtool"),
        };
        Some(Self { folder: root.join(Analyzer::name()), level })
    }

    /// The stored answers, or else those of `find`, which are stored for next time.
    fn answers<E>(
        &self,
        questions: &Questions,
        find: impl FnOnce() -> Result<Answers, E>,
    ) -> Result<Answers, E> {
        let mut hasher = Xxh3::new();
        (env!("CARGO_PKG_VERSION"), self.level, questions).hash(&mut hasher);
        let key = hasher.digest128();
        if let Some(answers) = self.read(key) {
            return Ok(answers);
        }
        let answers = find()?;
        // An entry that cannot be written only costs time in the next run.
        let _ = self.write(key, &answers);
        Ok(answers)
    }

    fn path(&self, key: u128) -> PathBuf {
        self.folder.join(format!("{key:032x}"))
    }

    fn read(&self, key: u128) -> Option<Answers> {
        let bytes = fs::read(self.path(key)).ok()?;
        let (body, stored) = bytes.split_last_chunk()?;
        if *stored != checksum(key, body) {
            return None;
        }
        postcard::from_bytes(body).ok()
    }

    /// An entry appears whole or not at all, so runs can share the folder, and be interrupted.
    fn write(&self, key: u128, answers: &Answers) -> io::Result<()> {
        let mut bytes = postcard::to_stdvec(answers).map_err(io::Error::other)?;
        bytes.extend(checksum(key, &bytes));
        fs::create_dir_all(&self.folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&bytes)?;
        Ok(draft.persist(self.path(key)).map(drop)?)
    }
}

/// It covers the key too, so that an entry under another's name is not believed.
fn checksum(key: u128, body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, key as u64).to_le_bytes()
}

/// The engine's analysis, from the cache if that has it.
pub fn analysis(
    checked: &CheckedMatch,
    level: SearchLevel,
    cache: Option<&Cache>,
) -> Result<Analysis, Refusal> {
    let questions = Questions::of(checked)?;
    let find = || Analyzer::new(level).answer(&questions);
    let answers = match cache {
        Some(cache) => cache.answers(&questions, find)?,
        None => find()?,
    };
    Ok(Analysis::new(checked, &questions, &answers))
}
