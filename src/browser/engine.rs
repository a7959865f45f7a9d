//! The page's one pool of engine workers. None starts until it is needed.

use leptos::prelude::*;
use tengen_worker::Pool;

pub(crate) fn pool() -> Pool {
    thread_local! {
        static POOL: Pool = {
            let script = document().document_element().and_then(|root| root.get_attribute("data-worker"));
            Pool::new(script.unwrap_or_default())
        };
    }
    POOL.with(Pool::clone)
}
