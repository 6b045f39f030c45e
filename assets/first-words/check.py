"""Check the main words of words.tsv against Unicode CLDR's emoji annotations.

Usage: python3 assets/first-words/check.py DIR

DIR is the `annotations` folder of the npm package `cldr-annotations-full`
(settled.tsv was made against 49.0.0). A word agrees if it is the emoji's name,
one of its keywords, or whole words within one of those. Exits 1 unless
settled.tsv lists exactly the words that disagree.
"""

import csv
import json
import re
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
ARTICLES = {
    "en": "to ",
    "es": "(el|la|los|las) ",
    "fr": "(le|la|les) |l'",
    "de": "(der|die|das) ",
    "pt": "(o|a|os|as) ",
    "it": "(il|lo|la|i|gli|le) |l'",
}


def rows(name: str) -> list[dict[str, str]]:
    with (HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main_word(cell: str, lang: str) -> str:
    """The first answer of a cell, without its article, `to` or note."""
    word = cell.split(" (")[0].split(" / ")[0]
    return re.sub(f"^({ARTICLES.get(lang, '')})", "", word)


def fold(text: str, lang: str) -> str:
    """The words of a text in lower case, with a space on each side of each."""
    text = unicodedata.normalize("NFC", text)
    if lang == "tr":
        text = text.replace("İ", "i").replace("I", "ı")
    if lang == "ar":
        text = re.sub(r"\bال", "", re.sub("[\u064b-\u0652\u0670]", "", text))
    # In Ukrainian an apostrophe is part of the word; elsewhere it parts two.
    text = re.sub("['’ʼ]", "ʼ" if lang == "uk" else " ", text)
    return " " + " ".join(re.findall(r"\w+", text.lower())) + " "


def annotations(folder: Path, lang: str) -> dict[str, list[str]]:
    """Each emoji's name and keywords. CLDR writes emoji without U+FE0F."""
    data = json.loads((folder / lang / "annotations.json").read_bytes())
    return {
        emoji: entry.get("tts", []) + entry.get("default", [])
        for emoji, entry in data["annotations"]["annotations"].items()
    }


def main(folder: Path) -> int:
    words = [row for row in rows("words.tsv") if row["picture"] != "#"]
    langs = list(words[0])[1:]
    disagree: dict[tuple[str, str, str], list[str]] = {}
    for lang in langs:
        cldr = annotations(folder, lang)
        agree = 0
        for row in words:
            word = main_word(row[lang], lang)
            terms = cldr.get(row["picture"].replace("\ufe0f", ""), [])
            if any(fold(word, lang) in fold(term, lang) for term in terms):
                agree += 1
            else:
                disagree[row["picture"], lang, word] = terms
        print(f"{lang}\t{agree}/{len(words)}\t{agree / len(words):.1%}")
    cells = len(words) * len(langs)
    print(f"all\t{cells - len(disagree)}/{cells}\t{1 - len(disagree) / cells:.1%}")

    settled = {(r["picture"], r["lang"], r["word"]) for r in rows("settled.tsv")}
    for key in sorted(disagree.keys() - settled):
        print("not settled:", *key, "- CLDR has", ", ".join(disagree[key]))
    for key in sorted(settled - disagree.keys()):
        print("no longer a disagreement:", *key)
    return 0 if settled == disagree.keys() else 1


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    sys.exit(main(Path(sys.argv[1])))
