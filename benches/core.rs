//! The core on its own: `cargo bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use horse::model::board::Board;
use horse::model::goal::Goal;
use horse::model::task::Task;
use horse::runtime::watch::Watch;
use horse::solve::exact::ExactListing;
use horse::taught::search::{Method, Search};

fn best_of(repeats: usize, work: impl Fn()) -> Duration {
    let timed = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..repeats).map(timed).min().expect("there is a run")
}

fn main() {
    let task = Task::new(Board::new(8, 8, &[]).expect("8x8 is a board"));

    let all_starts = best_of(200, || {
        for start in 0..64 {
            let (task, watch) =
                (task.with_opening(&[start]).expect("there is memory"), &mut Watch::unlimited());
            let mut search = Search::new(&task, Method::Classic, watch).expect("nothing stops it");
            black_box(search.run(u64::MAX, watch)).expect("nothing stops it");
        }
    });
    println!("the classic search from all 64 starts: {all_starts:.0?}");

    let from_a1 = task.with_opening(&[0]).expect("there is memory");
    let plain = best_of(5, || {
        let watch = &mut Watch::unlimited();
        let mut search = Search::new(&from_a1, Method::Plain(*task.board.jumps()), watch)
            .expect("nothing stops it");
        black_box(search.run(u64::MAX, watch)).expect("nothing stops it");
    });
    println!("plain search from a1: {plain:.0?}");

    const TOURS: u32 = 10_000_000;
    let listing = best_of(3, || {
        let watch = &mut Watch::unlimited();
        let closed = Task { goal: Goal::CLOSED, ..Task::new(task.board.clone()) };
        let mut listing = ExactListing::new(&closed, None, watch).expect("nothing stops it");
        for _ in 0..TOURS {
            black_box(listing.next_tour(watch)).expect("nothing stops it");
        }
    });
    let rate = f64::from(TOURS) / listing.as_secs_f64() / 1e6;
    println!("listing closed 8x8 tours: {rate:.2} million a second");
}
