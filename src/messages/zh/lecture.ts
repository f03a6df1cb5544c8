import type { lecture as english } from '../en/lecture';

export const lecture: typeof english = {
  name: '讲课',
  title: '这堂课要展示什么？',
};
