//! The Rust that is written from the translations, of which English is the first.

use crate::translation::Translation;

/// A struct for each message, whose fields are its arguments.
pub(crate) fn messages(english: &Translation, is_page: bool) -> String {
    let item = |(number, id): (usize, &String)| {
        let each = |form: fn(&String) -> String| {
            String::from_iter(english.messages[id].arguments.iter().map(form))
        };
        let fields = each(|name| format!("pub r#{name}: &'a dyn Argument,"));
        let (life, values) =
            (if fields.is_empty() { "" } else { "<'a>" }, each(|name| format!("self.r#{name},")));
        format!(
            "pub struct {id}{life} {{ {fields} }}\n\
             impl{life} {id}{life} {{ #[inline(always)] pub fn message(self) -> Message {{ \
             Message::new({number}, {:?}, &[{values}]) }} }}\n",
            english.template(id, is_page)
        )
    };
    english.messages.keys().enumerate().map(item).collect()
}

/// The page is handed its one catalogue, and so has none here.
pub(crate) fn locales(all: &[Translation], is_page: bool) -> String {
    let locale = |it: &Translation| {
        let catalogue = if is_page || it.tag == "en" { String::new() } else { it.catalogue(false) };
        let (tag, name, is_right_to_left) =
            (&it.tag, it.text("text_language"), it.is_right_to_left());
        format!(
            "Locale {{ tag: {tag:?}, name: {name:?}, is_right_to_left: {is_right_to_left}, catalogue: {catalogue:?} }},"
        )
    };
    format!("&[{}]", String::from_iter(all.iter().map(locale)))
}

pub(crate) fn for_page(all: &[Translation]) -> String {
    let message = |(id, message): (&String, &crate::catalogue::Message)| {
        format!("({id:?}, &{:?}),", Vec::from_iter(&message.arguments))
    };
    format!(
        "ForPage {{ messages: &[{}], catalogues: &{:?} }}",
        String::from_iter(all[0].messages.iter().map(message)),
        Vec::from_iter(all.iter().map(|it| it.catalogue(true)))
    )
}
