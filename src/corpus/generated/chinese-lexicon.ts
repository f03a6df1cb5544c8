import { words } from './grammar';

/** An English verb with a form for each value of the feature `form`. */
export function verb(base: string, ing = `${base}ing`, third = `${base}s`): string {
  return `${base}/${base}/${third}/${base}/${ing}@form`;
}

/** A numeral or demonstrative joined to each measure word. */
export function measured(word: string): string {
  return `${measureWords.map((measure) => word + measure).join('/')}@measure`;
}

export const measureWords = ['件', '条', '辆', '把', '张', '个'];

function places(preposition: string, list: string): string[] {
  return words(list).map((rule) => `在:1 ${rule.replace('|', `| ${preposition}:1 ~the`)}`);
}

export const chineseLexicon: Record<string, string[]> = {
  Pronoun: ['我 | I | I 2', ...words('他 he, 她 she', 'he'), ...words('我们 we, 他们 they', 'they')],
  Owner: ['我 | my | 3', ...words('你 your, 他 his, 她 her')],
  Name: [...words('汤姆 Tom, 大卫 David', 'male'), ...words('苏珊 Susan, 安妮 Annie', 'female')],
  Relative: [
    ...words(
      '爸爸 father, 哥哥 older brother, 弟弟 younger brother, 叔叔 uncle, 爷爷 grandfather, 朋友 friend, 儿子 son',
      'male',
    ),
    ...words(
      '妈妈 mother, 姐姐 older sister, 妹妹 younger sister, 奶奶 grandmother, 阿姨 aunt, 邻居 neighbour, 女儿 daughter',
      'female',
    ),
  ],
  Job: [
    ...words(
      '医生 doctor, 经理 manager, 司机 driver, 律师 lawyer, 画家 painter, 厨师 chef, 工程师 engineer',
      'male',
    ),
    ...words('老师 teacher, 护士 nurse, 学生 student, 歌手 singer, 记者 reporter, 作家 writer', 'female'),
  ],
  Mood: words('忙 busy, 累 tired, 开心 happy, 紧张 nervous'),
  Trait: words('高 taller, 年轻 younger, 聪明 smarter'),
  Feeling: [
    '对:1 <Outcome> ~感到 满意 | satisfied with:1 <Outcome> | 2',
    '对:1 <Outcome> ~感到 失望 | disappointed with:1 <Outcome>',
    '对:1 <Outcome> ~感到 惊讶 | surprised at:1 <Outcome>',
  ],
  Outcome: ['这个 <Result> | this <Result>', '那个 <Result> | that <Result>'],
  Result: words('结果 result, 计划 plan, 决定 decision, 答案 answer, 价格 price'),
  Event: words('会议 meeting, 比赛 match, 婚礼 wedding, 音乐会 concert'),

  PastTime: ['<Lately> | <Lately> | 3', ...words('上周 last week, 上个月 last month')],
  Lately: ['今天:1 早上 | this:1 morning', ...words('昨天 yesterday, 昨晚 last night')],
  FutureTime: ['<Soon> | <Soon> | 3', ...words('下周 next week, 下个月 next month')],
  Soon: words('明天 tomorrow, 今晚 tonight, 周六 on Saturday, 周日 on Sunday'),

  City: words(
    '北京 Beijing, 上海 Shanghai, 南京 Nanjing, 杭州 Hangzhou, 天津 Tianjin, 深圳 Shenzhen, 广州 Guangzhou, 成都 Chengdu',
  ),
  Transport: words('坐火车 by train, 坐飞机 by plane, 开车 by car'),
  Shop: places('at', '商店 shop, 市场 market, 商场 mall'),
  StudyPlace: [...places('in', '图书馆 library, 办公室 office, 教室 classroom'), '在:1 家里 | at:1 home'],
  MealPlace: [...places('at', '餐厅 restaurant, 酒店 hotel'), ...places('in', '食堂 canteen, 花园 garden')],
  SportPlace: [...places('in', '公园 park'), ...places('at', '体育场 stadium'), '在:1 学校 | at:1 school'],

  Thing: [
    ...words('衬衫 shirt, 外套 coat, 毛衣 sweater, 雨衣 raincoat, 夹克 jacket', '件'),
    ...words('裙子 skirt, 围巾 scarf, 领带 tie, 项链 necklace', '条'),
    ...words('自行车 bicycle, 摩托车 motorcycle', '辆'),
    ...words('椅子 chair, 雨伞 umbrella', '把'),
    ...words('桌子 table, 沙发 sofa, 地毯 rug', '张'),
    ...words('书包 schoolbag, 钱包 wallet, 花瓶 vase, 杯子 cup, 箱子 suitcase', '个'),
  ],
  Colour: words(
    '红色 red, 蓝色 blue, 白色 white, 黑色 black, 绿色 green, 黄色 yellow, 灰色 grey, 橙色 orange',
  ),
  Merit: words('漂亮 pretty, 实用 practical, 时尚 stylish'),
  Flaw: words('贵 expensive, 大 big, 小 small, 难看 ugly'),
  Excess: ['太贵 | too expensive', '太小 | too small', '太:1 大 | too:1 big', '太:1 难看 | too:1 ugly'],
  Count: words('两个 two, 三个 three, 四个 four, 五个 five, 六个 six'),
  Produce: words('苹果 apples, 橙子 oranges, 鸡蛋 eggs, 西红柿 tomatoes, 桃子 peaches'),
  Dish: words('米饭 rice, 面包 bread, 牛肉 beef, 鸡肉 chicken, 沙拉 salad, 蛋糕 cake'),
  Drink: words('绿茶 green tea, 红茶 black tea, 果汁 juice, 可乐 cola'),
  Reading: ['小说 | ~a novel', '杂志 | ~a magazine', '报纸 | ~the newspaper'],
  Field: words('英语 English, 法语 French, 历史 history, 数学 maths, 音乐 music, 物理 physics'),

  Study: [
    `读 <Reading> | ${verb('read')} <Reading>`,
    `学习 <Field> | ${verb('study', 'studying', 'studies')} <Field> | 2`,
  ],
  Meal: [`吃 <Dish> | ${verb('eat')} <Dish>`, `喝 <Drink> | ${verb('drink')} <Drink>`],
  Sport: words(
    `踢足球 ${verb('play')} football, 打篮球 ${verb('play')} basketball, 打网球 ${verb('play')} tennis`,
  ),
};
