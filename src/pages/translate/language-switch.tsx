import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { mainNames, type MainName } from '../../neural/shipped';
import { allExamples } from '../../state/examples';
import { translateLink } from '../../state/links/translate';
import { linkChangesFor } from '../../state/models';
import { guessLanguage } from '../../state/sentence-language';

interface Props {
  /** Undefined for a model of the user's, and then no button is pressed. */
  current?: MainName;
  /** What the box holds, submitted or not. */
  sentence: string;
  /** The current model's own example. */
  example?: string;
}

/** Only an example of another language gives way to the new language's first. What the user typed stays. */
export function LanguageSwitch({ current, sentence, example }: Props): ReactNode {
  const text = messages.translate.languages;
  const choose = (id: MainName): void => {
    const isOurs = ['', example, ...allExamples.map(({ source }) => source)].includes(sentence.trim());
    const stays = !isOurs || guessLanguage(sentence) === id;
    translateLink.change({ ...linkChangesFor({ id }), sentence: stays ? sentence : undefined });
  };
  return (
    <div className="segmented" role="group" aria-label={text.label} data-testid="source-language">
      {mainNames.map((name) => (
        <button
          key={name}
          aria-pressed={name === current}
          title={messages.ui.model.shipped[name]}
          onClick={() => name !== current && choose(name)}
        >
          {text.short[name]}
        </button>
      ))}
    </div>
  );
}
