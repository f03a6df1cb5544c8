/** The texts about getting a published model. They load with its code, so the home page does not pay for them. */
import { published as en } from './en/published';
import { currentLanguage } from './language';
import { published as zh } from './zh/published';

export const publishedText = (): typeof en => ({ en, zh })[currentLanguage()];
