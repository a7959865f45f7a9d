//! This browser's online matches, as every page knows them: which ones wait, and the ways to them.

mod inviting;
mod keeping;
mod link;
mod list;
mod moving;
mod watch;

use leptos::prelude::*;
use tengen_view::later_part;

pub(crate) use self::inviting::{create_invitation, forget_invitation_attempt};
pub(crate) use self::keeping::fetch_into;
pub(crate) use self::list::{waiting_link, your_games};
pub(crate) use self::moving::link_to_all;
pub(crate) use self::watch::{Matches, Pace};
use super::later::{Later, Loaded};
use crate::browser::storage::Store;
use crate::text::Language;
use crate::view::live;

/// For a page that only marks its navigation.
pub(crate) fn mark_navigation(language: Language, store: Store) -> AnyView {
    let later = Later::new(move || Box::pin(load_mark(language, store)));
    live(move || later.view())
}

#[later_part]
fn load_mark(language: Language, store: Store) -> Loaded {
    Ok(ViewFn::from(move || _ = Matches::watch(language, store, Pace::Background)))
}
