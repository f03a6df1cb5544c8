export const offline = {
  title: 'Offline',
  save: (size?: string): string => `Save for offline${size ? ` (${size})` : ''}`,
  progress: (saved: string, total: string): string => `${saved} of ${total}`,
  status: {
    waiting: 'Not saved in this browser yet.',
    unsaved: 'Not saved in this browser yet.',
    saving: 'Saving in this browser…',
    usable:
      'Every page works offline with the default model. The other models and the reference backend are not saved yet.',
    ready: 'Ready. Every page and model works offline.',
    insecure: 'Cannot save for offline over plain http. Open the app over https or on localhost.',
    unavailable: 'Cannot save for offline in this window. It may be private, or a frame in another page.',
    development: 'The development server does not save for offline.',
  },
  problems: {
    network: 'A file could not be fetched. Check the connection, and save again.',
    full: 'The browser has no room for the files. Free some space, and save again.',
    outdated: 'The site has changed since this page was opened. Reload, and save again.',
  },
  update: {
    available:
      'A new version is available. This tab keeps its own until you reload, so finish any run first.',
    reload: 'Reload',
    later: 'Later',
  },
};
