//! The page's edge of `app`. `page/worker` hands each request to [`requests::call`], one at a time.
//!
//! - `requests` lists all that the page can ask, from which its TypeScript types are generated.
//! - `storage` and `world` are what the games get of the browser.
//! - `play` feeds an engine, folds its events into a `turn`, and keeps a `bookmark`.
//! - `address`, `class` and `screens` have the requests that only a page needs.

mod address;
mod bookmark;
mod class;
mod play;
pub mod requests;
mod screens;
pub mod storage;
mod turn;
#[cfg(test)]
mod typescript;
pub mod world;
