/** A generated corpus is so regular that its first pairs teach nearly all of it, and the page need not wait. */
export const QUICK_PAIRS = 1500;
