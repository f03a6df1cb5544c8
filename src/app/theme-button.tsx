import type { ReactNode } from 'react';
import { createStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { messages } from '../messages';
import { Icon } from '../ui/icon';

type Theme = 'light' | 'dark';

/** Unset, the theme follows the system's. */
const choice = createStore<{ theme?: Theme }>()(
  persist(() => ({}), { name: 'attention-lab.theme', version: 1 }),
);

export function restoreTheme(): void {
  document.documentElement.dataset.theme = choice.getState().theme ?? '';
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (choice.getState().theme ?? system) === 'dark' ? 'light' : 'dark';
  choice.setState({ theme: theme === system ? undefined : theme });
}

choice.subscribe(restoreTheme);

export function ThemeButton(): ReactNode {
  return (
    <button
      className="icon-only quiet theme-button"
      aria-label={messages.ui.theme}
      title={messages.ui.theme}
      onClick={switchTheme}
    >
      <Icon name="theme" />
    </button>
  );
}
