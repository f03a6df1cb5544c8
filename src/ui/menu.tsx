import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Icon } from './icon';

const SCREEN_MARGIN = 12;

/** Slides a list left until it is on the screen. */
function keepOnScreen(list: HTMLElement | null): void {
  if (!list) return;
  const overflow = list.getBoundingClientRect().right + SCREEN_MARGIN - document.documentElement.clientWidth;
  if (overflow > 0) list.style.translate = `${-overflow}px`;
}

/** A button that opens a list. Choosing a `menu-item`, Escape, or going elsewhere closes it. */
export function Menu({
  label,
  className,
  children,
}: {
  label: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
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
    <div className="menu" ref={root} onKeyDown={onKeyDown}>
      <button ref={button} className={className} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
        <Icon name="down" />
      </button>
      {open && (
        <div className="menu-list" ref={keepOnScreen} onClick={onListClick}>
          {children}
        </div>
      )}
    </div>
  );
}
