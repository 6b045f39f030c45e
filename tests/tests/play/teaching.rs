//! A first lesson, which teaches its words before it asks for them.

use guesswork_tests::Home;

const STUDY: &str = "hangman study --words es.txt --lang es";
const WORDS: [&str; 3] = ["el gato", "el perro", "la casa"];

fn home() -> Home {
    let home = Home::default();
    home.write("es.txt", "el gato = cat\nel perro = dog\nla casa = house\n");
    home
}

#[test]
fn each_word_is_met_chosen_and_built_before_it_is_asked_and_returns_tomorrow() {
    let (mut home, each) = (home(), WORDS.join("|"));
    home.play(STUDY, &format!("|||{each}|{each}|{each}")).says(&[
        "New word: el gato",
        "New word: la casa",
        "Choose the word for: cat",
        "Build the word for: cat",
        "Letters: el / ",
        "Clue: cat",
        "3 of 3 right",
        "tomorrow",
    ]);
    let next = home.set("GUESSWORK_NOW", "2026-03-02T12:00:00Z").play(STUDY, &each);
    next.says(&["3 of 3 right"]).never_says("New word");
}

#[test]
fn a_miss_steps_back_unmarked_and_a_lesson_goes_on_where_it_stopped() {
    let home = home();
    let first = home.play(STUDY, "|||el gato|la casa|la casa|gato|/quit");
    first.says(&["It is el perro", "New word: el perro"]).never_says("The word was");
    let second = home.play(STUDY, "el perro|la casa|el gato");
    second.says(&["Choose the word for: dog", "Build the word for: house", "Correct"]);
    second.never_says("New word");
}

#[test]
fn a_word_that_is_known_skips_to_its_recall() {
    home().play(STUDY, "/know|el gato").says(&["Clue: cat", "Correct", "New word: el perro"]);
}

#[test]
fn a_word_with_no_clue_is_met_built_and_spelt() {
    let home = Home::default();
    home.write("es.txt", "ritmo\n");
    let run = home.play(STUDY, "|ritmo|ritmo");
    run.says(&["New word: ritmo", "Letters: ", "Spell: ritmo", "1 of 1 right"])
        .never_says("Choose");
}

#[cfg(unix)]
#[test]
fn the_steps_fit_a_large_and_a_small_screen() {
    for (columns, rows) in [(80, 24), (40, 12)] {
        let home = home();
        let mut screen = guesswork_tests::Terminal::new(&home.command(STUDY), columns, rows);
        screen.wait_for("el gato").wait_for("cat").answer("\r", "el perro").answer("\r", "la casa");
        screen.answer("\r", "Its number");
        assert!(WORDS.iter().all(|word| screen.text().contains(word)), "{}", screen.text());
    }
}
