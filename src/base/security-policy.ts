export const HUB = 'https://huggingface.co';

/**
 * The other hosts that a page may take as a mirror of the hub. They are listed, since a policy that allowed any
 * host would no longer keep a user's corpora in the browser.
 */
export const MIRRORS = ['https://hf-mirror.com'];

/** Each redirects a large file to changing hosts under its own name, and the hub also to those under hf.co. */
const MODEL_HOSTS = [HUB, 'https://hf.co', ...MIRRORS].flatMap((host) => [host, host.replace('//', '//*.')]);

/** The site runs only its own code, and calls only the hosts of corpora and of published models. It may be framed. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // KaTeX sets styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  `connect-src 'self' https://raw.githubusercontent.com ${MODEL_HOSTS.join(' ')}`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Cross-origin isolation, without which a page has no shared memory and so no threads. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
