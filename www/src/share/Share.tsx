import { useSignal } from "@preact/signals";
import { Film, Image } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { address } from "../state/address";
import { describeError, reportError } from "../state/notice";
import { lastStep, playing } from "../state/player";
import { draft } from "../state/puzzle";
import { Button, Copyable, Progress } from "../ui/controls";
import { useJob } from "../ui/job";
import { words } from "../words";
import { saveGif, savePng } from "./pictures";

function embedSnippet(): string {
  const frame = document.createElement("iframe");
  const attributes = {
    src: address("?embed"),
    title: "Bloomkiln",
    width: "640",
    height: "560",
    loading: "lazy",
    style: "border:0;max-width:100%",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function Links(): JSX.Element {
  const { share } = words.value;
  try {
    return (
      <>
        <Copyable label={share.link} text={address()} />
        <Copyable label={share.embed} text={embedSnippet()} />
      </>
    );
  } catch (error) {
    return <p class="note bad">{describeError(error)}</p>;
  }
}

export function Share(): JSX.Element {
  const { share } = words.value;
  const progress = useSignal<number | undefined>(undefined);
  const job = useJob();
  useEffect(() => {
    playing.value = false;
  }, []);

  const makeGif = async (): Promise<void> => {
    progress.value = 0;
    await job.start((signal) => saveGif(signal, (done) => (progress.value = done)));
    progress.value = undefined;
  };

  return (
    <>
      <Links />
      <div class="row even">
        <Button
          icon={Image}
          label={share.png}
          disabled={!draft.value}
          onClick={() => savePng().catch(reportError)}
        />
        <Button
          icon={Film}
          label={share.gif}
          disabled={lastStep.value === 0 || progress.value !== undefined}
          onClick={makeGif}
        />
      </div>
      {progress.value !== undefined && (
        <Progress label={share.making} share={progress.value} onStop={job.cancel} />
      )}
    </>
  );
}
