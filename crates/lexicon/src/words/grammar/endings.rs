//! The endings of gender and number, which lists write after a slash: bon/ne, alemán/a.

use std::cmp::Reverse;
use std::sync::LazyLock;

use hashbrown::HashMap;

use super::is_article;
use crate::strings::is_among;
use crate::words::language::{Language, unaccented};
use crate::words::writing::without_final_forms;

/// Languages, and how their words change. A rule is the end of a word, `>`, and what may take its
/// place; `^` stands for the start of the word. Of two rules that fit, the longer is tried first.
const RULES: [(&str, &str); 18] = [
    (
        "es gl",
        "o>os,a,as os>as or>ora,ores,oras ores>oras ol>ola,oles,olas án>ana,anes,anas \
         és>esa,eses,esas ón>ona,ones,onas ín>ina,ines,inas ús>uses ún>unes én>enes eses>esas \
         anes>anas oles>olas tor>tora,triz dor>dora,triz nte>nta jefe>jefa ^este>esta ^ese>esa \
         luz>luza z>ces alde>aldesa onde>ondesa oven>óvenes amen>ámenes agen>ágenes igen>ígenes \
         roe>roína ^un>una,unos,unas ^uno>una >s,es",
    ),
    (
        "it",
        "o>a,i,e a>e co>ca,chi,che,ci ico>ica,ici,iche,ichi ntico>ntica,ntici,ntiche \
         ^antico>antica,antichi,antiche reco>reca,reci,reche go>ga,ghi,ghe,gi logo>loga,logi,loghi \
         ca>che ga>ghe io>ia,i,ie e>i ta>te,ti ore>ora,oressa tore>trice,toressa iere>iera \
         nte>ntessa rone>rona ione>iona,ionessa ^un>una",
    ),
    (
        "fr",
        "on>onne,onnes en>enne,ennes el>elle,elles eil>eille ntil>ntille ^nul>nulle et>ette,ettes \
         plet>plète cret>crète quiet>quiète ^sot>sotte ^chat>chatte ysan>ysanne ^gros>grosse \
         ^bas>basse ^gras>grasse ^las>lasse épais>épaisse ier>ière,ières ger>gère cher>chère \
         ^amer>amère eux>euse,euses oux>ouse doux>douce roux>rousse faux>fausse f>ve,ves ref>rève \
         eur>euse,eure,rice ieur>ieure sseur>sseure,sseuse lleur>lleure,lleuse teur>trice,teuse,teure \
         anteur>anteuse anc>anche ^sec>sèche blic>blique urc>urque grec>grecque ong>ongue \
         eau>elle,eaux ou>olle,oux vori>vorite rais>raîche alin>aligne tre>tresse nce>ncesse \
         gre>gresse ôte>ôtesse opain>opine igu>iguë al>ale,aux,ales ail>aux eu>eux és>ées is>ise,ies \
         ^un>une >e,s,es",
    ),
    (
        "pt gl",
        "o>os,a,as os>as or>ora,ores ol>ola ês>esa,eses ão>ã,ona,oa,ões,ães,ãos tor>tora,triz \
         eu>eia nte>nta avô>avó al>ais el>éis vel>veis ol>óis m>ns iz>íza ^um>uma >s,es",
    ),
    (
        "ca",
        "at>ada,ata it>ita,ida ut>uda ic>ica,iga amic>amiga oc>oca,oga à>ana,ans è>ena í>ina \
         eí>eïna ó>ona,ons ès>esa és>esa ís>issa ós>osa gros>grossa ^ros>rossa au>ava ou>ova iu>iva \
         eu>ea,eva ig>ja,tja ^bo>bona ^ple>plena tor>tora,triu mne>mna tre>tra gre>gra a>es ca>ques \
         ^un>una >a,s,es",
    ),
    ("ro", "os>oasă tor>toare or>oară u>ă,i ă>e >ă,i,e"),
    (
        "de gsw",
        "e>er,es,en,in,innen er>erin,erinnen,ern,e,es ier>iere eer>eere el>eln in>innen \
         mter>mtin arzt>ärztin,ärztinnen koch>köchin nwalt>nwältin zose>zösin bauer>bäuerin \
         um>en is>isse us>usse,en a>en mann>männer,leute,frau ^ein>eine,einer,einen \
         >e,en,er,es,s,in,innen",
    ),
    ("nl", "aar>ares er>ster,eres eur>rice,euse heid>heden >e,en,s,in"),
    ("sv da no nb nn", "a>or,an e>ar,er,en,et >t,a,e,ar,er,en,et"),
    ("en", "y>ies f>ves fe>ves man>men,woman child>children tor>tress ter>tress >s,es,ess"),
    (
        "pl",
        "y>a,e i>ia,ie ki>ka,kie gi>ga,gie łem>łam łeś>łaś śmy>łyśmy ak>ka,aczka ik>iczka \
         ca>czyni a>y,i,e o>a ł>ła,ło,li >ka,y,i,a",
    ),
    (
        "cs sk sl hr bs sr",
        "ý>á,é,í y>a,e i>a,o,e ar>ra,ro,arka,arica an>na,no,ana,ano ak>ka,ko,kinja en>na,ena \
         ík>ice ik>ica ec>ka ao>ala io>ila a>y,e >a,o,i,ka,ica,y",
    ),
    ("uk", "ий>а,е,і ій>я,є,і ець>ка ик>иця ель>елька ив>ила ав>ала а>и я>і о>а >а,и,і,ка"),
    (
        "ru be",
        "ый>ая,ое,ые ий>ая,ое,ие,яя,ее ой>ая,ое,ые,ие мой>моя,моё,мои вой>воя,воё,вои ец>ка,цы \
         ик>ица тель>тельница ен>на,но,ны ся>ась а>ы,и я>и о>а ь>и й>и >а,о,и,ы,ка",
    ),
    ("bg mk sr", "ен>на,но,ни,ена ър>ра,ро,ри ък>ка,ко,ки ар>ра,арка ан>на,ана и>а,о >а,о,и,ка"),
    (
        "el grc",
        "ος>η,α,ο,οι,ίδα ός>ή,ό,ιά,οί,ίδα ύς>ιά,ύ,εία ής>ές,ιά ης>α,ες,ισσα,ικο ητής>ήτρια \
         ιστής>ίστρια υτής>ύτρια ας>ες,ίδα δάσκαλος>δασκάλα α>ες η>ες ή>ές ο>α ό>ά ι>ια ί>ιά",
    ),
    ("la", "us>a,um,i er>ra,rum,ri,era,erum,eri a>ae um>i,a is>e"),
    ("he ar", "ן>נה,נית,נים ם>מה,מת ך>כה,כת ף>פה,פת ץ>צה ים>ות ה>ות ون>ات >ה,ת,ית,ים,ות,ة,ات,ون"),
];

struct Rule {
    languages: &'static str,
    old: &'static str,
    is_whole_word: bool,
    new: Vec<&'static str>,
}

/// The rules that may fit a word that ends in `last`, the longest first.
fn rules(last: Option<char>) -> impl Iterator<Item = &'static Rule> {
    static BY_LAST: LazyLock<HashMap<Option<char>, Vec<Rule>>> = LazyLock::new(|| {
        let mut all = HashMap::<_, Vec<_>>::new();
        for (languages, rules) in RULES {
            for (from, new) in rules.split(' ').filter_map(|rule| rule.split_once('>')) {
                let old = from.trim_start_matches('^');
                let new = new.split(',').collect();
                let rule = Rule { languages, old, is_whole_word: old != from, new };
                all.entry(old.chars().last()).or_default().push(rule);
            }
        }
        all.values_mut().for_each(|rules| rules.sort_by_key(|rule| Reverse(rule.old.len())));
        all
    });
    [last, None].into_iter().filter_map(|last| BY_LAST.get(&last)).flatten()
}

/// Each form that the rules of `code` give a lower-case word, as its stem and its new end. With no
/// code, the rules of every language count.
fn changes<'a>(word: &'a str, code: Option<&'a str>) -> impl Iterator<Item = [&'a str; 2]> {
    let is_long = word.chars().nth(2).is_some();
    let fitting = rules(word.chars().next_back()).filter_map(move |rule| {
        let stem = word.strip_suffix(rule.old)?;
        let fits = match rule.is_whole_word {
            true => stem.is_empty(),
            false => is_long && (!stem.is_empty() || rule.old.len() > 2),
        };
        (fits && code.is_none_or(|code| is_among(code, rule.languages))).then_some((stem, rule))
    });
    fitting.flat_map(move |(stem, rule)| {
        // No ending adds a vowel to these.
        let is_closed = rule.old.is_empty() && stem.ends_with(['a', 'e', 'o', 'а', 'е', 'о']);
        let may_follow =
            move |new: &&str| !is_closed || *new == "s" || (stem.ends_with('o') && *new == "es");
        rule.new.iter().copied().filter(may_follow).map(move |new| [stem, new])
    })
}

/// A list that names no language counts as English, so English has the rules of all.
fn code_of(language: &Language) -> Option<&str> {
    (!language.is_english()).then(|| language.code())
}

/// The forms that an ending of gender or number can make of a lower-case word.
pub(super) fn with_each_ending(word: &str, language: &Language) -> Vec<String> {
    changes(word, code_of(language)).map(|parts| parts.concat()).collect()
}

/// The form of `word` that `ending` stands for, if a rule of its language gives one. People write
/// as much of the form as they like: bon/ne, bon/onne and bon/e all mean "bonne".
pub(in crate::words) fn with_ending(
    word: &str,
    ending: &str,
    language: &Language,
) -> Option<String> {
    let bare = ending.trim_start_matches(['-', '‐', '‑', '–']);
    if bare.is_empty() || bare.chars().nth(8).is_some() || !bare.chars().all(char::is_alphabetic) {
        return None;
    }
    let (lower, length) = (word.to_lowercase(), bare.chars().count());
    let has_capital = word.starts_with(char::is_uppercase);
    // After any word but a German or Dutch noun, "in" is a word of its own, as "der" always is.
    let is_in = ending == "in" && !has_capital && language.code() != "nl";
    if is_in || (ending.len() > 2 && is_article(ending, language)) {
        return None;
    }
    let (plain_word, plain) = (without_final_forms(&unaccented(word)), unaccented(bare));
    let meant = |[stem, new]: [&str; 2], is_exact: bool| {
        // Most rules are ruled out by their last letter, at no cost.
        if new.is_ascii() && new.bytes().last() != plain.bytes().last() {
            return None;
        }
        if stem == lower && language.is_english() && is_among(bare, "me he we be go to do so no") {
            return None;
        }
        let form = [stem, new].concat();
        let (cut, _) = form.char_indices().nth_back(length - 1)?;
        let kept = form[..cut].chars().count();
        // "ate" after "eat" is a word, and no long way to write the ending "e".
        let is_ending = kept > 2 || (kept > 0 && length <= new.chars().count() + 1);
        // Only a vowel stands for more than itself: "lesson(s)" is not like "bon/e".
        let is_whole = is_among(bare, "a e i") || plain_word.starts_with(&unaccented(&form[..cut]));
        match is_exact {
            _ if !is_ending || !is_whole => None,
            true => (form[cut..] == *bare).then_some(form),
            false if bare.starts_with(['ä', 'ö', 'ü']) => {
                (unaccented(&form[cut..]) == plain).then(|| [&form[..cut], bare].concat())
            }
            false => (plain == bare && unaccented(&form[cut..]) == plain).then_some(form),
        }
    };
    // With no language, a capital hints at a German noun: Tier/e is no Tière.
    let is_german_plural = has_capital && language.is_english() && bare == "e";
    let as_german = changes(&lower, Some("de"))
        .take_while(|_| is_german_plural)
        .map(|change| change.concat())
        .find(|form| form.strip_suffix('e') == Some(&lower));
    let found = |is_exact| changes(&lower, code_of(language)).find_map(|it| meant(it, is_exact));
    let form = as_german.or_else(|| found(true)).or_else(|| found(false))?;
    Some(with_capitals_of(word, &with_one_greek_accent(form)))
}

/// An ending that has the accent takes it from the stem.
fn with_one_greek_accent(form: String) -> String {
    match form.rfind(['ά', 'έ', 'ή', 'ί', 'ό', 'ύ', 'ώ']) {
        Some(last) => unaccented(&form[..last]) + &form[last..],
        None => form,
    }
}

fn with_capitals_of(word: &str, form: &str) -> String {
    let mut capitals = word.chars().map(char::is_uppercase);
    let cased = |c: char| match capitals.next() {
        Some(true) => c.to_uppercase().next().unwrap_or(c),
        _ => c,
    };
    form.chars().map(cased).collect()
}

/// Whether `text` after `word` can hardly be a word of its own, although no rule joins them.
pub(in crate::words) fn looks_like_ending(word: &str, text: &str) -> bool {
    const USUAL: &str = "euse trice esse enne ienne ette ère ète ive esa ana ona triz essa ssa";
    let is_short = text.chars().count() <= 2
        && text.chars().all(char::is_lowercase)
        && (is_among(text, "a e i o n r s x") || text.len() > 1)
        && !is_among(text, "go do be hi ox ok tv mg ml kg km cm mm dl hr");
    word.chars().count() > 3 && (text.starts_with('-') || is_short || is_among(text, USUAL))
}
