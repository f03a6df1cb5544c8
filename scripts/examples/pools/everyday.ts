/** Model-written Chinese sentences that a model should get right. */
import { fill } from '../templates';

const who = '他=he; 她=she';
const when = '昨天=yesterday; 今天=today; 上周=last week';

/** The time stands early in the Chinese and last in the English. */
export const appointments = fill(
  `{who}{when}在{place}等你。={who} (will wait|will be waiting) for you (at|in) the {place} {when}.
  {who}{when}要去{place}。={who} (will go|will be going|have to go|want to go|need to go|(am|are) going( to go|)) to the {place} {when}.
  {who}{when}在{place}见他。={who} will (meet|see) him (at|in) the {place} {when}.`,
  {
    who: '我=I; 我们=we',
    when: '明天=tomorrow; 今晚=tonight',
    place: `图书馆=library; 机场=airport; 医院=hospital; 公园=park; 车站=station; 银行=bank; 博物馆=museum
      办公室=office; 动物园=zoo; 超市=supermarket; 教室=classroom; 酒店=hotel; 餐厅=restaurant; 教堂=church
      厨房=kitchen; 花园=garden; 商店=store; 工厂=factory; 海滩=beach; 书店=bookstore`,
  },
);

const thing = `一辆红色的车=a red car; 一辆红色的自行车=a red (bicycle|bike); 一本新书=a new book
  一台新电脑=a new computer; 一只黑猫=a black cat; 一顶白色的帽子=a white hat; 一把蓝色的伞=a blue umbrella
  一栋大房子=a (big|large) house; 三个苹果=three apples; 一本旧词典=an old dictionary; 两张票=two tickets
  一块新手表=a new watch; 一条绿色的裙子=a green (skirt|dress); 一个小盒子=a small box`;

export const purchases = fill('{who}{when}{did}了{thing}。={who} {did} {thing} {when}.', {
  ...{ who, when, thing },
  did: '买=bought; 卖=sold',
});

/** In words that the statistical system knows too. */
export const colouredPurchases = fill(
  `{who}昨天买了一辆{colour}的{ride}。={who} bought a {colour} {ride} yesterday.
  {who}昨天买了一件{colour}的{top}。={who} bought a {colour} {top} yesterday.
  {who}昨天买了一条{colour}的{strip}。={who} bought a {colour} {strip} yesterday.
  {who}昨天买了一个{colour}的{holder}。={who} bought a {colour} {holder} yesterday.`,
  {
    who,
    colour: '红色=red; 蓝色=blue; 白色=white; 黑色=black; 绿色=green',
    ride: '自行车=(bicycle|bike); 摩托车=(motorcycle|motorbike)',
    top: '衬衫=shirt; 外套=(coat|jacket); 毛衣=sweater',
    strip: '裙子=(skirt|dress); 领带=tie; 围巾=scarf',
    holder: '钱包=(wallet|purse); 杯子=(cup|glass); 花瓶=vase',
  },
);

/** Short enough for a projector, with a reference that a model is unlikely to choose. */
export const freelyTranslated = fill(
  `他很忙吧。=He must be busy.
  她累了吧。=She must be tired.
  他大概病了。=He may be ill.
  天很冷吧。=It must be cold.
  我饿极了。=I could eat a horse.
  她还没来。=She has yet to come.
  他很少说话。=He is a quiet man.
  我不太明白。=You have lost me.`,
);

/** Idioms that are common in everyday text. */
export const commonIdioms = fill(
  `这是小菜一碟。=(this|it|that) is a piece of cake.
  这真是小菜一碟。=(this|it|that) is (really |)a piece of cake.
  那是小菜一碟。=(that|it) (is|was) a piece of cake.
  我马上回来。=I will be (right back|back soon|back right away).
  别开我的玩笑。=(don't make fun of me|don't tease me|stop teasing me).
  请你别放在心上。=(please |)don't (worry about it|mind).
  你要小心。=(be careful|you must be careful|you should be careful|you have to be careful|take care).
  他很小心。=he (is|was) (very |)careful.
  她很伤心。=she (is|was) (very |)sad.
  我们很开心。=we (are|were) (very |)happy.
  他们很开心。=they (are|were) (very |)happy.`,
);

/** For each of those, the expression and what its characters say. */
export const literally = new Map([
  ['小菜一碟', 'a small dish'],
  ['开我的玩笑', 'open my joke'],
  ['放在心上', 'put on the heart'],
  ['小心', 'small heart'],
  ['伤心', 'wound the heart'],
  ['开心', 'open heart'],
  ['马上', 'on a horse'],
]);

export const errands = fill('{who}{when}去了{place}。={who} went to the {place} {when}.', {
  who: '我=I; 他=he; 她=she',
  when: '上周=last week; 昨天=yesterday',
  place: '银行=bank; 公园=park; 医院=hospital; 超市=supermarket',
});
