import { useLayoutEffect, useRef } from "preact/hooks";

import type { View } from "../app";
import type { About } from "../engine/look";
import { EXAMPLES, isTarget } from "../examples";
import { NO_RULES, setupOf } from "../position";
import { usePreference } from "../preferences";
import { change } from "../store";
import { translated, useText } from "../text";
import { nameOf } from "../tiles/tile";
import { Download } from "./download";
import { FileEditor } from "./file-editor";
import { Notice, Progress } from "./notice";
import { VoidSuit } from "./void-suit";

const FIRST_FILE = EXAMPLES.get("pair-258") ?? "\n";

export function RulesPicker({ position, look, isStale, typing }: View) {
  const text = useText();
  const { file, example: unknownExample } = setupOf(position);
  const builtIn = look.ruleSets.find((name) => name === position.rules.trim().toLowerCase());
  const ofExample = position.example && !unknownExample ? `example=${position.example}` : undefined;
  const chosen = position.file ? "file=" : (ofExample ?? `rules=${builtIn ?? ""}`);

  // A file that came in a link takes the place of the reader's own only once they type in it.
  const [ownFile, keepOwnFile] = usePreference("file");
  useLayoutEffect(() => {
    if (position.file && (typing === "file" || !ownFile)) keepOwnFile(position.file);
  }, [position.file]);
  const lastFile = useRef("");
  lastFile.current = position.file || lastFile.current;
  const choose = (choice: string) => {
    const [key = "", name] = choice.split("=");
    change({ ...NO_RULES, [key]: key === "file" ? lastFile.current || ownFile || file || FIRST_FILE : name });
  };
  const examples = (areTargets: boolean) =>
    [...EXAMPLES.keys()]
      .filter((name) => isTarget(name) === areTargets)
      .map((name) => <option value={`example=${name}`}>{translated(text.exampleFiles, name)}</option>);
  const refusal = isStale ? undefined : look.rulesRefusal;
  const isOfFile = refusal?.kind === "RuleFile";
  return (
    <section class="rules" aria-label={text.rules}>
      <label>
        {text.rules}
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          {chosen === "rules=" && <option value={chosen}>?</option>}
          <optgroup label={text.games}>
            {look.ruleSets.map((name) => (
              <option value={`rules=${name}`}>{translated(text.ruleSets, name)}</option>
            ))}
            {examples(false)}
          </optgroup>
          <optgroup label={text.targets}>{examples(true)}</optgroup>
          <option value="file=">{text.ownFile}</option>
        </select>
      </label>
      <Switches rules={look.rules} suit={position.void} isStale={isStale} />
      <Download position={position} isOffered={!look.rulesRefusal} />
      {isStale && (
        <div class="late">
          <Progress label={text.working} />
        </div>
      )}
      {file && (
        <details open={position.file !== ""}>
          <summary>{text.ruleFile}</summary>
          <FileEditor file={file} fault={isOfFile ? refusal : undefined} />
        </details>
      )}
      {!isOfFile && <Notice refusal={refusal} />}
    </section>
  );
}

/** A void `suit` that the rules refuse is still shown, so that it can be cleared. */
function Switches({ rules, suit, isStale }: { rules: About; suit: string; isStale: boolean }) {
  const text = useText();
  // Only the reader closes it again.
  const hasOpened = useRef(false);
  hasOpened.current ||= !isStale && suit !== "" && rules.void === null;
  const inForce = [
    rules.void && `${text.voidSuit}${text.colon}${text.suits["mps".indexOf(rules.void)] ?? ""}`,
    rules.wild.length > 0 &&
      `${text.wildKind}${text.colon}${rules.wild.map((tile) => nameOf(text, tile)).join(" + ")}`,
    rules.fifthCopy && text.fifthCopy,
  ].filter(Boolean);
  const setWild = (place: number, tile: string) => {
    change({ wild: [0, 1].map((at) => (at === place ? tile : (rules.wild[at] ?? ""))).join("") || "none" });
  };
  return (
    <details open={hasOpened.current || undefined}>
      <summary>{inForce.join(text.semicolon) || text.switches}</summary>
      <div class="row">
        {(rules.takesVoid || suit) && (
          <VoidSuit
            label={text.voidSuit}
            suit={rules.void ?? suit}
            choose={(next) => change({ void: next })}
          />
        )}
        {[text.wildKind, text.secondWildKind].slice(0, rules.wild.length + 1).map((label, place) => (
          <label>
            {label}
            <select
              value={rules.wild[place] ?? ""}
              onChange={(event) => setWild(place, event.currentTarget.value)}
            >
              <option value="">{text.none}</option>
              {rules.kinds.map((tile) => (
                <option value={tile}>{nameOf(text, tile)}</option>
              ))}
            </select>
          </label>
        ))}
        <label>
          <input
            type="checkbox"
            checked={rules.fifthCopy}
            onChange={(event) => change({ fifth: event.currentTarget.checked ? "on" : "off" })}
          />
          {text.fifthCopy}
        </label>
      </div>
    </details>
  );
}
