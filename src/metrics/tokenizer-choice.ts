import { dominantScript } from '../text/script';

/** The tokeniser that suits a text: zh for Chinese, char for other scripts without spaces, else 13a. */
export function tokenizerFor(references: readonly string[]): '13a' | 'zh' | 'char' {
  const script = dominantScript(references.join('\n'));
  if (script === 'han') return 'zh';
  return script === 'unspaced' ? 'char' : '13a';
}
