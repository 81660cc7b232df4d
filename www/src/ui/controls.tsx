// The controls that every panel is built from.
import type { Signal } from "@preact/signals";
import { Copy, type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { copy } from "../state/notice";
import { words } from "../words";

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  onClick: () => void;
  /** `icon` shows no text, and `primary` is the one thing to do next. */
  look?: "icon" | "primary" | "icon primary" | "plain";
  pressed?: boolean;
  disabled?: boolean;
}

/** A disabled button keeps its focus, so that the keyboard does not lose its place. */
export function Button({ label, icon: Icon, onClick, look, pressed, disabled }: ButtonProps): JSX.Element {
  const isBare = look?.startsWith("icon");
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={isBare ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      <span class={isBare ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function Toggle({
  state,
  ...props
}: { state: Signal<boolean> } & Omit<ButtonProps, "onClick">): JSX.Element {
  return <Button {...props} pressed={state.value} onClick={() => (state.value = !state.value)} />;
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  name: (value: Value) => ComponentChildren;
  onChange: (value: Value) => void;
  look?: "segments" | "tabs";
}

/** One of a few, as a row of buttons. */
export function Choices<Value extends string>({
  label,
  options,
  value,
  name,
  onChange,
  look = "segments",
}: ChoicesProps<Value>): JSX.Element {
  return (
    <fieldset class={look} aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name(option)}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<Value>({
  label,
  options,
  value,
  name,
  onChange,
  bare,
}: ChoicesProps<Value> & { bare?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        title={bare ? label : undefined}
        value={options.indexOf(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option, index) => (
          <option key={option} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  bare?: boolean;
}

/** Reports a number only once it is finished, since typing 12 by way of 1 would cut a garden down. */
export function NumberField({ label, value, min, max, onChange, bare }: NumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${value}`;
  }, [value]);
  return (
    <label class="field">
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <input
        ref={input}
        type="number"
        required
        min={min}
        max={max}
        onChange={({ currentTarget }) =>
          currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}

export function Progress({
  label,
  share,
  stop,
  onStop,
}: {
  label: string;
  share: number;
  stop?: string;
  onStop: () => void;
}): JSX.Element {
  return (
    <div class="row">
      <label class="field grow">
        <span>{label}</span>
        <progress value={share} />
      </label>
      <Button label={stop ?? words.value.cancel} onClick={onStop} />
    </div>
  );
}

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="row to-bottom">
      <label class="field grow">
        <span>{label}</span>
        <input class="mono" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button look="icon" icon={Copy} label={`${words.value.copy}: ${label}`} onClick={() => copy(text)} />
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} closedby="any" onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <Button look="icon" icon={X} label={words.value.close} onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
