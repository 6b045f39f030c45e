//! The letters that a font means by the names of its glyphs.

use crate::tidy;

const ACCENTS: &str = "acute=\u{301} grave=\u{300} circumflex=\u{302} tilde=\u{303} macron=\u{304} \
    breve=\u{306} dotaccent=\u{307} dieresis=\u{308} ring=\u{30a} hungarumlaut=\u{30b} caron=\u{30c} \
    commaaccent=\u{326} cedilla=\u{327} ogonek=\u{328}";
const NAMES: &str = "space=\u{a0} exclam=! quotedbl=\" numbersign=# dollar=$ percent=% ampersand=& \
    quotesingle=' parenleft=( parenright=) asterisk=* plus=+ comma=, hyphen=- period=. slash=/ \
    zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 colon=: semicolon=; less=< \
    equal== greater=> question=? at=@ bracketleft=[ bracketright=] underscore=_ bar=| asciitilde=~ \
    quoteleft=‘ quoteright=’ quotedblleft=“ quotedblright=” quotedblbase=„ guillemotleft=« \
    guillemotright=» endash=– emdash=— minus=− bullet=• periodcentered=· ellipsis=… arrowright=→ \
    exclamdown=¡ questiondown=¿ degree=° sterling=£ Euro=€ germandbls=ß ae=æ AE=Æ oe=œ OE=Œ oslash=ø \
    Oslash=Ø lslash=ł Lslash=Ł dotlessi=ı eth=ð thorn=þ dcroat=đ fi=fi fl=fl ff=ff ffi=ffi ffl=ffl";

/// `eacute` is é, `f_i` is fi, and `uni00E9` is é too.
pub(super) fn text(name: &str) -> Option<String> {
    name.split('.').next()?.split('_').map(letter).collect()
}

fn letter(name: &str) -> Option<String> {
    let find = |table: &str, name: &str| {
        table
            .split(' ')
            .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
    };
    let hex = name.strip_prefix("uni").or(name.strip_prefix('u')).filter(|hex| hex.len() > 3);
    let numbered = hex.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
    match name.split_at_checked(1)? {
        (letter, "") => Some(letter.into()),
        (letter, accent) => (numbered.map(String::from))
            .or_else(|| find(NAMES, name).or_else(|| find(ACCENTS, name)))
            .or_else(|| Some(tidy(&(letter.to_owned() + &find(ACCENTS, accent)?)).into())),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_gives_its_letters_or_nothing() {
        let names = ["eacute", "f_f_i", "uni0416", "a.sc", "equal", "zcaron", "g123", ""];
        let texts = names.map(|name| super::text(name).unwrap_or_default());
        assert_eq!(texts, ["é", "ffi", "Ж", "a", "=", "ž", "", ""]);
    }
}
