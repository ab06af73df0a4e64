//! The syntax of SGF: trees of nodes of properties. Only the main line of each tree is kept.

use nom::Parser;
use nom::character::complete::alpha1;
use nom::combinator::{consumed, recognize};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded};

use crate::format::lookalike::{may_be_play, starts_other_record};
use crate::input::{Limit, ReadError, Text, lines};
use crate::notation::lex::{NO_MATCH, Parsed, blanks, symbol, trim_start};
use crate::record::Span;

#[derive(Clone, Copy)]
pub struct Property<'a> {
    name: &'a str,
    values: &'a str,
    pub span: Span,
}

impl<'a> Property<'a> {
    /// Whether it has this name. Old files mix in lower-case letters, which do not count.
    pub fn is(&self, name: &str) -> bool {
        self.name.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
    }

    /// The values as they are written, escapes included.
    pub fn values(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        std::iter::successors(value(self.values).ok(), |(rest, _)| value(rest).ok()).map(|(_, value)| value)
    }

    pub fn value(&self) -> &'a str {
        self.values().next().unwrap_or_default().trim()
    }

    pub fn text(&self) -> String {
        unescape(self.values().next().unwrap_or_default())
    }

    pub fn one_line(&self) -> String {
        self.text().replace('\n', " ")
    }
}

pub type Node<'a> = Vec<Property<'a>>;

pub fn find<'a>(node: &[Property<'a>], name: &str) -> Option<Property<'a>> {
    node.iter().find(|property| property.is(name)).copied()
}

pub fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        text.extend(if character == '\\' {
            characters.next().filter(|&next| next != '\n')
        } else {
            Some(character)
        });
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace(']', "\\]")
        .replace(|character: char| character.is_control() && character != '\n', " ")
}

fn until_bracket(input: &str) -> Parsed<'_, &str> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(b']', b'\\', input.as_bytes().get(at..).ok_or(NO_MATCH)?).ok_or(NO_MATCH)?;
        if input.as_bytes()[at] == b']' {
            return Ok((&input[at..], &input[..at]));
        }
        at += 2;
    }
}

fn value(input: &str) -> Parsed<'_, &str> {
    delimited((blanks, symbol(b'[')), until_bracket, symbol(b']')).parse(input)
}

/// The main line of one game.
pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    pub has_variations: bool,
}

/// The games of a file, one at a time.
pub struct Trees<'a> {
    text: &'a Text,
    rest: &'a str,
    /// The first line of each stretch between the games that looks like a record in another format.
    pub other_records: Vec<Span>,
}

impl<'a> Trees<'a> {
    pub fn new(text: &'a Text, from: usize) -> Self {
        Self { text, rest: &text.content[from..], other_records: Vec::new() }
    }

    pub fn offset(&self) -> usize {
        self.text.content.len() - self.rest.len()
    }

    fn line(&self) -> Option<usize> {
        Some(self.text.line_number(self.offset()))
    }

    pub fn property(&self) -> Parsed<'a, Property<'a>> {
        preceded(blanks, consumed((alpha1, recognize(many1_count(value)))))
            .map(|(whole, (name, values))| Property {
                name,
                values,
                span: Span::of(whole, &self.text.content),
            })
            .parse(self.rest)
    }

    /// Reads one tree. It counts the depth in a loop, because recursion would let a file overflow the stack.
    fn tree(&mut self) -> Result<Tree<'a>, ReadError> {
        let mut tree = Tree { nodes: Vec::new(), has_variations: false };
        let mut depth = 0;
        // The main line takes the first branch at every fork, so it ends with the first `)`.
        let mut is_on_main_line = true;
        loop {
            if let Ok((rest, property)) = self.property() {
                if is_on_main_line && let Some(node) = tree.nodes.last_mut() {
                    node.push(property);
                }
                self.rest = rest;
                continue;
            }
            self.rest = trim_start(self.rest);
            match self.rest.chars().next() {
                Some('(') => {
                    depth += 1;
                    tree.has_variations = !is_on_main_line;
                }
                Some(')') => {
                    depth -= 1;
                    is_on_main_line = false;
                }
                Some(';') if is_on_main_line => tree.nodes.push(Node::new()),
                Some(';') => {}
                Some(_) => {
                    let start: String =
                        self.rest.chars().take(12).take_while(|character| !character.is_control()).collect();
                    let cause = format!("the SGF property at {start:?} is malformed or cut short");
                    return Err(ReadError::malformed(self.line(), cause));
                }
                None => {
                    return Err(ReadError::malformed(
                        self.line(),
                        "the SGF is cut short: a game has no closing `)`",
                    ));
                }
            }
            Limit::Nesting.check(depth, || self.line())?;
            Limit::Actions.check(tree.nodes.len(), || self.line())?;
            self.rest = &self.rest[1..];
            if depth == 0 {
                return Ok(tree);
            }
        }
    }
}

impl<'a> Iterator for Trees<'a> {
    type Item = Result<Tree<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let opens_tree = |&(at, _): &(usize, &str)| {
            let after = trim_start(&self.rest[at + 1..]);
            after.is_empty() || after.starts_with(';')
        };
        let start = self.rest.match_indices('(').find(opens_tree).map(|(at, _)| at);
        // A stray `)` would otherwise end a game early and hide the rest of it.
        let skipped = &self.rest[..start.unwrap_or(self.rest.len())];
        if skipped.contains(";W[") || skipped.contains(";B[") {
            return Some(Err(ReadError::malformed(
                self.line(),
                "the SGF has moves outside the brackets of a game",
            )));
        }
        let is_record =
            |line: &&str| may_be_play(line) || starts_other_record(line) && line.starts_with(['{', 'R']);
        let first = lines(skipped).map(|line| line.text.trim()).find(is_record);
        self.other_records.extend(first.map(|line| Span::of(line, &self.text.content)));
        self.rest = &self.rest[start?..];
        Some(self.tree())
    }
}
