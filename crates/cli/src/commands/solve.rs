//! The command `solve`.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use app::hangman::{Solution, Solve, parse_word};
use gamekit::{Options, Refusal, Stop, World};
use terminal::Exit;
use text::t;

use super::{note, print};
use crate::ask;

/// No word is nearly this long, in bytes, so the rest of such a line is not kept.
const LONGEST_LINE: u64 = 4096;

pub(super) fn solve(
    words: &[String],
    dictionary: Option<PathBuf>,
    options: &Options,
    world: &World,
) -> Result<(), Exit> {
    let parse = |text: &String| {
        parse_word(text).map_err(|Refusal(cause)| Stop::Usage(t!(cli_wrong_word, text, cause)))
    };
    let words = words.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
    let mut request: Solve = options.get()?;
    if let Some(path) = dictionary {
        (request.words.words, request.knows_only_these) = (vec![path], true);
    }
    let player = ask(request, world)?;
    let play = |word: &String| {
        let Solution { is_won, letters } = player.play(word);
        print(&format!("{word}\t{}\t{letters}\n", if is_won { "won" } else { "lost" }))
    };
    if !words.is_empty() {
        return words.iter().try_for_each(play);
    }
    let mut input = io::stdin().lock();
    for number in 1_u64.. {
        let mut line = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LONGEST_LINE if !line.ends_with(b"\n") => drop(input.skip_until(b'\n')?),
            _ => {}
        }
        match str::from_utf8(&line).map_err(|_| t!(cli_not_text).into()).and_then(parse_word) {
            Ok(word) => play(&word)?,
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(Refusal(cause)) => note([t!(cli_skipped_line, number, cause)])?,
        }
    }
    Ok(())
}
