import { definePage } from '../link';
import { text } from './codecs';

/**
 * @testids `lecture-start`, `lecture-new`, `lecture-copy`, `lecture-download`, `lecture-link`,
 *   `lecture-delete`, `lecture-length`, `add-last-view`, `stray-view`
 * @testids Presenting: `presenter`, `slide-back`, `slide-forward`, `restore`, `qr`, `full-screen`,
 *   `presenter-menu`, `stop-presenting`, `question`, `answered`, `earlier-question`, `view-loading`
 * @hook `[data-slide]` is the view's number, and `.qr-code[data-link]` the QR code.
 */
export const lectureLink = definePage('/lecture', {
  /** A built-in, stored or offered lecture's id. */
  open: text(),
  /** A whole lecture's JSON, as raw deflate in URL-safe Base64. */
  shared: text(),
});
