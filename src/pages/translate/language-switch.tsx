import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { mainNames, type MainName } from '../../neural/shipped';
import { changeLink, type LinkChanges } from '../../state/link';
import { linkChangesFor } from '../../state/models';

/** What belongs to one translation's beam. */
export const FORGET_BEAM: LinkChanges = { 'beam-frame': undefined, 'beam-node': undefined };

/** Without a sentence, it opens on the language's first example. */
export function chooseLanguage(id: MainName, sentence?: string): void {
  changeLink({ ...linkChangesFor({ id }), ...FORGET_BEAM, sentence });
}

/** `current` is undefined for a model of the user's, and then neither is pressed. */
export function LanguageSwitch({ current }: { current?: MainName }): ReactNode {
  const text = messages.translate.languages;
  return (
    <div className="segmented" role="group" aria-label={text.label} data-testid="source-language">
      {mainNames.map((name) => (
        <button
          key={name}
          aria-pressed={name === current}
          title={messages.ui.model.shipped[name]}
          onClick={() => name !== current && chooseLanguage(name)}
        >
          {text.short[name]}
        </button>
      ))}
    </div>
  );
}
