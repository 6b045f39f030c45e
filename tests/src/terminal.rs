//! Playing in a pty, with a model of the screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;

use nix::sys::signal::{Signal, kill};
use nix::sys::termios::LocalFlags;
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::dialogue::{PATIENCE, eventually};

/// A program in a terminal of its own.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    output: Box<dyn Read + Send>,
    input: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    first_modes: String,
    /// Until this is dropped, a thread stands ready to kill a program that hangs.
    _watchdog: Sender<()>,
}

impl Terminal {
    /// Starts `command` in a window of this size.
    pub fn new(command: &Command, columns: u16, rows: u16) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap()));

        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let (pid, (watchdog, watch)) = (pid(&*child), mpsc::channel());
        thread::spawn(move || {
            if watch.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = kill(pid, Signal::SIGKILL);
            }
        });
        Self {
            output: pair.master.try_clone_reader().unwrap(),
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            parser: vt100::Parser::new(non_zero(rows), non_zero(columns), 0),
            first_modes,
            _watchdog: watchdog,
        }
    }

    /// Presses keys.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads output until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    /// Reads output until the screen is as wanted.
    #[track_caller]
    pub fn wait_until(&mut self, is_wanted: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_wanted(self.screen()) {
            self.wait_for_output();
        }
        self
    }

    /// Reads at least a little output.
    #[track_caller]
    pub fn wait_for_output(&mut self) -> &mut Self {
        assert!(self.read(), "the program ended on this screen:\n{}", self.text());
        self
    }

    /// Waits until what is typed would not be shown.
    #[track_caller]
    pub fn wait_for_no_echo(&mut self) -> &mut Self {
        let modes = || self.master.get_termios().unwrap().local_flags.bits();
        eventually(|| (modes() & LocalFlags::ECHO.bits() == 0).then_some(()));
        self
    }

    /// Presses keys, and reads until a screen with a prompt has been drawn in full.
    #[track_caller]
    pub fn answer(&mut self, keys: &str, expected: &str) -> &mut Self {
        self.press(keys).wait_for(expected).wait_until(|screen| !screen.hide_cursor())
    }

    /// Waits for a menu with this item among its first nine, and presses its digit.
    #[track_caller]
    pub fn pick(&mut self, item: &str) -> &mut Self {
        let digit = |screen: &vt100::Screen| {
            let text = screen.contents().replace('›', " ");
            (1..=9).find(|digit| text.contains(&format!("{digit}   {item}")))
        };
        self.wait_until(|screen| screen.contents().contains("pick") && digit(screen).is_some());
        let digit = digit(self.screen()).unwrap();
        self.press(&digit.to_string())
    }

    /// The screen as far as it has been read.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The text of [`Self::screen`].
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Changes the size of the window.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(non_zero(rows), non_zero(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Sends the program a signal.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(pid(&*self.child), signal).unwrap();
        self
    }

    /// Waits for the end of the program, and gives its exit status.
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    /// Closes the window under the program, and tells whether it then ended by itself.
    pub fn close(self) -> bool {
        let Self { master, output, input, mut child, _watchdog, .. } = self;
        drop((master, output, input));
        child.wait().unwrap().signal().is_none()
    }

    /// Whether cursor, screen, echo and all other modes are as the program found them.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.hide_cursor()
            && !screen.alternate_screen()
            && !screen.bracketed_paste()
            && modes(&*self.master) == self.first_modes
    }

    fn read(&mut self) -> bool {
        let mut bytes = [0; 4096];
        let length = self.output.read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..length]);
        length > 0
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags, modes.control_chars))
}

fn pid(child: &dyn Child) -> Pid {
    Pid::from_raw(child.process_id().unwrap() as i32)
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn non_zero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
