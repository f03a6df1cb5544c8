import type { offline as english } from '../en/offline';

export const offline: typeof english = {};
