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
enum Token<'a> {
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

fn token(input: &[u8]) -> IResult<&[u8], Token<'_>, ()> {
    let hex = preceded(char('\''), take(2usize))
        .map_opt(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
    let word = terminated((alt((alpha1, tag("*"))), opt(i32)), opt(char(' ')))
        .map(|(word, number)| character(word).map_or(Token::Word(word, number), Token::Character));
    let symbol = u8.map(|byte| match byte {
        b'~' => Token::Character('\u{a0}'),
        b'_' => Token::Character('-'),
        b'-' => Token::Nothing,
        _ => Token::Byte(byte),
    });
    alt((
        value(Token::Open, char('{')),
        value(Token::Close, char('}')),
        preceded(char('\\'), alt((hex.map(Token::Byte), word, symbol))),
        u8.map(|byte| if byte < b' ' { Token::Nothing } else { Token::Byte(byte) }),
    ))
    .parse(input)
}

fn code_page(number: i32) -> Option<&'static Encoding> {
    let label = match number {
        932 => "shift_jis".into(),
        936 => "gbk".into(),
        949 => "euc-kr".into(),
        950 => "big5".into(),
        _ => format!("windows-{number}"),
    };
    Encoding::for_label(label.as_bytes())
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
    let (mut units, mut bytes) = (Vec::<u16>::new(), Vec::new());
    let (mut usual, mut fonts, mut font) = (WINDOWS_1252, HashMap::new(), 0);
    let (mut depth, mut hidden_from) = (0usize, None);
    // A Unicode character is followed by this many stand-ins for older readers.
    let (mut stand_ins, mut to_skip) = (1, 0);
    loop {
        let next = token(input).ok();
        if !bytes.is_empty() && !matches!(next, Some((_, Token::Byte(_) | Token::Nothing))) {
            let encoding = fonts.get(&font).copied().unwrap_or(usual);
            units.extend(encoding.decode_without_bom_handling(&std::mem::take(&mut bytes)).0.encode_utf16());
        }
        let Some((rest, token)) = next else { return String::from_utf16_lossy(&units) };
        input = rest;
        match token {
            Token::Open => depth += 1,
            Token::Close => {
                (hidden_from, depth) = (hidden_from.filter(|&from| from < depth), depth.saturating_sub(1))
            }
            Token::Word(b"f", Some(number)) => font = number,
            Token::Word(b"fcharset", Some(number)) => {
                fonts.extend(character_set(number).map(|set| (font, set)))
            }
            _ if hidden_from.is_some() => {}
            Token::Word(b"fonttbl" | b"colortbl" | b"stylesheet" | b"info" | b"pict" | b"*", _) => {
                hidden_from = Some(depth)
            }
            Token::Word(b"ansicpg", Some(number)) => usual = code_page(number).unwrap_or(usual),
            Token::Word(b"uc", Some(number)) => stand_ins = number,
            Token::Word(b"u", Some(unit)) => {
                units.push(unit as u16);
                to_skip = stand_ins;
            }
            Token::Byte(_) | Token::Character(_) if to_skip > 0 => to_skip -= 1,
            Token::Byte(byte) => bytes.push(byte),
            Token::Character(character) => units.push(character as u16),
            Token::Word(..) | Token::Nothing => {}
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
