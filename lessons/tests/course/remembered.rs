use crate::support::seeded;
use figure::prelude::*;
use noisebook_lessons::remembered::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    /// The cases share the memory, and between them they ask about many more corners than it holds.
    #[test]
    fn a_remembered_hash_is_the_hash(corners in prop::collection::vec((-70..70, -70..70, -2..2), 200)) {
        for (x, y, z) in corners.iter().chain(&[(0, 0, 0)]).chain(&corners) {
            let corner = vec2(*x as f32, *y as f32);
            prop_assert_eq!(classic_gradient(corner), noise::classic_gradient(corner));
            prop_assert_eq!(classic_random_pair(corner), noise::classic_random_pair(corner));
            prop_assert_eq!(classic_unity_direction(corner), noise::classic_unity_direction(corner));
            let corner = corner.extend(*z as f32);
            prop_assert_eq!(classic_random3(corner), noise::classic_random3(corner));
        }
    }
}
