/** Model-written sentences with several right translations, on which searches may part. */
import { fill } from '../templates';

export const ambiguousChinese = fill(
  `{who}不喜欢在{time}{act}。={who} doesn't {act} {time}.
  她会在{hour}以前回来。=she will (be back|come back|return) (by|before) {hour}.
  {we}昨天和{friend}一起去了{place}。=({we} went to {place} with {friend} yesterday|yesterday {we} went to {place} with {friend}).
  他花了{span}才找到{thing}。=(it took him {span} to find|he took {span} to find|he spent {span} finding) {thing}.
  {kin}把{thing}忘在{place}了。={kin} (left|forgot) {thing} (at|in) {place}.
  {kin}从来没有去过{place}。={kin} has never (been to|gone to|visited) {place}.
  {we}不知道{thing}在哪里。={we} (don't know|have no idea) where {thing} is.
  {kin}已经等了{span}。={kin} has (already |)(been waiting|waited) (for |){span}.
  从这里到{place}要走{span}。=it takes {span} to walk (from here to {place}|to {place} from here).
  {kin}让我在{hour}以前回家。={kin} (told|asked) me to (come|go|get|be) home (by|before) {hour}.
  {we}没有时间去{place}。={we} (don't have time|have no time|didn't have time) to (go to|visit) {place}.
  {kin}经常和{friend}吵架。={kin} often (quarrels|argues|fights) with {friend}.
  {kin}想把{thing}送给{friend}。={kin} (wants|wanted|would like) to give ({thing} to {friend}|{friend} {thing}).
  {kin}打算{hour}以前到{place}。={kin} (plans|intends|is going|is planning) to (get to|arrive at|be at|reach) {place} (by|before) {hour}.
  {we}在{place}等了{span}。={we} (waited|have been waiting) ((at|in) {place} for {span}|(for |){span} (at|in) {place}).
  {kin}帮{friend}找到了{thing}。={kin} helped {friend} (to |)find {thing}.`,
  {
    who: '他=he; 她=she',
    we: '我们=we; 我=I; 他们=they',
    kin: '我哥哥=my (older |)brother; 我妈妈=my (mother|mom); 她丈夫=her husband; 他女儿=his daughter',
    friend: '汤姆=Tom; 玛丽=Mary; 老师=the teacher',
    time: '晚上=(in the evening|at night); 早上=in the morning; 周末=(on weekends|on the weekend); 雨天=on rainy days',
    act: `开车=(like to drive|like driving|enjoy driving); 做饭=(like to cook|like cooking|enjoy cooking)
      跑步=(like to run|like running|enjoy running); 看书=(like to read|like reading|enjoy reading)( books|)
      出门=(like to go|like going|enjoy going) out; 工作=(like to work|like working|enjoy working)`,
    hour: "八点=eight( o'clock|); 十点=ten( o'clock|); 中午=noon; 天黑=dark; 午夜=midnight",
    place:
      '公园=the park; 机场=the airport; 博物馆=the museum; 医院=the hospital; 车站=the station; 超市=the supermarket',
    span: '两个小时=two hours; 十分钟=ten minutes; 半个小时=(half an hour|thirty minutes); 三天=three days',
    thing: '钥匙=the key; 雨伞=the umbrella; 钱包=the wallet; 词典=the dictionary',
  },
);

export const ambiguousFrench = fill(
  `{who} a mal {part}.={who} has {part}.
  {he} s'est marié {past}.={he} (got married|was married|married) {past}.
  {who} vient de {act}.={who} (has just|just) {act}.
  {who} habite ici depuis {span}.={who} (has lived|has been living) here for {span}.
  {who} a oublié {thing} {where}.={who} (left|forgot|has left) {thing} {where}.
  {who} doit rentrer avant {hour}.={who} (must|has to|needs to) (be back|come back|return|go home|come home|get home|be home) (before|by) {hour}.
  {who} a mis {span} à trouver {thing}.=(it took {who} {span} to find|{who} took {span} to find|{who} spent {span} finding) {thing}.
  {who} n'a pas envie de {wish}.={who} (doesn't want to|has no wish to) {wish}.
  {who} a besoin de {wish}.={who} (needs|has) to {wish}.
  {who} a perdu {thing} {past}.={who} lost {thing} {past}.
  {who} ne se souvient plus de {thing}.={who} (no longer remembers {thing}|(doesn't|can't) remember {thing}( anymore|)).
  {who} aurait dû {duty} {past}.={who} should have {duty} {past}.
  {who} a promis de {wish} avant {hour}.={who} (promised|has promised) to {wish} (before|by) {hour}.
  {he} s'est rendu compte que {news}.={he} (realized|has realized|noticed|found out) (that |){news}.
  {who} a du mal à {task}.={who} (has|is having) (trouble|difficulty|a hard time) {task}.
  il y a {span} que {who} attend.={who} has been waiting (for |){span}.
  {who} nous a rendu visite {past}.={who} (visited us|paid us a visit|came to see us|came to visit us) {past}.`,
  {
    who: `ma sœur=my sister; mon frère=my brother; notre voisin=our neighbor; sa femme=his wife
      ton père=your father; le professeur=the (teacher|professor); Marie=Mary`,
    he: 'mon frère=my brother; notre voisin=our neighbor; ton oncle=your uncle; mon fils=my son',
    part: `à la tête=a headache; au dos=(a backache|a sore back|back pain); aux dents=a toothache
      à la gorge=a sore throat; au ventre=(a stomachache|a stomach ache)`,
    past: `l'année dernière=last year; hier soir=(last night|yesterday evening); ce matin=this morning
      la semaine dernière=last week`,
    act: 'partir=left; téléphoner=(called|phoned); rentrer=(come home|came home|got home|returned); manger=(eaten|ate)',
    span: 'trois ans=three years; six mois=six months; quinze jours=(two weeks|fifteen days); une semaine=(a|one) week',
    thing: `cette clé=(this|that) key; ce livre=(this|that) book; mon parapluie=my umbrella
      votre adresse=your address`,
    where:
      'dans le train=(on|in) the train; au bureau=(at|in) the office; chez moi=at (my place|my house|home)',
    hour: "minuit=midnight; huit heures=eight( o'clock|); la nuit=(dark|nightfall|night); lundi=Monday",
    duty: 'partir=left; téléphoner=(called|phoned); rentrer=(come home|gone home|come back|returned); manger=eaten',
    news: `la porte était ouverte=the door was open; le train était parti=the train (had left|was gone|had gone)
      personne ne dormait=(nobody|no one) was (sleeping|asleep)`,
    task: 'dormir=sleeping; marcher=walking; se lever=getting up; trouver du travail=finding (work|a job)',
    wish: `sortir=go out; se reposer=(rest|take a rest|get some rest); faire la cuisine=(cook|do the cooking)
      prendre le bus=take (the|a) bus; changer de travail=change jobs`,
  },
);
