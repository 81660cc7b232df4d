//! What each mistake is, and how to mend it.

use serde::Serialize;

use super::Mistake;
use crate::{Phrase, phrase};

/// A mistake in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Lesson {
    /// The mistake.
    pub mistake: Mistake,
    /// What goes wrong, in a few words.
    pub title: Phrase,
    /// How to mend it.
    pub fix: Phrase,
}

impl Mistake {
    /// The mistake in words.
    pub fn lesson(self) -> Lesson {
        let (title, fix) = match self {
            Self::QueuedFlowerSpreads => (
                phrase!("A queued flower keeps spreading", "큐에 있던 칸이 꽃이 된 뒤에도 퍼집니다"),
                phrase!(
                    "A cell can become a flower after it was pushed, so look at it again when you pop it, and skip it if it is one.",
                    "큐에 넣은 뒤에 꽃이 될 수 있습니다. 큐에서 꺼낼 때 다시 확인해서 꽃이면 건너뛰세요.",
                ),
            ),
            Self::SeparateDistanceMaps => (
                phrase!("Two separate distance maps", "색마다 BFS를 따로 돌립니다"),
                phrase!(
                    "Flowers block the way, so equal distances are not enough. Spread both colours together in one search.",
                    "꽃이 길을 막으므로 거리가 같다고 꽃이 피지는 않습니다. 두 배양액을 한 BFS에서 함께 퍼뜨리세요.",
                ),
            ),
            Self::FlowerCountedTwice => (
                phrase!("A flower is counted twice", "꽃 하나를 여러 번 셉니다"),
                phrase!(
                    "Up to four neighbours can reach a cell in one second. Mark it as a flower at once, and count it only then.",
                    "같은 초에 최대 네 방향에서 도착할 수 있습니다. 꽃이 피는 순간 표시하고 그때 한 번만 세세요.",
                ),
            ),
            Self::TimeNotCompared => (
                phrase!("Arrival times are not compared", "도착 시간을 비교하지 않습니다"),
                phrase!(
                    "Touching is not enough. Store each cell's second, and open a flower only if the other colour arrives in that same second.",
                    "닿기만 해서는 꽃이 피지 않습니다. 칸마다 도착 시간을 저장하고, 다른 색이 같은 초에 올 때만 꽃을 피우세요.",
                ),
            ),
            Self::SameColourFlower => (
                phrase!("One colour makes a flower with itself", "같은 색끼리 만나도 꽃이 핍니다"),
                phrase!(
                    "A flower needs one green and one red. Compare the colours as well as the seconds.",
                    "꽃은 초록과 빨강이 만나야 핍니다. 시간뿐 아니라 색이 다른지도 확인하세요.",
                ),
            ),
            Self::UnusedPlotsBlock => (
                phrase!("Unused plots act as walls", "안 쓴 땅(2)을 벽으로 봅니다"),
                phrase!(
                    "A plot without fluid is ordinary land. Enter every cell that is not 0, not only those that are 1.",
                    "배양액을 뿌리지 않은 2는 보통 땅입니다. 1인 칸만이 아니라 0이 아닌 모든 칸으로 퍼지게 하세요.",
                ),
            ),
            Self::UnusedPlotsSpread => (
                phrase!("Unused plots act as sources", "안 쓴 땅(2)에서도 배양액이 나옵니다"),
                phrase!(
                    "Exactly G + R plots get fluid. Give each plot a third choice, “unused”, and do not push those.",
                    "배양액은 정확히 G + R곳에만 뿌립니다. 땅마다 ‘안 씀’이라는 세 번째 선택을 두고, 그 땅은 큐에 넣지 마세요.",
                ),
            ),
            Self::ColouringsMissed => (
                phrase!("Not every colour assignment is tried", "색 배정을 모두 시도하지 않습니다"),
                phrase!(
                    "Choosing G + R plots is half the job. Also try every way to make G of them green.",
                    "G + R곳을 고르는 것으로 끝이 아닙니다. 그중 G곳을 초록으로 정하는 모든 경우도 시도하세요.",
                ),
            ),
            Self::OrderIgnored => (
                phrase!("The order is ignored", "재료를 넣는 순서를 무시합니다"),
                phrase!(
                    "Later materials paint over earlier ones, and clamping depends on the order. Use permutations, not combinations.",
                    "나중 재료가 원소를 덮어쓰고, 품질 보정도 순서에 따라 달라집니다. 조합이 아니라 순열을 쓰세요.",
                ),
            ),
            Self::ClampedAtEnd => (
                phrase!("Quality is clamped only at the end", "품질을 마지막에만 0~9로 맞춥니다"),
                phrase!(
                    "Clamp to 0..9 after every material. What falls below 0 or rises above 9 is lost at once.",
                    "재료를 넣을 때마다 0~9로 맞추세요. 0 아래나 9 위로 넘친 만큼은 그 즉시 사라집니다.",
                ),
            ),
            Self::WhitePaints => (
                phrase!("W paints the cell white", "W가 가마의 원소를 흰색으로 덮습니다"),
                phrase!(
                    "W leaves the kiln's element as it is. Copy the element only when it is not W.",
                    "W는 가마의 원소를 그대로 둡니다. 재료의 원소가 W가 아닐 때만 바꾸세요.",
                ),
            ),
            Self::WhiteValueSkipped => (
                phrase!("W's value is skipped", "W 칸의 효능을 더하지 않습니다"),
                phrase!(
                    "A white cell keeps the element but still adds its value. Add first, then test for W.",
                    "W 칸은 원소만 그대로 둘 뿐 효능은 더합니다. 먼저 더한 다음 W인지 확인하세요.",
                ),
            ),
            Self::RotationsMissing => (
                phrase!("Some rotations are missing", "회전을 빠뜨립니다"),
                phrase!(
                    "Each material has four rotations of its own. Try 0, 1, 2 and 3 quarter turns for all three.",
                    "재료마다 회전이 네 가지입니다. 세 재료 모두 0, 90, 180, 270도를 시도하세요.",
                ),
            ),
            Self::Mirrored => (
                phrase!("A rotation is a mirror image", "회전하면서 재료가 뒤집힙니다"),
                phrase!(
                    "Materials turn but never flip. A clockwise turn is new[r][c] = old[3 - c][r].",
                    "재료는 돌릴 수만 있고 뒤집을 수는 없습니다. 시계 방향 회전은 new[r][c] = old[3 - c][r]입니다.",
                ),
            ),
            Self::MaterialReused => (
                phrase!("A material is used twice", "같은 재료를 두 번 넣습니다"),
                phrase!(
                    "The three materials must all differ. Compare the third with both of the others.",
                    "세 재료는 모두 달라야 합니다. 세 번째 재료를 앞의 두 재료 모두와 비교하세요.",
                ),
            ),
            Self::FewerThanThree => (
                phrase!("Fewer than three materials are used", "재료를 세 개보다 적게 넣습니다"),
                phrase!(
                    "Exactly three go in. Check the depth at which your search stops and scores the kiln.",
                    "재료는 정확히 세 개를 넣습니다. 탐색을 멈추고 점수를 계산하는 깊이를 확인하세요.",
                ),
            ),
            Self::WrongWeights => (
                phrase!("The weights are wrong", "원소의 가중치가 틀렸습니다"),
                phrase!(
                    "The weights are R 7, B 5, G 3, Y 2 and W 0. Note that B comes before G.",
                    "가중치는 R 7, B 5, G 3, Y 2, W 0입니다. G보다 B가 높다는 점에 주의하세요.",
                ),
            ),
        };
        Lesson { mistake: self, title, fix }
    }
}
