/** Mathematics, set by KaTeX. Give it only our own symbols and numbers, never a user's text. */
import katex from 'katex';
import 'katex/dist/katex.min.css';
import { useMemo, type ReactNode } from 'react';
import './formula.css';

type Role = 'source' | 'target' | 'attention' | 'kept' | 'pruned' | 'warning';

/** TeX for a term in the colour of one of the theme's roles. */
export function inRole(role: Role, tex: string): string {
  return `\\htmlClass{${role}}{${tex}}`;
}

/** A `block` has a line of its own and full-size sums and fractions. Either kind wraps at its operators. */
export function Formula({ tex, block = false }: { tex: string; block?: boolean }): ReactNode {
  const html = useMemo(
    () =>
      katex.renderToString(block ? `\\displaystyle ${tex}` : tex, {
        trust: ({ command }) => command === '\\htmlClass',
        strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
      }),
    [tex, block],
  );
  return (
    <span
      className={block ? 'formula formula-block' : 'formula'}
      data-tex={tex}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
