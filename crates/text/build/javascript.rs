//! The messages as JavaScript: a line for each, which is a typed method of the page's `t`.

use crate::catalogue::{Catalogue, Message, Part};

pub(crate) fn methods(messages: &Catalogue) -> String {
    let method = |(id, message): (&String, &Message)| {
        let field = |name| format!("{name}: string | number | boolean");
        let given = match message.arguments.iter().map(field).collect::<Vec<_>>().join(", ") {
            fields if fields.is_empty() => fields,
            fields => format!("/** @type {{{{ {fields} }}}} */ _"),
        };
        format!("{id}: ({given}) => {},\n", expression(message.parts(true), messages))
    };
    messages.iter().map(method).collect()
}

fn expression(parts: &[Part], messages: &Catalogue) -> String {
    let term = |part: &Part| match part {
        // Rust's escapes are JavaScript's too.
        Part::Text(text) => format!("{text:?}"),
        Part::Argument(name) | Part::Stressed(name) => format!("shown(_.{name})"),
        Part::Message(id) => {
            expression(messages.get(id).map_or(&[], |other| other.parts(true)), messages)
        }
        Part::Select(name, cases, default) => {
            let case = |(key, parts): &(String, Vec<Part>)| {
                format!("selects(_.{name}, {key:?}) ? {} : ", expression(parts, messages))
            };
            let cases: String = cases.iter().map(case).collect();
            format!("({cases}{})", expression(default, messages))
        }
    };
    parts.iter().map(term).reduce(|sum, term| format!("{sum} + {term}")).unwrap_or("\"\"".into())
}
