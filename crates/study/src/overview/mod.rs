//! Progress: the `facts`, and those as a picture or as sentences.

mod facts;

use facts::Census;
pub use facts::Overview;
use gamekit::wording::bar;
use gamekit::{Line, Look, Picture, Tone};

/// The three figures of a row, with their gaps.
const FIGURES_WIDTH: usize = 21;

impl Picture for Overview {
    const KIND: &'static str = "progress";

    fn draw(&self, look: Look) -> Vec<Line> {
        match look {
            _ if self.lists.is_empty() => vec![self.opening()],
            Look::Plain => self.sentences(),
            Look::Screen(room) => {
                let parts = [self.table(room.width), self.chart(room.width), self.hard_words()];
                let parts = parts.into_iter().filter(|part| part.len() > 1);
                [vec![self.opening()]]
                    .into_iter()
                    .chain(parts)
                    .collect::<Vec<_>>()
                    .join(&Line::default())
            }
        }
    }
}

impl Overview {
    fn opening(&self) -> Line {
        Tone::Strong.line(format!("{}. ", self.headline)).with(Tone::Plain, &self.outlook)
    }

    fn sentences(&self) -> Vec<Line> {
        let told =
            |lead, Census { name, summary, .. }: &Census| format!("{lead}{name}: {summary}.");
        let lists = self.lists.iter().flat_map(|list| {
            let sections = list.sections.iter().map(|section| told("Section ", section));
            [told("", &list.all)].into_iter().chain(sections)
        });
        let days = self.week.iter().map(|day| format!("{} {}", day.day, day.due));
        let week =
            format!("Words due in the coming week: {}.", days.collect::<Vec<_>>().join(", "));
        let hardest =
            self.hardest.iter().map(|hard| format!("Hard word: {}, {}.", hard.word, hard.story));
        [self.opening()]
            .into_iter()
            .chain(lists.chain([week]).chain(hardest).map(Line::from))
            .collect()
    }

    /// A row for each list and section. A narrow screen gives up the bars.
    fn table(&self, width: usize) -> Vec<Line> {
        let room = width.saturating_sub(FIGURES_WIDTH);
        let name_width = room.min(26);
        let bar_width = Some(room - name_width).filter(|&width| width >= 8).unwrap_or(0);
        let row = |name: Line, census: &Census| {
            let Census { new, learning, known, .. } = *census;
            let name = name.clipped(name_width.saturating_sub(1)).padded(name_width);
            (name.then(stacked(census, bar_width)))
                .with(Tone::Good, format!("{known:6}"))
                .with(Tone::Tip, format!("{learning:9}"))
                .with(Tone::Plain, format!("{new:6}"))
        };
        let key = if bar_width >= 27 { "█ known  ▒ learning  · new" } else { "" };
        let heads = Line::default()
            .padded(name_width)
            .with(Tone::Faint, key)
            .padded(name_width + bar_width);
        let mut lines = vec![heads.with(Tone::Faint, " known learning   new")];
        for list in &self.lists {
            lines.push(row(Tone::Strong.line(&list.all.name), &list.all));
            let sections = list.sections.iter();
            lines
                .extend(sections.map(|section| row(format!("  {}", section.name).into(), section)));
        }
        lines
    }

    fn chart(&self, width: usize) -> Vec<Line> {
        let most = self.week.iter().map(|day| day.due).fold(1, usize::max);
        let days = self.week.iter().map(|day| {
            let length = bar(day.due as f64 / most as f64, width.saturating_sub(14).min(40));
            Line::from(format!("  {:5}{:5} ", day.short_day, day.due)).with(Tone::Accent, length)
        });
        [Tone::Strong.line("Due in the coming week")].into_iter().chain(days).collect()
    }

    fn hard_words(&self) -> Vec<Line> {
        let widths = self.hardest.iter().map(|hard| Line::from(&hard.word).width());
        let column = widths.fold(0, usize::max).min(20) + 2;
        let words = self.hardest.iter().map(|hard| {
            let word = Line::from(format!("  {}", hard.word)).padded(column);
            word.with(Tone::Faint, format!("  {}", hard.story))
        });
        [Tone::Strong.line("Hardest words")].into_iter().chain(words).collect()
    }
}

/// Known, learning and new side by side. A single word is enough to show.
fn stacked(census: &Census, width: usize) -> Line {
    let total = (census.known + census.learning + census.new).max(1);
    let cells = |words: usize| (words * width).div_ceil(total);
    let (known, met) = (cells(census.known), cells(census.known + census.learning));
    (Tone::Good.line("█".repeat(known)))
        .with(Tone::Tip, "▒".repeat(met - known))
        .with(Tone::Faint, "·".repeat(width - met))
}
