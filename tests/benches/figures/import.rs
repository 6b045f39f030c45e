//! How an import grows, from a year of study and 200 lists to ten times that.

use guesswork_tests::{Home, Profile};

use crate::{medians, timed};

const ANSWERS_A_DAY: usize = 60;

fn export(years: usize) -> String {
    let home = Home::new(Profile::Release);
    let text = |list| String::from_iter((0..20).map(|word| format!("word{list}x{word} = clue\n")));
    (0..200 * years).for_each(|list| home.write(&format!("data/lists/{list}"), text(list)));
    home.play("hangman study --pack spelling --test", &"/new|".repeat(ANSWERS_A_DAY));
    let day = std::fs::read_to_string(home.path("data/study.jsonl")).unwrap();
    let days = (0..365 * years).map(|n| day.replace("\"rounds\":0", &format!("\"rounds\":{n}")));
    home.write("data/study.jsonl", String::from_iter(days));
    home.play("launcher export", "").out
}

pub(crate) fn by_size() {
    let exports = [1, 10].map(export);
    let costs = medians(5, &exports, |export| {
        let home = Home::new(Profile::Release);
        home.write("all.json", export);
        let (time, run) = timed(|| home.play("launcher import all.json", ""));
        run.says(&["00 lists"]);
        (time, 0)
    });
    println!(
        "Importing ten years and 2,000 lists ({} MB): {:.0} ms, {:.1}x the time of a tenth",
        exports[1].len() / 1_000_000,
        costs[1].ms,
        costs[1].ms / costs[0].ms
    );
}
