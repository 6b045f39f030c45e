//! How a report grows with the number of codes, and a link with its words.

use gamekit::Dice;
use guesswork_tests::{Home, Profile};

use crate::{medians, timed};

/// An e-mail with a quoted and wrapped code, from a pupil who misses a word in four.
fn mail(pupil: usize, link: &str, words: &[&str], home: &Home) -> String {
    let mut dice = Dice::seeded(pupil as u64);
    let answer = |word: &&str| match dice.index(4) {
        0 => format!("typo {}", dice.index(pupil + 1)),
        _ => word.to_string(),
    };
    let answers = words.iter().map(answer).collect::<Vec<_>>().join("|");
    let run = home
        .play(&format!("hangman study --no-save --player P{pupil} --homework {link}"), &answers);
    let code = run.out.lines().find(|line| line.starts_with("GW1-")).unwrap();
    let lines =
        code.as_bytes().chunks(72).map(|line| format!("> {}\n", str::from_utf8(line).unwrap()));
    format!("Subject: homework\n\nHere it is.\n{}\n", lines.collect::<String>())
}

pub(crate) fn by_the_number_of_codes() {
    let home = Home::new(Profile::Release);
    let pairs = home.play("hangman check --pack spanish-500", "").out;
    let link = |size| {
        home.write("list", pairs.lines().take(size).collect::<Vec<_>>().join("\n"));
        home.play("hangman homework --words list --test --page https://a.example/", "").out
    };
    println!("A link to 200 pairs has {} characters", link(200).trim().len());
    // A seed fixes the order of a test, and its verdicts then name the words in that order.
    let link = link(20) + " --seed 1";
    let blank = home.play(
        &format!("hangman study --no-save --player P --homework {link}"),
        &"/new|".repeat(20),
    );
    let words: Vec<_> =
        blank.after("The word was ").iter().map(|word| word.strip_suffix('.').unwrap()).collect();
    let mails: Vec<_> = (0..10_000).map(|pupil| mail(pupil, &link, &words, &home)).collect();
    for pupils in [1_000, 10_000] {
        home.write(&pupils.to_string(), mails[..pupils].concat());
    }
    let costs = medians(11, &[1_000, 10_000], |pupils| {
        let (time, run) = timed(|| home.play(&format!("hangman report {pupils}"), ""));
        run.says(&[&format!("{pupils} pupils")]);
        (time, 0)
    });
    println!(
        "A report of 10,000 codes: {:.0} ms, {:.1}x the time of 1,000",
        costs[1].ms,
        costs[1].ms / costs[0].ms
    );
}
