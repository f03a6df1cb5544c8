import { useEffect, useEffectEvent, useLayoutEffect, type ReactNode, type RefObject } from 'react';
import { messages } from '../../messages';
import { anyPage, useLinked } from '../../state/link';
import { glossaryLink } from '../../state/links/glossary';
import { lessonsLink } from '../../state/links/lessons';
import { ONLY_THE_VIEW } from '../../state/view';
import { AddressLink } from '../../ui/page-link';
import { lessonOf, type TermId } from './terms';

const SCREEN_MARGIN = 8;
const GAP = 6;

interface AwayProps {
  address(): string;
  tabIndex?: number;
  children: ReactNode;
}

/** An embed has no room for another page, and a lecture keeps its place, so from them it opens a new tab. */
function AwayLink({ address, ...attributes }: AwayProps): ReactNode {
  const stays = [useLinked(anyPage, 'embed'), useLinked(anyPage, 'present')].includes(true);
  if (stays) return <a href={address()} target="_blank" {...attributes} />;
  return <AddressLink address={address} {...attributes} />;
}

export function LessonLink({ id }: { id: TermId }): ReactNode {
  const lesson = lessonOf(id);
  return (
    <AwayLink address={() => lessonsLink.to({ ...ONLY_THE_VIEW, route: lessonsLink.read().route, lesson })}>
      {messages.glossary.lesson(messages.lessons.course[lesson].title)}
    </AwayLink>
  );
}

/** Below its anchor if it fits there, else above, and in any case on the screen. */
function place(card: HTMLElement, anchor: DOMRect): void {
  const { clientWidth, clientHeight } = document.documentElement;
  // A dialog in presenter mode is enlarged, and the card with it unless that is undone.
  const zoom = card.parentElement!.currentCSSZoom ?? 1;
  card.style.zoom = String(1 / zoom);
  const { width, height } = card.getBoundingClientRect();
  const within = (at: number, most: number): string =>
    `${Math.max(SCREEN_MARGIN, Math.min(at, most - SCREEN_MARGIN))}px`;
  const [below, above] = [anchor.bottom + GAP, anchor.top - GAP - height];
  const goesAbove = below + height > clientHeight - SCREEN_MARGIN && above >= SCREEN_MARGIN;
  card.style.left = within((anchor.left + anchor.right - width) / 2, clientWidth - width);
  card.style.top = within(goesAbove ? above : below, clientHeight - height);
}

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  id: TermId;
  definitionId: string;
  anchor: Range | Element;
  /** Terms to choose among, which include this one. */
  others?: TermId[];
  onChoose(id: TermId): void;
  /** One of its links was followed. */
  onLeave(): void;
}

/** A term's definition, with the way to its lesson. */
export function TermCard({
  ref,
  id,
  definitionId,
  anchor,
  others = [],
  onChoose,
  onLeave,
}: Props): ReactNode {
  const text = messages.glossary;
  const { name, says } = text.terms[id];
  const follow = (): void => place(ref.current!, anchor.getBoundingClientRect());
  useLayoutEffect(follow);
  const onMove = useEffectEvent(follow);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['scroll', 'resize'])
      window.addEventListener(type, onMove, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div
      ref={ref}
      className="term-card stays screen-only"
      role="group"
      aria-label={name}
      data-definition={id}
      onClick={({ target }) => (target as Element).closest('a') && onLeave()}
    >
      {others.length > 1 && (
        <div className="term-choices" role="group" aria-label={text.here} data-repeats>
          {others.map((other) => (
            <button key={other} tabIndex={-1} aria-pressed={other === id} onClick={() => onChoose(other)}>
              {text.terms[other].name}
            </button>
          ))}
        </div>
      )}
      <p id={definitionId} aria-live="polite">
        <b>{name}</b> {says} {others.length > 1 && <span className="note term-keys">{text.keys}</span>}
      </p>
      <p className="term-links">
        <LessonLink id={id} />
        <AwayLink
          address={() => glossaryLink.to({ present: undefined, lecture: undefined, slide: undefined })}
          tabIndex={-1}
        >
          {text.all}
        </AwayLink>
      </p>
    </div>
  );
}
