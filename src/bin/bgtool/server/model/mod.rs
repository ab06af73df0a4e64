//! What the live board asks, and what it is told. The script's `model.d.ts` is generated from these types.

mod position;
mod sheet;
mod shelf;

pub use position::*;
pub use sheet::*;
pub use shelf::*;

#[cfg(test)]
pub use self::by_name::{Replies, Requests};

/// These exist only to give the script the types of each address.
#[cfg(test)]
#[expect(dead_code)]
mod by_name {
    use super::*;
    use crate::report::html::model::{DecisionCard, FigureGrid, MatchReplay};

    /// What the script sends to each address.
    #[derive(ts_rs::TS)]
    #[ts(rename_all = "camelCase")]
    pub struct Requests {
        home: (),
        upload: Upload,
        analysis: usize,
        match_page: usize,
        look: String,
        moves: CheckersMoved,
        advise: Inquiry,
        play_on: Inquiry,
        set_up: SetUpRequest,
        scores: Inquiry,
        rolls: Inquiry,
        position_page: PageRequest,
        roll_out: RolloutRequest,
        new_sheet: NewSheet,
        sheet: usize,
        suggest: Typing,
        edit: EditRequest,
        question: QuestionRequest,
        answer: Inquiry,
    }

    /// What each address answers.
    #[derive(ts_rs::TS)]
    #[ts(rename_all = "camelCase")]
    pub struct Replies {
        home: HomeView,
        upload: String,
        analysis: MatchReplay,
        match_page: String,
        look: PositionView,
        moves: MovesView,
        advise: DecisionCard,
        play_on: String,
        set_up: PositionView,
        scores: Vec<FigureGrid>,
        rolls: Vec<FigureGrid>,
        position_page: String,
        roll_out: RolloutView,
        new_sheet: usize,
        sheet: SheetView,
        suggest: PromptView,
        edit: SheetView,
        question: QuestionView,
        answer: AnswerView,
    }
}
