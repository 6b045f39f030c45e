//! What is asked before the first round: whether to play, and who is playing.

use gamekit::{Line, Look, Move, Picture, Prompt, Question, Refusal, Session, View};
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::art::{Art, LARGE, Stage};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Greeting {
    Invitation,
    Name,
    Accepted,
    Declined,
}

impl Greeting {
    pub(crate) fn new(session: &Session) -> Self {
        if session.is_named() { Self::Accepted } else { Self::Invitation }
    }

    pub(crate) fn question(self, art: Art, session: &Session) -> Option<Question> {
        let prompt = match self {
            Self::Invitation => Prompt::yes_or_no(t!(hangman_invitation)),
            Self::Name => session.name_prompt(),
            Self::Accepted | Self::Declined => return None,
        };
        Some(Question::new(t!(hangman_welcome), View::of(Welcome { art }), prompt))
    }

    pub(crate) fn answered(self, action: Move, session: &mut Session) -> Result<Self, Refusal> {
        match self {
            Self::Invitation => Ok(if action.agreement()? { Self::Name } else { Self::Declined }),
            _ => session.take_name(action.text()?).map(|()| Self::Accepted),
        }
    }
}

/// The picture above the first questions.
#[derive(Serialize, TS)]
pub struct Welcome {
    art: Art,
}

impl Picture for Welcome {
    const KIND: &'static str = "welcome";

    fn draw(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Screen(room) if room.height >= LARGE.height + 3 => {
                let frame = self.art.draw(LARGE, Stage::Won).into_iter();
                frame.map(|row| row.padded(LARGE.width).centred(room.width)).collect()
            }
            _ => Vec::new(),
        }
    }
}
