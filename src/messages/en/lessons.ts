import { plural } from './format';
import { beforeNetworks } from './course/before-networks';
import { frontiers } from './course/frontiers';
import { networks } from './course/networks';
import { problems } from './course/problems';
import { transformers } from './course/transformers';
import { pages } from './pages';

export const lessons = {
  ...pages.lessons,
  intro:
    'Choose a route. Each lesson leads you through the live pages, and ends with a question that the app checks by computing the answer. You need no Chinese.',
  unsaved:
    'This browser would not store all of your work. Export it from the Lessons page before you close the tab.',
  status: { right: 'Answered correctly', wrong: 'Not yet correct', shown: 'Answer was shown' },

  routes: {
    transformers: {
      title: 'Attention to Transformers',
      about: 'From one network that looks back to the heads of a published Transformer.',
    },
    history: {
      title: 'How translation got here',
      about: 'From dictionaries, word links and rules to the first networks.',
    },
  },

  list: {
    routes: 'Routes through the lessons',
    route: (finished: number, all: number, minutes: number): string =>
      `${finished} of ${all} finished, about ${minutes} min in all`,
    solved: (questions: number): string => `${plural(questions, 'question')} answered correctly`,
    length: (steps: number, minutes: number): string => `${plural(steps, 'step')}, about ${minutes} min`,
    actions: { new: 'Start', begun: 'Continue', finished: 'Review' },
  },

  guide: {
    label: 'Lesson guide',
    place: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    task: 'Try',
    show: 'Take me there',
    doIt: 'Do it for me',
    restore: 'Reset this step',
    key: 'Alt+G returns here',
    back: 'Back',
    list: 'All lessons',
    next: 'Next',
    nextLesson: 'Next lesson',
    following: (title: string): string => `: ${title}`,
    finish: 'Finish',
    fold: 'Show or hide the lesson’s text',
    leave: 'Leave the lesson',
    elsewhere: 'This step is on another page.',
    comeBack: 'Return to the step',
  },

  question: {
    answer: 'Your answer',
    placeholders: {
      number: 'A number',
      share: 'A decimal or a percentage',
      words: 'The English words',
      tags: 'One letter for each word',
    },
    check: 'Check',
    fresh: 'New numbers',
    first: 'Back to the first question',
    set: (set: number): string => `New numbers, set ${set}. All that you need is here, and not on the page.`,
    reveal: 'Show the answer',
    outcomes: { right: '✓ Right.', wrong: '✕ Not yet.', shown: 'The answer:' },
  },

  replies: {
    notNumber: 'Type one number, such as 0.25, 25% or −1.5.',
    sign: 'The size is right, so look at the sign.',
    close: 'That is close. Keep more digits as you work.',
    high: 'That is too high.',
    low: 'That is too low.',
    words: {
      blank: 'Type the words, with spaces between them.',
      length: (given: number, wanted: number): string =>
        `You typed ${plural(given, 'word')}, and the answer has ${wanted}.`,
      place: (place: number): string => `Look again at word ${place}.`,
    },
    tags: {
      blank: 'Type the tags, such as O T X.',
      length: (given: number, wanted: number): string =>
        `You typed ${plural(given, 'tag')}, and the sentence has ${wanted} words.`,
      place: (place: number): string => `Look again at tag ${place}.`,
    },
  },

  handIn: {
    title: 'How far have you come?',
    finished: (finished: number, all: number): string => `${finished} of ${all} finished`,
    nothingYet:
      'Your progress stays in this browser. Once you have answered a question or labelled an error, you can export your work.',
    about:
      'The export is one page with your answers, figures and settings. Hand in the file, or open it and print it.',
    holds: (lessons: number, lectures: number, notes: number): string =>
      `It holds ${plural(lessons, 'answer')} from lessons, ${plural(lectures, 'answer')} from lectures and ${plural(notes, 'note')} on errors.`,
    name: 'Your name (optional)',
    download: 'Save the file',
    erase: 'Erase my work',
    erased: 'Your work was erased.',
    eraseTitle: 'Erase your work?',
    eraseWarning:
      'This removes your name, progress, figures, answers to lessons and lectures, and notes on errors from this browser. Models, corpora and lectures stay.',
  },

  report: {
    title: 'Attention Lab: my work',
    name: 'Name',
    exported: 'Exported',
    route: 'Route',
    otherRoute: (title: string): string => `${title} (on the other route)`,
    questions: 'Questions',
    set: (set: number): string => (set ? `New numbers, set ${set}` : 'The lesson’s first question'),
    lesson: 'Lesson',
    outcome: 'Result',
    tries: 'Tries',
    unanswered: 'Not answered',
    answer: 'My answer',
    reply: 'The app’s reply',
    earlier: 'Earlier tries',
    time: 'Answered',
    settings: 'Settings',
    open: 'Open this view',
    figure: 'The figure, as it was when the answer was checked',
    worksheet: (title: string): string => `Lecture: ${title}`,
    dropped: 'The lecture no longer asks this.',
    noFigure: 'No figure was kept with this answer.',
  },

  course: { ...beforeNetworks, ...networks, ...transformers, ...frontiers },
  problems,
};
