import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Signal } from "@preact/signals";
import { EditorView, minimalSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "./runners";

interface EditorProps {
  code: Signal<string>;
  language: Language;
  label: string;
  hint: string;
}

export function Editor({ code, language, label, hint }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!parent.current) return;
    const view = new EditorView({
      parent: parent.current,
      doc: code.peek(),
      extensions: [
        minimalSetup,
        lineNumbers(),
        bracketMatching(),
        keymap.of([indentWithTab]),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        { python, javascript }[language](),
        placeholder(hint),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) code.value = state.doc.toString();
        }),
      ],
    });
    return () => view.destroy();
  }, [code, language, label, hint]);
  return <div ref={parent} class="editor" />;
}
