/** What a user types to say which model is meant, and where it is to come from. */
import { InputError } from '../../base/input-error';
import { HUB, MIRRORS } from '../../base/security-policy';
import { publishedText } from '../../messages/published';
import { hubNameOf } from './id';

/** No part begins with a dot, so a name never leaves its folder in an address or on a disk. */
const PART = String.raw`\w[\w.-]{0,95}`;
const NAME = new RegExp(`^(${PART}/)?${PART}(@${PART}(/${PART}){0,2})?$`);
const PAGE = /^(.+?\/.+?)(?:\/(?:tree|blob|resolve|raw|commit)\/(refs\/pr\/\d+|[^/]+))?(?:\/.*)?$/;
const NOT_MODELS = /^(datasets|spaces|collections|docs|papers)\//;

const withoutScheme = (address: string): string => address.replace(/^(https?:\/\/)?(www\.)?/i, '');

/**
 * `OWNER/MODEL`, with `@REVISION` unless that is the main one. It may be typed so, with `hf:` before it, or as
 * the address of any of the model's pages on the hub or on `endpoint`.
 */
export function readName(typed: string, endpoint = HUB): string {
  const text = publishedText().faults;
  const given = (hubNameOf(typed.trim()) ?? typed).trim();
  const address = withoutScheme(given);
  const site = [endpoint, HUB, 'hf.co', ...MIRRORS]
    .map((each) => `${withoutScheme(each)}/`)
    .find((each) => address.toLowerCase().startsWith(each.toLowerCase()));
  if (!site && given.includes('://')) throw new InputError(text.otherSite(given));
  let name = given;
  if (site) {
    const path = address.slice(site.length).replace(/[?#].*/, '');
    const [, model = path, revision = 'main'] = PAGE.exec(path) ?? [];
    name = `${model}@${revision.replace(/%2F/gi, '/')}`;
  }
  name = name.replace(/@main$/, '').replace(/\/$/, '');
  if (!NAME.test(name) || NOT_MODELS.test(name)) throw new InputError(text.noName(given));
  return name;
}

/** A mirror's address with no final slash, or the hub's if none is given. A path alone is taken from `base`. */
export function readEndpoint(typed = '', base?: string): string {
  const given = typed.trim();
  if (!given) return HUB;
  const isBareHost = !given.includes('://') && !/^[./]/.test(given);
  const address = isBareHost ? `https://${given}` : given;
  try {
    const { protocol, origin, pathname, username, search } = new URL(address, base);
    if (/^https?:$/.test(protocol) && !username && !search && !/\s/.test(given))
      return origin + pathname.replace(/\/+$/, '');
  } catch {
    // Worded below, with the other faults.
  }
  throw new InputError(publishedText().faults.noMirror(given));
}

/** As `readEndpoint`, for a page at `base`. Its security policy would block another host with no word of why. */
export function readMirror(typed: string, base: string): string {
  const endpoint = readEndpoint(typed, base);
  const { origin, host } = new URL(endpoint);
  if ([new URL(base).origin, HUB, ...MIRRORS].includes(origin)) return endpoint;
  throw new InputError(publishedText().faults.mirrorNotAllowed(host, MIRRORS));
}
