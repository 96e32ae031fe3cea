//! Checks each partner alone against guessing alone. They share nothing but the rules before them.

use super::narrow::NarrowSearch;
use super::partners_for;
use super::rooms::RoomSearch;
use crate::model::board::{Board, Square};
use crate::model::goal::Goal;
use crate::model::path::first_fault;
use crate::model::piece::Piece;
use crate::model::task::Task;
use crate::runtime::random::Random;
use crate::runtime::watch::Watch;
use crate::solve::exact::guessing::Guessing;
use crate::solve::exact::scheduler::{Partner, PartnerReport};
use crate::solve::exact::{Case, cases};

/// Makes two or three rooms, with up to three doors in each wall, and an end or two given now and
/// then.
fn rooms(random: &mut Random, piece: Piece) -> Task {
    let (height, mut width, mut holes) = (5 + random.below(3) as u32, 0, Vec::new());
    for room in 0..2 + random.below(2) {
        if room > 0 {
            let mut wall = Vec::from_iter((0..2 * height).map(|it| (width + it % 2, it / 2)));
            random.shuffle(&mut wall);
            holes.extend_from_slice(&wall[1 + random.below(3)..]);
            width += 2;
        }
        width += 3 + random.below(3) as u32;
    }
    let mut holes = Vec::from_iter(holes.into_iter().map(|(file, rank)| rank * width + file));
    let closed = random.below(3) == 0;
    let board = loop {
        let board = Board::new(width, height, &holes).unwrap().with_piece(piece);
        let ([dark, light], square) = (board.colour_counts(), random.below(board.area()) as Square);
        if dark.abs_diff(light) <= usize::from(!closed) || !piece.changes_colour() {
            break board;
        }
        holes.extend((board.colour(square) == usize::from(light > dark)).then_some(square));
    };
    let squares = Vec::from_iter(board.squares());
    let mut maybe = || Some(squares[random.below(squares.len())]).filter(|_| random.below(3) == 0);
    let goal = Goal { closed, end: maybe().filter(|_| !closed), ..Goal::default() };
    Task { opening: Vec::from_iter(maybe()), board, goal }
}

fn guessed(case: &Case) -> Option<bool> {
    let watch = &mut Watch::unlimited();
    let mut guessing = Guessing::new(case.choices.clone(), Random::new(0), watch).unwrap();
    (0..3000).find_map(|_| guessing.step(watch).unwrap())
}

/// Gives how many tasks it found to have a tour, and how many to have none.
fn compare_with_guessing<P: Partner>(piece: Piece, partner: impl Fn(&Case) -> P) -> (usize, usize) {
    let (mut random, watch, mut verdicts) = (Random::new(1), &mut Watch::unlimited(), (0, 0));
    let tasks = std::env::var("PARTNER_TASKS").map_or(500, |tasks| tasks.parse().unwrap());
    for _ in 0..tasks {
        let task = rooms(&mut random, piece);
        let Some(mut case) = cases(&task, watch).unwrap().pop() else { continue };
        let mut partner = partner(&case);
        let mut reports = std::iter::repeat_with(|| partner.step(watch).unwrap());
        match reports.find(|report| !matches!(report, PartnerReport::Working)).unwrap() {
            PartnerReport::Tour(edges) => {
                let tour = case.tour(&edges, watch).unwrap();
                assert_eq!(first_fault(&task.board, &tour, watch), Ok(None), "{task:?}");
                assert_eq!(tour.len(), task.board.tour_length());
                assert!(
                    tour.starts_with(&task.opening)
                        && task.accepts_ends(tour[0], tour[tour.len() - 1])
                );
                verdicts.0 += 1;
            }
            PartnerReport::NoTour => {
                let has_tour = guessed(&case);
                assert_ne!(has_tour, Some(true), "{task:?}");
                verdicts.1 += usize::from(has_tour.is_some());
            }
            _ => {}
        }
    }
    println!("{verdicts:?}");
    verdicts
}

/// The second has moves of both kinds, so its graph is not two-coloured.
fn pieces() -> [Piece; 2] {
    [Piece::knight(), Piece::new(&[(1, 0), (2, 2)]).unwrap()]
}

#[test]
fn a_traversal_agrees_with_guessing() {
    let narrow = |case: &Case| NarrowSearch::new(case.remainder.clone());
    for piece in pieces() {
        let (tours, refusals) = compare_with_guessing(piece, narrow);
        assert!(tours > 50 && refusals > 50);
    }
}

#[test]
fn room_by_room_agrees_with_guessing() {
    let rooms = |case: &Case| RoomSearch::new(case.remainder.clone(), Random::new(0), partners_for);
    for piece in pieces() {
        let (tours, refusals) = compare_with_guessing(piece, rooms);
        assert!(tours > 50 && refusals > 50);
    }
}
