//! Builds XG files from the published layout.

use std::io::Write;

use bgtool::{Player, Position};
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::generate::{Cell, Generated, Turn};

pub const RECORD: usize = 2560;

pub struct Record(pub Vec<u8>);

impl Record {
    /// No field refers to a comment.
    pub fn new(kind: u8) -> Self {
        let notes: &[usize] = [&[576, 580][..], &[56, 60], &[292], &[2524], &[]][usize::from(kind)];
        notes.iter().fold(Self(vec![0; RECORD]).bytes(8, &[kind]), |record, &offset| record.int(offset, -1))
    }

    pub fn bytes(mut self, offset: usize, bytes: &[u8]) -> Self {
        self.0[offset..offset + bytes.len()].copy_from_slice(bytes);
        self
    }

    pub fn int(self, offset: usize, value: i32) -> Self {
        self.bytes(offset, &value.to_le_bytes())
    }

    pub fn wide(self, offset: usize, text: &str) -> Self {
        self.bytes(offset, &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
    }

    pub fn who(self, offset: usize, player: Player) -> Self {
        self.int(offset, [1, -1][player.index()])
    }

    pub fn position(self, offset: usize, position: &Position, viewer: Player) -> Self {
        let own = position.checkers(viewer);
        let opposing = position.checkers(viewer.opponent());
        let count = |at: usize| {
            (if at > 0 { own[at] } else { 0 }).wrapping_sub(if at < 25 { opposing[25 - at] } else { 0 })
        };
        self.bytes(offset, &std::array::from_fn::<u8, 26, _>(count))
    }
}

pub fn header(length: u32) -> Record {
    let named = Record::new(0).wide(880, "Alice").wide(1138, "Bruno").wide(622, "Club night");
    named
        .int(92, if length == 0 { 99_999 } else { length as i32 })
        .bytes(100, &[1, 0, 1])
        .bytes(128, &45_256.5f64.to_le_bytes())
        .int(552, 30)
}

pub fn cube(position: &Position) -> Record {
    Record::new(2).who(12, position.on_roll()).int(20, -1).int(24, -1).position(36, position, Player::White)
}

/// `after` is the position that the play leaves, legal or not.
pub fn roll(Turn { before, dice, steps }: &Turn, after: &Position) -> Record {
    let hops = steps
        .iter()
        .flat_map(|&(from, to)| [from, to])
        .map(|point| i32::from(point) - 1)
        .chain([-1; 8])
        .take(8);
    let record = Record::new(3)
        .position(9, before, Player::White)
        .position(35, after, before.on_roll())
        .who(64, before.on_roll());
    let record = record.bytes(68, &hops.flat_map(i32::to_le_bytes).collect::<Vec<u8>>());
    record.int(100, dice[0].into()).int(104, dice[1].into()).bytes(2308, &[1])
}

pub fn records(generated: &Generated) -> Vec<Record> {
    let mut records = vec![header(generated.length)];
    for (game, number) in generated.games.iter().zip(1..) {
        records
            .push(Record::new(1).int(12, game.score[0] as i32).int(16, game.score[1] as i32).int(48, number));
        let mut position = Position::start();
        for (index, (player, cell)) in game.cells.iter().enumerate() {
            match cell {
                Cell::Turn(turn) => {
                    position = turn.judged().unwrap().after();
                    records.extend([cube(&turn.before), roll(turn, &position)]);
                }
                Cell::Words(words) if words.starts_with("Doubles") => {
                    let is_answer = |word: &&str| matches!(&game.cells[index + 1].1, Cell::Words(answer) if answer.starts_with(word));
                    let answer = ["Drops", "Takes", "Beavers"].iter().position(is_answer).unwrap();
                    records.push(cube(&position).int(16, 1).int(20, answer as i32));
                }
                Cell::Words(words) if words.starts_with("Wins") => {
                    records.push(
                        Record::new(4)
                            .who(24, *player)
                            .int(28, words.split(' ').nth(1).unwrap().parse().unwrap()),
                    );
                }
                Cell::Words(_) => {}
            }
        }
    }
    records
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn joined(records: &[Record]) -> Vec<u8> {
    records.iter().flat_map(|record| &record.0).copied().collect()
}

/// The container around `members`. `forge` may change each entry of its table before the checksum is taken.
pub fn file(members: &[(&str, &[u8])], forge: impl Fn(Record) -> Record) -> Vec<u8> {
    let mut archive = Vec::new();
    let mut table = Vec::new();
    for (name, content) in members {
        let packed = deflated(content);
        let entry = Record(vec![0; 532])
            .bytes(0, &[name.len() as u8])
            .bytes(1, name.as_bytes())
            .int(512, content.len() as i32);
        let entry = entry
            .int(516, packed.len() as i32)
            .int(520, archive.len() as i32)
            .int(524, crc32fast::hash(content) as i32);
        table.extend(forge(entry).0);
        archive.extend(packed);
    }
    let data_size = archive.len() as i32;
    let table = deflated(&table);
    archive.extend(&table);
    let trailer =
        Record(vec![0; 36]).int(0, crc32fast::hash(&archive) as i32).int(4, members.len() as i32).int(8, 1);
    let trailer = trailer.int(12, table.len() as i32).int(16, data_size).int(20, 1);
    [Record(vec![0; 8232]).bytes(0, b"RGMH").int(4, 1).int(8, 8232).0, archive, trailer.0].concat()
}

pub fn plain_file(records: &[Record]) -> Vec<u8> {
    file(&[("temp.xg", &joined(records))], |entry| entry)
}
