//! Spreadsheets, Markdown, JSON, XML and mail as people have them, and collections with faults.

mod common;

use sudoku_chart_engine::format::{Importer, Puzzle, ReadError, line};

/// Each has one solution. The first has a full frame; the second's first and last rows are empty.
const FRAMED: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const HOLLOW: &str =
    ".........6721953481983425678597614234268537917139248569615372842874196.5.........";
const TOPLESS: &str =
    ".........67.195.48198342.678597614.342685379.71392485.9615372842874196.53452861.9";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// What is found in `text`, which must not depend on how it is cut into pieces.
#[track_caller]
fn import(text: &str) -> Vec<Result<Puzzle, ReadError>> {
    let [whole, bytewise] = [usize::MAX, 1].map(|piece| {
        let (mut importer, mut found) = (Importer::new(None), Vec::new());
        text.as_bytes().chunks(piece).for_each(|it| importer.feed(it, &mut found));
        importer.finish(&mut found);
        found
    });
    assert!(whole == bytewise, "pieces matter in\n{text}");
    whole
}

/// Checks that each text gives puzzles and messages that start as expected.
#[track_caller]
fn assert_all(cases: impl IntoIterator<Item = (String, Vec<impl AsRef<str>>)>) {
    let show =
        |it: Result<Puzzle, ReadError>| it.map_or_else(|it| it.to_string(), |it| line(&it.givens));
    let mut wrong = String::new();
    for (text, expected) in cases {
        let found: Vec<String> = import(&text).into_iter().map(show).collect();
        if found.len() != expected.len()
            || found.iter().zip(expected).any(|(it, start)| !it.starts_with(start.as_ref()))
        {
            wrong += &format!("{text:.900}\ngave {found:#?}\n\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// The rows of a 9×9 line, each as `row` makes it from its number and its joined cells.
fn table(cells: &str, blank: &str, between: &str, row: impl Fn(usize, &str) -> String) -> String {
    let cells: Vec<String> = cells.chars().map(|it| it.to_string().replace('.', blank)).collect();
    cells
        .chunks(9)
        .zip(1..)
        .map(|(cells, number)| row(number, &cells.join(between)) + "\n")
        .collect()
}

fn rows(cells: &str, blank: &str, between: &str) -> String {
    table(cells, blank, between, |_, row| row.into())
}

#[test]
fn a_spreadsheet_gives_its_grid_whatever_lies_around_it() {
    let mut cases = Vec::new();
    for (cells, delimiter) in [FRAMED, TOPLESS]
        .into_iter()
        .flat_map(|it| [",", ";", "\t"].map(|delimiter| (it, delimiter)))
    {
        let with = |row: fn(usize, &str) -> String| table(cells, "", ",", row);
        let (grid, empty) = (rows(cells, "", ","), ",,,,,,,,\n");
        let texts = [
            format!("{grid}{}", empty.repeat(3)),
            format!("{grid}{}", empty.repeat(9)),
            format!("Week 12,,,,,,,,\n{empty}{grid}{empty}"),
            format!("sep=,\n{grid}"),
            format!("A,B,C,D,E,F,G,H,I\n{grid}"),
            format!("1,2,3,4,5,6,7,8,9\n{grid}{empty}"),
            format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{grid}"),
            format!("#,1,2,3,4,5,6,7,8,9\n{}", with(|number, row| format!("{number},{row}")))
                .replace('#', "n"),
            with(|number, row| format!("r{number},{row}")),
            with(|_, row| format!("{row},,,")),
            format!(",{empty}{}", with(|_, row| format!(",{row}"))),
            format!("{},{empty}", with(|_, row| format!("{row},"))),
            with(|_, row| format!("\"{}\"", row.replace(',', "\",\""))),
            with(|_, row| row.replace(',', ", ")),
            rows(cells, "NaN", ",").replace('5', "5.0"),
        ];
        cases.extend(texts.map(|text| (text.replace(',', delimiter), vec![cells])));
    }
    let spaced_out = table(FRAMED, " ", ",", |number, row| {
        format!(
            "{},{},{}{}",
            &row[..6],
            &row[6..12],
            &row[12..],
            if number % 3 == 0 { "\n,,,,,,,,,," } else { "" }
        )
    });
    let grid = rows(FRAMED, "", ",");
    cases.extend([
        (spaced_out, vec![FRAMED]),
        (table(FRAMED, "", "\t", |_, row| row.trim_end().into()), vec![FRAMED]),
        (rows(HOLLOW, "", ","), vec![HOLLOW]),
        (rows(FRAMED, "0", ".000e+00 ").replace('\n', ".000e+00\n"), vec![FRAMED]),
        (
            format!(
                "{}\n{}",
                (0..81).map(|it| it.to_string()).collect::<Vec<_>>().join(","),
                rows(FRAMED, "0", ",").trim_end().replace('\n', ",")
            ),
            vec![FRAMED],
        ),
        (format!("{grid},,,,,,,,\n").repeat(9), vec![FRAMED; 9]),
    ]);
    assert_all(cases);
}

#[test]
fn a_grid_that_could_lie_in_two_places_is_not_guessed() {
    let grid = rows(FRAMED, "", ",");
    assert_all([
        (format!("{},,,,,,,,\n", rows(HOLLOW, "", ",")), vec!["line 1: some of these empty rows"]),
        (grid.replacen('\n', "\n,,,,,,,,\n", 1), vec!["line 1: the grid that starts here has 10"]),
        (
            table(&FRAMED[9..].replace('9', "."), " ", ",", |_, row| row[..16].into()),
            vec!["line 1: the grid that starts here has 8"],
        ),
        (grid.replacen(",,", ",", 1), vec!["line 1: this row has 8 cells"]),
        (grid.replacen('7', "#N/A", 1), vec!["line 1, column 7: “#N/A” is neither"]),
        (
            format!("id,puzzle,solution\n1,5.3007E+80,{SOLUTION}"),
            vec!["line 2, column 3: “5.3007E+80”"],
        ),
        (format!("{},{SOLUTION}", TOPLESS.trim_start_matches('.')), vec!["line 1: 72 cells"]),
    ]);
}

#[test]
fn markdown_tables_are_read_with_any_heading_or_none() {
    let rule = "|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n";
    assert_all([FRAMED, HOLLOW].into_iter().flat_map(|cells| {
        let body = |blank| table(cells, blank, " | ", |_, row| format!("| {row} |"));
        let labelled = table(cells, " ", " | ", |number, row| format!("| **r{number}** | {row} |"));
        let texts = [
            format!("| | | | | | | | | |\n{rule}{}", body(" ")),
            format!("| | | | | | | | | |\n{rule}{}", body(".")),
            format!("## Day 3\n\n| A | B | C | D | E | F | G | H | I |\n{rule}{}", body(" ")),
            format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{}", body("0")),
            format!("| | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|---{rule}{labelled}"),
            body(" ").replacen('\n', &format!("\n{rule}"), 1),
            body(" ").replace('5', "**5**"),
        ];
        texts.map(|text| (text, vec![cells]))
    }));
}

#[test]
fn json_is_read_flat_nested_or_under_any_likely_key() {
    let nested = |blank| {
        format!(
            "[{}]",
            table(FRAMED, blank, ",", |_, row| format!("[{row}],")).trim_end_matches([',', '\n'])
        )
    };
    let (zeros, flat) = (nested("0"), format!("[{}]", nested("0").replace(['[', ']', '\n'], "")));
    let pretty = |text: &str| {
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(text).unwrap())
            .unwrap()
    };
    let strings: Vec<&str> = (0..9).map(|row| &FRAMED[9 * row..][..9]).collect();
    let one = [
        nested("null"),
        nested("None"),
        nested("\"\""),
        nested("0").replace(',', " "),
        format!("board = {zeros}").replacen('[', "[\n", 1),
        pretty(&zeros),
        pretty(&flat),
        format!("{strings:?}"),
        format!(r#"{{"solution":"{SOLUTION}","Puzzle":{zeros},"clues":"30","size":[3,3]}}"#),
        format!(r#"{{"puzzle":"The Monday one","grid":{flat},"cages":[]}}"#),
        format!(
            r#"{{"new":{{"tags":["easy","for a train ride"],"list":[{{"start":"{FRAMED}"}}]}}}}"#
        ),
    ];
    let object = format!(r#"{{"cells":{flat}}}"#);
    let two = [
        format!("[{zeros},{zeros}]"),
        format!("[{flat},{flat}]"),
        format!("{:?}", [FRAMED; 2]),
        format!("[\"{FRAMED}\", \"{FRAMED}\",]"),
        format!("{object}{object}"),
        format!("// saved today\n[{object},\n{object},\n]"),
    ];
    assert_all(
        one.map(|it| (it, vec![FRAMED])).into_iter().chain(two.map(|it| (it, vec![FRAMED; 2]))),
    );
}

#[test]
fn a_title_with_digits_is_never_taken_for_cells() {
    let titles = [
        "7",
        "12.",
        "#12",
        "No. 1234567",
        "No. 12",
        "1.12.1995",
        "2026-05-01",
        "第12問",
        "9 x 9",
        "Sudoku 123456789",
        "[code]",
    ];
    assert_all(titles.into_iter().flat_map(|title| {
        let bodies = [
            rows(FRAMED, ".", ""),
            rows(FRAMED, "0", " "),
            format!("\n{}", rows(FRAMED, ".", " ")),
            format!("{FRAMED}\n\n"),
        ];
        bodies.map(|body| (format!("{title}\n{body}{title}\n{body}"), vec![FRAMED; 2]))
    }));
}

#[test]
fn a_puzzle_has_its_line_and_its_title() {
    let (grid, zeros) = (rows(FRAMED, ".", ""), FRAMED.replace('.', "0"));
    let text = format!(
        "Monday 5\n{grid}\n{FRAMED} #Easy\n{FRAMED}\n\n#D Gentle\n#B 1/2/2026\n{grid}\
         [{{\"cells\":\"{FRAMED}\"}},\n{{\"title\":\"Last\",\"cells\":\"{FRAMED}\"}}]\n\
         <opensudoku><name>A &amp; B</name>\n<game data='{zeros}'/></opensudoku>"
    );
    let found: Vec<Puzzle> = import(&text).into_iter().map(Result::unwrap).collect();
    let labels: Vec<_> =
        found.iter().map(|it| (it.line, it.title.as_deref().unwrap_or(""))).collect();
    assert_eq!(
        labels,
        [
            (2, "Monday 5"),
            (12, "Easy"),
            (13, ""),
            (17, "Gentle"),
            (26, ""),
            (27, "Last"),
            (29, "A & B")
        ]
    );
}

#[test]
fn one_bad_puzzle_is_reported_with_its_line_and_the_rest_are_kept() {
    let (grid, zeros) = (rows(FRAMED, ".", " "), FRAMED.replace('.', "0"));
    let banded = table(FRAMED, ".", "", |number, row| {
        format!("{row}{}", if number % 3 == 0 { "\n" } else { "" })
    });
    let (object, game) =
        (format!("{{\"cells\":\"{FRAMED}\"}}\n"), format!("<game data='{zeros}'/>\n"));
    let around = |good: &str, bad: &str, fault| {
        (format!("{good}{bad}{good}{good}"), vec![FRAMED, fault, FRAMED, FRAMED])
    };
    let (list, gapped) = (format!("{FRAMED}\n"), format!("{grid}\n"));
    let small = "12.4.4..21.3...1";
    assert_all([
        around(&list, "5300\t7 oops\n", "line 2"),
        around(&list, &format!("{}\n", &FRAMED[..20]), "line 2: 20 cells"),
        around(&list, "6j:a1,b\n", "line 2: this is jigsaw"),
        around(&gapped, &gapped[18..], "line 11: the grid that starts here has 8"),
        around(&gapped, &gapped.replacen('7', "@", 1), "line 11, column 9: “@”"),
        around(
            &gapped,
            &gapped.replacen("8 . . . 6 . . . 3", "my cat sat here", 1),
            "line 14: “my cat",
        ),
        around(&grid, &grid.replacen("7 ", "", 1), "line 10: this row has 8"),
        around(
            &banded,
            &banded.replacen("4..8.3..1\n", "", 1),
            "line 13: the grid that starts here",
        ),
        around(&banded, &banded.replacen("28", "2@", 1), "line 21, column 8: “@”"),
        around(&object, "{\"cells\":[5,3,\n", "line 2: this JSON is cut short"),
        around(&object, "{\"cells\":[5,3]}\n", "line 2: 2 cells"),
        around(&object, "{\"cells\":[1,0,\"n/a\",1]}\n", "line 2: “n/a” is neither"),
        around(&object, "{\"level\":\"easy\"}\n", "line 2: this object holds no puzzle"),
        (
            format!("<opensudoku>\n{game}<game data='1'/>\n{game}</opensudoku>"),
            vec![FRAMED, "line 3: regions", FRAMED],
        ),
        (format!("<opensudoku>\n{game}"), vec![FRAMED, "line 2: this XML file is cut short"]),
        (
            format!("[{object},{object},{{\"ce"),
            vec![FRAMED, FRAMED, "line 3: this JSON is cut short"],
        ),
        (format!("{small}\n12.4.4..2\n{small}"), vec![small, "line 2", small]),
    ]);
}

#[test]
fn variants_are_refused_by_name() {
    let (sparse, map) = (
        format!("{:.<81}", "5"),
        "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3),
    );
    let wiki = "https://www.sudokuwiki.org";
    let cases = [
        (format!("Killer Sudoku 12\n{}", rows(&sparse, ".", " ")), "line 2: this is killer"),
        (format!("{sparse} # Sudoku-X"), "line 1: this is diagonal"),
        (format!("{sparse} {map}"), "line 1: this is jigsaw"),
        (format!(r#"{{"cells":"{FRAMED}","cages":[{{"sum":3}}]}}"#), "line 1: this is killer"),
        (format!(r#"{{"cells":"{FRAMED}","diagonal":true}}"#), "line 1: this is diagonal"),
        (format!(r#"{{"cells":"{FRAMED}","regions":[0,0,0,1,1]}}"#), "line 1: this is jigsaw"),
        (format!("{wiki}/sudokux.aspx?bd={FRAMED}"), "line 1: this is diagonal"),
        (format!("{wiki}/killersudoku.htm?bd=1,2"), "line 1: this is killer"),
        (format!("{wiki}/sudoku.htm?bd=J9B0000"), "line 1: this is jigsaw"),
        (format!("A real killer\n{FRAMED}"), FRAMED),
        (format!("{sparse} # diagonal symmetry"), &sparse),
    ];
    assert_all(cases.map(|(text, start)| (text, vec![start])));
}

#[test]
fn an_unstated_shape_is_the_one_with_one_solution_or_else_stays_open() {
    let shapes = |cells: &str| {
        let puzzle = import(cells).remove(0).unwrap();
        format!("{} {:?}", puzzle.givens.shape(), puzzle.other_shapes())
    };
    assert_eq!(shapes("..5.2.6.2...4.......1.5......3.3...."), "2x3 []");
    assert_eq!(shapes(&format!("{:.<36}", "12")), "3x2 [2x3]");
    assert_eq!(shapes(&format!("# regions 2x3\n{:.<36}", "12")), "2x3 []");
    assert_eq!(shapes("12....\n......\n......\n\n......\n......\n......"), "2x3 []");
    let half = format!("{:.<16}\n", "G").repeat(8);
    assert_eq!(shapes(&format!("{half}\n{half}")), "4x4 []");
    // Free of conflicts only with tall regions, but with no solution: a slip is as likely.
    assert_eq!(shapes(&format!("{:.<36}", "12345...1..6")), "2x3 [3x2]");
}
