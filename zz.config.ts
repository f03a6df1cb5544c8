import base from './playwright.config';
export default { ...base, expect: { timeout: 20_000 }, use: { ...base.use, actionTimeout: 25_000 } };
