//! The page's types, written from the Rust ones. The test fails if the file is stale.

use std::collections::BTreeMap;

use app::Request;
use gamekit::Picture;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/generated/api.d.ts");

pub(crate) struct Types {
    config: Config,
    declarations: BTreeMap<String, String>,
    requests: String,
    views: String,
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        match self.declarations.insert(T::ident(&self.config), declaration.clone()) {
            Some(other) => assert_eq!(other, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Types {
    fn name_of<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub(crate) fn add_request<R: Request<Answer: TS> + TS + 'static>(&mut self, name: &str) {
        let (request, answer) = (self.name_of::<R>(), self.name_of::<R::Answer>());
        self.requests += &format!("  {name}: {{ request: {request}; answer: {answer} }};\n");
    }

    fn add_view<P: Picture + TS>(&mut self) {
        let facts = self.name_of::<P>();
        self.views += &format!("  {}: View & {facts};\n", P::KIND);
    }
}

/// To write the file again, run `REWORD=1 cargo test`.
#[test]
fn the_pages_types_are_those_of_the_rust() {
    let (config, (declarations, requests, views)) =
        (Config::new().with_large_int("number"), Default::default());
    let mut types = Types { config, declarations, requests, views };
    crate::requests::describe(&mut types);
    types.visit::<crate::requests::Reply>();
    types.add_view::<gamekit::Help>();
    types.add_view::<gamekit::Review>();
    types.add_view::<gamekit::ShareCard>();
    types.add_view::<gamekit::range::RangeView>();
    types.add_view::<hangman_rules::BoardView>();
    types.add_view::<study::Flashcard>();
    let Types { declarations, requests, views, .. } = types;
    let text = format!(
        "// Written from the Rust by crates/web/src/typescript.rs.\n\n\
         export interface Requests {{\n{requests}}}\n\nexport interface Views {{\n{views}}}\n\n{}",
        String::from_iter(declarations.into_values())
    );
    // The comments are in the Rust, and would only be doubled here.
    let mut parts = text.split("/**");
    let first = parts.next().unwrap_or_default().to_owned();
    let text = parts.fold(first, |text, part| {
        text.trim_end().to_owned() + " " + part.split_once("*/").map_or("", |it| it.1.trim_start())
    });
    if std::env::var_os("REWORD").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    let saved = std::fs::read_to_string(FILE).unwrap_or_default();
    assert!(saved == text, "{FILE} is stale: run `REWORD=1 cargo test`");
}
