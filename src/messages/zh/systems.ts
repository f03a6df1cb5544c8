import type { systems as english } from '../en/systems';

export const systems: typeof english = {};
