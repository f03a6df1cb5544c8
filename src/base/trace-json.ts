/** JSON for traces, which hold Maps and Float32Arrays. Floats keep five decimals. */
export function stringifyTrace(trace: unknown): string {
  return JSON.stringify(trace, (_, value) => {
    if (value instanceof Map) return { $map: [...value] };
    return value instanceof Float32Array
      ? { $floats: Array.from(value, (float) => Number(float.toFixed(5))) }
      : value;
  });
}

export function parseTrace(json: string): unknown {
  return JSON.parse(json, (_, value) => {
    if (value?.$map) return new Map(value.$map);
    return value?.$floats ? Float32Array.from(value.$floats) : value;
  });
}
