/** Holds one result, that of the latest key. A failure is not held, since the next try may succeed. */
export function latest<Value>(): (key: string, make: () => Promise<Value>) => Promise<Value> {
  let held: { key: string; value: Promise<Value> } | undefined;
  return (key, make) => {
    if (held?.key === key) return held.value;
    const value = make();
    held = { key, value };
    value.catch(() => held?.value === value && (held = undefined));
    return value;
  };
}
