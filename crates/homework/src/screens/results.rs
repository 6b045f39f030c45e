//! A teacher's markbook.

use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::markbook::NO_CLASS;
use crate::report::TermGrid;
use crate::{ClassReport, Inbox, Markbook, Marksheet};

/// What came of adding results to the markbook.
#[derive(Debug, Serialize, TS)]
pub struct AddedResults {
    /// How many were new, and how many were not.
    news: String,
    /// A sentence on each file or code that could not be read.
    troubles: Vec<String>,
    /// How many were read.
    found: usize,
    /// The homeworks that they are for.
    homeworks: Vec<u32>,
    /// The class of the last of them.
    class: Option<String>,
}

/// One class of the markbook.
#[derive(Debug, Serialize, TS)]
pub struct MarkbookContents {
    /// All that there are. The empty name is for results that belong to none.
    classes: Vec<String>,
    class: String,
    register: Vec<String>,
    /// The latest first, and then those with no result yet.
    homeworks: Vec<HomeworkCard>,
    /// Of the homeworks that are open.
    sheets: Vec<Marksheet>,
    term: TermGrid,
}

#[derive(Debug, Serialize, TS)]
struct HomeworkCard {
    id: u32,
    title: String,
    about: String,
    /// If it was set on this device.
    packed: Option<String>,
    has_misses: bool,
}

impl Markbook<'_> {
    /// Keeps the results that `inbox` has found.
    pub fn add_results(&mut self, inbox: &Inbox) -> AddedResults {
        let (found, before) = (inbox.submissions(), self.submissions().len());
        self.keep_submissions(found);
        let classes = self.classes();
        let new = classes.values().map(|(_, all)| all.len()).sum::<usize>().saturating_sub(before);
        let old = found.len().saturating_sub(new);
        let already = (old > 0).then(|| t!(report_here_already, count = old));
        let news = text::sentences([t!(report_added, count = new)].into_iter().chain(already));
        let class = found.last().and_then(|last| {
            classes
                .into_iter()
                .find(|(_, (_, all))| all.iter().any(|done| done.identity() == last.identity()))
        });
        let mut homeworks = Vec::from_iter(found.iter().map(|done| done.homework));
        homeworks.sort_unstable();
        homeworks.dedup();
        let (troubles, class) = (inbox.troubles(), class.map(|(name, _)| name));
        AddedResults { news, troubles, found: found.len(), homeworks, class }
    }

    /// The class that is `wanted`, or else the first. With no `open` homeworks, the latest is.
    pub fn contents(&self, wanted: &str, open: &[u32]) -> MarkbookContents {
        let mut classes = self.classes();
        let answered =
            Vec::from_iter(classes.values().flat_map(|(_, all)| all).map(|it| it.homework));
        classes.retain(|name, (_, all)| name != NO_CLASS || !all.is_empty());
        let names = Vec::from_iter(classes.keys().cloned());
        let chosen = classes.remove_entry(wanted).or_else(|| classes.pop_first());
        let (class, (register, results)) = chosen.unwrap_or_default();
        let pupils = register.names().into();
        let (report, links) = (ClassReport::of(results, register), self.homeworks());

        let marked = report.columns.iter().rev().map(|column| HomeworkCard {
            id: column.id,
            title: column.label.clone(),
            about: report.about(column),
            packed: links.iter().find(|link| link.id() == column.id).map(|it| it.packed().into()),
            has_misses: column.misses().next().is_some(),
        });
        let waiting = links.iter().rev().filter(|link| !answered.contains(&link.id()));
        let waiting = waiting.map(|link| HomeworkCard {
            id: link.id(),
            title: link.title(),
            about: t!(report_no_results, about = link.about()),
            packed: Some(link.packed().into()),
            has_misses: false,
        });
        let mut sheets = Vec::from_iter(open.iter().filter_map(|&id| report.marksheet(id)));
        if sheets.is_empty() {
            sheets.extend(report.columns.last().and_then(|latest| report.marksheet(latest.id)));
        }
        let (homeworks, term) = (marked.chain(waiting).collect(), report.term());
        MarkbookContents { classes: names, class, register: pupils, homeworks, sheets, term }
    }
}
