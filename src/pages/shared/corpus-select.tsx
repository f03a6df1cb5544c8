import type { ReactNode } from 'react';
import { generatedNames } from '../../corpus/generated/names';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { corpusId, useCorpusSource } from '../../state/corpus';
import { SelectField } from '../../ui/fields';
import { useListed } from '../../state/library';
import { anyPage, type Changes } from '../../state/link';
import { bundledOptions } from './bundled-group';

interface Props {
  label: string;
  disabled?: boolean;
  /** What to show instead of the current corpus, for a page whose work is tied to an earlier one. */
  source?: CorpusSource;
  /** What belonged to the last corpus, such as a sentence taken from it. */
  clears?: Changes;
}

/** By id, the generated corpora and then the bundled and stored ones. */
export function useCorpusNames(): Record<string, string> {
  const stored = useListed('corpus').map(({ id, name }) => [id, messages.ui.storedName(name)]);
  return { ...messages.generated.names, ...Object.fromEntries(stored) };
}

export const corpusChange = (id: string): Changes => ({ corpus: id === generatedNames[0] ? undefined : id });

export function CorpusSelect({ label, disabled, source: shown, clears }: Props): ReactNode {
  const current = useCorpusSource();
  return (
    <SelectField
      label={label}
      value={corpusId(shown ?? current)!}
      options={useCorpusNames()}
      group={bundledOptions()}
      disabled={disabled}
      onChange={(corpus) => anyPage.change({ ...clears, ...corpusChange(corpus) })}
    />
  );
}
