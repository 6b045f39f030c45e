//! What a cell would mean as the name of a column.

use std::sync::LazyLock;

use hashbrown::HashMap;
use unicode_script::{Script, UnicodeScript};

use crate::strings::{is_among, spaced_at_capitals};
use crate::{Commas, Language, tidy};

/// What a column holds. Of two in one name the earlier counts: "word type" is a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Something that is no part of an entry.
    Unused,
    Example,
    Note,
    Section,
    /// Gives the sections, if no other column does.
    Level,
    Number,
    Also,
    Clue,
    Word,
    /// Short enough to be a name, but not a usual one.
    Other,
    /// Too long to be one.
    Prose,
}

/// The words for a part of a course, which also tell a heading such as "Week 4".
const UNITS: &str = "unit section topic lesson chapter week theme category module day \
    session page list set group part term year stage deck lektion kapitel einheit woche thema kategorie unidad \
    lección leccion tema semana capítulo categoría unité leçon chapitre semaine thème catégorie \
    unità lezione capitolo lição unidade les hoofdstuk lekce lekcja lekcia rozdział ünite урок \
    тема раздел глава неделя";

const ROLES: [(Role, &str); 10] = [
    (Role::Section, UNITS),
    (
        Role::Unused,
        "tag audio sound image picture img url link file date created updated correct wrong score \
        points marks attempts tries count frequency freq rank status guid uuid difficulty reverse lang language",
    ),
    (
        Role::Example,
        "example sentence usage context beispiel beispielsatz ejemplo exemple esempio exemplo voorbeeld \
        przykład příklad exempel örnek ตัวอย่าง 예문 пример 例句 例文 例",
    ),
    (
        Role::Note,
        "note notes comment remark plural gender article artikel artículo articolo artigo lidwoord genus genre \
        género aussprache prononciation pronunciación pronuncia wymowa lautschrift pos speech type class wortart nature \
        pronunciation phonetic ipa transcription transliteration romanization reading pinyin \
        romaji kana hiragana furigana traditional транскрипция 音标 词性 詞性 品詞 품사 拼音 读音 読み 発音 \
        読み方 よみ よみかた ひらがな ふりがな かな 仮名 假名 발음 히라가나 คำอ่าน",
    ),
    (Role::Level, "level cefr niveau nivel grade"),
    (Role::Number, "no nr num number id index sno sr sl nº 序号"),
    (Role::Also, "also alternative alternate variant"),
    (
        Role::Clue,
        "clue hint definition def meaning back translation translated description explanation gloss answer \
        significado definición traducción définition traduction bedeutung übersetzung traduzione \
        significato tradução vertaling betekenis tłumaczenie anlam перевод значение определение \
        definizione definição sens signification erklärung explication definitie znaczenie překlad \
        preklad význam översättning betydelse oversættelse betydning käännös jelentés traducere anlamı \
        переклад значення превод μετάφραση σημασία nghĩa arti terjemahan ความหมาย คำแปล المعنى معنى الترجمة \
        معنی תרגום פירוש अर्थ いみ 含义 词义 意味 释义 意思 翻译 字義 字义 訳 和訳 뜻 의미 해석",
    ),
    (
        Role::Word,
        "word term front vocabulary vocab phrase headword lemma idiom expression spelling question \
        verb noun adjective infinitive singular kanji hanzi hangul simplified character palabra mot wort \
        vokabel begriff parola palavra woord słowo kelime слово vocabulario vocabulaire vocabolario vocabulário \
        vokabeln wortschatz wörter término terme termine parole słówko slovo slovíčko ord sana szó cuvânt \
        sözcük дума λέξη từ kata คำศัพท์ الكلمة كلمة מילה शब्द 漢字 汉字 ことば 言葉 語彙 词汇 生词 単語 語句 单词 單字 词语 단어 한자",
    ),
    (Role::Other, "in of the key new target source native foreign original main part name"),
];

/// How the name starts of a column of forms, as in "Singular, plural" and "Verb forms".
const BASE_FORMS: &str = "infinitive infinitiv infinitif infinitivo singular singulier masculine \
    masculin masculino base present positive verb irregular principal";
/// Names that head a column even beside an unknown one. Others are as likely to be words to learn.
const TELLING: &str = "word vocabulary vocab headword clue definition meaning translation";
/// Names that are so often words to learn that one of them alone raises no doubt.
const EVERYDAY: &str = "front back answer question character expression verb noun adjective";

impl Role {
    /// What a usual name, in lower case, says about its column.
    pub(super) fn of(word: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
            ROLES.iter().flat_map(|(role, names)| names.split(' ').map(|it| (it, *role))).collect()
        });
        BY_NAME.get(word).or_else(|| BY_NAME.get(singular(word)?)).copied()
    }

    /// The same for the last part of a name in a script without spaces, as 訳 is in 日本語訳.
    fn of_end(word: &str) -> Option<Self> {
        let starts =
            word.char_indices().filter(|(_, c)| matches!(c.script(), Script::Han | Script::Hangul));
        starts.filter_map(|(at, _)| Self::of(&word[at..])).next()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ColumnName {
    pub(super) role: Role,
    pub(super) language: Option<Language>,
    /// Every word of it is usual in a header, as in "Spanish word" but not in "give back".
    pub(super) is_usual: bool,
    words: Vec<String>,
}

impl ColumnName {
    pub(super) fn of(cell: &str) -> Self {
        let cell = tidy(&cell[..cell.floor_char_boundary(100)]);
        let words = words(&cell);
        let names_forms = words.len() > 1
            && is_in(BASE_FORMS, &words[0])
            && Commas::named_in(&cell) == Some(Commas::Forms);
        let (role, is_usual) = match words.as_slice() {
            _ if names_forms => (Role::Word, true),
            [] => (Role::Number, !cell.contains(char::is_numeric)),
            [first, _, ..] if words.len() > 4 || is_in("a an the to", first) => {
                (Role::Prose, false)
            }
            _ => (Role::Other, true),
        };
        let mut name = Self { role, language: None, is_usual, words };
        if role != Role::Other {
            return name;
        }
        // Some languages take two words, as in `pt-BR` and `Scottish Gaelic`.
        if name.words.len() > 1 && !cell.contains('(') {
            name.language = Language::named(&cell);
        }
        let parts = if name.language.is_some() { &[][..] } else { &name.words };
        for word in parts {
            let role = Role::of(word).or_else(|| Role::of_end(word));
            let language = role.is_none().then(|| Language::named(word)).flatten();
            name.is_usual &= role.is_some() || language.is_some();
            name.role = name.role.min(role.unwrap_or(Role::Other));
            name.language = name.language.take().or(language);
        }
        // A "verb group" is grammar, and no part of a course.
        if name.role == Role::Section && name.has("verb noun adjective") {
            name.role = Role::Note;
        }
        name.is_usual &= name.role != Role::Other || name.language.is_some();
        name
    }

    /// Whether it can be the name of the words or the clues.
    pub(super) fn is_main(&self) -> bool {
        matches!(self.role, Role::Word | Role::Clue) || self.is_language()
    }

    pub(super) fn is_language(&self) -> bool {
        self.role == Role::Other && self.language.is_some()
    }

    pub(super) fn is_telling(&self) -> bool {
        self.is_usual && self.has(TELLING)
    }

    /// A code such as `it` is as everyday as a word can be.
    pub(super) fn is_everyday(&self) -> bool {
        self.has(EVERYDAY) || (self.is_language() && self.words.iter().all(|word| word.len() < 4))
    }

    /// Whether any of its words is among `names`.
    pub(super) fn has(&self, names: &str) -> bool {
        self.words.iter().any(|word| is_in(names, word))
    }
}

/// Whether `word`, or its singular, is among `names`.
fn is_in(names: &str, word: &str) -> bool {
    is_among(word, names) || singular(word).is_some_and(|word| is_among(word, names))
}

fn singular(word: &str) -> Option<&str> {
    word.strip_suffix('s').filter(|singular| singular.len() > 2)
}

/// In lower case, whether they are parted by spaces, punctuation or capitals.
fn words(name: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_ascii() && !c.is_alphabetic() || "°№–—（）".contains(c);
    let spaced = spaced_at_capitals(name).replace(is_gap, " ");
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}
