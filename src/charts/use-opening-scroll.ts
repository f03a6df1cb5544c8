import { useEffect, useRef, type RefObject } from 'react';

/** The share of the view that is left for what follows `reveal`. */
const LEAD = 0.4;

/** Opens a wide figure scrolled by `skip` pixels, or further if the place at `reveal` would be out of view. */
export function useOpeningScroll({
  skip = 0,
  reveal,
}: {
  skip?: number;
  reveal?: number;
}): RefObject<SVGSVGElement | null> {
  const svg = useRef<SVGSVGElement>(null);
  useEffect(() => {
    const scroller = svg.current?.closest('.scroller');
    if (!scroller || !(skip || reveal)) return;
    scroller.scrollTo({ left: Math.max(skip, (reveal ?? 0) - (1 - LEAD) * scroller.clientWidth) });
  }, [skip, reveal]);
  return svg;
}
