import type { ReactNode, UIEvent } from 'react';
import { useWidth } from './use-width';

function shareOffsets({ currentTarget: { style, scrollLeft, scrollTop } }: UIEvent<HTMLElement>): void {
  style.setProperty('--scroll-left', `${scrollLeft}px`);
  style.setProperty('--scroll-top', `${scrollTop}px`);
}

interface Props {
  label: string;
  className?: string;
  /** A function is given the width that it may fill. */
  children: ReactNode | ((width: number) => ReactNode);
}

/** A figure too large for its place scrolls, so that text never shrinks. Parts marked `sticks-left` or `sticks-top` stay in view. */
export function Scroller({ label, className = '', children }: Props): ReactNode {
  const [observe, width] = useWidth();
  return (
    <div
      className={`scroller ${className}`}
      data-control="scroller"
      ref={observe}
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={shareOffsets}
    >
      {typeof children === 'function' ? width > 0 && children(width) : children}
    </div>
  );
}
