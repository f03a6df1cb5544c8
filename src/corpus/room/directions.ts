/** The languages of the model-written test set. Its sentences load only with `room.ts`. */
export const roomLanguages = ['zh', 'fr', 'en'] as const;
export type RoomLanguage = (typeof roomLanguages)[number];

export const directions = ['zh-en', 'fr-en', 'en-zh', 'en-fr', 'zh-fr', 'fr-zh'] as const;
export type Direction = (typeof directions)[number];
