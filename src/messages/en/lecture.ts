import { count, plural } from './format';
import { pages } from './pages';

const minutes = (value: number): string => `${Number(value.toFixed(1))} min`;

export const lecture = {
  ...pages.lecture,
  intro:
    'A lecture is a list of saved views, and every one of them is live. A clicker takes you through their steps and on to the next.',
  which: 'Which lecture?',
  create: 'New',
  open: 'Open a file',
  drop: 'Drop a lecture file',
  untitled: 'My lecture',
  titleField: 'Title of the lecture',
  length: (views: number, total: number): string => `${plural(views, 'view')}, ${minutes(total)}`,
  start: 'Start the lecture',
  copy: 'Edit a copy',
  copyOf: (title: string): string => `${title} (copy)`,
  keep: 'Keep and edit',
  download: 'Save as a file',
  shareNotes: 'Put the notes in the file and the link',
  showNotes: 'Show the lecturer’s notes',
  delete: 'Delete',
  reallyDelete: 'Really delete?',
  overview: 'Comes with the app: a tour in 75 minutes',
  received: 'Sent to you',
  added: (number: number, title: string): string => `It is view ${number} of “${title}”.`,

  list: {
    title: (number: number): string => `Title of view ${number}`,
    note: (number: number): string => `Note on view ${number}`,
    noNote: 'A note for yourself',
    address: (number: number): string => `Address of view ${number}`,
    stray: (address: string): string =>
      `${address} is no page of this app, so this view is left out when you present.`,
    question: (number: number): string => `Question on view ${number}`,
    noQuestion: 'A question for your students',
    minutes: 'Minutes',
    clicks: 'Steps',
    allClicks: 'all',
    clicksHint: 'How many steps the clicker takes before it goes on to the next view',
    length: minutes,
    show: (number: number): string => `Present view ${number}`,
    up: (number: number): string => `Move view ${number} up`,
    down: (number: number): string => `Move view ${number} down`,
    remove: (number: number): string => `Remove view ${number}`,
    removed: (title: string): string => `Removed “${title}”.`,
    empty:
      'No views yet. Set up any page as you want it, then choose “Add this view to my lecture” in the menu at the top right.',
  },

  worksheet: {
    question: 'Question',
    answer: (number: number): string => `Your answer for view ${number}`,
    placeholder: 'Your answer',
    earlier: (question: string): string => `You wrote this for an earlier wording: “${question}”`,
    otherView: 'You wrote this when the question had another view.',
    answered: (answered: number, all: number): string =>
      `You have answered ${count(answered)} of ${plural(all, 'question')}. Your answers stay in this browser, and are no part of the lecture’s file or link.`,
    fold: 'Show or hide the box for the answer',
  },

  add: {
    last: 'Add the view that I came from',
    link: 'Paste a link to a view',
    submit: 'Add',
    pastedTitle: 'Untitled view',
  },

  bar: {
    skip: 'Skip to the page',
    present: 'Present',
    more: 'Sharing, lectures and offline use',
    copyLink: 'Copy a link to this view',
    addView: 'Add this view to my lecture',
    lectures: 'Lectures',
    hint: 'Page Down steps on. A figure’s ⋯ menu shows it alone.',
    unknown: 'The link names a lecture that is not in this browser. Ask for its file or its link.',
    place: (number: number, views: number): string => `${number} / ${views}`,
    back: 'Back (Page Up)',
    forward: 'On (Page Down)',
    restore: 'Restore this view (R)',
    code: 'Show its QR code (Q)',
    fullScreen: 'Full screen (F)',
    menu: 'Presenter’s options',
    stop: 'Stop presenting',
  },

  keys: {
    title: 'Which keys?',
    list: [
      ['Page Down', 'The next step, and after the last step the next view'],
      ['Page Up', 'The step before, and from a view’s start the last step of the view before'],
      ['Shift + Page Down', 'The next view at once'],
      ['R', 'Restore the view as it was saved'],
      ['Q', 'Show a QR code of the view as it is now'],
      ['F', 'Fill the screen'],
      ['Escape', 'Leave a box that you were typing in'],
    ],
  },

  qr: {
    title: 'Open this view on your phone',
    label: 'QR code of this view’s link',
    tooLong: 'This view’s link is too long for a QR code. Shorten its texts, or copy the link instead.',
    ownMachine:
      'This address works only on this computer. For phones, open the app by its network or web address.',
  },

  refusals: {
    inFile: (name: string, problem: string): string => `${name}: ${problem}`,
    notLecture: 'This is not a lecture from Attention Lab, or it is damaged.',
    version: (version: number): string =>
      `This lecture has format version ${version}, which this release cannot read.`,
    tooLarge: (megabytes: number): string => `A lecture can be at most ${megabytes} MB.`,
    tooManyViews: (limit: number): string => `A lecture can have at most ${limit} views.`,
    badField: (field: string): string => `The lecture’s “${field}” is missing or not valid.`,
    badView: (number: number, field: string): string =>
      `The “${field}” of view ${number} is missing or not valid.`,
    badAddress: (number: number): string =>
      `The address of view ${number} is not a page of this app, such as #/search.`,
    notView: 'A view must be a link to a page of this app.',
    noPage: (address: string): string => `This app has no page at ${address}. Check its spelling.`,
    ownPage: 'The list of lectures cannot be a view of a lecture.',
    strayViews: (numbers: number[]): string =>
      numbers.length > 1
        ? `Views ${numbers.join(', ')} lead to no page of this app, and cannot be presented until their addresses are corrected.`
        : `View ${numbers[0]} leads to no page of this app, and cannot be presented until its address is corrected.`,
    longAddress: (limit: number): string => `This view’s link is longer than ${count(limit)} characters.`,
    damagedLink: 'This link to a lecture is damaged or cut short. Ask for it again, or for its file.',
    longLink: 'This lecture is too long for a link. Share it as a file.',
  },
};
