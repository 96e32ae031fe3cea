//! Checks every method of counting against published counts, enumeration and listing.

use std::time::Duration;

use num_bigint::BigUint;

use super::*;
use crate::frontier::Strip;
use crate::model::board::{Board, Square};
use crate::model::goal::Goal;
use crate::model::piece::Piece;
use crate::model::task::Task;
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact;
use crate::solve::solver::{Solution, Solver};

const IN_ONE_PASS: CountMethod = CountMethod::Halves { most_room: usize::MAX };
/// The last makes many passes on a board of 5x8 or 6x6.
const METHODS: [CountMethod; 3] =
    [CountMethod::WholeBoard, IN_ONE_PASS, CountMethod::Halves { most_room: 400_000 }];
const MANY_PASSES: usize = 20;

fn request<'a>(method: CountMethod) -> Request<'a> {
    Request { threads: 2, method, ..Request::within(1 << 30) }
}

fn rectangle(width: u32, height: u32) -> Board {
    Board::new(width, height, &[]).unwrap()
}

fn task(board: &Board, closed: bool) -> Task {
    Task { goal: Goal { closed, ..Goal::default() }, ..Task::new(board.clone()) }
}

fn counted(task: &Task, request: Request) -> Result<BigUint, CountError> {
    count(task, request, &mut Watch::unlimited())
}

/// Gives the number of passes that were made.
fn assert_method_gives(task: &Task, method: CountMethod, tours: &BigUint) -> usize {
    let mut passes = 0;
    let mut keep = |_: &[FinishedPass]| {
        passes += 1;
        Ok(())
    };
    let finished = FinishedPasses::new(Vec::new(), &mut keep);
    let outcome = counted(task, Request { finished, ..request(method) });
    assert_eq!(outcome.as_ref(), Ok(tours), "{task:?} by {method:?}");
    passes
}

/// Halves are given less and less room. Says whether that forced them into many passes.
fn assert_every_method_gives(task: &Task, tours: impl Into<BigUint>) -> bool {
    let (tours, watch) = (tours.into(), &mut Watch::unlimited());
    assert_method_gives(task, CountMethod::WholeBoard, &tours);
    assert_method_gives(task, IN_ONE_PASS, &tours);
    let free_squares = task.board.tour_length() - task.opening.len();
    let first_room = 100 << (free_squares / 3).min(14);
    let rooms = std::iter::successors(Some(first_room), |room| Some(room / 4));
    let makes_many_passes = rooms.take_while(|&room| room > 10).any(|most_room| {
        assert_method_gives(task, CountMethod::Halves { most_room }, &tours) >= MANY_PASSES
    });
    let mut sliced = SlicedCount::new(task, watch).unwrap();
    let in_slices = std::iter::repeat_with(|| sliced.step(watch).unwrap()).flatten().next();
    assert_eq!(in_slices, Some(tours), "{task:?} in slices");
    makes_many_passes
}

/// Says whether the halves are twins, or gives `None` if the task is not cut in halves.
fn has_twins(task: &Task) -> Option<bool> {
    let watch = &mut Watch::unlimited();
    let case = exact::cases(task, watch).unwrap().pop()?;
    let strip: Strip = layout::Layout::by_rows(&case.remainder, watch).unwrap()?.strip?;
    let halves = halves::cut::Halves::new(&strip, watch).unwrap()?;
    Some(matches!(halves.upper, halves::cut::UpperHalf::Twin(_)))
}

/// Tries every way to go on from `path`; gives how many tours there are, and how many are closed.
fn enumerate(board: &Board, path: &mut Vec<Square>) -> (u64, u64) {
    let last = path[path.len() - 1];
    if path.len() == board.tour_length() {
        return (1, u64::from(board.is_move(last, path[0])));
    }
    let mut found = (0, 0);
    for next in board.neighbours(last) {
        if !path.contains(&next) {
            path.push(next);
            let (open, closed) = enumerate(board, path);
            path.pop();
            found = (found.0 + open, found.1 + closed);
        }
    }
    found
}

/// Gives the number of open tours and of cycles.
fn compare_with_enumeration(board: &Board) -> (u64, u64) {
    let (mut starts, mut cycles) = (vec![0; board.area()], 0);
    for start in board.squares() {
        let (open, closed) = enumerate(board, &mut vec![start]);
        (starts[start as usize], cycles) = (open, closed.div_ceil(2));
        assert_every_method_gives(&task(board, false).with_opening(&[start]).unwrap(), open);
    }
    let total: u64 = starts.iter().sum();
    assert_every_method_gives(&task(board, false), total);
    assert_every_method_gives(&task(board, true), cycles);

    let per_square = |closed| {
        count_per_square(
            &task(board, closed),
            request(CountMethod::Quickest),
            &mut Watch::unlimited(),
        )
    };
    let on_square = |square| BigUint::from(cycles * u64::from(board.contains(square)));
    assert_eq!(per_square(false), Ok(starts.into_iter().map(BigUint::from).collect()), "{board:?}");
    assert_eq!(
        per_square(true),
        Ok((0..board.area() as Square).map(on_square).collect()),
        "{board:?}"
    );
    (total, cycles)
}

/// Gives the board of the squares that a random walk visits, so it has a tour unless it is
/// mirrored.
fn walked_board(random: &mut Random, piece: Piece, most_moves: usize, mirrored: bool) -> Board {
    let whole = rectangle(3 + random.below(5) as u32, 3 + random.below(5) as u32).with_piece(piece);
    let mut path = vec![random.below(whole.area()) as Square];
    for _ in 0..random.below(if mirrored { most_moves / 2 } else { most_moves } + 1) {
        let mut onward = Vec::from_iter(whole.neighbours(path[path.len() - 1]));
        random.shuffle(&mut onward);
        path.extend(onward.into_iter().find(|next| !path.contains(next)));
    }
    let is_kept = |square| {
        let (file, rank) = whole.file_and_rank(square);
        path.contains(&square)
            || mirrored && path.contains(&whole.square_at(whole.width() - 1 - file, rank))
    };
    let holes = Vec::from_iter(whole.squares().filter(|&square| !is_kept(square)));
    Board::new(whole.width(), whole.height(), &holes).unwrap().with_piece(piece)
}

#[test]
fn the_quick_published_counts_hold_by_every_method() {
    let (mut rows, mut in_passes) = (0, 0);
    for row in include_str!("../../../tests/data/counts.tsv").lines().skip(1) {
        let [size, kind, tours, _] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let (width, height) = size.split_once('x').unwrap();
        let [width, height] = [width, height].map(|side| side.parse::<u32>().unwrap());
        if height <= 5 || height == 6 && (width == 6 || kind == "closed") {
            for board in [rectangle(width, height), rectangle(height, width)] {
                let task = task(&board, kind == "closed");
                let tours = tours.parse::<u64>().unwrap();
                in_passes += usize::from(assert_every_method_gives(&task, tours));
            }
            rows += 1;
        }
    }
    assert!(rows >= 19 && in_passes == 2 * rows, "{rows} rows, {in_passes} boards in many passes");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let from_corner = task(&rectangle(6, 6), false).with_opening(&[0]).unwrap();
    for (threads, method) in
        [1, 5].into_iter().flat_map(|threads| METHODS.map(|method| (threads, method)))
    {
        assert_eq!(
            counted(&from_corner, Request { threads, ..request(method) }),
            Ok(524_486u32.into())
        );
    }
}

#[test]
fn boards_with_holes_agree_with_enumeration() {
    let mut random = Random::new(1);
    let found = Vec::from_iter((0..600).map(|case| {
        compare_with_enumeration(&walked_board(&mut random, Piece::knight(), 20, case % 2 == 0))
    }));
    assert!(found.iter().filter(|(open, _)| *open > 0).count() > 300);
    assert!(found.iter().filter(|(_, cycles)| *cycles > 0).count() > 20);
}

#[test]
fn other_pieces_agree_with_enumeration() {
    let mut random = Random::new(3);
    let tasks = std::env::var("PIECE_TASKS").map_or(400, |tasks| tasks.parse().unwrap());
    let mut with_cycles = 0;
    for case in 0..tasks {
        let mut jump = || (1 + random.below(3) as i32, random.below(3) as i32);
        let piece = Piece::new(&[jump(), jump()]).unwrap();
        let board = walked_board(&mut random, piece, 11, case % 2 == 0);
        with_cycles += usize::from(compare_with_enumeration(&board).1 > 0);
    }
    assert!(with_cycles > tasks / 5);
}

#[test]
fn the_small_counts_of_other_pieces_hold_by_every_method() {
    let mut rows = 0;
    for row in include_str!("../../../tests/data/pieces.tsv").lines().skip(1) {
        let [jumps, size, kind, tours, _] = Vec::from_iter(row.split('\t'))[..] else { panic!() };
        let numbers = Vec::from_iter(jumps.split([' ', ',']).map(|it| it.parse().unwrap()));
        let piece = Piece::new(&Vec::from_iter(numbers.chunks(2).map(|it| (it[0], it[1]))));
        let side = size.split('x').next().unwrap().parse().unwrap();
        if side <= 6 {
            let board = rectangle(side, side).with_piece(piece.unwrap());
            assert_every_method_gives(
                &task(&board, kind == "closed"),
                tours.parse::<u64>().unwrap(),
            );
            rows += 1;
        }
    }
    assert_eq!(rows, 11);
}

#[test]
fn the_shortest_tours_are_counted() {
    assert_eq!(compare_with_enumeration(&rectangle(1, 1)), (1, 0));
    assert_eq!(compare_with_enumeration(&rectangle(2, 1)), (0, 0));
    assert_eq!(compare_with_enumeration(&Board::new(3, 2, &[1, 2, 3, 4]).unwrap()), (2, 1));
}

/// Their segments reach across the seam in every way.
#[test]
fn openings_and_ends_leave_as_many_tours_as_are_listed() {
    let (mut random, watch, mut split) = (Random::new(2), &mut Watch::unlimited(), 0);
    for seed in 0..400 {
        let board = rectangle(4 + random.below(4) as u32, 5 + random.below(4) as u32);
        let mut task = task(&board, seed % 3 == 0);
        let answer = Solver::new(task.try_clone().unwrap(), Some(seed)).run(watch).unwrap();
        let Solution::Tour(tour) = answer else { continue };
        task.opening = tour[..tour.len().saturating_sub(22 + random.below(12))].to_vec();
        task.goal.end = tour.last().copied().filter(|_| seed % 2 == 0);
        let (mut listing, mut listed) =
            (exact::ExactListing::new(&task, None, watch).unwrap(), 0u32);
        while listing.next_tour(watch).unwrap().is_some() {
            listed += 1;
        }
        split += usize::from(assert_every_method_gives(&task, listed));
    }
    assert!(split > 50, "{split} counts were split");
}

#[test]
fn symmetric_holes_make_twins_of_the_halves() {
    let (mut random, mut twins, mut split) = (Random::new(3), 0, 0);
    for case in 0..150 {
        let (width, height) = [(4, 8), (4, 10), (5, 8), (6, 6)][random.below(4)];
        let whole = rectangle(width, height);
        let mut holes = Vec::new();
        for _ in 0..2 {
            let (file, rank) = whole.file_and_rank(random.below(whole.area()) as Square);
            let image = if case % 2 == 0 { file } else { whole.width() - 1 - file };
            holes.extend(
                [(file, rank), (image, whole.height() - 1 - rank)]
                    .map(|it| whole.square_at(it.0, it.1)),
            );
        }
        let task = task(&Board::new(whole.width(), whole.height(), &holes).unwrap(), case % 3 == 0);
        let tours = counted(&task, request(CountMethod::WholeBoard)).unwrap();
        assert_method_gives(&task, IN_ONE_PASS, &tours);
        if has_twins(&task) == Some(true) && tours.bits() > 0 && twins < 20 {
            twins += 1;
            split += usize::from(assert_every_method_gives(&task, tours));
        }
    }
    assert!(twins > 15 && split > 15, "{twins} twins, {split} counts in many passes");
}

#[test]
fn big_counts_add_up() {
    for task in [task(&rectangle(3, 121), false), task(&rectangle(4, 60), false)] {
        let total = counted(&task, request(CountMethod::WholeBoard)).unwrap();
        assert!(total.bits() > 128);
        assert_every_method_gives(&task, total);
    }
    let task = task(&rectangle(3, 70), false);
    let starts =
        count_per_square(&task, request(CountMethod::Quickest), &mut Watch::unlimited()).unwrap();
    assert_every_method_gives(&task, starts.iter().sum::<BigUint>());
}

#[test]
fn only_wide_frontiers_are_refused() {
    let cramped = || Request::within(8 << 20);
    assert_eq!(counted(&task(&rectangle(100, 100), true), cramped()), Err(CountError::TooWide));
    let holed = Board::new(30, 30, &[100, 101]).unwrap();
    assert_eq!(counted(&task(&holed, true), cramped()), Err(CountError::TooWide));
    assert_eq!(
        counted(&task(&rectangle(MAX_WIDTH, 20), false), cramped()),
        Err(CountError::Memory)
    );
    let holes = Vec::from_iter((0..800).filter(|square| square % 42 != 0));
    assert_eq!(compare_with_enumeration(&Board::new(40, 20, &holes).unwrap()), (2, 0));
}

#[test]
fn limits_stop_a_count() {
    let (wide, long) = (task(&rectangle(8, 8), true), task(&rectangle(3, 300_000), false));
    assert_eq!(counted(&wide, Request::within(4 << 20)), Err(CountError::Memory));
    let hurried =
        Request { time_limit: Some(Duration::from_secs(1)), ..request(CountMethod::Quickest) };
    assert!(
        matches!(counted(&long, hurried), Err(CountError::TooSlow { seconds }) if seconds > 1.0)
    );
    let mut stop = |progress| if progress > 0.0 { Err(Stopped::Cancelled) } else { Ok(()) };
    let stopped = count(&wide, request(CountMethod::Quickest), &mut Watch::new(&mut stop));
    assert_eq!(stopped, Err(Stopped::Cancelled.into()));
}

#[test]
fn a_count_that_does_not_fit_its_memory_is_made_in_passes() {
    let task = task(&rectangle(6, 7), false);
    let whole = Request { method: CountMethod::WholeBoard, ..Request::within(12 << 20) };
    assert_eq!(counted(&task, whole), Err(CountError::Memory));
    assert_eq!(counted(&task, Request::within(12 << 20)), Ok(779_938_932u32.into()));
}

/// Each run is stopped after a few passes, and plans for other room than the one before.
#[test]
fn a_count_goes_on_from_its_finished_passes() {
    let holed = Board::new(6, 6, &[0]).unwrap();
    let tasks =
        [(task(&rectangle(6, 6), false), 6_637_920u32), (task(&rectangle(6, 7), true), 1_067_638)];
    let holed_tours = counted(&task(&holed, false), request(CountMethod::WholeBoard)).unwrap();
    let tasks = tasks.map(|(task, tours)| (task, tours.into())).into_iter();
    for (task, tours) in tasks.chain([(task(&holed, false), holed_tours)]) {
        let room = if task.goal.closed { 30_000 } else { 150_000 };
        let (mut kept, mut runs) = (Vec::new(), 0);
        let outcome = loop {
            let (earlier, mut passes) = (kept.clone(), 0);
            let mut keep = |finished: &[FinishedPass]| {
                (kept, passes) = (finished.to_vec(), passes + 1);
                if passes < 4 { Ok(()) } else { Err(Stopped::Cancelled) }
            };
            let method = CountMethod::Halves { most_room: [room, usize::MAX, room / 2][runs % 3] };
            let finished = FinishedPasses::new(earlier, &mut keep);
            runs += 1;
            match counted(&task, Request { finished, ..request(method) }) {
                Err(CountError::Stopped(_)) => assert!(runs < 5000),
                outcome => break outcome,
            }
        };
        assert_eq!(outcome, Ok(tours));
        assert!(runs > 3 && kept.len() == 1, "{runs} runs, {kept:?}");
    }
}

#[test]
fn progress_rises_to_one() {
    let task = task(&rectangle(5, 8), false);
    for method in METHODS {
        let mut reports = Vec::new();
        let mut record = |progress| {
            reports.push(progress);
            Ok(())
        };
        count_per_square(&task, request(method), &mut Watch::new(&mut record)).unwrap();
        assert!(reports.is_sorted() && reports[0] >= 0.0);
        assert_eq!(reports.last(), Some(&1.0));
    }
}
