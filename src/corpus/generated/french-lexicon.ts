import { words } from './grammar';

/** An English verb with a form for each value of the feature `form`. */
export function verb(base: string, third = `${base}s`): string {
  return `${base}/${base}/${third}/${base}@form`;
}

/** Places with their preposition and article, such as `à le marché` for "at the market". */
function places(preposition: string, english: string, article: string, list: string): string[] {
  return words(list).map(
    (rule) => `${preposition}:1 ${article}:2 ${rule.replace('|', `| ${english}:1 the:2`)}`,
  );
}

/** French nouns whose article has no counterpart in English. */
function bare(article: string, list: string): string[] {
  return words(list).map((rule) => `${article} ${rule}`);
}

export const frenchLexicon: Record<string, string[]> = {
  Pronoun: ['je | I | I 2', ...words('il he, elle she', 'he')],
  Owner: ['mon/ma@sex | my | 3', ...words('ton/ta@sex your, notre our, leur their')],
  Name: [...words('Paul Paul, Louis Louis, Marc Marc', 'male'), ...words('Marie Marie, Anne Anne', 'female')],
  Relative: [
    ...words('père father, frère brother, oncle uncle, fils son, cousin cousin, voisin neighbour', 'male'),
    ...words('mère mother, sœur sister, tante aunt, fille daughter, nièce niece, amie friend', 'female'),
  ],
  Job: [
    ...words(
      'médecin doctor, professeur teacher, boulanger baker, ingénieur engineer, avocat lawyer',
      'male',
    ),
    ...words('infirmière nurse, directrice manager, chanteuse singer, étudiante student', 'female'),
  ],
  Clitic: words('me me, te you, le him, la her, les them, nous us'),
  Mood: words('triste sad, malade ill, fatigué/fatiguée@sex tired'),
  Result: words('résultat result, projet project, travail work, voyage trip'),
  Event: [...words('concert concert, match match', 'm'), ...words('réunion meeting, fête party', 'f')],

  PastTime: [
    'hier | yesterday',
    'hier:1 soir | last:1 night',
    'ce:1 matin | this:1 morning',
    '~la semaine dernière:1 | last:1 week',
    '~le mois dernier:1 | last:1 month',
  ],
  FutureTime: [
    '<Soon> | <Soon> | 3',
    '~la semaine prochaine:1 | next:1 week',
    '~le mois prochain:1 | next:1 month',
  ],
  Soon: ['ce:1 soir | this:1 evening', ...words('demain tomorrow, samedi on Saturday, dimanche on Sunday')],

  City: words('Paris Paris, Lyon Lyon, Londres London, Bruxelles Brussels, Genève Geneva, Rome Rome'),
  Transport: words('train train, avion plane, bus bus'),
  Shop: [...places('à', 'at', 'le', 'marché market, magasin shop'), 'en ligne | online'],
  StudyPlace: [
    ...places('à', 'at', 'la', 'bibliothèque library'),
    ...places('à', 'at', 'le', 'bureau office'),
    ...places('dans', 'in', 'le', 'salon lounge'),
    'à:1 ~la maison | at:1 home',
  ],
  MealPlace: [
    ...places('à', 'at', 'le', 'restaurant restaurant, hôtel hotel'),
    ...places('dans', 'in', 'la', 'cuisine kitchen'),
    ...places('sur', 'on', 'la', 'terrasse terrace'),
  ],
  SportPlace: [
    ...places('dans', 'in', 'le', 'parc park, jardin garden'),
    ...places('sur', 'on', 'la', 'plage beach'),
    'à:1 ~la école | at:1 school',
  ],

  Thing: [
    ...words('manteau coat, chapeau hat, pull sweater, vélo bicycle, sac bag', 'm'),
    ...words('canapé sofa, parapluie umbrella, tapis rug, fauteuil armchair', 'm'),
    ...words('chemise shirt, robe dress, jupe skirt, écharpe scarf, voiture car', 'f'),
    ...words('table table, chaise chair, lampe lamp, valise suitcase, montre watch', 'f'),
  ],
  Colour: words(
    `rouge red, jaune yellow, rose pink, orange orange, noir/noire@gender black, blanc/blanche@gender white,
     vert/verte@gender green, bleu/bleue@gender blue`,
  ),
  Size: words('petit/petite@gender small, grand/grande@gender big'),
  Merit: words('pratique practical, moderne modern, joli/jolie@gender pretty'),
  Flaw: ['<Size> | <Size>', 'cher/chère@gender | expensive'],
  Count: words('deux two, trois three, quatre four, cinq five, six six'),
  Produce: words('pommes apples, poires pears, tomates tomatoes, œufs eggs, bananes bananas'),
  Dish: [
    ...words('pain bread, fromage cheese, poisson fish, poulet chicken, riz rice', 'm'),
    ...words('soupe soup, viande meat', 'f'),
  ],
  Drink: [...words('thé tea, café coffee, lait milk, vin wine', 'm'), ...words('eau water, bière beer', 'f')],
  Reading: ['un:1 roman | a:1 novel', 'un:1 livre | a:1 book', 'le:1 journal | the:1 newspaper'],
  Field: [
    ...bare('~le', 'anglais English, chinois Chinese'),
    ...bare('~la', 'histoire history, musique music'),
  ],
  Game: words('football football, tennis tennis, volley volleyball'),

  Study: [
    `lire/lis/lit@form <Reading> | ${verb('read')} <Reading>`,
    `étudier/étudie/étudie@form <Field> | ${verb('study', 'studies')} <Field>`,
  ],
  Meal: [
    `manger/mange/mange@form ~de ~le/la@gender <Dish> | ${verb('eat')} <Dish>`,
    `boire/bois/boit@form ~de ~le/la@gender <Drink> | ${verb('drink')} <Drink>`,
  ],
  Sport: [`jouer/joue/joue@form ~à ~le <Game> | ${verb('play')} <Game>`],
};
