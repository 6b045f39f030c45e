//! HTML: the text that a field shows, and the rows of a page's tables.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use crate::list::format::Format;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row};

/// Tags that do not part the words around them.
const INLINE: &[&str] = &[
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "small", "big", "mark",
    "code", "ruby", "rb", "rt", "rp",
];
/// Tags whose content is not shown as text, or is a reading.
const UNSHOWN: &[&str] = &["style", "script", "rt", "rp"];

fn is_in(names: &[&str], name: &[u8]) -> bool {
    names.iter().any(|own| own.as_bytes() == name)
}

/// Whether `line` is nothing but markup, as `<div>` and `<p>Hello</p>` are and `<b>cat</b>` is not.
pub(in crate::list) fn is_block(line: &str) -> bool {
    let Some(tag) = line.trim().strip_prefix('<').filter(|tag| tag.ends_with('>')) else {
        return false;
    };
    let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
    name.is_some_and(|name| !name.is_empty() && !is_in(INLINE, name.as_bytes()))
}

/// `html` without its markup. Of the back of a card, only what follows the question is kept.
pub(super) fn text(html: &str) -> String {
    String::from_utf8_lossy(&walk(html, &mut |_, _, _| {})).into_owned()
}

/// Each table is a block, and its rows are counted in place of lines.
pub(in crate::list) fn read(html: &str, loader: &mut Loader) -> Result<Format, Problem> {
    if has_tall_cell(html) {
        return Err(Problem::TallCell);
    }
    let (mut row, mut column, mut tables, mut result) = (Row::at(1), None, 0, Ok(()));
    // The table has had no row yet, and the row no plain cell.
    let (mut is_first, mut is_header) = (false, false);
    walk(html, &mut |name, is_start, text| {
        if result.is_err() || !is_in(&["table", "tr", "td", "th"], name) {
            return;
        }
        // A cell ends at the next of these tags, whether it is closed or not.
        let filled = row.cells().next_back().map(|(at, _)| at);
        if let Some(at) = column.filter(|_| column > filled) {
            row.push(at, &String::from_utf8_lossy(text));
        }
        text.clear();
        match name {
            b"td" | b"th" if is_start => {
                is_header = name == b"th" && (is_header || column.is_none());
                column = Some(column.map_or(0, |at| at + 1));
            }
            b"td" | b"th" => {}
            _ if column.take().is_some() => {
                let line = row.line + 1;
                result = match (std::mem::take(&mut is_first), is_header && row.filled() > 1) {
                    (true, true) => loader.begin_table(&mut row, String::new()),
                    (true, false) => (loader
                        .begin(Block { origin: Origin::Grid, ..Block::default() }))
                    .and_then(|()| loader.row(&mut row)),
                    (false, _) => loader.row(&mut row),
                };
                row.start(line);
            }
            _ => {}
        }
        if name == b"table" && is_start {
            (tables, is_first) = (tables + 1, true);
        }
    });
    match tables {
        0 => Err(Problem::NotAList { kind: "html" }),
        _ => result.map(|()| Format::HtmlTable),
    }
}

/// Such a cell is missing from the rows below it, whose other cells would slip to the left.
fn has_tall_cell(html: &str) -> bool {
    html.split("rowspan=").skip(1).any(|value| {
        let mut digits = value.trim_start_matches(['"', '\'']).split(|c: char| !c.is_ascii_digit());
        digits.next().is_some_and(|rows| rows.parse().is_ok_and(|rows: u32| rows > 1))
    })
}

/// Is given a tag's name, whether it opens, and the text so far, which it may take.
type Visit<'a> = dyn FnMut(&[u8], bool, &mut Vec<u8>) + 'a;

/// Gathers the text that is shown, with a `visit` at each tag. The end closes any table.
fn walk(html: &str, visit: &mut Visit) -> Vec<u8> {
    let (mut text, mut is_shown, mut is_rule) = (Vec::new(), true, false);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                let is_start = matches!(event, CallbackEvent::OpenStartTag { .. });
                (is_shown, is_rule) = (!(is_start && is_in(UNSHOWN, name)), name == b"hr");
                text.extend((!is_in(INLINE, name)).then_some(b' '));
                visit(name, is_start, &mut text);
            }
            CallbackEvent::AttributeValue { value: b"answer" } if is_rule => text.clear(),
            CallbackEvent::String { value } if is_shown => text.extend(value),
            _ => {}
        }
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    visit(b"table", false, &mut text);
    text
}
