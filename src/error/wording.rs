//! Each cause as a person would put it.

use super::{Cause, Quantity, Wanted};
use crate::{Phrase, limits::PLOTS, phrase};

impl Cause {
    /// The cause in both languages.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong => {
                phrase!("the text is longer than the limit of 1 MiB", "입력이 제한인 1 MiB보다 깁니다",)
            }
            Self::NoPuzzle => phrase!(
                "no puzzle found; a garden starts with a line “N M G R”, an atelier with a line “n”",
                "문제 입력을 찾지 못했습니다. 정원은 “N M G R” 줄로, 아틀리에는 “n” 줄로 시작합니다",
            ),
            Self::BadHeader { numbers } => phrase!(
                "the first line has {numbers} numbers; expected 4 (N M G R) for a garden or 1 (n) for an atelier",
                "첫 줄에 수가 {numbers}개 있습니다. 정원은 4개(N M G R), 아틀리에는 1개(n)여야 합니다",
            ),
            Self::OutOfRange { quantity, found } => {
                let Phrase { en, ko } = quantity.phrase();
                let (least, most) = quantity.range().into_inner();
                phrase!(
                    "{en} is “{found}”; expected a whole number from {least} to {most}",
                    "{ko}의 값이 “{found}”입니다. {least} 이상 {most} 이하의 정수여야 합니다",
                )
            }
            Self::Unexpected { wanted, found } => {
                let Phrase { en, ko } = wanted.phrase();
                phrase!("found “{found}”; expected {en}", "“{found}” 자리에는 {ko} 와야 합니다")
            }
            Self::RowLength { row, found, cols } => {
                let (row, cells) = (row + 1, count(*found, "cell"));
                phrase!(
                    "row {row} has {cells}; the first line says {cols}",
                    "{row}행에 칸이 {found}개 있습니다. 첫 줄에 따르면 {cols}개여야 합니다",
                )
            }
            Self::SidesSwapped { rows, cols } => phrase!(
                "N and M look swapped: the first line says {rows} × {cols} (rows × columns), but the grid is {cols} × {rows}",
                "N과 M이 뒤바뀐 것 같습니다. 첫 줄은 {rows}행 {cols}열인데 격자는 {cols}행 {rows}열입니다",
            ),
            Self::MissingRows { found, rows } => {
                let found_rows = count(*found, "row");
                phrase!(
                    "the grid ends after {found_rows}; the first line says {rows}",
                    "격자에 행이 {found}개뿐입니다. 첫 줄에 따르면 {rows}개여야 합니다",
                )
            }
            Self::ExtraRows { rows } => {
                let said = count(*rows, "row");
                phrase!(
                    "the grid goes on here, but the first line says only {said}",
                    "첫 줄에 따르면 행은 {rows}개인데 격자가 여기서 더 이어집니다",
                )
            }
            Self::MaterialRowLength { material, found } => {
                let (material, cells) = (material + 1, count(*found, "cell"));
                phrase!(
                    "this row of material {material} has {cells}; expected 4",
                    "{material}번 재료의 이 행에 칸이 {found}개 있습니다. 4개여야 합니다",
                )
            }
            Self::MissingMaterialRows { material, found, materials } => {
                let material = material + 1;
                phrase!(
                    "material {material} of {materials} has {found} of its 8 rows; expected 4 rows of values, then 4 of elements",
                    "재료 {materials}개 중 {material}번 재료에 8행 중 {found}행만 있습니다. 효능 4행과 원소 4행이 필요합니다",
                )
            }
            Self::ExtraMaterials { materials } => phrase!(
                "more rows follow here, but the first line says only {materials} materials",
                "첫 줄에 따르면 재료는 {materials}개인데 여기서 행이 더 이어집니다",
            ),
            Self::SecondPuzzle => phrase!(
                "a second puzzle starts here; give one at a time",
                "여기서 두 번째 입력이 시작됩니다. 한 번에 하나씩 넣어 주세요",
            ),
            Self::StrayNumber { found } => phrase!(
                "“{found}” follows the puzzle; if it is the expected output, put “Output:” before it",
                "입력 뒤에 수가 더 있습니다(“{found}”). 예상 출력이라면 앞에 “출력:”을 붙여 주세요",
            ),
            Self::TooFewPlots { plots, fluids } => phrase!(
                "G + R needs {fluids} plots (cells marked 2), but the garden has {plots}",
                "배양액을 뿌릴 수 있는 땅(2)이 G + R = {fluids}개 필요한데 {plots}개뿐입니다",
            ),
            Self::TooManyPlots { plots } => phrase!(
                "the garden has {plots} plots (cells marked 2); the limit is {PLOTS}",
                "배양액을 뿌릴 수 있는 땅(2)이 {plots}개입니다. 제한은 {PLOTS}개입니다",
            ),
            Self::TooManyPlotsToFit { plots, cells } => {
                let room = count(*cells, "cell");
                phrase!(
                    "{plots} plots do not fit in a garden of {room}",
                    "{cells}칸짜리 정원에는 뿌릴 땅 {plots}개가 들어가지 않습니다",
                )
            }
            Self::WrongFluidCount { greens, reds } => phrase!(
                "a placement in this garden needs exactly {greens} green and {reds} red",
                "이 정원에는 초록 배양액 {greens}개와 빨간 배양액 {reds}개를 모두 뿌려야 합니다",
            ),
            Self::NotAPlot { row, col } => {
                phrase!("[{row}, {col}] is not a plot", "[{row}, {col}] 칸에는 배양액을 뿌릴 수 없습니다")
            }
            Self::PlotUsedTwice { row, col } => {
                phrase!(
                    "the plot [{row}, {col}] is used twice",
                    "[{row}, {col}] 칸에 배양액을 두 번 뿌렸습니다"
                )
            }
            Self::WrongStepCount { found } => {
                phrase!("a recipe has 3 steps, not {found}", "재료는 {found}개가 아니라 3개를 넣어야 합니다")
            }
            Self::BadStep { step } => phrase!(
                "steps[{step}] needs a material of this puzzle, 0 to 3 turns, and a row and a col of 0 or 1",
                "steps[{step}]의 재료는 입력에 있는 것, turns는 0~3, row와 col은 0 또는 1이어야 합니다",
            ),
            Self::MaterialUsedTwice { material } => phrase!(
                "the material at index {material} is used twice",
                "인덱스 {material}의 재료를 두 번 넣었습니다",
            ),
            Self::OtherPuzzle => {
                phrase!("this was made for the other kind of puzzle", "다른 종류의 문제에 쓰는 값입니다",)
            }
            Self::NoSuch { name, index } => {
                phrase!("there is no {name} {index}", "없는 값입니다: {name} {index}")
            }
            Self::BeyondContest => phrase!(
                "mistakes can be replayed only on puzzles within the contest limits",
                "실수 재현은 대회 제한 안의 입력에서만 됩니다",
            ),
            Self::DamagedLink => phrase!(
                "this link is damaged or cut short; copy the whole address again",
                "링크가 손상되었거나 잘렸습니다. 주소 전체를 다시 복사해 주세요",
            ),
            Self::OversizedLink => phrase!(
                "this link holds more than the limit of 1 MiB of text",
                "링크에 담긴 입력이 제한인 1 MiB를 넘습니다",
            ),
            Self::NewerLink => phrase!(
                "this link comes from a newer Bloomkiln; reload the page to update",
                "더 새로운 Bloomkiln에서 만든 링크입니다. 페이지를 새로 고쳐 업데이트해 주세요",
            ),
        }
    }
}

impl Quantity {
    fn phrase(self) -> Phrase {
        match self {
            Self::Rows => phrase!("N (rows)", "N(행의 수)"),
            Self::Cols => phrase!("M (columns)", "M(열의 수)"),
            Self::Greens => phrase!("G (green fluids)", "G(초록 배양액의 수)"),
            Self::Reds => phrase!("R (red fluids)", "R(빨간 배양액의 수)"),
            Self::Materials => phrase!("n (materials)", "n(재료의 수)"),
        }
    }
}

impl Wanted {
    fn phrase(self) -> Phrase {
        match self {
            Self::Ground => {
                phrase!("0 (lake), 1 (land) or 2 (plot)", "0(호수), 1(땅), 2(뿌릴 수 있는 땅) 중 하나가")
            }
            Self::Value => phrase!("a value from -9 to 9", "-9 이상 9 이하의 효능이"),
            Self::Element => phrase!("an element: R, B, G, Y or W", "원소 R, B, G, Y, W 중 하나가"),
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
