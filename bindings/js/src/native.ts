/** Reads the answers of the whole module. */

/** @internal JSON, in which `{ "bigint": "12" }` stands for `12n`. */
export function withBigInts(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) =>
    typeof value === "object" && value !== null && "bigint" in value ? BigInt(value.bigint as string) : value,
  );
}
