import { useLayoutEffect } from "preact/hooks";

import { linkOf, partOf, PARTS, type Position } from "../position";
import { usePreference } from "../preferences";
import { showPart } from "../store";
import { type Language, LANGUAGES, useText } from "../text";
import { Tile } from "../tiles/tile";

interface Props {
  position: Position;
  language: Language;
  setLanguage: (language: string) => void;
}

export function Header({ position, language, setLanguage }: Props) {
  const text = useText();
  return (
    <header>
      <div class="brand">
        <Tile face="7z" isMute />
        <h1>hupai</h1>
        <p>{text.tagline}</p>
      </div>
      <nav aria-label={text.partsLabel}>
        {PARTS.map((part) => (
          <a
            href={linkOf({ ...position, part })}
            aria-current={part === partOf(position) ? "page" : undefined}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              showPart(part);
            }}
          >
            {text.parts[part]}
          </a>
        ))}
      </nav>
      <div class="row">
        <select
          aria-label={text.language}
          value={language}
          onChange={(event) => setLanguage(event.currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([key, { tag, ownName }]) => (
            <option value={key} lang={tag}>
              {ownName}
            </option>
          ))}
        </select>
        <ThemeSwitch />
      </div>
    </header>
  );
}

function ThemeSwitch() {
  const [theme, setTheme] = usePreference("theme");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const label = useText().darkTheme;
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-pressed={isDark}
      onClick={() => setTheme(isDark ? "light" : "dark")}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
