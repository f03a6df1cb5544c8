/** Model-written Chinese sentences that a model of everyday talk should get wrong. */
import { fill, keyed, phrases, type Keyed, type Phrase } from '../templates';

/** Most are written with characters that occur in no other word. Each takes “a”. */
const animal = `骆驼=camel; 犀牛=(rhinoceros|rhino); 狒狒=baboon; 鹈鹕=pelican; 猞猁=lynx; 貘=tapir; 鹌鹑=quail; 隼=falcon
  貂=(marten|mink); 鬣狗=hyena; 牦牛=yak; 鼹鼠=mole; 刺猬=hedgehog; 树懒=sloth; 蟋蟀=cricket; 穿山甲=pangolin`;

const AT_THE_ZOO = '我在动物园看到了一只{animal}。=I saw a {animal} (at|in) the zoo.';

/** All unknown characters look alike to a model, so it is the frames that vary its guess. */
export const rareAnimals = fill(
  `${AT_THE_ZOO}
  {who}昨天买了一只{animal}。={who} bought a {animal} yesterday.
  {who}养了一只{animal}。={who} (has|keeps|kept|had|raised) a {animal}.
  花园里有一只{animal}。=there (is|was) a {animal} in the garden.
  {who}抓住了一只{animal}。={who} caught a {animal}.
  {who}画了一只{animal}。={who} (drew|painted) a {animal}.
  {who}想要一只{animal}。={who} (wants|wanted) a {animal}.
  {who}在森林里看到了一只{animal}。={who} saw a {animal} in the (forest|woods).
  {who}给了我一只{animal}。={who} gave me a {animal}.
  {who}从来没见过{animal}。={who} has never seen a {animal}.`,
  { who: '他=he; 她=she; 我父亲=my father', animal },
);

export const commonAnimals = phrases(
  '老虎=tiger; 狮子=lion; 猴子=monkey; 兔子=rabbit; 鸟=bird; 狗=dog; 猫=cat',
);

/** An animal's name, and what each of its characters means alone. */
export interface Compound extends Phrase {
  animal: Phrase;
  characters: Phrase[];
}

const compounds = (rows: string[]): Compound[] =>
  rows.map((row) => {
    const [animal, ...characters] = phrases(row);
    const [sentence] = fill(AT_THE_ZOO, { animal: `${animal.source}=${animal.english}` });
    return { ...sentence, animal, characters };
  });

export const landCompounds = compounds([
  '熊猫=panda; 熊=bear; 猫=cat',
  '龙猫=chinchilla; 龙=dragon; 猫=cat',
  '袋熊=wombat; 袋=bag; 熊=bear',
  '壁虎=gecko; 壁=wall; 虎=tiger',
  '角马=wildebeest; 角=horn; 马=horse',
  '箭猪=porcupine; 箭=arrow; 猪=pig',
  '山猫=lynx; 山=mountain; 猫=cat',
  '土狼=hyena; 土=earth; 狼=wolf',
  '天牛=beetle; 天=sky; 牛=cow',
  '田鸡=frog; 田=field; 鸡=chicken',
  '狐猴=lemur; 狐=fox; 猴=monkey',
  '灵猫=civet; 灵=spirit; 猫=cat',
  '树熊=koala; 树=tree; 熊=bear',
  '沙鼠=gerbil; 沙=sand; 鼠=mouse',
]);

export const seaCompounds = compounds([
  '海象=walrus; 海=sea; 象=elephant',
  '海狗=seal; 海=sea; 狗=dog',
  '海牛=manatee; 海=sea; 牛=cow',
  '海兔=slug; 海=sea; 兔=rabbit',
  '海星=starfish; 海=sea; 星=star',
  '海猪=porpoise; 海=sea; 猪=pig',
  '狗鱼=pike; 狗=dog; 鱼=fish',
  '河马=hippo; 河=river; 马=horse',
  '墨鱼=squid; 墨=ink; 鱼=fish',
  '江猪=porpoise; 江=river; 猪=pig',
  '甲鱼=turtle; 甲=armour; 鱼=fish',
]);

const headlines = [
  '中央银行提高了利率。=The central bank raised interest rates.; 利率=(interest rates|interest|rate|rates)',
  '议会否决了预算草案。=Parliament rejected the draft budget.; 否决=(rejected|vetoed|voted|denied|refused|turned down)',
  '法院驳回了被告的上诉。=The court dismissed the appeal of the defendant.; 上诉=(appeal|appeals)',
  '两国签署了停火协议。=The two countries signed a ceasefire.; 停火=(ceasefire|cease|truce)',
  '政府下调了进口关税。=The government cut import tariffs.; 关税=(tariffs|tariff|duty|duties|tax|taxes)',
  '监管机构冻结了涉案资产。=Regulators froze the assets in the case.; 资产=(assets|asset|property|funds)',
  '债券收益率大幅攀升。=Bond yields climbed sharply.; 债券=(bond|bonds)',
  '董事会批准了并购方案。=The board approved the merger plan.; 并购=(merger|acquisition|takeover)',
  '检方指控他挪用公款。=Prosecutors charged him with embezzlement.; 挪用公款=(embezzlement|embezzling|embezzled|funds)',
  '反对党要求弹劾总统。=The opposition wants to impeach the president.; 弹劾=(impeach|impeachment|impeached)',
  '贸易逆差持续扩大。=The trade deficit keeps widening.; 逆差=(deficit|gap)',
  '安理会延长了制裁。=The Security Council extended the sanctions.; 制裁=(sanctions|sanction)',
].map(keyed);

/** Common words beside the rare ones keep the counts of tokens and characters apart. */
export const news: Keyed[] = [
  ...headlines,
  ...headlines.map(({ source, english, key }) => ({
    source: `今天的报纸说，${source}`,
    english: `Today's newspaper says that ${english[0].toLowerCase()}${english.slice(1)}`,
    key,
  })),
];

/** `key` is the idiom, with words that would show it to be understood. `literal` is a part that is not meant. */
export interface Idiom extends Keyed {
  literal: Phrase;
  wordForWord: string;
}

export const idioms = [
  "别给我戴高帽子。=Don't flatter me.; 戴高帽子=(flatter|praise); 帽子=(hat|hats); put a tall hat on",
  '他又在拍马屁。=He is flattering someone again.; 拍马屁=(flattering|flatter|sucking); 马=(horse|horses); pat the horse’s rear',
  '他被老板炒鱿鱼了。=His boss fired him.; 炒鱿鱼=(fired|sacked|dismissed); 鱿鱼=(squid|fish); fry the squid',
  '我昨天被放鸽子了。=I was stood up yesterday.; 放鸽子=stood; 鸽子=(pigeon|pigeons|dove); release the pigeon',
  '他是一只铁公鸡。=He is a miser.; 铁公鸡=(miser|stingy|cheap|mean); 公鸡=(rooster|cock|chicken); iron rooster',
  '老板给我穿小鞋。=The boss makes things hard for me.; 穿小鞋=(hard|difficult|trouble); 鞋=(shoes|shoe); wear small shoes',
  '他是我们的老黄牛。=He is our hardest worker.; 老黄牛=(worker|works|hard); 牛=(cow|ox|cattle); old yellow ox',
  '你别对牛弹琴了。=You are wasting your breath.; 对牛弹琴=(wasting|waste|pearls|deaf); 牛=(cow|cows|ox|cattle); play the lute to a cow',
  '我不想背黑锅。=I do not want to take the blame.; 背黑锅=(blame|scapegoat); 黑=black; carry a black pot',
  '他是走后门进来的。=He got in through his connections.; 走后门=(connections|strings); 门=door; go by the back door',
  '她丢了铁饭碗。=She lost her secure job.; 铁饭碗=(job|work); 碗=bowl; iron rice bowl',
  '你这是画蛇添足。=You are overdoing it.; 画蛇添足=(overdoing|unnecessary|superfluous|lily); 蛇=(snake|snakes); draw a snake and add feet',
  '别给他泼冷水。=Do not discourage him.; 泼冷水=(discourage|dampen); 水=water; splash cold water',
  '他是一只旱鸭子。=He cannot swim.; 旱鸭子=(swim|swimmer); 鸭子=duck; dry duck',
  '我昨晚又开夜车了。=I worked late again last night.; 开夜车=(worked|late|stayed|oil); 车=(car|drove|train); drive the night train',
].map((row): Idiom => {
  const [, , literal, { source: wordForWord }] = phrases(row);
  return { ...keyed(row), literal, wordForWord };
});
