import { effect } from "@preact/signals";
import { render } from "preact";
import { loadCore } from "./core";
import { keepOffline } from "./offline";
import { keepAddress } from "./state/address";
import { theme } from "./state/appearance";
import { keepCounted } from "./state/census";
import { keepCompared } from "./state/comparing";
import { keepTime } from "./state/player";
import { keepSolved } from "./state/puzzle";
import { App, CannotStart } from "./ui/App";
import { watchKeys } from "./ui/shortcuts";
import { language } from "./words";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/panels.css";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.style.colorScheme = theme.value;
  document.documentElement.dataset.theme = theme.value;
});

const root = document.getElementById("app") ?? document.body;
loadCore().then(
  () => {
    for (const start of [keepAddress, keepSolved, keepTime, keepCounted, keepCompared, watchKeys]) start();
    render(<App />, root);
    keepOffline();
  },
  (error) => render(<CannotStart error={error} />, root),
);
