/** How much of the app works offline, and whether the host has a newer one. */
import { create } from 'zustand';
import type { messages } from '../messages';
import { BUILD_META } from './offline-list';
import { hostedList } from './offline-store';

export interface OfflineState {
  status: keyof typeof messages.offline.status;
  /** The bytes that "Save for offline" would fetch. */
  missing: number;
  progress?: { saved: number; total: number; cancel(): void };
  problem?: keyof typeof messages.offline.problems;
  /** The host's build, when it is not this page's. */
  update?: string;
}

export const useOffline = create<OfflineState>(() => ({ status: 'waiting', missing: 0 }));

/** Undefined on the development server. */
export const pageBuild = document.querySelector<HTMLMetaElement>(`meta[name=${BUILD_META}]`)?.content;

export async function checkForUpdate(): Promise<void> {
  const build = (await hostedList())?.build;
  if (build) useOffline.setState({ update: build === pageBuild ? undefined : build });
}
