//! What the page calls. Each `#[wasm_bindgen]` function takes plain values and gives JSON, or
//! refuses with a sentence for the player. `page/worker` runs them, one at a time.
//!
//! - `storage` and `world` are what the games get of the browser.
//! - `play` pumps an engine, and folds its events into a `turn`, in the page's `wording`.
//! - `menu`, `options`, `lists`, `reading`, `study` and `homework` serve the screens around the games.

pub mod answer;
pub mod homework;
pub mod lists;
pub mod menu;
pub mod options;
pub mod play;
pub mod reading;
pub mod storage;
pub mod study;
mod turn;
mod wording;
pub mod world;
