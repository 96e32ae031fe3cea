//! A [`Frontier`] is all that the rest of the board needs to know about a partial tour, in 128
//! bits.
//!
//! A partial tour is a set of separate paths. Each frontier square has a slot, which holds its
//! *mate*: the slot at the far end of its path. A square with no move yet is its own mate. A
//! square with both its moves holds 0, as does a slot that is not in use.

/// A slot holds one square of the frontier. Slots are numbered from 1 to [`SLOTS`].
pub type Slot = u8;

/// A set of slots is the union of their [`flag`]s.
pub type Flags = u32;

const FIELD_BITS: u32 = 5;
const FIELD_VALUES: usize = 1 << FIELD_BITS;
const FIELD_MASK: u8 = FIELD_VALUES as u8 - 1;
pub const SLOTS: usize = (u128::BITS / FIELD_BITS) as usize;

const fn shift(slot: Slot) -> u32 {
    (slot as u32 - 1) * FIELD_BITS
}

/// Gives the top bit of the slot's field, modulo 32. As 5 and 32 are coprime, no two slots share
/// one.
pub const fn flag(slot: Slot) -> Flags {
    1 << ((shift(slot) + FIELD_BITS - 1) % Flags::BITS)
}

/// Gives the bits in which the field of this slot holds `value`. Slot 0 has no field.
const fn field(slot: Slot, value: u8) -> u128 {
    if slot == 0 || slot as usize > SLOTS { 0 } else { (value as u128) << shift(slot) }
}

/// This holds the path between each two slots. Looking it up is quicker than two 128-bit shifts.
static PATHS: [[u128; FIELD_VALUES]; FIELD_VALUES] = {
    let (mut paths, mut entry) = ([[0; FIELD_VALUES]; FIELD_VALUES], 0);
    while entry < FIELD_VALUES * FIELD_VALUES {
        let (from, to) = (entry / FIELD_VALUES, entry % FIELD_VALUES);
        paths[from][to] = field(from as Slot, to as Slot) | field(to as Slot, from as Slot);
        entry += 1;
    }
    paths
};

/// Gives the bits in which every field holds `constant + slope * slot`.
const fn every_field(constant: u128, slope: u128) -> u128 {
    let (mut fields, mut slot) = (0, 1);
    while slot <= SLOTS {
        fields |= (constant + slope * slot as u128) << shift(slot as Slot);
        slot += 1;
    }
    fields
}

fn nonzero_fields(fields: u128) -> Flags {
    const LOW_BITS: u128 = every_field(0b01111, 0);
    const TOP_BITS: u128 = every_field(0b10000, 0);
    let tops = (((fields & LOW_BITS) + LOW_BITS) | fields) & TOP_BITS;
    (tops | tops >> 32 | tops >> 64 | tops >> 96) as Flags
}

/// These flags say how many moves each slot still lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Needs {
    pub one_or_two: Flags,
    pub two: Flags,
}

impl Needs {
    pub fn after_one_move_each(self, slots: Flags) -> Self {
        Self { one_or_two: self.one_or_two & (self.two | !slots), two: self.two & !slots }
    }

    /// Gives how many moves the slot with this flag lacks.
    #[inline(always)]
    pub fn of(self, flag: Flags) -> u8 {
        u8::from(self.one_or_two & flag != 0) + u8::from(self.two & flag != 0)
    }

    /// Puts two together. They must use different slots.
    pub fn with(self, other: Self) -> Self {
        Self { one_or_two: self.one_or_two | other.one_or_two, two: self.two | other.two }
    }

    pub fn without(self, slots: Flags) -> Self {
        Self { one_or_two: self.one_or_two & !slots, two: self.two & !slots }
    }

    pub fn to_word(self) -> u64 {
        u64::from(self.two) << Flags::BITS | u64::from(self.one_or_two)
    }
}

/// A tip is a slot together with its mate.
#[derive(Clone, Copy, Default)]
pub struct Tip {
    pub slot: Slot,
    pub mate: Slot,
}

impl Tip {
    #[inline(always)]
    pub fn has_both_moves(self) -> bool {
        self.mate == 0
    }

    #[inline(always)]
    pub fn has_no_move(self) -> bool {
        self.mate == self.slot
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frontier(u128);

impl Frontier {
    /// No square lacks a move.
    pub const EMPTY: Self = Self(0);

    /// [`Frontier::to_words`] gives this many words.
    pub const WORDS: usize = 2;

    /// Gives the frontier that has only one square, which has no moves.
    pub fn untouched(slot: Slot) -> Self {
        Self::path(slot, slot)
    }

    /// Gives the frontier that has only one path.
    pub fn path(from: Slot, to: Slot) -> Self {
        Self(PATHS[usize::from(from & FIELD_MASK)][usize::from(to & FIELD_MASK)])
    }

    /// Puts two frontiers together. They must use different slots.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds `other` if it is not there, and else takes it away.
    pub fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// Takes away the path that ends at this tip.
    pub fn without(self, tip: Tip) -> Self {
        self.toggled(Self::path(tip.slot, tip.mate))
    }

    /// Reads the tip at any slot. Bytes are quicker to pick from than 128 bits are to shift.
    #[inline(always)]
    pub fn tips(self) -> impl Fn(Slot) -> Tip {
        let mut bytes = [0; FIELD_VALUES + 1];
        bytes[..size_of::<u128>()].copy_from_slice(&self.0.to_le_bytes());
        move |slot| {
            let shift = usize::from(slot.wrapping_sub(1).wrapping_mul(FIELD_BITS as u8));
            let pair = u16::from_le_bytes([bytes[shift / 8], bytes[shift / 8 + 1]]);
            Tip { slot, mate: (pair >> (shift % 8)) as u8 & FIELD_MASK }
        }
    }

    pub fn needs(self) -> Needs {
        const OWN_MATES: u128 = every_field(0, 1);
        Needs { one_or_two: nonzero_fields(self.0), two: !nonzero_fields(self.0 ^ OWN_MATES) }
    }

    /// Links the tips of two different paths, which makes mates of their far ends.
    pub fn joined(self, a: Tip, b: Tip) -> Self {
        self.without(a).without(b).with(Self::path(a.mate, b.mate))
    }

    pub fn scrambled(self) -> u64 {
        let [low, high] = self.to_words();
        let mixed = low ^ high.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ (mixed >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }

    pub fn to_words(self) -> [u64; Self::WORDS] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// Reads the first [`Frontier::WORDS`] of `words`.
    pub fn from_words(words: &[u64]) -> Self {
        Self(u128::from(words[0]) | u128::from(words[1]) << 64)
    }
}

/// A mirror swaps each slot with that of the square's mirror image.
#[derive(PartialEq, Eq, Hash)]
pub struct Mirror {
    /// This holds the field that each slot and mate become. The slots come in batches, so that each
    /// is read with a fixed shift.
    fields: Vec<[[[u64; Frontier::WORDS]; FIELD_VALUES]; Self::BATCH]>,
    /// These are the flags of each two slots that change places.
    pairs: Vec<[Flags; 2]>,
}

impl Mirror {
    const BATCH: usize = 6;

    /// `images[slot]` is the image of `slot`, or 0 if that is not in use.
    pub fn new(images: &[Slot]) -> Self {
        let in_use = images.iter().rposition(|&image| image != 0).unwrap_or(0);
        let mut fields =
            vec![[[[0; Frontier::WORDS]; FIELD_VALUES]; Self::BATCH]; in_use.div_ceil(Self::BATCH)];
        for (row, &slot) in fields.as_flattened_mut().iter_mut().zip(&images[1..]) {
            for (entry, &mate) in row.iter_mut().zip(images) {
                *entry = Frontier(field(slot, mate)).to_words();
            }
        }
        let pairs = (0..).zip(images).filter(|&(slot, &image)| slot < image);
        Self { fields, pairs: pairs.map(|(slot, &image)| [flag(slot), flag(image)]).collect() }
    }

    /// Gives these slots together with their images.
    pub fn with_images(&self, slots: Flags) -> Flags {
        let pairs = self.pairs.iter().map(|[one, other]| one | other);
        pairs.filter(|pair| pair & slots != 0).fold(slots, |slots, pair| slots | pair)
    }

    /// Of some needs and their mirror image, one stands for both. This gives the image if it is
    /// that one.
    #[inline]
    pub fn image_standing_for(&self, needs: Needs) -> Option<Needs> {
        let mut pairs = self.pairs.iter().map(|pair| pair.map(|flag| needs.of(flag)));
        let [one, other] = pairs.find(|[one, other]| one != other)?;
        let reflected = |flags: Flags| {
            self.pairs.iter().fold(flags, |reflected, &[one, other]| {
                let differ = (flags & one == 0) != (flags & other == 0);
                reflected ^ if differ { one | other } else { 0 }
            })
        };
        (one > other)
            .then(|| Needs { one_or_two: reflected(needs.one_or_two), two: reflected(needs.two) })
    }

    #[inline(always)]
    pub fn reflect(&self, frontier: Frontier) -> Frontier {
        let (mut rest, mut image) = (frontier.0, [0; Frontier::WORDS]);
        for batch in &self.fields {
            for (place, row) in batch.iter().enumerate() {
                let field = row[rest as usize >> (place as u32 * FIELD_BITS) & (FIELD_VALUES - 1)];
                image = [image[0] | field[0], image[1] | field[1]];
            }
            rest >>= Self::BATCH as u32 * FIELD_BITS;
        }
        Frontier::from_words(&image)
    }
}
