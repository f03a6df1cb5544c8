/** Underlines the glossary's terms on every page, and opens a term's card for the pointer, a finger or the keyboard. */
import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { messages } from '../../messages';
import { useLanguage } from '../../state/language';
import { useLibrary } from '../../state/library';
import { useLink } from '../../state/link';
import { TERM_SCOPES, useTermScopes } from '../../ui/terms-button';
import './glossary.css';
import { isUnderlined, markAt, watchMarks, type Mark } from './marks';
import { TermCard } from './term-card';
import { termFinder, type TermId } from './terms';

/** A card opens or closes after this, which lets the pointer cross to it. On a control it rests for other reasons too. */
const REST_MS = { prose: 250, control: 800 };

interface Opened {
  id: TermId;
  scope: Element;
  /** The scope's button, if that opened it. The card then lists all the scope's terms. */
  button?: HTMLElement;
  /** It closes when the pointer leaves. */
  isHovered?: boolean;
}

const isSame = (one?: Opened, other?: Opened): boolean =>
  one?.id === other?.id && one?.scope === other?.scope;
const buttonAt = ({ target }: Event): HTMLElement | null => (target as Element).closest?.('.terms-button');
const isInCard = ({ target }: Event): boolean => Boolean((target as Element).closest?.('.term-card'));

function useMarks(): Mark[] {
  const [marks, setMarks] = useState<Mark[]>([]);
  const [path, language] = [useLink((link) => link.path), useLanguage()];
  const items = useLibrary((library) => library.items);
  useEffect(() => {
    const find = termFinder(path);
    // A name that is nothing but a term cannot be told from the term.
    const holdsTerm = (name: string): boolean =>
      find(name).some(({ start, end }) => end - start < name.length);
    const names = items.map(({ name }) => messages.ui.storedName(name)).filter(holdsTerm);
    return watchMarks(termFinder(path, names), setMarks);
  }, [path, language, items]);
  return marks;
}

/** Browsers from before 2025 may lack highlights. Their terms have no line, and work all the same. */
function useHighlight(name: string, marks: Mark[]): void {
  useLayoutEffect(() => {
    CSS.highlights?.set(name, new Highlight(...marks.map(({ range }) => range)));
  });
}

export function TermLayer(): ReactNode {
  const marks = useMarks();
  const [opened, setOpened] = useState<Opened>();
  const inScope = marks.filter(({ scope }) => scope === opened?.scope);
  const shown = inScope.find(({ id }) => id === opened?.id);
  if (opened && !shown) setOpened(undefined);
  const definition = useId();
  const card = useRef<HTMLDivElement>(null);
  const pointed = useRef<{ at?: Mark | 'card'; timer?: number }>({});

  useHighlight('term', marks.filter(isUnderlined));
  useHighlight('open-term', shown ? [shown] : []);
  useEffect(() => {
    const withTerms = [...new Set(marks.map(({ scope }) => scope))];
    useTermScopes.setState({ withTerms, open: opened?.button && opened.scope, describedBy: definition });
  }, [marks, opened, definition]);

  const open = (next: Opened | undefined): void => {
    clearTimeout(pointed.current.timer);
    setOpened(next);
  };
  const openAll = (button: HTMLElement): void => {
    const first = marks.find(({ scope }) => scope === button.closest(TERM_SCOPES));
    open(first && { id: first.id, scope: first.scope, button });
  };

  const onPointerMove = useEffectEvent((event: PointerEvent) => {
    if (event.pointerType === 'touch') return;
    const at = isInCard(event) ? 'card' : event.buttons ? undefined : markAt(marks, event);
    const mark = at === 'card' ? undefined : at;
    const earlier = pointed.current.at;
    if (at === earlier || (mark && earlier !== 'card' && isSame(mark, earlier))) return;
    clearTimeout(pointed.current.timer);
    pointed.current = { at };
    document.body.classList.toggle('over-term', isUnderlined(mark));
    if (at === 'card' || (opened && !opened.isHovered)) return;
    pointed.current.timer = window.setTimeout(
      () => setOpened(mark && { id: mark.id, scope: mark.scope, isHovered: true }),
      mark && !isUnderlined(mark) ? REST_MS.control : REST_MS.prose,
    );
  });

  const onPointerDown = useEffectEvent((event: PointerEvent) => {
    const isOwn = isInCard(event) || buttonAt(event) || isUnderlined(markAt(marks, event));
    if (!isOwn) open(undefined);
  });

  const onClick = useEffectEvent((event: PointerEvent) => {
    const button = buttonAt(event);
    if (button) return opened?.button === button ? open(undefined) : openAll(button);
    const mark = event.detail > 0 ? markAt(marks, event) : undefined;
    if (!mark || !isUnderlined(mark)) return;
    // On a phone, a label would bring up the keyboard for its field.
    if (event.pointerType === 'touch') event.preventDefault();
    open(isSame(mark, opened) && !opened!.isHovered ? undefined : { id: mark.id, scope: mark.scope });
  });

  const onFocus = useEffectEvent((event: FocusEvent) => {
    const button = buttonAt(event);
    const isWithin = isInCard(event) || (button && button === opened?.button);
    if (button && !isWithin && button.matches(':focus-visible')) openAll(button);
    else if (!isWithin && (event.target as Element).matches(':focus-visible')) open(undefined);
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!opened) return;
    const { button } = opened;
    const link = card.current!.querySelector('a')!;
    const move = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const hasFocus = button && (event.target === button || isInCard(event));
    if (event.key === 'Escape') {
      if (isInCard(event)) button?.focus();
      open(undefined);
    } else if (!hasFocus) return;
    else if (move) open({ ...opened, id: inScope.at((inScope.indexOf(shown!) + move) % inScope.length)!.id });
    else if (event.key !== 'Tab') return;
    // The card is drawn over the page, but Tab passes through its link as if that came next to the button.
    else if (event.target === button) {
      if (event.shiftKey) return;
      link.focus();
    } else {
      button.focus();
      if (!event.shiftKey) return open(undefined);
    }
    // Nothing else hears the key, so a word stays pinned, a dialog open, and a player where it is.
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointermove', onPointerMove, options);
    window.addEventListener('pointerdown', onPointerDown, options);
    window.addEventListener('click', onClick, options);
    window.addEventListener('focusin', onFocus, options);
    window.addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, []);

  if (!opened || !shown) return null;
  // While a dialog is open, all that is outside it is inert.
  return createPortal(
    <TermCard
      ref={card}
      id={shown.id}
      definitionId={definition}
      anchor={opened.button ?? shown.range}
      others={opened.button && inScope.map(({ id }) => id)}
      onChoose={(id) => open({ ...opened, id })}
      onLeave={() => open(undefined)}
    />,
    opened.scope.closest('dialog') ?? document.body,
  );
}
