//! The archive inside an XG file: member data, a file table and a trailer, read from the end.

use std::io::Read;

use flate2::read::ZlibDecoder;

use super::fields::Fields;
use super::{MAGIC, corrupt};
use crate::input::{Limit, ReadError};

const TRAILER: usize = 36;
const TABLE_ENTRY: usize = 532;
/// A real file has four or five members.
const MOST_MEMBERS: usize = 1024;

pub struct Container<'a> {
    data: &'a [u8],
    table: Vec<u8>,
}

impl<'a> Container<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, ReadError> {
        if !file.starts_with(MAGIC) {
            return Err(ReadError::NotARecord("an XG file starts with RGMH".into()));
        }
        let (body, trailer) = tail(file, TRAILER)?;
        let trailer = Fields(trailer);
        let members = trailer.natural(4)? as usize;
        let table_size = trailer.natural(12)? as usize;
        let data_size = trailer.natural(16)? as usize;
        let (before, archive) = tail(body, data_size.saturating_add(table_size))?;
        if memchr::memmem::find_iter(before, b"RGMH\x01\0\0\0").nth(1).is_some() {
            return Err(corrupt("several XG files are joined in it"));
        }
        if members > MOST_MEMBERS || archive.is_empty() || crc32fast::hash(archive) != trailer.checksum(0)? {
            return Err(corrupt("its checksum is wrong"));
        }
        let (data, table) = archive.split_at(data_size);
        Ok(Self { data, table: unpack(table, trailer.int(20)? != 0, members * TABLE_ENTRY)? })
    }

    pub fn member(&self, name: &str) -> Result<Option<Vec<u8>>, ReadError> {
        let mut entries = self.table.chunks(TABLE_ENTRY).map(Fields);
        let Some(entry) = entries.find(|entry| entry.short_text(0).is_ok_and(|found| found == name)) else {
            return Ok(None);
        };
        let size = entry.natural(512)? as usize;
        let stored = entry.natural(516)? as usize;
        let start = entry.natural(520)? as usize;
        Limit::Match.check(size, || None)?;
        let packed = self
            .data
            .get(start..)
            .and_then(|rest| rest.get(..stored))
            .ok_or_else(|| corrupt(format!("{name} lies outside it")))?;
        let content = unpack(packed, entry.byte(528)? == 0 && size > 0, size)?;
        if crc32fast::hash(&content) != entry.checksum(524)? {
            return Err(corrupt(format!("the checksum of {name} is wrong")));
        }
        Ok(Some(content))
    }
}

fn tail(bytes: &[u8], length: usize) -> Result<(&[u8], &[u8]), ReadError> {
    Ok(bytes.split_at(bytes.len().checked_sub(length).ok_or_else(|| corrupt("it is shorter than it says"))?))
}

/// The stated size is not trusted: nothing is allocated for it, and unpacking stops one byte past it.
fn unpack(packed: &[u8], is_compressed: bool, size: usize) -> Result<Vec<u8>, ReadError> {
    let mut content = Vec::new();
    if is_compressed {
        ZlibDecoder::new(packed).take(size as u64 + 1).read_to_end(&mut content).map_err(corrupt)?;
    } else if size > 0 {
        content.extend(packed);
    }
    if content.len() == size { Ok(content) } else { Err(corrupt("a part does not have its stated size")) }
}
