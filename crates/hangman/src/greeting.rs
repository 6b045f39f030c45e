//! What is asked before the first round: whether to play, and who is playing.

use gamekit::{Line, Look, Move, Picture, Prompt, Question, Refusal, Session, View};
use serde::Serialize;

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
            Self::Invitation => Prompt::yes_or_no("Do you want to play?"),
            Self::Name => session.name_prompt(),
            Self::Accepted | Self::Declined => return None,
        };
        Some(Question::new("Welcome", View::of(Welcome { art }), prompt))
    }

    pub(crate) fn answered(self, action: Move, session: &mut Session) -> Result<Self, Refusal> {
        match self {
            Self::Invitation => Ok(if action.agreement()? { Self::Name } else { Self::Declined }),
            _ => session.take_name(action.text()?).map(|()| Self::Accepted),
        }
    }
}

#[derive(Serialize)]
struct Welcome {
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
