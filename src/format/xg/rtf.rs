//! The plain text of XG's comments, which are small RTF documents.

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
    Nothing,
}

fn token(input: &[u8]) -> IResult<&[u8], Token<'_>, ()> {
    let hex = preceded(char('\''), take(2usize))
        .map_opt(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
    let word = terminated((alt((alpha1, tag("*"))), opt(i32)), opt(char(' ')))
        .map(|(word, number)| Token::Word(word, number));
    alt((
        value(Token::Open, char('{')),
        value(Token::Close, char('}')),
        preceded(char('\\'), alt((hex.map(Token::Byte), word, u8.map(Token::Byte)))),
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

pub fn plain_text(mut input: &[u8]) -> String {
    let (mut units, mut bytes, mut encoding) = (Vec::<u16>::new(), Vec::new(), WINDOWS_1252);
    let (mut depth, mut hidden_from) = (0usize, None);
    // A Unicode character is followed by this many stand-ins for older readers.
    let (mut stand_ins, mut to_skip) = (1, 0);
    while let Ok((rest, token)) = token(input) {
        input = rest;
        match token {
            Token::Open => depth += 1,
            Token::Close => {
                (hidden_from, depth) = (hidden_from.filter(|&from| from < depth), depth.saturating_sub(1))
            }
            _ if hidden_from.is_some() => {}
            Token::Word(b"fonttbl" | b"colortbl" | b"stylesheet" | b"*", _) => hidden_from = Some(depth),
            Token::Word(b"par" | b"line", _) => bytes.push(b'\n'),
            Token::Word(b"tab", _) => bytes.push(b' '),
            Token::Word(b"ansicpg", Some(number)) => encoding = code_page(number).unwrap_or(encoding),
            Token::Word(b"uc", Some(number)) => stand_ins = number,
            Token::Word(b"u", Some(unit)) => {
                units.extend(
                    encoding
                        .decode_without_bom_handling(&std::mem::take(&mut bytes))
                        .0
                        .encode_utf16()
                        .chain([unit as u16]),
                );
                to_skip = stand_ins;
            }
            Token::Byte(_) if to_skip > 0 => to_skip -= 1,
            Token::Byte(byte) => bytes.push(byte),
            Token::Word(..) | Token::Nothing => {}
        }
    }
    String::from_utf16_lossy(&units) + &encoding.decode_without_bom_handling(&bytes).0
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_words_and_tables_are_dropped() {
        let rtf =
            br"{\rtf1\ansicpg1251{\fonttbl{\f0 Arial;}}{\*\generator x;}\fs20 \'e4\'e0 \{ok\}\par \u8364?5}";
        assert_eq!(super::plain_text(rtf), "да {ok}\n€5");
    }
}
