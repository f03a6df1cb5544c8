import type { lessons as english } from '../en/lessons';

export const lessons: typeof english = {
  name: '课程',
  title: '想从哪里开始？',
};
