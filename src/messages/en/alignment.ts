export const alignment = {};
