//! The new content of a file, complete and on disk beside it, before it takes the old content's place.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::folder_of;

/// It is deleted unless it is put in place.
pub struct Draft {
    file: NamedTempFile,
    /// Whether the target would be the same file to everybody if the draft were renamed over it.
    may_be_renamed: bool,
}

impl Draft {
    /// A draft with the permissions and the owner of `target`, if that exists.
    pub fn beside(target: &Path, content: &mut impl Read) -> io::Result<Self> {
        // It is created like any new file, because a temporary one would be private to its owner.
        let mut file =
            Builder::new().prefix(".bgtool-").make_in(folder_of(target), |path| File::create_new(path))?;
        let mut may_be_renamed = true;
        if let Ok(old) = fs::metadata(target) {
            may_be_renamed = take_identity(file.as_file(), &old);
            file.as_file().set_permissions(old.permissions())?;
        }
        io::copy(content, file.as_file_mut())?;
        file.as_file().sync_all()?;
        Ok(Self { file, may_be_renamed })
    }

    /// If this fails, `target` is as it was, or the error says where its old content is.
    pub fn put_in_place(mut self, target: &Path) -> io::Result<()> {
        if self.may_be_renamed {
            self.file.persist(target)?;
            return Ok(());
        }
        // Overwriting is not atomic, so both the old and the new content stay on disk until it is done.
        let mut file = File::options().read(true).write(true).open(target)?;
        let mut old = Self::beside(target, &mut file)?;
        let Err(error) = self.overwrite(&mut file) else { return Ok(()) };
        if old.overwrite(&mut file).is_ok() {
            return Err(error);
        }
        let (_, kept) = old.file.keep()?;
        Err(io::Error::new(error.kind(), format!("{error}; its old content is in {}", kept.display())))
    }

    fn overwrite(&mut self, target: &mut File) -> io::Result<()> {
        self.file.rewind()?;
        target.rewind()?;
        let length = io::copy(&mut self.file, target)?;
        target.set_len(length)?;
        target.sync_all()
    }

    /// Keeps it as `PATH.bak`, or under the first free name of `PATH.bak.1`, `PATH.bak.2` and so on.
    pub fn keep_as_backup(self, path: &Path) -> io::Result<PathBuf> {
        let numbered = (1..).map(|number: u64| path.with_added_extension(format!("bak.{number}")));
        self.keep_as_new([path.with_added_extension("bak")].into_iter().chain(numbered))
    }

    /// Keeps it under the first of `names` that no file has.
    pub fn keep_as_new(self, names: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
        let mut file = self.file;
        for name in names {
            match file.persist_noclobber(&name) {
                Ok(_) => return Ok(name),
                Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => file = failure.file,
                Err(failure) => return Err(failure.error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// Gives `new` the owner and the group of the old file. Returns false if that is not allowed, or if the old file
/// has other names, which would keep the old content.
#[cfg(unix)]
fn take_identity(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let has_owner = new.metadata().is_ok_and(|new| new.uid() == old.uid() && new.gid() == old.gid())
        || fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
    has_owner && old.nlink() == 1
}

/// The standard library tells neither the owner nor the other names of a file on these systems.
#[cfg(not(unix))]
fn take_identity(_new: &File, _old: &Metadata) -> bool {
    true
}
