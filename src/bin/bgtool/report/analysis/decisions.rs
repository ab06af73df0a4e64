//! Decisions for a terminal: each on a line, and the worst on a board.

use super::reasons::Why;
use super::{Analyzed, choices};
use crate::report::show::{self, Scene};
use crate::report::text::{Palette, padded, paragraph, printable, shortened, title};
use bgtool::ByPlayer;
use bgtool::{Away, Decision, Grade};

/// A decision with all that its board needs, so that the rest of its match can be dropped.
pub struct Exhibit {
    decision: Decision,
    names: ByPlayer<String>,
    place: String,
}

/// `match.mat:31`, which an editor can open; for binary input, the file alone.
fn place(analyzed: &Analyzed, decision: &Decision) -> String {
    match decision.line {
        Some(line) => format!("{}:{line}", printable(analyzed.checked.path())),
        None => title(&analyzed.checked),
    }
}

/// `43: 13/9 13/10` or `no double`.
pub fn made(decision: &Decision) -> String {
    match decision.roll() {
        Some(roll) => format!("{roll}: {}", decision.made().choice),
        None => decision.made().choice.to_string(),
    }
}

pub fn heading(palette: Palette) -> String {
    palette.dim(format!("{:>6}  {:12} {:25} {:21} Where", "Loss", "Player", "Made", "Best")) + "\n"
}

/// `with_path` is for a list that spans matches.
pub fn line(analyzed: &Analyzed, decision: &Decision, with_path: bool, palette: Palette) -> String {
    let place = match decision.line {
        Some(_) if with_path => place(analyzed, decision),
        Some(line) => format!("line {line}"),
        None if with_path => {
            format!("{}, game {}, move {}", place(analyzed, decision), decision.game, decision.move_number)
        }
        None => format!("game {}, move {}", decision.game, decision.move_number),
    };
    format!(
        "{}  {} {:25} {:21} {}\n",
        choices::graded(&format!("{:6.3}", decision.loss), decision.loss, palette),
        padded(analyzed.name(decision.player), 12),
        made(decision),
        if decision.loss > 0.0 { decision.best().choice.to_string() } else { String::new() },
        palette.dim(place),
    )
}

impl Exhibit {
    pub fn of(analyzed: &Analyzed, decision: &Decision) -> Self {
        let names = ByPlayer::from_fn(|player| shortened(analyzed.name(player), 24));
        Self { decision: decision.clone(), names, place: place(analyzed, decision) }
    }

    pub fn board(&self, rank: usize, palette: Palette) -> String {
        let Self { decision, names, place } = self;
        let grade = match decision.grade {
            Grade::Blunder => "Blunder",
            Grade::Error => "Error",
            Grade::Ok if decision.loss > 0.0 => "Near miss",
            Grade::Ok => "Right",
        };
        let cost = decision.match_loss.map(|share| format!(", or {:.1}% of the match", 100.0 * share));
        let headline = format!(
            "{rank}. {grade} by {}: loses {:.3}{}",
            names[decision.player],
            decision.loss,
            cost.unwrap_or_default()
        );
        let about = [
            Some(format!("game {}, move {}", decision.game, decision.move_number)),
            decision.cube_error.map(|error| error.words().into()),
            Some(decision.position_kind.words().into()),
            Some(decision.away()).filter(|&away| away != Away::Money).map(|away| away.to_string()),
        ];
        let scene = Scene { names: names.clone(), ..Scene::of_id(decision.position) };
        let doubler = &names[decision.position.on_roll()];
        let mut why = Why::of(&decision.reasons(), names).terminal(palette);
        if !why.is_empty() {
            why.insert(0, '\n');
        }
        format!(
            "\n{}\n{place}\n{}\n{}\n{}{}{why}",
            palette.bold(choices::graded(&headline, decision.loss, palette)),
            palette.dim(paragraph(&about.into_iter().flatten().collect::<Vec<String>>().join(" · "))),
            show::terminal(&scene, false, palette),
            choices::table(&decision.choices, Some(decision.made_index), palette),
            decision
                .cube
                .as_ref()
                .map(|cube| format!("\n{}", choices::verdict(cube, &decision.position, doubler, palette)))
                .unwrap_or_default(),
        )
    }
}
