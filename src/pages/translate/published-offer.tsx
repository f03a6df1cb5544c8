/** Offers the published model of a small model's languages, for a sentence with words that the small one hardly knows. */
import type { ReactNode } from 'react';
import { publishedText } from '../../messages/published';
import type { MainName } from '../../neural/shipped';
import { hubId } from '../../services/published/id';
import { listedFor } from '../../services/published/short-list';
import { anyPage, useLinked } from '../../state/link';
import { useHasModel } from '../../state/models';
import { getModel, makeCurrent } from '../../state/published';
import { usePublishedView } from '../../state/published-view';
import { Icon } from '../../ui/icon';
import { Notice } from '../../ui/notice';

interface Props {
  main: MainName;
  /** Said first, and said even where nothing is offered. */
  hints: string;
  /** The words that seem rare, where the hints have no counts to name them by. */
  guessed?: string[];
}

export function PublishedOffer({ main, hints, guessed }: Props): ReactNode {
  const text = publishedText();
  const { name, bytes, licence } = listedFor(main);
  const isHere = useHasModel(hubId(name));
  const isAsked = usePublishedView(({ asked }) => asked.includes(name));
  const isLinked = useLinked(anyPage, 'model') === hubId(name);
  const hasAudience = [useLinked(anyPage, 'present'), useLinked(anyPage, 'embed')].includes(true);
  // The shell then has its own notice of this model.
  if ((isAsked && !isHere) || isLinked || hasAudience) return <Notice>{hints}</Notice>;
  return (
    <Notice>
      <div className="row published-offer" data-testid="published-offer">
        <p>
          {hints} {guessed && text.offer.rare(guessed)} {text.offer.better(name)}
        </p>
        {isHere ? (
          <button onClick={() => void makeCurrent(hubId(name))}>{text.offer.use}</button>
        ) : (
          <button onClick={() => void getModel({ name })}>
            <Icon name="download" />
            {text.download} <span className="note">{text.terms(bytes, licence)}</span>
          </button>
        )}
      </div>
    </Notice>
  );
}
