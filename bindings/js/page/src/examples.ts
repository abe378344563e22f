const FILES = import.meta.glob<string>("../../../../examples/rules/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The text of each example rule file, by its name. */
export const EXAMPLES = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.toml$/g, ""), text]),
);
