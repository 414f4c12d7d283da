//! Reading a paste or a file, and counting a puzzle's solutions for its preview.

use std::io::{self, Read};

use sudoku_chart_advisor::{Advisor, Answer, Listing, Reading, Request, Unread};
use sudoku_chart_engine::{format, solve::Count};

const GOOD: &str =
    "14.86..233.5.42.71.291.3.852.8.1.3..6.453.21.7132..96..32.541.6.8.3214..5.17.9.32\n";

/// A file that has been deleted since it was chosen.
struct Gone;

impl Read for Gone {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::NotFound.into())
    }
}

fn list(
    advisor: &mut Advisor,
    source: u32,
    page: usize,
    mut bytes: impl Read,
) -> Result<Listing, Unread> {
    let request = Request::Read(Reading { source, size: 1, shape: None, page });
    let answer = advisor.answer_with(&request, &mut bytes, &mut |_| {});
    match serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap() {
        Answer::Listing(listing) => listing,
        other => panic!("{other:?}"),
    }
}

fn first_page(text: &str) -> Result<Listing, Unread> {
    list(&mut Advisor::default(), 0, 0, text.as_bytes())
}

#[test]
fn a_source_is_read_once_and_sent_a_page_at_a_time() {
    let (advisor, text) = (&mut Advisor::default(), GOOD.repeat(420));
    let first = list(advisor, 1, 0, text.as_bytes()).unwrap();
    assert_eq!((first.total, first.puzzles.len()), (420, 50));

    let last = list(advisor, 1, usize::MAX, Gone).unwrap();
    assert_eq!((last.page, last.puzzles.len(), last.puzzles[0].line), (8, 20, 401));
    assert_eq!(list(&mut Advisor::default(), 1, 8, text.as_bytes()), Ok(last));
    assert_eq!(list(advisor, 2, 0, Gone), Err(Unread::Unavailable));
}

#[test]
fn bad_puzzles_are_counted_and_the_first_hundred_told_by_line() {
    let listing = first_page(&format!("{GOOD}{}", &GOOD[2..]).repeat(120)).unwrap();
    assert_eq!((listing.total, listing.refused, listing.faults.len()), (120, 120, 100));
    assert!(listing.faults[1].starts_with("line 4"), "{}", listing.faults[1]);
}

#[test]
fn text_without_one_good_puzzle_gives_its_first_fault() {
    let Err(Unread::Faulty(Some(fault))) = first_page("12..\n..1.\n.7..\n....") else { panic!() };
    assert!(fault.starts_with("line 3, column 2"), "{fault}");
}

#[test]
fn a_backup_is_not_searched_for_puzzles() {
    let backup = format!(r#"{{ "backup": "sudoku-chart", "stored": ["{}"] }}"#, GOOD.trim());
    assert_eq!(first_page(&backup), Err(Unread::Backup));
}

#[test]
fn short_lines_that_stand_for_huge_charts_do_not_use_up_the_memory() {
    let listing = first_page(&"#chart=8x8\n".repeat(100_000)).unwrap();
    assert!(listing.cut_short && (30_000..40_000).contains(&listing.total), "{}", listing.total);
}

#[test]
fn solutions_are_counted_up_to_a_thousand() {
    let count = |link| {
        let request = Request::Count(format::read_link(link).unwrap());
        Advisor::default().answer(&request, &mut |_| {})
    };
    assert_eq!(count("2x1:11.."), Answer::Count(Count::Exactly(0)));
    assert_eq!(count("2x1:1..."), Answer::Count(Count::Exactly(1)));
    assert_eq!(count("2x2"), Answer::Count(Count::Exactly(288)));
    assert_eq!(count("3x3"), Answer::Count(Count::AtLeast(1_000)));
}
