import { Fragment, type ReactNode } from 'react';
import { messages } from '../../messages';
import { writeSide, type Derivation, type RuleSymbol } from '../../statistical/hiero/derivation';
import { TAGS, type Tag } from '../../statistical/hiero/tags';

type Sides = Pick<Derivation, 'source' | 'target'> & Partial<Pick<Derivation, 'kind'>>;

export function Side({
  symbols,
  role,
}: {
  symbols: readonly RuleSymbol[];
  role: 'source' | 'target';
}): ReactNode {
  return (
    <bdi className={role}>
      {symbols.map((symbol, at) => (
        <Fragment key={at}>
          {at > 0 && ' '}
          {typeof symbol === 'string' ? symbol : <b className="attention">{writeSide([symbol])}</b>}
        </Fragment>
      ))}
    </bdi>
  );
}

export function ruleToText({ source, target, kind }: Sides): string {
  return kind === 'glue'
    ? `S → ${writeSide(source, kind)}`
    : `X → ${writeSide(source)} / ${writeSide(target)}`;
}

/** `ruleToText`, in the colours of its parts. `bare` leaves out the arrow. */
export function RuleText({ rule, bare }: { rule: Sides; bare?: boolean }): ReactNode {
  if (rule.kind === 'glue') return ruleToText(rule);
  return (
    <>
      {!bare && 'X → '}
      <Side symbols={rule.source} role="source" /> / <Side symbols={rule.target} role="target" />
    </>
  );
}

export function TagMark({ tag }: { tag: Tag }): ReactNode {
  return (
    <span className="tag" data-tag={tag}>
      {tag}
    </span>
  );
}

export function TagLegend({ lead }: { lead: string }): ReactNode {
  return (
    <p className="legend">
      <span className="legend-lead">{lead}</span>
      {TAGS.map((tag) => (
        <span key={tag}>
          <TagMark tag={tag} />
          {messages.rules.tags[tag]}
        </span>
      ))}
    </p>
  );
}
