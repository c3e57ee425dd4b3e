//! ADRS (section 4.2), which makes each hash in a key different from every other.

/// What a hash is for.
#[derive(Clone, Copy)]
pub enum Type {
    WotsHash = 0,
    WotsPk = 1,
    Tree = 2,
    ForsTree = 3,
    ForsRoots = 4,
    WotsPrf = 5,
    ForsPrf = 6,
}

/// An XMSS tree's place in the hypertree.
#[derive(Clone, Copy)]
pub struct Place {
    pub layer: u8,
    pub tree: u64,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub place: Place,
    pub purpose: Type,
    pub key_pair: usize,
    /// The chain address, or the tree height.
    pub chain_or_height: usize,
    /// The hash address, or the tree index.
    pub step_or_index: usize,
}

impl Address {
    /// An address whose last two words are zero.
    #[inline]
    pub fn new(place: Place, purpose: Type, key_pair: usize) -> Self {
        Self { place, purpose, key_pair, chain_or_height: 0, step_or_index: 0 }
    }

    /// This address with its last two words set.
    #[inline]
    pub fn at(self, chain_or_height: usize, step_or_index: usize) -> Self {
        Self { chain_or_height, step_or_index, ..self }
    }
}

/// Where an address lies in the input of a hash. Its other bytes are always zero.
#[derive(Clone, Copy)]
pub struct Layout {
    layer: usize,
    tree: usize,
    /// The message follows the address, which ends with the type's low byte and three words.
    pub message: usize,
}

impl Layout {
    /// The SHA2 sets compress the address to 22 bytes, and start a block with it (section 11.2).
    pub const COMPRESSED: Self = Self { layer: 0, tree: 1, message: 22 };

    /// The SHAKE sets have all 32 bytes, after PK.seed.
    pub const fn after_seed(n: usize) -> Self {
        Self { layer: n + 3, tree: n + 8, message: n + 32 }
    }

    #[inline]
    pub fn write(self, row: &mut [u8], address: &Address) {
        row[self.layer] = address.place.layer;
        row[self.tree..][..8].copy_from_slice(&address.place.tree.to_be_bytes());
        let end = &mut row[self.message - 13..][..13];
        end[0] = address.purpose as u8;
        end[1..5].copy_from_slice(&(address.key_pair as u32).to_be_bytes());
        end[5..9].copy_from_slice(&(address.chain_or_height as u32).to_be_bytes());
        end[9..].copy_from_slice(&(address.step_or_index as u32).to_be_bytes());
    }
}
