/** The little that the home page knows of published models: enough to tell when their code is needed. */
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

interface PublishedView {
  showsDialog: boolean;
  isBusy: boolean;
  /** The names that this tab has asked for and not got. They outlast a reload, which breaks a download off. */
  asked: string[];
}

export const usePublishedView = create<PublishedView>()(
  persist((): PublishedView => ({ showsDialog: false, isBusy: false, asked: [] }), {
    name: 'attention-lab.downloads',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ asked }) => ({ asked }),
  }),
);

export const showDialog = (showsDialog: boolean): void => void usePublishedView.setState({ showsDialog });
