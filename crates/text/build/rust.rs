//! The messages as Rust: a struct for each, whose fields are its arguments.

use crate::catalogue::{Catalogue, Message, Part};

pub(crate) fn module(messages: &Catalogue, is_page: bool) -> String {
    let item = |(id, message): (&String, &Message)| {
        let field = |name| format!("pub r#{name}: &'a dyn Argument,");
        let fields: String = message.arguments.iter().map(field).collect();
        let life = if fields.is_empty() { "" } else { "<'a>" };
        format!(
            "pub struct {id}{life} {{ {fields} }}\n\
             impl{life} {id}{life} {{ pub fn write(self, to: &mut Message) {{ {} }} }}\n",
            statements(message.parts(is_page))
        )
    };
    messages.iter().map(item).collect()
}

fn statements(parts: &[Part]) -> String {
    let statement = |part: &Part| match part {
        Part::Text(text) => format!("to.push({text:?});"),
        Part::Argument(name) => format!("self.r#{name}.write(to);"),
        Part::Stressed(name) => format!("to.stress(self.r#{name});"),
        Part::Message(id) => format!("{id} {{}}.write(to);"),
        Part::Select(name, cases, default) => {
            let case = |(key, parts): &(String, Vec<Part>)| {
                format!("if self.r#{name}.selects({key:?}) {{ {} }} else ", statements(parts))
            };
            format!("{}{{ {} }}", cases.iter().map(case).collect::<String>(), statements(default))
        }
    };
    parts.iter().map(statement).collect()
}
