//! Lays out the last steps of a half: those that give the seam its moves.
//!
//! Every pass takes these steps anew, so they are planned once and kept.

use super::seam::{Seam, View};
use crate::frontier::{Needs, Plan, PlannedStep, Slot, Step, flag};
use crate::model::remainder::{Edge, Vertex};
use crate::runtime::watch::{Stopped, Watch};

/// This is what is known of one vertex of the seam, between two steps.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub slot: Option<Slot>,
    /// If the vertex has no slot, it lacks this many moves in every frontier.
    pub lacking_without_slot: u8,
    /// The half has yet to decide this many of its links.
    pub links_left: u8,
}

impl Outlook {
    pub fn lacking(&self, needs: Needs) -> u8 {
        self.slot.map_or(self.lacking_without_slot, |slot| needs.of(flag(slot)))
    }
}

pub struct Approach {
    pub steps: Vec<Step>,
    /// These are the outlooks of all the places, before each step and after the last.
    pub outlooks: Vec<Vec<Outlook>>,
    pub views: Vec<View>,
}

impl Approach {
    /// Plans all that is left of `plan`, and then the `seam_links`.
    pub fn new(
        mut plan: Plan,
        seam_links: &[(Vertex, Edge)],
        seam: &Seam,
        is_upper: bool,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let (mut steps, mut outlooks) = (Vec::new(), vec![outlooks_of(&plan, seam)]);
        let mut links_by_vertex = seam_links.chunk_by(|one, other| one.0 == other.0);
        loop {
            let planned = plan.next_step(watch)?.or_else(|| {
                let (vertices, edges): (Vec<_>, Vec<_>) =
                    links_by_vertex.next()?.iter().copied().unzip();
                Some(plan.step_of_links(vertices[0], &edges))
            });
            let Some(PlannedStep { vertex, step, .. }) = planned else { break };
            let ends = step
                .targets
                .iter()
                .flat_map(|target| [Some(vertex), plan.vertex_in(target.slot)])
                .flatten();
            for place in ends.filter_map(|end| seam.place(end)) {
                outlooks.iter_mut().for_each(|earlier| earlier[place].links_left += 1);
            }
            steps.push(step);
            outlooks.push(outlooks_of(&plan, seam));
        }
        Ok(Self { steps, outlooks, views: seam.views(is_upper) })
    }
}

fn outlooks_of(plan: &Plan, seam: &Seam) -> Vec<Outlook> {
    let outlook = |(&vertex, &need)| Outlook {
        slot: plan.slot_of(vertex),
        lacking_without_slot: if plan.is_done(vertex) { 0 } else { need },
        links_left: 0,
    };
    seam.vertices.iter().zip(&seam.needs).map(outlook).collect()
}
