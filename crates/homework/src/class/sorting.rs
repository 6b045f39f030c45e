//! Which class each result belongs to. A link names no class, so the pupils' names tell.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::register::Register;
use crate::format::Submission;

/// So many known names show that a class did a homework, and so many unknown ones that another did.
const SEVERAL: usize = 3;

/// For each result, the place of its class among the `registers`.
pub(crate) fn classes_of(results: &[Submission], registers: &[Register]) -> Vec<Option<usize>> {
    let mut known = HashMap::<_, Vec<usize>>::new();
    let mut homeworks = HashMap::<_, Vec<usize>>::new();
    for (place, done) in results.iter().enumerate() {
        let knows = |&class: &usize| knows(&registers[class], done);
        known
            .entry((&done.pupil, done.tag))
            .or_insert_with(|| (0..registers.len()).filter(knows).collect());
        homeworks.entry(done.homework).or_default().push(place);
    }
    let known = |place: usize| &known[&(&results[place].pupil, results[place].tag)];
    let mut classes = vec![None; results.len()];
    for own in homeworks.values() {
        let mut votes = vec![0; registers.len()];
        own.iter().flat_map(|&place| known(place)).for_each(|&class| votes[class] += 1);
        let rank = |&class: &usize| (votes[class], Reverse(class));
        let Some(likeliest) = (0..registers.len()).max_by_key(rank) else { break };
        let strangers = own.iter().filter(|&&place| known(place).is_empty()).count();
        let is_unknown_class = strangers > SEVERAL && strangers > 2 * (own.len() - strangers);
        if is_unknown_class || votes[likeliest] == 0 && registers.len() > 1 {
            continue;
        }
        // One name that another class has too does not give that class the homework.
        let took_part =
            |&class: &usize| votes[class] >= SEVERAL || 4 * votes[class] >= votes[likeliest];
        for &place in own {
            let class = known(place).iter().copied().filter(took_part).max_by_key(rank);
            classes[place] = class.or(Some(likeliest));
        }
    }
    classes
}

/// Whether the result could be from somebody on the register.
fn knows(register: &Register, done: &Submission) -> bool {
    let joined =
        [Some(done.tag), None].into_iter().find_map(|tag| register.joined(&done.pupil, tag));
    let is_known =
        |name: &str| register.find(name).is_some() || !register.candidates(name).is_empty();
    joined.into_iter().chain([&*done.pupil]).any(is_known)
}
