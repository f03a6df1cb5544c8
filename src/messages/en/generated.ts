export const generated = {};
