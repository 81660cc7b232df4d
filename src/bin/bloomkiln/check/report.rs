//! A check's result, for a person or a script.

use std::time::Duration;

use bloomkiln::{
    Cause, Link, Phrase,
    check::{Flaw, Lesson, Report, Verdict},
    phrase,
};
use serde::Serialize;

use crate::terminal::Language;

/// A report, and the address that opens its input in the page.
#[derive(Serialize)]
pub struct Linked {
    #[serde(flatten)]
    pub found: Report,
    link: Option<String>,
}

impl Linked {
    pub fn new(found: Report, site: &str) -> Result<Self, Cause> {
        let flaw = found.mistake.zip(found.form).map(|(mistake, form)| Flaw { mistake, form });
        let link = |text: &String| {
            let parting =
                flaw.zip(text.parse().ok()).and_then(|(flaw, puzzle)| flaw.compare(&puzzle).ok()?.step);
            let link =
                Link { text: text.clone(), flaw, step: parting.unwrap_or(0) as u32, ..Link::default() };
            Ok(format!("{}#{}", site.split_once('#').map_or(site, |(page, _)| page), link.encode()?))
        };
        Ok(Self { link: found.input.as_ref().map(link).transpose()?, found })
    }

    pub fn in_words(&self, limit: Duration, language: Language) -> String {
        let Report { verdict, input, expected, got, mistake, stderr, cases, .. } = &self.found;
        let say = |phrase: Phrase| language.say(phrase);
        let seconds = limit.as_secs_f64();
        let mut parts = vec![say(match verdict {
            Verdict::WrongAnswer => phrase!("Wrong answer on this input:", "이 입력에서 틀렸습니다:"),
            Verdict::Crash => phrase!("Crash on this input:", "이 입력에서 런타임 에러가 났습니다:"),
            Verdict::Timeout => phrase!(
                "Timeout: not finished after {seconds} s on this input:",
                "시간 초과: 이 입력이 {seconds}초 안에 끝나지 않았습니다:"
            ),
            Verdict::NoFailureFound => phrase!(
                "No failure found in {cases} cases. That is not a proof; another --seed tries others.",
                "테스트 {cases}개에서 반례를 찾지 못했습니다. 정답이라는 증명은 아닙니다. --seed를 바꾸면 다른 테스트를 시도합니다.",
            ),
        })];
        parts.extend(input.iter().map(|input| input.trim_end().to_owned()));
        let answers = [
            expected.map(|expected| phrase!("Expected: {expected}", "정답: {expected}")),
            got.as_deref().map(printed).map(|Phrase { en, ko }| phrase!("Got:      {en}", "출력: {ko}")),
        ];
        parts.push(answers.into_iter().flatten().map(say).collect::<Vec<_>>().join("\n"));
        parts.extend(
            stderr
                .as_deref()
                .map(harmless)
                .map(|tail| say(phrase!("Its error output ends:\n{tail}", "오류 출력의 끝부분:\n{tail}"))),
        );
        parts.extend(match (verdict, mistake) {
            (_, Some(mistake)) => {
                let Lesson { title, fix, .. } = mistake.lesson();
                let (title, fix, id) = (say(title), say(fix), mistake.id());
                Some(say(phrase!("Likely mistake: {title} ({id})\n{fix}", "의심되는 실수: {title} ({id})\n{fix}")))
            }
            (Verdict::WrongAnswer, _) => Some(say(phrase!("None of the known mistakes matches.", "알려진 실수 중에는 일치하는 것이 없습니다."))),
            (Verdict::Timeout, _) => Some(say(phrase!(
                "It answered {cases} other cases, none of them wrongly. Judges give slow languages longer; so can --time-limit.",
                "나머지 테스트 {cases}개에서는 틀린 답이 없었습니다. 느린 언어에 추가 시간을 주려면 --time-limit을 쓰세요.",
            ))),
            _ => None,
        });
        parts.extend(self.link.iter().map(|link| {
            say(phrase!("Step through it in the page:\n{link}", "페이지에서 한 단계씩 보기:\n{link}"))
        }));
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}

fn printed(output: &str) -> Phrase {
    const LONGEST: usize = 400;
    let shown = harmless(&output.chars().take(LONGEST).collect::<String>());
    match output.chars().count() {
        0 => phrase!("(nothing)", "(없음)"),
        1..=LONGEST => phrase!("{shown}", "{shown}"),
        _ => phrase!("{shown}…", "{shown}…"),
    }
}

/// A program's output without the control characters that a terminal would act on.
fn harmless(output: &str) -> String {
    output.replace("\r\n", "\n").replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
