/** Model-written glosses for the words of the pools whose sentences a page glosses. */
import { phrases } from '../templates';

const chinese = `我=I / my; 我们=we; 他=he / his; 她=she / her; 他们=they; 的=’s; 了=(done); 在=at; 不=not; 喜欢=like
  会=will; 以前=before; 回来=come back; 昨天=yesterday; 和=with; 一起=together; 去=go; 花=spend; 才=only then
  找到=find; 把=(object); 忘=forget; 从来=ever; 没有=not have; 去过=have been to
  知道=know; 哪里=where; 已经=already; 等=wait; 从=from; 这里=here; 到=to; 要=need; 走=walk; 让=tell
  回家=go home; 时间=time; 经常=often; 吵架=quarrel; 想=want; 送给=give to; 哥哥=big brother; 妈妈=mother
  丈夫=husband; 女儿=daughter; 汤姆=Tom; 玛丽=Mary; 老师=teacher; 晚上=evening; 早上=morning; 周末=weekend
  雨天=rainy day; 开车=drive; 做饭=cook; 跑步=run; 看书=read; 出门=go out; 工作=work; 八点=eight o’clock
  十点=ten o’clock; 中午=noon; 天黑=dark; 午夜=midnight; 公园=park; 机场=airport; 博物馆=museum; 医院=hospital
  车站=station; 超市=supermarket; 两个=two; 小时=hour; 十分钟=ten minutes; 半个=half; 三天=three days; 钥匙=key
  雨伞=umbrella; 钱包=wallet; 词典=dictionary; 儿子=son; 打网球=play tennis; 游泳=swim; 住=live; 波士顿=Boston
  父亲=father; 银行=bank; 姐姐=big sister; 学习=study
  法语=French; 买=buy; 一辆=one; 自行车=bicycle; 朋友=friend; 喝咖啡=drink coffee; 正在=(now); 写信=write a letter
  弹钢琴=play the piano; 母亲=mother; 厨房=kitchen
  打算=plan; 帮=help`;

const french = `ma=my; mon=my; notre=our; sa=his; ton=your; votre=your; le=the; la=the; l'=the; sœur=sister
  frère=brother; voisin=neighbour; femme=wife; père=father; professeur=teacher; marie=Mary; oncle=uncle; fils=son
  a=has; mal=pain; à=at; au=at the; aux=at the; tête=head; dos=back; dents=teeth; gorge=throat; ventre=belly
  s'=himself; se=oneself; est=is; marié=married; année=year; dernière=last; hier=yesterday; soir=evening; ce=this
  cette=this; matin=morning; semaine=week; vient=comes; de=of; partir=leave; téléphoner=phone; rentrer=go back
  manger=eat; habite=lives; ici=here; depuis=since; trois=three; ans=years; six=six; mois=months; quinze=fifteen
  jours=days; une=one; oublié=forgotten; clé=key; livre=book; parapluie=umbrella; adresse=address; dans=in
  train=train; bureau=office; chez=at the home of; moi=me; doit=must; avant=before; minuit=midnight; huit=eight
  heures=hours; nuit=night; lundi=Monday; mis=put; trouver=find; n'=(not); ne=(not); pas=not; envie=desire
  besoin=need; sortir=go out; reposer=rest; faire=do; cuisine=cooking; prendre=take; bus=bus; changer=change
  travail=work; perdu=lost; souvient=remembers; plus=no more; aurait=would have; dû=had to; promis=promised
  rendu=given back; compte=account; que=that; porte=door; était=was; ouverte=open; parti=left; personne=nobody
  dormait=slept; du=some; dormir=sleep; marcher=walk; lever=raise; il=it; y=there; attend=waits; nous=us; visite=visit`;

export const glossary = new Map(
  [chinese, french].flatMap(phrases).map(({ source, english }) => [source, english]),
);
