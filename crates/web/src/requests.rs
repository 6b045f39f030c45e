//! All that the page can ask. `page/generated/api.d.ts` is written from this list.

use app::Request;
use app::archive::{Export, Import};
use app::class::{
    Enter, HomeworkBegun, HomeworkStanding, KeepHomework, OpenHomework, SendHomework,
};
use app::games::{ChangeSettings, FindChallenge, FindGame, ListGames, Statistics};
use app::handouts::{ListPacks, MakeHomework, MakePaper, OfferWords, WordsAsText};
use app::hangman::MakeChallenge;
use app::lessons::ForgetWord;
use app::lists::{DeleteList, EditRow, KeepList, KeptLists, ListText, PreviewList};
use app::markbook::{
    DeleteResults, JoinPupils, KeepClass, PartPupil, ResultCodes, ResultsCsv, SetAgain, ShowMarks,
    ShowPupil, ShowResults, TermCsv,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use text::t;
use ts_rs::TS;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::address::{CheckAddress, GameChoices, ProgressAt};
use crate::class::{AddFoundResults, ForPupil, NewTrial, SearchForResults};
use crate::play::{Feed, Leave, Play, Study};
use crate::screens::{Credits, TodaysPuzzles, WordsDue};
use crate::world::world;

type StartHomework = ForPupil<Study>;
type PupilStanding = ForPupil<HomeworkStanding>;
type PupilHomeworks = ForPupil<HomeworkBegun>;

/// A request that is marked with a field gets the bytes of a file in it.
macro_rules! requests {
    ($($request:ident $(.$field:ident)?),* $(,)?) => {
        fn dispatch(name: &str, request: &str, file: Vec<u8>) -> Reply {
            match name {
                $(stringify!($request) => answer(request, |_request: &mut $request| {
                    $(_request.$field = file;)?
                }),)*
                _ => Reply::refusal(t!(page_request_unknown, name)),
            }
        }

        #[cfg(test)]
        pub(crate) fn describe(types: &mut crate::typescript::Types) {
            $(types.add_request::<$request>(stringify!($request));)*
        }
    };
}

requests! {
    ListGames, FindGame, FindChallenge, MakeChallenge, GameChoices, CheckAddress, Play, Study, Feed, Leave,
    TodaysPuzzles, Statistics, ChangeSettings, Export, Import.file, Credits,
    KeptLists, ListText, PreviewList.file, EditRow.file, KeepList.file, DeleteList,
    WordsDue, ProgressAt, ForgetWord,
    ListPacks, OfferWords.file, WordsAsText,
    MakeHomework, MakePaper, SendHomework, KeepHomework,
    OpenHomework, Enter, StartHomework, PupilStanding, PupilHomeworks, NewTrial,
    SearchForResults.file, AddFoundResults, ShowResults, ShowMarks, ShowPupil, SetAgain,
    ResultsCsv, TermCsv, ResultCodes, KeepClass, JoinPupils, PartPupil, DeleteResults,
}

/// What any request comes to.
#[derive(Default, Serialize, TS)]
pub(crate) struct Reply {
    #[ts(type = "unknown")]
    answer: Option<Box<RawValue>>,
    /// Why there is no answer, for the player.
    refusal: Option<String>,
    /// Trouble that did not stop it.
    warnings: Vec<String>,
}

impl Reply {
    fn refusal(sentence: String) -> Self {
        Self { refusal: Some(sentence), ..Self::default() }
    }
}

/// Meets a request, which is JSON, and gives a reply as JSON.
#[wasm_bindgen]
pub fn call(name: &str, request: &str, file: Vec<u8>) -> String {
    serde_json::to_string(&dispatch(name, request, file)).unwrap_or_default()
}

// Inlined, every request would be in the first part of the page.
#[inline(never)]
fn answer<R>(request: &str, attach: impl FnOnce(&mut R)) -> Reply
where
    R: Request<Answer: Serialize> + DeserializeOwned,
{
    // By way of a value, a refusal of something that was typed names no place in the JSON.
    let mut request: R = match serde_json::from_str(request).and_then(serde_json::from_value) {
        Ok(request) => request,
        Err(cause) => return Reply::refusal(t!(page_request_wrong, cause = cause.to_string())),
    };
    attach(&mut request);
    let world = world();
    let reply = match request.run(&world) {
        Ok(answer) => Reply { answer: to_raw_value(&answer).ok(), ..Reply::default() },
        Err(error) => Reply::refusal(error.to_string()),
    };
    Reply { warnings: world.take_warnings(), ..reply }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn call(name: &str, request: Value, file: &str) -> Value {
        serde_json::from_str(&super::call(name, &request.to_string(), file.into())).unwrap()
    }

    #[test]
    fn a_request_gets_its_file_and_an_answer() {
        let reply = call("PreviewList", json!({ "reading": { "flip": true } }), "gato = cat");
        assert_eq!(reply["answer"]["entries"][0]["word"], "cat");
        assert_eq!((&reply["refusal"], &reply["warnings"]), (&Value::Null, &json!([])));
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (name, request, cause) in [
            ("Dance", json!({}), "Dance"),
            ("FindGame", json!({}), "name"),
            ("FindGame", json!({ "name": "chess" }), "chess"),
            ("Feed", json!({ "line": "a" }), "No game"),
        ] {
            let reply = call(name, request, "");
            assert!(reply["refusal"].as_str().unwrap().contains(cause), "{reply}");
        }
    }
}
