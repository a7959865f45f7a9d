//! The browser's own services. Call these from effects and handlers only: the server has no window.

pub(crate) mod files;
pub(crate) mod page;
pub(crate) mod storage;
