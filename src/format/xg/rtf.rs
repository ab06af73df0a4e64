//! The plain text of XG's comments, which are small RTF documents.

use std::collections::HashMap;

use encoding_rs::{Encoding, WINDOWS_1252};
use nom::branch::alt;
use nom::bytes::complete::{tag, take};
use nom::character::complete::{alpha1, char, i32};
use nom::combinator::{opt, value};
use nom::number::complete::u8;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

#[derive(Clone, Copy)]
enum RtfToken<'a> {
    Open,
    Close,
    Word(&'a [u8], Option<i32>),
    Byte(u8),
    Character(char),
    Nothing,
}

/// The control words that stand for a character.
fn character(word: &[u8]) -> Option<char> {
    Some(match word {
        b"par" | b"line" => '\n',
        b"tab" | b"emspace" | b"enspace" | b"qmspace" => ' ',
        b"lquote" => '\u{2018}',
        b"rquote" => '\u{2019}',
        b"ldblquote" => '\u{201c}',
        b"rdblquote" => '\u{201d}',
        b"endash" => '\u{2013}',
        b"emdash" => '\u{2014}',
        b"bullet" => '\u{2022}',
        _ => return None,
    })
}

fn token(input: &[u8]) -> IResult<&[u8], RtfToken<'_>, ()> {
    let hex = preceded(char('\''), take(2usize))
        .map_opt(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
    let word = terminated((alt((alpha1, tag("*"))), opt(i32)), opt(char(' ')))
        .map(|(word, number)| character(word).map_or(RtfToken::Word(word, number), RtfToken::Character));
    let symbol = u8.map(|byte| match byte {
        b'~' => RtfToken::Character('\u{a0}'),
        b'_' => RtfToken::Character('-'),
        b'-' => RtfToken::Nothing,
        _ => RtfToken::Byte(byte),
    });
    alt((
        value(RtfToken::Open, char('{')),
        value(RtfToken::Close, char('}')),
        preceded(char('\\'), alt((hex.map(RtfToken::Byte), word, symbol))),
        u8.map(|byte| if byte < b' ' { RtfToken::Nothing } else { RtfToken::Byte(byte) }),
    ))
    .parse(input)
}

fn code_page(number: i32) -> Option<&'static Encoding> {
    codepage::to_encoding_no_replacement(number.try_into().ok()?)
}

/// A font may have another code page than the document, by Windows' number for its character set.
fn character_set(number: i32) -> Option<&'static Encoding> {
    let pages = [
        (128, 932),
        (129, 949),
        (134, 936),
        (136, 950),
        (161, 1253),
        (162, 1254),
        (177, 1255),
        (186, 1257),
        (204, 1251),
        (238, 1250),
    ];
    code_page(pages.iter().find(|(set, _)| *set == number)?.1)
}

pub fn plain_text(mut input: &[u8]) -> String {
    let mut units = Vec::<u16>::new();
    // Bytes wait here until their run ends, since a character may take several.
    let mut bytes = Vec::new();
    let mut usual = WINDOWS_1252;
    let mut fonts = HashMap::new();
    let mut font = 0;
    let mut depth = 0usize;
    // The depth of the group that holds a table or a picture, while the reading is inside one.
    let mut hidden_from = None;
    // A Unicode character is followed by this many stand-ins for older readers.
    let mut stand_ins = 1;
    let mut to_skip = 0;
    loop {
        let next = token(input).ok();
        if !bytes.is_empty() && !matches!(next, Some((_, RtfToken::Byte(_) | RtfToken::Nothing))) {
            let encoding = fonts.get(&font).copied().unwrap_or(usual);
            units.extend(encoding.decode_without_bom_handling(&std::mem::take(&mut bytes)).0.encode_utf16());
        }
        let Some((rest, token)) = next else { return String::from_utf16_lossy(&units) };
        input = rest;
        match token {
            RtfToken::Open => depth += 1,
            RtfToken::Close => {
                hidden_from = hidden_from.filter(|&from| from < depth);
                depth = depth.saturating_sub(1);
            }
            RtfToken::Word(b"f", Some(number)) => font = number,
            RtfToken::Word(b"fcharset", Some(number)) => {
                fonts.extend(character_set(number).map(|set| (font, set)))
            }
            _ if hidden_from.is_some() => {}
            RtfToken::Word(b"fonttbl" | b"colortbl" | b"stylesheet" | b"info" | b"pict" | b"*", _) => {
                hidden_from = Some(depth)
            }
            RtfToken::Word(b"ansicpg", Some(number)) => usual = code_page(number).unwrap_or(usual),
            RtfToken::Word(b"uc", Some(number)) => stand_ins = number,
            RtfToken::Word(b"u", Some(unit)) => {
                units.push(unit as u16);
                to_skip = stand_ins;
            }
            RtfToken::Byte(_) | RtfToken::Character(_) if to_skip > 0 => to_skip -= 1,
            RtfToken::Byte(byte) => bytes.push(byte),
            RtfToken::Character(character) => units.push(character as u16),
            RtfToken::Word(..) | RtfToken::Nothing => {}
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_words_and_tables_are_dropped() {
        let rtf =
            br"{\rtf1\ansicpg1251{\fonttbl{\f0 Arial;}}{\*\generator x;}\fs20 \'e4\'e0 \{ok\}\par \u8364?5}";
        assert_eq!(super::plain_text(rtf), "да {ok}\n€5");
    }

    #[test]
    fn quotes_dashes_and_the_letters_of_another_font_are_kept() {
        let rtf = br"{\rtf1{\fonttbl{\f0 A;}{\f1\fcharset204 B;}}\f0 Al\rquote s \ldblquote\'e9\rdblquote\~\endash  \f1\'e4\'e0}";
        assert_eq!(super::plain_text(rtf), "Al’s “é”\u{a0}– да");
    }
}
