import { useState } from "preact/hooks";

/** Storage throws where the reader has blocked it. A choice then lasts only for the visit. */
function inStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** A choice that is the reader's own, and so no part of a link. It is empty until it is made. */
export function usePreference(name: string): [string, (value: string) => void] {
  const key = `hupai.${name}`;
  const [value, setValue] = useState(() => inStorage((storage) => storage.getItem(key)) ?? "");
  const choose = (next: string) => {
    setValue(next);
    inStorage((storage) => {
      storage.setItem(key, next);
    });
  };
  return [value, choose];
}
