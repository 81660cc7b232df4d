// The service worker holds one whole release. A new one takes over only with a reload, so the two never mix.
import { registerSW } from "virtual:pwa-register";
import { notice } from "./state/notice";

/** This soon after loading, in milliseconds, a reload interrupts nothing. */
const JUST_LOADED = 3000;

export function keepOffline(): void {
  const update = registerSW({
    onNeedRefresh() {
      if (performance.now() < JUST_LOADED) update();
      else
        notice.value = {
          text: ({ notices }) => notices.update,
          action: { label: ({ notices }) => notices.reload, run: update },
        };
    },
  });
}
