//! The terminal on Windows, where crossterm reads the keys. `unix/` has the same functions.

use std::io;
use std::process;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm_winapi::{ConsoleMode, Handle};
use gamekit::LONGEST_LINE;

use crate::Exit;
use crate::folder::save_the_rest;
use crate::key::{CTRL_D, Key};
use crate::streams::{ENTER_SCREEN, LEAVE_SCREEN, read_line, write};

// The flags of `SetConsoleMode`.
const LINE_INPUT: u32 = 0x2;
const ECHO_INPUT: u32 = 0x4;
const WINDOW_INPUT: u32 = 0x8;
const ESCAPES_IN_INPUT: u32 = 0x200;
const ESCAPES_IN_OUTPUT: u32 = 0x4;

/// How the input was before it was taken, and the escapes that give the output back.
struct Loan(Option<(u32, &'static str)>);

/// While this is held, no other thread draws or changes a mode.
fn loan() -> MutexGuard<'static, Loan> {
    static LOAN: Mutex<Loan> = Mutex::new(Loan(None));
    LOAN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Loan {
    fn take(&mut self, without: u32, closing: &'static str) -> io::Result<()> {
        let before = input()?.mode()?;
        self.0 = Some((before, closing));
        input()?.set_mode(before & !without | WINDOW_INPUT)
    }

    fn give_back(&mut self) {
        if let Some((before, closing)) = self.0.take() {
            let _ = write(closing).and(input().and_then(|input| input.set_mode(before)));
        }
    }
}

fn input() -> io::Result<ConsoleMode> {
    Handle::input_handle().map(ConsoleMode::from)
}

/// Asking also turns them on. An old console has none, and MSYS's pipes are no console at all.
pub(crate) fn understands_escapes() -> bool {
    let turn_on = |output: ConsoleMode| output.set_mode(output.mode()? | ESCAPES_IN_OUTPUT);
    Handle::output_handle().map(ConsoleMode::from).and_then(turn_on).is_ok()
}

/// From now on, Ctrl-C and Ctrl-Break save what is at stake and give the terminal back.
pub(crate) fn guard() {
    let _ = ctrlc::set_handler(|| {
        let (_unsaved, mut loan) = (save_the_rest(), loan());
        loan.give_back();
        process::exit(130);
    });
}

// Only signals have need of these three.
pub(crate) fn watch() {}
pub(crate) fn survive_size_limits() {}
pub(crate) fn unguarded<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub(crate) fn restore() {
    loan().give_back();
}

/// Writes a frame, on a screen that is ours.
pub(crate) fn draw(frame: &str) -> io::Result<()> {
    let mut loan = loan();
    if loan.0.is_none() {
        loan.take(LINE_INPUT | ECHO_INPUT | ESCAPES_IN_INPUT, LEAVE_SCREEN)?;
        write(ENTER_SCREEN)?;
    }
    write(frame)
}

/// Reads a line at a terminal. `ask` runs once the echo is set, so even a quick typist is hidden.
pub(crate) fn read_typed(
    is_unseen: bool,
    ask: impl FnOnce() -> Result<(), Exit>,
) -> Result<String, Exit> {
    // MSYS's pipes have no mode, and cannot hide a word.
    if is_unseen && input()?.mode().is_ok() {
        loan().take(ECHO_INPUT, "")?;
    }
    let line = ask().and_then(|()| read_line(io::stdin().lock()));
    restore();
    line.and_then(|line| if line.starts_with(CTRL_D) { Err(Exit::Quit) } else { Ok(line) })
}

/// `None` when the window changed size, or `patience` ran out.
pub(crate) fn read_key(patience: Option<Duration>) -> io::Result<Option<Key>> {
    /// A key that was read while looking for the end of a paste.
    static AHEAD: Mutex<Option<Key>> = Mutex::new(None);
    let mut ahead = AHEAD.lock().unwrap_or_else(PoisonError::into_inner);
    let first = ahead.take().map_or_else(|| next_press(patience), |key| Ok(Some(key)))?;
    let Some(Key::Char(first)) = first else { return Ok(first) };
    // The console does not mark a paste, but no hand presses two keys in the same instant.
    let mut text = String::from(first);
    loop {
        match next_press(Some(Duration::ZERO))? {
            Some(Key::Char(_) | Key::Enter) if text.len() > LONGEST_LINE => {}
            Some(Key::Char(c)) => text.push(c),
            Some(Key::Enter) => text.push('\n'),
            other => {
                *ahead = other;
                let is_alone = text.len() == first.len_utf8();
                return Ok(Some(if is_alone { Key::Char(first) } else { Key::Paste(text) }));
            }
        }
    }
}

fn next_press(patience: Option<Duration>) -> io::Result<Option<Key>> {
    while patience.map_or(Ok(true), event::poll)? {
        match event::read()? {
            Event::Key(press) if press.is_press() => return Ok(Some(key(press))),
            Event::Resize(..) => break,
            _ => {}
        }
    }
    Ok(None)
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Key {
    let holds = |modifier| modifiers.contains(modifier);
    match code {
        KeyCode::Char(c) => match (holds(KeyModifiers::CONTROL), holds(KeyModifiers::ALT)) {
            // Both at once are AltGr, with which many keyboards type letters.
            (false, false) | (true, true) => Key::Char(c),
            (true, false) if c.is_ascii_alphabetic() => Key::Char(char::from(c as u8 & 0x1f)),
            _ => Key::Other,
        },
        KeyCode::Tab => Key::Char('\t'),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up | KeyCode::BackTab => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    }
}
