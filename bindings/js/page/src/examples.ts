const FILES = import.meta.glob<string>("../../../../examples/rules/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The text of each example rule file, by its name. */
export const EXAMPLES = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.toml$/g, ""), text]),
);

/** A target is one sort of hand to aim for, where the others are games. Its file begins by saying so. */
export function isTarget(name: string): boolean {
  return EXAMPLES.get(name)?.startsWith("# A target") ?? false;
}
