import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Icon, type IconName } from './icon';

const SCREEN_MARGIN = 12;

/** Slides a list left until it is on the screen. */
function keepOnScreen(list: HTMLElement): void {
  const overflow = list.getBoundingClientRect().right + SCREEN_MARGIN - document.documentElement.clientWidth;
  if (overflow > 0) list.style.translate = `${-overflow}px`;
}

/** A list that scrolls has the class `has-more` until its end is in view. Its entries may arrive after it opens. */
function fitList(list: HTMLDivElement): () => void {
  keepOnScreen(list);
  const mark = (): void =>
    void list.classList.toggle('has-more', list.scrollHeight - list.scrollTop - list.clientHeight > 8);
  const [sizes, entries] = [new ResizeObserver(mark), new MutationObserver(mark)];
  sizes.observe(list);
  entries.observe(list, { childList: true, subtree: true });
  list.addEventListener('scroll', mark);
  return () => [sizes, entries].forEach((observer) => observer.disconnect());
}

interface Props {
  label: ReactNode;
  /** Stands in for the label, which then only names the button. Its list opens towards the left. */
  icon?: IconName;
  className?: string;
  /** The id of the element that tells this menu from its like. */
  describedBy?: string;
  testId?: string;
  /** The name by which a lesson points at it. */
  control?: string;
  /** Its content stays in the page while it is closed, as that of a `<details>` does. */
  keeps?: boolean;
  children: ReactNode;
}

/** A button that opens a list. Choosing a `menu-item`, Escape, or going elsewhere closes it. */
export function Menu({
  label,
  icon,
  className,
  describedBy,
  testId,
  control,
  keeps,
  children,
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => setOpen(root.current!.contains(target as Node));
    for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, closeIfOutside, listening);
    return () => listening.abort();
  }, [open]);

  const close = (): void => {
    // Focus first: its `focusin` is inside the menu, and so says to stay open.
    button.current!.focus();
    setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!open || event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  };
  const onListClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('.menu-item')) close();
  };

  return (
    <div className={icon ? 'menu icon-menu' : 'menu'} ref={root} onKeyDown={onKeyDown}>
      <button
        ref={button}
        className={icon ? 'icon-only quiet' : className}
        aria-expanded={open}
        aria-describedby={describedBy}
        data-testid={testId}
        data-control={control}
        onClick={() => setOpen(!open)}
      >
        {icon ? <span className="visually-hidden">{label}</span> : label}
        <Icon name={icon ?? 'down'} />
      </button>
      {open && (
        <div className="menu-list" ref={fitList} onClick={onListClick}>
          {children}
        </div>
      )}
      {!open && keeps && <div hidden>{children}</div>}
    </div>
  );
}
