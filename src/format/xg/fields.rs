//! Little-endian fields at fixed offsets.

use encoding_rs::WINDOWS_1252;
use nom::Parser;
use nom::bytes::complete::take;
use nom::multi::{count, length_data};
use nom::number::complete::{le_f64, le_i8, le_i32, le_u8, le_u16, le_u32};
use nom::sequence::preceded;

use super::corrupt;
use crate::input::ReadError;
use crate::notation::lex::LARGEST_NUMBER;
use crate::rules::{Board, ByPlayer, Player, Point};

#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    fn at<T>(
        self,
        offset: usize,
        parser: impl Parser<&'a [u8], Output = T, Error = ()>,
    ) -> Result<T, ReadError> {
        preceded(take(offset), parser)
            .parse(self.0)
            .map(|(_, value)| value)
            .map_err(|_| corrupt("a field lies past its record"))
    }

    pub fn byte(self, offset: usize) -> Result<u8, ReadError> {
        self.at(offset, le_u8)
    }

    pub fn flag(self, offset: usize) -> Result<bool, ReadError> {
        Ok(self.byte(offset)? != 0)
    }

    pub fn int(self, offset: usize) -> Result<i32, ReadError> {
        self.at(offset, le_i32)
    }

    pub fn ints(self, offset: usize, number: usize) -> Result<Vec<i32>, ReadError> {
        self.at(offset, count(le_i32, number))
    }

    pub fn checksum(self, offset: usize) -> Result<u32, ReadError> {
        self.at(offset, le_u32)
    }

    /// A count, size or score.
    pub fn natural(self, offset: usize) -> Result<u32, ReadError> {
        let number = self.int(offset)?.try_into().ok().filter(|&number| number <= LARGEST_NUMBER);
        number.ok_or_else(|| corrupt("a size or a score is negative or too large"))
    }

    pub fn float(self, offset: usize) -> Result<f64, ReadError> {
        self.at(offset, le_f64)
    }

    /// A length byte and then text in a Windows code page.
    pub fn short_text(self, offset: usize) -> Result<String, ReadError> {
        Ok(WINDOWS_1252.decode_without_bom_handling(self.at(offset, length_data(le_u8))?).0.into())
    }

    pub fn wide_text(self, offset: usize) -> Result<String, ReadError> {
        let units = self.at(offset, count(le_u16, 129))?;
        Ok(String::from_utf16_lossy(units.split(|&unit| unit == 0).next().unwrap_or_default()))
    }

    pub fn player(self, offset: usize) -> Result<Player, ReadError> {
        Ok(if self.int(offset)? > 0 { Player::White } else { Player::Black })
    }

    /// A position seen from White's side: White's checkers positive, Black's negative.
    pub fn board(self, offset: usize, checkers: u8) -> Result<Board, ReadError> {
        let mut counts = ByPlayer([[0; 26]; 2]);
        for (point, count) in Point::all().zip(self.at(offset, count(le_i8, 26))?) {
            if count > 0 {
                counts[Player::White][point.index()] = count.unsigned_abs();
            } else {
                counts[Player::Black][point.opposite().index()] = count.unsigned_abs();
            }
        }
        Board::new(counts, checkers).map_err(corrupt)
    }
}
