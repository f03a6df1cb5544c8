import type { corpus as english } from '../en/corpus';
import { count } from './format';
import { cited, named } from './stored-names';

const LISTED = 12;

const list = (items: readonly string[]): string =>
  items.slice(0, LISTED).join('、') + (items.length > LISTED ? '……' : '');

const column = (index: number, name: string): string => `${index + 1}${name && `（${name.slice(0, 60)}）`}`;

function describeColumns(names: readonly string[]): string {
  if (!names.some(Boolean)) return `它有 ${names.length} 列，都没有列名。`;
  return `它的各列是 ${list(names.map((name, index) => column(index, name)))}。`;
}

const skipped: typeof english.skipped = {
  header: '表头',
  aboveHeader: '在表头之上',
  noSeparator: { tabs: '没有制表符', commas: '没有逗号', semicolons: '没有分号', bars: '没有 |||' },
  extraColumns: {
    tabs: '制表符过多',
    commas: '引号外的逗号过多',
    semicolons: '引号外的分号过多',
    bars: '||| 不止一个',
  },
  emptySide: '有一侧为空',
  noIds: '缺少句子编号',
  notJson: '不是有效的 JSON 记录',
  tooLong: (limit) => `句子超过 ${count(limit)} 个字符`,
};

/** A corpus is read once and shown for long, so it keeps its reasons in English. */
const reasons = new Map([
  ['column headings', skipped.header],
  ['above the column headings', skipped.aboveHeader],
  ['no tab', skipped.noSeparator.tabs],
  ['no comma', skipped.noSeparator.commas],
  ['no semicolon', skipped.noSeparator.semicolons],
  ['no |||', skipped.noSeparator.bars],
  ['too many tabs', skipped.extraColumns.tabs],
  ['too many commas outside quotes', skipped.extraColumns.commas],
  ['too many semicolons outside quotes', skipped.extraColumns.semicolons],
  ['more than one |||', skipped.extraColumns.bars],
  ['one side is empty', skipped.emptySide],
  ['sentence numbers are missing', skipped.noIds],
  ['not a valid JSON record', skipped.notJson],
]);

const reasonOf = (reason: string): string =>
  reasons.get(reason) ?? reason.replace(/^a sentence of over (\S+) characters$/, '句子超过 $1 个字符');

export const corpus: typeof english = {
  wrongFileCount: (files) => `请选择一个句对文件，或两个逐行对应的文件。你选了 ${files} 个。`,
  tooLarge: (megabytes) => `解压后超过了 ${megabytes} MB 的上限。请只用其中一部分。`,
  tooManyRows: (name, limit) => `${cited(name)}超过了 ${count(limit)} 行（或句对）的上限。请只用其中一部分。`,
  emptyFile: (name) => `${cited(name)}是空的。`,
  foreignFile: (name) =>
    `无法读取${cited(name)}这类文件。请另存为文本、CSV、xlsx、JSON Lines、TMX 或 XLIFF，可以用 zip 或 gzip 压缩。`,
  damagedArchive: (name) => `${cited(name)}已损坏或不完整，无法解压。`,
  lockedArchive: (name) => `${cited(name)}有密码，或使用了少见的压缩方式。请先自行解压。`,
  nestedArchive: (name) => `${cited(name)}的压缩层数太多。请先自行解压。`,
  emptyArchive: (name) => `${cited(name)}中没有句子文件。`,
  unclearEntries: (name, entries) =>
    `不清楚该读取${cited(name)}中的哪一个或两个文件。其中有：${list(entries)}。`,
  noSuchSheet: (name, sheet, sheets) => `${cited(name)}没有工作表“${sheet}”。其中有：${list(sheets)}。`,
  badXml: (name, line, fault) => `${cited(name)}第 ${line} 行不是格式正确的 XML：${fault}`,
  notTmx: (name) => `${cited(name)}是 XML，但不是 TMX 翻译记忆库、XLIFF 或 WMT 测试集。`,
  notXliff: (name) => `${cited(name)}是 XML，但不是 XLIFF。`,
  declaresEncoding: (label) => `文件声明的编码是 ${label}。`,
  unclosedSegment: (name, id) => `${cited(name)}中的句段“${id}”缺少 </seg>，文件可能不完整。`,
  oneSide: (name) => `${cited(name)}只有测试集的一侧。请添加另一侧的文件。`,
  bothSides: (name) => `${cited(name)}是含有多种语言的翻译记忆库。请提供只有一种语言、每行一句的文件。`,
  noSuchText: {
    source: (name) => `${cited(name)}是测试集，但其中没有源句。`,
    reference: (name) => `${cited(name)}是测试集，但其中没有参考译文。`,
    output: (name) => `${cited(name)}是测试集，但其中没有系统输出。请把它用作参考译文。`,
  },
  severalOutputs: (name, outputs) =>
    `${cited(name)}含有 ${outputs} 个系统的输出。请把每个系统的输出放在单独的文件中。`,
  missingId: (id, has, lacks) =>
    `句子“${id}”在${cited(has)}中，却不在${cited(lacks)}中。带编号的文件必须有相同的编号。`,
  noTranslations: (name, names) =>
    `${cited(name)}似乎没有译文：除一列之外，其余各列都是数字、语言代码或其他标签。${describeColumns(names)}`,
  noSeparator: (name) =>
    `${cited(name)}似乎每行只有一句：没有固定的制表符、逗号、分号或 ||| 把它与译文隔开。请添加与它逐行对应的文件。`,
  unclearColumns: (name, names) => `不清楚该使用${cited(name)}的哪两列。${describeColumns(names)}`,
  noSuchColumn: (name, wanted, names) => `${cited(name)}没有“${wanted}”这一列。${describeColumns(names)}`,
  severalColumns: (name, wanted, names) =>
    `${cited(name)}中不止一列可能是“${wanted}”。${describeColumns(names)}`,
  sameColumn: '源语言和目标语言是同一列。',
  twoTables: (first, second) =>
    `${cited(first)}和${cited(second)}不是同一份文本的两侧，而是各自独立的表格。请选择其中一个。`,
  unequalLines: (first, firstLines, second, secondLines) =>
    `两个文件必须逐行对应，但${cited(first)}有 ${count(firstLines)} 行，${cited(second)}有 ${count(secondLines)} 行。`,
  noPairs: (name) => `${cited(name)}中没有哪一行同时有句子和译文。`,

  advice: {
    preview: {
      entries: '请在上方勾选。',
      sheet: '请在上方选择工作表。',
      encoding: '也可以在上方选择编码：中文版 Excel 保存的是 GBK。',
      declared: (encoding) => `也可以在上方选择编码 ${encoding}。`,
      format: '也可以在上方选择格式。',
      columns: '请在上方选择源语言和目标语言。',
    },
    elsewhere: {
      entries: '请在“数据”页打开它并选择。',
      sheet: '请在“数据”页打开它并选择。',
      encoding: '也可以在“数据”页打开它并选择编码：中文版 Excel 保存的是 GBK。',
      declared: (encoding) => `也可以在“数据”页打开它并选择编码 ${encoding}。`,
      format: '也可以在“数据”页打开它并选择格式。',
      columns: '请在“数据”页打开它并选择两列。',
    },
    command: {
      entries: '请用 --entries A,B 指定。',
      sheet: '请用 --sheet 指定。',
      encoding: '也可以指定编码，如 --encoding gbk。',
      declared: (encoding) => `也可以加上 --encoding ${encoding}。`,
      format: '也可以用 --format 指定格式。',
      columns: '请用 --columns A,B 选择两列。',
    },
  },

  skipped,
  skippedLine: (line, reason) => `第 ${line} 行：${reasonOf(reason)}`,
  formats: {
    tabs: '制表符分隔',
    commas: '逗号分隔的 CSV',
    semicolons: '分号分隔的 CSV',
    bars: '用 ||| 分隔',
    json: 'JSON Lines',
    anki: 'Anki 笔记',
    tmx: 'TMX',
    xliff: 'XLIFF',
    wmt: 'WMT 测试集',
    parallel: '两个平行文件',
    xlsx: 'Excel 工作簿',
  },

  tooFewPairs: (found, needed) => `训练至少需要 ${needed} 个不同的句对，这里只有 ${found} 个。`,
  cannotSplit: '这些句对总在重复同样的几句话，无法留出一部分来公平地测试模型。',
  filterTooStrict: (least, most) =>
    `长度在 ${least} 到 ${most} 之间的句对太少：训练集、验证集和测试集都至少需要一个。`,
  newerOptions: (name) => `${cited(name)}由更新版本的 Attention Lab 保存。请刷新页面以更新。`,
  damagedOptions: (name) => `${cited(name)}的设置已损坏。请重新打开它的文件。`,

  tatoeba: {
    names: { chinese: 'Tatoeba 中译英', french: 'Tatoeba 法译英', german: 'Tatoeba 德译英' },
    credit: '句子来自 Tatoeba（tatoeba.org）的贡献者，经 manythings.org/anki 整理，采用 CC BY 2.0 FR 许可。',
  },
  download: {
    menu: '获取真实语料',
    size: (bytes, pairs) =>
      `${pairs ? `${count(pairs)} 个句对，` : ''}${bytes < 1e5 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`}`,
    kept: '已在此浏览器中',
    progress: (name) => `正在下载：${named(name)}`,
    altered: (name) => `${cited(name)}不是预期的文件：SHA-256 校验和不符，因此没有保留。`,
    manual: '你可以自行保存，再在“数据”页打开：',
    current: 'Tatoeba 的最新导出',
    dismiss: '关闭',
  },

  command: {
    description: '把语料的句对输出为以制表符分隔的两列',
    files: '任意格式的句对文件，或两个逐行对应的文件',
    columns: '源语言列和目标语言列：从 1 开始的编号、字段名或语言代码',
    encoding: '没有字节顺序标记的文件的编码，如 gbk（默认：utf-8）',
    format: '文本文件的格式（默认：根据开头几行判断）',
    header: '第一行是列名',
    noHeader: '第一行是句对',
    sheet: '工作簿中的工作表（默认：第一个含表格的）',
    entries: 'zip 中要读取的一个或两个文件',
    simplify: '把繁体中文转为简体',
    twoColumns: '请给出两列，用逗号隔开，如 2,1 或 zh,en。',
    unknownEncoding: (known) => `请使用以下之一：${known.join('、')}。`,
    report: (name, format, sheet, pairs, columns) =>
      `从 ${name}（${format}${sheet ? `，工作表“${sheet}”` : ''}）读取了 ${count(pairs)} 个句对，所用的列：${columns.map(({ index, name }) => column(index, name)).join('、')}。`,
    skipped: (lines) => `跳过了 ${count(lines)} 行${lines ? '：' : '。'}`,
    skippedInAlign: (line, reason) => `已跳过第 ${line} 行：${reason}。`,
    corpora: '在“数据”页和“训练”页提供此文件夹中的语料',
    badBundleOptions: (path, fault) => `${path} 中的选项无效：${fault}`,
    crowdedBundle: (names) => `${list(names)} 只有扩展名不同，而一份语料最多有两个文件。请重命名或删除一些。`,
  },
};
