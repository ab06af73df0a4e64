//! Options that several commands share.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};

use crate::report::listing::Layout;
use bgtool::{Encoding, Format, Rule, Sources};

/// A place in the help below each command's own options.
const SELDOM_NEEDED: usize = 100;

#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// Read this format, whatever the content looks like
    #[arg(long, value_name = "FORMAT", display_order = SELDOM_NEEDED)]
    pub from: Option<Format>,
    /// The encoding of text, such as windows-1254 or gbk [default: told from the bytes]
    #[arg(long, value_name = "LABEL", display_order = SELDOM_NEEDED)]
    pub encoding: Option<Encoding>,
}

impl Reading {
    /// For the commands that take one record: a file, standard input, or an archive of one file.
    pub fn one_record(self, path: &Path) -> Result<Sources> {
        if path.is_dir() {
            bail!("{}: is a folder; name one record", path.display());
        }
        Ok(self.sources([path]))
    }

    pub fn sources(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Sources {
        Sources::new(paths).format(self.from).encoding(self.encoding)
    }
}

#[derive(Args)]
pub struct Inputs {
    /// Files, folders, .zip, .tar or .gz archives, or - for standard input [default: -]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Inputs {
    /// `command` is for the usage that is shown instead of waiting on a terminal.
    pub fn paths(&self, command: &str) -> Result<Vec<PathBuf>> {
        if !self.paths.is_empty() {
            Ok(self.paths.clone())
        } else if io::stdin().is_terminal() {
            bail!("no input. Usage: bgtool {command} [OPTIONS] [PATH]... (see `bgtool {command} --help`)")
        } else {
            Ok(vec!["-".into()])
        }
    }

    pub fn sources(&self, command: &str) -> Result<Sources> {
        Ok(self.reading.sources(self.paths(command)?))
    }
}

#[derive(Args)]
pub struct TableOutput {
    /// The form of the output
    #[arg(long, default_value = "table")]
    format: Layout,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl TableOutput {
    pub fn layout(&self) -> Layout {
        if self.json { Layout::Json } else { self.format }
    }
}

/// A value of `--format`: a layout that every listing has, or one of the `Other` outputs of a command.
#[derive(Clone, Copy)]
pub enum Form<Other> {
    Listing(Layout),
    Other(Other),
}

// This is for the commands that write more than listings. A doc comment would replace their descriptions.
#[derive(Args)]
pub struct WideOutput<Other: ValueEnum + Copy + Send + Sync + 'static> {
    /// The form of the output
    #[arg(long, default_value = "table", value_parser = form::<Other>())]
    format: Form<Other>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl<Other: ValueEnum + Copy + Send + Sync + 'static> WideOutput<Other> {
    pub fn form(&self) -> Form<Other> {
        if self.json { Form::Listing(Layout::Json) } else { self.format }
    }
}

fn form<Other: ValueEnum + Send + Sync + 'static>() -> impl TypedValueParser<Value = Form<Other>> {
    let layouts = Layout::value_variants().iter().filter_map(Layout::to_possible_value);
    let others = Other::value_variants().iter().filter_map(Other::to_possible_value);
    PossibleValuesParser::new(layouts.chain(others)).try_map(|name| match Layout::from_str(&name, false) {
        Ok(layout) => Ok(Form::Listing(layout)),
        Err(_) => Other::from_str(&name, false).map(Form::Other),
    })
}

#[derive(Args)]
pub struct TextOutput {
    /// The form of the output
    #[arg(long, default_value = "text", value_parser = ["text", "json"])]
    format: String,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl TextOutput {
    pub fn is_json(&self) -> bool {
        self.json || self.format == "json"
    }
}

pub fn rule_name() -> impl TypedValueParser<Value = Rule> {
    let names = PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()));
    names.try_map(|name| Rule::ALL.iter().copied().find(|rule| rule.name() == name).ok_or("no such rule"))
}
