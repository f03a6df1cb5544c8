import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useItems } from '../../state/library';
import { useLinked, useSetting } from '../../state/link';
import { outsideLink } from '../../state/links/outside';
import { fileChanges } from '../../state/outside';
import { kindsOf, kindWithin } from '../../outside/sentence';
import { Segmented } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import type { InView } from './use-outside';

/** No item has this id. */
const IN_LINK = '#';

function FileSelect(): ReactNode {
  const text = messages.outside;
  const items = useItems('attention');
  const id = useLinked(outsideLink, 'file');
  const isInLink = useLinked(outsideLink, 'data') !== undefined;
  const isMissing = id !== undefined && !items.some((item) => item.id === id);
  return (
    <select
      aria-label={text.file}
      value={isInLink || isMissing ? IN_LINK : (id ?? '')}
      onChange={({ target }) => outsideLink.change(fileChanges(target.value || undefined))}
    >
      {(isInLink || isMissing) && <option value={IN_LINK}>{text.inLink}</option>}
      <option value="">{text.example}</option>
      {items.map((item) => (
        <option key={item.id} value={item.id}>
          {item.name}
        </option>
      ))}
    </select>
  );
}

function SentenceSelect({ study: { labels } }: InView): ReactNode {
  const text = messages.outside;
  const pair = Math.min(useLinked(outsideLink, 'pair') ?? 1, labels.length);
  const choose = (next: number): void => outsideLink.change({ pair: next, word: undefined });
  return (
    <div className="outside-sentences no-terms">
      <select aria-label={text.sentence} value={pair} onChange={({ target }) => choose(Number(target.value))}>
        {labels.map((label, at) => (
          <option key={at} value={at + 1}>
            {text.numbered(at + 1, label)}
          </option>
        ))}
      </select>
      <button
        className="icon-only"
        aria-label={text.previous}
        disabled={pair === 1}
        onClick={() => choose(pair - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        className="icon-only"
        aria-label={text.next}
        disabled={pair === labels.length}
        onClick={() => choose(pair + 1)}
      >
        <Icon name="forward" />
      </button>
    </div>
  );
}

export function Toolbar({ shown, open }: { shown?: InView; open(files: File[]): void }): ReactNode {
  const { outside: text, heads } = messages;
  const [kind, setKind] = useSetting(outsideLink, 'kind', 'replace');
  const kinds = shown ? kindsOf(shown.sentence) : [];
  return (
    <div className="toolbar outside-toolbar">
      <FileButton className="primary" label={text.open} multiple onFiles={open} />
      <FileSelect />
      {shown && shown.study.labels.length > 1 && <SentenceSelect {...shown} />}
      {shown && kinds.length > 1 && (
        <Segmented
          label={heads.kind}
          value={kindWithin(shown.sentence, kind)}
          options={Object.fromEntries(kinds.map((each) => [each, heads.kinds[each]]))}
          onChange={setKind}
        />
      )}
    </div>
  );
}
