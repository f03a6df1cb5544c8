/** JSON that gives back what a worker's message would: every bit of each number, and which objects are one. */

const typedArrays = { Float32Array, Float64Array, Int32Array, Uint32Array, Uint16Array, Uint8Array };

/** Anything that JSON has no form for is an array that starts with its kind, and so an array is marked too. */
export type Packed = null | boolean | number | string | { [key: string]: Packed } | [string, ...Packed[]];

export function pack(whole: unknown): Packed {
  const seen = new Map<object, number>();
  const packed = (value: unknown): Packed => {
    if (value === undefined) return ['undefined'];
    if (Object.is(value, -0)) return ['number', '-0'];
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', String(value)];
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (seen.has(value)) return ['same', seen.get(value)!];
    seen.set(value, seen.size);
    if (Array.isArray(value)) return ['', ...Array.from(value, packed)];
    if (value instanceof Set) return ['Set', ...Array.from(value, packed)];
    if (value instanceof Map) return ['Map', ...[...value].flat().map(packed)];
    const kind = value.constructor.name;
    if (ArrayBuffer.isView(value) && kind in typedArrays) {
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return [kind, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))];
    }
    if (kind !== 'Object') throw new TypeError(`A ${kind} cannot be packed.`);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, packed(part)]));
  };
  return packed(whole);
}

export function unpack(whole: Packed): unknown {
  const seen: object[] = [];
  /** Objects are numbered before their parts, as `pack` met them. */
  const met = <Value extends object>(value: Value): Value => (seen.push(value), value);
  const unpacked = (packed: Packed): unknown => {
    if (packed === null || typeof packed !== 'object') return packed;
    if (!Array.isArray(packed)) {
      const object = met<Record<string, unknown>>({});
      for (const [key, part] of Object.entries(packed)) object[key] = unpacked(part);
      return object;
    }
    const [kind, ...parts] = packed;
    switch (kind) {
      case 'undefined':
        return undefined;
      case 'number':
        return Number(parts[0]);
      case 'same':
        return seen[parts[0] as number];
      case '':
        return Object.assign(met([]), parts.map(unpacked));
      case 'Set':
        return parts.reduce((set, part) => set.add(unpacked(part)), met(new Set()));
      case 'Map': {
        const map = met(new Map());
        for (let at = 0; at < parts.length; at += 2) map.set(unpacked(parts[at]), unpacked(parts[at + 1]));
        return map;
      }
      default: {
        const { buffer } = Uint8Array.from(atob(parts[0] as string), (letter) => letter.charCodeAt(0));
        return met(new typedArrays[kind as keyof typeof typedArrays](buffer));
      }
    }
  };
  return unpacked(whole);
}
