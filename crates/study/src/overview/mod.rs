//! Progress: the `figures`, and those as a picture or as sentences.

mod figures;

pub use figures::Overview;
use figures::{ListProgress, StageCounts};
use gamekit::drawing::bar;
use gamekit::{Line, Look, Picture, Tone};
use text::{message, t};

/// The three figures of a row, with their gaps.
const FIGURES_WIDTH: usize = 21;

impl Picture for Overview {
    const KIND: &'static str = "progress";

    fn draw(&self, look: Look) -> Vec<Line> {
        match look {
            _ if self.lists.is_empty() => vec![self.opening()],
            Look::Plain => self.sentences(),
            Look::Screen(room) => {
                let mut parts =
                    vec![self.table(room.width), self.chart(room.width), self.hard_words()];
                parts.retain(|part| part.len() > 1);
                parts.insert(0, vec![self.opening()]);
                parts.join(&Line::default())
            }
        }
    }
}

impl Overview {
    fn opening(&self) -> Line {
        let Self { headline, outlook, .. } = self;
        Tone::Plain.stressing(Tone::Strong, message!(progress_opening, headline, outlook))
    }

    fn sentences(&self) -> Vec<Line> {
        let section = |it: &StageCounts| t!(progress_section, name = it.name, counts = it.summary);
        let lists = self.lists.iter().flat_map(|ListProgress { all, sections, .. }| {
            let list = t!(progress_list, name = all.name, counts = all.summary);
            [list].into_iter().chain(sections.iter().map(section))
        });
        let days = self.week.iter().map(|it| t!(progress_week_day, day = it.day, count = it.due));
        let week = t!(progress_week, days = text::list(days));
        let hardest = self.hardest.iter();
        let hardest = hardest.map(|it| t!(progress_hard_word, word = it.word, misses = it.misses));
        let rest = lists.chain([week]).chain(hardest).map(Line::from);
        [self.opening()].into_iter().chain(rest).collect()
    }

    /// A row for each list and section. A narrow screen gives up the bars.
    fn table(&self, width: usize) -> Vec<Line> {
        let room = width.saturating_sub(FIGURES_WIDTH);
        let name_width = room.min(26);
        let bar_width = Some(room - name_width).filter(|&width| width >= 8).unwrap_or(0);
        let row = |name: Line, counts: &StageCounts| {
            let StageCounts { new, learning, known, .. } = *counts;
            let name = name.clipped(name_width.saturating_sub(1)).padded(name_width);
            (name.then(stacked(counts, bar_width)))
                .with(Tone::Good, format!("{known:6}"))
                .with(Tone::Tip, format!("{learning:9}"))
                .with(Tone::Plain, format!("{new:6}"))
        };
        let key = Some(Tone::Faint.line(t!(progress_key))).filter(|key| key.width() < bar_width);
        let heads = Line::default()
            .padded(name_width)
            .then(key.unwrap_or_default())
            .padded(name_width + bar_width);
        let [known, learning, new] =
            [t!(progress_column_known), t!(progress_column_learning), t!(progress_column_new)];
        let mut lines = vec![heads.with(Tone::Faint, format!("{known:>6}{learning:>9}{new:>6}"))];
        for list in &self.lists {
            lines.push(row(Tone::Strong.line(&list.all.name), &list.all));
            lines.extend(list.sections.iter().map(|it| row(format!("  {}", it.name).into(), it)));
        }
        lines
    }

    fn chart(&self, width: usize) -> Vec<Line> {
        let most = self.week.iter().map(|day| day.due).fold(1, usize::max);
        let days = self.week.iter().map(|day| {
            let length = bar(day.due as f64 / most as f64, width.saturating_sub(14).min(40));
            Line::from(format!("  {:5}{:5} ", day.short_day, day.due)).with(Tone::Accent, length)
        });
        [Tone::Strong.line(t!(progress_week_heading))].into_iter().chain(days).collect()
    }

    fn hard_words(&self) -> Vec<Line> {
        let widths = self.hardest.iter().map(|hard| Line::from(&hard.word).width());
        let column = widths.fold(0, usize::max).min(20) + 2;
        let words = self.hardest.iter().map(|hard| {
            let word = Line::from(format!("  {}", hard.word)).padded(column);
            word.with(Tone::Faint, format!("  {}", hard.misses))
        });
        [Tone::Strong.line(t!(progress_hardest_heading))].into_iter().chain(words).collect()
    }
}

/// Known, learning and new side by side. A single word is enough to show.
fn stacked(counts: &StageCounts, width: usize) -> Line {
    let total = (counts.known + counts.learning + counts.new).max(1);
    let cells = |words: usize| (words * width).div_ceil(total);
    let (known, met) = (cells(counts.known), cells(counts.known + counts.learning));
    (Tone::Good.line("█".repeat(known)))
        .with(Tone::Tip, "▒".repeat(met - known))
        .with(Tone::Faint, "·".repeat(width - met))
}
