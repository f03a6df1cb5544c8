/** Names a call to a worker by all that its answer depends on, so that the build and the page agree on it. */

export type Door =
  'inference' | 'training' | 'statistical' | 'story' | 'rules' | 'compare' | 'explore' | 'outside';

/**
 * Addresses count from `site`, and callbacks do not count. A call that holds a file is about something of the
 * user's own, and has no key.
 */
export function callKey(door: Door, method: string, given: unknown[], site: string): string | undefined {
  let isOwn = false;
  const key = JSON.stringify([door, method, ...given], (_, value) => {
    if (typeof value === 'string')
      return value.startsWith(site) ? { onSite: value.slice(site.length) } : value;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    isOwn ||= value.constructor !== Object;
    return isOwn ? null : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return isOwn ? undefined : key;
}
