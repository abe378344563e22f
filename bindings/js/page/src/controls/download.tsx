/** The rules as one source file for a server. */

import type { Language } from "hupai/generate";
import { useState } from "preact/hooks";

import { patient } from "../engine/client";
import type { Refusal } from "../engine/outcome";
import { type Position, setupOf } from "../position";
import { useText } from "../text";
import { Notice, Progress } from "./notice";

const LANGUAGES: Record<Language, string> = {
  rust: "Rust",
  c: "C",
  go: "Go",
  java: "Java",
  js: "JavaScript",
  lua: "Lua",
};

/** A browser may still be reading the file for a while after the click. */
const KEPT_MS = 60_000;

function save(name: string, source: string): void {
  const href = URL.createObjectURL(new Blob([source], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function Download({ position, isOffered }: { position: Position; isOffered: boolean }) {
  const text = useText();
  const [language, setLanguage] = useState<Language>("js");
  const [state, setState] = useState<{ isWorking?: boolean; refusal?: Refusal }>({});
  const download = async () => {
    if (state.isWorking || !isOffered) return;
    setState({ isWorking: true });
    const outcome = await patient.ask("source", setupOf(position), language).outcome;
    if (outcome?.value) save(outcome.value.name, outcome.value.source);
    setState({ refusal: outcome?.refusal });
  };
  return (
    <details>
      <summary>{text.sourceFile}</summary>
      <p class="quiet">{text.sourceFileIs}</p>
      <div class="row">
        <select
          aria-label={text.sourceLanguage}
          value={language}
          onChange={(event) => setLanguage(event.currentTarget.value as Language)}
        >
          {Object.entries(LANGUAGES).map(([key, name]) => (
            <option value={key}>{name}</option>
          ))}
        </select>
        <button
          type="button"
          class="primary"
          aria-disabled={!isOffered || state.isWorking}
          onClick={() => void download()}
        >
          {text.download}
        </button>
        {state.isWorking && <Progress label={text.working} />}
      </div>
      <Notice refusal={state.refusal} />
    </details>
  );
}
