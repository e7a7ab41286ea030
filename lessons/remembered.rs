//! The slower classic hashes, with their recent answers kept. Neighbouring pixels ask about the same
//! corners, and a sine that is right to the last bit takes a while.

use noise::glam::{Vec2, Vec3};
use std::cell::Cell;

const SLOT_BITS: u32 = 12;

/// A corner's bits, inverted so that an empty slot matches only a NaN, and its answer.
type Slot<T> = Cell<((u64, u32), T)>;
type Slots<T> = [Slot<T>; 1 << SLOT_BITS];

macro_rules! remember {
    ($hash:ident($corner:ident: $place:ty) -> $answer:ty = $zero:expr, by $key:expr) => {
        pub fn $hash($corner: $place) -> $answer {
            thread_local! {
                static SLOTS: Slots<$answer> = const { [const { Cell::new(((0, 0), $zero)) }; _] };
            }
            SLOTS.with(|slots| recall(slots, $key, || noise::$hash($corner)))
        }
    };
}

remember!(classic_gradient(c: Vec2) -> Vec2 = Vec2::ZERO, by c.extend(0.0));
remember!(classic_random_pair(c: Vec2) -> Vec2 = Vec2::ZERO, by c.extend(0.0));
remember!(classic_unity_direction(c: Vec2) -> Vec2 = Vec2::ZERO, by c.extend(0.0));
remember!(classic_random3(c: Vec3) -> f32 = 0.0, by c);

#[inline(always)]
fn recall<T: Copy>(slots: &Slots<T>, corner: Vec3, hash: impl FnOnce() -> T) -> T {
    let flat = u64::from(corner.x.to_bits()) << 32 | u64::from(corner.y.to_bits());
    let key = (!flat, corner.z.to_bits());
    // A whole number's float ends in zeros, so the three can overlap and still be told apart.
    let merged = flat >> 16 ^ u64::from(key.1);
    let slot = &slots[(merged.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize];
    if slot.get().0 != key {
        slot.set((key, hash()));
    }
    slot.get().1
}
