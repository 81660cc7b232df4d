import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { notice } from "../state/notice";
import { words } from "../words";
import { Button } from "./controls";

const PASSING_MILLISECONDS = 1800;

function dismiss(): void {
  notice.value = undefined;
}

export function NoticeBar(): JSX.Element {
  const shown = notice.value;
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // As a popover it shows above an open dialog too.
    bar.current?.showPopover();
    const timer = shown?.passing ? setTimeout(dismiss, PASSING_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert" class="notice-region">
      {shown && (
        <div ref={bar} popover="manual" class="notice row">
          <p class="grow">{shown.text(words.value)}</p>
          {shown.action && (
            <Button look="primary" label={shown.action.label(words.value)} onClick={shown.action.run} />
          )}
          {!shown.passing && <Button look="icon" icon={X} label={words.value.close} onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
