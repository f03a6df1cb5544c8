import type { ReactNode } from 'react';

const outlines = {
  play: 'M5 3.5v9l7.5-4.5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  forward: 'M6 3.5 10.5 8 6 12.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  down: 'M4 6l4 4 4-4',
  step: 'M4 3.5v9L10 8zM12.5 3.5v9',
  reset: 'M3 8a5 5 0 1 0 1.6-3.7M3.5 2v3h3',
  download: 'M8 2.5v7.5M4.5 7 8 10.5 11.5 7M3 13.5h10',
  upload: 'M8 10.5V3M4.5 6 8 2.5 11.5 6M3 13.5h10',
  swap: 'M2.5 5.5h11l-3-3M13.5 10.5h-11l3 3',
  theme: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M8 5h5M8 8h6M8 11h5',
  question:
    'M8 1.3a6.7 6.7 0 1 0 0 13.4A6.7 6.7 0 0 0 8 1.3M6.1 6.3a1.9 1.9 0 1 1 2.9 1.6c-.6.4-1 .7-1 1.2M8 11.4v.01',
  close: 'M4 4l8 8M12 4l-8 8',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  up: 'M4 10l4-4 4 4',
  more: 'M2.6 8a.6.6 0 1 0 0-.01M7.4 8a.6.6 0 1 0 0-.01M12.2 8a.6.6 0 1 0 0-.01',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  present: 'M2 3h12v8H2zM8 11v3M5.5 14h5',
  expand: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  code: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h1.5M13.5 9.5v4h-4v-1',
};

export type IconName = keyof typeof outlines;

/** Decoration only: its button carries the name. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg width={16} height={16} viewBox="0 0 16 16" aria-hidden="true" style={{ flex: 'none' }}>
      <path
        d={outlines[name]}
        fill={name === 'play' ? 'currentColor' : 'none'}
        stroke="currentColor"
        strokeWidth={1.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
