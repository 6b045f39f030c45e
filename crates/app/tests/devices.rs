//! Three devices study, edit, rename and delete lists, and exchange exports, under clocks that slip.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

use std::collections::BTreeSet;
use std::sync::Arc;

use gamekit::{Dice, Input, Memory, Moment, Setting, World};
use guesswork_app::archive::{Export, Import};
use guesswork_app::lessons::Progress;
use guesswork_app::lists::kept::{self, KeptList};
use guesswork_app::lists::{DeleteList, KeepList};
use guesswork_app::{Request, STUDY};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const START: Timestamp = Timestamp::constant(1_780_000_000, 0);

#[derive(Default)]
struct Device {
    files: Arc<Memory>,
    /// By how many days its clock is wrong.
    slip: i64,
}

struct Simulation {
    devices: [Device; 3],
    dice: Dice,
    minutes: i64,
    answers: usize,
    /// The meanings that were put in some list, and that nobody has taken out.
    meanings: BTreeSet<(String, String)>,
    deleted: BTreeSet<String>,
    typos: BTreeSet<(String, String)>,
}

fn request<R: DeserializeOwned>(fields: Value) -> R {
    serde_json::from_value(fields).unwrap()
}

fn pairs(list: &KeptList, world: &World) -> Vec<(String, String)> {
    let text = std::io::Cursor::new(list.text(world).unwrap());
    let read = lexicon::list::read(text, &lexicon::ListSettings::default()).unwrap();
    read.entries().map(|entry| (entry.word, entry.clue)).collect()
}

impl Simulation {
    fn world(&self, device: usize) -> World {
        let Device { files, slip } = &self.devices[device];
        let at = START + SignedDuration::from_mins(self.minutes + slip * 24 * 60);
        let now = Moment::new(at, &TimeZone::UTC);
        World::new(files.clone(), move || now, Dice::seeded(1))
    }

    fn text(&mut self) -> String {
        (0..8).map(|_| char::from(b'a' + self.dice.index(26) as u8)).collect()
    }

    fn send(&self, from: usize, to: usize) -> bool {
        let file = Export {}.run(&self.world(from)).unwrap().text.into_bytes();
        Import { file }.run(&self.world(to)).unwrap().account.starts_with("Imported")
    }

    fn step(&mut self) {
        self.minutes += 1 + self.dice.index(900) as i64;
        let device = self.dice.index(3);
        let world = self.world(device);
        let lists = kept::all(&world);
        let list = (!lists.is_empty()).then(|| lists[self.dice.index(lists.len())].clone());
        match (self.dice.index(20), list) {
            (0..5, _) => {
                let other = (device + 1 + self.dice.index(2)) % 3;
                self.send(device, other);
            }
            (5, _) => self.devices[device].slip = [90, -30, 400][self.dice.index(3)],
            (6..8, _) => self.devices.iter_mut().for_each(|device| device.slip = 0),
            (8..13, Some(list)) => self.study(&list, &world),
            (13, Some(list)) if self.dice.index(2) == 0 => {
                request::<DeleteList>(json!({ "id": list.id() })).run(&world).unwrap();
                self.deleted.insert(list.id().to_string());
            }
            (14..19, list @ Some(_)) => self.edit(list, &world),
            _ => self.edit(None, &world),
        }
    }

    fn edit(&mut self, list: Option<KeptList>, world: &World) {
        let mut name = format!("Unit {}", self.dice.index(4));
        let mut pairs = list.as_ref().map_or(Vec::new(), |list| pairs(list, world));
        let (kind, place) = (self.dice.index(4), self.dice.index(pairs.len().max(1)));
        let (mut added, mut removed, mut typo) = (Vec::new(), None, None);
        match kind {
            0 if pairs.len() > 3 => removed = Some(pairs.remove(place).1),
            1 if !pairs.is_empty() => {
                typo = Some(pairs[place].clone());
                pairs[place].0.push('s');
            }
            _ => added.extend((0..3).map(|_| (self.text(), self.text()))),
        }
        if let Some(list) = list.as_ref().filter(|_| kind != 2) {
            name.clone_from(&list.name);
        }
        let mut keep: KeepList =
            request(json!({ "name": name, "old": list.map(|it| it.id()), "reading": {} }));
        let lines = pairs.iter().chain(&added).map(|(word, clue)| format!("{word} = {clue}\n"));
        keep.file = lines.collect::<String>().into_bytes();
        // The name may be taken.
        let Ok(id) = keep.run(world) else { return };
        self.meanings.extend(added.into_iter().map(|(_, clue)| (id.to_string(), clue)));
        self.meanings.retain(|(_, clue)| Some(clue) != removed.as_ref());
        self.typos.extend(typo);
    }

    fn study(&mut self, list: &KeptList, world: &World) {
        let settings =
            [Setting::new("list", &list.id().to_string()), Setting::new("ask", "recall")];
        let mut lesson = STUDY.start(&STUDY.read_options(&settings).unwrap(), world).unwrap();
        let (pairs, mut asked) = (pairs(list, world), BTreeSet::new());
        for _ in 0..self.dice.index(12) {
            let Some(question) = lesson.question() else { break };
            let card = json!(question.view);
            let line = match pairs.iter().find(|(_, clue)| card["clue"] == **clue) {
                // It offers to forget the words that were taken out.
                None => "yes",
                Some((word, clue)) => {
                    self.answers += usize::from(asked.insert(clue));
                    if self.dice.index(4) == 0 { "/new" } else { word }
                }
            };
            lesson.feed(Input::Line(line)).unwrap();
        }
    }

    /// Its lists, and how each word stands.
    fn state(&self, device: usize) -> (Vec<(String, String)>, Value) {
        let world = self.world(device);
        let lists = kept::all(&world).into_iter().map(|it| (it.text(&world).unwrap(), it.name));
        let overview = Progress::default().run(&world).unwrap();
        (lists.collect(), json!([overview, overview.words()]))
    }

    fn exchange_all(&self) -> bool {
        [(0, 1), (1, 2), (2, 0), (0, 1)].map(|(from, to)| self.send(from, to)).contains(&true)
    }
}

#[test]
fn devices_end_equal_and_no_answer_or_word_is_lost() {
    let seeds = std::env::var("GUESSWORK_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let (devices, meanings, deleted, typos) = Default::default();
        let dice = Dice::seeded(seed);
        let mut run =
            Simulation { devices, dice, minutes: 0, answers: 0, meanings, deleted, typos };
        (0..80).for_each(|_| run.step());
        run.devices.iter_mut().for_each(|device| device.slip = 0);
        run.exchange_all();
        for days in [0, 100, 500] {
            run.minutes += days * 24 * 60;
            let states = [0, 1, 2].map(|device| run.state(device));
            assert_eq!([&states[1], &states[2]], [&states[0]; 2], "seed {seed}, after {days} days");
            // Looking may have noted a mend. Once that has gone round, all is quiet.
            run.exchange_all();
            assert_eq!([0, 1, 2].map(|device| run.state(device)), states, "seed {seed}");
            assert!(!run.exchange_all(), "seed {seed}");
        }

        let world = run.world(0);
        let is_answer = |line: &&String| line.contains(r#""right""#) || line.contains(r#""wrong""#);
        let log = world.log_lines(study::LOG).unwrap();
        assert_eq!(log.iter().filter(is_answer).count(), run.answers, "seed {seed}");
        let listed: BTreeSet<_> =
            kept::all(&world).iter().flat_map(|it| pairs(it, &world)).collect();
        for (list, meaning) in run.meanings.iter().filter(|(list, _)| !run.deleted.contains(list)) {
            assert!(
                listed.iter().any(|(_, clue)| clue == meaning),
                "seed {seed}: {list} {meaning}"
            );
        }
        let undone = listed.intersection(&run.typos).filter(|(_, typo)| {
            run.meanings.iter().any(|(list, clue)| clue == typo && !run.deleted.contains(list))
        });
        assert_eq!(undone.count(), 0, "seed {seed}");
    }
}
