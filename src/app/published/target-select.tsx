/** The language that a published model writes, where it has a choice. */
import { useCallback, type ReactNode } from 'react';
import { publishedText } from '../../messages/published';
import { findTarget } from '../../neural/published/model';
import type { ModelHandle } from '../../services/inference/models';
import { useResult } from '../../state/job';
import { anyPage } from '../../state/link';
import { cardOf } from '../../state/models';
import { languageName } from './language-name';
import './published.css';

export function TargetSelect({ model: { id, name, file, to } }: { model: ModelHandle }): ReactNode {
  const text = publishedText().target;
  const { value: card } = useResult(useCallback(() => cardOf({ id, name, file }), [id, name, file]));
  if (!card || card.targets.length < 2) return null;
  const [usual] = card.targets;
  const chosen = to ? findTarget(card, to) : usual;
  const named = card.targets.map(({ code }) => ({ code, name: languageName(code) }));
  const isShared = (name: string): boolean => named.filter((other) => other.name === name).length > 1;
  return (
    <label className="target-language">
      <span className="note" aria-hidden>
        {text.into}
      </span>
      <select
        data-testid="target-language"
        aria-label={text.label}
        aria-invalid={!chosen}
        value={chosen?.code ?? to}
        onChange={({ target: { value } }) => anyPage.change({ to: value === usual.code ? undefined : value })}
      >
        {!chosen && <option value={to}>{text.lacking(languageName(to!), languageName(usual.code))}</option>}
        {named
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ code, name }) => (
            <option key={code} value={code}>
              {isShared(name) ? `${name} · ${code}` : name}
            </option>
          ))}
      </select>
    </label>
  );
}
