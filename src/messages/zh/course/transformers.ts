import type { transformers as english } from '../../en/course/transformers';
import type { HeadAt } from '../../lesson-facts';
import { count, percent } from '../format';
import { QUESTION, step } from './step';

const named = ({ layer, head }: HeadAt): string => `第 ${layer} 层第 ${head} 个头`;

export const transformers: typeof english = {
  'self-attention': {
    title: '从注意力到自注意力',
    about: '查询、键、值和 √d，以及一个关注自身的句子。',
    steps: {
      project: ({ transformer }) =>
        step(
          '查询、键和值',
          `这是一个 Transformer，它只有注意力，没有循环。此前，同一个编码器状态既用来打分，又用来混合。现在源句的每个词元（一个词或词的一片）有一个供查找的键，和一个要交出去的值。它们和解码器的查询都由学到的矩阵算出，各有 d = ${transformer.size / transformer.heads} 个数。`,
          '前进一步，查询、键和值就会出现。',
        ),
      scores: ({ asking }) =>
        step(
          '给键打分，把值混合',
          '分数是查询与键的点积再除以 √d。Softmax 把分数变成权重，再按权重混合各个值。这样的一个注意力叫作一个头，写成公式就是 softmax(QKᵀ / √d) V。',
          `前进两步。有 ${percent(asking.weight)} 的权重落在“${asking.word}”上。`,
        ),
      scale: ({ unscaled }) =>
        step(
          '为什么要除以 √d？',
          '点积是 d 项之和，所以大致随 √d 增大。分数太大时，Softmax 几乎把全部权重给一个词元，小的改动不再起作用，训练就停滞了。除以 √d 能让分数保持适中。',
          `勾选“不除以 √d”。各行最大权重的平均值从 ${percent(unscaled.scaled)} 升到 ${percent(unscaled.raw)}。`,
        ),
      self: step(
        '句子看向自己',
        '到目前为止，查询来自译文，键来自源句，这叫交叉注意力。在自注意力里，查询、键和值都来自同一个句子。Transformer 的编码器正是这样让每个词吸收其他词的信息。',
        '选择“编码器”。各行也变成了中文，热力图成了正方形。',
      ),
      reach: ({ farLook }) =>
        step(
          '任何词都只有一步之遥',
          '循环编码器要经过中间的每个状态，才能把一个词传过去。自注意力一步就能到达任何词元，而且所有的行可以同时计算。代价是 n 个词元需要 n × n 个分数。',
          `选中“${farLook.from.word}”这一行。它把 ${percent(farLook.weight)} 的权重给了相距 ${farLook.distance} 个词元的“${farLook.to.word}”。`,
        ),
      question: step(
        QUESTION,
        '照着圈出的公式，用小向量把一个头的缩放点积注意力算一遍。',
        '先求每个键与查询的点积，除以 √d，做 Softmax，再对值加权求和。',
      ),
    },
  },

  heads: {
    title: '头与层',
    about: '并排做好几次注意力，再一层层叠起来。',
    steps: {
      many: ({ transformer: { size, heads, decoderLayers } }) =>
        step(
          '几个头同时看',
          `一个 Softmax 只能偏重少数几个词元，所以每一层并排做 ${heads} 次注意力。每个头有自己的查询、键和值，各有 ${size / heads} 个数，而状态有 ${size} 个。这里是交叉注意力的各个头，解码器的 ${decoderLayers} 层各占一行。`,
          '选中第一张小热力图，把这个头放大来看。',
        ),
      jobs: ({ transformer: { next, end, encoderLayers } }) =>
        step(
          '各个头自己找到分工',
          `编码器有 ${encoderLayers} 层自注意力。没有人给这些头分派任务，标签是事后统计出来的。${named(end)}有 ${percent(end.share)} 的行把峰值放在句末标记 END 上：权重之和必须是 1，总得有个去处。`,
          `选中${named(next)}，它有 ${percent(next.share)} 的行把峰值放在后一个词元上。`,
        ),
      off: ({ vital, transformer }) =>
        step(
          '每个头都重要吗？',
          `各个头的输出先拼接，再由一个矩阵混合，所以一个头常常可以由别的头顶替。对这句话，这 ${transformer.heads * transformer.decoderLayers} 个头里有 ${vital.spare} 个单独关掉都不会改变译文。选中的这个却不行。`,
          `关闭${named(vital)}，“${vital.gloss}”就丢了。`,
        ),
      layer: step(
        '一层做了什么',
        '各个头的结果是加到词元的状态上，而不是取代它，这就是残差。随后一个小的前馈网络单独处理每个词元，结果同样加上去。解码器的一层依次是自注意力、交叉注意力和这个前馈网络。',
        '前进一步，从残差走到前馈层。',
      ),
      depth: ({ early }) =>
        step(
          '每一层都在改进猜测',
          `各层只是往状态上做加法，所以每过一层，都可以问它此刻会写哪个词。经过解码器的第一层，${early.tokens} 个词元里已有 ${early.known} 个排在首位，其余的还不行。`,
          '找一找，下一层在哪一步改变了猜测。',
        ),
      question: step(
        QUESTION,
        '圈出的开关列出了 Transformer 的三种注意力。逐个看一看，再替另一个模型数一数。',
        '编码器的一层有一个注意力，解码器的一层有两个。',
      ),
    },
  },

  positions: {
    title: '位置编码与因果掩码',
    about: '注意力不知道顺序，而且一有机会就会偷看答案。',
    steps: {
      bag: ({ shuffled }) =>
        step(
          '注意力看到的是一袋词',
          `加权求和与顺序无关，所以必须把每个词元的位置告诉 Transformer。这句话应当译作“${shuffled.meaning}”，有位置编码时，打乱词序会改变译文。再往下是编码器没有位置编码的情形。`,
          '点击“重新打乱”。没有位置编码时，任何顺序都得到同一个译文。',
        ),
      turn: ({ transformer: { previous } }) =>
        step(
          '告诉它词元在哪里',
          '最早的 Transformer 给每个词元的向量加上一组正弦和余弦。这个模型用的是旋转位置编码：把每个查询和键旋转一定的角度，位置越靠后转得越多。这样点积就与两者的距离有关，一个头便可以专找邻居。',
          `选中${named(previous)}，它在 ${percent(previous.share)} 的行里找到了前一个词元。`,
        ),
      causal: step(
        '解码器不许往后看',
        '训练时把整条参考译文一次输入解码器，这样很快。但每个词元就可能照抄下一个词，而那正是它要预测的。因果掩码让自注意力看不到任何后面的词元。',
        '选择“解码器”。对角线以上全被划掉了。',
      ),
      cache: step(
        '过去不会改变',
        '掩码把后面每个词元的分数设为 −∞，Softmax 给它的权重就恰好是 0。因此新词不会改变它之前的任何结果。解码器保留此前的键和值，每一步只算新的一行。',
        '播放到下一步的 Softmax，它能看的词元多了一个。',
      ),
      padding: step(
        '另一种掩码：遮住填充',
        '训练时一次处理许多句子，短句用叫作 PAD 的词元补齐。第二种掩码用同样的办法遮住它们。有了它，一句话的译文就与同一批的其他句子无关。',
        '选择“关闭掩码”。注意力漏到了填充上，译文也变了。',
      ),
      question: step(
        QUESTION,
        '圈出的热力图里，每一行都是对掩码留下的词元做 Softmax。请算一行，词元从 1 数起。',
        '只保留到这个词元自己为止的分数，再做 Softmax。',
      ),
    },
  },

  'real-heads': {
    title: '真实模型的头',
    about: '到 Google 的 T5 里寻找同样的习惯。可以不下载。',
    steps: {
      get: ({ published }, isHere) =>
        isHere
          ? step(
              '一个公开发布的 Transformer',
              '这是 Google 发布的 T5-small，正在你自己的设备上运行。它有 6000 万个权重，两侧各 6 层，每个注意力有 8 个头。它学过许多任务，所以句子前面有一段提示，告诉它要做翻译。',
              '浏览这些小图，看它的各个头有多么不同。',
            )
          : step(
              '一个公开发布的 Transformer',
              `T5-small 是 Google 发布的 Transformer，有 6000 万个权重。它也能在这里运行，但要先下载 ${count(published.bytes / 1e6)} MB，而且只有你要求才会下载。在此之前页面显示内置的 Transformer，用它也能学完整课。`,
              '用圈出的提示下载它。如果没有联网或者不想下载，直接点击“下一步”。',
            ),
      links: ({ transformer: { link } }, isHere) =>
        step(
          '哪些头把词配成对？',
          `词对齐把一个词和它的译词连起来，这里的连线由另一个统计模型给出。${isHere ? 'T5 有些头在一半以上的行里把峰值放在连线上，有些却几乎从不如此。所以没有哪一张热力图能代表这种模型的全部注意力。' : `选中的是内置 Transformer 里最好的一个头，它在 ${percent(link.share)} 的行里把峰值放在连线上。可见热力图并不就是一张词对齐表。`}`,
          '选中第一张小热力图，看它的习惯有什么不同。',
        ),
      neighbours: (_, isHere) =>
        step(
          '同样的习惯，各自学到',
          isHere
            ? '与内置的 Transformer 相比，T5 读的语言不同，学的文本不同，得知位置的方式也不同。但它同样有一个头专看前一个词元，有一个头专看后一个。'
            : '内置的 Transformer 有一个头专看前一个词元，有一个头专看后一个。T5 读的语言和学的文本都不同，却也有这两种头。',
          '选择“编码器”，找到标签“前一个”和“后一个”。',
        ),
      rest: (_, isHere) =>
        step(
          '注意力强，未必意义大',
          `${isHere ? 'T5 解码器的多数头' : '和 T5 的多数解码器头一样，内置解码器的一些头'}把峰值放在句首标记 START 上。它不含句子的任何信息，却从不被掩码遮住，正好用来安放用不着的权重。相信一个头的热力图之前，先把它关掉试试。`,
          '选择“解码器”，数一数标签“START”。',
        ),
      question: step(
        QUESTION,
        '像页面给圈出的各个头加标签那样，自己来统计一个头。行和列都从 1 数起。',
        '数一数有几行的峰值在自己的前一列，第一行不算。',
      ),
    },
  },
};
