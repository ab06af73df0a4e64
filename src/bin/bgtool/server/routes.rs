//! Gives each request to the function that answers it. A failure is a sentence in plain text.

use std::sync::Arc;

use anyhow::Result;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record_file::ChangedOnDisk;
use super::sheet::ChangedInAnotherTab;
use super::{ServerState, explore, guard, practice, rollouts, sheet, shelf};
use crate::report::html::live;

/// A file of 12 MiB fits into this as base64.
const LARGEST_BODY: usize = 16 << 20;

pub fn router(state: Arc<ServerState>) -> Result<Router> {
    let endpoints = [
        ("home", endpoint(shelf::home)),
        ("upload", endpoint(shelf::upload)),
        ("analysis", endpoint(shelf::analysis)),
        ("matchPage", endpoint(shelf::match_page)),
        ("look", endpoint(explore::look)),
        ("moves", endpoint(explore::moves)),
        ("advise", endpoint(explore::advise)),
        ("playOn", endpoint(explore::play_on)),
        ("setUp", endpoint(explore::set_up)),
        ("scores", endpoint(explore::scores)),
        ("rolls", endpoint(explore::rolls)),
        ("positionPage", endpoint(explore::position_page)),
        ("rollOut", endpoint(rollouts::roll_out)),
        ("newSheet", endpoint(sheet::new_sheet)),
        ("sheet", endpoint(sheet::show)),
        ("suggest", endpoint(sheet::suggest)),
        ("edit", endpoint(sheet::edit)),
        ("question", endpoint(practice::question)),
        ("answer", endpoint(practice::answer)),
    ];
    let secret = &state.guard.secret;
    let mut router = Router::new().route(&format!("/{secret}/"), get(Html(live::board()?)));
    for (name, endpoint) in endpoints {
        router = router.route(&format!("/{secret}/api/{name}"), endpoint);
    }
    Ok(router
        .fallback((StatusCode::NOT_FOUND, "There is nothing at this address."))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(state.clone(), guard::admit))
        .with_state(state))
}

/// `answer` runs on a thread of its own, so that a search keeps no other request waiting.
fn endpoint<Request, Reply>(
    answer: fn(&ServerState, Request) -> Result<Reply>,
) -> MethodRouter<Arc<ServerState>>
where
    Request: DeserializeOwned + Send + 'static,
    Reply: Serialize + 'static,
{
    post(
        move |State(state): State<Arc<ServerState>>, body: Result<Json<Request>, JsonRejection>| async move {
            let request = match body {
                Ok(Json(request)) => request,
                Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                    let reason = "This is too large. The limit is 16 MiB, which holds a file of 12 MiB.";
                    return (rejection.status(), reason).into_response();
                }
                Err(rejection) => return rejection.into_response(),
            };
            let answered = tokio::task::spawn_blocking(move || respond(answer(&state, request))).await;
            answered.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
        },
    )
}

fn respond(reply: Result<impl Serialize>) -> Response {
    let error = match reply {
        Ok(reply) => return Json(reply).into_response(),
        Err(error) => error,
    };
    let status = if error.is::<ChangedOnDisk>() {
        StatusCode::CONFLICT
    } else if error.is::<ChangedInAnotherTab>() {
        StatusCode::PRECONDITION_FAILED
    } else {
        StatusCode::BAD_REQUEST
    };
    (status, format!("{error:#}")).into_response()
}
