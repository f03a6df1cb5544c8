/** A model of the hub is `hf:NAME` in a link, in the library and on the command line, so it is the same everywhere. */
const PREFIX = 'hf:';

export const hubId = (name: string): string => PREFIX + name;

/** Undefined for any other model. What follows the prefix is not checked. */
export const hubNameOf = (id = ''): string | undefined =>
  id.startsWith(PREFIX) ? id.slice(PREFIX.length) : undefined;
