import type { View } from "../app";
import type { About } from "../engine/look";
import { EXAMPLES } from "../examples";
import { NO_RULES, setupOf } from "../position";
import { change } from "../store";
import { translated, useText } from "../text";
import { nameOf } from "../tiles/tile";
import { FileEditor } from "./file-editor";
import { Notice, Progress } from "./notice";

const FIRST_FILE = EXAMPLES.get("pair-258") ?? "\n";

export function RulesPicker({ position, look, isStale }: View) {
  const text = useText();
  const { file } = setupOf(position);
  const builtIn = look.ruleSets.find((name) => name === position.rules.trim().toLowerCase());
  const chosen = position.file
    ? "file="
    : position.example
      ? `example=${position.example}`
      : `rules=${builtIn ?? ""}`;
  const choose = (choice: string) => {
    const [key = "", name] = choice.split("=");
    change({ ...NO_RULES, [key]: key === "file" ? file || FIRST_FILE : name });
  };
  const refusal = isStale ? undefined : look.rulesRefusal;
  const isOfFile = refusal?.kind === "RuleFile";
  return (
    <section class="rules" aria-label={text.rules}>
      <label>
        {text.rules}
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          {chosen === "rules=" && <option value={chosen}>?</option>}
          <optgroup label={text.builtIn}>
            {look.ruleSets.map((name) => (
              <option value={`rules=${name}`}>{translated(text.ruleSets, name)}</option>
            ))}
          </optgroup>
          <optgroup label={text.examples}>
            {[...EXAMPLES.keys()].map((name) => (
              <option value={`example=${name}`}>{name}.toml</option>
            ))}
          </optgroup>
          <option value="file=">{text.ownFile}</option>
        </select>
      </label>
      <Switches rules={look.rules} />
      {isStale && (
        <div class="late">
          <Progress label={text.working} />
        </div>
      )}
      {file && (
        <details open={position.file !== ""}>
          <summary>{text.ruleFile}</summary>
          <FileEditor file={file} refusal={isOfFile ? refusal : undefined} />
        </details>
      )}
      {!isOfFile && <Notice refusal={refusal} />}
    </section>
  );
}

function Switches({ rules }: { rules: About }) {
  const text = useText();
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
    <details>
      <summary>{inForce.join(text.semicolon) || text.switches}</summary>
      <div class="row">
        {rules.takesVoid && (
          <label>
            {text.voidSuit}
            <select
              value={rules.void ?? ""}
              onChange={(event) => change({ void: event.currentTarget.value })}
            >
              <option value="">{text.none}</option>
              {text.suits.map((suit, at) => (
                <option value={"mps"[at]}>{suit}</option>
              ))}
            </select>
          </label>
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
